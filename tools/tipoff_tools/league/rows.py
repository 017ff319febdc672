"""What a league file holds: one class for each table of its .sql files. The first field of each is its key."""

import datetime
from dataclasses import dataclass
from typing import Any

from tipoff.model.schedule import Fixture

SIMULATED, PLAYED, ENTERED, REAL = "simulated", "played", "entered", "real"
RULES, CARDS, ACTUAL = "rules", "cards", "actual"


@dataclass(frozen=True)
class Row:
    @property
    def key(self) -> Any:
        return next(iter(vars(self).values()))


@dataclass(frozen=True)
class Settings(Row):
    id: int
    title: str
    seed: int
    is_draft: bool


@dataclass(frozen=True)
class Copy(Row):
    """The rules, the cards or the real season, as JSON. The latest of each kind is in force, and none is deleted."""

    id: int
    kind: str
    name: str
    content: str


@dataclass(frozen=True)
class Member(Row):
    """A team of the league. In a draft, `place` is its turn in the first round."""

    place: int
    id: str
    name: str
    conference: str = ""
    is_mine: bool = False


@dataclass(frozen=True)
class LeagueGame(Row):
    """A game, played or not. Its number never changes; the order of play is by `day`, then by number."""

    number: int
    day: int
    date: str | None
    away: str
    home: str
    neutral: bool
    real_away: int | None = None
    real_home: int | None = None

    @property
    def teams(self) -> tuple[str, str]:
        return self.away, self.home

    @property
    def order(self) -> tuple[int, int]:
        return self.day, self.number

    @property
    def played_on(self) -> datetime.date | None:
        return datetime.date.fromisoformat(self.date) if self.date else None

    @property
    def dice(self) -> int:
        """The number that picks its dice. A season counts its games from 0, and so plays the same ones."""
        return self.number - 1

    @property
    def fixture(self) -> Fixture:
        score = None if self.real_away is None or self.real_home is None else (self.real_away, self.real_home)
        return Fixture(self.away, self.home, self.played_on, self.neutral, score)

    def __str__(self) -> str:
        return f"game {self.number} ({self.away} {'v' if self.neutral else 'at'} {self.home})"


@dataclass(frozen=True)
class Result(Row):
    """One that is taken back no longer `stands`, and is kept. The last three fields are JSON."""

    id: int
    game: int
    how: str
    stands: bool
    record: str
    carried: str
    events: str


@dataclass(frozen=True)
class GameInProgress(Row):
    """A game begun at the table. It keeps what it started from, so that it resumes whatever has happened since.

    `carried` is a JSON list: what each side came in with, and, if the game has ever been put aside, its setting.
    A side that moves had changed has its `roster` there too.
    """

    game: int
    seed: int
    carried: str
    progress: str


@dataclass(frozen=True)
class Round(Row):
    """`venues` has a letter for each game that a series of this round could last."""

    number: int
    venues: str
    first_game: int
    first_day: int


@dataclass(frozen=True)
class Entrant(Row):
    """A team in the playoffs: its `place` from the top of the bracket, and its `rank` in the whole standings."""

    place: int
    team: str
    seed: int | None
    rank: int


@dataclass(frozen=True)
class Removal(Row):
    """One taking back, so that it can be undone. As JSON: the results' ids, and the other rows whole.

    One whose `results` are null only keeps an unfinished game that had to make way for another.
    One of roster moves has an object there, with their ids under `moves`.
    """

    id: int
    results: str
    adjourned: str
    rounds: str
    entrants: str


@dataclass(frozen=True)
class Pick(Row):
    number: int
    team: str
    player: str


@dataclass(frozen=True)
class CardChoice(Row):
    """Which real team's card a player is drafted with, where that is not the usual one."""

    player: str
    source: str


@dataclass(frozen=True)
class Move(Row):
    """A change of rosters or lineups, in force from a `day` on. One that is taken back no longer `stands`.

    `batch` is the id of the first move that its command made, and `last_result` that of the last result before it.
    `since` is the day in words, and `terms` is JSON.
    """

    id: int
    batch: int
    last_result: int
    stands: bool
    day: int
    is_dated: bool
    since: str
    text: str
    terms: str


@dataclass(frozen=True)
class Note(Row):
    id: int
    at: str
    text: str


TABLES: dict[type[Row], str] = {
    Settings: "settings",
    Copy: "copies",
    Member: "members",
    LeagueGame: "schedule",
    Result: "results",
    GameInProgress: "adjourned",
    Round: "rounds",
    Entrant: "bracket",
    Removal: "removals",
    Pick: "picks",
    CardChoice: "card_choices",
    Note: "history",
    Move: "moves",
}
