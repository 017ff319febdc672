"""Shows how each column of a saved table is read."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from tipoff_tools.files.cells import column_letter
from tipoff_tools.render.table import Cell, Table
from tipoff_tools.statistics.column_names import ColumnNames
from tipoff_tools.statistics.columns import column_key, is_unused, usual_heading
from tipoff_tools.statistics.schedule_rows import place_scores
from tipoff_tools.statistics.sources import lacking, tables_by_file
from tipoff_tools.statistics.tables import SavedTable


def column_report(path: Path, names: ColumnNames) -> list[Table | str]:
    """For each table in a file, or in a folder's files: its columns, and why any is not read as it is headed."""
    tables = [table for found in tables_by_file(path, names).values() for table in found]
    if not tables:
        raise lacking(path, [], ("player", "team", "games", "fg", "fga", "ft", "fta"), "statistics")
    return [part for table in tables for part in _report(table)]


def _report(table: SavedTable) -> Iterator[Table | str]:
    place_scores(table)
    shown = [at for at in range(len(table.heading.cells)) if table.heading.at(at).text or table.texts(at)]
    rows = [_row(table, at) for at in shown]
    yield Table.of(f"{table.place.path}, under row {table.heading.number}", rows, words=4)
    letters: dict[str, list[str]] = defaultdict(list)
    for at in (each for each in shown if each in table.reasons):
        letters[table.reasons[at]].append(column_letter(at + 1))
    lines = [f"{', '.join(each)}: {reason}" for reason, each in letters.items()]
    if table.owner:
        lines.append(f"The games are those of {table.owner}.")
    if lines:
        yield "\n".join(lines)


def _row(table: SavedTable, at: int) -> dict[str, Cell]:
    heading = table.heading.at(at).text
    keys = [key for key, columns in table.columns.items() if columns[0] == at]
    is_known = at in table.reasons or column_key(heading) or is_unused(heading)
    return {
        "Column": column_letter(at + 1),
        "Heading": heading,
        "Read as": "-".join(map(usual_heading, keys)) or ("(not used)" if is_known else "(not understood)"),
        "Example": next(iter(table.texts(at)), ""),
    }
