"""Where a league stands, and what is due."""

from dataclasses import replace
from typing import Any

from tipoff.errors import Message
from tipoff_tools.league import briefing, usage
from tipoff_tools.league.draft import open_places
from tipoff_tools.league.league import League
from tipoff_tools.league.ledgers import ledger_of
from tipoff_tools.league.reports.documents import fixture_json, injuries_json, usage_json
from tipoff_tools.league.reports.rosters import lineup_table
from tipoff_tools.league.reports.tables import games_table, series_standing
from tipoff_tools.league.rows import LeagueGame
from tipoff_tools.league.simulation import GameRange, next_stop
from tipoff_tools.render.table import Report
from tipoff_tools.render.words import counted

MOST_AHEAD = 5


def progress(league: League) -> str:
    said = f"{len(league.members)} teams."
    if league.schedule:
        said += f" {league.season_games_played:,} of {counted(len(league.schedule), 'game')} played."
    if league.champion:
        return f"{said} {league.full_names[league.champion]} won the title."
    return f"{said} The playoffs are on." if league.series else said


def coming_games(league: League) -> list[LeagueGame]:
    """My next few games, or if I have none, the next day's."""
    mine, day = [game for game in league.open_games if league.is_mine(game)], next_stop(league)
    return mine[:MOST_AHEAD] or [game for game in league.open_games if game.day == day]


def advice(league: League) -> Message:
    """What is due, with hints of how to go on."""
    if league.is_drafting:
        return _draft_advice(league)
    if league.champion:
        return Message("The league is over.", league.hint("save_pages"))
    if not league.open_games:
        return Message("The season has no games left.", league.hint("start_playoffs"))
    if not league.in_progress and not any(map(league.is_mine, league.open_games)):
        return Message("None of the games due is yours.", league.hint("simulate_day"))
    game, hints = league.next_game, [league.hint("play_next")]
    if others := sum(1 for _ in GameRange(game.day).due(league)):
        hints.insert(0, league.hint("simulate_others", count=others))
    state = "Under way" if game.number in league.in_progress else "Your next"
    return Message(f"{state} is {league.occasion(game)}:\n  {_matchup(league, game)}", *hints)


def _draft_advice(league: League) -> Message:
    board = league.board()
    assert board.turn
    round_, team = board.turn
    said = f"Round {round_}: {league.names[team]} to pick, with places for {open_places(board.needs(team))}."
    hints = [league.hint("see_pool"), league.hint("pick")]
    return Message(said, *hints) if team in league.mine else Message(said, *hints, league.hint("pick_automatically"))


def _matchup(league: League, game: LeagueGame) -> str:
    joint = " v " if game.neutral else " at "
    if series := league.series_of(game):
        teams = joint.join(league.full_names[team] for team in game.teams)
        return f"{teams}, {series_standing(series)}" if any(series.wins) else teams
    records = (ledger_of(league).teams[team] for team in game.teams)
    return joint.join(f"{team.full_name} ({team.record})" for team in records)


def agenda(league: League) -> Report:
    if league.is_drafting:
        return [f"{league.settings.title}\nThe first round's order: {', '.join(league.members)}.", advice(league)]
    coming = coming_games(league)
    is_mine = bool(coming) and league.is_mine(coming[0])
    shown = [games_table(league, "Coming up", (replace(game, real_away=None, real_home=None) for game in coming))]
    shown.append(briefing.injury_table(briefing.carried_by(league, _teams_in(coming[:1] if is_mine else coming))))
    for team in (team for game in coming[:1] for team in game.teams if team in league.mine):
        shown.append(lineup_table(league, team).titled(f"Lineup: {league.full_names[team]}"))
    if is_mine and league.stage_of(coming[0]) == "season":
        shown += [
            usage.usage_table(league, team, coming[0]).titled(f"Usage: {league.full_names[team]}")
            for team in coming[0].teams
            if team in league.mine
        ]
    return [f"{league.settings.title}\n{progress(league)}", *(table for table in shown if table.rows), advice(league)]


def _teams_in(games: list[LeagueGame]) -> list[str]:
    return list(dict.fromkeys(team for game in games for team in game.teams))


def agenda_json(league: League) -> dict[str, Any]:
    if turn := league.board().turn if league.settings.is_draft else None:
        return {"pick": {"round": turn[0], "team": turn[1]}, "coming": [], "due": [], "injuries": [], "usage": {}}
    return {
        "coming": [fixture_json(league, game) for game in coming_games(league)],
        "due": [fixture_json(league, game) for game in GameRange(next_stop(league)).due(league)],
        "injuries": injuries_json(league, _teams_in(coming_games(league))),
        "usage": {team: list(map(usage_json, usage.usage(league, team))) for team in league.mine},
    }
