"""A paper game that is typed into a grid, where each slip can be shown at its own cells."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from tipoff.errors import Place, TipoffError
from tipoff.model.notation import print_number
from tipoff.model.results import SideResult
from tipoff_tools.files.cells import Cell, tidied
from tipoff_tools.game.box_scores import uncredited
from tipoff_tools.game.unsplit import sums_among
from tipoff_tools.league import paper_games
from tipoff_tools.league.box_checks import work_out
from tipoff_tools.league.box_sheets import TEAM_ROW, TOTALS_ROW, Line, columns_to_fill, read_figure, row_names
from tipoff_tools.league.carryover import Effect, is_injury, stored_effects
from tipoff_tools.league.league import League, Overtaken
from tipoff_tools.league.moves.absences import injury_state
from tipoff_tools.league.rows import LeagueGame
from tipoff_tools.statistics.numerals import Numerals, is_blank

SCORE, STARTED, INJURY = "final score", "has started", "games out"
OVERTIME, WINNER = "overtime", "winner"
Typed = Mapping[str, str]
"""What is in each cell, by its `cell_name`; and under OVERTIME and WINNER."""


def cell_name(team: str, row: str | None, column: str) -> str:
    """With no `row`, it is the whole side's: its score, or the foot of a column."""
    return f"{team}|{row or ''}|{column}"


@dataclass(frozen=True)
class Grid:
    game: LeagueGame
    corrects: int | None
    """The id of the result that it is to take the place of."""
    rows: dict[str, list[str]]
    """By team, its players, and then a row for what none is credited with."""
    headings: dict[str, str]
    has_injuries: bool


@dataclass(frozen=True)
class Slip:
    """One that `may_pass` can be read, and only does not add up. One that `is_early` may be for want of more rows."""

    who: str
    words: str
    cells: Sequence[str]
    may_pass: bool = False
    is_early: bool = False


@dataclass
class Reading:
    slips: list[Slip] = field(default_factory=list)
    sums: dict[str, str] = field(default_factory=dict)
    """By the name of a column's foot, or of a score."""
    scores: dict[str, list[int]] = field(default_factory=dict)
    lines: list[Line] = field(default_factory=list)
    injuries: list[Effect] = field(default_factory=list)


def grid_for(league: League, game: LeagueGame) -> Grid:
    result = league.results.get(game.number)
    rows = {key: row_names(team) for key, team in paper_games.teams_on_paper(league, game, bool(result)).items()}
    report, record = league.machine.program.report, league.record_of(game)
    headings = columns_to_fill(report, sums_among(report, (record.away.totals, record.home.totals) if record else ()))
    return Grid(game, result.id if result else None, rows, headings, bool(injury_state(league)))


def as_recorded(league: League, grid: Grid) -> dict[str, str]:
    """What to begin with: nothing, or the result that is to be corrected."""
    if (record := league.record_of(grid.game)) is None:
        return {}
    typed = {OVERTIME: "yes" if record.overtime else "", WINNER: record.awarded_to or ""}
    for side in (record.away, record.home):
        typed[cell_name(side.id, None, SCORE)] = "+".join(map(print_number, side.periods or [side.score]))
        typed |= _cells_of(league, grid, side)
    hurt = (each for each in stored_effects(league, league.results[grid.game.number]) if is_injury(league, each))
    return typed | {cell_name(each.team, each.player, INJURY): print_number(each.change) for each in hurt}


def _cells_of(league: League, grid: Grid, side: SideResult) -> Iterator[tuple[str, str]]:
    rows = {each.name: each.statistics for each in side.players}
    rows[grid.rows[side.id][-1]] = {key: value for key, value in uncredited(side).items() if value or not rows}
    for row, figures in rows.items():
        for key, value in figures.items():
            column, text = _as_typed(league, grid, key, value)
            yield cell_name(side.id, row, column), text
    yield from ((cell_name(side.id, each.name, STARTED), "yes") for each in side.players if each.starts)


def _as_typed(league: League, grid: Grid, key: str, value: float) -> tuple[str, str]:
    """A statistic that is worked out from an easier column, as seconds are from minutes, goes back under that."""
    if key not in grid.headings:
        for name, way in league.machine.program.report.entering.works_out:
            if name == key and len(way.reads) == 1 and (rate := work_out(league.machine, way, {way.reads[0]: 1})):
                key, value = way.reads[0], value / rate
                break
    if key == "minutes" and value % 1:
        return key, "{}:{:02}".format(*divmod(round(60 * value), 60))
    return key, print_number(value)


def _check_is_current(league: League, grid: Grid) -> None:
    if league.find_game(grid.game.number) != grid.game or grid_for(league, grid.game) != grid:
        problem = f"The result or the rosters of {grid.game} have been changed elsewhere, so this cannot be recorded."
        raise Overtaken(f"{problem} Reload the page to see how it stands.")


