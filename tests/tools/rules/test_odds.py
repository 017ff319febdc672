import json
from fractions import Fraction

import pytest
from icepool import Deck, Die, d6, d8

from toys import ROOT, toy, write

SAMPLES = [
    "--away",
    ROOT / "rules/ptg/examples/teams/sample.yaml",
    "--home",
    ROOT / "rules/ptg/examples/teams/sample.yaml",
]
RULES = """
    notations: {face: "{worth: number}< {starred = *}>"}
    decks:
      pack:
        layout: face
        piles:
          stock:
        cards: {1-3: 1, 4-5: 2 *, 6: 5}
    plays:
      game: exploding()
      exploding:
        - repeat:
            - let die = roll d6
            - home.points += die
            - if die < 6: end exploding
"""


@pytest.fixture
def odds(run):
    def ask(*words):
        result = run(["tipoff", "odds", *words, "--format", "json"])
        assert result.status == 0, result.err
        found = json.loads(result.out)
        chances = {}
        for row in found["outcomes"]:
            key = row.get("event") or row["result"]
            chances[key] = chances.get(key, 0) + Fraction(row["chance"])
        assert sum(chances.values()) + Fraction(found["unresolved"]) == 1
        return chances

    return ask


def chances_of(die):
    return {str(outcome): die.probability(outcome) for outcome in die.outcomes()}


def test_dice_and_charts_agree_with_icepool(odds):
    assert odds("ptg", "all_four") == chances_of(2 @ d6 + 2 @ d8)
    assert odds("ptg", "rebound_spot") == chances_of(Die(["PG", "SG", "SF", "PF", "PF", "C", "C", "C"]))
    assert odds("ptg", "max(roll red, roll black) - roll 2d6") == chances_of(
        Die([d6.map(lambda red: d8.map(lambda black: max(red, black)))]) - 2 @ d6
    )


def test_a_cards_column_is_read_on_its_own_dice(odds):
    readings = {**dict.fromkeys(range(2, 7), "Pass"), 7: "DEF", 8: "TO", 9: "DEF", 10: "DEF", 11: "OF/DF", 12: "RARE"}
    assert odds("ptg", "home.C.BH", *SAMPLES) == chances_of((2 @ d6).map(readings))


def test_a_rating_with_two_columns_is_asked_about_one_at_a_time(run, odds, here):
    rules = """
        layouts:
          shots: {fields: {near: {type: column of number, roll: d6}, far: {type: column of number, roll: d6}}}
          team_card: {fields: {shots: shots}}
        plays: {game: nothing}
    """
    toy(here, rules, team="shots: {near: {1-4: 2, 5-6: 0}, far: {1-2: 3, 3-6: 0}}")
    teams = ["--away", "Reds.yaml", "--home", "Blues.yaml"]
    assert odds("toy", "home.shots.far", *teams) == {"3": Fraction(1, 3), "0": Fraction(2, 3)}
    result = run(["tipoff", "odds", "toy", "home.shots", *teams])
    assert result.status == 2
    assert "`home.shots.near` or `home.shots.far`" in " ".join(result.err.split())


def test_cards_are_drawn_without_replacement(odds, here):
    toy(here, RULES)
    two_cards = odds("toy", "(draw stock).worth + (draw stock).worth", "--away", "Reds.yaml", "--home", "Blues.yaml")
    assert two_cards == chances_of(Deck([1, 1, 1, 2, 2, 5]).deal(2).sum())
    assert odds("toy", "pack.starred") == {"no": Fraction(2, 3), "yes": Fraction(1, 3)}


def test_a_play_that_loops_states_what_is_unresolved(odds, here):
    toy(here, RULES)
    found = odds("toy", "exploding", "--to-the-end", "--paths", 14, "--away", "Reds.yaml", "--home", "Blues.yaml")
    exact = chances_of(d6.explode(depth=3))
    assert len(found) > 5
    assert all(chance == exact[result.removeprefix("Blues +")] for result, chance in found.items())
    assert 0 < 1 - sum(found.values()) < Fraction(1, 6)


@pytest.mark.deep
def test_the_last_shot_is_followed_to_the_end(odds):
    write("down.yaml", "format: 1\nfor: basketball\nsituation: {period: 4, seconds_left: 0, away.score: 3}")
    teams = ["--away", "GSW", "--home", "CLE"]
    found = odds("replay", "final_play", "--from", "down.yaml", "--to-the-end", *teams, "--paths", 5000)
    assert sum(found.values()) > 0.99
    assert found["no score"] > found["CLE +3"] > 0


@pytest.mark.deep
def test_a_tired_defender_stops_fewer_shots(odds):
    """The sample's 2PT is 2-6, 12, or 16 rolls in 36. DEF 3 stops two of them, and DEF 2 one."""
    shot = ["ptg", "two_point_try(home.C, away.C, roll pair)", *SAMPLES]
    assert odds(*shot)["basket_made"] == Fraction(14, 36)
    assert odds(*shot, "--set", "away.C.seconds=41:00")["basket_made"] == Fraction(15, 36)


@pytest.mark.deep
def test_the_odds_of_a_throw_agree_with_simulation(odds, run):
    exact = odds("ptg", "next_throw", "--to-the-end", *SAMPLES, "--set", "handler=home.C", "--paths", 20000)
    mean = sum(chance * int(result.rpartition("+")[2]) for result, chance in exact.items() if "+" in result)
    one_throw = """
        format: 1
        for: ptg
        set:
          plays.game: [warm_up(), handler = home.C, period()]
          plays.period: possession()
          start_possession: nothing
          next_play: [next_throw(), end possession]
    """
    write("one.yaml", one_throw)
    played = json.loads(
        run(
            [
                "tipoff",
                "sim",
                "ptg+one.yaml",
                SAMPLES[1],
                SAMPLES[1],
                "--games",
                6000,
                "--seed",
                1,
                "--jobs",
                1,
                "--format",
                "json",
            ]
        ).out
    )
    assert sum(exact.values()) > 0.99
    assert (played["home"]["score"] + played["away"]["score"]) / 6000 == pytest.approx(float(mean), abs=0.04)


@pytest.mark.parametrize(
    ("words", "mend"),
    [
        (["rebound_spto"], "Did you mean `rebound_spot`"),
        (["two_point_try"], "also needs shooter"),
        (["position_size"], "no dice of its own"),
        (["player('Cury').BH", "--away", "GSW"], "Did you mean `Curry`"),
        (["next_throw", "--set", "home.C.DEF=4"], "player('his name')"),
        (["next_throw", "--set", "period"], "needs a name and a value"),
    ],
)
def test_a_question_that_cannot_be_answered_gets_a_mend(run, words, mend):
    result = run(["tipoff", "odds", "ptg", *words])
    assert result.status == 2
    assert mend in result.err


@pytest.mark.parametrize(("formula", "printed"), [('"..."', "..."), ('"1.2.3"', "1.2.3"), ("0 - 0.0001", "0")])
def test_results_that_are_nearly_numbers_or_nearly_zero(odds, here, formula, printed):
    toy(here, RULES)
    assert list(odds("toy", formula, "--away", "Reds.yaml", "--home", "Blues.yaml")) == [printed]
