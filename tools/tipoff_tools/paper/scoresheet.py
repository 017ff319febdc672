"""A sheet to keep score on, with the rule set's own periods and box-score columns."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from tipoff.api.simulation import play_seeded
from tipoff.model.teams import Team
from tipoff_tools.paper.rulebook import Rulebook

TRIAL_GAMES = 5
MOST_PERIODS = 16
SPARE_LINES = 2
LINES_WHEN_SHARED, LINES_WHEN_ALONE = 14, 34
"""How many a side has room for, on half a sheet and on a whole one."""
TALLY_ROW, MOST_TALLY_ROWS = 40, 4


@dataclass(frozen=True)
class Side:
    venue: str
    name: str
    lines: list[str]

    @property
    def runs_over(self) -> bool:
        return len(self.lines) > LINES_WHEN_ALONE


@dataclass(frozen=True)
class Scoresheet:
    periods: list[str]
    columns: list[tuple[str, int]]
    """Each heading, and its share of the width."""
    sides: list[Side]
    tally: list[range]
    """The numbers to strike off as a side scores."""

    @property
    def sheets(self) -> list[list[Side]]:
        """Long rosters get a sheet each, like the facing pages of a scorebook."""
        is_shared = all(len(side.lines) <= LINES_WHEN_SHARED for side in self.sides)
        return [self.sides] if is_shared else [[side] for side in self.sides]


def scoresheet(rulebook: Rulebook, named: Sequence[Team], samples: Sequence[Team]) -> Scoresheet:
    """`named` is the away and the home team, or empty for a blank sheet.

    Rules do not declare how many periods a game has, or how high its scores run, so `samples` play a few to see.
    There is a line for every player of the largest of them.
    """
    machine, report = rulebook.machine, rulebook.machine.program.report
    seeds = range(TRIAL_GAMES if samples else 0)
    games = [play_seeded(machine, samples[0], samples[-1], False, seed) for seed in seeds]
    periods = list(min((game.period_names for game in games), key=len, default=[""] * 4))[:MOST_PERIODS]
    squad = max((len(team.players) for team in samples), default=LINES_WHEN_SHARED)
    cells = machine.run("box_score", *(0 for _ in report.statistics))
    columns = [(heading, 5 if len(cell) > 1 else 2) for heading, cell in zip(report.headings, cells, strict=True)]
    needed = squad or len(periods)
    room = LINES_WHEN_SHARED if needed <= LINES_WHEN_SHARED else LINES_WHEN_ALONE
    count = max(needed, min(room, needed + (SPARE_LINES if squad else 1)))

    def side(venue: str, team: Team | None) -> Side:
        names = [player.name for player in team.players] if team else []
        if not squad:
            names = periods
        return Side(venue, team.name if team else "", [*names, *[""] * (count - len(names))])

    highest = max((each.score for game in games for each in (game.away, game.home)), default=0)
    rows = min(MOST_TALLY_ROWS, math.ceil(1.3 * highest / TALLY_ROW))
    tally = [range(1 + row * TALLY_ROW, 1 + (row + 1) * TALLY_ROW) for row in range(rows)]
    away, home = named or (None, None)
    return Scoresheet([*periods, ""], columns, [side("Away", away), side("Home", home)], tally)
