"""A replayed season as a report, a spreadsheet, a web page, or a folder of them all."""

import json
from collections.abc import Sequence
from pathlib import Path

from tipoff.errors import Hint, TipoffError
from tipoff_tools.files import saving
from tipoff_tools.files.sheet_writing import csv_bytes, is_own_csv
from tipoff_tools.render.spreadsheet import as_rows
from tipoff_tools.render.table import Passage, Report, Section
from tipoff_tools.season.figures import MOST_LEADERS
from tipoff_tools.season.replay import Plan, ReplayedSeason
from tipoff_tools.season.sections import FEW_LEADERS, OF_THE_REAL_SEASON, check_names, pick, sections

_USUAL = ("standings", "spread", "teams", "leaders", "highs", "actual", "misses", "accuracy")
TABLES = (*_USUAL, "opponents", "players", "totals", "results")
PAGE, DOCUMENT = "index.html", "season.json"
FILE_NAMES = (PAGE, DOCUMENT, *(f"{name}.csv" for name in TABLES))


def check_tables(names: Sequence[str], plan: Plan) -> None:
    """Before the season is played, so that a slip does not waste it."""
    check_names(names, TABLES)
    for name in names:
        if name in OF_THE_REAL_SEASON and not plan.actual:
            raise TipoffError(f"The table `{name}` needs the real statistics.", Hint("name_real_season"))
        if name == "spread" and plan.repeats == 1:
            raise TipoffError("The table `spread` needs several seasons.", Hint("repeat"))
        if name == "highs" and plan.repeats > 1:
            raise TipoffError("The table `highs` is of one season.", Hint("drop_repeat"))


def _sections(season: ReplayedSeason, teams: Sequence[str] | None, leaders: int = MOST_LEADERS) -> dict[str, Section]:
    found = sections(season.ledger, teams, leaders)
    return found | ({"results": Section([season.results_table()])} if season.results else {})


def report(season: ReplayedSeason, names: Sequence[str], teams: Sequence[str] | None) -> Report:
    found = _sections(season, teams, MOST_LEADERS if names else FEW_LEADERS)
    usual = [name for name in ((*_USUAL, "players") if teams else _USUAL) if name in found]
    parts: Report = [Passage(season.title, [season.summary])]
    parts += [table for name in names or usual for table in pick(season.ledger, found, name).tables]
    if not names and not teams and "players" in found:
        parts.append(Hint("see_players"))
    return parts


def sheet(season: ReplayedSeason, name: str | None, teams: Sequence[str] | None) -> Section:
    return pick(season.ledger, _sections(season, teams), name or ("players" if teams else "standings"))


def page(season: ReplayedSeason, teams: Sequence[str] | None, beside: Sequence[str] = ()) -> str:
    """`beside` are the files that are saved with it."""
    from tipoff_tools.season.page import season_page

    return season_page(season, _sections(season, teams), {name: name for name in beside})


def save(season: ReplayedSeason, folder: Path, replace: bool) -> None:
    """A table that an earlier run had, and this one lacks, goes."""
    sheets = {f"{name}.csv": csv_bytes(as_rows(section)) for name, section in _sections(season, None).items()}
    files = {PAGE: page(season, None, [*sheets, DOCUMENT]), DOCUMENT: json.dumps(season.as_json(), indent=1) + "\n"}
    outdated = [name for name in FILE_NAMES if is_own_csv(folder / name)]
    saving.save(folder, {**files, **sheets}, replace, outdated=outdated)
