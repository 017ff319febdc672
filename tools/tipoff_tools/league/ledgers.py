"""Adds up a league's games in a season's ledger, so that the two share their reports."""

from collections.abc import Iterable, Mapping

from tipoff_tools.league.league import League
from tipoff_tools.league.moves.careers import careers
from tipoff_tools.league.real import real_season
from tipoff_tools.league.rows import TABLES, Entrant, LeagueGame
from tipoff_tools.league.rules_and_cards import Stage
from tipoff_tools.season.ledger import Ledger
from tipoff_tools.season.sums import RealTeam


def ledger_of(league: League, stage: Stage = "season") -> Ledger:
    def add_up() -> Ledger:
        if stage == "season":
            return ledger_of_games(league, league.members, league.schedule, real_season(league))
        return ledger_of_games(league, [each.team for each in league.rows(Entrant)], league.playoff_games)

    return league.view(("ledger", stage), add_up, *TABLES)


def ledger_of_games(
    league: League, ids: Iterable[str], games: Iterable[LeagueGame], real: Mapping[str, RealTeam] | None = None
) -> Ledger:
    teams = league.teams()
    ledger = Ledger(league.machine, [teams[key] for key in ids], real=real, full_names=league.full_names)
    ledger.careers |= careers(league)
    for game in games:
        if record := league.record_of(game):
            ledger.add(record, game.played_on, game.neutral, number=game.number)
    return ledger
