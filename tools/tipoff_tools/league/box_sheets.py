"""A box score as a spreadsheet: the blank one that a person fills in, and the reading of one that is filled."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tipoff.api.teams import no_one_team
from tipoff.errors import Findings, Hint, Message, TipoffError, mistake
from tipoff.model.report import Report
from tipoff.model.teams import Team
from tipoff_tools.files import sheet_writing
from tipoff_tools.files.cells import NO_RESULT, Cell, Row, Sheet
from tipoff_tools.files.sheets import read_sheets
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.rosters import team_in
from tipoff_tools.league.rows import LeagueGame
from tipoff_tools.statistics.column_names import ColumnNames
from tipoff_tools.statistics.columns import column_key, squeezed, usual_heading, vocabulary
from tipoff_tools.statistics.matching import match_team
from tipoff_tools.statistics.numerals import Numerals, is_blank, unquoted

CODE = "statistics"
TEAM_ROW, TOTALS_ROW = "Team", "Totals"
_PLAYER, _TEAM, _STARTED, _GAME = "player", "team", "starts", "game"
_LABELS = {
    "matchup": _GAME,
    "player": _PLAYER,
    "team": _TEAM,
    "abbreviation": _TEAM,
    "starts": _STARTED,
    "start_position": _STARTED,
}
_MADE_AND_TRIED = re.compile(r"(\d+) ?(?:[-/\u2013]|of|for) ?(\d+)")
_NOT_STARTING = re.compile(r"0([.,]0*)?|no?|false|bench", re.I)
LARGEST = 100_000


@dataclass(frozen=True)
class Line:
    """One row of figures. `team` and `game` are None where the sheet does not say."""

    name: str
    team: str | None
    started: bool
    figures: dict[str, float]
    cell: Cell
    game: int | None


@dataclass
class _Heading:
    labels: dict[str, int] = field(default_factory=dict)
    figures: dict[str, int] = field(default_factory=dict)
    unknown: list[str] = field(default_factory=list)
    names: int | None = None
    """The column of the players' names."""


def columns_to_fill(report: Report, more: Sequence[str] = ()) -> dict[str, str]:
    """Their headings. It leaves out one that only stands in for others, and one for which another is easier to fill."""
    stood_for = {way.reads[0]: name for name, way in report.entering.works_out if len(way.reads) == 1}
    easier = {name: other for other, name in stood_for.items() if name in report.statistics[report.totalled :]}
    own = [*report.statistics[report.totalled :], *report.statistics[: report.totalled], *more]
    printed = {name: heading for heading, name in report.statistic_under.items() if squeezed(heading)}
    keys = (easier.get(name, name) for name in own)
    return {key: usual_heading(key) if key in vocabulary()["columns"] else printed.get(key, key) for key in keys}


def row_names(team: Team) -> list[str]:
    return [*(card.name for card in team.players), TEAM_ROW] if team.players else [TOTALS_ROW]


def blank_sheet(league: League, game: LeagueGame) -> sheet_writing.Sheet:
    headings = columns_to_fill(league.machine.program.report).values()
    rows: list[list[sheet_writing.Cell]] = [["Team", "Player", "Started", *headings, "Game"]]
    for team in (team_in(league, key, game) for key in game.teams):
        rows += [[team.id, name, None, *[None] * len(headings), game.number] for name in row_names(team)]
    return sheet_writing.Sheet(f"Game {game.number}", rows, frozen_columns=2)


def read_box(
    path: Path, report: Report, names: Mapping[str, str], columns: Sequence[str], notes: list[str]
) -> list[Line]:
    """The rows that hold a figure. `names` are the league's teams, by id, and `columns` as the user named them."""
    findings, named = Findings(), ColumnNames.of(columns, card_set=path.parent)
    with named.checking():
        sheets = [_with_usual_headings(sheet, named, path) for sheet in read_sheets(path)]
    lines = [line for sheet in sheets for line in _lines(sheet, report, names, findings, notes)]
    findings.stop_on_errors()
    if not lines:
        message = "No box score was found here. It needs a row of headings, and figures under them."
        raise mistake(sheets[0].rows[0].place, CODE, Message(message, Hint("write_box_sheet")))
    return lines


def _with_usual_headings(sheet: Sheet, named: ColumnNames, path: Path) -> Sheet:
    def may_be_headings(row: Row) -> bool:
        return sum(map(bool, row.texts)) > 2 and not any(map(str.isdecimal, row.texts))

    return Sheet(sheet.name, [named.renamed(row, path) if may_be_headings(row) else row for row in sheet.rows])


