"""Checks plays, events and the reactions to both."""

from dataclasses import replace

from tipoff.checker.checker import Checker, Scope
from tipoff.checker.formulas import formula, guard, template
from tipoff.checker.signatures import in_order, open_routine
from tipoff.checker.steps import assignment, check_steps
from tipoff.errors import mistake
from tipoff.ir.build import branch, mention, pass_on, reset
from tipoff.ir.operations import Operator
from tipoff.ir.tree import Block, Do, Finally, Op, Routine, Say, Step
from tipoff.model.reasons import Subject
from tipoff.model.types import NONE, NUMBER
from tipoff.ruleset.book import Definition

_TRIGGERS = {"on": "event", "before": "play", "after": "play"}


def check_play(checker: Checker, definition: Definition) -> Routine:
    scope = open_routine(checker, definition, acts=True)
    play, place = scope.routine, definition.place
    play.catches = checker.ending(definition)

    def check_body() -> None:
        play.body = _reactions(scope, definition, "before") + check_steps(scope, definition.body["do"])
        if reactions := _reactions(scope, definition, "after"):
            inner = replace(play)
            after = Routine("reaction", f"after {play.name}", place, play.params, body=reactions, acts=True)
            play.catches = None
            play.body = (Finally(place, (pass_on(inner, play.params, place), pass_on(after, play.params, place))),)

    checker.postpone(check_body)
    return play


def check_event(checker: Checker, definition: Definition) -> Routine:
    scope = open_routine(checker, definition, acts=True)
    body, place = definition.body, definition.place

    def check_body() -> None:
        resets = [state for state, events in checker.states.items() if definition in events]
        steps = list(reset(resets, place))
        for counter, amount in body.mapping("adds"):
            target, more = (formula(scope.pure(), node, NUMBER) for node in (counter, amount))
            steps.append(assignment(target, Op(NUMBER, counter.place, (target, more), Operator.ADD)))
        if wordings := body.scalars("text"):
            steps.append(Say(place, tuple(template(scope, wording) for wording in wordings), topic=definition.name))
        scope.routine.body = (*steps, *_reactions(scope, definition, "on"))

    checker.postpone(check_body)
    return scope.routine


def check_reaction(checker: Checker, definition: Definition) -> list[Definition]:
    """Only its triggers are checked here. Its steps are checked with each, since they see its parameters."""
    body = definition.body
    if not any(body.scalars(trigger) for trigger in _TRIGGERS):
        raise mistake(definition.place, "missing-key", "Say when this runs, with `on:`, `before:` or `after:`.")
    return [checker.require(name, kind, kind) for key, kind in _TRIGGERS.items() for name in body.scalars(key)]


def _reactions(host: Scope, target: Definition, trigger: str) -> Block:
    checker = host.checker
    steps: list[Step] = []
    for reaction in in_order(checker, checker.attached("reaction", trigger, target), "follows"):
        with checker.findings.collecting():
            body, place, params = reaction.body, reaction.place, host.routine.params
            routine = Routine("reaction", reaction.name, place, params, acts=True)
            scope = replace(host, routine=routine, definition=reaction)
            when, scope = guard(scope, reaction)
            routine.body = check_steps(scope, body["do"])
            is_quiet = place.file not in checker.book.house_rules
            note = mention(Subject(reaction.name, place, NONE, kind="reaction", quiet=is_quiet))
            steps.append(branch(place, when, [note, Do(place, (pass_on(routine, params, place),))]))
    return tuple(steps)
