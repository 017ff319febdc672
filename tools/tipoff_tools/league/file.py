"""The SQLite file: making it, knowing it from any other, and reading and writing it in transactions.

It keeps SQLite's rollback journal, so between commands the one file is the whole league, and can be copied or sent.
"""

import json
import os
import re
import sqlite3
import threading
import zlib
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import fields
from importlib.resources import files
from pathlib import Path
from typing import Any, TypeVar

from tipoff.errors import Hint, TipoffError
from tipoff_tools.files import saving
from tipoff_tools.league.rows import TABLES, Move, Row

APPLICATION_ID = int.from_bytes(b"TipL")
FORMAT = 2
"""Format 1 lacks the table of moves. It is read as it is, and migrated in the transaction of its first move."""
_MARKS = "application_id", "user_version"
PATIENCE_SECONDS = 60
"""How long to wait for another command to let go of the file."""
_LONGEST_GAP = 5_000
"""A damaged table is taken to have ended after this many row numbers in a row have given nothing."""

Kind = TypeVar("Kind", bound=Row)


class DamagedLeague(TipoffError):
    def __init__(self, path: Path, fault: object) -> None:
        message = f"{path} is damaged ({fault}), and has been left as it is. Go back to a copy."
        super().__init__(message, Hint("salvage", league=path))


class LeagueFile:
    """Rows are read and written only inside `reading` or `writing`, in which threads take turns."""

    def __init__(self, path: Path) -> None:
        _check_header(path)
        self.path, self._turn = path, threading.Lock()
        with _explained(path):
            self._database = _connect(path)

    def close(self) -> None:
        self._database.close()

    def check(self) -> None:
        """Raises DamagedLeague unless the pages and the tables are sound. A row is checked when it is read."""
        (verdict,) = self._database.execute("PRAGMA integrity_check(1)").fetchone()
        if verdict != "ok":
            raise DamagedLeague(self.path, verdict.splitlines()[-1])
        parts = self._database.execute("SELECT type, name FROM sqlite_master").fetchall()
        tables = {kind: table for kind, table in TABLES.items() if self._has_table(kind)}
        if any(kind == "trigger" for kind, _ in parts) or not all(("table", name) in parts for name in tables.values()):
            raise DamagedLeague(self.path, "its tables are not a league's")
        for kind, table in tables.items():
            columns = {name for (name,) in self._database.execute("SELECT name FROM pragma_table_info(?)", (table,))}
            if not columns >= {"checksum", *(field.name for field in fields(kind))}:
                raise DamagedLeague(self.path, f"its table of {table} is not a league's")

    def _has_table(self, kind: type[Row]) -> bool:
        return kind is not Move or self._database.execute("PRAGMA user_version").fetchone()[0] >= FORMAT

    @contextmanager
    def reading(self) -> Iterator[None]:
        with self._transaction("BEGIN"):
            yield

    @contextmanager
    def writing(self) -> Iterator[None]:
        """The lock is taken first, so that what is read inside is still true when the block commits."""
        with self._transaction("BEGIN IMMEDIATE"):
            yield

    @contextmanager
    def _transaction(self, begin: str) -> Iterator[None]:
        with self._turn, _explained(self.path), self._database:
            self._database.execute(begin)
            yield

    @property
    def outside_changes(self) -> int:
        """A number that moves whenever another command has written to the file."""
        version: int = self._database.execute("PRAGMA data_version").fetchone()[0]
        return version

    def rows(self, kind: type[Kind], known: Sequence[Kind] = ()) -> list[Kind]:
        """One that is `known` has been checked before."""
        stored = self._database.execute(f"{_select(kind)} ORDER BY rowid") if self._has_table(kind) else ()
        checked = {tuple(vars(row).values()): row for row in known}
        return [checked.get(each[:-1]) or self._row(kind, each) for each in stored]

    def sound_rows(self, kind: type[Kind]) -> list[Kind]:
        """Whatever can still be read of a damaged table, each row being looked up by itself."""
        # SQLite refuses a file that is cut short, unless it is told that the schema is being mended.
        self._database.execute("PRAGMA writable_schema = ON")
        with suppress(sqlite3.DatabaseError, DamagedLeague, UnicodeDecodeError):
            return self.rows(kind)
        found, rowid, misses = [], 0, 0
        while misses < _LONGEST_GAP:
            rowid, misses = rowid + 1, misses + 1
            try:
                stored = self._database.execute(f"{_select(kind)} WHERE rowid = ?", (rowid,)).fetchone()
                if stored:
                    found.append(self._row(kind, stored))
                    misses = 0
            except (sqlite3.DatabaseError, DamagedLeague, UnicodeDecodeError):
                continue
        return found

    def _row(self, kind: type[Kind], stored: Sequence[Any]) -> Kind:
        *values, checksum = stored
        types: list[Any] = [field.type for field in fields(kind)]
        values = [bool(value) if wanted is bool else value for value, wanted in zip(values, types, strict=True)]
        if not all(map(isinstance, values, types)) or checksum != _checksum(values):
            raise DamagedLeague(self.path, f"a row of its {TABLES[kind]} is not as it was written")
        return kind(*values)

    def put(self, *rows: Row) -> None:
        """Add each row, in place of any that has its key."""
        if not all(map(self._has_table, set(map(type, rows)))):
            _migrate(self._database)
        _put(self._database, rows)

    def remove(self, *rows: Row) -> None:
        for row in rows:
            self._database.execute(f"DELETE FROM {TABLES[type(row)]} WHERE {fields(row)[0].name} = ?", (row.key,))


