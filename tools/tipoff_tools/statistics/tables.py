"""Finds the tables in a sheet: their headings, among titles and dividers, and the rows beneath."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Set
from dataclasses import dataclass, field
from functools import cached_property
from itertools import zip_longest
from pathlib import Path

from tipoff.errors import FileError, Hint, Message, Place, mistake
from tipoff_tools.files.cells import Cell, Row, Sheet
from tipoff_tools.files.false_dates import date_parts
from tipoff_tools.statistics.columns import FIGURES, OPPONENTS, ranked_key, usual_heading
from tipoff_tools.statistics.numerals import Numerals, is_blank, unquoted

SHOTS = {"fg": "fga", "fg2": "fg2a", "fg3": "fg3a", "ft": "fta"}
_MADE_AND_TRIED = re.compile(r"([0-9.,]+) ?(?:[-/\u2013]|of|for) ?([0-9.,]+)")
_CODES = ("team", "abbreviation", "position", "opponent", "site", "away", "home", "start_position")
"""Columns whose cells may look like headings: MIN is Minnesota, and PF a power forward."""
_NUMERIC = (*FIGURES, "games", "starts", "minutes", "fg%", "fg3%", "ft%")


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
        return unquoted(self.cell(key).text) if key in self.table.columns else ""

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
            pair = _MADE_AND_TRIED.fullmatch(text)
            return numerals.number(pair[1 + self.table.pairs[key]]) if pair else None
        if isinstance(stored := self.cell(key).stored, int | float):
            return stored
        return numerals.minutes(text) if key == "minutes" else numerals.number(text.removesuffix("%").rstrip())

    def heading(self, key: str) -> str:
        """As the table spells it."""
        written = self.table.heading.at(self.table.columns[key][0]).text if key in self.table.columns else ""
        return written or usual_heading(key.removeprefix(OPPONENTS))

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


def find_tables(sheets: Iterable[Sheet], file: Path) -> list[SavedTable]:
    """Those that have rows."""
    tables = [table for sheet in sheets for table in _tables(sheet, file) if table.records]
    for table in tables:
        _allow_for_row_numbers(table)
        _find_players(table)
        _split_pairs(table)
        _find_site(table)
    return tables


def _tables(sheet: Sheet, file: Path) -> list[SavedTable]:
    tables: list[SavedTable] = []
    above: Row | None = None
    section = ""
    for row in sheet.rows:
        if title := _as_title(row):
            section = title
        elif tables and row.texts == tables[-1].heading.texts:
            pass
        elif columns := _as_heading(row, above, tables[-1] if tables else None):
            if not tables or columns != tables[-1].columns:
                tables.append(SavedTable(file, sheet.name, row, columns))
        elif tables:
            tables[-1].records.append(Record(tables[-1], row, section))
        above = row
    return tables


def _as_title(row: Row) -> str:
    """A title or a divider has one text, which a program may have copied into each cell that it spanned."""
    filled = [text for text in row.texts if text]
    text, count = Counter(filled).most_common(1)[0]
    is_spread = count >= max(4, 0.7 * len(filled)) and text[0].isalpha() and not is_blank(text)
    return text if count == len(filled) or is_spread else ""


def _as_heading(row: Row, above: Row | None, current: SavedTable | None) -> dict[str, list[int]]:
    """Each key's columns, if the row is one of headings. `current` is the table that it would otherwise go on."""
    texts = row.texts
    if sum(text.replace(".", "").isdecimal() for text in texts) > len(texts) / 5:
        return {}
    found = sorted(_ranked_keys(row, above))
    codes = {at: key for key in _CODES for at in current.columns.get(key, ())} if current else {}
    known = sum(bool(row.at(at).text) and codes.get(at, key) == key for _, at, key in found)
    needed = 3 if any(text[:1].isdecimal() for text in texts) else 2
    if known < max(needed, sum(map(bool, texts)) / 8):
        return {}
    columns: dict[str, list[int]] = {}
    for _, at, key in found:
        columns.setdefault(key, []).append(at)
    return columns


def _ranked_keys(row: Row, above: Row | None) -> Iterator[tuple[int, int, str]]:
    """Rank, column and key. A heading may go on from one above that spans columns: `Free throws` over `Made`."""
    uppers, group = above.texts if above else [], ""
    for at, (upper, text) in enumerate(zip_longest(uppers, row.texts, fillvalue="")):
        group = upper or group
        if found := (ranked_key(f"{group} {text}") or ranked_key(text)) if text else ranked_key(upper):
            key, rank = found
            yield rank, at, key


def _allow_for_row_numbers(table: SavedTable) -> None:
    """A copied table may number its rows in a column that has no cell among the headings."""
    cells = table.heading.cells
    rows = (record.row for record in table.records)
    numbered = (len(row.cells) == len(cells) + 1 and row.cells[0].text.isdecimal() for row in rows)
    if table.columns.get("player", table.columns.get("team")) == [0] and all(numbered):
        table.heading = Row([cells[0]._replace(text=""), *cells])
        table.columns = {key: [at + 1 for at in columns] for key, columns in table.columns.items()}


def _find_players(table: SavedTable) -> None:
    """Sports Reference's team pages have had the names in a column without a heading, before the ages."""
    if "age" in table.keys and not table.has_players and (at := table.columns["age"][0] - 1) >= 0:
        is_unnamed = re.fullmatch(r"(Unnamed.*)?", table.heading.at(at).text)
        if is_unnamed and table.records[0].row.at(at).text[:1].isalpha():
            table.columns["player"] = [at]


def _split_pairs(table: SavedTable) -> None:
    for made, tried in SHOTS.items():
        for key in (f"{made}-{tried}", made, tried):
            texts = (record.text(key) for record in table.records)
            if key in table.keys and not {made, tried} <= table.keys and any(map(_MADE_AND_TRIED.fullmatch, texts)):
                table.columns |= dict.fromkeys((made, tried), table.columns[key])
                table.pairs |= {made: 0, tried: 1}


def _find_site(table: SavedTable) -> None:
    """Sports Reference marks road games with @, in a column without a heading before the opponent's."""
    if "opponent" in table.keys and "site" not in table.keys and (at := table.columns["opponent"][0] - 1) >= 0:
        marks = {record.row.at(at).text for record in table.records}
        if "@" in marks:
            table.columns["site"] = [at]
