"""Finds the steps that must pay for their work, so that no rules can run for long without being stopped.

Counting the turns of loops is not enough: thirty plays that each call the next twice would never finish.
"""

from tipoff.ir.operations import Operator
from tipoff.ir.tree import Ask, Block, Call, Const, Expr, For, Helper, Note, Op, Query, Roll, Routine, Say
from tipoff.model.types import PLAYER, SIDE, ListOf

MOST_UNPAID = 4000
_EFFORTS: dict[type, int] = {Call: 6, Helper: 4, Roll: 4}
"""In operations, of which any other node takes one."""
_WATCHED_EFFORTS = _EFFORTS | {Roll: 300, Ask: 300, Note: 50, Say: 600}
WALK = 16
"""How many times round a walk is taken to go."""


def is_short(items: Expr) -> bool:
    """Whether it is a list of players or sides, or one that is written out."""
    if isinstance(items.type, ListOf) and items.type.item in (PLAYER, SIDE):
        return True
    if isinstance(items, Const):
        return isinstance(items.value, list) and len(items.value) <= WALK
    return isinstance(items, Op) and items.op is Operator.LIST


def walk_depth(expr: Expr) -> int:
    """How deeply walks nest within it."""
    depths = [0, *map(walk_depth, expr.args)]
    return max(depths[1], 1 + max(depths[2:])) if isinstance(expr, Query) else max(depths)


def walks_in(block: Block) -> int:
    """The same for steps, where a `for` is a walk too."""
    depths = [0]
    for step in block:
        inner = max(map(walks_in, step.blocks), default=0)
        depths += [*map(walk_depth, step.args), inner + 1 if isinstance(step, For) else inner]
    return max(depths)


def _walking(each: int) -> int:
    """Most walks are short, so one counts for no more than makes its block pay."""
    return min(WALK * each, MOST_UNPAID + each)


def charges(ordered: list[Routine], is_watched: bool) -> dict[int, int]:
    """What each costly block pays as it begins, by its `id`. It then adds nothing to the steps round it.

    `ordered` has callees first.
    """
    weights = _WATCHED_EFFORTS if is_watched else _EFFORTS
    unpaid: dict[Routine, int] = {}
    found: dict[int, int] = {}

    def of_expr(expr: Expr) -> int:
        inner = list(map(of_expr, expr.args))
        if isinstance(expr, Query):
            return inner[0] + _walking(sum(inner[1:]))
        return weights.get(type(expr), 1) + sum(inner) + (unpaid[expr.routine] if isinstance(expr, Call) else 0)

    def of_block(block: Block) -> int:
        effort = 0
        for step in block:
            inner = max(map(of_block, step.blocks), default=0)
            effort += weights.get(type(step), 0) + sum(map(of_expr, step.args))
            effort += _walking(inner) if isinstance(step, For) else inner
        if effort <= MOST_UNPAID:
            return effort
        found[id(block)] = effort
        return 0

    for routine in ordered:
        unpaid[routine] = of_block(routine.body)
    return found
