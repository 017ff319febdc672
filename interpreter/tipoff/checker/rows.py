"""Reads the keys of a chart's rows, and checks that they cover every roll once."""

import re

from tipoff.checker.conversions import unusable
from tipoff.errors import Findings, Place, mistake
from tipoff.ir.build import const
from tipoff.ir.operations import Operator
from tipoff.ir.tree import Expr, Op
from tipoff.language.located import check_coverage, range_at, reading
from tipoff.language.notation import read_label
from tipoff.language.ranges import read_tail
from tipoff.model.nodes import Mapping, Scalar
from tipoff.model.ranges import Range
from tipoff.model.types import FLAG, NUMBER, RANGE, Labels, ListOf, Maybe, Type, present

Rolls = Range | list[str | None]


def read_rows(rows: Mapping, kind: Type, rolls: Range | None, whole: Place) -> list[Rolls]:
    """What each row covers. `rolls` are the numbers to cover, if they are known; `otherwise` takes the rest."""
    findings = Findings()
    keys = [key for key, _ in rows if key.text != "otherwise"]
    has_rest = "otherwise" in rows
    found: list[Rolls] = []
    rest: Rolls
    if isinstance(labels := present(kind), Labels):
        listed = [_labels_in(key, labels, isinstance(kind, Maybe)) for key in keys]
        found += listed
        rest = _check_labels_covered(list(zip(listed, keys, strict=True)), kind, has_rest, whole, findings)
    else:
        ranges = _ranges(keys, rolls)
        found += ranges
        covered = Range(number for each in ranges for number in each)
        if rolls is None and not has_rest:
            raise mistake(whole, "chart-gap", "A number could be anything. Add an `otherwise:` case.")
        rest = Range((rolls or covered) - covered)
        located = [(each, key.place) for each, key in zip(ranges, keys, strict=True)]
        check_coverage([*located, (rest, whole)] if has_rest else located, rolls or covered, whole, findings)
    findings.stop_on_errors()
    if has_rest:
        found.insert(rows.names.index("otherwise"), rest)
    return found


def _ranges(keys: list[Scalar], rolls: Range | None) -> list[Range]:
    """A tail takes what no other row has, on its side. Of two on one side, the further out goes first."""
    tails = {key: tail for key in keys if rolls is not None and (tail := read_tail(key.text))}
    ranges = {key: range_at(key) for key in keys if key not in tails}
    closed = {roll for each in ranges.values() for roll in each}
    for key, tail in tails.items():
        further = [each for each in tails.values() if each.is_upward == tail.is_upward and tail.end not in each]
        own = [roll for roll in rolls or () if roll in tail]
        ranges[key] = Range(roll for roll in own if roll not in closed and not any(roll in each for each in further))
        if not own:
            raise mistake(key.place, "impossible-roll", f"The dice cannot make {key.text}. They give {rolls}.")
    return [ranges[key] for key in keys]


def _labels_in(key: Scalar, labels: Labels, may_be_none: bool) -> list[str | None]:
    words = [(found[1], found.start(1)) for found in re.finditer(r"(?:^|,)\s*([^,]*?)\s*(?=,|$)", key.text)]
    with reading(key):
        return [None if word == "none" and may_be_none else read_label(word, labels, at) for word, at in words]


def _check_labels_covered(
    rows: list[tuple[list[str | None], Scalar]], kind: Type, has_rest: bool, whole: Place, findings: Findings
) -> list[str | None]:
    labels = present(kind)
    assert isinstance(labels, Labels)
    rest: list[str | None] = [*labels.printed, *([None] if isinstance(kind, Maybe) else [])]
    for listed, key in rows:
        for label in listed:
            if label in rest:
                rest.remove(label)
            else:
                findings.error(key.place, "chart-overlap", f"`{label}` is in two rows. Take it out of one.")
    if rest and not has_rest:
        missing = ", ".join(label or "none" for label in rest)
        findings.error(whole, "chart-gap", f"Nothing covers {missing}. Add it, or add `otherwise:`.")
    return rest


def is_among(subject: Expr, rolls: Rolls, place: Place) -> Expr:
    if len(rolls) == 1:
        return Op(FLAG, place, (subject, const(next(iter(rolls)), subject.type, place)), Operator.EQUAL)
    holder = const(rolls, RANGE if isinstance(rolls, Range) else ListOf(subject.type), place)
    return Op(FLAG, place, (subject, holder), Operator.IN)


def row_conditions(subject: Expr, cases: Mapping, whole: Place) -> list[Expr | None]:
    """A test for each case of `depending on`. The last needs none, since they cover everything."""
    if subject.type is not NUMBER and not isinstance(present(subject.type), Labels):
        raise unusable(subject, "a label or a number")
    rows = read_rows(cases, subject.type, None, whole)
    tests = [is_among(subject, rolls, key.place) for rolls, (key, _) in zip(rows, cases, strict=True)]
    return [*tests[:-1], None]
