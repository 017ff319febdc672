"""Checks plays, events and the reactions to both."""

from collections.abc import Iterator
from dataclasses import replace

from tipoff.checker.checker import Checker, Hook, Scope
from tipoff.checker.formulas import formula, guard, template
from tipoff.checker.joined_names import joined_names
from tipoff.checker.signatures import in_order, open_routine
from tipoff.checker.steering import as_verdicts, obeying, own_copies, plays_announcing, steers
from tipoff.checker.steps import assignment, check_steps
from tipoff.errors import mistake
from tipoff.ir.build import branch, mention, pass_on, reset
from tipoff.ir.operations import Operator
from tipoff.ir.tree import Block, Do, Finally, Give, Op, Routine, Say, Step
from tipoff.model.nodes import Mapping
from tipoff.model.reasons import Subject
from tipoff.model.types import NONE, NOTHING, NUMBER
from tipoff.ruleset.book import Definition
from tipoff.ruleset.families import TRIGGERS, shared_names


def check_play(checker: Checker, definition: Definition) -> Routine:
    scope = open_routine(checker, definition, acts=True)
    play, place = scope.routine, definition.place
    play.catches = checker.ending(definition)

    def check_body() -> None:
        if not any(steers(checker.book, each, play) for each in checker.reactions("before", definition)):
            _fill(play, scope, definition, _reactions(scope, definition, "before"))
            return
        # The rest is a routine of its own, so that a play which is called off has no `after` either.
        host, opening = own_copies(scope, play.params)
        before, rest = _reactions(host, definition, "before"), replace(play, kind="rest of a play")
        _fill(rest, scope, definition, ())
        onward = pass_on(rest, (host.vars[each.name] for each in play.params), place)
        play.body = (*opening, *before, (Do if play.returns is NOTHING else Give)(place, (onward,)))

    checker.postpone(check_body)
    return play


def _fill(play: Routine, scope: Scope, definition: Definition, before: Block) -> None:
    place = play.place
    play.body = before + check_steps(scope, definition.body["do"])
    if reactions := _reactions(scope, definition, "after"):
        inner = replace(play)
        after = Routine("reaction", f"after {play.name}", place, play.params, body=reactions, acts=True)
        play.catches = None
        play.body = (Finally(place, (pass_on(inner, play.params, place), pass_on(after, play.params, place))),)


def check_event(checker: Checker, definition: Definition) -> Routine:
    scope = open_routine(checker, definition, acts=True)
    body, place = definition.body, definition.place
    if "resets_at" in body:
        checker.require(body.scalar("resets_at"), "event", "event")

    def check_body() -> None:
        resets = [state for state, events in checker.states.items() if definition in _resetting(checker, events)]
        steps = list(reset(resets, place))
        for counter, amount in body.mapping("adds"):
            target, more = (formula(scope.pure(), node, NUMBER) for node in (counter, amount))
            steps.append(assignment(target, Op(NUMBER, counter.place, (target, more), Operator.ADD)))
        if wordings := body.scalars("text"):
            steps.append(Say(place, tuple(template(scope, wording) for wording in wordings), topic=definition.name))
        scope.routine.body = (*steps, *_reactions(scope, definition, "on"))

    checker.postpone(check_body)
    return scope.routine


def _resetting(checker: Checker, events: list[Definition]) -> Iterator[Definition | None]:
    """An event may leave its resets to an earlier one."""
    for event in events:
        earlier = event.body.scalars("resets_at")
        yield checker.book.find(earlier[0].text, earlier[0].place, "event") if earlier else event


def check_reaction(checker: Checker, definition: Definition) -> list[Definition]:
    """Only its triggers are checked here. Its steps are checked with each, since they see its parameters."""
    body = definition.body
    if not any(body.scalars(trigger) for trigger in TRIGGERS):
        raise mistake(definition.place, "missing-key", "Say when this runs, with `on:`, `before:` or `after:`.")
    for key, kind in TRIGGERS.items():
        _check_list(checker, body, key, kind)
    for name in body.scalars("before"):
        if not checker.find(name.text, name.place, "play") and (plays := plays_announcing(checker.book, [name.text])):
            mend = f"Write `on:` to follow it, or act before a play that announces it: {', '.join(plays[:4])}."
            raise mistake(name, "unknown-name", f"There is no play called `{name.text}`. It is an event. {mend}")
    named = ((name, kind) for key, kind in TRIGGERS.items() for name in body.scalars(key))
    return [each for name, kind in named for each in checker.require_all(name, kind)]


def _check_list(checker: Checker, body: Mapping, key: str, kind: str) -> None:
    for name in body.scalars(key):
        if several := joined_names(name, lambda each: checker.book.find(each.text, each.place, kind, "family")):
            meant = f"[{', '.join(several)}]"
            message = f"To name several, make a list of them: `{key}: {meant}`."
            raise mistake(name, "unknown-name", message, meant if body[key] is name and not name.written else None)


def check_family(checker: Checker, definition: Definition) -> list[Definition]:
    """It does without a member that a later layer has removed."""
    named = ((name, kind) for kind in ("play", "event") for name in definition.body.scalars(f"{kind}s"))
    kept = ((name, kind) for name, kind in named if name.text not in checker.book.removed)
    return [each for name, kind in kept for each in checker.require_all(name, kind)]


def _reactions(host: Scope, target: Definition, trigger: str) -> Block:
    checker = host.checker
    steps: list[Step] = []
    for reaction in in_order(checker, checker.reactions(trigger, target), "follows", lambda each: each.name):
        with checker.findings.collecting():
            place, params = reaction.place, host.routine.params
            routine = Routine("reaction", reaction.name, place, params, acts=True)
            scope = replace(host, routine=routine, definition=reaction)
            when = guard(_with_shared_names(scope, reaction), reaction)[0]
            if trigger == "before" and steers(checker.book, reaction, host.routine):
                routine.returns = host.routine.returns
                scope, opening = own_copies(replace(scope, steering=host.routine), params)
                routine.body = opening + as_verdicts(scope, host.routine, _steps_of(scope, reaction))
                running = obeying(host, routine)
            else:
                routine.body = _steps_of(scope.with_vars(*params), reaction)
                running = (Do(place, (pass_on(routine, (host.vars[each.name] for each in params), place),)),)
            is_quiet = place.file not in checker.book.house_rules
            if not is_quiet:
                checker.hooks.append(Hook(reaction, trigger, target, when, routine))
            note = mention(Subject(reaction.name, place, NONE, kind="reaction", quiet=is_quiet))
            steps.append(branch(place, when, [note, *running]))
    return tuple(steps)


def _steps_of(scope: Scope, reaction: Definition) -> Block:
    """They know what the reaction's `when` has shown of their own parameters."""
    return check_steps(guard(_with_shared_names(scope, reaction), reaction)[1], reaction.body["do"])


def _with_shared_names(scope: Scope, reaction: Definition) -> Scope:
    shared = shared_names(scope.checker.book, reaction, [each.name for each in scope.routine.params])
    return replace(scope, vars={**scope.vars, **{name: scope.vars[param] for name, param in shared.items()}})
