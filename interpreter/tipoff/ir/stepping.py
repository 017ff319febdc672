"""Routines that move a number or a range by so many rolls of its dice, made of the ordinary operations."""

from collections.abc import Callable, Iterable

from tipoff.errors import Place
from tipoff.ir.build import branch, const, literal, local
from tipoff.ir.operations import Function, Operator, Property, Walk
from tipoff.ir.tree import Assign, BuiltIn, Const, Expr, For, Give, Helper, Op, Query, Routine, Step, Var
from tipoff.model.ranges import EMPTY, Range
from tipoff.model.types import FLAG, NUMBER, RANGE, ListOf

_NUMBERS = ListOf(NUMBER)


def negated(number: Expr) -> Expr:
    if isinstance(number, Const) and isinstance(number.value, int | float):
        return const(-number.value, NUMBER, number.place)
    return Op(NUMBER, number.place, (number,), Operator.NEGATE)


def union(ranges: Iterable[Expr], place: Place) -> Expr:
    whole: Expr = const(EMPTY, RANGE, place)
    for each in ranges:
        whole = Helper(RANGE, place, (whole, each), Function.RANGE_WITH)
    return whole


def without(whole: Expr, rolls: Expr) -> Expr:
    return Helper(RANGE, whole.place, (whole, rolls), Function.RANGE_WITHOUT)


def in_turn(ranges: Iterable[Expr], rolls: Range, place: Place) -> Expr:
    """The rolls of each range, one range after another."""
    listed: Expr = const([], _NUMBERS, place)
    for each in ranges:
        listed = Helper(_NUMBERS, place, (listed, _rolls_in(each, rolls)), Function.LIST_WITH)
    return listed


def steps_left(steps: Expr, shortened: Expr, rolls: Range) -> Expr:
    """Of some steps down, those that a range has too few rolls to take."""
    left = Op(NUMBER, steps.place, (steps, _number(Function.COUNT, _rolls_in(shortened, rolls))), Operator.ADD)
    return _number(Function.MIN, left, literal(0, steps.place))


def _rolls_in(held: Expr, rolls: Range) -> Expr:
    return _each(rolls.ascending, lambda roll: _test(roll, Operator.IN, held), held.place)


def number_stepper(place: Place, rolls: Range | None, limits: tuple[float, float] | None, best: int | None) -> Routine:
    """It takes a number and the steps to go up, or with a `best`, towards that."""
    number, steps = (local(Var(name, NUMBER), place) for name in ("number", "steps"))
    ends = [each for each in (limits, rolls and (rolls.lowest, rolls.highest)) if each]
    low, high = max((each[0] for each in ends), default=None), min((each[1] for each in ends), default=None)
    if best is None:
        result = _stepped(number, steps, rolls, low, high)
    else:
        up, down = _stepped(number, steps, rolls, low, best), _stepped(number, negated(steps), rolls, best, high)
        result = _choice(_test(number, Operator.AT_MOST, literal(best, place)), up, down)
    return Routine("value", "better by", place, [number.var, steps.var], returns=NUMBER, body=(Give(place, (result,)),))


def _stepped(number: Expr, steps: Expr, rolls: Range | None, low: float | None, high: float | None) -> Expr:
    """It stops at either end, but one that is beyond an end already is not pulled back."""
    place = number.place
    moved: Expr = Op(NUMBER, place, (number, steps), Operator.ADD)
    if rolls and len(rolls.bands()) > 1:
        reached = _each(rolls.ascending, lambda roll: _test(roll, Operator.AT_MOST, number), place)
        at = Op(NUMBER, place, (_number(Function.COUNT, reached), _number(Function.ROUND_WHOLE, steps)), Operator.ADD)
        within = _number(Function.CLAMP, at, literal(1, place), literal(len(rolls), place))
        moved = _number(Function.ITEM_AT, const(rolls.ascending, _NUMBERS, place), within)
        is_up = _test(steps, Operator.GREATER, literal(0, place))
        moved = _choice(is_up, _number(Function.MAX, moved, number), _number(Function.MIN, moved, number))
    for end, outer, inner in ((low, Function.MAX, Function.MIN), (high, Function.MIN, Function.MAX)):
        if end is not None:
            bound = const(int(end) if end == int(end) else end, NUMBER, place)
            moved = _number(outer, moved, _number(inner, number, bound))
    return moved


