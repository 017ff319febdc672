"""A die that a rule names once is thrown once, wherever in a formula it stands."""

import pytest

from tipoff.api.live import LiveGame
from tipoff.backends.python.machine import Machine
from tipoff.backends.wasm.machine import NativeGame
from tipoff.loader.rules import Rules, load_rules
from tipoff.loader.stored_rules import RulesCopy
from tipoff.model.live import Throw
from tipoff.ruleset.layers import select_in
from tipoff.simulation.games import play_fast
from toys import natively, start_of, toy

RULES = """
labels: {grade: [low, fair, high]}
layouts:
  team_card:
    fields:
      touch: {type: range, roll: d6, better: longer, default: 1-2}
      size: {type: number, better: higher, default: 3}
values:
  width: {given: {rolls: range}, is: count(rolls)}
charts:
  worth: {over: 1-6, gives: number, rows: {1-3: 10, 4-6: 20}}
  winner: {roll: d6, rows: {1-3: away, 4-6: home}}
  perhaps: {roll: d6, gives: number or none, rows: {1-3: none, 4-6: 7}}
  graded: {roll: d6, gives: grade, rows: {1-3: low, 4-6: fair}}
"""


@pytest.mark.parametrize(
    ("step", "points"),
    [
        ("home.points = width(roll d6)", 1),
        ("home.points = count(1-2 with (roll d6))", 3),
        ("home.points = count(1-6 without (roll d6))", 5),
        ("home.points = count((1-2, roll d6))", 3),
        ("home.points = count((roll d6) to 6)", 3),
        ("home.points = 1 if 4 in (roll d6) else 0", 1),
        ("home.points = 1 if (roll d6) in 3-5 else 0", 1),
        ("home.points = 1 if (roll d6) in (2, 4) else 0", 1),
        ("home.points = (roll perhaps) otherwise 2", 7),
        ("home.points = clamp(roll d6, 2, 5)", 4),
        ("home.points = abs(roll d6) mod 3", 1),
        ("home.points = worth[roll d6]", 20),
        ("home.points = count(band(worth, roll d6))", 3),
        ("home.points = count(home.touch better by (roll d6))", 6),
        ("home.points = (roll winner).size better by 1", 4),
        ("home.points = count((roll winner).touch worse by 1)", 1),
        ("home.points = 1 if shift(roll graded, 1) is high else 0", 1),
        ("{repeat (roll d6) times: home.points += 1}", 4),
        ("{for n in 1 to (roll d6): home.points += n}", 10),
        ("{depending on: roll d6, cases: {1-3: nothing, 4: home.points = 1, otherwise: nothing}}", 1),
    ],
)
def test_the_die_shows_4(here, step, points):
    steps = f"[{step}]" if step.startswith("{") else f"['{step}']"
    game, throws = LiveGame(start_of(toy(here, f"{RULES}plays: {{game: {steps}}}"), 1)), 0
    while game.need:
        throws += isinstance(game.need, Throw)
        game.take((4,)) if isinstance(game.need, Throw) else game.take()
    assert (throws, game.result().home.score) == (1, points)


def test_native_code_throws_it_once_too(here):
    matchup = toy(here, RULES + "plays: {game: home.points = width(roll d6)}")
    with natively():
        assert matchup.simulate(50, 1).home.score == 50


def test_the_rules_that_the_first_release_stored_still_throw_it_for_each_end_of_a_range(here):
    matchup = toy(here, RULES + "plays: {game: home.points = width(roll d6)}")
    stored = RulesCopy.of(load_rules("toy").selection).as_json()
    del stored["budgeted"]  # As release 1.0.0 stored it.
    machine = Machine(Rules(select_in(RulesCopy.from_json(stored).folder, [])).program("fast"))
    games = (NativeGame(*matchup._pairing.teams, number, False) for number in range(300))
    assert {play_fast(machine, game, 1)[1].score for game in games} == {0, 1, 2, 3, 4, 5, 6}
