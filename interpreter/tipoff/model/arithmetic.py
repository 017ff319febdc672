"""Arithmetic that must come out the same on every version of Python."""

import operator
from collections.abc import Iterable
from functools import reduce


def total(numbers: Iterable[float]) -> float:
    """From left to right. `sum` makes up for rounding from Python 3.12 on, and would give another game."""
    return reduce(operator.add, numbers, 0)
