"""What is within the limits plays, and what is past one is refused by that limit's name."""

import json
from fractions import Fraction
from itertools import product

import pytest

from tipoff import TipoffError
from tipoff.model.dice import Dice
from toys import points, toy

MANY = 120
"""More cases than are tried in one stage."""


def rules(*steps, **sections):
    return json.dumps({**sections, "plays": {"game": steps, **sections.get("plays", {})}}, indent=0)


def nested(levels, wrapping, inmost):
    for _ in range(levels):
        inmost = wrapping.format(inmost)
    return inmost


@pytest.mark.parametrize("wrapping", ["abs({})", "max({}, 2)", "same(number = {})", "({} + 0)"])
def test_a_formula_may_be_as_deep_as_is_stated_and_no_deeper(here, wrapping):
    def game(levels):
        same = {"given": {"number": "number"}, "is": "number"}
        return toy(here, rules(f"home.points = {nested(levels, wrapping, '7')}", values={"same": same}))

    assert points(game(60)) == 7
    with pytest.raises(TipoffError, match="over 60 levels deep"):
        game(61)


def test_a_condition_that_is_too_long_for_yaml_is_refused_for_its_length(here):
    condition = " and ".join(["home.points + away.points + 1000000 > 0"] * 30)
    with pytest.raises(TipoffError, match="1,024 characters before a colon"):
        toy(here, f"plays:\n  game:\n    - if {condition}: home.points = 1\n")


@pytest.mark.parametrize("start", [0, 49, 50, MANY - 1, MANY])
def test_a_long_chain_of_else_ifs_takes_the_first_that_holds(here, start):
    chain = [{f"{'else ' if n else ''}if home.points <= {n}": f"give {2 * n}"} for n in range(MANY)]
    double = {"gives": "number", "do": [*chain, {"else": "give -1"}]}
    matchup = toy(here, rules(f"home.points = {start}", "home.points = double()", plays={"double": double}))
    assert points(matchup) == (2 * start if start < MANY else -1)


def test_a_chain_may_be_longer_than_python_lets_a_program_nest(here):
    chain = [{f"{'else ' if n else ''}if away.points + 1098 == {n}": f"home.points = {n}"} for n in range(1100)]
    assert toy(here, rules(*chain)).play(1).home.score == 1098


def test_a_long_chain_rolls_no_dice_after_the_case_that_holds(here):
    def game(length):
        chain = [{f"{'else ' if n else ''}if roll d6 + {n} > 45": f"home.points = {n}"} for n in range(length)]
        return toy(here / str(length), rules(*chain, "home.points += 100 * roll d6"))

    assert points(game(120)) == points(game(46))


def test_a_value_a_chart_and_a_choice_by_number_may_have_many_cases(here):
    cases = {f"case{n}": {"if": f"away.points + 101 == {n}", "is": 2 * n} for n in range(MANY)}
    by_number = {str(n): f"home.points += {n}" for n in range(MANY)}
    text = rules(
        "home.points = long[twice - 160]",
        {"depending on": "home.points", "cases": by_number | {"otherwise": "nothing"}},
        values={"twice": {"cases": cases | {"otherwise": 0}}},
        charts={"long": {"over": f"1-{MANY}", "rows": {str(n + 1): f"rolled + {n}" for n in range(MANY)}}},
    )
    assert points(toy(here, text)) == 2 * (42 + 41)


def test_the_most_dice_with_the_most_faces_make_a_chart(here):
    dice = {"big": 250, "handful": {"of": ["big"] * 20, "read": "sum"}}
    chart = {"roll": "handful", "rows": {"20": 1, "21-4999": 2, "5000": 3}}
    assert points(toy(here, rules("home.points = roll ends", dice=dice, charts={"ends": chart}))) == 2


def test_a_total_of_many_dice_is_matched_without_trying_every_throw():
    handful = Dice("handful", parts=(Dice("d20", tuple(range(1, 21))),) * 20, read="sum")
    assert handful.matching([399]) == (19, *[20] * 19)
    assert handful.matching([401]) is None
    assert handful.chances[21] == Fraction(20, 20**20)


def test_sums_of_odd_dice_agree_with_a_count_of_their_throws():
    odd, tens = Dice("odd", (9, -2, 3, 3, 4)), Dice("tens", (0, 1, 2))
    percent = Dice("percent", parts=(tens, tens), read="digits", zero=100)
    dice = Dice("all", parts=(odd, Dice("pair", parts=(percent, odd), read="sum")), read="sum")
    throws = list(product(odd.faces, tens.faces, tens.faces, odd.faces))
    totals = [a + (10 * b + c or 100) + d for a, b, c, d in throws]
    assert dice.rolls == set(totals)
    assert dice.chances == {total: Fraction(totals.count(total), len(totals)) for total in totals}
    assert all(dice.matching([total]) == throws[totals.index(total)] for total in totals)


def test_dice_with_too_many_totals_are_refused(here):
    dice = {f"place{n}": {"faces": [str(digit * 10**n) for digit in range(10)]} for n in range(12)}
    with pytest.raises(TipoffError, match="over 100,000 different totals"):
        toy(here, rules("nothing", dice=dice | {"all": {"of": list(dice), "read": "sum"}}))


def test_too_large_a_team_is_refused_in_a_sentence_at_the_first_player_too_many(here):
    def team(size):
        return "players:\n" + "".join(f"- name: Player {n}\n" for n in range(size))

    assert points(toy(here, rules("home.points = count(home.roster)"), team=team(200))) == 200
    with pytest.raises(TipoffError, match=r"Reds.yaml:206:.*lists 230, and there can be at most 200 players") as error:
        toy(here, rules("nothing"), team=team(230))
    assert "Player 1" not in str(error.value)


def test_too_long_a_rating_is_refused_for_its_length(here):
    def game(length):
        layouts = {"player_card": {"fields": {"motto": "saying"}}}
        text = rules("nothing", notations={"saying": "says {words: text}"}, layouts=layouts)
        return toy(here, text, team=f"players: [{{name: A, motto: says {'a' * (length - 5)}}}]")

    assert points(game(200)) == 0
    with pytest.raises(TipoffError, match="201 characters, and a rating can have at most 200"):
        game(201)
