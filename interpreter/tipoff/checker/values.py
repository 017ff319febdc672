"""Checks values, decisions and state."""

from dataclasses import replace

from tipoff.checker import facts
from tipoff.checker.cases import case_parts, case_subject, check_otherwise_is_last, check_reachable
from tipoff.checker.checker import Checker, Scope
from tipoff.checker.conversions import as_list, convert, one_type
from tipoff.checker.declarations import labels_at, limits_in, read_type
from tipoff.checker.formula_context import ANY_LIST
from tipoff.checker.formulas import formula, guard, template
from tipoff.checker.ladders import ladder_of_value
from tipoff.checker.modifiers import modified
from tipoff.checker.piles import is_card
from tipoff.checker.signatures import bare_scope, check_working, giving, open_routine, owner_of
from tipoff.errors import FileError, mistake
from tipoff.ir.build import LONGEST_CHOICE, branch, choose, const, equals, every_label, literal, local, narrowed
from tipoff.ir.operations import Function, Operator
from tipoff.ir.tree import Ask, Assign, Block, Expr, Give, Helper, Op, Query, Reached, Routine, State, Step, Stored, Var
from tipoff.model import types
from tipoff.model.notation import spaced
from tipoff.model.reasons import Subject
from tipoff.model.types import FLAG, NONE, NOTHING, NUMBER, PLAYER, SIDE, UNSET, Type
from tipoff.ruleset.book import Definition


def check_value(checker: Checker, definition: Definition) -> Routine:
    body = definition.body
    if ("is" in body) == ("cases" in body):
        raise mistake(definition.key, "missing-key", f"`{definition.name}` needs either `is:` or `cases:`.")
    scope = open_routine(checker, definition)
    wanted = scope.routine.returns if "gives" in body else _promised_type(checker, definition)
    inner, working = check_working(scope, body)
    choosing, result = ((), formula(inner, body["is"], wanted)) if "is" in body else _cases(inner, definition, wanted)
    kind = wanted or result.type
    if kind in (NONE, NOTHING):
        raise mistake(definition.place, "wrong-type", "Say what else this may be, as in `gives: number or none`.")
    checker.ladders[scope.routine] = ladder_of_value(checker, definition, result, kind)
    changes, result = modified(scope, definition, result, kind)
    routine = giving(scope, result, *working, *choosing, *changes)
    routine.returns = kind
    return routine


def _promised_type(checker: Checker, definition: Definition) -> Type | None:
    """The type that a value had before it was set."""
    if definition.replaces is None:
        return None
    try:
        return check_value(checker, definition.replaces).returns
    except FileError:
        # The old formula may lean on things that have since been removed, which is no mistake.
        return None


def _cases(scope: Scope, definition: Definition, wanted: Type | None) -> tuple[Block, Expr]:
    """The result, and the steps that must come before it if the cases are too many for one expression."""
    cases = definition.body.mapping("cases")
    check_otherwise_is_last(cases)
    if "otherwise" not in cases:
        raise mistake(definition.body.key("cases").place, "missing-key", "End these cases with `otherwise:`.")
    conditions: list[Expr] = []
    results: list[Expr] = []
    subjects: list[Subject] = []
    for name, case in cases:
        test, node = case_parts(name, case, "is")
        inner = scope
        if test:
            conditions.append(formula(scope, test, FLAG))
            inner, scope = (scope.knowing(facts.when(conditions[-1], holds)) for holds in (True, False))
        results.append(formula(inner, node, wanted, results[0].type if results else None))
        subjects.append(case_subject(scope, name))
    check_reachable(conditions, scope.checker.findings)
    results, kind = one_type(results)
    results = [Reached(kind, each.place, (each,), subject) for each, subject in zip(results, subjects, strict=True)]
    if len(conditions) > LONGEST_CHOICE:
        held = local(Var("result", kind), definition.place)
        return choose(held.place, conditions, [(Assign(each.place, (held, each)),) for each in results]), held
    chosen = results.pop()
    for condition, result in zip(reversed(conditions), reversed(results), strict=True):
        chosen = Op(kind, condition.place, (condition, result, chosen), Operator.CHOICE)
    return (), chosen


