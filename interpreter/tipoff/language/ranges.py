"""Reads ranges as they are printed."""

import re
from dataclasses import dataclass
from functools import lru_cache

from tipoff.errors import BadText
from tipoff.language.syntax import parse
from tipoff.model.ranges import DASHES, EMPTY, MOST_NUMBERS, Range

BLANKS = ("", "-", "none")
"""How a card says that it has nothing here."""
_MISTYPED_NUMBER = re.compile(r"(?<![A-Za-z])(?=[Ool-]*[0-9])[0-9Ool-]+(?![A-Za-z])")
_NOUGHTS = re.compile(r"(?<![\w.])00+(?![\w.]| *-)")
_TAIL = re.compile(r"(?P<end>[-+]?[0-9]{1,9}) *(?:(?P<up>\+|or (?:more|higher|above)|and up)|or (?:less|lower|below))")


@lru_cache(maxsize=4096)
def read_range(text: str) -> Range:
    """Read `2-6, 12`. A dash or `none` is the empty range."""
    text = text.translate(DASHES).strip()
    if text.lower() in ("-", "none"):
        return EMPTY
    try:
        bands = parse(text, "range").parts
    except BadText:
        raise not_numbers(text, "a range", "Write it like `2-6, 12`.", "bad-range") from None
    numbers: set[int] = set()
    for band in bands:
        ends = ["-" + part.parts[0].text if part.parts else part.text for part in band.parts]
        ends = ends[0].split("-") if band.parts[0].kind == "span" else ends
        numbers.update(read_band(ends, band.offset, text[band.offset : band.end]))
    return Range(numbers)


def with_digits(text: str) -> str:
    """With 0 for each letter O, and 1 for each l, that stands in a number."""
    return _MISTYPED_NUMBER.sub(lambda found: found[0].translate(str.maketrans("Ool", "001")), text)


def with_zero(text: str, zero: int) -> str:
    """With `00` as the number that some dice count it as, if they do."""
    return _NOUGHTS.sub(str(zero), text.translate(DASHES)) if zero else text


def not_numbers(text: str, wanted: str, mend: str, code: str) -> BadText:
    """`mend` is for when letters in place of digits are not all that is wrong."""
    meant = with_digits(text)
    if meant == text or not re.fullmatch(r"[-+0-9., ]+", meant):
        return BadText(f"`{text}` is not {wanted}. {mend}", 0, code, text)
    mend = f"It has a letter in place of a digit. Did you mean `{meant}`?"
    return BadText(f"`{text}` is not {wanted}. {mend}", 0, code, text, meant)


def read_band(ends: list[str], offset: int, written: str) -> range:
    first, last = ends[0], ends[-1]
    joint = " to " if "-" in first + last else "-"
    text = joint.join(ends)
    if not all(re.fullmatch(r"-?[0-9]+", end) for end in ends):
        raise BadText(f"`{text}` is not a whole number, so it cannot be in a range.", offset, "bad-range", written)
    low, high = int(first), int(last)
    if low > high:
        meant = None if last == "00" else f"{last}{joint}{first}"
        mend = f"`{meant}`" if meant else f"`{first}-99`; or `{first}-100`, if this game's dice count 00 as 100"
        raise BadText(f"The range `{text}` runs backward. Write {mend}.", offset, "backward-range", written, meant)
    if high - low >= MOST_NUMBERS:
        raise BadText(f"`{text}` holds over {MOST_NUMBERS} numbers. Shorten it.", offset, "bad-range", written)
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


def is_labels(text: str) -> bool:
    """Whether what stands for some rolls is words, and not a range."""
    return any(map(str.isalpha, text.replace(" to ", "")))
