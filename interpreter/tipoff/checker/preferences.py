"""Turns each of a list of preferences into a key to rank by, where higher is better."""

from tipoff.checker.formula_context import Formula
from tipoff.errors import mistake
from tipoff.ir.operations import Function, Operator
from tipoff.ir.tree import Expr, Helper, Op
from tipoff.language.syntax import Syntax
from tipoff.model.types import FLAG, NUMBER


def preference_key(reader: Formula, syntax: Syntax) -> Expr:
    place = reader.at(syntax)
    match syntax.kind:
        case "those_who":
            return reader.need(syntax.parts[0], FLAG)
        case "highest":
            return reader.need(syntax.parts[0], NUMBER)
        case "lowest":
            return Op(NUMBER, place, (reader.need(syntax.parts[0], NUMBER),), Operator.NEGATE)
        case "closest":
            gap = Op(NUMBER, place, tuple(reader.need(part, NUMBER) for part in syntax.parts), Operator.SUBTRACT)
            return Op(NUMBER, place, (Helper(NUMBER, place, (gap,), Function.ABS),), Operator.NEGATE)
    if reader.check(syntax).type is NUMBER:
        message = (
            "Say which end is preferred. Put `highest` or `lowest` before this, or `closest to` a number after it."
        )
        raise mistake(place, "wrong-type", message)
    return reader.need(syntax, FLAG)
