"""Reads a column of dates. Whether 01/02/2024 is in January is settled by the rest of the column, or not at all."""

import re
from collections.abc import Sequence
from datetime import date, datetime

from dateutil import parser

from tipoff.errors import FileError
from tipoff_tools.files.false_dates import numbered_day
from tipoff_tools.statistics.tables import Record

_IN_FIGURES = re.compile(r"(?:[^\W\d]+\.?,? )?(\d{1,2}) ?([-/.]) ?(\d{1,2})(?: ?\2 ?(\d{4}|\d{2}))?\.?(?:[ ,T].*)?")
_FIRST_YEAR = 1946
_UNWRITTEN = (datetime(4, 1, 1), datetime(8, 3, 3))
"""Two defaults that differ in every part, to show which parts a text leaves out. Both are in leap years."""


def full_year(year: int) -> int:
    """Of two digits. The usual rule looks at today's date, and would put 1970 in the future."""
    return year if year >= 100 else _FIRST_YEAR + (year - _FIRST_YEAR) % 100


class _Calendar(parser.parserinfo):
    def convertyear(self, year: int, century_specified: bool = False) -> int:
        return year if century_specified else full_year(year)


def read_dates(records: Sequence[Record], may_guess: bool = False) -> list[date | None]:
    """A row without a date has that of the row above. If any lacks its year, there are none.

    Where only the season matters, `may_guess` takes day and month in the order that keeps the games closest together.
    """
    first = {record.text("date"): record for record in reversed(records) if record.text("date")}
    day_first = _is_day_first(list(reversed(first.values())), may_guess)
    days = {text: _date(record, day_first) for text, record in reversed(first.items())}
    if None in days.values():
        return [None] * len(records)
    found: list[date | None] = []
    for record in records:
        found.append(days.get(record.text("date"), found[-1] if found else None))
    return found


def stray_date(record: Record, days: Sequence[date]) -> FileError:
    """The mistake of a row whose date lies outside the season of the others. `days` are in order."""
    message = f"The games run from {days[0]} to {days[-1]}. Correct this date, or keep the rows of one season."
    return record.refusal("date", message)


def _is_day_first(records: list[Record], may_guess: bool) -> bool:
    parts = [(record, found) for record in records if (found := _IN_FIGURES.fullmatch(record.text("date")))]
    day_first = [record for record, found in parts if int(found[1]) > 12 >= int(found[3])]
    month_first = [record for record, found in parts if int(found[3]) > 12 >= int(found[1])]
    mend = "Write the dates year first, as in 2024-01-31."
    if day_first and month_first:
        odd, usual = (each[0] for each in sorted((day_first, month_first), key=len))
        message = f"`{odd.text('date')}` and `{usual.text('date')}` have day and month in different orders."
        raise odd.refusal("date", f"{message} {mend}")
    unsure = [record for record, found in parts if int(found[1]) != int(found[3]) and found[4] and found[2] != "."]
    if unsure and not day_first and not month_first:
        if may_guess:
            return len({found[3] for _, found in parts}) < len({found[1] for _, found in parts})
        message = f"`{unsure[0].text('date')}` may have its day or its month first, and no other date shows which."
        raise unsure[0].refusal("date", f"{message} {mend}")
    return not month_first


def _date(record: Record, day_first: bool) -> date | None:
    text = record.text("date")
    if numbered := numbered_day(re.sub(r"[.,]\d+$", "", text)):
        return numbered
    try:
        if figures := _IN_FIGURES.fullmatch(text):
            day, month = (figures[1], figures[3]) if day_first else (figures[3], figures[1])
            return date(full_year(int(figures[4])), int(month), int(day)) if figures[4] else None
        one, other = (parser.parse(text, _Calendar(), default=each, ignoretz=True) for each in _UNWRITTEN)
        if (one.month, one.day) == (other.month, other.day):
            return one.date() if one.year == other.year else None
    except (ValueError, ArithmeticError):
        pass
    raise record.refusal("date", f"`{text}` is not a date. Write it year first, as in 2024-01-31.")
