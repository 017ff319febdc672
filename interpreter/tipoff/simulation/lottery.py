"""Draws lots by the game's own dice, which unlike `random.shuffle` are the same in every Python."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

from tipoff.runtime.rng import Rng

Item = TypeVar("Item")


class Lottery:
    """Its dice are those of a number that no game has. Schedules are shuffled, and a draft's order is drawn."""

    def __init__(self, seed: int) -> None:
        self._rng = Rng(seed, -1)

    def shuffled(self, items: Iterable[Item]) -> list[Item]:
        return sorted(items, key=lambda _: next(self._rng.words))

    def drawn(self, items: Sequence[Item]) -> list[Item]:
        hat = list(items)
        return [hat.pop(self._rng.below(len(hat))) for _ in items]
