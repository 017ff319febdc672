"""What a live game needs, and what a seat sees of it."""

from dataclasses import dataclass
from typing import Any

from tipoff.model.decks import Deck
from tipoff.model.dice import Dice
from tipoff.model.reasons import Reason
from tipoff.model.results import Event
from tipoff.model.types import ListOf, Type

SEATS = ("away", "home")


@dataclass(frozen=True)
class PlayerRef:
    seat: str
    number: int | None
    """His place on the roster, from 1. The stand-in has none."""
    name: str


@dataclass(frozen=True)
class SideRef:
    seat: str
    id: str
    name: str
    roster: tuple[PlayerRef, ...]
    stand_in: PlayerRef


@dataclass(frozen=True)
class Question:
    """It takes one of its choices or, if it `picks_several`, a list of them."""

    decision: str
    side: SideRef
    type: Type
    choices: list[Any]
    automatic: Any
    lineup: list[PlayerRef]
    """Who is on the floor for that side."""
    text: str = ""
    is_pressing: bool = False
    """Whether the rules would have a person asked, however he handles this decision."""
    is_private: bool = False
    """Whether the other side must not see it, or its answer."""

    @property
    def picks_several(self) -> bool:
        return isinstance(self.type, ListOf)


@dataclass(frozen=True)
class Throw:
    """It takes a tuple, with a face for each single die."""

    dice: Dice
    purpose: str


@dataclass(frozen=True)
class Draw:
    """It takes the id of one of the `possible` cards."""

    pile: str
    deck: Deck
    possible: list[str]
    is_face_down: bool
    onto: str | None = None
    """Where the card goes."""

    @property
    def seat(self) -> str | None:
        """The only side that will see the card, if it goes to a hand."""
        return self.deck.seats[self.onto] if self.onto in self.deck.hidden else None


@dataclass(frozen=True)
class Pick:
    """It takes a place among so many things, from 0."""

    count: int


@dataclass(frozen=True)
class Pause:
    """It takes nothing. A possession is about to start, or a board's row is text alone and a person must apply it."""

    awaits_correction: bool = False


Need = Question | Throw | Draw | Pick | Pause


@dataclass(frozen=True)
class Chore:
    """Something that was done to a pile, which a person with his own deck must do too. With no `onto`, a shuffle."""

    pile: str
    count: int
    onto: str | None = None


@dataclass(frozen=True)
class PileView:
    """A side's own pile. `cards` is None if this seat may only count them."""

    name: str
    count: int
    cards: list[str] | None


@dataclass(frozen=True)
class SideView:
    side: SideRef
    score: float
    status: list[str]
    lineup: dict[str, PlayerRef]
    """By slot."""
    cells: dict[PlayerRef, list[str]]
    """For each player of the roster, a cell under each of the view's headings."""
    bench_labels: dict[PlayerRef, str]
    piles: list[PileView]


@dataclass(frozen=True)
class View:
    """All that one seat may see. `need` is None while the other side is being asked, and when the game is over."""

    period_name: str
    clock: str
    status: list[str]
    headings: list[str]
    sides: tuple[SideView, SideView]
    events: tuple[Event, ...]
    need: Need | None
    reasons: tuple[Reason, ...]
    """Those of the line that is yet to be said."""
