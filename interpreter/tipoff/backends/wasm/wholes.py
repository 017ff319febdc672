"""Finds the state, locals and results that only ever hold whole numbers. A card's own numbers may be anything."""

from collections import defaultdict
from collections.abc import Iterator

from tipoff.ir import tree
from tipoff.ir.operations import Function, Operator
from tipoff.ir.tree import Expr, Routine, State, Var
from tipoff.model.ranges import Column
from tipoff.model.types import NUMBER, Field

Holder = Var | State | Routine | Field
_KEEPING_WHOLE = (
    *(Operator.ADD, Operator.SUBTRACT, Operator.MULTIPLY, Operator.MOD, Operator.NEGATE, Operator.PRESENT),
    *(Function.ABS, Function.MAX, Function.MIN, Function.CLAMP, Function.BOUNDED),
)
_GIVING_WHOLE = (Function.FLOOR, Function.CEILING, Function.ROUND_WHOLE, Function.COUNT, Function.PLACE_IN)


def is_whole_chart(column: Expr) -> bool:
    if not (isinstance(column, tree.Const) and isinstance(column.value, Column)):
        return False
    return all(type(row) is int and abs(row) < 2**31 for _, row in column.value.rows)


def holder_of(expr: Expr) -> Holder | None:
    match expr:
        case tree.Local():
            return expr.var
        case tree.Stored():
            return expr.state
        case tree.Attribute():
            return expr.field
        case tree.Call():
            return expr.routine
    return None


def whole_holders(routines: list[Routine]) -> set[Holder]:
    """Each is whole unless a fraction can flow into it."""
    flows = [flow for routine in routines for flow in _flows(routine)]
    holders = {holder for holder, _ in flows if _type_of(holder) is NUMBER}
    feeds: dict[Holder | None, list[Holder]] = defaultdict(list)
    for holder, value in flows:
        if holder in holders:
            for source in _sources(value):
                feeds[source if source in holders else None].append(holder)
    waiting: list[Holder] = feeds[None]
    while waiting:
        if (holder := waiting.pop()) in holders:
            holders.remove(holder)
            waiting += feeds[holder]
    return holders


def _type_of(holder: Holder) -> object:
    return holder.returns if isinstance(holder, Routine) else holder.type


def _flows(routine: Routine) -> Iterator[tuple[Holder, Expr]]:
    for step in tree.steps_in(routine.body):
        if isinstance(step, tree.Assign | tree.For) and (holder := holder_of(step.args[0])):
            yield holder, step.args[1]
        elif isinstance(step, tree.Give | tree.Finally):
            yield routine, step.args[0]
        for expr in tree.expressions(*step.args):
            if isinstance(expr, tree.Call):
                yield from zip(expr.routine.params, expr.args, strict=True)
            elif isinstance(expr, tree.Let):
                yield expr.var, expr.args[0]


def _sources(expr: Expr) -> Iterator[Holder | None]:
    """It is whole if all of these are. None stands for what may be a fraction."""
    match expr:
        case _ if expr.type is not NUMBER:
            yield None
        case tree.Const():
            yield from () if isinstance(expr.value, int) else (None,)
        case tree.Roll() | tree.BuiltIn() | tree.Helper(function=Function.NO_ROW | Function.NO_CHOICE):
            pass
        case tree.Lookup() if is_whole_chart(expr.args[0]):
            pass
        case tree.Helper() if expr.function in _GIVING_WHOLE:
            pass
        case tree.Op(op=Operator.CHOICE) | tree.Let():
            yield from (source for arg in expr.args[1:] for source in _sources(arg))
        case tree.Op(op=operation) | tree.Helper(function=operation) if operation in _KEEPING_WHOLE:
            yield from (source for arg in expr.args for source in _sources(arg))
        case tree.Hit():
            yield from _sources(expr.args[0])
        case _:
            yield holder_of(expr)
