"""Finds the files of statistics, and the tables in them."""

import re
from collections.abc import Sequence
from pathlib import Path

from tipoff.errors import FileError, Place, TipoffError
from tipoff_tools.files.sheets import read_sheets
from tipoff_tools.statistics.columns import usual_heading
from tipoff_tools.statistics.tables import SavedTable, find_tables, refusal

_ENDINGS = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".html", ".htm", ".json")
_KINDS = {"players": "player", "opponents": "(?<![a-z])opp", "teams": "team"}


def files_in(folder: Path) -> list[Path]:
    """Without hidden files, or those that Excel keeps beside an open workbook."""
    found = (path for path in sorted(folder.iterdir()) if path.suffix.lower() in _ENDINGS and path.is_file())
    return [path for path in found if path.name[0] not in ".~"]


def file_of(kind: str, folder: Path) -> Path | None:
    """The file or folder of `players`, `teams` or `opponents`, going by its name."""
    paths = [*files_in(folder), *(path for path in folder.iterdir() if path.is_dir() and path.name.lower() == kind)]
    found = [path for path in paths if path.stem.lower() == kind] or [
        path for path in paths if kind_by_name(path) == kind
    ]
    if len(found) > 1:
        raise TipoffError(f"Both {found[0]} and {found[1]} may hold the {kind}. Name one with --{kind}, or move one.")
    return found[0] if found else None


def kind_by_name(path: Path) -> str | None:
    return next((kind for kind, word in _KINDS.items() if re.search(word, path.stem, re.I)), None)


def tables_by_file(path: Path) -> dict[Path, list[SavedTable]]:
    """Every table in a file, or in a folder's files."""
    paths = files_in(path) if path.is_dir() else [path]
    if not paths:
        raise TipoffError(f"The folder `{path}` holds no CSV, xlsx or HTML file.")
    return {each: find_tables(read_sheets(each), each) for each in paths}


def lacking(path: Path, tables: Sequence[SavedTable], needed: Sequence[str], what: str) -> FileError:
    """The mistake of a file in which no table will do, at the one that comes nearest."""
    if not tables:
        message = (
            f"For {what}, a row of headings must have {', '.join(map(usual_heading, needed))}, with rows under it."
        )
        return refusal(Place(str(path.resolve())), f"{message} There is no such table here.")
    nearest = max(tables, key=lambda table: (len(table.keys & set(needed)), len(table.keys)))
    missing = ", ".join(usual_heading(key) for key in needed if key not in nearest.keys)
    message = f"For {what}, the heading in row {nearest.heading.number} lacks {missing}."
    return refusal(nearest.place, f"{message} Rename the columns that hold them, or save a table that has them.")
