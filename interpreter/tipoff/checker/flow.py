"""Checks how routines fit together: no circles, every `end` inside its play, every result given."""

from collections.abc import Callable, Iterable

from tipoff.errors import Findings, Place
from tipoff.ir import tree
from tipoff.ir.flow import callees_first, calls_in, escapes, reads_state, returns_early
from tipoff.ir.operations import Function
from tipoff.ir.tree import Block, Call, Do, End, Ending, Expr, Finally, Give, Helper, If, Loop, Routine, Step
from tipoff.model.nodes import Scalar
from tipoff.model.types import NOTHING, in_words


class Exits:
    """Knows which blocks never reach their last line."""

    def __init__(self, escaping: dict[Routine, dict[Ending, list[End]]]) -> None:
        self.escaping = escaping
        self.always_escape: set[Routine] = set()

    def learn(self, routine: Routine) -> None:
        """Call this with callees first."""
        is_ended = any(routine.catches in self.escaping[each.routine] for each in calls_in(routine))
        if not returns_early(routine) and not is_ended and self.leaves(routine.body):
            self.always_escape.add(routine)

    def leaves(self, block: Block) -> bool:
        return any(map(self._leaves, block))

    def _leaves(self, step: Step) -> bool:
        if isinstance(step, If):
            return all(map(self.leaves, step.blocks))
        if isinstance(step, Loop):
            return tree.is_constant(step.args[0], True)
        if isinstance(step, Do):
            done = step.args[0]
            fails = isinstance(done, Helper) and done.function is Function.NO_ROW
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
    too_early: set[Place] = set()
    for routine in ordered:
        exits.learn(routine)
        if is_whole and routine.returns is not NOTHING and not exits.leaves(routine.body):
            message = f"`{routine.name}` can finish without giving {in_words(routine.returns)}. End it with `give`."
            findings.error(Scalar(routine.name, routine.place), "missing-result", message)
        parts = tree.expressions_in(routine.body)
        reads = (
            each for each in parts if (reading_state[each.routine] if isinstance(each, Call) else reads_state(each))
        )
        reading_state[routine] = first = next(reads, None)
        if first and routine.before_play:
            place = max(_way_to_state(first, reading_state), key=rank_of)
            if place in too_early:
                continue
            too_early.add(place)
            why = "" if place == first.place else f", for `{routine.name}` at {routine.place}"
            message = f"This is worked out before play{why}, so it cannot read state."
            findings.error(place, "too-early", f"{message} Use only cards and fixed values here.")


def _way_to_state(expr: Expr, reading_state: dict[Routine, Expr | None]) -> list[Place]:
    onward = reading_state[expr.routine] if isinstance(expr, Call) else None
    return [expr.place, *(_way_to_state(onward, reading_state) if onward else ())]
