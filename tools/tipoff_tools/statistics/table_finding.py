"""Finds the tables in a sheet: their headings, among titles and dividers, and the rows beneath."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest
from pathlib import Path

from tipoff_tools.files.cells import Row, Sheet
from tipoff_tools.statistics.column_arithmetic import settle_by_arithmetic
from tipoff_tools.statistics.column_contents import settle_by_contents
from tipoff_tools.statistics.column_names import IGNORE, ColumnName, ColumnNames, names_in, parsed
from tipoff_tools.statistics.columns import BY_WORDS, OF_TEAM, OPPONENTS, data_file, ranked_key, squeezed
from tipoff_tools.statistics.numerals import is_blank
from tipoff_tools.statistics.table_shapes import side_by_side
from tipoff_tools.statistics.tables import Record, SavedTable

_CODES = ("team", "abbreviation", "position", "opponent", "site", "away", "home", "start_position")
"""Columns whose cells may look like headings: MIN is Minnesota, and PF a power forward."""
_OPEN_TO_A_GROUP = ("team", "opponent", "ast", "fg", "fga", "fg%")
"""Headings that mean another thing under some others: `Tm` under `Score`, or `A` under `Free throws`."""
_SURELY_HEADINGS = 6
"""No row of figures has cells that look like this many different headings."""
_TOP_ROWS = 10
_Ranked = tuple[int, int, str]
"""A heading's rank among those of its key, its column, and the key."""


def find_tables(sheets: Iterable[Sheet], file: Path, names: ColumnNames) -> list[SavedTable]:
    """Those that have rows. A column is known by its name, or else by its heading, its cells and the arithmetic."""
    own = [*names_in(file.parent), *names.names]
    tables = [table for sheet in side_by_side(sheets) for table in _tables(sheet, file, own) if table.records]
    for table in tables:
        _allow_for_row_numbers(table)
        _apply_layout(table)
        names.headings.update(filter(None, table.heading.texts))
        names.used |= {(name, file): None for name in _apply(own, table, "You named it.")}
        settle_by_contents(table)
        settle_by_arithmetic(table)
    return tables


def unknown_table(sheet: Sheet, file: Path, names: ColumnNames) -> SavedTable:
    """For a sheet in which no headings are found: the first of its fullest rows is taken for them."""
    top = max(sheet.rows[:_TOP_ROWS], key=lambda row: sum(map(bool, row.texts)))
    table = SavedTable(file, sheet.name, top, {})
    table.records = [Record(table, row, "") for row in sheet.rows if row.number > top.number]
    _apply(names.names, table, "You named it.")
    return table


def _tables(sheet: Sheet, file: Path, names: Sequence[ColumnName]) -> list[SavedTable]:
    tables: list[SavedTable] = []
    above: Row | None = None
    section = ""
    for row in sheet.rows:
        if title := _as_title(row):
            section = title
        elif tables and row.texts == tables[-1].heading.texts:
            pass
        elif found := _as_heading(row, above, tables[-1] if tables else None, names):
            table = _headed(file, sheet, row, found)
            if not tables or table.columns != tables[-1].columns:
                tables.append(table)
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


def _has_numbers(row: Row) -> bool:
    return sum(text.replace(".", "").isdecimal() for text in row.texts) > len(row.cells) / 5


def _as_heading(row: Row, above: Row | None, current: SavedTable | None, names: Sequence[ColumnName]) -> list[_Ranked]:
    """Nothing, unless the row is one of headings. `current` is the table that it would otherwise go on."""
    texts = row.texts
    if _has_numbers(row):
        return []
    given = {squeezed(name.column): name.key for name in names if name.key != IGNORE and squeezed(name.column)}
    found = sorted(_ranked_keys(row, above, given))
    keys = [(at, key) for _, at, key in found if row.at(at).text]
    if current and len({key for _, key in keys}) < _SURELY_HEADINGS:
        codes = {at: key for key in _CODES for at in current.columns.get(key, ())}
        keys = [(at, key) for at, key in keys if codes.get(at, key) == key]
    needed = 3 if any(text[:1].isdecimal() for text in texts) else 2
    is_heading = len(keys) >= max(needed, sum(map(bool, texts)) / 8) or _layout_of(row)
    return found if is_heading else []


