"""Arithmetic that must come out the same on every version of Python."""

import operator
from collections.abc import Iterable, Sequence
from functools import reduce


def total(numbers: Iterable[float]) -> float:
    """From left to right. `sum` makes up for rounding from Python 3.12 on, and would give another game."""
    return reduce(operator.add, numbers, 0)


def plain(number: float) -> float:
    """A whole number as an int, since only Python knows 3 from 3.0, and JSON shows the difference."""
    return int(number) if number % 1 == 0 else number


def all_plain(numbers: list[float]) -> Sequence[float]:
    """The same for finite numbers, most of which are whole."""
    wholes = list(map(int, numbers))
    return wholes if wholes == numbers else list(map(plain, numbers))
