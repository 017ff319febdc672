"""The long jobs. A worker imports this, so it must not import the screens."""

from dataclasses import dataclass
from pathlib import Path

from tipoff.errors import TipoffError
from tipoff_tools.app.worker import Reporter
from tipoff_tools.cards.gathering import Gathered, gather_into
from tipoff_tools.cards.making.set_maker import MadeSet, SetMaker, Statistics
from tipoff_tools.cards.sheets.overlays import Named
from tipoff_tools.cards.sheets.spreadsheets import Export, Import, check_import
from tipoff_tools.files.sheet_writing import csv_bytes, xlsx_bytes
from tipoff_tools.paper.choosing import Request, choose
from tipoff_tools.paper.document import document
from tipoff_tools.statistics.lines import Per, Season
from tipoff_tools.statistics.table_folder import KINDS, UNSORTED, TableFolder, TableRead


def statistics_in(tables: TableFolder, season: str, per: Per | None) -> Statistics:
    players, teams, opponents, schedule = map(tables.holding, KINDS)
    return Statistics(season, tables.names(), tables.holding(UNSORTED), players, teams, opponents, schedule, per)


@dataclass(frozen=True)
class Reading:
    tables: dict[Path, list[TableRead] | TipoffError]
    season: Season | TipoffError
    games: int = 0


def read_tables(report: Reporter | None, tables: TableFolder, season: str, per: Per | None) -> Reading:
    """What is wrong is part of the answer, since the columns are then wanted most."""
    files: dict[Path, list[TableRead] | TipoffError] = {}
    for file in tables.files():
        if report:
            report(f"Reading {file.name}")
        try:
            files[file] = tables.tables_in(file)
        except TipoffError as error:
            files[file] = error
    try:
        real, games = statistics_in(tables, season, per).read()
    except TipoffError as error:
        return Reading(files, error)
    return Reading(files, real, len(games))


def make_set(
    report: Reporter, rules: str, statistics: Statistics, out: Path, credit: str, is_quick: bool, replace: bool
) -> tuple[MadeSet, list[str]]:
    """With what was assumed."""
    report("Working out the first cards")
    maker = SetMaker(rules, statistics, out, is_quick=is_quick, replace=replace)
    advance = report.counting(
        "Writing the cards" if is_quick else "Games replayed, to tune the cards", maker.games_to_replay
    )
    return maker.make(credit, None, advance), maker.notes


def export(report: Reporter, wanted: Export, is_workbook: bool) -> bytes:
    report("Writing the rows")
    sheets = wanted.sheets(has_tabs=is_workbook)
    return xlsx_bytes(sheets) if is_workbook else csv_bytes(sheets[0].rows)


def check_sheets(report: Reporter, rules: str, files: list[Path], out: Path, named: Named | None) -> Import:
    report("Checking every card")
    return check_import(rules, files, out, named)


def gather(report: Reporter, out: Path, title: str, rules: str, teams: list[str], replace: bool) -> list[Gathered]:
    report("Copying the cards")
    return gather_into(out, title, rules, teams, replace)


def lay_out(report: Reporter, request: Request, is_large: bool) -> tuple[str, list[str]]:
    """The page, and what to know about it."""
    report("Reading the rules and the cards")
    choice = choose(request)
    report("Laying out the sheets")
    return document(choice, is_large), choice.notes
