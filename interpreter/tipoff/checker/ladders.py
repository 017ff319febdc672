"""Finds what a rating is measured on: which way is better, the dice that it is read against, and where it stops."""

import re
from dataclasses import replace

from tipoff.checker.checker import Checker
from tipoff.checker.declarations import dice_at
from tipoff.errors import mistake
from tipoff.ir.ladder import Ladder
from tipoff.ir.operations import Function, Operator
from tipoff.ir.tree import Attribute, Call, Expr, Helper, Local, Op, Part, Reached, Var
from tipoff.model.nodes import Mapping, Scalar
from tipoff.model.types import NUMBER, RANGE, ColumnOf, Field, Labels, Record, Type, present
from tipoff.ruleset.book import Definition

_NEARER = re.compile(r"nearer (-?[0-9]{1,9})")
_WORTH = {"shorter": -1, "": 0, "longer": 1}
_PASSING_ON = (Operator.CHOICE, Operator.OTHERWISE, Operator.PRESENT)


def ladder_of(checker: Checker, expr: Expr) -> Ladder | None:
    """That of the rating which an expression reads, by way of any values, names and choices."""
    match expr:
        case Attribute():
            return ladder_of_field(checker, expr.field)
        case Part(args=(whole,)) if isinstance(whole.type, Record):
            return _ladder_of_part(checker, whole, whole.type, whole.type.fields[expr.index])
        case Local():
            return checker.ladders.get(expr.var)
        case Call():
            return checker.ladders.get(expr.routine)
        case Reached() | Helper(function=Function.ROUND_WHOLE):
            return ladder_of(checker, expr.args[0])
        case Op() if expr.op in _PASSING_ON:
            choices = (each for each in expr.args if present(each.type) == present(expr.type))
            return next(filter(None, (ladder_of(checker, each) for each in choices)), None)
    return None


def keep_ladder(checker: Checker, var: Var, value: Expr) -> None:
    if ladder := ladder_of(checker, value):
        checker.ladders[var] = ladder


def ladder_of_field(checker: Checker, field: Field) -> Ladder:
    plain = Ladder(field.name, dice=field.dice, limits=field.limits)
    definition = _definition_of(checker, field)
    return _as_declared(plain, definition.body, field.type) if definition else plain


def _definition_of(checker: Checker, field: Field) -> Definition | None:
    return next((each for each, its in checker.fields.items() if its is field), None)


def _ladder_of_part(checker: Checker, whole: Expr, record: Record, part: Field) -> Ladder:
    ladder = ladder_of_field(checker, part)
    column = next((each for each in record.fields if each.worked_out and isinstance(each.type, ColumnOf)), None)
    if column is None or part.type is not RANGE:
        return ladder
    ranges = {
        each: Part(RANGE, whole.place, (whole,), at) for at, each in enumerate(record.fields) if each.type is RANGE
    }
    worth = _worth_of_readings(checker, record, column)
    others, own = [each for each in sorted(worth, key=worth.__getitem__) if each is not part], worth.get(part)
    bad = [each for each in others if ladder_of_field(checker, each).better == "shorter"]
    if own is None:
        takes_from, shrinks_with = [], []
    elif ladder.better == "shorter":
        takes_from, shrinks_with = [each for each in others if worth[each] > own], bad
    else:
        takes_from = [each for each in others if worth[each] < own]
        shrinks_with = [each for each in reversed(others) if each not in bad]
    return replace(
        ladder,
        dice=ladder.dice or column.dice,
        neighbors=tuple(read for each, read in ranges.items() if each is not part),
        takes_from=tuple(ranges[each] for each in takes_from),
        shrinks_with=tuple(ranges[each] for each in shrinks_with),
    )


def _worth_of_readings(checker: Checker, record: Record, column: Field) -> dict[Field, int]:
    """Higher is better. Where a column gives no order, each of its ranges goes by its own `better`."""
    ranges = {each.name: each for each in record.written_fields if each.type is RANGE}
    definition = _definition_of(checker, column)
    if not (names := definition.body.scalars("worst_first") if definition else []):
        return {each: _WORTH[ladder_of_field(checker, each).better] for each in ranges.values()}
    if stray := next((each for each in names if each.text not in ranges), None):
        message = f"`worst_first` lists the ranges that the column is made from, and there is no range `{stray.text}`."
        raise stray.unknown("unknown-field", message, list(ranges))
    return {ranges[name.text]: at for at, name in enumerate(names)}


def ladder_of_value(checker: Checker, definition: Definition, result: Expr, kind: Type) -> Ladder:
    """What the value says of itself, and for the rest, what the rating that it reads does."""
    body = definition.body
    read = ladder_of(checker, result) if present(result.type) == present(kind) else None
    ladder = replace(read or Ladder(""), name=definition.name, neighbors=(), takes_from=(), shrinks_with=())
    if "roll" in body:
        ladder = replace(ladder, dice=dice_at(checker, body.scalar("roll")))
        if ladder.dice and not ladder.dice.gives_number:
            raise mistake(body["roll"].place, "wrong-type", "These dice do not give one number. Name dice that do.")
    return _as_declared(ladder, body, kind)


def check_ladders(checker: Checker) -> None:
    """A wrong `better:` or `worst_first:` is reported whether or not any rule leans on it."""
    for definition, field in checker.fields.items():
        with checker.findings.collecting():
            _as_declared(Ladder(field.name), definition.body, field.type)
            if "worst_first" in definition.body:
                owner = checker.require(Scalar(definition.owner, definition.place), "type", "notation", "layout")
                _worth_of_readings(checker, checker.meaning(owner, Record), field)


def _as_declared(ladder: Ladder, body: Mapping, kind: Type) -> Ladder:
    ladder, kind = replace(ladder, instead=" ".join(body.text("instead", ladder.instead).split())), present(kind)
    if "better" not in body:
        return ladder
    if isinstance(kind, Record):
        return replace(ladder, parts=tuple(_part(kind, name) for name in body.scalars("better")))
    way = body.scalar("better")
    if kind is NUMBER and (nearer := _NEARER.fullmatch(way.text)):
        return replace(ladder, better="nearer", best=int(nearer[1]))
    if not (ways := ways_of(kind)):
        raise mistake(way, "wrong-type", "Only a number, a range, a label or a line made of them is better or worse.")
    if way.text not in ways:
        message = f"`better` is `{ways[0]}` or `{ways[1]}` here, and not `{way.text}`."
        raise way.mistake("bad-value", message).offering(ways)
    return replace(ladder, better=way.text)


def ways_of(kind: Type) -> tuple[str, ...]:
    """The words for more and for less of it."""
    if isinstance(kind, Labels):
        return "later", "earlier"
    if kind is NUMBER:
        return "higher", "lower"
    return ("longer", "shorter") if kind is RANGE else ()


def _part(record: Record, name: Scalar) -> str:
    known = [each.name for each in record.written_fields]
    if name.text not in known:
        message = f"`better` names the parts that move when the whole does, and there is no part `{name.text}`."
        raise name.unknown("unknown-field", message, known)
    return name.text
