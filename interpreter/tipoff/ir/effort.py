"""Finds the routines that must spend the step budget, so that no rules can run for long without doing so.

Loops spend it already. But thirty plays that each call the next twice have no loop, and would never finish.
"""

from tipoff.ir.tree import Block, Call, Expr, For, Query, Routine

MOST_UNCOUNTED = 3000
WALK = 16
"""How many times round a walk is taken to go."""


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


def costly(ordered: list[Routine]) -> set[Routine]:
    """`ordered` has callees first. A routine that spends the budget adds nothing more to its callers."""
    efforts: dict[Routine, int] = {}

    def of_expr(expr: Expr) -> int:
        inner = list(map(of_expr, expr.args))
        if isinstance(expr, Query):
            return inner[0] + WALK * sum(inner[1:])
        return 1 + sum(inner) + (efforts[expr.routine] if isinstance(expr, Call) else 0)

    def of_block(block: Block) -> int:
        total = 0
        for step in block:
            inner = max(map(of_block, step.blocks), default=0)
            total += sum(map(of_expr, step.args)) + inner * (WALK if isinstance(step, For) else 1)
        return total

    found = set()
    for routine in ordered:
        efforts[routine] = of_block(routine.body)
        if efforts[routine] > MOST_UNCOUNTED:
            efforts[routine] = 1
            found.add(routine)
    return found
