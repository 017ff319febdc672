"""`tipoff solve`, against arithmetic."""

import json
import math
import random
from functools import reduce

import pytest

from darts import write_darts
from tipoff.api.simulation import Probe, Slate, TwinSums, Variant, playing_twins
from tipoff.api.varying import find_variable
from tipoff.api.versions import open_version
from tipoff_tools import api
from tipoff_tools.rules.solve.search import Answer, Estimate, Search
from toys import on_both

EXTRAS = """
values:
  part: 0.5
  idle: 3
  edge: 0
  bonus: 1
state: {head_start: {per: side, start: 0}}
layouts: {team_card: {fields: {lift: {type: number, is: 2 * bonus}}}}
modifiers:
  by_part: {changes: aim, to: 100 * part + (edge if side is home else 0)}
reactions:
  gifts: {after: game, do: [home.points += home.head_start + home.lift - 2]}
"""


@pytest.fixture
def solve(run):
    write_darts(extras=EXTRAS)

    def asked(words, status=0, output="json"):
        result = run(f"tipoff solve darts+extras.yaml --seed 1 --games 1000 {words} --format {output}")
        assert result.status == status, result.err
        return result.err if status == 2 else json.loads(result.out) if output == "json" else result.out

    return asked


def test_a_whole_number_is_found_and_confirmed(solve):
    found = solve("--vary rounds=1..40 --target score=23")
    assert (found["name"], found["value"], found["outcome"]) == ("rounds", 23, "reached")
    assert (found["figure"], found["target"]) == ("score", 23)
    # Each side's 23 darts have a variance of 1 each, and the score is the average of two sides'.
    assert (found["high"] - found["low"]) / 2 == pytest.approx(1.96 * math.sqrt(23 / 2 / 1000), rel=0.1)
    assert all(abs(each["reached"] - each["value"]) <= each["high"] - each["low"] for each in found["trials"])
    assert found["reached"] not in [each["reached"] for each in found["trials"]]


@pytest.mark.parametrize(
    ("words", "value"),
    [
        ("--vary part=0..1 --target score=13", pytest.approx(0.655, abs=0.015)),
        ("--vary part=9/10..0,1 --target Darts_on_the_board=3", pytest.approx(0.305, abs=0.015)),
        ("--vary part=0..1 --step 1/4 --target hits=7.5", 0.75),
        ("--vary edge=-40..40 --target edge.score=-4", pytest.approx(-20, abs=2)),
        ("--vary head_start=0..20 --target home.score=17 --teams A B", 7),
        ("--vary bonus=0..4 --target home.score=14", 3),
        ("--vary bull_on=1..60 --target bulls=0", "1"),
        ("--vary bull_on=100..99-100 --target bulls=0.2", "99-100"),
    ],
)
def test_fractions_steps_ranges_starts_and_what_cards_read_can_all_be_varied(solve, words, value):
    found = solve(words, status=int("bulls=0" in words.split()))
    assert found["value"] == value


def test_a_target_between_two_settings_gets_the_nearer(solve):
    found = solve("--vary worth=1..6 --target score=16.5")
    assert (found["value"], found["outcome"]) == (3, "nearest")


def test_a_target_out_of_reach_is_said_to_be_and_nothing_is_written(solve, here):
    said = " ".join(solve("--vary rounds=2..12 --target score=30 --out answer.yaml", 1, "text").split())
    assert said.startswith("A target of 30 is out of reach: no setting of rounds from 2 to 12 brings score there.")
    assert "The nearest is 12" in said and not (here / "answer.yaml").exists()


@pytest.mark.parametrize(
    "words", ["idle=0..9 --target score=12", "idle=0..9 --target score=10", "rounds=9..10 --target edge.score=1"]
)
def test_a_figure_that_does_not_depend_on_the_value_is_said_not_to(solve, words):
    found = solve(f"--vary {words}", 1)
    assert found["outcome"] == "no_effect" and "does not depend on" in found["summary"][0]


@pytest.mark.parametrize(("vary", "target"), [("part=0..1", "ties=25%"), ("head_start=0..9", "home.score=14")])
def test_the_house_rule_that_is_written_gives_the_target(solve, run, vary, target):
    found = solve(f"--vary {vary} --target {target} --out answer.yaml")
    said = run("rules-diff darts darts+extras.yaml+answer.yaml --simulate 4000 --seed 2 --format json").out
    assert json.loads(said)["effects"][found["figure"]]["new"] == pytest.approx(found["target"], rel=0.15)
    assert "exists already" in solve(f"--vary {vary} --target {target} --out answer.yaml", 2)


