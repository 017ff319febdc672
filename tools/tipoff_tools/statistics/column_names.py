"""What a user says that the columns of his tables hold, in lines such as `Points3 = 3P`."""

import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from tipoff.api.files import DISK, decode
from tipoff.errors import FileError, Hint, Message, Place, TipoffError, did_you_mean, hints_of, mistake
from tipoff_tools.files.cells import Row, column_letter, tidied
from tipoff_tools.files.saving import save_file
from tipoff_tools.statistics.columns import column_key, squeezed, usual_heading, vocabulary

COLUMNS_FILE = "columns.txt"
IGNORE = "ignore"
_MOST_BYTES = 100_000
_BY_LETTER = re.compile(r"column ([a-z]{1,3})(?: of (.+))?", re.I)
_OPENING = "# What the columns of the statistics hold: a heading, an equals sign, and a usual heading or `ignore`."


@dataclass(frozen=True)
class ColumnName:
    column: str
    """A heading, `column D`, or `column D of teams.csv`."""
    key: str
    """Or IGNORE."""
    is_typed: bool = False

    def fits(self, heading: str, at: int, file: Path) -> bool:
        if squeezed(heading) == squeezed(self.column) and (squeezed(heading) or heading == self.column):
            return True
        found = _BY_LETTER.fullmatch(self.column)
        return found is not None and found[1].upper() == column_letter(at + 1) and found[2] in (None, file.name)

    def line(self, file: Path) -> str:
        """A letter means something in only one file, so it is kept with that file's name."""
        found = _BY_LETTER.fullmatch(self.column)
        column = f"column {found[1]} of {file.name}" if found else self.column
        return f"{column} = {self.key if self.key == IGNORE else usual_heading(self.key)}"


@dataclass
class ColumnNames:
    """Where two name one column, the later counts. It remembers which were used, and which headings it met."""

    names: list[ColumnName] = field(default_factory=list)
    used: dict[tuple[ColumnName, Path], None] = field(default_factory=dict)
    headings: set[str] = field(default_factory=set)

    @classmethod
    def of(cls, typed: Sequence[str] | None, file: Path | None = None, card_set: Path | None = None) -> "ColumnNames":
        """Those that are kept with a card set, then those in a file, and then those that were typed."""
        kept = names_in(card_set) if card_set else []
        return cls([*kept, *(_read(file) if file else []), *(parsed(each, is_typed=True) for each in typed or ())])

    @contextmanager
    def checking(self) -> Iterator[None]:
        """Around all the reading. A misspelt name is the likely cause of a table's refusal, so it is told too."""
        try:
            yield
        except FileError as error:
            if unused := self._about_unused():
                last = error.findings[-1]
                error.findings[-1] = replace(last, message=Message(f"{last.message} {unused}", *hints_of(last.message)))
            raise
        if unused := self._about_unused():
            raise TipoffError(unused)

    def _about_unused(self) -> str:
        used = {name.column for name, _ in self.used}
        if name := next((each for each in self.names if each.is_typed and each.column not in used), None):
            mend = did_you_mean(name.column, sorted(self.headings), "Check its spelling.")
            return f"No table that was read has a column called `{name.column}`.{mend}"
        return ""

    def renamed(self, heading: Row, file: Path) -> Row:
        """With the usual heading in place of each that is named, and none in place of one to ignore."""
        self.headings.update(filter(None, heading.texts))
        cells = list(heading.cells)
        for at, text in enumerate(heading.texts):
            if name := next((each for each in reversed(self.names) if each.fits(text, at, file)), None):
                cells[at] = cells[at]._replace(text="" if name.key == IGNORE else usual_heading(name.key))
                self.used[name, file] = None
        return Row(cells)

    def files(self, card_set: Path) -> dict[str, str]:
        """What to write, so that a card set keeps the names that were used. The lines that it has already stay."""
        kept, file = names_in(card_set), card_set / COLUMNS_FILE
        lines = dict.fromkeys(name.line(table) for name, table in self.used)
        if not (new := [line for line in lines if parsed(line) not in kept]):
            return {}
        return {COLUMNS_FILE: "\n".join([_text(file).rstrip() if kept else _OPENING, *new, ""])}


def names_in(folder: Path) -> list[ColumnName]:
    return _read(folder / COLUMNS_FILE) if (folder / COLUMNS_FILE).is_file() else []


def keep_name(folder: Path, name: ColumnName, table: Path) -> None:
    """Writes it in the folder's file of names, in place of what that said of the column."""
    file, line = folder / COLUMNS_FILE, name.line(table)
    lines = _text(file).splitlines() if file.is_file() else [_OPENING]
    others = [each for each in lines if each.rpartition("=")[0] != line.rpartition("=")[0]]
    save_file(file, "\n".join([*others, line, ""]), replace=True)


def _text(file: Path) -> str:
    return decode(DISK.content(file.resolve(), _MOST_BYTES, "It should have a line for each column.")).text


def _read(file: Path) -> list[ColumnName]:
    names = []
    for number, line in enumerate(_text(file).splitlines(), 1):
        try:
            if tidied(line) and not re.match(r"\s*#(?!#* *=)", line):
                names.append(parsed(line))
        except TipoffError as error:
            raise mistake(Place(str(file.resolve()), number), "statistics", error.message) from None
    return names


def parsed(line: str, is_typed: bool = False) -> ColumnName:
    column, _, meaning = (tidied(part).strip("\"'") for part in line.rpartition("="))
    if not column or not meaning:
        raise TipoffError(f"`{line.strip()}` does not name a column. Write its heading and what it holds: Points3=3P.")
    key = IGNORE if meaning.casefold() == IGNORE else column_key(meaning)
    if key is None:
        mend = did_you_mean(meaning, _meanings(), f"Use a heading such as Player, Team, G, 3P or Date, or `{IGNORE}`.")
        raise TipoffError(f"`{meaning}` is nothing that a column can hold.{mend}", Hint("see_columns"))
    return ColumnName(column, key, is_typed)


def _meanings() -> Iterable[str]:
    return [IGNORE, *map(usual_heading, vocabulary()["columns"])]
