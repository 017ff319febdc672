"""Finds two reactions of a house rule that run in the order of their names, when the written order would differ."""

from collections.abc import Iterator
from itertools import combinations

from tipoff.checker.checker import Hook
from tipoff.checker.plausible.hook_state import changed_by, given_by, read_by
from tipoff.checker.plausible.origins import is_step_of
from tipoff.checker.plausible.review import Review, doubt
from tipoff.errors import Finding
from tipoff.ir.flow import callees_first, escapes
from tipoff.model.types import NOTHING


def out_of_order(review: Review) -> Iterator[Finding]:
    warned = set()
    for first, second in combinations(review.hooks, 2):
        early, late = first.reaction, second.reaction
        is_together = (first.host, first.trigger, early.place.file) == (second.host, second.trigger, late.place.file)
        is_stated = early.body.texts("follows") or late.body.texts("follows")
        if is_together and late.place < early.place and not is_stated and early not in warned and _meet(first, second):
            warned.add(early)
            problem = f"Reactions run in the order of their names, so `{early.name}` runs before `{late.name}`."
            mend = f"To run it second, as it is written, add `follows: {late.name}` here."
            yield doubt(early.key.place, "reaction-order", f"{problem} {mend}", subject=early.name)


def _meet(first: Hook, second: Hook) -> bool:
    """Whether their order could matter."""
    return _stops_others(first) or _stops_others(second) or _affects(first, second) or _affects(second, first)


def _affects(one: Hook, other: Hook) -> bool:
    """Whether it changes what the other reads, or sets afresh what the other changes."""
    set_afresh = (state for state in changed_by(other) for each in given_by(one, state) if not is_step_of(state, each))
    return bool(changed_by(one) & read_by(other).keys()) or any(set_afresh)


def _stops_others(hook: Hook) -> bool:
    """Whether it may steer its play, or end one that is under way."""
    return hook.steps.returns is not NOTHING or bool(escapes(callees_first([hook.steps]))[hook.steps])
