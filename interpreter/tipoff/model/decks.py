"""A deck of cards, checked."""

from dataclasses import dataclass, field
from typing import Any

from tipoff.errors import Place
from tipoff.model.types import Record


@dataclass(eq=False)
class Deck:
    name: str
    layout: Record
    ids: list[str]
    places: list[Place]
    cards: list[Any]
    discards: dict[str, str | None]
    """Each pile, with the pile that takes the cards drawn from it."""
    stocked: list[str] = field(default_factory=list)
    """The piles that start with every card: the first, or each side's own."""
    seats: dict[str, str] = field(default_factory=dict)
    """For each pile that is a side's own, whose it is."""
    hidden: set[str] = field(default_factory=set)
    """Those of them whose cards the other side may count, and not see."""

    @property
    def box(self) -> str:
        """Where a deck with hands keeps the cards that are discarded out of the game."""
        return f"{self.name} box"

    def copies_of(self, card: int) -> list[int]:
        """The card, and then those that are like it."""
        return [card, *(at for at, other in enumerate(self.cards) if other == self.cards[card] and at != card)]


def pile_of(seat: str, name: str) -> str:
    return f"{seat}.{name}"
