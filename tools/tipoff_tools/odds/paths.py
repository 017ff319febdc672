"""Follows every way that a play can go, likeliest first, by replaying it with ever longer lists of choices."""

import heapq
import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import Any, TypeVar

from tipoff.table.dice import Dice
from tipoff.table.machine import Machine
from tipoff.table.piles import Pile, Pool

Choice = TypeVar("Choice")


class Stopped(Exception):
    """Ends a path early, with its outcome."""

    def __init__(self, outcome: Hashable) -> None:
        self.outcome = outcome


class _Forked(Exception):
    """A path has come to a chance that it has no choice for yet."""

    def __init__(self, branches: Sequence[tuple[Any, Fraction]]) -> None:
        self.branches = branches


@dataclass
class Distribution:
    chances: dict[Hashable, Fraction]
    unresolved: Fraction


class _Throw:
    """Dice read apart. Each is rolled only when a rule looks at it, which spares most of the branches."""

    def __init__(self, parts: tuple[Dice, ...], path: "_Path") -> None:
        self._parts, self._path, self._seen = parts, path, dict[int, Any]()

    def __getitem__(self, at: int) -> Any:
        if at not in self._seen:
            self._seen[at] = self._path.roll(self._parts[at])
        return self._seen[at]

    def __iter__(self) -> Iterator[Any]:
        return (self[at] for at in range(len(self._parts)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | _Throw) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))


class _Path:
    def __init__(self, choices: tuple[Any, ...]) -> None:
        self._choices = iter(choices)

    def _choose(self, branches: Callable[[], Sequence[tuple[Choice, Fraction]]]) -> Choice:
        for choice in self._choices:
            chosen: Choice = choice
            return chosen
        raise _Forked(branches())

    def roll(self, dice: Dice, _: object = None) -> Any:
        if dice.parts and dice.read == "apart":
            return _Throw(dice.parts, self)
        return self._choose(lambda: list(dice.chances.items()))

    def at_random(self, items: list[Any], _: object) -> Any:
        if len(items) < 2:
            return next(iter(items))
        return items[self._choose(lambda: [(at, Fraction(1, len(items))) for at in range(len(items))])]

    def draw(self, pile: Pile, _: object) -> Any:
        if not pile or not isinstance(top := pile[-1], Pool):
            return pile.cards[pile.take_at_random(lambda _: 0)]

        def branches() -> list[tuple[int, Fraction]]:
            """Copies of a card lead to the same things, so one stands for them all."""
            standing: dict[str, int] = {}
            chances: dict[int, Fraction] = defaultdict(Fraction)
            for card, chance in top.chances().items():
                chances[standing.setdefault(repr(pile.cards[card]), card)] += chance
            return list(chances.items())

        return pile.cards[pile.take(self._choose(branches))]


def follow(
    machine: Machine, prepare: Callable[[], None], play: Callable[[], Hashable], most_paths: int
) -> Distribution:
    """`prepare` puts the table as it was at the start, and `play` gives the outcome or raises Stopped."""
    chances: dict[Hashable, Fraction] = defaultdict(Fraction)
    order = itertools.count()
    waiting: list[tuple[float, int, Fraction, tuple[Any, ...]]] = [(-1.0, 0, Fraction(1), ())]
    for _ in range(most_paths):
        if not waiting:
            break
        *_, chance, choices = heapq.heappop(waiting)
        prepare()
        path = _Path(choices)
        machine.names.update(roll=path.roll, draw=path.draw, at_random=path.at_random)
        try:
            chances[play()] += chance
        except Stopped as stop:
            chances[stop.outcome] += chance
        except _Forked as fork:
            for choice, its_chance in fork.branches:
                both = chance * its_chance
                heapq.heappush(waiting, (-float(both), next(order), both, (*choices, choice)))
    return Distribution(dict(chances), 1 - sum(chances.values(), Fraction()))


def shares(things: Sequence[Hashable]) -> Distribution:
    return Distribution({thing: Fraction(count, len(things)) for thing, count in Counter(things).items()}, Fraction())
