"""Sorts saved tables into those of players, of teams and of their opponents."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tipoff.errors import FileError, Hint, TipoffError, did_you_mean
from tipoff_tools.statistics.column_names import ColumnNames
from tipoff_tools.statistics.columns import FIGURES, OPPONENTS
from tipoff_tools.statistics.entries import gives_games, is_log
from tipoff_tools.statistics.figures import shots_lacking
from tipoff_tools.statistics.games import name_owners
from tipoff_tools.statistics.names import player_name
from tipoff_tools.statistics.sources import file_of, files_in, kind_by_name, lacking, tables_at
from tipoff_tools.statistics.table_shapes import by_sides
from tipoff_tools.statistics.tables import Record, SavedTable

_NEEDED = ("games", "fg", "fga", "ft", "fta")
_OF_OPPONENTS = re.compile(r"(?<![a-z])(opp(onent)?s?|allowed|against)(?![a-z])", re.I)


@dataclass(frozen=True)
class TablesByKind:
    rows: dict[str, list[Record]]
    """Under `players`, `teams` and `opponents`."""
    tables: list[SavedTable]
    """Every table that was found, such as a roster with heights."""


def sort_tables(stats: Path | None, named: Mapping[str, Path | None], names: ColumnNames) -> TablesByKind:
    """A kind that is not named apart is looked for in `stats` by its file's name, and then by what tables hold."""
    if not (stats or named["players"] or named["teams"]):
        raise TipoffError("Say where the statistics are.", Hint("name_statistics"))
    if absent := next((each for each in (stats, *named.values()) if each and not each.exists()), None):
        nearby = [each.name for each in absent.parent.glob("*")]
        raise TipoffError(
            f"There is no file or folder `{absent}`.{did_you_mean(absent.name, nearby, 'Check its name.')}"
        )
    paths = {kind: path or (file_of(kind, stats) if stats and stats.is_dir() else None) for kind, path in named.items()}
    files = {path: tables_at(path, names) for path in paths.values() if path}
    loose = _loose_tables(stats, names, is_needed=not paths["players"]) if stats else []
    beside = [table for tables in files.values() for table in tables]
    rows: dict[str, list[Record]] = {}
    for kind, path in paths.items():
        if path and kind == "teams" and rows["players"] and _are_only_standings(files[path]):
            rows[kind] = []
        elif path:
            rows[kind] = _named_rows(kind, path, files[path])
        else:
            rows[kind] = _rows(kind, beside if kind != "players" else []) or _rows(kind, loose)
    if not paths["opponents"]:
        # The teams' own table may have a name such as `for and against`.
        own = set(rows["teams"])
        rows["opponents"] = [row for row in rows["opponents"] if row not in own or _has_figures(row.table, OPPONENTS)]
    if stats and not rows["players"] and not rows["teams"]:
        raise _unfit("players", stats, loose)
    found = TablesByKind(rows, [*beside, *loose])
    _check_none_left_out(found)
    return found


def kinds_in(tables: Sequence[SavedTable]) -> set[str]:
    """Which of `players`, `teams` and `opponents` they hold. Plain standings go with the teams."""
    kinds = {kind for kind in ("players", "teams", "opponents") if _rows(kind, tables)}
    return kinds or ({"teams"} if _are_only_standings(tables) else set())


def _check_none_left_out(found: TablesByKind) -> None:
    """With a file or a tab for each team, one odd heading would lose a whole team."""
    used = {record.table for records in found.rows.values() for record in records}
    names = {player_name(record.text("player")) for record in found.rows["players"]}
    for table in (each for each in found.tables if each not in used and len(each.keys & set(FIGURES)) >= 3):
        if table.has_players and names and not _has_figures(table):
            if all(player_name(each.text("player")) not in names for each in table.records):
                raise lacking(table.file, [table], _NEEDED, "the players' figures")
        elif table.owner and any(each.owner for each in used):
            raise lacking(table.file, [table], _NEEDED, "the teams' figures")