def check_free(path: Path) -> None:
    if os.path.lexists(path):
        raise TipoffError(f"{path} exists already, and a league is never written over anything. Choose another name.")
    # SQLite would take it for this league's, and roll another league's pages into the new file.
    if os.path.lexists(journal := f"{path}-journal"):
        raise TipoffError(
            f"{journal} is left from a league that had this name. Put it beside that league, or delete it."
        )
    saving.check_room(path.parent, [path.name], replace=False)


def create(path: Path, rows: Sequence[Row]) -> None:
    """The file is made aside, and takes its name only when it is whole."""
    check_free(path)
    with saving.naming(path), saving.draft_folder(path.parent) as folder:
        aside = folder / path.name
        with _explained(path), closing(sqlite3.connect(aside)) as database, database:
            database.executescript(f"BEGIN; PRAGMA application_id = {APPLICATION_ID}; {_script('schema.sql')}")
            _migrate(database)
            _put(database, rows)
        # Claiming the name first means that of two commands making one league, only one can.
        path.touch(exist_ok=False)
        aside.replace(path)


def _script(name: str) -> str:
    return files(__package__).joinpath(name).read_text("utf-8")


def _migrate(database: sqlite3.Connection) -> None:
    """From format 1. `executescript` would end the transaction."""
    database.execute(_script("format-2.sql"))
    database.execute(f"PRAGMA user_version = {FORMAT}")


def _check_header(path: Path) -> None:
    if not path.is_file():
        problem = "is not a file" if path.exists() else "does not exist"
        raise TipoffError(f"{path} {problem}. Name a league.", Hint("new_league"))
    with _explained(path):
        application, version = _marks(path)
    if application != APPLICATION_ID:
        raise TipoffError(f"{path} is not a Tipoff league, and has been left as it is.", Hint("new_league"))
    if version > FORMAT:
        raise TipoffError(
            f"{path} is a league in format {version}, from a newer Tipoff, and has been left as it is. "
            f"This one reads up to format {FORMAT}. Upgrade Tipoff."
        )


def _marks(path: Path) -> tuple[int, int]:
    """Opened as `immutable`, since SQLite may otherwise write to a database that it merely opens.

    And through SQLite, since on POSIX, to close the file in any other way drops every lock that this process has on it.
    """
    with closing(sqlite3.connect(f"{without_host(path.resolve().as_uri())}?mode=ro&immutable=1", uri=True)) as database:
        try:
            database.execute("PRAGMA writable_schema = ON")  # Or a file that is cut short would be refused.
            application, version = (database.execute(f"PRAGMA {mark}").fetchone()[0] for mark in _MARKS)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_NOTADB:
                raise
            return 0, 0
    return application, version


def without_host(address: str) -> str:
    """SQLite allows no host in an address, so that of a network share is written as a part of the path."""
    return re.sub("^file://(?!/)", "file:////", address)


def _connect(path: Path) -> sqlite3.Connection:
    address = f"{without_host(path.resolve().as_uri())}?mode=rw"
    database = sqlite3.connect(
        address, timeout=PATIENCE_SECONDS, isolation_level=None, check_same_thread=False, uri=True
    )
    # sqlite3's own decoding would quote the whole of a damaged text in its error.
    database.text_factory = bytes.decode
    database.execute("PRAGMA trusted_schema = OFF")
    database.execute("PRAGMA cell_size_check = ON")
    database.execute("PRAGMA fullfsync = ON")
    return database


def _select(kind: type[Row]) -> str:
    return f"SELECT {', '.join(field.name for field in fields(kind))}, checksum FROM {TABLES[kind]}"


def _put(database: sqlite3.Connection, rows: Sequence[Row]) -> None:
    for row in rows:
        names, values = list(vars(row)), list(vars(row).values())
        holes = "?, " * len(names)
        statement = f"REPLACE INTO {TABLES[type(row)]} ({', '.join(names)}, checksum) VALUES ({holes}?)"
        database.execute(statement, (*values, _checksum(values)))


def _checksum(values: Sequence[object]) -> int:
    """SQLite notices a broken page, but not a changed digit within one."""
    return zlib.crc32(json.dumps(values).encode())


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except UnicodeEncodeError:
        raise TipoffError("A name holds bytes that are not text. Type it again.") from None
    except OverflowError:
        raise TipoffError("That number is too large to keep. Give one of at most 18 digits.") from None
    except UnicodeDecodeError:
        raise DamagedLeague(path, "it holds text that cannot be read") from None
    except sqlite3.ProgrammingError:
        raise
    except sqlite3.DatabaseError as error:
        code = getattr(error, "sqlite_errorcode", 0) & 0xFF
        if code == sqlite3.SQLITE_BUSY:
            raise TipoffError(f"Another program is holding {path}. Let it finish, and try again.") from None
        if code in (sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR):
            problem = f"The disk is full or has failed ({error}), so the last step was not saved in {path}."
            raise TipoffError(f"{problem} All before it is safe. Make room, and run the command again.") from None
        if code in (sqlite3.SQLITE_READONLY, sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_PERM):
            mend = "Check that you may open it, and that neither it nor its folder is read-only."
            raise TipoffError(f"{path} cannot be written. {mend}") from None
        if code in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB):
            raise DamagedLeague(path, str(error)) from None
        raise TipoffError(f"{path} could not be used ({error}), and has been left as it is. Try again.") from None
