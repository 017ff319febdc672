"""Writes rows as CSV or xlsx, so that text stays text and numbers stay numbers when a spreadsheet opens them."""

import codecs
import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from tipoff.errors import TipoffError
from tipoff_tools.files.saving import naming, save_file

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

Cell = str | int | float | date | None
TEXT_FORMAT = "@"
WIDEST_COLUMN = 60
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?"
_CHANGED_ON_OPENING = re.compile(
    rf"""
      \s*[=+\-@].*                                          # a formula
    | (?=.*\d)(?:[\d\s.,:/%$€£+-]|{_MONTH}|e(?=[-+\d]))+(?:\s[ap]|[ap]m)?   # a date, a time or a number
    | \s*\([\d\s.,%$]+\)\s*                                 # an accountant's negative number
    | true | false | \#.* | [\t\r].*
    """,
    re.VERBOSE | re.IGNORECASE | re.DOTALL,
)
_WHOLE_NUMBER = re.compile(r"0|[1-9][0-9]{0,10}")


@dataclass(frozen=True)
class Sheet:
    """One tab of a workbook. Its first row holds the headings."""

    title: str
    rows: Sequence[Sequence[Cell]]
    notes: Mapping[int, str] = field(default_factory=dict)
    """Help that shows on pointing at a heading, by column from 0."""
    frozen_columns: int = 1
    for_typing: bool = False
    """Formats empty cells as text too, so that a `2-6` typed there does not become a date."""


def _is_at_risk(text: str) -> bool:
    return bool(_CHANGED_ON_OPENING.fullmatch(text.lstrip("'")))


@lru_cache(maxsize=4096)
def marked(text: str) -> str:
    """With an apostrophe first, if a spreadsheet would take it for a formula, a date or another number."""
    return f"'{text}" if _is_at_risk(text) and not _WHOLE_NUMBER.fullmatch(text) else text


def unmarked(text: str) -> str:
    """Undoes `marked`. An apostrophe that guards nothing, as in `'96 Bulls`, is part of the text."""
    return text.removeprefix("'") if _is_at_risk(text) else text


def csv_text(rows: Iterable[Sequence[Cell]]) -> str:
    """For standard output. Lines end in a line feed, the last too."""
    text = io.StringIO()
    for row in rows:
        cells = [marked(re.sub(r"\r\n?", "\n", cell)) if isinstance(cell, str) else cell for cell in row]
        # Programs that guess the separator would split at these too, unless they stand in quotes.
        has_separator = any(re.search(r"[;|\t]", cell) for cell in cells if isinstance(cell, str))
        writer = csv.writer(text, lineterminator="\n", quoting=csv.QUOTE_ALL if has_separator else csv.QUOTE_MINIMAL)
        writer.writerow(cells)
    return text.getvalue()


def csv_bytes(rows: Iterable[Sequence[Cell]]) -> bytes:
    """For a file. Without a byte-order mark, Excel garbles accents."""
    return csv_text(rows).encode("utf-8-sig")


def is_workbook(path: Path) -> bool:
    if path.suffix.lower() not in (".xlsx", ".csv"):
        raise TipoffError(f"`{path}` does not say which kind of spreadsheet to write. It must end in .xlsx or .csv.")
    return path.suffix.lower() == ".xlsx"


def save_sheets(path: Path, sheets: Sequence[Sheet], replace: bool) -> None:
    """A CSV file holds only the first."""
    with naming(path):
        save_file(path, xlsx_bytes(sheets) if is_workbook(path) else csv_bytes(sheets[0].rows), replace)


def is_own_csv(path: Path) -> bool:
    """Whether a file is as `csv_bytes` writes them. A spreadsheet that saves one ends its lines otherwise."""
    content = path.read_bytes() if path.is_file() else b""
    return content.startswith(codecs.BOM_UTF8) and b"\r" not in content


def xlsx_bytes(sheets: Iterable[Sheet]) -> bytes:
    from openpyxl import Workbook

    book = Workbook()
    content = io.BytesIO()
    book.remove(book.worksheets[0])
    for sheet in sheets:
        tab = book.create_sheet(re.sub(r"[\\/?*:\[\]']", " ", sheet.title)[:31])
        _fill(tab, sheet)
        _lay_out(tab, sheet)
    book.save(content)
    return content.getvalue()


def _fill(tab: "Worksheet", sheet: Sheet) -> None:
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE

    for row, values in enumerate(sheet.rows, 1):
        for column, value in enumerate(values, 1):
            if isinstance(value, str) and value:
                text = ILLEGAL_CHARACTERS_RE.sub("\N{REPLACEMENT CHARACTER}", value)
                cell = tab.cell(row, column, text if unmarked(text) == text else marked(text))
                # Left alone, openpyxl stores `=A1` as a formula and `#N/A` as an error.
                cell.data_type = "s"
                cell.number_format = TEXT_FORMAT
            elif value not in (None, ""):
                tab.cell(row, column, value)


def _lay_out(tab: "Worksheet", sheet: Sheet) -> None:
    from openpyxl.comments import Comment
    from openpyxl.styles import Font, PatternFill
    from openpyxl.utils import get_column_letter

    for index in range(max(map(len, sheet.rows), default=0)):
        column = tab.column_dimensions[get_column_letter(index + 1)]
        heading = tab.cell(1, index + 1)
        widest = max(len(str(row[index] or "")) for row in sheet.rows if index < len(row))
        column.width = min(max(widest + 3, 8), WIDEST_COLUMN)
        if sheet.for_typing:
            column.number_format = TEXT_FORMAT
        heading.font = Font(bold=True)
        heading.fill = PatternFill("solid", fgColor="E8E8E8")
        if note := sheet.notes.get(index):
            lines = sum(len(line) // 45 + 1 for line in note.splitlines())
            heading.comment = Comment(note, "Tipoff", width=360, height=20 * lines + 30)
    tab.freeze_panes = f"{get_column_letter(sheet.frozen_columns + 1)}2"
