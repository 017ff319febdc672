"""Reads the named cases of values and of plays, and warns of those that can never be chosen."""

from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence, Set
from itertools import compress, repeat
from typing import Any

from tipoff.checker import facts
from tipoff.checker.checker import Scope
from tipoff.errors import Findings, mistake
from tipoff.ir import tree
from tipoff.ir.operations import OPPOSITES, RESULTS, Operator
from tipoff.ir.tree import Const, Expr, Op, Part, Roll
from tipoff.model.nodes import Mapping, Node, Scalar
from tipoff.model.ranges import Range
from tipoff.model.reasons import Subject
from tipoff.model.types import NOTHING, NUMBER, Record


def case_parts(key: Scalar, case: Node, result: str) -> tuple[Node | None, Node]:
    """A named case's condition and result. Only `otherwise` has no condition."""
    if key.text == "otherwise":
        return None, case[result] if isinstance(case, Mapping) and case.names == [result] else case
    if isinstance(case, Mapping):
        refuse_other_keys(case, ("if", result, "about", "source"), "a case")
        if "if" in case and result in case:
            return case["if"], case[result]
    raise mistake(key, "missing-key", f"The case `{key.text}` needs both `if:` and `{result}:` under it.")


def refuse_other_keys(entries: Mapping, known: tuple[str, ...], what: str) -> None:
    for key, _ in entries:
        if key.text not in known:
            raise key.unknown("unknown-key", f"`{key.text}` does not belong in {what}.", known)


def case_subject(scope: Scope, name: Scalar) -> Subject:
    is_quiet = name.place.file not in scope.checker.book.house_rules
    return Subject(f"{scope.routine.name}: {name.text}", name.place, NOTHING, kind="case", quiet=is_quiet)


def check_otherwise_is_last(cases: Mapping) -> None:
    if "otherwise" in cases.names[:-1]:
        message = "The cases after `otherwise` would never be reached. Move it to the end."
        raise mistake(cases.key("otherwise").place, "misplaced-otherwise", message)


def check_reachable(conditions: Sequence[Expr], findings: Findings) -> None:
    """`conditions` are tried in order. Only what is plain from their wording is judged."""
    covered, always = _covered_numbers(conditions), None
    earlier: dict[Hashable, Expr] = {}
    for condition in conditions:
        subject = facts.subject_of(condition)
        if isinstance(condition, Const) and not condition.value:
            reason = "its condition is always false. Remove it."
        elif always:
            reason = f"the case on line {always.place.line} always holds. Move this above it."
        elif subject in earlier:
            reason = f"the case on line {earlier[subject].place.line} has the same condition. Change one of them."
        else:
            reason = covered.get(condition, "")
        if reason:
            findings.warn(condition.place, "unreachable", f"This can never be chosen: {reason}")
        if not tree.acts(condition):
            earlier.setdefault(subject, condition)
        if isinstance(condition, Const) and condition.value:
            always = always or condition


def _covered_numbers(conditions: Sequence[Expr]) -> dict[Expr, str]:
    """The tests of a number that the dice, or the tests above, leave nothing for; each with the reason."""
    by_subject: defaultdict[Hashable, list[tuple[Op, Any]]] = defaultdict(list)
    for each in conditions:
        match each:
            case Op(args=(subject, Const(value=int() | float() | Range() as against))) if each.op in OPPOSITES:
                if subject.type is NUMBER:
                    by_subject[facts.subject_of(subject)].append((each, against))
    reasons: dict[Expr, str] = {}
    for tests in by_subject.values():
        first = tests[0][0]
        rolls = _rolls(first.args[0])
        left: set[float] = set(rolls or _telling_numbers(against for _, against in tests))
        for test, against in tests:
            passing = _passing(test.op, against, left)
            if not passing and rolls and not _passing(test.op, against, rolls):
                reasons[test] = f"the dice give only {rolls}. Change the number."
            elif not passing and test is not first and not tree.acts(test):
                reasons[test] = f"whenever it holds, so does a case from line {first.place.line} on. Move this one up."
            if not tree.acts(test):
                left -= passing
    return reasons


def _passing(op: Operator, against: Any, numbers: Set[float]) -> set[float]:
    if op in (Operator.EQUAL, Operator.IN):
        return {number for number in (against if op is Operator.IN else [against]) if number in numbers}
    return set(compress(numbers, map(RESULTS[op], numbers, repeat(against))))


def _rolls(subject: Expr) -> Range | None:
    if isinstance(subject, Roll):
        return subject.dice.rolls
    if isinstance(subject, Part) and isinstance(record := subject.args[0].type, Record) and record.is_throw:
        return record.fields[subject.index].rolls
    return None


def _telling_numbers(limits: Iterable[float | Range]) -> list[float]:
    """Each number that the conditions name, and one on either side of it."""
    named = (number for each in limits for number in (each if isinstance(each, Range) else [each]))
    return [number + nudge for number in named for nudge in (-1e-6, 0, 1e-6)]
