"""A sheet to keep score on, with the rule set's own periods and box-score columns."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from tipoff.api.simulation import play_seeded
from tipoff.model.teams import Team
from tipoff_tools.paper.rulebook import Rulebook

TRIAL_GAMES = 5
MOST_LINES, MOST_PERIODS = 14, 16
TALLY_ROW, MOST_TALLY_ROWS = 40, 4


@dataclass(frozen=True)
class Side:
    name: str
    lines: list[str]


@dataclass(frozen=True)
class Scoresheet:
    periods: list[str]
    columns: list[tuple[str, int]]
    """Each heading, and its share of the width."""
    sides: list[Side]
    tally: list[range]
    """The numbers to strike off as a side scores."""


def scoresheet(rulebook: Rulebook, named: Sequence[Team], samples: Sequence[Team]) -> Scoresheet:
    """`named` is the away and the home team, or empty for a blank sheet.

    Rules do not declare how many periods a game has, or how high its scores run, so `samples` play a few to see.
    """
    machine, report = rulebook.machine, rulebook.machine.program.report
    seeds = range(TRIAL_GAMES if samples else 0)
    games = [play_seeded(machine, samples[0], samples[-1], False, seed) for seed in seeds]
    periods = list(min((game.period_names for game in games), key=len, default=[""] * 4))[:MOST_PERIODS]
    squad = max((len(team.players) for team in samples), default=MOST_LINES)
    cells = machine.run("box_score", *(0 for _ in report.statistics))
    columns = [(heading, 5 if len(cell) > 1 else 2) for heading, cell in zip(report.headings, cells, strict=True)]
    count = min(MOST_LINES, squad + 2) if squad else min(MOST_LINES, len(periods) + 1)

    def side(team: Team | None) -> Side:
        names = [player.name for player in team.players] if team else []
        if not squad:
            names = periods
        written = names if len(names) <= count else names[: count - 1]
        return Side(team.name if team else "", [*written, *[""] * (count - len(written))])

    highest = max((each.score for game in games for each in (game.away, game.home)), default=0)
    rows = min(MOST_TALLY_ROWS, math.ceil(1.3 * highest / TALLY_ROW))
    tally = [range(1 + row * TALLY_ROW, 1 + (row + 1) * TALLY_ROW) for row in range(rows)]
    return Scoresheet([*periods, ""], columns, [side(each) for each in named or (None, None)], tally)
