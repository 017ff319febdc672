"""Reads the named cases of values and of plays, and warns of those that can never be chosen."""

from collections.abc import Callable, Sequence

from tipoff.checker import facts
from tipoff.checker.checker import Scope
from tipoff.errors import Findings, mistake
from tipoff.ir import tree
from tipoff.ir.operations import OPPOSITES, RESULTS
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
        for part, _ in case.without("if", result, "about", "source"):
            known = ("if", result, "about", "source")
            raise part.unknown("unknown-key", f"`{part.text}` does not belong in a case.", known)
        if "if" in case and result in case:
            return case["if"], case[result]
    raise mistake(key, "missing-key", f"The case `{key.text}` needs both `if:` and `{result}:` under it.")


def case_subject(scope: Scope, name: Scalar) -> Subject:
    is_quiet = name.place.file not in scope.checker.book.house_rules
    return Subject(f"{scope.routine.name}: {name.text}", name.place, NOTHING, kind="case", quiet=is_quiet)


def check_otherwise_is_last(cases: Mapping) -> None:
    if "otherwise" in cases.names[:-1]:
        message = "The cases after `otherwise` would never be reached. Move it to the end."
        raise mistake(cases.key("otherwise").place, "misplaced-otherwise", message)


def check_reachable(conditions: Sequence[Expr], findings: Findings) -> None:
    """`conditions` are tried in order. Only what is plain from their wording is judged."""
    for at, condition in enumerate(conditions):
        if reason := _why_never(condition, [each for each in conditions[:at] if not tree.acts(each)]):
            findings.warn(condition.place, "unreachable", f"This can never be chosen: {reason}")


def _why_never(condition: Expr, earlier: list[Expr]) -> str:
    if isinstance(condition, Const) and not condition.value:
        return "its condition is always false. Remove it."
    for other in earlier:
        if isinstance(other, Const) and other.value:
            return f"the case on line {other.place.line} always holds. Move this above it."
        if facts.subject_of(other) == facts.subject_of(condition):
            return f"the case on line {other.place.line} has the same condition. Change one of them."
    if not (test := _number_test(condition)):
        return ""
    subject = condition.args[0]
    same = [
        each for each in earlier if _number_test(each) and facts.subject_of(each.args[0]) == facts.subject_of(subject)
    ]
    rolls = _rolls(subject)
    passing = list(filter(test, rolls.ascending if rolls else _telling_numbers([condition, *same])))
    if rolls and not passing:
        return f"the dice give only {rolls}. Change the number."
    if same and all(any(other(number) for other in filter(None, map(_number_test, same))) for number in passing):
        return f"whenever it holds, so does a case from line {same[0].place.line} on. Move this one up."
    return ""


def _number_test(condition: Expr) -> Callable[[float], object] | None:
    if not isinstance(condition, Op) or condition.op not in OPPOSITES or condition.args[0].type is not NUMBER:
        return None
    against = condition.args[1]
    if not isinstance(against, Const) or not isinstance(against.value, int | float | Range):
        return None
    return lambda number: RESULTS[condition.op](number, against.value)


def _rolls(subject: Expr) -> Range | None:
    if isinstance(subject, Roll):
        return subject.dice.rolls
    if isinstance(subject, Part) and isinstance(record := subject.args[0].type, Record) and record.is_throw:
        return record.fields[subject.index].rolls
    return None


def _telling_numbers(conditions: list[Expr]) -> list[float]:
    """Each number that the conditions name, and one on either side of it."""
    named: list[float] = []
    for against in (each.args[1].value for each in conditions if isinstance(each.args[1], Const)):
        if isinstance(against, Range):
            named += against.ascending
        elif isinstance(against, int | float):
            named.append(against)
    return [number + nudge for number in named for nudge in (-1e-6, 0, 1e-6)]
