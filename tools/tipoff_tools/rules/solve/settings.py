"""Reads what is to be varied, and lists every setting that may be tried."""

import math
import re
from decimal import Decimal
from fractions import Fraction

from tipoff.api.varying import Variable
from tipoff.errors import Hint, TipoffError
from tipoff.model.ranges import Range

Setting = float | Range
MOST_SETTINGS = 2_001
_NUMBER = re.compile(r"[-+]?([0-9]{1,9}([.,][0-9]{1,9})?|[.,][0-9]{1,9}|[0-9]{1,9}/0*[1-9][0-9]{0,8})")
_TIME = re.compile(r"([0-9]{1,4}):([0-5][0-9])")
_BAND = re.compile(r"([0-9]{1,4})(?:[-\N{EN DASH}]([0-9]{1,4}))?")


def read_number(typed: str) -> Fraction:
    """As in 5, 0.25, 1/4, or 2:30 for so many seconds."""
    word = typed.replace(" ", "")
    if time := _TIME.fullmatch(word):
        return Fraction(60 * int(time[1]) + int(time[2]))
    # 1,000 is a thousand to some, and one to others.
    if not _NUMBER.fullmatch(word) or re.fullmatch(r"[-+]?[1-9][0-9]{0,2},[0-9]{3}", word):
        mend = "Write it as the rules count it, as in 25 or 0.25." if "%" in word else "Write it as in 5, 0.25 or 1/4."
        raise TipoffError(f"`{typed}` is not a number. {mend}")
    return Fraction(word.replace(",", "."))


def split_span(typed: str) -> tuple[str, str, str]:
    """The name, and the two ends as they were typed."""
    if not (found := re.fullmatch(r"\s*([^=\s]+)\s*=(.*?[^.\s])\s*\.\.\s*(\S.*)", typed)):
        raise TipoffError(f"`{typed}` does not give a name and two ends.", Hint("name_span"))
    return found[1], found[2].strip(), found[3].strip()


def settings_between(variable: Variable, low: str, high: str, step: str | None) -> list[Setting]:
    """In order, with both ends."""
    if variable.is_range and step:
        raise TipoffError(f"`{variable.definition.name}` is a range, which grows a number at a time and takes no step.")
    settings = _ranges(variable, low, high) if variable.is_range else _numbers(variable, (low, high), step)
    if len(settings) < 2:
        raise TipoffError(f"`{low}` and `{high}` are the same, so there is nothing to choose between.")
    return settings


def printed(setting: Setting) -> str:
    """As it is written in a rule file."""
    return str(setting) if isinstance(setting, Range) else f"{Decimal(repr(setting)):f}"


def _numbers(variable: Variable, ends: tuple[str, str], typed_step: str | None) -> list[Setting]:
    low, high = sorted(map(read_number, ends))
    if low == high:
        return []
    step = read_number(typed_step) if typed_step else _usual_step(variable, "".join(ends), high - low)
    if step <= 0 or (high - low) / step >= MOST_SETTINGS:
        raise TipoffError(f"A step of {typed_step} is too small: at most {MOST_SETTINGS:,} settings can be tried.")
    # The usual step keeps to round numbers, wherever the ends lie.
    first = low if typed_step else math.ceil(low / step) * step
    inner = (first + at * step for at in range(int((high - first) / step) + 1))
    return list(dict.fromkeys(int(each) if each.denominator == 1 else float(each) for each in (low, *inner, high)))


def _usual_step(variable: Variable, typed: str, span: Fraction) -> Fraction:
    """A power of ten. It is less than one if a fraction was typed, or is in the rules, or the ends are 0 and 1."""
    usual = variable.usual
    is_whole = not re.search("[.,/]", typed) and span > 1 and not (isinstance(usual, float) and usual % 1)
    step = Fraction(10) ** math.ceil(math.log10(span / (MOST_SETTINGS - 1)))
    return max(step, Fraction(1 if is_whole else 0))


def _ranges(variable: Variable, low: str, high: str) -> list[Setting]:
    """From the smaller range, a number at a time, to the larger. Two plain numbers are where the usual range ends."""
    name, usual = variable.definition.name, variable.usual
    small, large = sorted((_read_range(low), _read_range(high)), key=len)
    if len(large) == 1 and isinstance(usual, Range) and len(usual.bands()) == 1:
        small, large = (Range(range(usual.lowest, each + 1)) for each in sorted((small.lowest, large.lowest)))
    if not small <= large or len(large) - len(small) >= MOST_SETTINGS:
        now = f", now {usual}" if usual else ""
        raise TipoffError(f"`{name}` is a range{now}. Give two ranges, of which one holds the other, as in 1-2..1-5.")
    added = sorted(large - small, key=lambda number: (min((abs(number - each) for each in small), default=0), number))
    return [Range([*small, *added[:count]]) for count in range(len(added) + 1)]


def _read_range(typed: str) -> Range:
    bands = [_BAND.fullmatch(each) for each in typed.replace(" ", "").split(",")]
    ends = [(int(each[1]), int(each[2] or each[1])) for each in bands if each]
    if len(ends) < len(bands) or any(low > high for low, high in ends):
        raise TipoffError(f"`{typed}` is not a range. Write it as in 3, 1-4 or 2-6,12.")
    return Range(number for low, high in ends for number in range(low, high + 1))
