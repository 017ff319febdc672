"""Works out, at compile time, whatever part of an expression is already known."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from typing import Any

from tipoff.ir import tree
from tipoff.ir.build import const, local
from tipoff.ir.operations import OPPOSITES, RESULTS, Function, Operator, Walk
from tipoff.ir.safety import cost, is_harmless
from tipoff.ir.tree import BuiltIn, Const, Expr, Helper, Let, Local, Lookup, Op, Part, Query, Var
from tipoff.model.ranges import Column, Range
from tipoff.model.types import FLAG, LARGEST

_PLAIN = (int, float, str, type(None))
_OF_ONE_NUMBER: dict[Function, Callable[[float], float]] = {
    Function.FLOOR: math.floor,
    Function.CEILING: math.ceil,
    Function.ABS: abs,
}
_WORTH_OVERTAKING = 1.5
"""How many times dearer a condition must be for a later one to be tried first."""


def fold(expr: Expr) -> Expr:
    """Its arguments are folded already."""
    args = expr.args
    known: list[Any] = [arg.value for arg in args if isinstance(arg, Const)]
    is_known = len(known) == len(args)
    match expr:
        case Op(op=Operator.AND | Operator.OR):
            return _cheapest_first(_fold_branch(expr))
        case Op(op=Operator.CHOICE | Operator.OTHERWISE):
            return _fold_branch(expr)
        case Op() if is_known and expr.op in RESULTS and isinstance(known[0], _PLAIN):
            if expr.op in (Operator.DIVIDE, Operator.MOD) and known[1] == 0:
                return expr
            value = RESULTS[expr.op](*known)
            return const(value, expr.type, expr.place) if abs(value) < LARGEST else expr
        case Op(op=Operator.ADD | Operator.SUBTRACT) if isinstance(args[1], Const) and args[1].value == 0:
            return args[0]
        case Op(op=Operator.MULTIPLY) if isinstance(args[1], Const) and repr(args[1].value) == "1":
            return args[0]
        case Op(op=Operator.NOT, args=(Op() as test,)) if test.op in OPPOSITES:
            return replace(test, op=OPPOSITES[test.op])
        case Op(op=Operator.EQUAL | Operator.GREATER, args=(Helper(function=Function.COUNT), Const(value=0))):
            is_empty = Op(FLAG, expr.place, args[0].args, Operator.IS_EMPTY)
            return is_empty if expr.op is Operator.EQUAL else Op(FLAG, expr.place, (is_empty,), Operator.NOT)
        case Query(walk=Walk.ANY) if tree.is_constant(args[1], False) and is_harmless(args[0]):
            return args[1]
        case Helper() if expr.function in _OF_ONE_NUMBER and is_known and abs(known[0]) < LARGEST:
            return const(_OF_ONE_NUMBER[expr.function](known[0]), expr.type, expr.place)
        case Helper(function=Function.ROUND_WHOLE):
            plus_half = Op(expr.type, expr.place, (args[0], const(0.5, expr.type, expr.place)), Operator.ADD)
            return replace(expr, function=Function.FLOOR, args=(fold(plus_half),))
        case Part() if isinstance(args[0], Op) and args[0].op is Operator.RECORD and not tree.acts(args[0]):
            return args[0].args[expr.index]
        case Lookup() if is_known and isinstance(known[0], Column) and known[1] in known[0]:
            return const(known[0][known[1]], expr.type, expr.place)
        case Helper(function=Function.COUNT) if is_known and known[0] is not None:
            return const(len(known[0]), expr.type, expr.place)
        case BuiltIn() if is_known and isinstance(known[0], Range):
            return const(getattr(known[0], expr.what.name.lower()), expr.type, expr.place)
        case Helper(function=Function.MAX | Function.MIN) if len(args) == 2:
            return _choose_extreme(expr)
        case Helper(function=Function.CLAMP):
            at_least = _choose_extreme(Helper(expr.type, expr.place, args[:2], Function.MAX))
            return _choose_extreme(Helper(expr.type, expr.place, (at_least, args[2]), Function.MIN))
    return expr


def _choose_extreme(expr: Helper) -> Expr:
    """The builtin costs several times what a comparison does."""
    held = {at: Var("number", arg.type) for at, arg in enumerate(expr.args) if not isinstance(arg, Const | Local)}
    first, second = (local(held[at], arg.place) if at in held else arg for at, arg in enumerate(expr.args))
    beats = Operator.GREATER if expr.function is Function.MAX else Operator.LESS
    test = fold(Op(FLAG, expr.place, (second, first), beats))
    chosen = fold(Op(expr.type, expr.place, (test, second, first), Operator.CHOICE))
    for at, var in reversed(held.items()):
        chosen = Let(expr.type, expr.place, (expr.args[at], chosen), var)
    return chosen


def _cheapest_first(expr: Expr) -> Expr:
    """A run of `and`s, or of `or`s, gives the same answer in any order, unless a part acts or may fail."""
    if not (isinstance(expr, Op) and expr.op in (Operator.AND, Operator.OR)) or tree.acts(expr):
        return expr
    ordered: list[tuple[int, Expr]] = []
    for condition in _joined_by(expr.op, expr):
        at, own = len(ordered), cost(condition)
        while at and ordered[at - 1][0] > _WORTH_OVERTAKING * own + 2 and is_harmless(condition):
            at -= 1
        ordered.insert(at, (own, condition))
    return reduce(lambda rest, first: replace(expr, args=(first, rest)), (each for _, each in reversed(ordered)))


def _joined_by(op: Operator, expr: Expr) -> list[Expr]:
    if isinstance(expr, Op) and expr.op is op:
        return [each for arg in expr.args for each in _joined_by(op, arg)]
    return [expr]


def _fold_branch(expr: Op) -> Expr:
    first, last = expr.args[0], expr.args[-1]
    if isinstance(first, Const):
        if expr.op is Operator.CHOICE:
            return expr.args[1] if first.value is True else last
        goes_on = first.value is None if expr.op is Operator.OTHERWISE else first.value is (expr.op is Operator.AND)
        return last if goes_on else first
    if expr.op in (Operator.AND, Operator.OR) and isinstance(last, Const):
        if last.value is (expr.op is Operator.AND):
            return first
        return expr if tree.acts(first) else last
    results = {id(arg.value) if isinstance(arg, Const) else arg for arg in expr.args[1:]}
    if expr.op is Operator.CHOICE and len(results) == 1 and not tree.acts(first):
        return last
    if expr.op is Operator.CHOICE and expr.type is FLAG and tree.is_constant(last, False):
        return fold(replace(expr, op=Operator.AND, args=expr.args[:2]))
    return expr
