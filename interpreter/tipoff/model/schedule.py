"""A game of a schedule, and what a team takes from one game to its next."""

import datetime
from dataclasses import dataclass
from typing import TypedDict


@dataclass(frozen=True, slots=True)
class Fixture:
    """A game to be played. The teams are given by their ids."""

    away: str
    home: str
    date: datetime.date | None = None
    neutral: bool = False
    score: tuple[int, int] | None = None
    """The real one, where a schedule gives it: away, then home. Play never reads it."""


class Carry(TypedDict):
    """One team's state by its names, and its players' by theirs. It is plain JSON, and is never changed in place.

    Names that the rules or the cards do not have are passed on untouched, so it survives a change to either.
    """

    team: dict[str, float]
    players: dict[str, dict[str, float]]
