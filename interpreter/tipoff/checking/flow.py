"""Checks how routines fit together: no circles, every `end` inside its play, every result given."""

from collections.abc import Iterable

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
    Step,
    Stored,
)
from tipoff.errors import Findings, mistake
from tipoff.language.types import NOTHING, in_words


def calls_in(routine: Routine) -> list[Call]:
    return [expr for expr in tree.expressions_in(routine.body) if isinstance(expr, Call)]


def callees_first(roots: Iterable[Routine]) -> list[Routine]:
    """Every routine that the roots reach, each after all those that it calls."""
    done: dict[Routine, None] = {}
    path: list[Routine] = []

    def visit(routine: Routine) -> None:
        path.append(routine)
        for each in calls_in(routine):
            if each.routine in path:
                names = dict.fromkeys(step.name for step in path[path.index(each.routine) :])
                circle = " -> ".join([*names, each.routine.name])
                mend = "Use `repeat`, or set some state and let an outer play act on it."
                raise mistake(each.place, "cycle", f"`{each.routine.name}` leads back to itself: {circle}. {mend}")
            if each.routine not in done:
                visit(each.routine)
        done[path.pop()] = None

    for root in roots:
        if root not in done:
            visit(root)
    return list(done)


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


def check_flow(routines: Iterable[Routine], game: Routine | None, findings: Findings) -> None:
    ordered = callees_first(routines)
    escaping = escapes(ordered)
    for ending, steps in escaping[game].items() if game else ():
        for step in steps:
            message = f"This can be reached when no `{ending.name}` is under way. End a play that it is inside."
            findings.error(step.place, "end-outside-play", message)
    exits = Exits(escaping)
    reading_state: dict[Routine, Expr | None] = {}
    for routine in ordered:
        exits.learn(routine)
        if routine.returns is not NOTHING and not exits.leaves(routine.body):
            message = f"`{routine.name}` can finish without giving {in_words(routine.returns)}. End it with `give`."
            findings.error(routine.place, "missing-result", message)
        parts = tree.expressions_in(routine.body)
        reads = (
            each for each in parts if (reading_state[each.routine] if isinstance(each, Call) else reads_state(each))
        )
        reading_state[routine] = first = next(reads, None)
        if first and routine.before_play:
            mend = "Use only cards and fixed values here."
            findings.error(first.place, "too-early", f"This is worked out before play, so it cannot read state. {mend}")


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
