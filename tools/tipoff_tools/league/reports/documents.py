"""A league as JSON."""

from typing import Any

from tipoff_tools.league import briefing, usage
from tipoff_tools.league.history import history, name_of
from tipoff_tools.league.league import League
from tipoff_tools.league.ledgers import ledger_of
from tipoff_tools.league.moves.terms import MadeMove, all_moves
from tipoff_tools.league.reports.boxes import as_game
from tipoff_tools.league.reports.tables import state_of
from tipoff_tools.league.rows import CARDS, RULES, LeagueGame
from tipoff_tools.season.documents import ledger_json


def league_json(league: League) -> dict[str, Any]:
    """A season's keys cover the regular season, and `playoffs` has the same for its games."""
    document = {
        "title": league.settings.title,
        "seed": league.settings.seed,
        **{kind: name_of(league, copy) for kind in (RULES, CARDS) if (copy := league.copy(kind))},
        "mine": league.mine,
        "conferences": league.conferences,
        **ledger_json(ledger_of(league)),
        "results": [fixture_json(league, game) for game in league.games if game.number in league.results],
        "remaining": [fixture_json(league, game) for game in league.open_games],
        "injuries": injuries_json(league, list(league.members)),
        "moves": [move_json(move) for move in all_moves(league)],
        "history": [{"at": note.at, "text": note.text} for note in history(league)],
    }
    if league.series:
        series = [
            {
                "round": each.round.number,
                "best_of": len(each.round.venues),
                "teams": [side and side.team for side in each.sides],
                "wins": each.wins,
                "winner": each.winner and each.winner.team,
                "games": [game.number for game in each.games],
            }
            for each in league.series
        ]
        document["playoffs"] = {
            "champion": league.champion,
            "series": series,
            **ledger_json(ledger_of(league, "playoff")),
        }
    return document


def move_json(move: MadeMove) -> dict[str, Any]:
    return {
        "number": move.row.id,
        "from": move.row.since,
        "text": move.row.text,
        "stands": move.row.stands,
        "teams": move.terms.teams,
        "transfers": [
            {"player": each.name, "from": each.origin or None, "to": each.to or None} for each in move.terms.transfers
        ],
    }


def fixture_json(league: League, game: LeagueGame) -> dict[str, Any]:
    record = league.record_of(game)
    optional = {"date": game.date, "how": state_of(league, game), "actual": game.fixture.score}
    optional["awarded_to"] = record.awarded_to if record else None
    return {
        "number": game.number,
        "away": game.away,
        "home": game.home,
        "neutral": game.neutral,
        "playoff": league.stage_of(game) == "playoff",
        **({"score": [record.away.score, record.home.score], "overtime": record.overtime} if record else {}),
        **{key: value for key, value in optional.items() if value},
    }


def game_json(league: League, number: int) -> dict[str, Any]:
    return fixture_json(league, league.played_game(number)) | as_game(league, league.results[number]).as_json()


def injuries_json(league: League, teams: list[str]) -> list[dict[str, Any]]:
    return [
        {"team": each.team, "player": each.player, "state": each.state, "value": each.change}
        for each in briefing.carried_by(league, teams)
    ]


def usage_json(player: usage.Usage) -> dict[str, Any]:
    games = {"games": player.games, "due": player.due}
    use = {"use": player.use, "actual_use": player.real_use}
    return {"name": player.name, **games, **use, "share": player.share, "pace": player.verdict}
