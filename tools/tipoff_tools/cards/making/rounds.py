"""Plans the replays that tune a season's cards."""

import datetime
import math
from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from tipoff.errors import Hint, Message, TipoffError
from tipoff.model.schedule import Fixture
from tipoff_tools.season.schedule_maker import balanced_schedule
from tipoff_tools.statistics.column_names import ColumnNames
from tipoff_tools.statistics.lines import Season
from tipoff_tools.statistics.schedules import read_schedule

_PLAN = (
    # games a team, repeats, strength, polish
    (8, 2, 1, 1),
    (8, 2, 1, 1),
    (10, 2, 1, 1),
    (15, 2, 1, 1),
    (20, 2, 0.9, 0.9),
    (30, 2, 0.8, 0.8),
    (40, 2, 0.65, 0.7),
    (58, 2, 0.5, 0.6),
    (58, 3, 0, 0.8),
    (58, 4, 0, 0.55),
    (58, 4, 0, 0.35),
)
"""Short rounds find the neighborhood cheaply. A long one counts for about its share of the games that are like it, so
that their luck averages out."""
MOST_GAMES = 30_000
"""A league of very many teams goes without the rounds that would pass this."""
TRIAL_GAMES, MOST_TRIAL_SEASONS = 2_500, 4
SHORT_TRIAL_GAMES = 100
SCHEDULE_FILE = "games.csv"


class Round(NamedTuple):
    fixtures: Sequence[Fixture]
    repeats: int
    strength: float = 0
    """How hard dials then turn. It stops early, since a coarse rating may jump when its dial is barely touched."""
    polish: float = 0
    """The same for fine dials, which go on to make up for wherever the coarse ones came to rest."""

    @property
    def games(self) -> int:
        return len(self.fixtures) * self.repeats


def schedule_among(stats: Path | None) -> Path | None:
    return stats / SCHEDULE_FILE if stats and (stats / SCHEDULE_FILE).is_file() else None


def real_schedule(season: Season, named: Path | None, stats: Path | None, names: ColumnNames) -> list[Fixture]:
    """The one named, or else one among the statistics, which is passed over with a note if it will not do."""
    if named:
        return _whole_schedule(season, named, names)
    if beside := schedule_among(stats):
        try:
            return _whole_schedule(season, beside, names)
        except TipoffError:
            season.notes.append(Message(f"{SCHEDULE_FILE} is not used in tuning.", Hint("check_schedule")))
    return []


def _whole_schedule(season: Season, path: Path, names: ColumnNames) -> list[Fixture]:
    games = read_schedule(path, {team.line.id: team.line.name for team in season.teams}, [], season.name, names)
    counts = Counter(key for game in games for key in game.teams)
    for team in (team.line for team in season.teams):
        if abs(counts[team.id] - team.numbers["games"]) > 0.1 * team.numbers["games"]:
            raise TipoffError(
                f"{team.name} played {team.numbers['games']:g} games, and `{path}` has {counts[team.id]} of theirs. "
                "Name the whole season's schedule.",
                Hint("drop_schedule"),
            )
    return games


def tuning_rounds(season: Season, real: Sequence[Fixture]) -> list[Round]:
    """Those about a season long or longer play the real schedule, since a team's figures hang on whom it met."""
    rounds: list[Round] = []
    for seed, (games, repeats, strength, polish) in enumerate(_PLAN):
        turn = Round(_balanced(season, games, seed), repeats, strength, polish)
        if real and turn.games >= 0.9 * len(real):
            turn = Round(real, round(turn.games / len(real)), strength, polish)
        if sum(each.games for each in rounds) + turn.games > MOST_GAMES:
            break
        rounds.append(turn)
    return rounds


def trial_round(season: Season, real: Sequence[Fixture]) -> Round:
    """The last replay, which only reports."""
    length = round(max(team.line.numbers["games"] for team in season.teams))
    fixtures = real or _balanced(season, min(max(30, length), 100), len(_PLAN))
    return Round(fixtures, min(max(1, TRIAL_GAMES // len(fixtures)), MOST_TRIAL_SEASONS))


def short_round(season: Season) -> Round:
    """Enough to measure the whole league's scoring, but no team's."""
    return Round(_balanced(season, math.ceil(2 * SHORT_TRIAL_GAMES / len(season.teams)), 0), 1)


def _balanced(season: Season, games: int, seed: int) -> list[Fixture]:
    return balanced_schedule([team.line.id for team in season.teams], games, seed, datetime.date.min)
