"""Finds the files of statistics, and the tables in them."""

import re
from collections.abc import Sequence
from pathlib import Path

from tipoff.errors import FileError, Hint, Message, Place, TipoffError
from tipoff_tools.files.sheets import read_sheets
from tipoff_tools.render.words import some
from tipoff_tools.statistics.column_names import COLUMNS_FILE, ColumnNames
from tipoff_tools.statistics.columns import FIGURES, column_key, is_unused, usual_heading
from tipoff_tools.statistics.entries import gives_games
from tipoff_tools.statistics.figures import shots_lacking
from tipoff_tools.statistics.games import name_owners
from tipoff_tools.statistics.table_finding import find_tables
from tipoff_tools.statistics.tables import SavedTable, refusal

ENDINGS = (".csv", ".tsv", ".tab", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".html", ".htm", ".json")
_KINDS = {"players": "player", "opponents": "(?<![a-z])opp", "teams": "team"}


def files_in(folder: Path) -> list[Path]:
    """Without hidden files, or those that Excel keeps beside an open workbook."""
    found = (path for path in sorted(folder.iterdir()) if path.suffix.lower() in ENDINGS and path.is_file())
    return [path for path in found if path.name[0] not in ".~" and path.name != COLUMNS_FILE]


def file_of(kind: str, folder: Path) -> Path | None:
    """The file or folder of `players`, `teams` or `opponents`, going by its name."""
    paths = [*files_in(folder), *(path for path in folder.iterdir() if path.is_dir() and path.name.lower() == kind)]
    exact = [path for path in paths if path.stem.lower() == kind]
    found = exact or [path for path in paths if kind_by_name(path) == kind]
    if len(found) > 1:
        raise TipoffError(f"Both {found[0]} and {found[1]} may hold the {kind}.", Hint("name_one_table", kind=kind))
    return found[0] if found else None


def kind_by_name(path: Path) -> str | None:
    return next((kind for kind, word in _KINDS.items() if re.search(word, path.stem, re.I)), None)


def tables_by_file(path: Path, names: ColumnNames) -> dict[Path, list[SavedTable]]:
    """Every table in a file, or in a folder's files."""
    paths = files_in(path) if path.is_dir() else [path]
    if not paths:
        raise TipoffError(f"The folder `{path}` holds no CSV, xlsx or HTML file.")
    found = {each: find_tables(read_sheets(each), each, names) for each in paths}
    name_owners([table for tables in found.values() for table in tables])
    return found


def tables_at(path: Path, names: ColumnNames) -> list[SavedTable]:
    return [table for tables in tables_by_file(path, names).values() for table in tables]


def lacking(path: Path, tables: Sequence[SavedTable], needed: Sequence[str], what: str) -> FileError:
    """The mistake of a file in which no table will do, at the one that comes nearest."""
    if not tables:
        message = (
            f"For {what}, a row of headings must have {', '.join(map(usual_heading, needed))}, with rows under it. "
            "There is no such table here. If its headings are other ones, say what each column holds."
        )
        hint = Hint("name_columns", named=f"HEADING={usual_heading(needed[0])}")
        return refusal(Place(str(path.resolve())), Message(message, hint))
    nearest = min(tables, key=lambda table: (len(_missing_from(table, needed)), -len(table.keys)))
    missing = _missing_from(nearest, needed) or list(needed[:1])
    named = ", ".join(map(usual_heading, missing))
    message = f"For {what}, the heading in row {nearest.heading.number} lacks {named}."
    if "games" in missing and not nearest.keys & {"starts", "age"}:
        message += " With a row for each game, Date or Game ID would do for G."
    headings = {at: nearest.heading.at(at).text for at in nearest.spare if nearest.texts(at)}
    strange = [at for at, text in headings.items() if not column_key(text) and not is_unused(text)]
    if not strange:
        return refusal(nearest.place, f"{message} Save a table that has them.")
    is_figure = missing[0] in ("games", *FIGURES)
    likely = next((at for at in strange if nearest.holds_numbers(at) == is_figure), strange[0])
    message += f" These columns are not understood: {some(map(nearest.called, strange), 12)}. Say what they hold."
    hint = Hint("name_columns", named=f"{nearest.called(likely)}={usual_heading(missing[0])}")
    return refusal(nearest.place, Message(message, hint))


def _missing_from(table: SavedTable, needed: Sequence[str]) -> list[str]:
    """Those for which no other column can stand in."""
    lacking_shots = shots_lacking(table.keys)
    has = {key: key not in lacking_shots for key in ("fg", "fga", "ft", "fta")}
    has["player"] = table.has_players
    has["team"] = bool(table.keys & {"team", "abbreviation", "matchup"} or table.owner)
    has["games"] = gives_games(table)
    return [key for key in needed if not has.get(key, key in table.keys)]
