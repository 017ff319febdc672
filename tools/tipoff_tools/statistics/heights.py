"""Reads players' heights, even those that a spreadsheet has made dates of."""

import re
from collections.abc import Sequence

from tipoff.errors import Findings
from tipoff_tools.files.false_dates import RETYPE, date_parts, numbered_day
from tipoff_tools.statistics.numerals import is_blank
from tipoff_tools.statistics.tables import Record

_FEET_AND_INCHES = re.compile(
    r"""([4-7]) ?(?:[-_ '\u2013\u2019\u2032]|ft\.?|feet)[ -]?(\d\d?)?(?:\.\d+)? ?(?:["\u201d\u2033]|''|in\.?|inches)?"""
)
_ONE_NUMBER = re.compile(r"(\d{2,3}(?:[.,]\d+)?|[12][.,]\d\d?|2) ?(?:cm|m|in)?")
_LIKELY_INCHES = range(58, 94)


def is_height(text: str) -> bool:
    return _inches(text) in _LIKELY_INCHES or bool(_pair_in_date(text))


def read_heights(records: Sequence[Record], notes: list[str]) -> dict[Record, int]:
    """In inches, for the rows that have one."""
    heights, dated, findings = {}, {}, Findings()
    for record in records:
        text = record.text("height")
        if is_blank(text) or not text.strip("0-.'\" "):
            continue
        if pair := _pair_in_date(text):
            dated[record] = pair
        elif (inches := _inches(text)) in _LIKELY_INCHES:
            heights[record] = inches
        else:
            message = f"`{text}` is not a height. Write it as 6-7 or 201 cm, or empty the cell."
            findings.all += record.refusal("height", message).findings
    findings.stop_on_errors()
    if dated:
        heights |= _from_dates(dated)
        first = next(iter(dated))
        feet, inches = divmod(heights[first], 12)
        notes.append(f"A spreadsheet made dates of heights. `{first.text('height')}` is read as {feet}-{inches}.")
    return heights


def _inches(text: str) -> int:
    if found := _FEET_AND_INCHES.fullmatch(text):
        return _in_inches(int(found[1]), int(found[2] or 0))
    number = float(found[1].replace(",", ".")) if (found := _ONE_NUMBER.fullmatch(text)) else 0
    return round(number / 0.0254 if number < 3 else number / 2.54 if number > 100 else number)


def _in_inches(feet: int, inches: int) -> int:
    return 12 * feet + inches if inches < 12 else 0


def _pair_in_date(text: str) -> tuple[int, int] | None:
    """The two numbers that were typed, in the date's order. No day is 0, so 6-0 becomes June of the year 2000."""
    parts = date_parts(str(numbered_day(text) or text))
    numbers = [int(part) % 100 for part in parts]
    if len(parts) == 3:
        year = numbers.pop(0 if len(parts[0]) == 4 else 2)
        numbers = numbers if year else [max(numbers), 0]
    return (numbers[0], numbers[1]) if numbers else None


def _from_dates(dated: dict[Record, tuple[int, int]]) -> dict[Record, int]:
    """7-Jun was 6-7 in one country and 7-6 in another, but a whole column was turned the same way."""
    readings = [
        {each: _in_inches(*(pair[::turn] if all(pair) else (max(pair), 0))) for each, pair in dated.items()}
        for turn in (1, -1)
    ]
    unlikely = [[record for record, inches in each.items() if inches not in _LIKELY_INCHES] for each in readings]
    doubtful = min(unlikely, key=len)
    if not any(unlikely):
        doubtful = [record for record in dated if readings[0][record] != readings[1][record]]
    if doubtful:
        message = f"`{doubtful[0].text('height')}` is a date, and does not show which height was typed. {RETYPE}"
        raise doubtful[0].refusal("height", message)
    return readings[1] if unlikely[0] else readings[0]
