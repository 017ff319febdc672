"""Reads numbers as sites and spreadsheets write them."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

from tipoff_tools.statistics.columns import squeezed, words_for

_AS_ASCII = {0x2212: "-"} | {wide: chr(wide - 0xFEE0) for wide in range(0xFF0B, 0xFF1A)}
"""A true minus sign, and the full-width digits of East Asian keyboards."""
_PLAIN = re.compile(r"[+-]?([0-9]{1,9}(\.[0-9]*)?|\.[0-9]+)([eE][+-]?[0-9]{1,2})?")
_GROUPED = re.compile(r"[1-9][0-9]{0,2}([., '\u2019])[0-9]{3}(?:\1[0-9]{3})*(?:(?!\1)[.,][0-9]+)?")
_CLOCK = re.compile(r"([0-9,]{1,7})(?:\.0+)?:([0-5]?[0-9]|60)(?::([0-5][0-9]|60))?(?:\.[0-9]+)?")
"""Sites that round their seconds write 33:60."""
_DURATION = re.compile(r"(?:PT)?([0-9]{1,5}) ?m(?:in)? ?(?:([0-9]{1,2})(?:\.[0-9]+)? ?s)?", re.I)
_DECIMAL = re.compile(r"(?:0?([.,])[0-9]+|[0-9][0-9.,]*([.,])(?:[0-9]{1,2}|[0-9]{4,})|[0-9]{4,}([.,])[0-9]+)%?")


def is_blank(text: str) -> bool:
    return not text.isdecimal() and (not text.strip("-\u2013\u2014.") or squeezed(text) in words_for("blanks"))


def unquoted(text: str) -> str:
    """Without the marks that keep a spreadsheet from converting a cell."""
    return text[2:-1] if text.startswith('="') and text.endswith('"') else text.removeprefix("'")


@dataclass(frozen=True)
class Numerals:
    """One table's way with numbers. `1,234` and `34:12:00` can only be read by the company they keep."""

    decimal_marks: frozenset[str]
    has_hours: bool

    @classmethod
    def of(cls, texts: Iterable[str]) -> "Numerals":
        distinct = {text for text in texts if not text.isdecimal()}
        marks = {mark for text in distinct if (found := _DECIMAL.fullmatch(text)) for mark in found.groups() if mark}
        clocks = [clock for clock in map(_CLOCK.fullmatch, distinct) if clock and clock[3]]
        is_under_an_hour = len(clocks) > 1 and not any(clock[1].strip("0") for clock in clocks)
        return cls(frozenset(marks), is_under_an_hour or any(int(clock[3]) for clock in clocks))

    def number(self, text: str) -> float | None:
        """None if the text is no number."""
        text = unquoted(text).translate(_AS_ASCII)
        if (grouped := _GROUPED.fullmatch(text)) and (grouped[1] not in self.decimal_marks or len(text) > 7):
            text = text.replace(grouped[1], "")
        text = text.replace(",", ".")
        return float(text) if _PLAIN.fullmatch(text) else None

    def minutes(self, text: str) -> float | None:
        """A spreadsheet takes 34:12 for hours and minutes, and saves it as 34:12:00."""
        if clock := _CLOCK.fullmatch(unquoted(text)):
            first, second = int(clock[1].replace(",", "") or 0), int(clock[2])
            return 60 * first + second + int(clock[3]) / 60 if clock[3] and self.has_hours else first + second / 60
        if duration := _DURATION.fullmatch(text):
            return int(duration[1]) + int(duration[2] or 0) / 60
        return self.number(text)
