"""Every game under every option, with coaches who often give any legal answer. The books balance, and the game ends.

Most are played natively, by a program that has the whims built in. The rest go through the live game.
"""

from math import ceil

import pytest

from books import WHIM, check_books, check_box_score, with_whimsical_coaches
from depth import chance_for, sized
from options import OWN_CARDS, with_each_option
from tipoff import Matchup
from tipoff.backends.python.compiler import compile_program
from tipoff.ir import tree
from tipoff.ir.build import const, literal
from tipoff.ir.flow import copied
from tipoff.ir.operations import Function, Operator, Walk
from tipoff.model.types import FLAG, NUMBER, ListOf
from tipoff.simulation.batches import BatchPlayer, GameSpec
from toys import ROOT

pytestmark = pytest.mark.deep
OPTIONS = list(with_each_option())
NATIVE, LIVE = (ceil(sized(whole) / len(OPTIONS)) for whole in (99_000, 1_000))
TEAMS = 6


def on_a_whim(expr):
    if not isinstance(expr, tree.Ask):
        return expr
    place, (*_, choices, automatic) = expr.place, expr.args

    def one_of(items, kind):
        return tree.Helper(kind, place, (const(items, ListOf(kind), place),), Function.AT_RANDOM)

    if choices.type == expr.type:
        order = (choices, literal(True, place), one_of(list(range(100)), NUMBER))
        shuffled = tree.Query(expr.type, place, order, Walk.RANKED, tree.Var("choice", expr.type.item))
        needed = tree.Helper(NUMBER, place, (automatic,), Function.COUNT)
        whim = tree.Helper(expr.type, place, (shuffled, needed), Function.TAKE)
    else:
        whim = tree.Helper(expr.type, place, (choices,), Function.AT_RANDOM)
    is_whim = one_of([True] + [False] * (WHIM - 1), FLAG)
    return tree.Op(expr.type, place, (is_whim, whim, automatic), Operator.CHOICE)


@pytest.mark.parametrize("rules", OPTIONS)
def test_the_books_balance(rules):
    chance = chance_for(rules)
    bundled = sorted((ROOT / "cards" / rules.split("+")[0] / "2022-23").glob("[A-Z]*.yaml"))
    paths = [OWN_CARDS[rules]] * 2 if rules in OWN_CARDS else chance.sample(bundled, TEAMS)
    matchup = Matchup(rules, *paths[:2])
    for _ in range(LIVE):
        check_books(with_whimsical_coaches(matchup, chance.randrange(2**32)))

    loaded = matchup._pairing.rules
    program = compile_program(loaded.checked, "fast", copied(loaded.checked.checker.entries, on_a_whim))
    teams = dict(enumerate(loaded.teams(paths, matchup._pairing.machine("narrated"))))
    player = BatchPlayer(program, teams, chance.randrange(2**32))
    games = [GameSpec(*chance.sample(list(teams), 2), number, chance.random() < 0.1) for number in range(NATIVE)]
    for game, numbers in zip(games, player.numbers(games), strict=True):
        away, home = player.tallies(numbers)
        check_box_score(away.result(teams[game.away], program.report), home.result(teams[game.home], program.report))
