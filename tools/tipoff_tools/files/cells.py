"""Sheets of rows of cells, each of which knows where it came from."""

import unicodedata
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from typing import NamedTuple

from tipoff.errors import Place, mistake

MOST_COLUMNS = 16_384
"""As many as a spreadsheet has letters for."""
NO_RESULT = "This is a formula whose result was never stored. Open the file in your spreadsheet program, and save it."
Stored = float | datetime | time | timedelta | None
_UNSEEN = str.maketrans(
    {**dict.fromkeys("\u00a0\u2007\u2009\u202f", " "), **dict.fromkeys("\u00ad\u200b\u200e\u200f\ufeff\x1a\r", "")}
)


class Cell(NamedTuple):
    """`row` and `column` are as a spreadsheet counts them, from 1; `place` is the spot in the file."""

    text: str
    place: Place
    row: int
    column: int
    stored: Stored = None
    """The number, date or time that a workbook holds here. It is None for text, and in every other kind of file."""
    is_percent: bool = False
    """Whether the workbook shows it as a percentage, so that a stored 0.81 was typed as `81%`."""
    lacks_result: bool = False
    """Whether it is a formula that no spreadsheet has worked out. Its text is then the formula."""

    @property
    def where(self) -> str:
        return f"row {self.row}, column {column_letter(self.column)}"


@dataclass(frozen=True)
class Row:
    """At least one of its cells holds something."""

    cells: list[Cell]

    @property
    def place(self) -> Place:
        return self.cells[0].place

    @property
    def number(self) -> int:
        return self.cells[0].row

    @property
    def texts(self) -> list[str]:
        return [cell.text for cell in self.cells]

    def at(self, index: int) -> Cell:
        """Counting from 0. Past the row's end, cells are empty."""
        return self.cells[index] if index < len(self.cells) else Cell("", self.cells[-1].place, self.number, index + 1)


@dataclass(frozen=True)
class Sheet:
    """A text file, a workbook's sheet or a page's table, without its empty rows."""

    name: str
    rows: list[Row]


def column_letter(column: int) -> str:
    from openpyxl.utils import get_column_letter

    return get_column_letter(column)


def tidied(text: str) -> str:
    return unicodedata.normalize("NFC", text.translate(_UNSEEN)).strip()


def sheet_of(name: str, rows: list[list[Cell]]) -> Sheet:
    if wide := next((cells for cells in rows if len(cells) > MOST_COLUMNS), None):
        message = f"This row has more than {MOST_COLUMNS:,} cells. Save only the columns that are needed."
        raise mistake(wide[0].place, "file-too-large", message)
    return Sheet(name, [Row(cells) for cells in rows if any(cell.text for cell in cells)])
