"""Rolls that are settled only as far as the rules look at them.

Asking whether a d100 is at most 45 then makes two branches, and not a hundred.
"""

import math
import operator
from collections.abc import Callable, Hashable, Iterator, Sequence
from fractions import Fraction
from typing import Any

Chooser = Callable[[Callable[[], Sequence[tuple[Any, Fraction]]]], Any]
"""Gives the path's next choice, and calls its argument for the branches if the path has none yet."""


class _Roll:
    def __init__(self, chances: dict[Any, Fraction], choose: Chooser) -> None:
        self.chances, self.choose = chances, choose

    def settle(self, question: Callable[[Any], Any]) -> Any:
        """The answer on this path. Only the readings that give it stay possible."""

        def branches() -> list[tuple[tuple[Any, dict[Any, Fraction]], Fraction]]:
            groups: dict[Hashable, tuple[Any, dict[Any, Fraction]]] = {}
            for reading, chance in self.chances.items():
                answer = question(reading)
                key = answer if isinstance(answer, int | float | str) else repr(answer)
                groups.setdefault(key, (answer, {}))[1][reading] = chance
            weights = [sum(chances.values(), Fraction()) for _, chances in groups.values()]
            whole = sum(weights)
            return [(group, weight / whole) for group, weight in zip(groups.values(), weights, strict=True)]

        if len(self.chances) == 1:
            return question(next(iter(self.chances)))
        answer, self.chances = self.choose(branches)
        return answer


def _worked_out(operation: Callable[[Any, Any], Any], swapped: bool = False) -> Callable[["Unseen", Any], "Unseen"]:
    def method(self: "Unseen", other: Any) -> "Unseen":
        known, read = seen(other), self.read
        if swapped:
            return Unseen(self.roll, lambda reading: operation(known, read(reading)))
        return Unseen(self.roll, lambda reading: operation(read(reading), known))

    return method


def _compared(operation: Callable[[Any, Any], Any]) -> Callable[["Unseen", Any], bool]:
    def method(self: "Unseen", other: Any) -> bool:
        known = seen(other)
        return bool(self.ask(lambda number: operation(number, known)))

    return method


def _converted(conversion: Callable[..., Any]) -> Callable[..., Any]:
    return lambda self, *more: self.ask(lambda number: conversion(number, *more))


class Unseen:
    """A number worked out from one roll. It stands wherever a number can."""

    def __init__(self, roll: _Roll, read: Callable[[Any], Any]) -> None:
        self.roll, self.read = roll, read

    def ask(self, question: Callable[[Any], Any]) -> Any:
        return self.roll.settle(lambda reading: question(self.read(reading)))

    def __hash__(self) -> int:
        return hash(seen(self))

    def __eq__(self, other: object) -> bool:
        return _compared(operator.eq)(self, other)

    __lt__, __le__, __gt__, __ge__ = map(_compared, (operator.lt, operator.le, operator.gt, operator.ge))
    _ARITHMETIC = (operator.add, operator.sub, operator.mul, operator.truediv, operator.mod)
    __add__, __sub__, __mul__, __truediv__, __mod__ = map(_worked_out, _ARITHMETIC)
    __radd__, __rsub__, __rmul__, __rtruediv__, __rmod__ = (_worked_out(each, True) for each in _ARITHMETIC)
    __neg__, __abs__, __bool__ = _converted(operator.neg), _converted(abs), _converted(bool)
    __int__, __float__, __format__ = _converted(int), _converted(float), _converted(format)
    __floor__, __ceil__ = _converted(math.floor), _converted(math.ceil)


def rolled(chances: dict[Any, Fraction], choose: Chooser, is_number: bool) -> Any:
    unseen = Unseen(_Roll(chances, choose), lambda reading: reading)
    return unseen if is_number else seen(unseen)


def seen(value: Any) -> Any:
    return value.ask(lambda number: number) if isinstance(value, Unseen) else value


def cell(column: Any, roll: Any) -> Any:
    return roll.ask(column.cells.__getitem__) if isinstance(roll, Unseen) else column.cells[roll]


class Throw:
    """Dice read apart. Each is rolled when a rule first looks at it."""

    def __init__(self, rollers: list[Callable[[], Any]]) -> None:
        self._rollers, self._rolled = rollers, dict[int, Any]()

    def __getitem__(self, at: int) -> Any:
        if at not in self._rolled:
            self._rolled[at] = self._rollers[at]()
        return self._rolled[at]

    def __iter__(self) -> Iterator[Any]:
        return (self[at] for at in range(len(self._rollers)))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, tuple | Throw) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))
