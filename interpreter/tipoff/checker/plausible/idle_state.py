"""Finds a house rule's state that is never set, never read, or never put back."""

import re
from collections import Counter
from collections.abc import Iterator

from tipoff.checker.plausible.origins import is_step_of
from tipoff.checker.plausible.review import Review, doubt
from tipoff.errors import Finding
from tipoff.ir import tree
from tipoff.ir.operations import Operator
from tipoff.ir.tree import State
from tipoff.model.types import NUMBER
from tipoff.ruleset.book import Definition

_IN_A_ROW = r"\bin a row\b|\bconsecutive|\bstraight\b|streak"
_FOR_A_WHILE = r"\buntil\b(?! the (?:end|game))|\b(?:his|their|its) next\b(?! game)|\bfor (?:one|the next) (?!game)\w+"
_OVER_GAMES = r"\b(?:in|of|for|over) (?:a|one|the) season\b|\b(?:per|each|once a) season\b|\bgames in a row\b"
_STRETCH = (
    r"\b(?:(?:once|twice|times|(?:one|two|three) \w+|first \w+ of) (?:a|each|every)"
    r"|per|in (?:a|one|each|any|the same|a single)) "
)


def idle_state(review: Review) -> Iterator[Finding]:
    checker, origins = review.checker, review.numbers.origins
    states = {checker.meaning(each, State): each for each in review.in_house_rules("state")}
    parts = (each for step, _ in origins.steps for each in tree.expressions(*step.args)) if states else ()
    named = Counter(each.state for each in parts if isinstance(each, tree.Stored))
    is_any_reset = any(_is_reset(review, state) for state in states)
    for state, definition in states.items():
        every = [each.expr for each in origins.changes[state]]
        changes = [each for each in every if not (isinstance(each, tree.Call) and each.routine is state.start)]
        reads = named[state] - len(every) - sum(is_step_of(state, each) for each in every)
        place, name = definition.place, definition.name
        if reads and not changes and (state.per == "game" or _has_plain_start(state)):
            mend = "Change it in a reaction or a play, or make it a value."
            yield doubt(place, "never-set", f"Nothing ever changes `{name}` from its start. {mend}", subject=name)
        elif changes and not reads:
            mend = "Use it in a condition or a modifier, or add it to the report."
            yield doubt(place, "no-effect", f"`{name}` is kept, but nothing reads it. {mend}", subject=name)
        elif changes and not is_any_reset and (finding := _unheeded(review, definition)):
            yield finding
        elif changes:
            yield from _reset_at_the_wrong_time(review, definition)


def _has_plain_start(state: State) -> bool:
    return not any(isinstance(each, tree.Local) for each in tree.expressions_in(state.start.body))


def _is_reset(review: Review, state: State) -> bool:
    """Whether something may put it back: an event, a step to its start, or a step that may be anything."""
    start = review.numbers.of_routine(state.start)
    changes = review.numbers.origins.changes[state]
    given = (review.numbers.of(each) for each in changes if not is_step_of(state, each.expr))
    steps = (each.expr for each in changes if is_step_of(state, each.expr))
    counts_down = any(isinstance(each, tree.Op) and each.op is Operator.SUBTRACT for each in steps)
    return (counts_down and len(changes) > 1) or any(not each.is_fixed or each.low == start.low for each in given)


def _unheeded_stretch(review: Review, state: Definition) -> tuple[str, str] | None:
    """The rule's words for a stretch of play, with the event that begins it, where the rule never names that."""
    for event in review.checker.book.of_kind("event"):
        for word in map(re.escape, event.body.texts("begins")):
            said = review.search(state.place, rf"{_STRETCH}{word}\b|(?<![a-z])this_{word}(?![a-z])")
            if said and not review.says(state.place, [event.name]):
                return said, event.name
    return None


def _reset_at_the_wrong_time(review: Review, state: Definition) -> Iterator[Finding]:
    book = review.checker.book
    for name in state.body.scalars("resets"):
        event = book.find(name.text, name.place, "event")
        words = event.body.texts("begins") if event else []
        if words and not review.title_says(state.place, words) and (stretch := _unheeded_stretch(review, state)):
            said, meant = stretch
            problem = f"The rule says `{said}`, but `{state.name}` starts afresh with each {words[0]}."
            yield doubt(name.place, "never-reset", f"{problem} Write `resets: {meant}`.", meant, state.name)


def _unheeded(review: Review, state: Definition) -> Finding | None:
    """Where the rule's words say how long its state lasts, and nothing sees to that."""
    return _not_carried(review, state) or _never_reset(review, state)


def _not_carried(review: Review, state: Definition) -> Finding | None:
    place, name = state.place, state.name
    said = re.search(_OVER_GAMES, review.checker.book.titles[place.file], re.IGNORECASE)
    if not said or review.says(place, ["carries:"]):
        return None
    problem = f"The title says `{said[0]}`, but `{name}` starts afresh in every game."
    mend = f"To keep it from one game to the next, write `add: {{report: {{carries: [{name}]}}}}`."
    return doubt(place, "reset-too-soon", f"{problem} {mend}", subject=name)


def _never_reset(review: Review, state: Definition) -> Finding | None:
    place, name = state.place, state.name
    if stretch := _unheeded_stretch(review, state):
        said, event = stretch
        problem = f"The rule says `{said}`, but `{name}` runs on for the whole game."
        return doubt(place, "never-reset", f"{problem} Give it `resets: {event}`.", subject=name)
    is_count = review.checker.meaning(state, State).type is NUMBER
    if said := (is_count and review.search(place, _IN_A_ROW)) or review.search(place, _FOR_A_WHILE):
        problem = f"The rule says `{said}`, but nothing puts `{name}` back to its start."
        return doubt(place, "never-reset", f"{problem} Do that in a reaction to whatever ends it.", subject=name)
    return None
