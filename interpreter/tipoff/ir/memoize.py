"""Keeps results that depend only on state which seldom changes, and renews them when it does."""

from collections.abc import Hashable, Iterator

from tipoff.ir import tree
from tipoff.ir.flow import callees_first, depends_on_game, reads_state
from tipoff.ir.operations import Function
from tipoff.ir.safety import cost, is_harmless
from tipoff.ir.tree import Block, Expr, Routine, State, Step
from tipoff.model.types import FLAG, NUMBER, PLAYER, RANGE, SIDE, Labels, present

LINEUP, ANYTHING = "lineup", "anything"
Cause = State | str
"""Something whose change spoils a result."""
MOST_CAUSES = 3
LEAST_WORTH_KEEPING = 4
LEAST_WORTH_A_CALL = 60


def takes_keys(routine: Routine) -> bool:
    kinds = (present(param.type) for param in routine.params)
    return all(kind in (NUMBER, FLAG, RANGE, PLAYER, SIDE) or isinstance(kind, Labels) for kind in kinds)


def memoize(ordered: list[Routine], game: Routine, start: Routine) -> Routine:
    """`ordered` has callees first. It and its routines change in place. Gives the routine that renews everything."""
    renewals: dict[Cause, list[Step]] = {}
    for routine, causes in _walks_worth_keeping(ordered):
        routine.memoized = True
        for cause in causes:
            renewals.setdefault(cause, []).append(tree.Forget(routine.place, routine=routine))
    slow, kept = _slow_state(ordered, game), dict[Hashable, tree.Stored]()

    def keep(expr: Expr) -> Expr:
        if not expr.args:
            return expr
        read = _only_cause(expr, slow)
        if read is None or cost(expr) < LEAST_WORTH_KEEPING or not _is_of_game_alone(expr):
            return tree.with_args(expr, map(keep, expr.args))
        if (shape := tree.shape(expr)) not in kept:
            kept[shape] = tree.Stored(expr.type, expr.place, (), State("kept", "game", expr.type, start))
            renewals.setdefault(read, []).append(tree.Assign(expr.place, (kept[shape], expr)))
        return kept[shape]

    keepers: dict[Hashable, Routine] = {}

    def keep_once_asked(expr: Expr) -> Expr:
        """For a long formula that might fail, and so cannot be worked out ahead."""
        if not expr.args or cost(expr) < LEAST_WORTH_A_CALL:
            return expr
        if (causes := _slow_causes(expr, slow)) is None:
            return tree.with_args(expr, map(keep_once_asked, expr.args))
        if (shape := tree.shape(expr)) not in keepers:
            body = (tree.Give(expr.place, (expr,)),)
            keepers[shape] = Routine("kept", "value", expr.place, returns=expr.type, body=body, memoized=True)
            for cause in (ANYTHING, *causes):
                renewals.setdefault(cause, []).append(tree.Forget(expr.place, routine=keepers[shape]))
        return tree.Call(expr.type, expr.place, (), keepers[shape])

    def renewals_after(step: Step) -> list[Step]:
        cause = _changed_by(step)
        return renewals.get(cause, []) if cause else []

    at_start = set(callees_first([start]))
    for routine in callees_first([game]):
        if routine not in at_start:
            routine.body = tree.rewritten(routine.body, keep_once_asked)
    for routine in ordered:
        routine.body = tree.rewritten(routine.body, keep)
    for routine in ordered:
        if routine is not start:
            routine.body = tree.with_steps_after(routine.body, renewals_after)
    ordered[:0] = keepers.values()
    everything = tuple(dict.fromkeys(step for steps in renewals.values() for step in steps))
    start.body += everything
    return Routine("start", "renew", start.place, body=everything, acts=True)


def _walks_worth_keeping(ordered: list[Routine]) -> Iterator[tuple[Routine, set[Cause]]]:
    """The game's own state changes too often, but who is on the floor, or out of the game, does not."""
    causes: dict[Routine, set[Cause]] = {}
    for routine in ordered:
        parts = list(tree.expressions_in(routine.body))
        own = {_cause(part) for part in parts if depends_on_game(part)}
        own = own.union(*(causes[part.routine] for part in parts if isinstance(part, tree.Call)))
        causes[routine] = found = {cause or ANYTHING for cause in own}
        is_steady = all(cause == LINEUP or (isinstance(cause, State) and cause.per == "player") for cause in found)
        walks = any(isinstance(part, tree.Query) for part in parts)
        if walks and is_steady and 0 < len(found) <= MOST_CAUSES and not routine.acts and takes_keys(routine):
            yield routine, found


def _cause(expr: Expr) -> Cause | None:
    if isinstance(expr, tree.Stored):
        return expr.state
    return LINEUP if reads_state(expr) and not isinstance(expr, tree.NamedPile) else None


def _only_cause(expr: Expr, among: set[Cause | None]) -> Cause | None:
    """The one thing that it reads, if that is among these."""
    found = None
    for part in tree.expressions(expr):
        if not part.args and not isinstance(part, tree.Const):
            if (cause := _cause(part)) not in among or found not in (None, cause):
                return None
            found = cause
    return found


def _slow_causes(expr: Expr, slow: set[Cause | None]) -> list[Cause] | None:
    """All that could change a number in the course of a game, if that is only slow state."""
    if expr.type is not NUMBER or tree.acts(expr):
        return None
    causes: list[Cause] = []
    bound: set[tree.Var] = set()
    for part in tree.expressions(expr):
        if isinstance(part, tree.Let | tree.Query):
            bound.add(part.var)
        elif isinstance(part, tree.Stored) and not part.args and part.state in slow:
            causes.append(part.state)
        elif isinstance(part, tree.Given) or (isinstance(part, tree.Local) and part.var in bound):
            continue
        elif isinstance(part, tree.Call | tree.Local) or depends_on_game(part):
            return None
    return list(dict.fromkeys(causes))


def _changed_by(step: Step) -> Cause | None:
    if isinstance(step, tree.Assign):
        target = step.args[0]
        return _cause(target.args[0] if isinstance(target, tree.Lookup) else target)
    match step:
        case tree.Do(args=(tree.Helper(function=Function.SET_LINEUP | Function.SET_SLOT),)):
            return LINEUP
    return None


def _slow_state(ordered: list[Routine], game: Routine) -> set[Cause | None]:
    """The game's numbers that change only in its outermost loop."""
    depths = {game: 0}
    changed_at: dict[Cause | None, int] = {}

    def measure(block: Block, depth: int) -> None:
        for step in block:
            inner = depth + 1 if isinstance(step, tree.Loop | tree.For) else depth
            cause = _changed_by(step)
            changed_at[cause] = max(changed_at.get(cause, 0), depth)
            for part in (part for part in tree.expressions(*step.args) if isinstance(part, tree.Call)):
                depths[part.routine] = max(depths.get(part.routine, 0), inner)
            for each in step.blocks:
                measure(each, inner)

    for routine in reversed(ordered):
        if routine in depths:
            measure(routine.body, depths[routine])
    return {
        each for each, depth in changed_at.items() if depth <= 1 and isinstance(each, State) and each.type is NUMBER
    }


def _is_of_game_alone(expr: Expr) -> bool:
    return is_harmless(expr) and not any(isinstance(part, tree.Local) for part in tree.expressions(expr))
