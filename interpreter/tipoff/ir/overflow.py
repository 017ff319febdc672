"""Finds the rules in which a score or a statistic could outgrow its bounds, so that the step at fault can be named.

Other rules are spared the check. Products have one of their own, and sums of modest numbers run out of steps first.
"""

from collections.abc import Mapping

from tipoff.ir import tree
from tipoff.ir.flow import callees_first, expressions_reached
from tipoff.ir.operations import Function, Operator
from tipoff.ir.tree import Expr, Routine, State, Step
from tipoff.model.types import NUMBER

MODEST = 10**7


def reported_state_at_risk(entries: Mapping[str, Routine]) -> set[State]:
    played = [entries[name] for name in ("game", "start state") if name in entries]
    steps = tree.steps_in(step for routine in callees_first(played) for step in routine.body)
    if not any(map(_feeds_on_itself, steps)) and not any(map(_is_vast, expressions_reached(played))):
        return set()
    reported = expressions_reached([entries["tally"], entries["period"]])
    return {part.state for part in reported if isinstance(part, tree.Stored) and part.state.type is NUMBER}


def _is_vast(expr: Expr) -> bool:
    if isinstance(expr, tree.Const):
        return isinstance(expr.value, int | float) and expr.value != 0 and not 1 / MODEST < abs(expr.value) < MODEST
    return isinstance(expr, tree.Helper) and expr.function is Function.POWER


def _feeds_on_itself(step: Step) -> bool:
    """As `x = x + x` and `x = x * 2` do."""
    match step:
        case tree.Assign(args=(tree.Stored() | tree.Local(var=tree.Var(assignable=True)) as target, value)):
            return abs(_times(target, value)) > 1
    return False


def _times(target: Expr, expr: Expr) -> float:
    """How many times the target it holds, as far as that is plain to see."""
    match expr:
        case tree.Op(op=Operator.ADD, args=(first, second)):
            return _times(target, first) + _times(target, second)
        case tree.Op(op=Operator.SUBTRACT, args=(first, second)):
            return _times(target, first) - _times(target, second)
        case tree.Op(op=Operator.MULTIPLY, args=(first, second)):
            return _times(target, first) * _factor(second) + _times(target, second) * _factor(first)
        case tree.Op(op=Operator.DIVIDE, args=(first, second)):
            return _times(target, first) / (_factor(second) or 1)
    return 1 if type(expr) is type(target) and tree.shape(expr) == tree.shape(target) else 0


def _factor(expr: Expr) -> float:
    return expr.value if isinstance(expr, tree.Const) and isinstance(expr.value, int | float) else 1