def test_a_varied_value_plays_the_very_games_of_its_house_rule(here):
    write_darts(more="modifiers: {more: {changes: worth, to: it + 1}}", five="set: {worth: 5}")

    def played(rules, setting, **varied):
        version = open_version(rules, None)
        probe = Probe(varied=find_variable(version.rules, "worth").definition.place, **varied) if varied else Probe()
        variant = Variant(version.rules.probed_program(probe), version.read(version.files))
        with playing_twins([variant], Slate([(0, 1)], 1), 1, 50) as play:
            return reduce(TwinSums.add, play(range(50), setting)).figures

    assert on_both(lambda: played("darts+more.yaml", 1, settings=(1, 5))) == played("darts+more.yaml+five.yaml", 0)


def test_neither_the_back_end_nor_the_jobs_nor_python_change_an_answer(solve):
    words, seen = "--vary bull_on=1..40 --target bulls=2 --games 300", []
    found = on_both(lambda: solve(words))
    assert found == solve(f"{words} --jobs 2")
    assert found == api.solve("darts+extras.yaml", "bull_on=1..40", "bulls=2", 300, seed=1, watch=seen.append)
    assert (seen[0]["outcome"], len(seen[0]["trials"])) == ("searching", 1)


@pytest.mark.parametrize(
    ("words", "said"),
    [
        ("--vary ronds=1..5 --target score=1", "Did you mean `rounds`?"),
        ("--vary throw=1..5 --target score=1", "`throw` is a play, and only a value can be varied."),
        ("--vary thrower=1..5 --target score=1", "only a number or a range"),
        ("--vary rounds=1-5 --target score=1", "foul_limit=3..8"),
        ("--vary rounds=5..5 --target score=1", "nothing to choose between"),
        ("--vary rounds=1..many --target score=1", "`many` is not a number."),
        ("--vary rounds=1..1,000 --target score=1", "`1,000` is not a number."),
        ("--vary part=10%..40% --target score=1", "as the rules count it"),
        ("--vary rounds=1..5 --step 0 --target score=1", "too small"),
        ("--vary bull_on=1-2..5-6 --target score=1", "of which one holds the other"),
        ("--vary rounds=1..5 --target 105", "score=105"),
        ("--vary rounds=1..5 --target scroe=1", "Did you mean `score`?"),
        ("--vary rounds=1..5 --target blowouts=15", "blowouts=15%"),
        ("--vary rounds=1..999999999 --target score=1", "the game cannot be played"),
        ("--vary rounds=1..5 --target score=1 --out extras.yaml --replace", "is part of these rules"),
    ],
)
def test_a_question_that_will_not_do_is_refused_with_a_mend(solve, words, said):
    assert said in solve(words, 2)


def searched(figure, count, target, seed):
    """Games have a standard deviation of 9, as a basketball score does."""
    dice, search, trials = random.Random(seed), Search(count, target, 8000), {}
    while not isinstance(step := search.next_step(trials), Answer):
        games, mean, _ = trials.get(step.at, (0, 0, 0))
        more, whole = dice.gauss(figure(step.at), 9 / math.sqrt(step.games)), games + step.games
        trials[step.at] = Estimate(whole, (mean * games + more * step.games) / whole, 9 / math.sqrt(whole))
    return step, sum(each.games for each in trials.values())


@pytest.mark.parametrize(
    ("figure", "count", "target"),
    [
        (lambda at: 100 + 0.08 * at, 101, 103),
        (lambda at: 120 - at / 50, 1001, 119.9),
        (lambda at: 100 + 30 * (at / 1000) ** 4, 1001, 101),
        (lambda at: 110 - 10 * math.exp(-at / 10), 201, 105),
        (lambda at: 100 + 3 * (at * 6 // 1000), 1001, 107),
        (lambda at: 100 + 2 * at, 6, 104.7),
        (lambda at: 110 - (at - 38) ** 2 / 50, 101, 109),
        (lambda at: 100 + at / 10, 11, 120),
    ],
    ids=["line", "near an end", "steepening", "levelling", "steps", "coarse", "peak", "out of reach"],
)
def test_a_search_ends_near_the_best_setting_whatever_the_shape(figure, count, target):
    best = min(abs(figure(at) - target) for at in range(count))
    runs = [searched(figure, count, target, seed) for seed in range(100)]
    assert sum(abs(figure(answer.at) - target) - best > 0.3 for answer, _ in runs) <= 5
    assert sum(games for _, games in runs) / 100 < 35_000


@pytest.mark.parametrize(
    ("figure", "count"),
    [(lambda at: 100 + 8 * (at == 7), 21), (lambda at: 100 + at / 25 + max(0, 10 - abs(at - 37)), 101)],
    ids=["on a level", "on a slope"],
)
def test_a_peak_between_the_first_trials_is_found(figure, count):
    answers = [searched(figure, count, 108, seed)[0] for seed in range(40)]
    assert all(each.kind != "flat" and abs(figure(each.at) - 108) < 1 for each in answers)
