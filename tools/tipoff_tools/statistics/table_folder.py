"""A folder of saved tables that is filled a file at a time. Each lies in a subfolder that says what it holds."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tipoff.errors import TipoffError
from tipoff_tools.files import saving
from tipoff_tools.files.sheets import read_sheets
from tipoff_tools.statistics.column_names import COLUMNS_FILE, ColumnName, ColumnNames, keep_name
from tipoff_tools.statistics.column_report import ColumnRead, columns_read
from tipoff_tools.statistics.schedule_rows import is_paired
from tipoff_tools.statistics.sources import files_in
from tipoff_tools.statistics.table_finding import find_tables, unknown_table
from tipoff_tools.statistics.table_kinds import kinds_in
from tipoff_tools.statistics.tables import SavedTable

KINDS = ("players", "teams", "opponents", "schedule")
UNSORTED = ""
"""The kind of a file that holds several tables, or is not understood. It lies in the folder itself."""


@dataclass(frozen=True)
class TableRead:
    title: str
    rows: int
    columns: list[ColumnRead]
    kinds: set[str]


@dataclass(frozen=True)
class TableFolder:
    path: Path

    def files(self) -> dict[Path, str]:
        """With the kind of each."""
        folders = {kind: self.path / kind for kind in (*KINDS, UNSORTED)}
        return {file: kind for kind, folder in folders.items() if folder.is_dir() for file in files_in(folder)}

    def holding(self, kind: str) -> Path | None:
        """Its file, or the subfolder if there are several."""
        files = [file for file, its in self.files().items() if its == kind]
        return files[0].parent if len(files) > 1 else next(iter(files), None)

    def called(self, name: str) -> Path | None:
        return next((file for file in self.files() if file.name.casefold() == name.casefold()), None)

    def names(self, card_set: Path | None = None) -> ColumnNames:
        file = self.path / COLUMNS_FILE
        return ColumnNames.of(None, file if file.is_file() else None, card_set)

    def add(self, name: str, content: bytes) -> None:
        """One of the same name is replaced, and leaves it its kind."""
        earlier = self.called(name)
        saving.save_file(earlier or self.path / name, content, replace=True)
        if earlier is None:
            self._sort(self.path / name)

    def _sort(self, file: Path) -> None:
        with suppress(TipoffError):
            tables = find_tables(read_sheets(file), file, self.names())
            kinds = kinds_in(tables) or ({"schedule"} if any(map(is_paired, tables)) else set())
            if len(kinds) == 1:
                self.move(file, kinds.pop())

    def move(self, file: Path, kind: str) -> None:
        (self.path / kind).mkdir(exist_ok=True)
        file.rename(self.path / kind / file.name)
        self._tidy(file.parent)

    def remove(self, file: Path) -> None:
        file.unlink(missing_ok=True)
        self._tidy(file.parent)

    def _tidy(self, subfolder: Path) -> None:
        """An empty one would be taken for a table that is missing."""
        if subfolder != self.path:
            with suppress(OSError):
                subfolder.rmdir()

    def name_columns(self, file: Path, names: Iterable[ColumnName]) -> None:
        for name in names:
            keep_name(self.path, name, file)
        if file.parent == self.path:
            self._sort(file)

    def tables_in(self, file: Path) -> list[TableRead]:
        """If no heading is understood, the likeliest row is shown, so that its columns can be named."""
        sheets, names = read_sheets(file), self.names()
        tables = find_tables(sheets, file, names) or [unknown_table(sheets[0], file, names)]
        return [
            TableRead(_title(table, len(tables)), len(table.records), columns_read(table), kinds_in([table]))
            for table in tables
        ]


def _title(table: SavedTable, among: int) -> str:
    return f"{table.name}, under row {table.heading.number}".removeprefix(", ") if among > 1 else ""
