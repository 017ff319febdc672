"""Reads who met whom from a row of a game log, which has a row for each team or player in each game."""

import re
from collections.abc import Set
from typing import NamedTuple

from tipoff_tools.statistics.columns import squeezed
from tipoff_tools.statistics.names import team_name
from tipoff_tools.statistics.tables import Record

_MATCHUP = re.compile(r"(.+?)(?: ?(@) ?| (?:(at)|vs?\.?) )(.+)", re.I)
_ON_THE_ROAD = ("a", "away", "road", "at", "visitor")


class Meeting(NamedTuple):
    team: str
    opponent: str
    at_home: bool
    key: str
    """The column that names the opponent."""


def names_meetings(keys: Set[str]) -> bool:
    return "matchup" in keys or ({"opponent", "site"} <= keys and bool(keys & {"team", "abbreviation"}))


def team_key(record: Record) -> str:
    return "abbreviation" if record.text("abbreviation") else "team"


def meeting(record: Record) -> Meeting | None:
    """`BOS @ NYK` and `NYK vs. BOS` are the same game."""
    own = team_name(record.text(team_key(record)))
    if found := _MATCHUP.fullmatch(record.text("matchup")):
        first, second, at_home = team_name(found[1]), team_name(found[4]), not (found[2] or found[3])
        return (
            Meeting(second, first, not at_home, "matchup")
            if own == second
            else Meeting(first, second, at_home, "matchup")
        )
    if own and record.text("opponent"):
        site = record.text("site")
        return Meeting(
            own, team_name(record.text("opponent")), site != "@" and squeezed(site) not in _ON_THE_ROAD, "opponent"
        )
    return None


def is_neutral(record: Record) -> bool:
    return (
        squeezed(record.text("neutral")) in ("1", "y", "yes", "true", "x", "neutral")
        or squeezed(record.text("site")) in ("n", "neutral")
        or "neutral" in record.text("notes").casefold()
    )
