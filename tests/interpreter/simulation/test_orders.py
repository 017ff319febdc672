"""Lineup orders that a team carries into one game."""

from tipoff.api.pairing import Pairing
from tipoff.api.simulation import GameToRecord
from tipoff.model.schedule import Carry
from tipoff.simulation.recording import Recorder


def test_native_code_keeps_to_a_games_orders_as_python_does():
    pairing = Pairing.named("ptg", "GSW", "CLE")
    rules, teams = pairing.rules, {team.id: team for team in pairing.teams}
    plain = Carry(team={}, players={})
    away = [("starters", "Moses Moody", "C"), ("minutes", "Moses Moody", 40.5), ("out", "Stephen Curry", None)]
    carried = Carry(**plain, orders=away), Carry(**plain, orders=[("starters", "Robin Lopez", None)])
    native, python = (Recorder(rules.program("narrated"), fast, teams, 1) for fast in (rules.ordered_program(), None))
    specs = [GameToRecord("GSW", "CLE", 0, False, each, False, False) for each in (carried, (plain, plain))]
    ordered, usual = (native._unwatched(spec).record for spec in specs)
    assert [ordered, usual] == [python.record(spec).record for spec in specs]
    starts = [
        {each.name: each.starts for each in (*game.away.players, *game.home.players)} for game in (ordered, usual)
    ]
    assert (starts[0]["Moses Moody"], starts[0]["Robin Lopez"], "Stephen Curry" in starts[0]) == (1, 1, False)
    assert starts[1]["Stephen Curry"] == 1
