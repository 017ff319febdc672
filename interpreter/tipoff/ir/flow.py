"""What routines call, end and read."""

from collections.abc import Callable, Iterable, Iterator

from tipoff.errors import Place, mistake
from tipoff.ir import tree
from tipoff.ir.tree import (
    Attribute,
    Call,
    End,
    Ending,
    Expr,
    Given,
    Op,
    Routine,
    Say,
    Stored,
)


def calls_in(routine: Routine) -> list[Call]:
    return [expr for expr in tree.expressions_in(routine.body) if isinstance(expr, Call)]


def callees_first(roots: Iterable[Routine], rank_of: Callable[[Place], int] = lambda _: 0) -> list[Routine]:
    """Every routine that the roots reach, each after all those that it calls.

    A circle is reported at its call in the highest layer, which is the one that a person has just written.
    """
    done: dict[Routine, None] = {}
    path: dict[Routine, Call | None] = {}

    def visit(routine: Routine) -> None:
        for each in calls_in(routine):
            path[routine] = each
            if each.routine in path:
                calls = list(filter(None, path.values()))[list(path).index(each.routine) :]
                at = calls.index(max(calls, key=lambda step: rank_of(step.place)))
                names = list(dict.fromkeys(step.routine.name for step in (*calls[at:], *calls[:at])))
                mend = "Use `repeat`, or set some state and let an outer play act on it."
                if any(step.routine.kind == "rating" for step in calls):
                    mend = "A rating's modifier cannot use a value that reads the rating. Work it out from `it`."
                message = f"`{names[0]}` leads back to itself: {' -> '.join([*names, names[0]])}. {mend}"
                raise mistake(calls[at].place, "cycle", message)
            if each.routine not in done:
                visit(each.routine)
        path.pop(routine, None)
        done[routine] = None

    for root in roots:
        if root not in done:
            visit(root)
    return list(done)


def in_play(game: Routine) -> Iterator[Expr]:
    """Every expression that a game works out, but for those that word a line or guide the coach."""
    waiting, seen = [game], {game}
    while waiting:
        steps = (step for step in tree.steps_in(waiting.pop().body) if not isinstance(step, Say))
        for each in (each for step in steps for arg in step.args for each in tree.expressions(arg)):
            yield each
            if isinstance(each, Call) and each.routine.kind != "decision" and each.routine not in seen:
                seen.add(each.routine)
                waiting.append(each.routine)


def escapes(ordered: Iterable[Routine]) -> dict[Routine, dict[Ending, list[End]]]:
    """For each routine, the plays outside it that it may end, with the steps that do so."""
    found: dict[Routine, dict[Ending, list[End]]] = {}
    for routine in ordered:
        steps = [step for step in tree.steps_in(routine.body) if isinstance(step, End)]
        steps += [step for each in calls_in(routine) for ends in found[each.routine].values() for step in ends]
        found[routine] = {}
        for step in dict.fromkeys(steps):
            if step.ending is not routine.catches:
                found[routine].setdefault(step.ending, []).append(step)
    return found


def reads_state(expr: Expr) -> bool:
    """Whether this node, apart from its arguments and what it calls, reads anything that play changes."""
    match expr:
        case Attribute():
            return expr.name in ("lineup", "playing", "slot")
        case Given():
            return expr.name.startswith("pile_")
        case Op():
            return expr.op == "in slot"
    return isinstance(expr, Stored)
