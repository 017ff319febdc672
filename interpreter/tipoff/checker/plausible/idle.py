"""Finds rules that can have no effect on a game: nothing sets them off, sets them, or reads them."""

import re
from collections import Counter
from collections.abc import Iterator

from tipoff.checker.plausible import bounds
from tipoff.checker.plausible.origins import is_step_of
from tipoff.checker.plausible.review import Review, doubt
from tipoff.errors import Finding, Place
from tipoff.ir import tree
from tipoff.ir.flow import callees_first, in_play
from tipoff.ir.tree import Routine, State
from tipoff.model.types import NUMBER, Field
from tipoff.ruleset.book import Definition

_IN_A_ROW = r"\bin a row\b|\bconsecutive|\bstraight\b|streak"
_STRETCH = r"\b(?:(?:once|twice|times|one \w+) (?:a|each|every)|per|in (?:a|one|each|any|the same|a single)) "


def idle_rules(review: Review) -> Iterator[Finding]:
    checker = review.checker
    played = set(callees_first([checker.entries["game"], *(each.start for each in checker.states)]))
    shown = played | set(callees_first(review.numbers.origins.entries))
    yield from _idle_reactions(review, played, shown)
    yield from _idle_modifiers(review, shown)
    for target, place in checker.book.targets:
        routine = _routine_of(review, target) if target.kind in ("value", "play", "decision", "event") else None
        if routine and routine not in shown and review.is_house_rule(place):
            problem = f"These rules never use `{target.name}`, so changing it does nothing."
            yield doubt(place, "no-effect", f"{problem} {_WHAT_ELSE}", subject=target.name)
    yield from _idle_state(review)


_WHAT_ELSE = "If an option uses it, name that under `requires:`."


def _routine_of(review: Review, target: Definition) -> Routine | None:
    """That of the definition which now stands in the target's place, if one does."""
    standing = (each for each in review.checker.book.called(target.name) if each.original is target.original)
    return next((review.checker.meaning(each, Routine) for each in standing), None)


def _idle_reactions(review: Review, played: set[Routine], shown: set[Routine]) -> Iterator[Finding]:
    """One that names several events is idle only if none of them comes."""
    book = review.checker.book
    for reaction in review.own("reaction"):
        triggers = (("on", "event"), ("before", "play"), ("after", "play"))
        names = [(name, kind) for key, kind in triggers for name in reaction.body.scalars(key)]
        found = (book.find(name.text, name.place, kind) for name, kind in names)
        hosts = {_routine_of(review, each) for each in found if each}
        if review.is_house_rule(reaction.place) and not hosts & played:
            name, kind = names[0]
            verb = "announce" if kind == "event" else "run"
            but = " unless someone calls for it at the table" if hosts & shown else ""
            problem = f"These rules never {verb} `{name.text}`{but}, so this never runs."
            yield doubt(name.place, "no-effect", f"{problem} Name another {kind}. {_WHAT_ELSE}", subject=name.text)


def _idle_modifiers(review: Review, shown: set[Routine]) -> Iterator[Finding]:
    checker = review.checker
    decisive = {each.routine for each in in_play(checker.entries["game"]) if isinstance(each, tree.Call)}
    ratings = {routine: field for field, routine in checker.ratings.items()}
    hosts: dict[Place, list[Routine]] = {}
    for routine in {*review.numbers.origins.routines, *ratings}:
        for step in tree.steps_in(routine.body):
            if isinstance(step, tree.Note) and step.subject.kind == "modifier":
                hosts.setdefault(step.place, []).append(routine)
    for modifier in (each for each in review.own("modifier") if review.is_house_rule(each.place)):
        changed, name = hosts.get(modifier.place, []), modifier.body.scalars("changes")[0]
        if not changed or any(
            ratings.get(each, each) not in checker.ratings_read for each in changed if each in ratings
        ):
            continue
        is_deceptive = all(
            each not in decisive and _looks_decisive(review, ratings.get(each, each)) for each in changed
        )
        if not shown.intersection(changed):
            problem = f"These rules never read `{name.text}` in a game, so changing it does nothing."
            yield doubt(name.place, "no-effect", f"{problem} {_WHAT_ELSE}", subject=name.text)
        elif is_deceptive and not review.says(name.place, ["coach", "coaches", "coaching"]):
            problem = f"No roll is read against `{name.text}`: it only guides the automatic coach, or is shown."
            mend = "Change the rating that the dice read, or if the coach is meant, say so in the title."
            yield doubt(name.place, "no-effect", f"{problem} {mend}", subject=name.text)


def _looks_decisive(review: Review, target: Field | Routine) -> bool:
    if isinstance(target, Field):
        return target.is_on_paper
    return target.kind == "value" and review.numbers.of_routine(target).unit in (bounds.CHANCE, bounds.PERCENT)


def _idle_state(review: Review) -> Iterator[Finding]:
    checker, origins = review.checker, review.numbers.origins
    states = {checker.meaning(each, State): each for each in review.own("state") if review.is_house_rule(each.place)}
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
        elif changes and not is_any_reset and (finding := _never_reset(review, definition)):
            yield finding


def _has_plain_start(state: State) -> bool:
    return not any(isinstance(each, tree.Local) for each in tree.expressions_in(state.start.body))


def _is_reset(review: Review, state: State) -> bool:
    """Whether something may put it back: an event, a step to its start, or a step that may be anything."""
    start = review.numbers.of_routine(state.start)
    changes = review.numbers.origins.changes[state]
    given = (review.numbers.of(each) for each in changes if not is_step_of(state, each.expr))
    return any(not each.is_fixed or each.low == start.low for each in given)


def _never_reset(review: Review, state: Definition) -> Finding | None:
    place, name = state.place, state.name
    for event in review.checker.book.of_kind("event"):
        for word in (re.escape(each.text) for each in event.body.scalars("begins")):
            said = review.search(place, rf"{_STRETCH}{word}\b|(?<![a-z])this_{word}(?![a-z])")
            if said and not review.says(place, [event.name]):
                problem = f"The rule says `{said}`, but `{name}` runs on for the whole game."
                return doubt(place, "never-reset", f"{problem} Give it `resets: {event.name}`.", subject=name)
    said = review.search(place, _IN_A_ROW)
    if said and review.checker.meaning(state, State).type is NUMBER:
        problem = f"The rule says `{said}`, but nothing puts `{name}` back to its start."
        return doubt(place, "never-reset", f"{problem} Do that in a reaction to whatever ends the run.", subject=name)
    return None
