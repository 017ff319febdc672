"""The tree keeps its true types through every pass, so that any back end can trust it."""

from dataclasses import replace

import pytest

from depth import mostly_deep
from tipoff.errors import Place
from tipoff.ir.build import const, local
from tipoff.ir.operations import Function, Operator
from tipoff.ir.tree import Assign, Give, Helper, If, Op, Routine, Var
from tipoff.loader.rules import Rules
from tipoff.model.types import FLAG, NOTHING, NUMBER, PLAYER, ListOf
from tipoff.ruleset.layers import select
from toys import GAMES, points, toy, verify_every_pass
from verifier import verify

HERE = Place("here")
NOBODY, YES = const([], ListOf(PLAYER), HERE), const(True, FLAG, HERE)
FOUND = local(Var("found", NUMBER), HERE)
ONE = const(1, NUMBER, HERE)


@pytest.mark.parametrize("rules", mostly_deep([*GAMES, "ptg+replay-endgame+college", "bankshot+simulation"], "strat"))
def test_bundled_rules_keep_their_types(rules):
    verify_every_pass(Rules(select(rules)))


@pytest.mark.parametrize(
    ("steps", "complaint"),
    [
        ([Give(HERE, (const(None, NUMBER, HERE),))], "None is no number"),
        ([Give(HERE, (Op(NUMBER, HERE, (ONE, YES), Operator.ADD),))], "is given flag"),
        ([If(HERE, (Op(FLAG, HERE, (NOBODY,), Operator.NOT),), ((), ()))], "is given list of player"),
        ([If(HERE, (replace(Helper(NUMBER, HERE, (NOBODY,), Function.COUNT), type=FLAG),), ((), ()))], "says flag"),
        ([Assign(HERE, (local(Var("ranks", NOTHING), HERE), NOBODY))], "takes nothing"),
        ([If(HERE, (YES,), ((Assign(HERE, (FOUND, ONE)),), ())), Give(HERE, (FOUND,))], "read before it is set"),
    ],
)
def test_the_verifier_refuses_a_false_type(steps, complaint):
    with pytest.raises(AssertionError, match=complaint):
        verify({"game": Routine("play", "game", HERE, returns=NUMBER, body=tuple(steps))})


@pytest.mark.parametrize(("held", "count"), [("4", 1), ("none", 3)])
def test_a_number_with_a_range_to_fall_back_on_is_a_range(here, held, count):
    rules = f"""
        format: 1
        state: {{best_roll: {{per: game, type: number or none}}}}
        values: {{hits: best_roll otherwise 1-3}}
        plays:
          game: [best_roll = {held}, home.points = count(hits)]
    """
    assert points(toy(here, rules)) == count


def test_a_total_is_added_from_left_to_right_on_every_python(here):
    rules = "format: 1\nplays: {game: [home.points = 1 if total(0.1 for n in 1-10) < 1 else 2]}"
    assert points(toy(here, rules)) == 1
