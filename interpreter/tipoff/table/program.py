"""A compiled rule set: everything needed to play, in a form that can be stored or sent to a worker."""

from dataclasses import dataclass
from typing import Any, Literal

from tipoff.errors import Place
from tipoff.language.types import Record, Type
from tipoff.reading.nodes import Scalar
from tipoff.table.draft import DraftRules
from tipoff.table.entering import Entering
from tipoff.table.piles import Deck
from tipoff.table.seating import TableRules

Mode = Literal["fast", "narrated", "explained"]


@dataclass(frozen=True)
class Figure:
    """A column of a season's tables. `entry` and `qualifies` name compiled functions.

    Each takes a line's games, its team's games, and then the sums of the statistics that it reads.
    """

    heading: str
    title: str
    entry: str
    reads: tuple[str, ...]
    qualifies: str | None
    qualifies_reads: tuple[str, ...]
    places: int
    has_highs: bool
    players_only: bool
    """Whether a team's figure leaves out what was charged to the team itself."""
    carded: str | None
    """The entry that gives, from a player's card, what it really was."""


@dataclass(frozen=True)
class Carried:
    """State that outlasts a game. `read` and `write` name compiled functions."""

    name: str
    per: str
    read: str
    write: str


@dataclass(frozen=True)
class Report:
    statistics: list[str]
    totalled: int
    """How many of the statistics, from the first, are added up for the side."""
    headings: list[str]
    statistic_under: dict[str, str]
    """For each heading whose column shows one statistic as it is, that statistic."""
    figures: list[Figure]
    carries: list[Carried]
    calendar: dict[str, Carried]
    """By its key under `calendar`, the state in which a season tells the rules how far it has come."""
    entering: Entering


@dataclass(frozen=True)
class Recipe:
    """`choose`, `start`, `make` and `tune` name compiled functions."""

    makes: str
    given: dict[str, Type]
    replayed: dict[str, Type]
    dials: list[str]
    carries: int
    options: list[Scalar]
    choose: str
    start: str
    make: str
    tune: str


@dataclass(eq=False)
class Program:
    mode: Mode
    code: bytes
    places: list[tuple[Place, str]]
    """For each line number of the code, the place in the rules and the definition's name."""
    constants: dict[str, Any]
    entries: dict[str, str]
    asking: frozenset[str]
    """The entries that may come to a decision."""
    player_card: Record
    team_card: Record
    game_state: list[str]
    player_state: list[str]
    side_state: list[str]
    slots: list[str]
    die_sizes: list[int]
    decks: list[Deck]
    report: Report
    table: TableRules
    draft: DraftRules
    recipes: list[Recipe]
