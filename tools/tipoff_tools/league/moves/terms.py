"""What a move says. A player goes by his name and his `home`, the first team with which he has a card."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, NamedTuple

from tipoff_tools.league.league import League
from tipoff_tools.league.rows import Move
from tipoff_tools.league.stays import CARDS_AND_SCHEDULE

CARDS_AND_MOVES = (*CARDS_AND_SCHEDULE, Move)
NO_TEAM = ""
STARTERS, MINUTES, OUT = "starters", "minutes", "out"


class Transfer(NamedTuple):
    """It lapses unless he is with `origin` when its day comes."""

    name: str
    home: str
    origin: str
    to: str


class Absence(NamedTuple):
    """With no `games`, he is out until he is brought back, which is an absence of 0 games."""

    name: str
    home: str
    team: str
    games: int | None


class Order(NamedTuple):
    kind: str
    name: str
    detail: float | str | None


class AsPlayed(NamedTuple):
    """One team's lineup in one game. If it `is_whole`, nobody but the `players` took part."""

    game: int
    team: str
    players: Sequence[str]
    is_whole: bool
    orders: Sequence[Order]


@dataclass(frozen=True)
class Terms:
    transfers: Sequence[Transfer] = ()
    absences: Sequence[Absence] = ()
    lineups: Mapping[str, Sequence[Order]] = field(default_factory=dict)
    played: Sequence[AsPlayed] = ()
    starts: Mapping[str, int] = field(default_factory=dict)
    """A move without a date begins with each team's own next game, and these are their days."""

    def as_text(self) -> str:
        return json.dumps({name: part for name, part in vars(self).items() if part}, separators=(",", ":"))

    @property
    def teams(self) -> list[str]:
        named = [team for each in self.transfers for team in (each.origin, each.to)]
        named += [*(each.team for each in self.absences), *self.lineups, *(each.team for each in self.played)]
        return list(dict.fromkeys(filter(None, named)))

    @property
    def subjects(self) -> dict[tuple[str, str], str]:
        """Each player, by name and home, and each lineup, with the team whose games say when it takes effect."""
        found = {(each.name, each.home): each.origin or each.to for each in self.transfers}
        found |= {(each.name, each.home): each.team for each in self.absences}
        return found | {("", team): team for team in self.lineups}


class MadeMove(NamedTuple):
    row: Move
    terms: Terms

    def start(self, team: str) -> int:
        return self.terms.starts.get(team, self.row.day)


def all_moves(league: League) -> list[MadeMove]:
    """Whether they stand or not, in the order in which they take effect."""

    def decode() -> list[MadeMove]:
        with league.decoding("its moves"):
            moves = [MadeMove(row, _terms(row.terms)) for row in league.rows(Move)]
        return sorted(moves, key=lambda move: move.row.day)

    return league.view("all moves", decode, Move)


def standing_moves(league: League) -> list[MadeMove]:
    return league.view("moves", lambda: [move for move in all_moves(league) if move.row.stands], Move)


@lru_cache(maxsize=4096)
def _terms(text: str) -> Terms:
    stored = json.loads(text)
    absences, played = stored.get("absences", ()), stored.get("played", ())
    return Terms(
        [Transfer(*map(str, each)) for each in stored.get("transfers", ())],
        [Absence(str(name), str(home), str(team), games and int(games)) for name, home, team, games in absences],
        {team: orders_of(orders) for team, orders in stored.get("lineups", {}).items()},
        [
            AsPlayed(int(game), str(team), list(map(str, players)), bool(is_whole), orders_of(orders))
            for game, team, players, is_whole, orders in played
        ],
        {team: int(day) for team, day in stored.get("starts", {}).items()},
    )


def orders_of(stored: Any) -> list[Order]:
    """From JSON. Raises TypeError or ValueError if it is of another shape."""
    return [
        Order(str(kind), str(name), float(detail) if kind == MINUTES else detail and str(detail))
        for kind, name, detail in stored
    ]
