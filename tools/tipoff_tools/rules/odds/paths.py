"""Follows every way that a play can go, likeliest first, by replaying it with ever longer lists of choices."""

import heapq
import itertools
from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any, TypeVar

from tipoff.api.live import UNNARRATED, Pile, Pool
from tipoff.api.simulation import Machine
from tipoff.model.dice import Dice
from tipoff_tools.rules.odds import unseen

NEGLIGIBLE = 1e-5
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


class _Path:
    def __init__(self, choices: tuple[Any, ...]) -> None:
        self.taken, self._choices = choices, iter(choices)

    def _choose(self, branches: Callable[[], Sequence[tuple[Choice, Fraction]]]) -> Choice:
        for choice in self._choices:
            chosen: Choice = choice
            return chosen
        if len(found := branches()) > 1:
            raise _Forked(found)
        # Kept although it is no choice, so that a replay need not work it out again.
        self.taken += (found[0][0],)
        return found[0][0]

    def roll(self, dice: Dice, _: object = None) -> Any:
        if dice.parts and dice.read == "apart":
            return unseen.Throw([partial(self.roll, part) for part in dice.parts])
        return unseen.rolled(dice.chances, self._choose, dice.gives_number)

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
    # An explained program tells the table of each look-up, which lets a roll be settled only as far as its row.
    machine.names.update(UNNARRATED, within=unseen.within, look_up=lambda _, column, roll: unseen.cell(column, roll))
    machine.names.update(read_cell=lambda owner, field, roll: unseen.cell(getattr(owner, field.attribute), roll))
    waiting: list[tuple[float, int, Fraction, tuple[Any, ...]]] = [(-1.0, 0, Fraction(1), ())]
    for followed in range(most_paths):
        # A play that loops has no last path, so stop once what is left could not show in a percentage.
        is_long = followed and not followed % (most_paths // 10 + 1)
        if not waiting or (is_long and -sum(each[0] for each in waiting) < NEGLIGIBLE):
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
                heapq.heappush(waiting, (-float(both), next(order), both, (*path.taken, choice)))
    return Distribution(dict(chances), 1 - sum(chances.values(), Fraction()))


def shares(things: Sequence[Hashable]) -> Distribution:
    return Distribution({thing: Fraction(count, len(things)) for thing, count in Counter(things).items()}, Fraction())
