"""A team's cards, ready to play."""

from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from tipoff.errors import Place


@dataclass(frozen=True, eq=False)
class Card:
    """`values` follows the layout's fields; `places` says where each was written, by attribute."""

    values: tuple[Any, ...]
    places: dict[str, Place] = field(default_factory=dict)

    @cached_property
    def name(self) -> str:
        return str(self.values[0])


@dataclass(frozen=True, eq=False)
class Team:
    card: Card
    players: tuple[Card, ...]
    stand_in: Card

    @property
    def id(self) -> str:
        return str(self.card.values[0])

    @property
    def name(self) -> str:
        return str(self.card.values[1])
