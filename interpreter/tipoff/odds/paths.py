"""Follows every way that a play can go, likeliest first, by replaying it with ever longer lists of choices."""

import heapq
import itertools
from collections import defaultdict
from collections.abc import Callable, Container, Sequence
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any, TypeVar

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.snapshot import Snapshot
from tipoff.errors import Place
from tipoff.model.dice import Dice
from tipoff.model.reasons import Subject
from tipoff.model.types import Field
from tipoff.odds import unseen
from tipoff.runtime.helpers import no_choice
from tipoff.runtime.hooks import Hooks
from tipoff.runtime.piles import Pile, Pool
from tipoff.runtime.sides import Player, Side

NEGLIGIBLE = 1e-5
Choice = TypeVar("Choice")
Outcome = tuple[str, str]
"""The topic of a line, or nothing for any other result; and its words."""


class _Stopped(Exception):
    """Ends a path early, with its outcome."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class _Forked(Exception):
    """A path has come to a chance that it has no choice for yet."""

    def __init__(self, branches: Sequence[tuple[Any, Fraction]]) -> None:
        self.branches = branches


@dataclass
class Distribution:
    chances: dict[Outcome, Fraction]
    unresolved: Fraction


class _Path(Hooks):
    """An explained program tells its hooks of each look-up, which lets a roll be settled only as far as its row."""

    def __init__(self, stops_at_first_line: bool) -> None:
        self._stops = stops_at_first_line

    def begin(self, choices: tuple[Any, ...]) -> None:
        self.taken, self._choices = choices, iter(choices)

    def say(self, hushed: None, topic: str, *wordings: str) -> None:
        if self._stops:
            raise _Stopped((topic, wordings[0]))

    def ask(self, hushed: None, decision: Subject, side: Side, text: str, choices: list[Any], automatic: Any) -> Any:
        return automatic

    def within(self, number: Any, numbers: Container[float]) -> Any:
        return number.ask(numbers.__contains__) if isinstance(number, unseen.Unseen) else number in numbers

    def look_up(self, subject: Subject, column: Any, roll: Any) -> Any:
        return unseen.cell(column, roll)

    def read_cell(self, owner: Player | Side, field: Field, roll: Any) -> Any:
        return unseen.cell(getattr(owner, field.attribute), roll)

    def _choose(self, branches: Callable[[], Sequence[tuple[Choice, Fraction]]]) -> Choice:
        # The path's next choice, if it has one left.
        for choice in self._choices:
            chosen: Choice = choice
            return chosen
        if len(found := branches()) > 1:
            raise _Forked(found)
        # Kept although it is no choice, so that a replay need not work it out again.
        self.taken += (found[0][0],)
        return found[0][0]

    def roll(self, dice: Dice, place: Place) -> Any:
        if dice.parts and dice.read == "apart":
            return unseen.Throw([partial(self.roll, part, place) for part in dice.parts])
        return unseen.rolled(dice.chances, self._choose, dice.gives_number)

    def at_random(self, items: list[Any], place: Place) -> Any:
        if len(items) < 2:
            return items[0] if items else no_choice()
        return items[self._choose(lambda: [(at, Fraction(1, len(items))) for at in range(len(items))])]

    def draw(self, pile: Pile) -> Any:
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


def follow(machine: Machine, play: Callable[[], Outcome], stops_at_first_line: bool, most_paths: int) -> Distribution:
    """`play` gives the outcome, unless that is the first line to be said."""
    chances: dict[Outcome, Fraction] = defaultdict(Fraction)
    order = itertools.count()
    start, path = Snapshot(machine), _Path(stops_at_first_line)
    machine.attach(path)
    waiting: list[tuple[float, int, Fraction, tuple[Any, ...]]] = [(-1.0, 0, Fraction(1), ())]
    for followed in range(most_paths):
        # A play that loops has no last path, so stop once what is left could not show in a percentage.
        is_long = followed and not followed % (most_paths // 10 + 1)
        if not waiting or (is_long and -sum(each[0] for each in waiting) < NEGLIGIBLE):
            break
        *_, chance, choices = heapq.heappop(waiting)
        start.restore()
        path.begin(choices)
        try:
            chances[play()] += chance
        except _Stopped as stop:
            chances[stop.outcome] += chance
        except _Forked as fork:
            for choice, its_chance in fork.branches:
                both = chance * its_chance
                heapq.heappush(waiting, (-float(both), next(order), both, (*path.taken, choice)))
    return Distribution(dict(chances), 1 - sum(chances.values(), Fraction()))
