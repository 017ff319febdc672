"""Finds numbers that are written in the wrong unit, and changes that take a number off its scale."""

import re
from collections.abc import Iterator

from tipoff.checker.ladders import ladder_of
from tipoff.checker.plausible import bounds
from tipoff.checker.plausible.bounds import Bounds
from tipoff.checker.plausible.origins import Site
from tipoff.checker.plausible.review import Review, agreed, doubt, foregone
from tipoff.errors import Finding
from tipoff.ir import tree
from tipoff.ir.operations import Function, Operator
from tipoff.ir.tree import Const, Expr, Helper, Op, Routine
from tipoff.model.nodes import Scalar
from tipoff.model.notation import print_number
from tipoff.model.ranges import Range
from tipoff.model.types import NUMBER, RANGE

_SPELLED = ("zero", "one|last|final|first", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
_SIGNS = (Operator.ADD, Operator.SUBTRACT)
_WAYS = {
    "better": ["better", "bonus", "boost", "improve", "tighter", "tighten", "stronger", "tougher", "harder"],
    "worse": ["worse", "penalty", "tire", "tired", "weaker", "weaken", "suffer", "slip"],
}


def wrong_unit(review: Review, named: str, known: Bounds, number: Expr, outcome: bool | None = None) -> Finding | None:
    """A percentage for a chance, a chance for a percentage, or minutes for seconds."""
    if not isinstance(number, Const) or not isinstance(value := number.value, int | float):
        return None
    if known.unit == bounds.CHANCE and 1 < abs(value) <= 100:
        meant, purpose = value / 100, f"{print_number(value)}%"
    elif known.unit == bounds.PERCENT and 0 < abs(value) < 1:
        meant, purpose = value * 100, f"{print_number(value * 100)}%"
    elif known.unit == bounds.SECONDS and _is_called_minutes(review, number, value):
        meant, purpose = value * 60, "a minute" if value == 1 else f"{print_number(value)} minutes"
    else:
        return None
    text = f"{round(meant, 6):g}"
    what = "counted in seconds" if known.unit == bounds.SECONDS else bounds.UNITS[known.unit].in_words()
    problem = f"{named} is {what}. For {purpose}, write `{text}`."
    if outcome is None:
        return doubt(number.place, "wrong-scale", problem, text)
    return foregone(number.place, outcome, problem, text)


def _is_called_minutes(review: Review, number: Expr, value: float) -> bool:
    if not review.is_house_rule(number.place) or not 0 < value < 60:
        return False
    spelled = f"|{_SPELLED[int(value)]}" if value in range(len(_SPELLED)) else ""
    said = rf"(?<![\w.])(?:{re.escape(print_number(value))}{spelled})\+?[ _-]?"
    is_minutes = review.search(number.place, said + (r"minute\b" if value == 1 else "min"))
    return bool(is_minutes) and not review.search(number.place, said + "sec")


def doubtful_amounts(review: Review) -> list[Finding]:
    sums = (each for each in review.sites if isinstance(each.expr, Op) and each.expr.op in _SIGNS)
    changes = (args for step, args in review.steps() if isinstance(step, tree.Note) and step.subject.kind == "modifier")
    return [
        *agreed((each.expr.place, _in_sum(review, each)) for each in sums),
        *agreed((after.expr.place, _in_modifier(review, before, after)) for before, after in changes),
        *filter(None, (_in_assignment(review, step, args) for step, args in review.steps())),
        *_in_values(review),
    ]


def _in_sum(review: Review, site: Site) -> Finding | None:
    first, amount = site.args
    return wrong_unit(review, review.quoted(first.expr.place), review.numbers.of(first), amount.expr)


def _in_modifier(review: Review, before: Site, after: Site) -> Finding | None:
    known, expr = review.numbers.of(before), after.expr
    if finding := _lone_sign(review, known, expr) or wrong_unit(review, "this", known, expr):
        return finding
    if finding := _wrong_way(review, before.expr, expr):
        return finding
    if expr.type is RANGE:
        return _unrolled_addition(known, expr)
    if known.unit != bounds.RATING or any(isinstance(each, tree.Call) for each in tree.expressions(expr)):
        return None
    if isinstance(expr, Op) and expr.op in _SIGNS and known.is_finite:
        amount, span = review.numbers.of(after.arg(1)), known.high - known.low
        if amount.is_fixed and abs(amount.low) > span > 0:
            problem = f"This is {known.in_words()}, so a change of {print_number(amount.low)} takes every card off it."
            return doubt(expr.args[1].place, "wrong-scale", f"{problem} Change it by a point or two.")
    if unreached := sorted(filter(known.is_in_gap, review.numbers.of(after).only or ())):
        problem = f"This is {known.in_words()}, and no roll is {print_number(unreached[0])}."
        return doubt(expr.place, "impossible-roll", f"{problem} Name a roll, or count rolls: `it higher by 1`.")
    return None


def _wrong_way(review: Review, it: Expr, expr: Expr) -> Finding | None:
    """`it + 1` for a bonus, on a rating that is better for being lower."""
    ladder = ladder_of(review.checker, it)
    if not (ladder and ladder.better == "lower" and isinstance(expr, Op) and expr.op in _SIGNS):
        return None
    amount = expr.args[1]
    if not isinstance(amount, Const) or not review.is_house_rule(expr.place):
        return None
    said = [way for way, words in _WAYS.items() if review.title_says(expr.place, words)]
    if said != ["better" if expr.op is Operator.ADD else "worse"]:
        return None
    meant = f"it {said[0]} by {review.written(amount.place)}"
    problem = f"A lower `{ladder.name}` is better, so this does the opposite of what the title says."
    return doubt(expr.place, "wrong-scale", f"{problem} Write `{meant}`.", meant)


def _lone_sign(review: Review, known: Bounds, expr: Expr) -> Finding | None:
    """`to: +1`, which makes it 1."""
    for modifier in review.own("modifier"):
        to = modifier.body.get("to")
        signed = re.fullmatch(r"([-+]) *([0-9.]+)", to.text) if isinstance(to, Scalar) else None
        if to and signed and (to.place.file, to.place.line) == (expr.place.file, expr.place.line):
            if signed[1] == "-" and expr.type is NUMBER and known.is_finite and known.low < 0:
                return None
            ways = ("longer", "shorter") if expr.type is RANGE else ("higher", "lower")
            meant = f"it {ways[signed[1] == '-']} by {signed[2]}" if known.dice else f"it {signed[1]} {signed[2]}"
            problem = f"`to:` says what it becomes, so this makes it {signed[0].lstrip('+ ')}."
            return doubt(to.place, "wrong-scale", f"{problem} To change it by that much, write `{meant}`.", meant)
    return None


def _unrolled_addition(known: Bounds, expr: Expr) -> Finding | None:
    added = expr.args[1] if isinstance(expr, Helper) and expr.function is Function.RANGE_WITH else expr
    rolls = added.value if isinstance(added, Const) and isinstance(added.value, Range) else None
    if rolls and known.dice and not rolls & known.dice.rolls:
        problem = f"This is {known.in_words()}, and no roll is {rolls}."
        return doubt(added.place, "impossible-roll", f"{problem} Name a roll that the dice can make.")
    return None


def _in_assignment(review: Review, step: tree.Step, args: list[Site]) -> Finding | None:
    if (
        not isinstance(step, tree.Assign)
        or not isinstance(step.args[0], tree.Stored)
        or step.args[1].type is not NUMBER
    ):
        return None
    whole = step.place.to(step.args[1].place)
    if turned := re.fullmatch(r"([^=]*[^-+= ]) *=( *\+|-(?= )) *(.+)", review.written(whole)):
        meant = f"{turned[1]} {turned[2].strip()}= {turned[3]}"
        problem = f"This sets {review.quoted(step.args[0].place, 'it')} afresh each time."
        return doubt(whole, "wrong-scale", f"{problem} To change it by that much, write `{meant}`.", meant)
    return wrong_unit(review, review.quoted(step.args[0].place), review.numbers.of(args[0]), step.args[1])


def _in_values(review: Review) -> Iterator[Finding]:
    """Those that are given a number which their own `scale:` rules out."""
    for routine, definition in review.numbers.definitions.items():
        given = definition.body.get("is")
        if not isinstance(routine, Routine) or given is None or not review.is_judged(given.place):
            continue
        declared, named = review.numbers.declared(routine), f"`{definition.name}`"
        numbers = (each for each in tree.expressions_in(routine.body) if isinstance(each, Const))
        lone = next(
            (each for each in numbers if each.place.stop == given.place.stop and each.place == given.place), None
        )
        if lone and (finding := wrong_unit(review, named, declared, lone)):
            yield finding
        elif bounds.verdict(Operator.EQUAL, found := review.numbers.results_of(routine), declared) is False:
            problem = f"{named} is {declared.in_words()}, and this is {found.extent().removeprefix('always ')}."
            yield doubt(given.place, "wrong-scale", f"{problem} Write it on that scale.")
