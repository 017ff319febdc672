"""Reads a spreadsheet's rows under their headings, and reports each mistake by its row and column."""

import re
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tipoff.errors import BadText, Hint, Message, nearest
from tipoff.model.ranges import Range
from tipoff_tools.cards.sheets.columns import ROLLS, Cells, Column, Headings, Route, is_one_line, spelled
from tipoff_tools.cards.sheets.mending import as_typed, rolls_left
from tipoff_tools.cards.sheets.problems import Problems, Spot
from tipoff_tools.cards.sheets.yaml_cells import EMPTY, CardWriter, Line
from tipoff_tools.files.cells import Cell, Row
from tipoff_tools.files.sheet_writing import unmarked
from tipoff_tools.files.sheets import read_sheets

SAMPLE = "(sample)"
MOST_TITLE_ROWS = 30
_REMARKS = re.compile(r"notes?|remarks?|comments?|#.*", re.IGNORECASE)


@dataclass(frozen=True)
class Tab:
    title: str
    label: str
    rows: list[Row]
    in_workbook: bool

    def spot(self, cell: Cell, heading: str = "") -> Spot:
        return Spot(self.label, cell.row, cell.column, f"{cell.where} ({heading})" if heading else cell.where)

    def row_spot(self, row: Row) -> Spot:
        return Spot(self.label, row.number, 0, f"row {row.number}")


def read_tabs(paths: Iterable[Path]) -> list[Tab]:
    tabs = []
    for path in paths:
        sheets, in_workbook = read_sheets(path), zipfile.is_zipfile(path)
        for sheet in sheets:
            label = f"{path}, tab {sheet.name}" if len(sheets) > 1 else str(path)
            tabs.append(Tab(sheet.name, label, sheet.rows, in_workbook))
    return tabs


class CardRows:
    """The rows of a tab below the one that best fits the headings."""

    def __init__(self, tab: Tab, headings: Headings) -> None:
        def meanings(row: Row) -> dict[int, Column]:
            found = (headings.meant_by(unmarked(text)) for text in row.texts)
            return {index: column for index, column in enumerate(found) if column}

        self.tab, self.headings = tab, headings
        self.top = max(tab.rows[:MOST_TITLE_ROWS], key=lambda row: len({c.route for c in meanings(row).values()}))
        self.columns = meanings(self.top)
        self.indexes = {column.route: index for index, column in reversed(self.columns.items())}
        self.rows = [row for row in tab.rows if row.number > self.top.number and row.texts != self.top.texts]

    @property
    def fits(self) -> bool:
        """Whether most of its headings mean something."""
        return self.strange_headings < len(self.columns)

    @property
    def strange_headings(self) -> int:
        return sum(bool(text) and not _REMARKS.fullmatch(text) for text in self.top.texts) - len(self.columns)

    def check_headings(self, problems: Problems) -> None:
        for index in range(max(len(row.cells) for row in self.tab.rows)):
            cell, column = self.top.at(index), self.columns.get(index)
            if column and (first := self.indexes[column.route]) != index:
                message = f"`{cell.text}` means the same as the heading in {self.top.at(first).where}. Remove one."
                problems.refuse(self.tab.spot(cell), message)
            elif not column and not _REMARKS.fullmatch(cell.text) and any(row.at(index).text for row in self.rows):
                problem = f"No field is called `{cell.text}`." if cell.text else "This column has no heading."
                mend = f" Did you mean `{meant}`?" if (meant := nearest(cell.text, self.headings.known)) else ""
                problems.refuse(self.tab.spot(cell), f"{problem}{mend} A column headed `notes` is passed over.")

    def entries(self, problems: Problems, left: dict[Route, Range | None] | None = None) -> Iterator["Entry"]:
        """`left` narrows the rolls that a mended cell may hold, by column."""
        for row in self.rows:
            if SAMPLE in (text.casefold() for text in row.texts):
                problems.remark(self.tab.row_spot(row), f"This row says {SAMPLE}, so it was left out.")
            elif any(row.at(index).text for index in self.columns):
                yield Entry(self, row, problems, left or {})


class Entry:
    """One row, with its cells as they were typed."""

    def __init__(self, table: CardRows, row: Row, problems: Problems, left: dict[Route, Range | None]) -> None:
        self.table, self.row, self.problems = table, row, problems
        self.cells: Cells = {}
        for index, column in table.columns.items():
            if row.at(index).text:
                self.cells[column.route] = self._typed(row.at(index), column, left)

    def _typed(self, cell: Cell, column: Column, left: dict[Route, Range | None]) -> str:
        route, rolls = column.route, left.get(column.route, column.rolls)
        if not is_one_line(column.field.type):
            if cell.text.casefold() not in ("none", "-", "'-", EMPTY):
                message = f"`{spelled(route)}` does not fit in one cell. Each of its parts has a heading."
                self.refuse(route, Message(message, Hint("see_headings")))
            return unmarked(cell.text)
        if route[-1] == ROLLS:
            fellows = (at for other, at in self.table.indexes.items() if (other[:-2], other[-1]) == (route[:-2], ROLLS))
            rolls = rolls_left(rolls, (self.row.at(at).text for at in fellows if at != cell.column - 1))
        try:
            text, is_mended = as_typed(cell, column.field, rolls, self.table.tab.in_workbook)
        except BadText as unclear:
            self.refuse(route, str(unclear))
            return cell.text
        if is_mended:
            self.problems.remark(self.spot(route), f"`{cell.text}` can only have been `{text}`, and was read so.")
        return text

    def _index(self, route: Route) -> int | None:
        return next((at for each, at in self.table.indexes.items() if route and each[: len(route)] == route), None)

    def spot(self, route: Route) -> Spot:
        """The first cell on that route, or else the whole row."""
        tab, index = self.table.tab, self._index(route)
        if index is None:
            return tab.row_spot(self.row)
        return tab.spot(self.row.at(index), " ".join(unmarked(self.table.top.at(index).text).split()))

    def refuse(self, route: Route, message: str) -> None:
        self.problems.refuse(self.spot(route), message)

    def lacks(self, route: Route) -> None:
        if self._index(route) is not None:
            self.refuse(route, "This cell is empty, and is needed. Fill it in.")
            return
        tab = self.table.tab
        heading = spelled((*route, ROLLS) if isinstance(route[-1], int) else route)
        self.problems.errors.add((Spot(tab.label), f"No column is headed `{heading}`, and it is needed. Add it."))
        self.problems.spoiled_rows.add((tab.label, self.row.number))

    def check_written(self, writer: CardWriter, lines: Sequence[Line]) -> None:
        """Nothing that was typed may be dropped on the way, and nothing that is needed may be lacking."""
        for route in writer.missing:
            self.lacks(route)
        if writer.missing:
            return
        used = {route for line in lines for route in (line.route, line.value_route)}
        for route in writer.cells.keys() - used:
            self.refuse(route, "This card has no use for this cell, given its options and its other cells. Empty it.")
