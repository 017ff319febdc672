"""A source supplies a game's die faces, cards and answers."""

from collections import Counter
from collections.abc import Mapping
from itertools import islice
from typing import Any, Protocol

from tipoff.model.dice import Dice, Face
from tipoff.runtime.piles import Pile
from tipoff.runtime.rng import Rng

_PICKS = "picks"


class Source(Protocol):
    def faces(self, dice: Dice) -> tuple[Face, ...]: ...

    def card(self, pile: Pile) -> int: ...

    def pick(self, count: int) -> int: ...

    def answer(self, decision: str, automatic: Any) -> Any: ...


class Seeded:
    """Seeded dice, and the automatic coach's answers."""

    def __init__(self, rng: Rng) -> None:
        self._rng = rng
        self.used: Counter[str] = Counter()
        """How far each stream has gone: that of each size of die, and that of picks."""
        self._planned: list[int] = []

    def plan(self, picks: list[int]) -> None:
        """The next picks are these."""
        self._planned = picks[::-1]

    def skip(self, used: Mapping[str, int]) -> None:
        for stream, count in used.items():
            self.used[stream] += count
            rolls = self._rng.words if stream == _PICKS else self._rng.die(int(stream))
            next(islice(rolls, count, count), None)

    def _face(self, sides: int) -> int:
        self.used[str(sides)] += 1
        return next(self._rng.die(sides))

    def faces(self, dice: Dice) -> tuple[Face, ...]:
        return tuple(single.faces[self._face(len(single.faces)) - 1] for single in dice.singles)

    def card(self, pile: Pile) -> int:
        return pile.take_at_random(self.pick)

    def pick(self, count: int) -> int:
        self.used[_PICKS] += 1
        return self._planned.pop() if self._planned else self._rng.below(count)

    def answer(self, decision: str, automatic: Any) -> Any:
        return automatic
