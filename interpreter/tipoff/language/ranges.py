"""Ranges, which are sets of whole numbers, and columns, which give a value for each roll."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property, lru_cache
from typing import Any

from tipoff.errors import Place
from tipoff.language.syntax import BadText, parse

MOST_NUMBERS = 10_000
DASHES = str.maketrans(dict.fromkeys("\u2010\u2011\u2012\u2013\u2014\u2212", "-"))


class Range(frozenset[int]):
    """Its attributes are plain ones, and `members` a plain set, because Python reads those fastest."""

    __slots__ = ("ascending", "highest", "lowest", "members")

    def __init__(self, _: Iterable[int] = ()) -> None:
        self.ascending, self.members = sorted(self), frozenset(self)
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
_MISTYPED_NUMBER = re.compile(r"(?<![A-Za-z])(?=[Ool-]*[0-9])[0-9Ool-]+(?![A-Za-z])")
_TAIL = re.compile(r"(?P<end>[-+]?[0-9]{1,9}) *(?:(?P<up>\+|or (?:more|higher|above)|and up)|or (?:less|lower|below))")


@lru_cache(maxsize=4096)
def read_range(text: str) -> Range:
    """Read `2-6, 12`. A dash or `none` is the empty range."""
    text = text.translate(DASHES).strip()
    if text.lower() in ("-", "none"):
        return EMPTY
    try:
        bands = parse(text, "range").parts
    except BadText as error:
        mend = letters_for_digits(text) or "Write it like `2-6, 12`."
        raise BadText(f"`{text}` is not a range. {mend}", error.offset, "bad-range") from None
    numbers: set[int] = set()
    for band in bands:
        ends = ["-" + part.parts[0].text if part.parts else part.text for part in band.parts]
        numbers.update(read_band(ends[0].split("-") if band.parts[0].kind == "span" else ends, band.offset))
    return Range(numbers)


def with_digits(text: str) -> str:
    """With 0 for each letter O, and 1 for each l, that stands in a number."""
    return _MISTYPED_NUMBER.sub(lambda found: found[0].translate(str.maketrans("Ool", "001")), text)


def letters_for_digits(text: str) -> str:
    """The mend, if that is all that is wrong with a number or a range."""
    mended = with_digits(text)
    is_mended = mended != text and re.fullmatch(r"[-+0-9., ]+", mended)
    return f"It has a letter in place of a digit. Did you mean `{mended}`?" if is_mended else ""


def read_band(ends: list[str], offset: int = 0) -> range:
    first, last = ends[0], ends[-1]
    joint = " to " if "-" in first + last else "-"
    text = joint.join(ends)
    if not all(re.fullmatch(r"-?[0-9]+", end) for end in ends):
        raise BadText(f"`{text}` is not a whole number, so it cannot be in a range.", offset, "bad-range")
    low, high = int(first), int(last)
    if low > high:
        mend = (
            f"Write `{first}-99`; or `{first}-100`, if this game's dice count 00 as 100."
            if last == "00"
            else f"Write `{last}{joint}{first}`."
        )
        raise BadText(f"The range `{text}` runs backward. {mend}", offset, "backward-range")
    if high - low >= MOST_NUMBERS:
        raise BadText(f"`{text}` holds over {MOST_NUMBERS} numbers. Shorten it.", offset, "bad-range")
    return range(low, high + 1)


@dataclass(frozen=True)
class Tail:
    """A row of a chart such as `12+` or `4 or less`, which runs on to the chart's end."""

    end: int
    is_upward: bool

    def __contains__(self, roll: int) -> bool:
        return roll >= self.end if self.is_upward else roll <= self.end


def read_tail(text: str) -> Tail | None:
    found = _TAIL.fullmatch(text.translate(DASHES).strip().lower())
    return Tail(int(found["end"]), bool(found["up"])) if found else None


def printed_in_chart(rolls: Range, digits: int = 1) -> str:
    """As `Range.printed`, but a band that reaches an end of `ANY_NUMBER` is open."""

    def band(low: int, high: int) -> str:
        if (low == ANY_NUMBER.lowest) != (high == ANY_NUMBER.highest):
            return f"{high} or less" if low == ANY_NUMBER.lowest else f"{low} or more"
        return Range(range(low, high + 1)).printed(digits)

    return ", ".join(band(low, high) for low, high in rolls.bands())


def is_labels(text: str) -> bool:
    """Whether what stands for some rolls is words, and not a range."""
    return any(map(str.isalpha, text.replace(" to ", "")))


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
