"""A league's report to read, or as one spreadsheet."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from tipoff.errors import Hint, Message, TipoffError
from tipoff.model.names import find_player, split_names
from tipoff_tools.game.progress import without_reasons
from tipoff_tools.league.history import history
from tipoff_tools.league.league import League
from tipoff_tools.league.ledgers import ledger_of
from tipoff_tools.league.moves.books import in_words
from tipoff_tools.league.moves.terms import MadeMove
from tipoff_tools.league.reports import boxes, rosters, tables
from tipoff_tools.league.reports.agenda import progress
from tipoff_tools.league.reports.players import GameLogs, season_lines
from tipoff_tools.league.reports.sections import OF_A_SEASON, sections
from tipoff_tools.league.reports.series import find_series, series_report
from tipoff_tools.league.rules_and_cards import Stage
from tipoff_tools.render.game_text import describe_game, describe_result
from tipoff_tools.render.table import Passage, Report, Section, Table
from tipoff_tools.render.text import wrapped
from tipoff_tools.render.words import capitalized
from tipoff_tools.season.figures import player_tables
from tipoff_tools.season.sections import FEW_LEADERS, OF_THE_REAL_SEASON, why_empty

_USUAL = ("playoffs", "standings", "leaders")
_OF_A_TEAM = {"players": "Players", "lineups": "Lineup", "usage": "Usage", "injuries": "Carried into the next game"}


@dataclass(frozen=True)
class Request:
    """What a report was asked for, short of one game."""

    names: Sequence[str]
    teams: Sequence[str] | None
    player: str | None
    stage: Stage
    series: Sequence[str] = ()
    """One or both of its teams."""

    @classmethod
    def of(
        cls,
        league: League,
        names: Sequence[str] = (),
        teams: Sequence[str] = (),
        player: str | None = None,
        playoffs: bool = False,
        series: str | None = None,
    ) -> "Request":
        """With the teams as a person names them."""
        if (playoffs or series) and not league.series:
            raise TipoffError("The playoffs have not begun.", league.hint("start_playoffs"))
        ids = list(map(league.find_team, teams)) or None
        return cls(names, ids, player, "playoff" if playoffs else "season", split_names([series or ""]))


def report(league: League, request: Request) -> Report:
    if request.series:
        return series_report(league, find_series(league, request.series))
    parts: Report = [Passage(league.settings.title, [progress(league)])]
    if request.player:
        return [*parts, *_player(league, request)]
    if request.names:
        found = _asked_for(league, request, request.names)
        for name in request.names:
            if name == "history":
                parts.append(_history(league))
            elif name == "moves" and name in found:
                parts.append(_moves(league, rosters.moves_of(league, request.teams)))
            else:
                parts += found[name].tables if name in found else [_is_empty(league, name, request.stage)]
        return parts
    if request.teams:
        return [*parts, *(each for team in request.teams for each in _team(league, team, request.stage) if each.rows)]
    found = sections(league, _USUAL, request.stage, most_leaders=FEW_LEADERS)
    return [*parts, *(table for section in found.values() for table in section.tables), Hint("see_more_of_league")]


def _is_empty(league: League, name: str, stage: Stage) -> str:
    reason = why_empty(ledger_of(league, stage), name) if name in OF_A_SEASON else ""
    return wrapped(f"The table `{name}` is empty. {reason}")


def sheet(league: League, request: Request) -> Section:
    if request.series:
        return Section([tables.games_table(league, "Games", find_series(league, request.series).games)])
    if request.player:
        return Section(_player(league, request)[-1:])
    name = request.names[0] if request.names else "players" if request.teams else "standings"
    return _asked_for(league, request, [name]).get(name, Section([]))


def _asked_for(league: League, request: Request, names: Sequence[str]) -> dict[str, Section]:
    if set(names) & set(OF_THE_REAL_SEASON) and not ledger_of(league).real:
        raise TipoffError("That needs the real season.", league.hint("add_real_season"))
    return sections(league, names, request.stage, request.teams)


def _history(league: League) -> Passage:
    """Its sentences are too long for a table's cell."""
    return Passage("History", [f"{note.at[:10]}  {note.text}" for note in history(league)])


def _moves(league: League, moves: Iterable[MadeMove]) -> Passage:
    states = ((in_words(move.row), rosters.state_of(league, move)) for move in moves)
    return Passage("Moves", [f"{said} ({capitalized(state)}.)" if state else said for said, state in states])


def lineups(league: League, team: str | None) -> Report:
    """Those that stand for the next games, of one team or of all."""
    teams = [league.find_team(team)] if team else None
    if found := sections(league, ["lineups"], teams=teams):
        return list(found["lineups"].tables)
    return [Message(f"No lineup is kept{f' for {teams[0]}' if teams else ''}.", Hint("keep_lineup"))]


def _team(league: League, team: str, stage: Stage) -> Iterator[Table]:
    found = sections(league, ("teams", "opponents", *_OF_A_TEAM), stage, [team])
    yield tables.team_lines(found, team).titled(league.full_names[team])
    for name, title in _OF_A_TEAM.items():
        yield from (table.titled(title) for table in (found[name].tables if name in found else ()))
    yield tables.team_games_table(league, team)


def _player(league: League, request: Request) -> list[Table]:
    """His line with each of his teams, and then his games."""
    ledger = ledger_of(league, request.stage)
    teams = [team for team in ledger.teams.values() if not request.teams or team.id in request.teams]
    name = find_player(request.player or "", [name for team in teams for name in team.players], "in the league so far")
    own = [team.id for team in teams if name in team.players]
    career = ledger.careers.get((name, own[0]), ())
    own = [*(team for team in career if team in own), *(team for team in own if team not in career)]
    games = league.schedule if request.stage == "season" else league.playoff_games
    logs = GameLogs(league, (game for game in games if not set(own).isdisjoint(game.teams)))
    return [season_lines(ledger, player_tables(ledger, own), name, own), logs.of(name, own)]


def game_sheet(league: League, number: int) -> Section:
    return Section([boxes.lines_table(league, [league.played_game(number)])])


def one_game(league: League, number: int, with_plays: bool = False) -> str:
    game = league.played_game(number)
    played, shown = boxes.as_game(league, league.results[game.number]), list(boxes.boxes_of(league, game).values())
    remark = tables.caption(league, game)
    if with_plays and played.events:
        return describe_game(without_reasons(played), shown, [remark])
    return f"{remark}\n\n{describe_result(played, shown)}"
