"""What operations give to be shown: titled tables, whose cells keep their meaning."""

import datetime
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from tipoff.errors import Hint
from tipoff.model.notation import print_number

Item = TypeVar("Item")


@dataclass(frozen=True)
class Number:
    """`text` is for reading, and `value` for a spreadsheet. A page may link it to the `game` that it is of."""

    value: float
    text: str
    game: int | None = None

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Score:
    """How a game ended, in words. A page sorts it by its `margin`, and may link it to the game."""

    text: str
    margin: float
    game: int | None = None

    def __str__(self) -> str:
        return self.text


@dataclass(frozen=True)
class Name:
    """A team, or a player of that team, to which a page may link."""

    text: str
    team: str
    is_player: bool = False
    mark: str = ""
    has_won: bool = False

    def __str__(self) -> str:
        return self.text + self.mark


@dataclass(frozen=True)
class Paired:
    """A replayed figure and the real one."""

    replay: Number | None
    real: Number | None


Cell = str | int | datetime.date | Number | Score | Name | Paired | None


@dataclass(frozen=True)
class Table:
    """The first `words` columns hold text, and the last `totals` rows sum up the others.

    Put the columns that matter most first: as text, a table loses from the right those that do not fit.
    """

    title: str
    headings: Sequence[str | Name]
    rows: Sequence[Sequence[Cell]]
    words: int = 1
    totals: int = 0
    note: str = ""
    ends_in_words: bool = False
    is_list: bool = False
    """As text, a list has no headings and loses nothing."""
    key: str = ""
    """The heading of the column that matters most, which a page keeps in view."""

    @classmethod
    def of(cls, title: str, rows: Sequence[Mapping[str, Cell]], words: int = 1, note: str = "") -> "Table":
        """From rows that name their columns, all in the same order."""
        return cls(title, list(rows[0]) if rows else [], [list(row.values()) for row in rows], words, note=note)

    @property
    def has_real_figures(self) -> bool:
        return any(isinstance(cell, Paired) and cell.real for row in self.rows for cell in row)

    def holds_words(self, column: int) -> bool:
        return column < self.words or (self.ends_in_words and column == len(self.headings) - 1)

    def texts(self, with_real: bool = False) -> list[list[str]]:
        """The headings, and then each row. `with_real` puts real figures in brackets after the replayed ones."""

        def text(cell: Cell) -> str:
            if with_real and isinstance(cell, Paired) and cell.real:
                return f"{shown(cell)} ({cell.real})".strip()
            return shown(cell)

        return [list(map(text, row)) for row in (self.headings, *self.rows)]

    def titled(self, title: str) -> "Table":
        return replace(self, title=title)

    def keyed(self, heading: str) -> "Table":
        return replace(self, key=heading)

    def without(self, columns: Collection[int]) -> "Table":
        def kept(row: Sequence[Item]) -> list[Item]:
            return [cell for at, cell in enumerate(row) if at not in columns]

        words = len(kept(range(self.words)))
        return replace(self, headings=kept(self.headings), rows=[kept(row) for row in self.rows], words=words)

    def without_empty_columns(self) -> "Table":
        return self.without([at for at in range(len(self.headings)) if not any(shown(row[at]) for row in self.rows)])


@dataclass(frozen=True)
class Section:
    """Tables with the same columns. In a spreadsheet they are one, with their titles in a column headed `part`."""

    tables: Sequence[Table]
    part: str = ""


@dataclass(frozen=True)
class Passage:
    """Paragraphs under a heading."""

    title: str
    paragraphs: Sequence[str]


Report = list[str | Hint | Passage | Table]
"""Paragraphs and tables, in the order in which they are read."""


def fixed(value: float | None, places: int = 1, signed: bool = False) -> Number | None:
    if value is None:
        return None
    rounded = round(value, places) + 0.0
    sign = "+" if signed and rounded else ""
    return Number(rounded if places else int(rounded), f"{rounded:{sign}.{places}f}")


def number(value: float | None) -> Cell:
    return value if value is None or isinstance(value, int) else Number(value, print_number(value))


def shown(cell: Cell) -> str:
    """Of a pair, the replayed half."""
    cell = cell.replay if isinstance(cell, Paired) else cell
    return "" if cell is None else str(cell)
