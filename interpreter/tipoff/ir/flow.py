"""What routines call, end and read."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import replace
from functools import lru_cache

from tipoff.errors import Place, mistake
from tipoff.ir import tree
from tipoff.ir.operations import ACTING, Function, Operator, Property
from tipoff.ir.tree import Ending, Expr, Routine


def calls_in(routine: Routine) -> tuple[tree.Call, ...]:
    return _calls_in(routine.body)


@lru_cache(maxsize=2048)
def _calls_in(body: tree.Block) -> tuple[tree.Call, ...]:
    return tuple(expr for expr in tree.expressions_in(body) if isinstance(expr, tree.Call))


def callees_first(roots: Iterable[Routine], rank_of: Callable[[Place], int] = lambda _: 0) -> list[Routine]:
    """Every routine that the roots reach, each after all those that it calls.

    A circle is reported at its call in the highest layer, which is the one that a person has just written.
    """
    done: dict[Routine, None] = {}
    path: dict[Routine, tree.Call | None] = {}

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


def expressions_reached(roots: Iterable[Routine]) -> Iterator[Expr]:
    """Those of the routines, and of all that they call."""
    return (expr for routine in callees_first(roots) for expr in tree.expressions_in(routine.body))


def in_play(game: Routine) -> Iterator[Expr]:
    """Every expression that a game works out, but for those that word a line or guide the coach."""
    waiting, seen = [game], {game}
    while waiting:
        steps = (step for step in tree.steps_in(waiting.pop().body) if not isinstance(step, tree.Say))
        for each in (each for step in steps for each in tree.expressions(*step.args)):
            yield each
            if isinstance(each, tree.Call) and each.routine.kind != "decision" and each.routine not in seen:
                seen.add(each.routine)
                waiting.append(each.routine)


def escapes(ordered: Iterable[Routine]) -> dict[Routine, dict[Ending, list[tree.End]]]:
    """For each routine, the plays outside it that it may end, with the steps that do so."""
    found: dict[Routine, dict[Ending, list[tree.End]]] = {}
    for routine in ordered:
        steps = [step for step in tree.steps_in(routine.body) if isinstance(step, tree.End)]
        steps += [step for each in calls_in(routine) for ends in found[each.routine].values() for step in ends]
        found[routine] = {}
        for step in dict.fromkeys(steps):
            if step.ending is not routine.catches:
                found[routine].setdefault(step.ending, []).append(step)
    return found


def returns_early(routine: Routine) -> bool:
    """Whether a step of its own gives a result, or ends its play."""
    return any(
        isinstance(step, tree.Give | tree.Finally) or (isinstance(step, tree.End) and step.ending is routine.catches)
        for step in tree.steps_in(routine.body)
    )


def reads_state(expr: Expr) -> bool:
    """Whether this node, apart from its arguments and what it calls, reads anything that play changes."""
    match expr:
        case tree.BuiltIn():
            return expr.what in (Property.LINEUP, Property.PLAYING, Property.SLOT)
        case tree.Op():
            return expr.op is Operator.IN_SLOT
    return isinstance(expr, tree.Stored | tree.NamedPile)


def depends_on_game(expr: Expr) -> bool:
    """Whether this node may differ from one moment, or one game, to another."""
    is_opponent = isinstance(expr, tree.BuiltIn) and expr.what is Property.OPPONENT
    is_action = isinstance(expr, tree.Hit) or (isinstance(expr, tree.Helper) and expr.function in ACTING)
    # State that is kept by label changes in place, so each holder needs a column of its own.
    is_new_state = isinstance(expr, tree.Helper) and expr.function is Function.ONE_EACH
    return reads_state(expr) or isinstance(expr, tree.Given) or is_opponent or is_action or is_new_state


def copied(entries: Mapping[str, Routine], change: Callable[[Expr], Expr] = lambda expr: expr) -> dict[str, Routine]:
    """A copy of all that the entries reach, for a pass to work on. `change` gets each expression, innermost first."""
    copies: dict[Routine, Routine] = {}

    def in_expr(expr: Expr) -> Expr:
        expr = tree.with_args(expr, map(in_expr, expr.args))
        return change(replace(expr, routine=copies[expr.routine]) if isinstance(expr, tree.Call) else expr)

    for routine in callees_first(entries.values()):
        copies[routine] = replace(routine, body=tree.rewritten(routine.body, in_expr))
    return {title: copies[routine] for title, routine in entries.items()}