def _ranked_keys(row: Row, above: Row | None, given: dict[str, str]) -> Iterator[_Ranked]:
    """A heading may go on from one above that spans columns: `Free throws` over `Made`."""
    uppers, group = above.texts if above and not _has_numbers(above) else [], ""
    is_title = not any(uppers[1:])
    for at, (upper, text) in enumerate(zip_longest(uppers, row.texts, fillvalue="")):
        group = upper or group
        alone = (given[squeezed(text)], 0) if squeezed(text) in given else ranked_key(text or upper)
        # The group may have ended, and `S` for steals must not make a plural of it.
        joined = ranked_key(f"{group} {text}") if text and squeezed(text) != "s" else None
        if joined and alone and joined[1] >= BY_WORDS:
            is_changed = joined[0] == OPPONENTS + alone[0] or (alone[0] in _OPEN_TO_A_GROUP and joined[0] != alone[0])
            joined = joined if is_changed and not is_title else None
        if found := joined or alone:
            key, rank = found
            yield rank, at, key


def _headed(file: Path, sheet: Sheet, row: Row, found: list[_Ranked]) -> SavedTable:
    table = SavedTable(file, sheet.name, row, {})
    for rank, at, key in found:
        table.columns.setdefault(key, []).append(at)
        if rank >= BY_WORDS:
            table.guessed.add(at)
    for rank, at, _ in found:
        if rank >= OF_TEAM and table.keys & {"player_id", "position", "starts", "start_position"} and table.has_players:
            table.pass_over(at, "It is the team's, and not the player's.")
    return table


def _allow_for_row_numbers(table: SavedTable) -> None:
    """A copied table may number its rows in a column that has no cell among the headings."""
    cells = table.heading.cells
    rows = (record.row for record in table.records)
    numbered = (len(row.cells) == len(cells) + 1 and row.cells[0].text.isdecimal() for row in rows)
    if table.columns.get("player", table.columns.get("team")) == [0] and all(numbered):
        table.heading = Row([cells[0]._replace(text=""), *cells])
        table.columns = {key: [at + 1 for at in columns] for key, columns in table.columns.items()}
        table.guessed = {at + 1 for at in table.guessed}


def _layout_of(heading: Row) -> str | None:
    texts = set(map(squeezed, heading.texts))
    layouts = data_file("layouts.yaml")
    return next((name for name, layout in layouts.items() if texts.issuperset(map(squeezed, layout["has"]))), None)


def _apply_layout(table: SavedTable) -> None:
    if name := _layout_of(table.heading):
        layout, reason = data_file("layouts.yaml")[name], f"As in the tables of {name}."
        _apply([parsed(f"{column}={meaning}") for column, meaning in layout.get("columns", {}).items()], table, reason)
        if "ignore_from" in layout:
            texts = list(map(squeezed, table.heading.texts))
            for at in range(texts.index(squeezed(layout["ignore_from"])), len(texts)):
                table.pass_over(at, reason)
                table.named.add(at)


def _apply(names: Sequence[ColumnName], table: SavedTable, reason: str) -> list[ColumnName]:
    """Gives those that count. Of several columns with one heading, the first is read."""
    applied = []
    for at, text in reversed(list(enumerate(table.heading.texts))):
        if name := next((each for each in reversed(names) if each.fits(text, at, table.file)), None):
            if name.key == IGNORE:
                table.pass_over(at, reason)
            else:
                table.read_as(at, name.key, reason)
            table.named.add(at)
            table.guessed.discard(at)
            applied.append(name)
    return applied[::-1]
