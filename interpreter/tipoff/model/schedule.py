"""A game of a schedule, and what a team takes from one game to its next."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NotRequired, TypedDict


@dataclass(frozen=True, slots=True)
class Fixture:
    """A game to be played. The teams are given by their ids."""

    away: str
    home: str
    date: datetime.date | None = None
    neutral: bool = False
    score: tuple[int, int] | None = None
    """The real one, where a schedule gives it: away, then home. Play never reads it."""

    @property
    def teams(self) -> tuple[str, str]:
        return self.away, self.home


def real_scores(fixtures: Iterable[Fixture]) -> dict[str, list[tuple[int, int]]]:
    """By team, what it really scored and allowed in each game."""
    scores: dict[str, list[tuple[int, int]]] = {}
    for game in fixtures:
        if game.score:
            scores.setdefault(game.away, []).append(game.score)
            scores.setdefault(game.home, []).append((game.score[1], game.score[0]))
    return scores


class Carry(TypedDict):
    """One team's state by its names, and its players' by theirs. It is plain JSON, and is never changed in place.

    Names that the rules or the cards do not have are passed on untouched, so it survives a change to either.
    """

    team: dict[str, float]
    players: dict[str, dict[str, float]]
    orders: NotRequired[list[tuple[str, str, float | str | None]]]
    """For this game alone, each as its kind, its player and its detail. The rules' `lineups` say what they mean."""
