"""One field of a card as blanks to type in: from what the file has to the blanks, and from the blanks back."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import groupby

from tipoff.errors import FileError
from tipoff.model.nodes import Node
from tipoff.model.notation import spaced
from tipoff.model.types import NUMBER, ColumnOf, Field, Maybe, present
from tipoff_tools.cards.editing.pieces import NONE, Slip, Splitter
from tipoff_tools.cards.sheets.columns import (
    RESULT,
    ROLLS,
    Cells,
    Column,
    Route,
    columns_of,
    is_needed,
    is_one_line,
    spelled,
)
from tipoff_tools.cards.sheets.notes import help_for, usual_text
from tipoff_tools.cards.sheets.yaml_cells import EMPTY, CardWriter, value_cells
from tipoff_tools.files.yaml_editing import Value, parse, plain

SPARE_ROWS, SPARE_INNER_ROWS = 24, 2
_CARD = "card"


@dataclass(frozen=True)
class Blank:
    route: Route
    """From the field down: nothing for a rating on one line."""
    label: str
    text: str
    help: list[str]
    usual: str = ""
    """What it counts as if it is left empty."""
    is_needed: bool = False
    is_short: bool = False


@dataclass(frozen=True)
class Row:
    label: str
    """A row of a card's column has none, since its rolls are typed."""
    blanks: list[Blank]


@dataclass(frozen=True)
class Entry:
    """What is typed in it is `Cells`, by the routes of its blanks."""

    field: Field
    splitter: Splitter | None = None

    @property
    def label(self) -> str:
        return spaced(self.field.printed)

    @property
    def is_needed(self) -> bool:
        return is_needed(self.field)

    @property
    def _about(self) -> list[str]:
        return [" ".join(self.field.about.split())] if self.field.about else []

    def read(self, node: Node | None) -> Cells:
        """What has the wrong shape is left out, and lint says why."""
        cells: Cells = {}
        with suppress(FileError):
            cells = {} if node is None else value_cells(node, self.field.type, ())
        cells = {route: text for route, text in cells.items() if text != EMPTY}
        if self.splitter and () in cells and (pieces := self.splitter.split(cells[()])):
            return {(label,): text for label, text in pieces.items()}
        return cells

    def is_table(self, typed: Cells) -> bool:
        if self.splitter:
            return () not in typed
        return not is_one_line(self.field.type) or any(typed)

    def rows(self, typed: Cells) -> list[Row]:
        """A card's column has spare rows at its end."""
        if not self.is_table(typed):
            return [Row("", [self._blank((), self.field, typed)])]
        if self.splitter:
            about = [*self._about, self.splitter.advice]
            return [
                Row(label, [Blank((label,), f"{self.label} {label}", typed.get((label,), ""), about)])
                for label in self.splitter.labels
            ]
        blanks = [self._blank(column.route[2:], column.field, typed) for column in self._columns(typed)]
        by_step = groupby(blanks, key=lambda blank: blank.route[0])
        return [Row(spaced(step) if isinstance(step, str) else "", list(row)) for step, row in by_step]

    def _columns(self, typed: Cells) -> list[Column]:
        def numbering(route: Route) -> range:
            within = route[2:]
            steps = [each[len(within)] for each in typed if each[: len(within)] == within != each]
            last = max((step for step in steps if isinstance(step, int)), default=0)
            return range(1, last + 1 + (SPARE_INNER_ROWS if within else SPARE_ROWS))

        inner = [column for column in columns_of(_CARD, [self.field], numbering) if column.route[2:]]
        if is_one_line(self.field.type):
            return [column for column in inner if len(column.route) == 3]
        return [column for column in inner if not column.is_rare or column.route[2:] in typed]

    def _blank(self, route: Route, field: Field, typed: Cells) -> Blank:
        is_rolls = route[-1:] == (ROLLS,)
        about = help_for(replace(field, about=f"One row of {self.label}.") if is_rolls else field)
        if route and isinstance(route[0], str):
            about += self._about
        label, is_short = spaced(spelled((_CARD, self.field.printed, *route))), present(field.type) is NUMBER
        needed = self.is_needed and not route
        return Blank(route, label, typed.get(route, ""), about, usual_text(field), needed, is_short or is_rolls)

    def value(self, typed: Cells) -> Value | None:
        """What to write, or None to leave the field out. Raises Slip if no file could hold it."""
        if () in typed:
            return typed[()]
        if not typed:
            is_table = not is_one_line(self.field.type)
            return NONE if is_table and self.is_needed and isinstance(self.field.type, Maybe) else None
        if self.splitter:
            return self.splitter.join(self.pieces(typed))
        writer = CardWriter({(_CARD, *route): text for route, text in _with_both_halves(typed).items()})
        lines = writer.entry("it:", (), self.field.type, (_CARD,))
        try:
            return plain(parse("\n".join(line.text for line in lines))["it"])
        except FileError as error:
            first = error.findings[0]
            if first.code == "duplicate-key" and not first.subject:
                raise Slip("Two rows have no rolls. Type them.") from None
            raise Slip(first.message, first.subject) from None

    def pieces(self, typed: Cells) -> dict[str, str]:
        return {str(route[0]): text for route, text in typed.items() if route}

    @property
    def is_column(self) -> bool:
        return isinstance(present(self.field.type), ColumnOf)


def _with_both_halves(typed: Cells) -> Cells:
    """A row that has only its rolls, or only its result, is written so, and lint says what it lacks."""
    halves: Cells = {}
    for route in typed:
        for at, step in enumerate(route):
            if step in (ROLLS, RESULT) and at and isinstance(route[at - 1], int):
                other = (*route[:at], RESULT if step == ROLLS else ROLLS)
                if not any(each[: len(other)] == other for each in typed):
                    halves[other] = EMPTY
    return typed | halves
