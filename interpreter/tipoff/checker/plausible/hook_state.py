"""The state that a reaction reads and changes."""

from collections.abc import Iterator

from tipoff.checker.checker import Hook
from tipoff.checker.plausible.origins import is_step_of, state_in
from tipoff.ir import tree
from tipoff.ir.flow import callees_first
from tipoff.ir.tree import Expr, State


def changed_by(hook: Hook) -> set[State]:
    """By its own steps, and by those of the plays that it runs."""
    targets = (each for routine in callees_first([hook.steps]) for each in tree.targets_in(routine.body))
    return set(filter(None, map(state_in, targets)))


def given_by(hook: Hook, state: State) -> list[Expr]:
    """What its own steps set the state to."""
    steps = (each for each in tree.steps_in(hook.steps.body) if isinstance(each, tree.Assign))
    return [each.args[1] for each in steps if state_in(each.args[0]) is state]


def read_by(hook: Hook) -> dict[State, Expr]:
    """Each with the formula that reads it, by way of any values. To add to a count is not to read it."""
    found: dict[State, Expr] = {}
    for expr in tree.expressions(hook.when, *_formulas(hook)):
        if isinstance(expr, tree.Stored):
            found.setdefault(expr.state, expr)
        elif isinstance(expr, tree.Call) and expr.routine.kind == "value":
            inner = (each for routine in callees_first([expr.routine]) for each in tree.expressions_in(routine.body))
            for state in (each.state for each in inner if isinstance(each, tree.Stored)):
                found.setdefault(state, expr)
    return found


def _formulas(hook: Hook) -> Iterator[Expr]:
    for step in tree.steps_in(hook.steps.body):
        if isinstance(step, tree.Assign) and (state := state_in(step.args[0])):
            yield step.args[1].args[1] if is_step_of(state, step.args[1]) else step.args[1]
        else:
            yield from step.args
