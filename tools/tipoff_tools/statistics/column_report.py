"""Shows how each column of a saved table is read."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tipoff_tools.files.cells import column_letter
from tipoff_tools.render.table import Cell, Table
from tipoff_tools.statistics.column_names import ColumnNames
from tipoff_tools.statistics.columns import column_key, is_unused, usual_heading
from tipoff_tools.statistics.schedule_rows import place_scores
from tipoff_tools.statistics.sources import lacking, tables_at
from tipoff_tools.statistics.tables import SavedTable

EXAMPLES = 3


@dataclass(frozen=True)
class ColumnRead:
    letter: str
    heading: str
    called: str
    """What a user would name it by."""
    keys: list[str]
    """What it is read as: nothing, one figure, or two that share a cell."""
    is_known: bool
    reason: str
    """Why, where its heading alone did not settle that."""
    examples: list[str]


def column_report(path: Path, names: ColumnNames) -> list[Table | str]:
    """For each table in a file, or in a folder's files: its columns, and why any is not read as it is headed."""
    tables = tables_at(path, names)
    if not tables:
        raise lacking(path, [], ("player", "team", "games", "fg", "fga", "ft", "fta"), "statistics")
    return [part for table in tables for part in _report(table)]


def _report(table: SavedTable) -> Iterator[Table | str]:
    columns = columns_read(table)
    yield Table.of(f"{table.place.path}, under row {table.heading.number}", list(map(_row, columns)), words=4)
    letters: dict[str, list[str]] = defaultdict(list)
    for column in (each for each in columns if each.reason):
        letters[column.reason].append(column.letter)
    lines = [f"{', '.join(each)}: {reason}" for reason, each in letters.items()]
    if table.owner:
        lines.append(f"The games are those of {table.owner}.")
    if lines:
        yield "\n".join(lines)


def _row(column: ColumnRead) -> dict[str, Cell]:
    return {
        "Column": column.letter,
        "Heading": column.heading,
        "Read as": "-".join(map(usual_heading, column.keys))
        or ("(not used)" if column.is_known else "(not understood)"),
        "Example": next(iter(column.examples), ""),
    }


def columns_read(table: SavedTable) -> list[ColumnRead]:
    """Those that hold anything."""
    place_scores(table)
    columns = []
    for at, heading in enumerate(table.heading.texts):
        if heading or table.texts(at):
            keys = [key for key, found in table.columns.items() if found[0] == at]
            reason, examples = table.reasons.get(at, ""), table.texts(at)[:EXAMPLES]
            is_known = bool(keys or reason or column_key(heading) or is_unused(heading))
            columns.append(
                ColumnRead(column_letter(at + 1), heading, table.called(at), keys, is_known, reason, examples)
            )
    return columns
