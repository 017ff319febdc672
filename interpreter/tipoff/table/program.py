"""A compiled rule set: everything needed to play, in a form that can be stored or sent to a worker."""

from dataclasses import dataclass
from typing import Any, Literal

from tipoff.errors import Place
from tipoff.language.types import Record, Type
from tipoff.table.draft import DraftRules
from tipoff.table.piles import Deck
from tipoff.table.seating import TableRules

Mode = Literal["fast", "narrated", "explained"]


@dataclass(frozen=True)
class Report:
    statistics: list[str]
    totalled: int
    """How many of the statistics, from the first, are added up for the side."""
    headings: list[str]


@dataclass(frozen=True)
class Recipe:
    """`start`, `make` and `tune` name compiled functions."""

    makes: str
    given: dict[str, Type]
    replayed: dict[str, Type]
    dials: list[str]
    carries: int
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
