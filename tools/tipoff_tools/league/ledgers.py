"""Adds up a league's games in a season's ledger, so that the two share their reports."""

from tipoff_tools.league.league import League
from tipoff_tools.league.real import real_season
from tipoff_tools.league.rows import TABLES, Entrant
from tipoff_tools.league.rules_and_cards import Stage
from tipoff_tools.season.ledger import Ledger


def ledger_of(league: League, stage: Stage = "season") -> Ledger:
    def add_up() -> Ledger:
        machine, teams = league.machine, league.teams()
        if stage == "season":
            ledger = Ledger(machine, list(teams.values()), real=real_season(league))
        else:
            ledger = Ledger(machine, [teams[each.team] for each in league.rows(Entrant)])
        for game in league.schedule if stage == "season" else league.playoff_games:
            if record := league.record_of(game):
                ledger.add(record, game.played_on, game.neutral)
        return ledger

    return league.view(("ledger", stage), add_up, *TABLES)
