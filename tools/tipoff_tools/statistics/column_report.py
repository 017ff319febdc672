"""Shows how each column of a saved table is read."""

from dataclasses import replace
from pathlib import Path

from tipoff_tools.files.cells import column_letter
from tipoff_tools.render.table import Cell, Table
from tipoff_tools.statistics.column_names import ColumnNames
from tipoff_tools.statistics.columns import column_key, is_unused, usual_heading
from tipoff_tools.statistics.schedule_rows import place_scores
from tipoff_tools.statistics.sources import lacking, tables_by_file
from tipoff_tools.statistics.tables import SavedTable


def column_report(path: Path, names: ColumnNames) -> list[Table]:
    """One for each table in a file, or in a folder's files."""
    tables = [table for found in tables_by_file(path, names).values() for table in found]
    if not tables:
        raise lacking(path, [], ("player", "team", "games", "fg", "fga", "ft", "fta"), "statistics")
    return list(map(_report, tables))


def _report(table: SavedTable) -> Table:
    place_scores(table)
    rows = [_row(table, at) for at in range(len(table.heading.cells)) if table.heading.at(at).text or table.texts(at)]
    note = f"Its games are those of {table.owner}." if table.owner else ""
    title = f"{table.place.path}, under row {table.heading.number}"
    return replace(Table.of(title, rows, words=3, note=note), ends_in_words=True)


def _row(table: SavedTable, at: int) -> dict[str, Cell]:
    heading = table.heading.at(at).text
    keys = [key for key, columns in table.columns.items() if columns[0] == at]
    return {
        "Column": column_letter(at + 1),
        "Heading": heading,
        "Read as": "-".join(map(usual_heading, keys)),
        "Why": table.reasons.get(at) or _why(heading, bool(keys), at in table.guessed),
    }


def _why(heading: str, is_read: bool, is_guessed: bool) -> str:
    if is_read:
        return "The words of its heading." if is_guessed else ""
    if column_key(heading):
        return "Another column holds that."
    return "No card needs it." if is_unused(heading) else "It is not understood."
