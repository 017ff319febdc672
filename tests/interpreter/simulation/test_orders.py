"""Lineup orders that a team carries into one game."""

from tipoff.api.pairing import Pairing
from tipoff.api.simulation import GameSpec
from tipoff.model.schedule import Carry
from tipoff.simulation.batches import BatchPlayer, Recorder


def test_native_code_keeps_to_a_games_orders_as_python_does():
    pairing = Pairing.named("ptg", "GSW", "CLE")
    rules, teams = pairing.rules, {team.id: team for team in pairing.teams}
    plain = Carry(team={}, players={})
    away = [("starters", "Moses Moody", "C"), ("minutes", "Moses Moody", 40.5), ("out", "Stephen Curry", None)]
    carried = Carry(**plain, orders=away), Carry(**plain, orders=[("starters", "Robin Lopez", None)])
    native, python = BatchPlayer(rules.ordered_program(), teams, 1), Recorder(rules.program("narrated"), None, teams, 1)
    specs = [GameSpec("GSW", "CLE", 0, False, carried), GameSpec("GSW", "CLE", 0, False, (plain, plain))]
    ordered, usual = (native.recorded(spec).record for spec in specs)
    assert [ordered, usual] == [each.record for each in python.record(specs)]
    starts = [
        {each.name: each.starts for each in (*game.away.players, *game.home.players)} for game in (ordered, usual)
    ]
    assert (starts[0]["Moses Moody"], starts[0]["Robin Lopez"], "Stephen Curry" in starts[0]) == (1, 1, False)
    assert starts[1]["Stephen Curry"] == 1
