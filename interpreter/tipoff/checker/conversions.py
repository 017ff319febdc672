"""Holds an expression to the type that its place needs."""

from tipoff.errors import FileError, Place, mistake
from tipoff.ir.build import call, const, local
from tipoff.ir.operations import Function, Operator, Property, Provided
from tipoff.ir.tree import (
    BuiltIn,
    Const,
    Expr,
    Give,
    Given,
    Helper,
    Local,
    Op,
    Query,
    Roll,
    Routine,
    Var,
    acts,
    expressions,
)
from tipoff.model import types
from tipoff.model.notation import spaced
from tipoff.model.ranges import Range
from tipoff.model.types import FLAG, NOTHING, NUMBER, PLAYER, RANGE, SIDE, TEXT, Type

AS_RANGE = "as a range"
_MOST_NAMED = 7
_PLAIN_WORDS: dict[Type, str] = {RANGE: "a range of rolls", SIDE: "a team", FLAG: "a test that is true or false"}
_PLURALS: dict[Type, str] = {SIDE: "teams", PLAYER: "players", NUMBER: "numbers"}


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
        return _as_range(expr)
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
    raise wrong_type(expr, described(inner), _how_to_give(expr, inner))


def _as_range(number: Expr) -> Expr:
    """It stands at both ends, so a roll or a walk is passed to a routine, and so is done only once."""
    place = number.place
    if not acts(number) and not any(isinstance(each, Query) for each in expressions(number)):
        return Helper(RANGE, place, (number, number), Function.STRETCH)
    held = local(Var("number", NUMBER), place)
    body = (Give(place, (_as_range(held),)),)
    return call(Routine("value", AS_RANGE, place, [held.var], returns=RANGE, body=body), [number], place)


def _how_to_give(expr: Expr, wanted: Type) -> str:
    """Advice for where no rewriting of the formula can be offered, since only its writer knows what he meant."""
    if isinstance(expr, Roll) and expr.dice.gives_number and wanted is FLAG:
        return f" Say which rolls count, as in `roll {expr.dice.name} == {expr.dice.rolls.highest}`."
    if isinstance(wanted, types.Record) and (parts := _parts_that_hold(wanted, expr.type)):
        return f" A modifier can change one part by itself: end its `changes:` with {parts}."
    if expr.type is RANGE and wanted is NUMBER and isinstance(expr, Local) and expr.var.name == "it":
        return " Count the rolls that it gains or loses, as in `it longer by 1`."
    if expr.type in (PLAYER, SIDE) and wanted in (NUMBER, FLAG):
        return " Say what about it is meant, with a dot and the name of a rating or a count."
    return ""


def _parts_that_hold(line: types.Record, kind: Type) -> str:
    return _dotted([each for each in line.written_fields if types.present(each.type) == kind])


def _dotted(parts: list[types.Field]) -> str:
    return " or ".join(f"`.{each.name}`" for each in parts)


def described(kind: Type) -> str:
    """As someone at the table would call it."""
    match kind:
        case types.Maybe():
            return f"{described(kind.inner)} that may be missing"
        case types.Labels():
            names = list(kind.printed)
            return f"one of {', '.join(names[:_MOST_NAMED])}{' and so on' if len(names) > _MOST_NAMED else ''}"
        case types.Record():
            parts = ", ".join(each.name for each in kind.written_fields[:_MOST_NAMED])
            if kind.is_throw:
                return f"a throw of several dice ({parts})"
            return (
                f"a whole line of a card (with the parts {parts})" if kind.forms else f"a whole card or box ({parts})"
            )
        case types.ListOf() if kind.item is not NOTHING:
            return f"a list of {_PLURALS.get(kind.item) or spaced(str(kind.item))}"
        case types.ColumnOf():
            return "a whole chart or column"
        case types.PileOf():
            return "a pile of cards"
    return _PLAIN_WORDS.get(kind) or types.in_words(kind)


def wrong_type(expr: Expr, wanted: str, mend: str = "") -> FileError:
    if not mend and isinstance(expr, Local) and expr.var.name == "it" and isinstance(line := expr.type, types.Record):
        mend = f" A modifier can change one part by itself: end its `changes:` with {_dotted(line.written_fields)}."
    return mistake(expr.place, "wrong-type", f"This is {described(expr.type)}, where {wanted} is needed.{mend}")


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


def is_home(side: Expr, place: Place) -> Expr:
    return Op(FLAG, place, (side, Given(SIDE, place, (), Provided.HOME)), Operator.EQUAL)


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
            raise wrong_type(expr, f"{described(kind)}, like the one before it,")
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
