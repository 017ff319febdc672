"""Knows the dates that spreadsheets make of a range or a height, as `6-Feb` of `2-6`, however they are spelled."""

import re
from datetime import date, timedelta
from pathlib import Path

RETYPE = "Type it again with an apostrophe first, or format the column as Text and then type it again."
_MONTHS = Path(__file__).with_name("months.txt").read_text("utf-8").splitlines()
"""A line for each month, with its names in several languages."""
_MIDNIGHT = re.compile(r"[ T](?:0?0:00(?::00)?|12:00(?::00)? AM)$")
_DATE_IN_FIGURES = re.compile(
    r"\d{4}([-/.]) ?\d\d?\1 ?\d\d?\.?|\d\d?([-/.]) ?\d\d?\2 ?\d{4}\.?|\d\d?([/.])\d\d?\3\d\d|\d\d-\d\d-\d\d"
    r"|(?=.*[月월])(?:\d{1,4}[年月日년월일] ?){2,3}"
)
_DAY_ZERO = date(1899, 12, 30)
_DAY_NUMBERS = range(10_000, 73_051)


def numbered_day(text: str) -> date | None:
    """A date that has lost its format shows as a count of days."""
    is_day = re.fullmatch(r"[0-9]{5}", text) and int(text) in _DAY_NUMBERS
    return _DAY_ZERO + timedelta(int(text)) if is_day else None


def _month(word: str) -> int | None:
    months = [number for number, names in enumerate(_MONTHS, 1) if f" {word.casefold()}" in f" {names}"]
    return months[0] if len(months) == 1 and len(word) >= 3 else None


def date_parts(text: str) -> list[str]:
    """Its two or three numbers, in the order written, if the text is a date."""
    text = _MIDNIGHT.sub("", text)
    if _DATE_IN_FIGURES.fullmatch(text):
        return re.findall(r"\d+", text)
    if len(text) > 30 or not re.fullmatch(r"[^\W_][\w\-/., ]+", text):
        return []
    parts = [part for part in re.findall(r"[0-9]+|[^\W\d]+", text) if part != "de"]
    words = [part for part in parts if not part.isdigit()]
    if len(parts) not in (2, 3) or len(words) != 1 or not (month := _month(words[0])):
        return []
    return [part if part.isdigit() else str(month) for part in parts]