def check_decision(checker: Checker, definition: Definition) -> Routine:
    body, place = definition.body, definition.place
    outer = open_routine(checker, definition, acts=True).pure()
    side = formula(outer, body["asks"], SIDE)
    when, outer = guard(outer, definition)
    scope, steps = check_working(outer, body)
    options, kind = _legal_answers(scope, definition)
    if "when" in body and kind is not FLAG and not body.flag("may_pass"):
        message = "When this is not asked it has no answer. Add `may_pass: true`."
        raise mistake(body.key("when").place, "wrong-type", message)
    advice = formula(scope, body["auto"], kind)
    if isinstance(advice, Query) and isinstance(kind, types.Maybe) and is_card(checker, kind):
        # With no card to play, he passes.
        advice = replace(advice, type=kind, may_be_empty=True)
    changes, auto = modified(outer, definition, advice, kind)
    plain_question = literal(spaced(definition.name).capitalize() + "?", place)
    question = template(scope, body["question"]) if "question" in body else plain_question
    subject = Subject(definition.name, place, kind, kind="decision")
    answer: Expr = Ask(kind, place, (side, question, options, auto), subject)
    steps += changes
    if "stands_until" in body:
        steps, answer = _standing(checker, definition, side, steps, answer)
    routine = giving(outer, answer, *steps)
    if "when" in body:
        # Stored rules were not held to allowing for a lineup that is not asked for.
        routine.returns = kind if kind is FLAG or place.is_stored else types.maybe(kind)
        no_answer = Give(place, (const(False if kind is FLAG else None, routine.returns, place),))
        routine.body = (branch(place, when, routine.body, [no_answer]),)
    return routine


def _legal_answers(scope: Scope, definition: Definition) -> tuple[Expr, Type]:
    body, place = definition.body, definition.place
    if "among" not in body:
        return const([True, False], types.ListOf(FLAG), place), FLAG
    hint = types.ListOf(scope.routine.returns) if "gives" in body else ANY_LIST
    options, kind = as_list(formula(scope, body["among"], hint=hint))
    if body.flag("one_per_slot"):
        return options, types.ListOf(kind)
    if body.flag("may_pass"):
        passing = const([None], types.ListOf(NONE), place)
        return Helper(types.ListOf(types.maybe(kind)), place, (options, passing), Function.LIST_WITH), types.maybe(kind)
    return options, kind


def _standing(
    checker: Checker, definition: Definition, side: Expr, steps: list[Step], answer: Expr
) -> tuple[list[Step], Expr]:
    """Keep a side's answer in state of its own, which the named events clear."""
    place = definition.place
    unset = const(UNSET, answer.type, place)
    start = giving(bare_scope(checker, "start", definition.key, Var("side", SIDE)), unset)
    kind = types.OrUnset(answer.type)
    kept = Stored(kind, place, (side,), State(definition.name, "side", kind, start))
    checker.add_state(kept.state, definition.body.scalars("stands_until"))
    ask = (*steps, Assign(place, (kept, answer)))
    return [branch(place, equals(kept, UNSET), ask)], narrowed(kept, answer.type)


def check_state(checker: Checker, definition: Definition) -> State:
    body, place, per = definition.body, definition.place, definition.body.text("per")
    scope = bare_scope(checker, "start", definition.key, *owner_of(per), before_play=True)
    kind = read_type(checker, body.scalar("type")) if "type" in body else None
    original = definition.original.body
    if kind is None:
        kind = formula(scope, original["start"]).type if "start" in original else NUMBER
    if kind in (NONE, ANY_LIST):
        raise mistake(place, "wrong-type", "Say what else this may hold, as in `type: number or none`.")
    if "start" in body:
        start = convert(formula(scope, body["start"], hint=kind), kind)
    elif kind in (SIDE, PLAYER) or isinstance(kind, types.Record):
        mend = f"Give it a `start:`, or write `type: {kind} or none`."
        raise mistake(place, "missing-key", f"`{definition.name}` holds {types.in_words(kind)} from the outset. {mend}")
    else:
        start = const(types.blank(kind), kind, place)
    if "by" in body:
        labels = labels_at(checker, body.scalar("by"))
        kind = types.ColumnOf(kind, labels)
        start = Helper(kind, place, (every_label(labels, place), start), Function.ONE_EACH)
    state = State(definition.name, per, kind, giving(scope, start), "by" in body, limits_in(body))
    if body.flag("secret"):
        if per == "game":
            message = "A secret belongs to a side. Write `per: side`, and read it as in `home.NAME`."
            raise mistake(body["per"].place, "secret", message.replace("NAME", definition.name), "side")
        state.secrecy = "own"
    checker.add_state(state, body.scalars("resets"))
    return state
