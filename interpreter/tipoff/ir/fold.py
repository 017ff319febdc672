"""Works out, at compile time, whatever part of an expression is already known."""

from dataclasses import replace
from functools import reduce
from typing import Any

from tipoff.ir import tree
from tipoff.ir.operators import OPERATORS
from tipoff.ir.safety import cost, is_harmless
from tipoff.ir.tree import Attribute, Const, Expr, Helper, Let, Local, Lookup, Op, Part, Var, const, local
from tipoff.model.ranges import Column
from tipoff.model.types import FLAG, LARGEST
from tipoff.runtime.helpers import HELPERS

_PLAIN = (int, float, str, type(None))
_PAIRS = (("==", "!="), ("in", "not in"), ("<", ">="), (">", "<="))
_OPPOSITES = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}
_WORTH_OVERTAKING = 1.5
"""How many times dearer a condition must be for a later one to be tried first."""


def fold(expr: Expr) -> Expr:
    """Its arguments are folded already."""
    args = expr.args
    known: list[Any] = [arg.value for arg in args if isinstance(arg, Const)]
    is_known = len(known) == len(args)
    match expr:
        case Op(op="and" | "or"):
            return _cheapest_first(_fold_branch(expr))
        case Op(op="choice" | "otherwise"):
            return _fold_branch(expr)
        case Op() if is_known and expr.op in OPERATORS and isinstance(known[0], _PLAIN):
            if expr.op in ("/", "mod") and not known[1]:
                return expr
            value = OPERATORS[expr.op](*known)
            return const(value, expr.type, expr.place) if abs(value) < LARGEST else expr
        case Op(op="+" | "-") if isinstance(args[1], Const) and args[1].value == 0:
            return args[0]
        case Op(op="*") if isinstance(args[1], Const) and repr(args[1].value) == "1":
            return args[0]
        case Op(op="not", args=(Op(op="==" | "!=" | "in" | "not in" | "<" | "<=" | ">" | ">=") as test,)):
            return replace(test, op=_OPPOSITES[test.op])
        case Op(op="==" | ">", args=(Helper(name="count", args=(things,)), Const(value=0))):
            is_empty = Op(FLAG, expr.place, (things,), "not")
            return is_empty if expr.op == "==" else Op(FLAG, expr.place, (is_empty,), "not")
        case Helper(name="floor" | "ceiling" | "abs") if is_known and abs(known[0]) < LARGEST:
            return const(HELPERS[expr.name](known[0]), expr.type, expr.place)
        case Helper(name="round_whole"):
            half = const(0.5, expr.type, expr.place)
            return replace(expr, name="floor", args=(fold(Op(expr.type, expr.place, (args[0], half), "+")),))
        case Part() if isinstance(args[0], Op) and args[0].op == "record" and not tree.acts(args[0]):
            return args[0].args[expr.index]
        case Lookup() if is_known and isinstance(known[0], Column) and known[1] in known[0]:
            return const(known[0][known[1]], expr.type, expr.place)
        case Helper(name="count") if is_known:
            return const(len(known[0]), expr.type, expr.place)
        case Attribute(name="ascending" | "lowest" | "highest") if is_known:
            return const(getattr(known[0], expr.name), expr.type, expr.place)
        case Helper(name="max" | "min") if len(args) == 2:
            return _choose_extreme(expr)
        case Helper(name="clamp"):
            at_least = _choose_extreme(Helper(expr.type, expr.place, args[:2], "max"))
            return _choose_extreme(Helper(expr.type, expr.place, (at_least, args[2]), "min"))
    return expr


def _choose_extreme(expr: Helper) -> Expr:
    """The builtin costs several times what a comparison does."""
    held = {at: Var("number", arg.type) for at, arg in enumerate(expr.args) if not isinstance(arg, Const | Local)}
    first, second = (local(held[at], arg.place) if at in held else arg for at, arg in enumerate(expr.args))
    test = fold(Op(FLAG, expr.place, (second, first), ">" if expr.name == "max" else "<"))
    chosen = fold(Op(expr.type, expr.place, (test, second, first), "choice"))
    for at, var in reversed(held.items()):
        chosen = Let(expr.type, expr.place, (expr.args[at], chosen), var)
    return chosen


def _cheapest_first(expr: Expr) -> Expr:
    """A run of `and`s, or of `or`s, gives the same answer in any order, unless a part acts or may fail."""
    if not (isinstance(expr, Op) and expr.op in ("and", "or")) or tree.acts(expr):
        return expr
    ordered: list[tuple[int, Expr]] = []
    for condition in _joined_by(expr.op, expr):
        at, own = len(ordered), cost(condition)
        while at and ordered[at - 1][0] > _WORTH_OVERTAKING * own + 2 and is_harmless(condition):
            at -= 1
        ordered.insert(at, (own, condition))
    return reduce(lambda rest, first: replace(expr, args=(first, rest)), (each for _, each in reversed(ordered)))


def _joined_by(op: str, expr: Expr) -> list[Expr]:
    return [each for arg in expr.args for each in _joined_by(op, arg)] if getattr(expr, "op", "") == op else [expr]


def _fold_branch(expr: Op) -> Expr:
    first, last = expr.args[0], expr.args[-1]
    if isinstance(first, Const):
        if expr.op == "choice":
            return expr.args[1] if first.value else last
        goes_on = first.value is None if expr.op == "otherwise" else first.value is (expr.op == "and")
        return last if goes_on else first
    if expr.op in ("and", "or") and isinstance(last, Const):
        if last.value is (expr.op == "and"):
            return first
        return expr if tree.acts(first) else last
    results = {id(arg.value) if isinstance(arg, Const) else arg for arg in expr.args[1:]}
    if expr.op == "choice" and len(results) == 1 and not tree.acts(first):
        return last
    if expr.op == "choice" and expr.type is FLAG and isinstance(last, Const) and last.value is False:
        return fold(replace(expr, op="and", args=expr.args[:2]))
    return expr
