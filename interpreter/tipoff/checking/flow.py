"""Checks how routines fit together: no circles, every `end` inside its play, every result given."""

from collections.abc import Callable, Iterable, Iterator

from tipoff.checking import tree
from tipoff.checking.tree import (
    Attribute,
    Block,
    Call,
    Const,
    Do,
    End,
    Ending,
    Expr,
    Finally,
    Give,
    Given,
    Helper,
    If,
    Loop,
    Op,
    Routine,
    Say,
    Step,
    Stored,
)
from tipoff.errors import Findings, Place, mistake
from tipoff.language.types import NOTHING, in_words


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


class Exits:
    """Knows which blocks never reach their last line."""

    def __init__(self, escaping: dict[Routine, dict[Ending, list[End]]]) -> None:
        self.escaping = escaping
        self.always_escape: set[Routine] = set()

    def learn(self, routine: Routine) -> None:
        """Call this with callees first."""
        returns = any(
            isinstance(step, Give | Finally) or (isinstance(step, End) and step.ending is routine.catches)
            for step in tree.steps_in(routine.body)
        )
        is_ended = any(routine.catches in self.escaping[each.routine] for each in calls_in(routine))
        if not returns and not is_ended and self.leaves(routine.body):
            self.always_escape.add(routine)

    def leaves(self, block: Block) -> bool:
        return any(map(self._leaves, block))

    def _leaves(self, step: Step) -> bool:
        if isinstance(step, If):
            return all(map(self.leaves, step.blocks))
        if isinstance(step, Loop):
            return isinstance(step.args[0], Const) and step.args[0].value is True
        if isinstance(step, Do):
            done = step.args[0]
            fails = isinstance(done, Helper) and done.name == "no_row"
            return fails or (isinstance(done, Call) and done.routine in self.always_escape)
        return isinstance(step, Give | End | Finally)


def _way_to(step: End, routine: Routine, escaping: dict[Routine, dict[Ending, list[End]]]) -> list[Place]:
    """The calls by which a routine reaches a step outside its play, and then the step."""
    onward = (each for each in calls_in(routine) if step in escaping[each.routine].get(step.ending, ()))
    call = next(onward, None)
    return [call.place, *_way_to(step, call.routine, escaping)] if call else [step.place]


def check_flow(
    routines: Iterable[Routine], game: Routine | None, findings: Findings, rank_of: Callable[[Place], int]
) -> None:
    # Steps with mistakes have been left out, and then a missing `give` proves nothing.
    is_whole = not findings.has_errors
    ordered = callees_first(routines, rank_of)
    escaping = escapes(ordered)
    if game:
        for step in (step for steps in escaping[game].values() for step in steps):
            place = max(reversed(_way_to(step, game, escaping)), key=rank_of)
            message = f"This ends `{step.ending.name}`, and can be reached when none is under way. Do it inside one."
            findings.error(place, "end-outside-play", message)
    exits = Exits(escaping)
    reading_state: dict[Routine, Expr | None] = {}
    for routine in ordered:
        exits.learn(routine)
        if is_whole and routine.returns is not NOTHING and not exits.leaves(routine.body):
            message = f"`{routine.name}` can finish without giving {in_words(routine.returns)}. End it with `give`."
            findings.error(routine.place, "missing-result", message)
        parts = tree.expressions_in(routine.body)
        reads = (
            each for each in parts if (reading_state[each.routine] if isinstance(each, Call) else reads_state(each))
        )
        reading_state[routine] = first = next(reads, None)
        if first and routine.before_play:
            place = max(_way_to_state(first, reading_state), key=rank_of)
            why = "" if place == first.place else f", for `{routine.name}` at {routine.place}"
            message = f"This is worked out before play{why}, so it cannot read state."
            findings.error(place, "too-early", f"{message} Use only cards and fixed values here.")


def _way_to_state(expr: Expr, reading_state: dict[Routine, Expr | None]) -> list[Place]:
    onward = reading_state[expr.routine] if isinstance(expr, Call) else None
    return [expr.place, *(_way_to_state(onward, reading_state) if onward else ())]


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