def read_grid(league: League, grid: Grid, typed: Typed) -> Reading:
    """It changes nothing, so it may be called as each row is typed."""
    _check_is_current(league, grid)
    reading = Reading()
    for team, rows in grid.rows.items():
        _read_score(reading, team, typed)
        for row in rows:
            _read_row(league, reading, grid, team, row, typed)
    if len(set(map(len, reading.scores.values()))) > 1:
        reading.slips.append(Slip("", "Give both teams the same number of periods.", _scores(grid.rows), is_early=True))
    sheets = paper_games.side_sheets(league, grid.game, reading.lines, grid.corrects is not None)
    unread = {slip.cells[0].rpartition("|")[0] for slip in reading.slips}
    for team, sheet in sheets.items():
        for key, value in sheet.sums.items():
            reading.sums[cell_name(team, None, key)] = _as_typed(league, grid, key, value)[1]
        added = work_out(league.machine, league.machine.program.report.entering.score, sheet.sums, len(sheet.players))
        reading.sums[cell_name(team, None, SCORE)] = "" if added is None else print_number(added)
        for doubt in (each for each in sheet.doubts if not unread or (each.row and f"{team}|{each.row}" not in unread)):
            cells = [cell_name(team, doubt.row, key) for key in _typed_columns(league, grid, doubt.columns) or [""]]
            who = team if doubt.row in (None, TEAM_ROW, TOTALS_ROW) else f"{team}, {doubt.row}"
            reading.slips.append(Slip(who, doubt.complaint, cells, may_pass=True, is_early=not doubt.row))
    if unread:
        return reading
    lacking = [key for key in sheets if key not in reading.scores and not reading.sums[cell_name(key, None, SCORE)]]
    if lacking:
        reading.slips += [Slip(key, "Give its score.", _scores([key]), is_early=True) for key in lacking]
    else:
        try:
            _, doubts = paper_games.as_record(league.machine, sheets, reading.scores, _entry(grid, typed, False))
            reading.slips += [
                Slip("", words, _scores(teams), may_pass=True, is_early=True) for words, teams in doubts.items()
            ]
        except TipoffError as error:
            reading.slips.append(Slip("", str(error), _scores(grid.rows), is_early=True))
    return reading


def _scores(teams: Iterable[str]) -> list[str]:
    return [cell_name(team, None, SCORE) for team in teams]


def _typed_columns(league: League, grid: Grid, columns: Iterable[str]) -> list[str]:
    """For one that is not in the grid, those that it is worked out from."""
    ways = league.machine.program.report.entering.works_out
    sources = [read for name, way in ways if name in columns and name not in grid.headings for read in way.reads]
    return [key for key in grid.headings if key in (*columns, *sources)]


def _read_score(reading: Reading, team: str, typed: Typed) -> None:
    text = tidied(typed.get(name := cell_name(team, None, SCORE), ""))
    if re.fullmatch(r"[0-9]{1,5}([ +,-]+[0-9]{1,5}){0,99}", text):
        reading.scores[team] = list(map(int, re.findall(r"[0-9]+", text)))
    elif text:
        reading.slips.append(Slip(team, f"`{text}` is not a score. Write it like 104, or 25+31+22+26.", [name]))


def _read_row(league: League, reading: Reading, grid: Grid, team: str, row: str, typed: Typed) -> None:
    def text_of(column: str) -> str:
        return tidied(typed.get(cell_name(team, row, column), ""))

    def slip(column: str, words: object) -> None:
        reading.slips.append(Slip(f"{team}, {row}", str(words), [cell_name(team, row, column)]))

    cell, figures = Cell(row, Place(team), grid.rows[team].index(row) + 1, 1), dict[str, float]()
    unfilled = [key for key in grid.headings if is_blank(text_of(key))]
    for key in (key for key in grid.headings if key not in unfilled):
        try:
            figures |= read_figure(key, cell._replace(text=text_of(key)), Numerals.of([text_of(key)]), unfilled)
        except TipoffError as error:
            slip(key, error)
    if figures:
        reading.lines.append(Line(row, team, bool(text_of(STARTED)), figures, cell, None))
    if not re.fullmatch(r"[0-9]{0,3}", games := text_of(INJURY)):
        slip(INJURY, f"`{games}` is not a number of games to miss. Correct it.")
    elif games and int(games) and (state := injury_state(league)):
        reading.injuries.append(Effect(team, row, state, int(games)))


def _entry(grid: Grid, typed: Typed, as_is: bool) -> paper_games.Entry:
    overtime, winner = bool(typed.get(OVERTIME)), typed.get(WINNER) or None
    return paper_games.Entry("", None, grid.game.number, overtime, (), as_is, grid.corrects is not None, (), winner)


def enter_grid(league: League, grid: Grid, typed: Typed, as_is: bool, notes: list[str]) -> Reading | None:
    """Records the game, unless there are slips. Then it gives the reading that has them."""
    reading = read_grid(league, grid, typed)
    if any(not (as_is and slip.may_pass) for slip in reading.slips):
        return reading
    entry = _entry(grid, typed, as_is)
    paper_games.put_on_the_books(league, grid.game, entry, reading.scores, reading.lines, reading.injuries, notes)
    return None


def enter_sheet(
    league: League, grid: Grid, typed: Typed, box: Path, columns: Sequence[str], as_is: bool, notes: list[str]
) -> LeagueGame:
    """A file in place of the grid's rows. What is typed above them still counts, such as the score."""
    _check_is_current(league, grid)
    scores = [
        (team, re.sub(r"[ +,-]+", "+", tidied(typed.get(cell_name(team, None, SCORE), "")))) for team in grid.rows
    ]
    score = " ".join(f"{team} {text}" for team, text in scores) if any(text for _, text in scores) else ""
    return paper_games.enter(league, replace(_entry(grid, typed, as_is), score=score, box=box, columns=columns), notes)