def _loose_tables(stats: Path, names: ColumnNames, is_needed: bool) -> list[SavedTable]:
    """Those in files whose names say nothing. Other things may lie in a folder, so some need not be tables."""
    if not stats.is_dir():
        return tables_at(stats, names)
    tables, errors = [], []
    for path in (each for each in files_in(stats) if kind_by_name(each) is None):
        try:
            tables += tables_at(path, names)
        except FileError as error:
            errors.append(error)
    if is_needed and errors and not tables:
        raise errors[0]
    name_owners(tables)
    return tables


def _has_figures(table: SavedTable, whose: str = "") -> bool:
    return gives_games(table) and not shots_lacking(table.keys, whose)


def _is_of_teams(table: SavedTable) -> bool:
    is_of_people = table.has_players or table.keys & {"position", "starts"}
    return not is_of_people and bool(table.keys & {"team", "abbreviation", "matchup"} or table.owner)


def is_standings(table: SavedTable) -> bool:
    """A row for each team, with how it fared. It need have no shots."""
    has_results = {"wins", "losses"} <= table.keys or table.keys & {"record", "plus_minus", "opp_pts"}
    return bool(has_results and table.keys & {"team", "abbreviation"}) and not table.has_players and not is_log(table)


def _are_only_standings(tables: Sequence[SavedTable]) -> bool:
    return any(map(is_standings, tables)) and not any("fg" in table.keys or _has_figures(table) for table in tables)


def _rows(kind: str, tables: Sequence[SavedTable]) -> list[Record]:
    if kind == "players":
        return [record for table in tables if table.has_players and _has_figures(table) for record in table.records]
    return [
        record
        for table in filter(_is_of_teams, tables)
        for record in table.records
        if (kind == "opponents" and _has_figures(table, OPPONENTS))
        or (_has_figures(table) and _is_allowed(record) == (kind == "opponents"))
    ]


def _is_allowed(record: Record) -> bool:
    """Sports Reference heads both tables alike, so only a title, a tab or a file's name tells them apart."""
    titles = (record.section if len(record.section) < 60 else "", record.table.name, record.table.file.stem)
    return any(_OF_OPPONENTS.search(title) and not re.search(r"(?i)team.?(and|&).?opp", title) for title in titles)


def _named_rows(kind: str, path: Path, tables: Sequence[SavedTable]) -> list[Record]:
    """The user's word counts for more than a title, and a column called Name may be of teams."""
    rows = _rows(kind, tables)
    if not rows and kind != "players":
        fitting = [each for each in tables if _has_figures(each) and (_is_of_teams(each) or _has_only_names(each))]
        rows = [record for table in fitting for record in table.records]
    if not rows and kind == "teams":
        rows = _rows(kind, [log for table in tables for log in by_sides(table)])
    if not rows and kind == "opponents":
        scored = [each for each in filter(_is_of_teams, tables) if each.keys & {"pts", "opp_pts"}]
        rows = [record for table in scored if not table.keys & {"fga", "opp_fga"} for record in table.records]
    if not rows:
        raise _unfit(kind, path, tables)
    return rows


def _has_only_names(table: SavedTable) -> bool:
    return "player" in table.keys and not table.keys & {"team", "position", "starts"}


def _unfit(kind: str, path: Path, tables: Sequence[SavedTable]) -> TipoffError:
    other = "teams" if kind == "players" else "players"
    if rows := _rows(other, tables):
        message = f"{rows[0].table.place.path} holds {other}' figures, not {kind}'."
        return TipoffError(message, Hint("name_table", kind=other))
    if path.is_dir() and not tables:
        return TipoffError(f"The folder `{path}` holds no table of {kind}. Save one there as {kind}.csv.")
    subject = "player" if kind == "players" else "team"
    return lacking(path, tables, (subject, *_NEEDED), f"the {kind}' figures")