def range_stepper(place: Place, rolls: Range) -> Routine:
    """It takes a range, how many rolls to add or to drop, the rolls that are not free, and those of them to add last.

    A range moves at the top of its first run: 2-5, 11 grows to 2-6, 11. One that ends on the highest roll has no
    room there, and moves at its bottom: 11-12 grows to 10-12.
    """
    held, taken = local(Var("range", RANGE), place), local(Var("taken", RANGE), place)
    steps, gap = local(Var("steps", NUMBER), place), local(Var("gap", NUMBER, assignable=True), place)
    result, spare = local(Var("result", RANGE, assignable=True), place), local(Var("spare", _NUMBERS), place)
    lowest, up, down = BuiltIn(NUMBER, place, (held,), Property.LOWEST), rolls.ascending, rolls.ascending[::-1]

    def where(order: list[int], side: Operator, edge: Expr, *tests: tuple[Operator, Expr]) -> Expr:
        def holds(roll: Expr) -> Expr:
            condition = _test(roll, side, edge)
            for op, holder in tests:
                condition = _test(condition, Operator.AND, _test(roll, op, holder))
            return condition

        return _each(order, holds, place)

    def change(function: Function, first: Expr, then: Expr, count: Expr) -> Step:
        roll = local(Var("roll", NUMBER), place)
        order = Helper(_NUMBERS, place, (first, then), Function.LIST_WITH)
        chosen = Helper(_NUMBERS, place, (order, _number(Function.ROUND_WHOLE, count)), Function.TAKE)
        changed = Helper(RANGE, place, (result, Helper(RANGE, place, (roll, roll), Function.STRETCH)), function)
        return For(place, (roll, chosen), ((Assign(place, (result, changed)),),))

    is_missing, is_held = (Operator.NOT_IN, held), (Operator.IN, held)
    is_free = is_missing, (Operator.NOT_IN, taken)
    above, below = where(up, Operator.AT_LEAST, lowest, *is_free), where(down, Operator.LESS, lowest, *is_free)
    starts_at_bottom = _test(lowest, Operator.AT_MOST, literal(rolls.lowest, place))
    no_gap = _choice(starts_at_bottom, literal(rolls.highest + 1, place), literal(rolls.lowest - 1, place))
    gaps = where(up, Operator.GREATER, lowest, is_missing)
    has_gap = _test(_number(Function.COUNT, gaps), Operator.GREATER, literal(0, place))
    first_run, rest = where(down, Operator.LESS, gap, is_held), where(up, Operator.GREATER, gap, is_held)
    shorten = (
        Assign(place, (gap, _choice(has_gap, _number(Function.MIN_OF, gaps), no_gap))),
        change(Function.RANGE_WITHOUT, first_run, rest, negated(steps)),
    )
    free = Helper(_NUMBERS, place, (above, below), Function.LIST_WITH)
    lengthen = (change(Function.RANGE_WITH, free, spare, steps),)
    is_longer = _test(steps, Operator.GREATER, literal(0, place))
    body = (Assign(place, (result, held)), branch(place, is_longer, lengthen, shorten), Give(place, (result,)))
    return Routine("value", "better by", place, [held.var, steps.var, taken.var, spare.var], returns=RANGE, body=body)


def _each(numbers: list[int], holds: Callable[[Expr], Expr], place: Place) -> Expr:
    roll = local(Var("roll", NUMBER), place)
    return Query(_NUMBERS, place, (const(numbers, _NUMBERS, place), holds(roll)), Walk.EACH, roll.var)


def _test(left: Expr, op: Operator, right: Expr) -> Expr:
    return Op(FLAG, left.place, (left, right), op)


def _choice(condition: Expr, first: Expr, second: Expr) -> Expr:
    return Op(NUMBER, condition.place, (condition, first, second), Operator.CHOICE)


def _number(function: Function, *args: Expr) -> Expr:
    return Helper(NUMBER, args[0].place, args, function)