def _lines(
    sheet: Sheet, report: Report, names: Mapping[str, str], findings: Findings, notes: list[str]
) -> Iterator[Line]:
    """A team may be named in a column, or for the rows below by a tab, a title or the first of the headings."""
    columns = [*report.statistics, *report.entering.columns]
    numerals = Numerals.of(cell.text for row in sheet.rows for cell in row.cells)
    team, heading = match_team(sheet.name, names) if sheet.name else None, _Heading()
    nameless: set[tuple[str | None, int | None]] = set()
    strangers: set[str] = set()
    for row in sheet.rows:
        found = _as_heading(row, columns, report.statistic_under)
        if found.figures and 2 * len(found.figures) > len(heading.figures) and not any(map(str.isdecimal, row.texts)):
            heading = found
            if 0 not in (*heading.labels.values(), *heading.figures.values()):
                team = match_team(row.texts[0], names) or team
            if (note := f"These columns are not kept: {', '.join(found.unknown)}.") not in notes and found.unknown:
                notes.append(note)
            continue
        if _TEAM in heading.labels and (cell := row.at(heading.labels[_TEAM])).text:
            named = match_team(sheet_writing.unmarked(cell.text), names)
        else:
            cell = next(each for each in row.cells if each.text)
            named = match_team(cell.text, names) if sum(map(bool, row.texts)) == 1 else None
        team = named or team
        with findings.collecting():
            if figures := _figures(row, heading, columns, numerals):
                is_stranger = not named and cell.column - 1 == heading.labels.get(_TEAM)
                if is_stranger and cell.text not in strangers:
                    strangers.add(cell.text)
                    why = no_one_team(cell.text, names.items(), "in the league")
                    findings.error(cell.place, CODE, f"In {cell.where}: {why}")
                line = _line(row, heading, cell.text if is_stranger else team, figures)
                if not _has_name(row, heading) or not line.cell.text:
                    if line.team and (line.team, line.game) in nameless:
                        lack = "empty" if _PLAYER in heading.labels else "missing"
                        message = f"The Player column is {lack}, and {line.team} has several rows. Add their names."
                        findings.error(row.place, CODE, f"Row {row.number}: {message}")
                        return
                    nameless.add((line.team, line.game))
                yield line


def _as_heading(row: Row, columns: list[str], printed: Mapping[str, str]) -> _Heading:
    """A column may be headed by its name, as in the game's own box score, or as on a statistics site."""
    spellings = (*printed.items(), *zip(columns, columns, strict=True))
    own = {squeezed(text): name for text, name in spellings if squeezed(text)}
    heading = _Heading()
    # Without a column of players, the first holds the names, under a team's name that may look like a heading.
    has_players = _PLAYER in map(column_key, row.texts)
    for at, text in enumerate(row.texts):
        key = own.get(squeezed(text)) or (column_key(text) or "").partition("-")[0]
        if key in columns and (at or has_players) and key not in heading.figures:
            heading.figures[key] = at
        elif key in _LABELS:
            heading.labels.setdefault(_LABELS[key], at)
        elif text and at and not key.endswith("%") and key not in ("date", "opponent"):
            heading.unknown.append(text)
    is_first_free = 0 not in heading.labels.values() and column_key(row.texts[0]) not in ("date", "game_id")
    heading.names = heading.labels.get(_PLAYER, 0 if is_first_free else None)
    return heading


def _figures(row: Row, heading: _Heading, columns: list[str], numerals: Numerals) -> dict[str, float]:
    """Those that are filled in."""
    cells = {key: row.at(at) for key, at in heading.figures.items()}
    filled = {key: cell for key, cell in cells.items() if not is_blank(unquoted(cell.text))}
    figures: dict[str, float] = {}
    for key, cell in filled.items():
        try:
            figures |= read_figure(key, cell, numerals, [name for name in columns if name not in cells])
        except TipoffError as error:
            raise mistake(cell.place, CODE, f"In {cell.where}: {error}") from None
    return figures


def read_figure(key: str, cell: Cell, numerals: Numerals, unfilled: Collection[str]) -> dict[str, float]:
    """`5-12` gives two figures, if the column of tries is among the `unfilled`."""
    text, tries = unquoted(cell.text), f"{key}a"
    if (pair := _MADE_AND_TRIED.fullmatch(text)) and tries in unfilled:
        return {key: _in_bounds(float(pair[1]), cell), tries: _in_bounds(float(pair[2]), cell)}
    number = _in_bounds(numerals.minutes(text) if key == "minutes" else numerals.number(text), cell)
    if number % 1 and key not in ("minutes", "seconds"):
        raise TipoffError(f"`{text}` is not a whole number. Correct it.")
    return {key: number}


def _in_bounds(number: float | None, cell: Cell) -> float:
    if cell.lacks_result:
        raise TipoffError(NO_RESULT)
    if number is None:
        is_date = re.search(r"(?i)\d-[a-z]{3}|[a-z]{3}-\d|\d[-/.]\d+[-/.]\d", cell.text)
        mend = "A spreadsheet may have made a date of it. Give makes and tries a column each." if is_date else ""
        raise TipoffError(f"`{cell.text}` is not a number. {mend or 'Correct it.'}")
    if not 0 <= number < LARGEST:
        raise TipoffError(f"`{cell.text}` cannot be a figure of one game. Correct it.")
    return int(number) if number % 1 == 0 else number


def _has_name(row: Row, heading: _Heading) -> bool:
    return _PLAYER in heading.labels or (heading.names is not None and not row.texts[0].isdecimal())


def _line(row: Row, heading: _Heading, team: str | None, figures: dict[str, float]) -> Line:
    """A row with a team and no player holds that team's totals. A star after a name marks a starter."""
    cell = row.at(heading.names or 0)
    name = sheet_writing.unmarked(cell.text) if _has_name(row, heading) else ""
    mark = row.at(heading.labels[_STARTED]).text if _STARTED in heading.labels else ""
    started = name.endswith("*") or not (is_blank(mark) or _NOT_STARTING.fullmatch(mark))
    game = row.at(heading.labels[_GAME]).text if _GAME in heading.labels else ""
    number = int(game) if re.fullmatch(r"[0-9]{1,7}", game) else None
    return Line(name.rstrip("* ") or TOTALS_ROW, team, started, figures, cell, number)
