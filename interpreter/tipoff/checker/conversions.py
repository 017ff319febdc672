"""Holds an expression to the type that its place needs."""

from tipoff.errors import FileError, mistake
from tipoff.ir.build import const
from tipoff.ir.operations import Function, Operator, Property
from tipoff.ir.tree import BuiltIn, Const, Expr, Helper, Op
from tipoff.model import types
from tipoff.model.ranges import Range
from tipoff.model.types import FLAG, NOTHING, NUMBER, PLAYER, RANGE, SIDE, TEXT, Type


def convert(expr: Expr, wanted: Type) -> Expr:
    """A number will do as a range, a range as a list of numbers, and one thing as a list of one."""
    if types.fits(expr.type, wanted):
        return expr
    inner = types.present(wanted)
    if inner is TEXT and isinstance(expr.type, types.Labels) and expr.type.are_words:
        return shown(expr)
    if inner is RANGE and expr.type is NUMBER:
        if isinstance(expr, Const) and isinstance(expr.value, int):
            return const(Range([expr.value]), RANGE, expr.place)
        return Helper(RANGE, expr.place, (expr, expr), Function.STRETCH)
    if isinstance(inner, types.ListOf):
        if isinstance(expr.type, types.PileOf):
            return convert(cards_in(expr), wanted)
        if expr.type is RANGE and types.fits(NUMBER, inner.item):
            return as_list(expr)[0]
        if types.fits(expr.type, inner.item):
            return Op(inner, expr.place, (expr,), Operator.LIST)
    if expr.type is types.NONE and (wanted is RANGE or isinstance(wanted, types.ListOf)):
        message = f"This is none, where {types.in_words(wanted)} is needed. In a formula, an empty one is `()`."
        raise mistake(expr.place, "wrong-type", message, "()")
    if types.fits(types.present(expr.type), wanted):
        raise not_checked_for_none(expr)
    if expr.type is RANGE and wanted is NUMBER:
        raise wrong_type(expr, "a number", " To subtract, put spaces round the minus sign.")
    if expr.type is NUMBER and wanted is FLAG:
        raise wrong_type(expr, types.in_words(FLAG), " Compare it with something, as in `> 0`.")
    raise wrong_type(expr, types.in_words(wanted), " Put text in quotes." if wanted is TEXT else "")


def wrong_type(expr: Expr, wanted: str, mend: str = "") -> FileError:
    return mistake(expr.place, "wrong-type", f"This is {types.in_words(expr.type)}, where {wanted} is needed.{mend}")


def not_checked_for_none(expr: Expr) -> FileError:
    mend = "Check it first with `is not none`, or follow it with `otherwise` and a fallback."
    if isinstance(expr.type, types.Maybe) and expr.type.was_checked:
        mend = "It was checked, but a step, a roll or a decision between may have changed it."
        mend += " Copy it with `let`, and then check and use the copy."
    elif isinstance(expr, Op) and expr.op is Operator.CHOICE and types.present(expr.type) is RANGE:
        mend += " An empty range is `()`."
    return mistake(expr.place, "may-be-none", f"This may be none. {mend}")


def unusable(expr: Expr, wanted: str) -> FileError:
    """If it may be none, that is the first thing to mend."""
    return not_checked_for_none(expr) if isinstance(expr.type, types.Maybe) else wrong_type(expr, wanted)


def cards_in(pile: Expr) -> Expr:
    assert isinstance(pile.type, types.PileOf)
    return Helper(types.ListOf(pile.type.card), pile.place, (pile,), Function.CARDS_IN)


def listed(expr: Expr) -> Expr:
    """A pile as the list of its cards, and anything else as it is."""
    return cards_in(expr) if isinstance(expr.type, types.PileOf) else expr


def as_list(expr: Expr) -> tuple[Expr, Type]:
    """The expression as a list, and the type of its items."""
    if expr.type is RANGE:
        return BuiltIn(types.ListOf(NUMBER), expr.place, (expr,), Property.ASCENDING), NUMBER
    expr = listed(expr)
    if isinstance(expr.type, types.ListOf):
        return expr, expr.type.item
    raise unusable(expr, "a list or a range")


def one_type(exprs: list[Expr]) -> tuple[list[Expr], Type]:
    """Bring the branches of a choice, or the items of a list, to a single type."""
    kind = exprs[0].type
    for expr in exprs[1:]:
        joined = RANGE if {kind, expr.type} == {RANGE, NUMBER} else types.common(kind, expr.type)
        joined = joined or types.common(kind, types.ListOf(expr.type)) or types.common(types.ListOf(kind), expr.type)
        if joined is None:
            raise wrong_type(expr, f"{types.in_words(kind)}, like the one before it,")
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
