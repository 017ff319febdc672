"""What a league's page says after a run that played nothing."""

import pytest

from leagues import League, duel
from tipoff_tools.app.leagues import simulating, work
from tipoff_tools.league.simulation import GameRange
from tipoff_tools.league.store import open_league


@pytest.mark.parametrize(
    ("mine", "said"), [("", "No game was due by then."), ("--my-team A", "Only your own games were due by then.")]
)
def test_ones_own_games_are_blamed_only_if_some_are_left(run, tmp_path, monkeypatch, mine, said):
    monkeypatch.chdir(tmp_path)
    commands = League(run)
    commands(f"new {duel(2)} --games 2 --seed 1 {mine}")
    commands("sim --to 1")
    with open_league(commands.path) as league:
        played = work.Run(GameRange(league.game(1).day), league.stamp).play(league, 1, lambda *_: None)
    assert simulating._news_of(played, is_real=False).said[0].startswith(said)
