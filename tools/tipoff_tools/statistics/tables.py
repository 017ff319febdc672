"""A table as it was saved: which column holds what, and the cells of each row."""

import re
from collections.abc import Set
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path

from tipoff.errors import FileError, Hint, Message, Place, mistake
from tipoff_tools.files.cells import NO_RESULT, Cell, Row, column_letter
from tipoff_tools.files.false_dates import date_parts
from tipoff_tools.statistics.columns import FIGURES, OPPONENTS, SHARES, usual_heading
from tipoff_tools.statistics.numerals import Numerals, is_blank, unquoted

PAIR = re.compile(r"([0-9.,]+) ?(?:[-/\u2013]|of|for) ?([0-9.,]+)")
"""Two figures in one cell, such as made and tried."""
_NUMERIC = (*FIGURES, *SHARES, "games", "starts", "minutes")
_SAMPLE = 300


def refusal(place: Place, message: str) -> FileError:
    return mistake(place, "statistics", message)


@dataclass(eq=False)
class SavedTable:
    file: Path
    name: str
    heading: Row
    columns: dict[str, list[int]]
    """Where each key's columns are, the one to read first."""
    records: list["Record"] = field(default_factory=list, repr=False)
    pairs: dict[str, int] = field(default_factory=dict)
    """Keys that share a cell, as in 5-12, and which half is theirs."""
    reasons: dict[int, str] = field(default_factory=dict)
    """Why a column is read as it is, or passed over, where its heading alone did not settle that."""
    named: set[int] = field(default_factory=set)
    """The columns that the user or a known layout has named."""
    guessed: set[int] = field(default_factory=set)
    """The columns whose headings were understood only word by word."""
    owner: str = ""
    """The team whose games it lists, if no column says."""

    @property
    def keys(self) -> Set[str]:
        return self.columns.keys()

    @property
    def place(self) -> Place:
        return self.heading.place

    @property
    def has_players(self) -> bool:
        return "player" in self.keys or "last_name" in self.keys

    @property
    def title(self) -> str:
        """The name of its tab, where its place gives one, or else that of its file."""
        return self.name if self.place.file.endswith(f" ({self.name})") else self.file.stem

    @property
    def label(self) -> str:
        """Everything that may say how its figures were counted."""
        return " ".join((self.file.stem, self.name, self.records[0].section, *self.heading.texts))

    @cached_property
    def least_width(self) -> int:
        """Up to the last figure, unless rows are in the habit of stopping at their last filled cell."""
        width = 1 + max((at[0] for key, at in self.columns.items() if key in FIGURES), default=0)
        short = sum(len(record.row.cells) < width for record in self.records if len(record.row.cells) > 5)
        return width if short <= 1 + len(self.records) / 50 else 0

    @cached_property
    def numerals(self) -> Numerals:
        columns = [at[0] for key, at in self.columns.items() if key.removeprefix(OPPONENTS) in _NUMERIC]
        return Numerals.of(record.row.at(at).text for record in self.records for at in columns)

    @property
    def sample(self) -> list["Record"]:
        """Enough rows, from all over the table, to judge a column by."""
        return self.records[:: 1 + len(self.records) // _SAMPLE]

    def texts(self, at: int) -> list[str]:
        """A column's filled cells, in the sample."""
        return [text for record in self.sample if not is_blank(text := unquoted(record.row.at(at).text))]

    def holds_numbers(self, at: int) -> bool:
        texts = self.texts(at)
        return sum(self.numerals.number(text) is not None for text in texts) > 0.8 * len(texts)

    @property
    def spare(self) -> list[int]:
        """The columns that are not read, and that nobody has said to ignore."""
        taken = {columns[0] for columns in self.columns.values()} | self.named
        return [at for at in range(len(self.heading.cells)) if at not in taken]

    def pass_over(self, at: int, reason: str) -> None:
        for key in [key for key, columns in self.columns.items() if at in columns]:
            self.columns[key] = [each for each in self.columns[key] if each != at]
            if not self.columns[key]:
                del self.columns[key]
                self.pairs.pop(key, None)
        self.reasons[at] = reason

    def read_as(self, at: int, key: str, reason: str) -> None:
        self.pass_over(at, reason)
        self.columns[key] = [at, *self.columns.get(key, ())]

    def called(self, at: int) -> str:
        """What a user would name a column by: its heading, unless it has none of its own."""
        text = self.heading.at(at).text
        return text if text and self.heading.texts.count(text) == 1 else f"column {column_letter(at + 1)}"

    def doubt(self, at: int, message: str, meaning: str = "") -> FileError:
        """Stops at a column. `meaning` is the key that it may hold, if one is likely."""
        called = self.called(at)
        named = f"{called}={usual_heading(meaning) if meaning else 'HEADING'}"
        hint = Hint("name_column", named=named, ignored=f"{called}=ignore")
        return refusal(self.heading.at(at).place, Message(message, hint))


@dataclass(frozen=True, eq=False)
class Record:
    table: SavedTable
    row: Row
    section: str
    """The title or divider that the row stands under."""

    def cell(self, key: str) -> Cell:
        """An empty one, if the table has no such column."""
        if key in self.table.columns:
            return self.row.at(self.table.columns[key][0])
        return self.row.cells[0]._replace(text="", stored=None)

    def text(self, key: str) -> str:
        if key not in self.table.columns:
            return ""
        cell = self.cell(key)
        if cell.lacks_result:
            raise self.refusal(key, NO_RESULT)
        return unquoted(cell.text)

    def number(self, key: str) -> float | None:
        """None for an empty cell. Minutes may be mm:ss, and a percentage comes back as a share of 1."""
        text = self.text(key)
        if is_blank(text):
            return None
        number = self._read(key, text)
        if number is None:
            mend = "A spreadsheet may have made a date of it. Type it again." if date_parts(text) else "Correct it."
            raise self.refusal(key, f"`{text}` is not a number. {mend}")
        if number < 0 and key != "plus_minus":
            raise self.refusal(key, f"`{text}` is below zero. Correct it.")
        return number / 100 if key.endswith("%") and (number > 1 or text.endswith("%")) else number

    def _read(self, key: str, text: str) -> float | None:
        numerals = self.table.numerals
        if key in self.table.pairs:
            pair = PAIR.fullmatch(text)
            return numerals.number(pair[1 + self.table.pairs[key]]) if pair else None
        if isinstance(stored := self.cell(key).stored, int | float):
            return stored
        return numerals.minutes(text) if key == "minutes" else numerals.number(text.removesuffix("%").rstrip())

    def figure_at(self, at: int, half: int = 0) -> float | None:
        """The number in a cell, if it has one. Of a pair such as 5-12, one half."""
        text = self.row.at(at).text
        pair = PAIR.fullmatch(text)
        return self.table.numerals.number(pair[1 + half] if pair else text.removesuffix("%"))

    def heading(self, key: str) -> str:
        """As the table spells it."""
        written = self.table.heading.at(self.table.columns[key][0]).text if key in self.table.columns else ""
        return written or usual_heading(key)

    def refusal(self, key: str, message: str, *hints: Hint) -> FileError:
        if key not in self.table.columns:
            return refusal(self.row.place, Message(f"Row {self.row.number}: {message}", *hints))
        cell = self.cell(key)
        return refusal(cell.place, Message(f"In {cell.where} ({self.heading(key)}): {message}", *hints))

    def check_width(self) -> None:
        """A separator too many or too few moves every later cell under the wrong heading."""
        cells, width = self.row.cells, len(self.table.heading.cells)
        message = f"Row {self.row.number} has {len(cells)} cells, and the headings have {width}."
        if extra := [cell for cell in cells[width:] if re.fullmatch(r"[0-9.,]+", cell.text)]:
            raise refusal(extra[0].place, f"{message} Put quotes around a cell that holds a comma.")
        if len(cells) < self.table.least_width and all(cell.stored is None for cell in cells):
            raise refusal(cells[-1].place, f"{message} Add those that are missing, or save the table again.")
