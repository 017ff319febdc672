"""Lets a fast program be given the first answers to each decision, as state. After those, its own coach answers."""

from collections.abc import Iterable

from tipoff.ir import tree
from tipoff.ir.build import branch, call, const, literal, local
from tipoff.ir.flow import copied
from tipoff.ir.operations import Function, Operator
from tipoff.ir.tree import Block, Expr, Routine, State, Var
from tipoff.model.types import FLAG, NUMBER, ListOf, blank

Steered = dict[str, tuple[State, State]]
"""By decision: its answers, with the next one last, and how many of them are still to be given."""


def steerable(entries: dict[str, Routine]) -> tuple[dict[str, Routine], Steered]:
    """Gives a copy of the entries."""
    steered: Steered = {}
    routines: dict[str, Routine] = {}

    def steer(expr: Expr) -> Expr:
        if not isinstance(expr, tree.Ask):
            return expr
        if (name := expr.subject.name) not in steered:
            start = entries["start state"]
            answers = State(f"{name} answers", "game", ListOf(expr.type), start)
            left = State(f"{name} left", "game", NUMBER, start)
            steered[name], routines[name] = (answers, left), _answering(expr, answers, left)
        return call(routines[name], (expr.args[3],), expr.place)

    return copied(entries, steer), steered


def blanked(states: Iterable[State]) -> Block:
    """The steps that start a game with no answers given."""
    targets = (tree.Stored(state.type, state.start.place, (), state) for state in states)
    return tuple(tree.Assign(each.place, (each, const(blank(each.type), each.type, each.place))) for each in targets)


def _answering(ask: tree.Ask, answers_state: State, left_state: State) -> Routine:
    place, nought = ask.place, literal(0, ask.place)
    answers, left = (tree.Stored(state.type, place, (), state) for state in (answers_state, left_state))
    automatic, given = Var("automatic", ask.type), local(Var("given", ask.type), place)
    # Emptying the list also tells the other passes that it is no constant.
    empty = tree.Assign(place, (answers, const([], answers.type, place)))
    steps = (
        tree.Assign(place, (given, tree.Helper(ask.type, place, (answers, left), Function.ITEM_AT))),
        tree.Assign(place, (left, tree.Op(NUMBER, place, (left, literal(1, place)), Operator.SUBTRACT))),
        branch(place, tree.Op(FLAG, place, (left, nought), Operator.EQUAL), [empty]),
        tree.Give(place, (given,)),
    )
    has_more = tree.Op(FLAG, place, (nought, left), Operator.LESS)
    body = (branch(place, has_more, steps, [tree.Give(place, (local(automatic, place),))]),)
    return Routine("value", f"{ask.subject.name} steered", place, [automatic], returns=ask.type, body=body, acts=True)
