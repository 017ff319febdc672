"""Ten times the size costs about ten times. The cost is counted in calls, which no busy machine can disturb."""

import cProfile
import io
import pstats
import sys
from functools import partial

import pytest

from leagues import League, duel
from tipoff.api.cards import open_shelf
from tipoff_tools.league.copies import team_files
from toys import write

ABOUT_TEN = 11


def calls(command, line):
    """How many calls a command makes, and what it gives."""
    with cProfile.Profile() as profile:
        given = command(line)
    return pstats.Stats(profile).total_calls, given


def test_naming_ten_times_the_teams(run):
    costs = []
    duel(2)
    for count in (2, 10, 100):
        for at in range(count):
            write(f"set{count}/{at}.yaml", f"format: 1\nfor: duel\nid: T{at}\nname: Team {at}")
        shelf, names = open_shelf("duel"), [f"T{at}" for at in range(count)]
        costs.append(calls(partial(team_files, shelf, f"set{count}"), names)[0])
    assert costs[2] < ABOUT_TEN * costs[1]


@pytest.mark.deep
def test_a_league_of_ten_times_the_games(run):
    rules, costs = duel(4, hurts=True), []
    for at, games in enumerate((2, 12, 120)):
        league = League(run, f"{at}.league")
        league(f"new {rules} --games {games} --seed 1")
        lines = "sim --all --jobs 1", f"report --out site{at}", "take-back --since 1", "restore"
        costs.append({line.split()[0]: calls(league, line)[0] for line in lines})
    _, small, large = costs
    assert {name: cost / small[name] for name, cost in large.items() if cost > ABOUT_TEN * small[name]} == {}


@pytest.mark.deep
@pytest.mark.parametrize("command", ["play duel+long.yaml A B --save game.json --replace", "league play {}.league"])
def test_a_game_of_ten_times_the_throws(run, monkeypatch, command):
    costs = []
    duel(2)
    for turns in (1, 15, 150):
        turn = "[{for p in away.roster: throw(p)}, {say: Next.}]"
        write("long.yaml", f"format: 1\nfor: duel\nreplace:\n  plays:\n    game:\n      - repeat {turns} times: {turn}")
        League(run, f"{turns}.league")("new duel+long.yaml --games 1")
        line = f"tipoff {command.format(turns)} --own-dice"
        monkeypatch.setattr(sys, "stdin", io.StringIO())
        run(line)
        monkeypatch.setattr(sys, "stdin", io.StringIO("3\n" * 2 * turns + "\n"))
        cost, result = calls(run, line)
        assert result.out.count("1-6") == 2 * turns
        costs.append(cost)
    assert costs[2] < ABOUT_TEN * costs[1]
