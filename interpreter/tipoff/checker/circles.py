"""Lets a house rule's reaction run a play that would set it off again, as when points earn a bonus point.

Plays never recurse. So the reactions in such a circle run copies of its plays, from which they are left out.
"""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterable, Iterator
from dataclasses import replace
from functools import cache

from tipoff.checker.checker import Hook
from tipoff.ir import tree
from tipoff.ir.flow import calls_in
from tipoff.ir.tree import Call, Expr, Routine, Step


def break_circles(hooks: list[Hook]) -> None:
    alike = {hook.steps: [each.steps for each in hooks if each.reaction is hook.reaction] for hook in hooks}

    @cache
    def leads_to(routine: Routine) -> list[Routine]:
        """A reaction has a routine for each thing that it names, and they count as one."""
        return [each for call in calls_in(routine) for each in alike.get(call.routine, [call.routine])]

    done: set[Routine] = set()
    for hook in hooks:
        if hook.steps not in done and (circle := _circle(hook.steps, leads_to)):
            reactions = [each for each in circle if each in alike]
            _leave_out(reactions, circle)
            done.update(reactions)
            leads_to.cache_clear()


def _circle(start: Routine, leads_to: Callable[[Routine], list[Routine]]) -> list[Routine]:
    """All that it leads to, and that lead back to it."""
    callers = defaultdict(list)
    for routine in (start, *_reached(start, leads_to)):
        for callee in leads_to(routine):
            callers[callee].append(routine)
    return list(_reached(start, callers.__getitem__))


def _reached(start: Routine, onward: Callable[[Routine], Iterable[Routine]]) -> Iterator[Routine]:
    waiting, seen = [start], set()
    while waiting:
        for each in onward(waiting.pop()):
            if each not in seen:
                seen.add(each)
                waiting.append(each)
                yield each


def _leave_out(reactions: Collection[Routine], circle: list[Routine]) -> None:
    copies = {each: replace(each) for each in circle if each not in reactions}

    def redirected(expr: Expr) -> Expr:
        expr = tree.with_args(expr, map(redirected, expr.args))
        return replace(expr, routine=copies.get(expr.routine, expr.routine)) if isinstance(expr, Call) else expr

    def runs_one(step: Step) -> bool:
        return any(isinstance(each, Call) and each.routine in reactions for each in tree.expressions_in([step]))

    for routine in (*copies.values(), *reactions):
        routine.body = tree.rewritten(tuple(each for each in routine.body if not runs_one(each)), redirected)
