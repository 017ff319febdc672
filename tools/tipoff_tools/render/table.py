"""A titled table whose cells keep their meaning, and that table as text or as a spreadsheet's rows."""

import datetime
import shutil
import sys
import textwrap
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from rich.cells import cell_len, set_cell_size

from tipoff_tools.render.columns import aligned

Item = TypeVar("Item")
WIDTH = 80
_LONGEST_NAME = 26


@dataclass(frozen=True)
class Number:
    """`text` is for reading, and `value` for a spreadsheet."""

    value: float
    text: str

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Name:
    """A team, or a player of that team, to which a page may link."""

    text: str
    team: str
    is_player: bool = False

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Paired:
    """A replayed figure and the real one."""

    replay: Number | None
    real: Number | None


Cell = str | int | datetime.date | Number | Name | Paired | None


@dataclass(frozen=True)
class Table:
    """The first `words` columns hold text, and the last `totals` rows sum up the others.

    Put the columns that matter most first: as text, a table loses from the right those that do not fit.
    """

    title: str
    headings: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    words: int = 1
    totals: int = 0
    note: str = ""

    @property
    def has_real_figures(self) -> bool:
        return any(isinstance(cell, Paired) and cell.real for row in self.rows for cell in row)

    def titled(self, title: str) -> "Table":
        return replace(self, title=title)

    def without(self, columns: Collection[int]) -> "Table":
        def kept(row: Sequence[Item]) -> list[Item]:
            return [cell for at, cell in enumerate(row) if at not in columns]

        words = len(kept(range(self.words)))
        return replace(self, headings=kept(self.headings), rows=[kept(row) for row in self.rows], words=words)

    def without_empty_columns(self) -> "Table":
        return self.without([at for at in range(len(self.headings)) if not any(shown(row[at]) for row in self.rows)])


def fixed(value: float | None, places: int = 1, signed: bool = False) -> Number | None:
    if value is None:
        return None
    rounded = round(value, places) + 0.0
    return Number(rounded if places else int(rounded), f"{rounded:{'+' * (signed and rounded != 0)}.{places}f}")


def shown(cell: Cell) -> str:
    """Of a pair, the replayed half."""
    cell = cell.replay if isinstance(cell, Paired) else cell
    return "" if cell is None else str(cell)


def _room() -> int:
    """A wider terminal shows more columns. What goes to a file is the same everywhere."""
    return max(WIDTH, shutil.get_terminal_size().columns) if sys.stdout.isatty() else WIDTH


def as_text(table: Table) -> str:
    """No wider than there is room for. Real figures go on a line of their own, under the replayed ones."""
    rows = [list(table.headings)]
    for row in table.rows:
        rows.append([shown(cell) for cell in row])
        real = [shown(cell.real) if isinstance(cell, Paired) else "" for cell in row]
        rows += [["  real", *real[1:]]] * any(real)
    rows = [[_clipped(cell) for cell in row] for row in rows]
    layouts = ((count, gap) for count in range(len(table.headings), 0, -1) for gap in (2, 1))
    for count, gap in layouts:
        lines = aligned([row[:count] for row in rows], table.words, gap)
        if max(map(cell_len, lines)) <= _room():
            break
    return "\n".join([*wrapped(table.title), *lines, *wrapped(table.note)])


def wrapped(text: str) -> list[str]:
    return textwrap.wrap(text, WIDTH, break_on_hyphens=False)


def _clipped(text: str) -> str:
    text = " ".join(text.splitlines())
    return (
        text if cell_len(text) <= _LONGEST_NAME else set_cell_size(text, _LONGEST_NAME - 1) + "\N{HORIZONTAL ELLIPSIS}"
    )


def as_rows(tables: Sequence[Table], part: str = "") -> list[list[Any]]:
    """Tables with the same columns, as one sheet for `csv_text`. Real figures get columns of their own.

    With `part`, a first column under that heading holds each table's title. Rows of totals are left out.
    """
    rows = [(table.title, row) for table in tables for row in table.rows[: len(table.rows) - table.totals]]
    columns = zip(*(row for _, row in rows), strict=True)
    paired = {at for at, column in enumerate(columns) if Paired in set(map(type, column))}
    headings: list[str] = []
    for at, versions in enumerate(zip(*(table.headings for table in tables), strict=True)):
        heading = versions[0] if len(set(versions)) == 1 else "Value"
        headings += [heading, f"{heading} real"][: 1 + (at in paired)]
    sheet: list[list[Any]] = [[part] * bool(part) + headings]
    for title, row in rows:
        cells = list(row)
        for at in sorted(paired, reverse=True):
            cells[at : at + 1] = (cell.replay, cell.real) if isinstance(cell := cells[at], Paired) else (cell, None)
        sheet.append([title] * bool(part) + [cell if type(cell) is int else _plain(cell) for cell in cells])
    return sheet


def _plain(cell: Cell) -> object:
    return cell.value if isinstance(cell, Number) else cell.text if isinstance(cell, Name) else cell
