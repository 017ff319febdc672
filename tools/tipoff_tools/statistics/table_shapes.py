"""Brings tables of odd shapes into the usual one: a row for each player or team, with a cell for each thing."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from tipoff_tools.files.cells import Cell, Row, Sheet
from tipoff_tools.statistics.columns import FIGURES, column_key
from tipoff_tools.statistics.numerals import is_blank
from tipoff_tools.statistics.tables import Record, SavedTable

_TEAMS = r"[A-Z]{2,4}(?:/[A-Z]{2,4})*"
_NAME_AND_TEAM = re.compile(rf"(.+?(?:[^\W\dA-Z]|\.))[, (]*(?!II|IV)({_TEAMS})\)?")
_SIDES = {"away": re.compile(r"(?i)away|visitor|road"), "home": re.compile(r"(?i)home")}
_OF_BOTH = ("date", "game_id", "season", "league", "stage", "playoffs", "notes", "minutes")


def side_by_side(sheets: Iterable[Sheet]) -> Iterator[Sheet]:
    """A page may keep the names in a table of their own, so that they stay in view while the figures scroll."""
    left = list(sheets)
    while left:
        sheet = left.pop(0)
        if left and _are_halves(sheet, left[0]):
            width, pairs = len(sheet.rows[0].cells), zip(sheet.rows, left.pop(0).rows, strict=True)
            rows = [[*map(names.at, range(width)), *figures.cells] for names, figures in pairs]
            sheet = Sheet(sheet.name, [_row(cells) for cells in rows])
        yield sheet


def _are_halves(left: Sheet, right: Sheet) -> bool:
    if len(left.rows) != len(right.rows) or left.rows[0].place.file != right.rows[0].place.file:
        return False
    names, figures = (set(map(column_key, sheet.rows[0].texts)) for sheet in (left, right))
    subjects = {"player", "team"}
    return bool(names & subjects and figures & set(FIGURES)) and not figures & subjects and len(names) <= 3


def _row(cells: Sequence[Cell]) -> Row:
    return Row([cell._replace(column=column) for column, cell in enumerate(cells, 1)])


def _with_texts(record: Record, texts: dict[int, str]) -> Record:
    cells = [record.row.at(at) for at in range(max(max(texts) + 1, len(record.row.cells)))]
    for at, text in texts.items():
        cells[at] = cells[at]._replace(text=text)
    return replace(record, row=Row(cells))


def find_teams_of_players(table: SavedTable) -> None:
    if table.has_players and "team" in table.keys:
        _fill_teams_down(table, table.columns["team"][0])
    elif "player" in table.keys and not table.keys & {"abbreviation", "matchup"}:
        _part_teams_from_names(table, table.columns["player"][0])


def _fill_teams_down(table: SavedTable, at: int) -> None:
    """Merged cells, once saved as CSV, name each team only beside its first player."""
    texts = [record.row.at(at).text for record in table.records]
    filled = [text for text in texts if not is_blank(text)]
    if texts[0] and len(set(filled)) == len(filled) <= len(texts) / 5:
        team = ""
        for index, record in enumerate(table.records):
            team = texts[index] or team
            table.records[index] = _with_texts(record, {at: team})
        table.reasons[at] = "An empty cell is read as the one above it."


def _part_teams_from_names(table: SavedTable, at: int) -> None:
    """ESPN's cells run the two together, as in `Gary Payton IIGS`. The other rows show where such a name ends."""
    names = [record.row.at(at).text for record in table.records]
    parted = {name: (found[1], found[2]) for name in names if (found := _NAME_AND_TEAM.fullmatch(name))}
    teams = [team for team, count in Counter(team for _, team in parted.values()).items() if count > 2]
    if len(teams) < 2 or sum(name in parted for name in names) < 0.8 * len(names):
        return
    for name in set(names) - parted.keys():
        team = max((each for each in teams if name.endswith(each)), key=len, default="")
        parted[name] = name.removesuffix(team).strip(), team
    width = len(table.heading.cells)
    table.records[:] = [
        _with_texts(record, dict(zip((at, width), parted[name], strict=True)))
        for record, name in zip(table.records, names, strict=True)
    ]
    table.heading = Row([*table.heading.cells, table.heading.at(width)])
    table.read_as(width, "team", "It is taken from the end of each name.")


def by_sides(table: SavedTable) -> list[SavedTable]:
    """A row for each game, with columns such as `fga_home` and `fga_away`, is a log of visitors and one of hosts."""
    if not table.keys >= _SIDES.keys():
        return []
    logs = []
    for side, other in (("away", "home"), ("home", "away")):
        columns = {key: table.columns[key] for key in _OF_BOTH if key in table.keys}
        columns |= {"team": table.columns[side], "opponent": table.columns[other]}
        for at, heading in enumerate(table.heading.texts):
            if _SIDES[side].search(heading) and (key := column_key(_SIDES[side].sub("", heading))) in FIGURES:
                columns.setdefault(key, [at])
        log = SavedTable(table.file, table.name, table.heading, columns, named=set(range(len(table.heading.cells))))
        log.records += [replace(record, table=log) for record in table.records]
        logs.append(log)
    return logs
