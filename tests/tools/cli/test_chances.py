"""The chance of winning at the terminal."""

import io
import json

import pytest

from toys import toy

# Home is 1 down with one throw to come, which wins on a 4 or more if he goes for it, and otherwise ties.
RULES = """
decisions:
  go_for_it: {asks: home, auto: true}
plays:
  game: [away.points = 1, say: Ready., turn()]
  turn:
    - home.points = (2 if roll d6 >= 4 else 0) if go_for_it else 1
    - say: "{home.points} for the Blues."
at_the_table: {pauses_before: turn}
"""
PLAY = "tipoff play ./toy Reds.yaml Blues.yaml --seed 1"


@pytest.fixture
def typing(here, run, monkeypatch):
    toy(here, RULES)

    def run_with_keys(command, keys=""):
        monkeypatch.setattr("sys.stdin", io.StringIO(keys))
        return run(command).out

    return run_with_keys


def test_advice_weighs_each_answer_and_leaves_the_game_as_it_was(typing):
    screen = typing(f"{PLAY} --coach home --save asked.json", "chances\nadvice\n\nchances\nadvice\n\n")
    rows = [line.split()[:2] for line in screen.splitlines() if line.startswith(("yes ", "no "))]
    assert (
        [answer for answer, _ in rows] == ["yes", "no"] and rows[0][1] in ("49%", "50%", "51%") and rows[1][1] == "0%"
    )
    assert "no question to advise on" in screen and "The best answer is `yes`." in screen
    assert "The chance of winning: Reds" in screen and "The game is over: Reds" in screen
    typing(f"{PLAY} --coach home --save plain.json", "\n\n\n")
    asked, plain = (json.loads(typing(f"tipoff resume {name}.json --format json")) for name in ("asked", "plain"))
    assert asked == plain


def test_a_saved_game_has_the_chances_that_it_would_have_had_at_once(typing):
    game = json.loads(typing(f"{PLAY} --chances --format json"))
    assert game["events"][0]["home_win"] == pytest.approx(0.5, abs=0.02)
    assert game["events"][-1]["home_win"] == (game["home"]["score"] == 2)
    typing(f"{PLAY} --save game.json")
    assert json.loads(typing("tipoff resume game.json --chances --format json"))["events"] == game["events"]
    assert "swung the chance of winning most" in typing("tipoff resume game.json --show --chances")
