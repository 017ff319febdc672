"""Ranges, which are sets of whole numbers, and columns, which give a value for each roll."""

from collections.abc import Collection, Iterable
from functools import cached_property
from typing import Any

from tipoff.errors import Place

MOST_NUMBERS = 10_000
DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))
"""Turns the dashes that come with pasted text into hyphens."""


class Range(frozenset[int]):
    __slots__ = ("ascending", "highest", "lowest")

    def __init__(self, _: Iterable[int] = ()) -> None:
        self.ascending = sorted(self)
        self.lowest, self.highest = (self.ascending[0], self.ascending[-1]) if self else (0, 0)

    def bands(self) -> list[tuple[int, int]]:
        bands: list[tuple[int, int]] = []
        for number in self.ascending:
            if bands and bands[-1][1] == number - 1:
                bands[-1] = (bands[-1][0], number)
            else:
                bands.append((number, number))
        return bands

    def printed(self, digits: int = 1) -> str:
        def band(low: int, high: int) -> str:
            ends = dict.fromkeys(f"{end:0{digits if end >= 0 else 1}}" for end in (low, high))
            return (" to " if low < 0 else "-").join(ends)

        return ", ".join(band(low, high) for low, high in self.bands())

    def __str__(self) -> str:
        return self.printed() or "none"

    def __reduce__(self) -> tuple[type["Range"], tuple[list[int]]]:
        return Range, (self.ascending,)


EMPTY = Range()
ANY_NUMBER = Range(range(-1009, 1010))
"""What a chart `over: number` covers. Its ends are odd ones, at which no written range is likely to stop."""


def printed_in_chart(rolls: Collection[object], digits: int = 1) -> str:
    """Labels, or numbers as `Range.printed` gives them, but a band that reaches an end of `ANY_NUMBER` is open."""

    def band(low: int, high: int) -> str:
        if (low == ANY_NUMBER.lowest) != (high == ANY_NUMBER.highest):
            return f"{high} or less" if low == ANY_NUMBER.lowest else f"{low} or more"
        return Range(range(low, high + 1)).printed(digits)

    numbers = Range(roll for roll in rolls if isinstance(roll, int))
    return ", ".join(band(low, high) for low, high in numbers.bands()) or ", ".join(map(str, rolls))


class Column(dict[Any, Any]):
    """A chart, or a column of a card. Where rows overlap, the first has the roll."""

    def __init__(self, rows: Iterable[tuple[Any, Any]] = (), places: Iterable[Place] = ()) -> None:
        self.rows, self.places = list(rows), list(places)
        self.cells = {roll: value for rolls, value in reversed(self.rows) for roll in rolls}
        """The same as itself, but a plain dict, which Python reads twice as fast."""
        super().__init__(self.cells)

    @cached_property
    def rolls(self) -> Range:
        return Range(self)

    def rolls_of(self, wanted: object) -> Range:
        for value, rolls in self._by_value:
            if value == wanted:
                return rolls
        return EMPTY

    @cached_property
    def _by_value(self) -> list[tuple[object, Range]]:
        values = [value for _, value in self.rows]
        return [(wanted, Range(roll for roll, value in self.items() if value == wanted)) for wanted in values]

    @cached_property
    def bands(self) -> dict[int, Range]:
        """For each roll, the run of neighbouring rolls that have the same value."""
        runs: list[list[int]] = []
        for roll in self.rolls.ascending:
            if runs and self[runs[-1][-1]] == self[roll]:
                runs[-1].append(roll)
            else:
                runs.append([roll])
        return {roll: band for band in map(Range, runs) for roll in band}

    def __reduce__(self) -> tuple[type["Column"], tuple[object, object]]:
        return Column, (self.rows, self.places)
