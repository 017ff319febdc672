"""Box scores: as they are shown, and as the rows of a spreadsheet."""

import json
from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile

from tipoff.model.results import Event, Game, GameRecord, SideResult
from tipoff_tools.game.box_scores import box_scores, uncredited
from tipoff_tools.game.reports import TEAMS_ONLY, in_setting
from tipoff_tools.game.unsplit import split, sums_among
from tipoff_tools.league.box_sheets import TEAM_ROW, TOTALS_ROW
from tipoff_tools.league.league import League
from tipoff_tools.league.reports.tables import caption, game_number
from tipoff_tools.league.rows import ENTERED, REAL, SIMULATED, Copy, LeagueGame, Result
from tipoff_tools.render.game_report import GameReport
from tipoff_tools.render.table import Cell, Name, Table, number

_STAND_INS = 0, 7777
"""Whatever changes between these, put in for a statistic that was not kept, is not shown."""
_WITHOUT_PLAYS = {
    SIMULATED: "A simulated game keeps no play-by-play, so there is no chart of the lead.",
    ENTERED: "A game played on paper has no play-by-play, so there is no chart of the lead.",
    REAL: "This is the real score, from the schedule. The game was not replayed.",
}


def as_game(league: League, result: Result) -> Game:
    """With its play-by-play, if that was kept."""
    record = league.record(result)
    with league.decoding(f"the play-by-play of game {result.game}"):
        told = json.loads(result.events)
        events = tuple(map(Event.from_json, told.get("events", ())))
        return Game(int(told.get("seed", league.settings.seed)), record.away, record.home, events, record.period_names)


def game_report(league: League, game: LeagueGame) -> GameReport:
    result = league.results[game.number]
    played, boxes = as_game(league, result), boxes_of(league, game)
    away, home = (replace(side, name=league.full_names.get(side.id, side.name)) for side in (played.away, played.home))
    lacks = []
    if not any(league.teams()[team].players for team in game.teams):
        lacks.append(TEAMS_ONLY.format("top scorers"))
    elif result.how != REAL and (unkept := [side.name for side in (away, home) if not side.players]):
        lacks.append(f"No players' figures were kept for {' or '.join(unkept)}.")
    if not played.events:
        lacks.append(_WITHOUT_PLAYS.get(result.how, ""))
    report = GameReport(
        replace(played, away=away, home=home),
        list(boxes.values()),
        occasion=caption(league, game),
        neutral=game.neutral,
        lacks=lacks,
    )
    board_game = league.rules_and_cards().rules.folder.title
    return in_setting(report, league.machine, board_game, list(map(league.season_of, game.teams)))


def boxes_of(league: League, game: LeagueGame) -> dict[str, Table]:
    """By team, for those that have more than a score."""

    def work_out() -> dict[str, Table]:
        record = league.record_of(game)
        return _boxes(league, record) if record else {}

    return league.view(("boxes", game.number), work_out, Copy, Result)


def _boxes(league: League, record: GameRecord) -> dict[str, Table]:
    machine = league.machine
    names, sides = machine.program.report.statistics, (record.away, record.home)

    def filled(side: SideResult, stand_in: float) -> SideResult:
        unknown: dict[str, float] = dict.fromkeys(names, stand_in)
        players = tuple(
            replace(each, statistics=unknown | split(machine, each.statistics, stand_in)) for each in side.players
        )
        in_all = stand_in * max(1, len(players))
        totals = dict.fromkeys(names[: machine.program.report.totalled], in_all) | split(machine, side.totals, in_all)
        return replace(side, totals=totals, players=players)

    def shown(away: SideResult, home: SideResult) -> list[Table]:
        return box_scores(Game(0, away, home, (), ()), machine)

    def is_whole(side: SideResult) -> bool:
        has_totals = side.totals.keys() >= set(names[: machine.program.report.totalled])
        return has_totals and all(each.statistics.keys() >= set(names) for each in side.players[:1])

    if all(map(is_whole, sides)):
        boxes = shown(*sides)
    else:
        one, other = (shown(*(filled(side, stand_in) for side in sides)) for stand_in in _STAND_INS)
        boxes = [
            replace(box, rows=[list(map(_agreed, *rows)) for rows in zip(box.rows, twin.rows, strict=True)])
            for box, twin in zip(one, other, strict=True)
        ]
    return {side.id: box for side, box in zip(sides, boxes, strict=False) if side.totals}


def _agreed(one: Cell, other: Cell) -> Cell:
    start = takewhile(lambda pair: pair[0] == pair[1], zip(str(one), str(other), strict=False))
    return one if one == other else "".join(letter for letter, _ in start).rstrip("-")


def lines_table(league: League, games: Iterable[LeagueGame]) -> Table:
    """Every figure as it is kept. One game's rows can be corrected, and entered again."""
    report, rows = league.machine.program.report, list[list[Cell]]()
    records = [(game, record) for game in games if (record := league.record_of(game))]
    totals = (side.totals for _, record in records for side in (record.away, record.home))
    names = [*report.statistics, *sums_among(report, totals)]
    for game, record in records:
        for side, other in ((record.away, record.home), (record.home, record.away)):
            start: list[Cell] = [game_number(game), game.played_on, side.id, other.id]
            for each in side.players:
                figures = map(number, map(each.statistics.get, names))
                rows.append([*start, Name(each.name, side.id, is_player=True), each.starts, *figures])
            rest = uncredited(side)
            if any(rest.values()):
                label = TEAM_ROW if side.players else TOTALS_ROW
                rows.append([*start, label, None, *map(number, map(rest.get, names))])
    return Table("Box scores", ["Game", "Date", "Team", "Opponent", "Player", "Started", *names], rows, words=5)
