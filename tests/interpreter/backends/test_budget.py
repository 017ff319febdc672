"""Rules that would run for ever are stopped, and a number that grows too large is blamed on its own step."""

import json

import pytest

from tipoff import TipoffError
from tipoff.api.live import LiveGame
from tipoff.backends.python import budget
from tipoff.backends.python.machine import Machine
from tipoff.backends.wasm.machine import NativeGame
from tipoff.loader.rules import Rules, load_rules
from tipoff.loader.stored_rules import RulesCopy
from tipoff.ruleset.layers import select_in
from tipoff.runtime.narrator import MOST_REASONS
from tipoff.simulation.games import play_fast
from toys import finished, points, start_of, toy


@pytest.fixture
def little_effort(monkeypatch):
    monkeypatch.setattr(budget, "MOST_EFFORT", 2_000_000)


def assert_refused(matchup, words):
    for play in (
        lambda: matchup.play(1),
        lambda: matchup.play(1, explain=True),
        lambda: matchup.simulate(1, 1),
        lambda: finished(LiveGame(start_of(matchup, 1))),
    ):
        with pytest.raises(TipoffError, match=words):
            play()


def tripling(levels, call="level{}()"):
    plays = {f"level{n}": [json.loads(json.dumps(call).replace("{}", str(n - 1)))] * 3 for n in range(1, levels + 1)}
    return json.dumps({"plays": plays | {"level0": "home.points += 1", "game": f"level{levels}()"}})


@pytest.mark.parametrize("call", ["level{}()", {"if home.points >= 0": "level{}()"}])
def test_plays_that_multiply_without_a_loop_are_stopped(here, little_effort, call):
    assert points(toy(here / "few", tripling(8, call))) == 3**8
    assert_refused(toy(here / "many", tripling(25, call)), "2,000,000 small steps")


def test_values_that_multiply_are_stopped(here, little_effort):
    values = {f"v{n}": f"max(v{n - 1}, v{n - 1}, v{n - 1})" for n in range(1, 26)} | {"v0": "home.points"}
    assert_refused(toy(here, json.dumps({"values": values, "plays": {"game": "home.points = v25"}})), "small steps")


@pytest.mark.parametrize(
    "step",
    [
        "home.points = total(long)",
        "{if home.points in long: home.points = 0}",
        "home.points = count(long without long)",
        "home.points += count(home.points to home.points + 5000)",
        "home.points = count(fit(0.5, long, 1-5000, 5000))",
        "shuffle pack",
    ],
)
def test_work_on_long_lists_is_paid_for_by_their_length(here, little_effort, step):
    rules = f"""
        state: {{long: {{per: game, start: each n in 1-5000}}}}
        layouts: {{card: {{fields: {{pips: number}}}}}}
        decks: {{thick: {{layout: card, piles: {{pack: }}, cards: {{1-5000: {{pips: 1}}}}}}}}
        plays:
          game:
            - repeat 5000 times:
                - {step}
    """
    assert_refused(toy(here, rules), "rules.yaml:7:.*small steps")


def test_a_heavy_branch_that_is_not_taken_costs_nothing(here, little_effort):
    rules = json.loads(tripling(25))
    rules["plays"]["game"] = [{"repeat 9000 times": [{"if neutral": "level25()"}, "home.points += 1"]}]
    assert points(toy(here, json.dumps(rules))) == 9000


def test_only_the_rules_that_the_first_release_stored_may_work_as_long_as_they_used_to(here, little_effort):
    def score(stored):
        rules = Rules(select_in(RulesCopy.from_json(stored).folder, []))
        return play_fast(Machine(rules.program("fast")), NativeGame(*matchup._pairing.teams, 0, False), 1)[1].score

    matchup = toy(here, tripling(13))
    with pytest.raises(TipoffError, match="small steps"):
        matchup.simulate(1, 1)
    stored = RulesCopy.of(load_rules("toy").selection).as_json()
    with pytest.raises(TipoffError, match="small steps"):
        score(stored)
    del stored["budgeted"]  # As release 1.0.0 stored it.
    assert score(stored) == 3**13


def test_an_endless_game_is_stopped_by_its_lines(here):
    with pytest.raises(TipoffError, match=r"rules.yaml:1.* 20,000 lines of play-by-play"):
        toy(here, "plays: {game: [{while home.points == 0: [say: Again.]}]}").play(1)


def test_a_line_keeps_only_so_many_reasons(here):
    rules = "plays: {game: [{repeat 3000 times: let x = roll d6}, say: Done., let y = roll d6, say: Again.]}"
    assert [len(event.reasons) for event in toy(here, rules).play(1, explain=True).events] == [MOST_REASONS, 1]


@pytest.mark.parametrize(
    "step",
    [
        "home.points += power(2, 60)",
        "{repeat 3 times: home.points += 400000000000000}",
        "{repeat 80 times: home.points = home.points + home.points}",
        "{repeat 80 times: home.points = home.points * 2.5}",
        "home.points -= vast",
    ],
)
def test_a_score_that_grows_too_large_is_blamed_on_the_step_that_made_it_so(here, step):
    rules = f"""
        values: {{vast: 1 / 0.0000000000000001}}
        plays:
          game: [home.points = 1, faulty(), say: Later.]
          faulty:
            - {step}
    """
    assert_refused(toy(here, rules), r"rules.yaml:5:\d+: error: In `faulty`: .*past 1,000,000,000,000,000")


def test_a_large_number_on_the_way_to_a_small_one_is_no_fault(here):
    assert points(toy(here, 'plays: {game: "home.points = power(10, 20) / power(10, 18)"}'), may_trap=True) == 100


def test_loops_in_plays_that_call_one_another_do_not_add_up_to_too_many(here):
    def within(step):
        for n in range(12):
            step = {f"for n{n} in 1-1": step}
        return [step]

    assert (
        points(toy(here, json.dumps({"plays": {"game": within("inner()"), "inner": within("home.points = 3")}}))) == 3
    )


def test_a_card_s_formula_that_needs_a_game_is_named(here):
    rules = "layouts: {team_card: {fields: {is_host: {type: flag, is: name == home.name}}}}\nplays: {game: nothing}"
    with pytest.raises(TipoffError, match=r"rules.yaml:1:.*before there is a game, so it cannot use `home`"):
        toy(here, rules)


def test_a_blank_that_a_rule_cannot_use_is_named(here):
    rules = """
        layouts: {player_card: {fields: {friend: {type: side}}}}
        plays: {game: home.points = home.stand_in.friend.points}
    """
    assert_refused(toy(here, rules), r"rules.yaml:2:.*cannot use")
