"""A deck of cards, checked."""

from dataclasses import dataclass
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
