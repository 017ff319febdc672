"""Holds an expression to the type that its place needs."""

from tipoff.errors import FileError, mistake
from tipoff.ir.operations import Function, Operator, Property
from tipoff.ir.tree import BuiltIn, Const, Expr, Helper, Op, const
from tipoff.model.ranges import Range
from tipoff.model.types import (
    FLAG,
    NOTHING,
    NUMBER,
    PLAYER,
    RANGE,
    SIDE,
    TEXT,
    ListOf,
    Maybe,
    Type,
    common,
    fits,
    in_words,
    present,
)


def convert(expr: Expr, wanted: Type) -> Expr:
    """A number will do as a range, a range as a list of numbers, and one thing as a list of one."""
    if fits(expr.type, wanted):
        return expr
    inner = present(wanted)
    if inner is RANGE and expr.type is NUMBER:
        if isinstance(expr, Const) and isinstance(expr.value, int):
            return const(Range([expr.value]), RANGE, expr.place)
        return Helper(RANGE, expr.place, (expr, expr), Function.STRETCH)
    if isinstance(inner, ListOf):
        if expr.type is RANGE and fits(NUMBER, inner.item):
            return as_list(expr)[0]
        if fits(expr.type, inner.item):
            return Op(inner, expr.place, (expr,), Operator.LIST)
    raise wrong_type(expr, in_words(wanted), fits(present(expr.type), wanted), wanted)


def wrong_type(expr: Expr, wanted: str, only_if_absent: bool = False, wanted_type: Type = NOTHING) -> FileError:
    if only_if_absent:
        mend = "Check it first with `is not none`, or follow it with `otherwise` and a fallback."
        return mistake(expr.place, "may-be-none", f"This may be none. {mend}")
    mend = ""
    if expr.type is RANGE and wanted_type is NUMBER:
        mend = " To subtract, put spaces round the minus sign."
    elif expr.type is NUMBER and wanted_type is FLAG:
        mend = " Compare it with something, as in `> 0`."
    elif wanted_type is TEXT:
        mend = " Put text in quotes."
    return mistake(expr.place, "wrong-type", f"This is {in_words(expr.type)}, where {wanted} is needed.{mend}")


def as_list(expr: Expr) -> tuple[Expr, Type]:
    """The expression as a list, and the type of its items."""
    if expr.type is RANGE:
        return BuiltIn(ListOf(NUMBER), expr.place, (expr,), Property.ASCENDING), NUMBER
    if isinstance(expr.type, ListOf):
        return expr, expr.type.item
    raise wrong_type(expr, "a list or a range", isinstance(expr.type, Maybe))


def one_type(exprs: list[Expr]) -> tuple[list[Expr], Type]:
    """Bring the branches of a choice, or the items of a list, to a single type."""
    kind = exprs[0].type
    for expr in exprs[1:]:
        joined = RANGE if {kind, expr.type} == {RANGE, NUMBER} else common(kind, expr.type)
        joined = joined or common(kind, ListOf(expr.type)) or common(ListOf(kind), expr.type)
        if joined is None:
            raise wrong_type(expr, f"{in_words(kind)}, like the one before it,")
        kind = joined
    return [convert(expr, kind) for expr in exprs], kind


def shown(expr: Expr) -> Expr:
    """The expression as text."""
    if expr.type is TEXT:
        return expr
    if expr.type is NOTHING:
        raise wrong_type(expr, "something to print")
    if expr.type in (PLAYER, SIDE):
        return BuiltIn(TEXT, expr.place, (expr,), Property.NAME)
    return Helper(TEXT, expr.place, (expr,), Function.SHOW)
