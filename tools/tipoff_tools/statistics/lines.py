"""A season's totals, real or replayed."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple

ON_THE_FLOOR = 5
COLUMNS = {
    "games": "G",
    "starts": "GS",
    "minutes": "MP",
    "pts": "PTS",
    "fg": "FG",
    "fga": "FGA",
    "fg3": "3P",
    "fg3a": "3PA",
    "ft": "FT",
    "fta": "FTA",
    "orb": "ORB",
    "drb": "DRB",
    "ast": "AST",
    "stl": "STL",
    "blk": "BLK",
    "tov": "TOV",
    "pf": "PF",
}


class Per(StrEnum):
    """What a table's figures are counted over."""

    season = "season"
    game = "game"
    minutes_36 = "36"
    minutes_40 = "40"
    minutes_48 = "48"


class Stay(NamedTuple):
    """Which of a player's teams one was, and how many he had."""

    name: str
    turn: int
    turns: int


@dataclass(frozen=True)
class Line:
    """Season totals, under the names that the kit's `season_line` gives them."""

    name: str
    id: str
    numbers: dict[str, float]
    position: tuple[str, ...] = ()
    estimated: frozenset[str] = frozenset()
    """The keys whose figures the statistics did not give."""
    stays: tuple[Stay, ...] = ()
    """A team's, for those of its players whose names are on other teams too."""


@dataclass(frozen=True)
class TeamLines:
    line: Line
    opponents: Line
    players: list[Line]
    record: tuple[int, int] | None = None
    """Wins and losses, where the statistics give them."""


@dataclass
class Season:
    name: str
    teams: list[TeamLines]
    notes: list[str] = field(default_factory=list)
    league: str = ""
    """NBA, ABA or WNBA, if its teams show which."""
    known_as: str = ""
    """The real season whose points these are, if any."""


def added(lines: Iterable[Line], name: str = "", team_id: str = "") -> Line:
    lines = list(lines)
    return Line(name, team_id, {key: sum(line.numbers.get(key, 0) for line in lines) for key in COLUMNS})
