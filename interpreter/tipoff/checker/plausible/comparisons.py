"""Finds comparisons that always come out one way, or that set two scales against each other."""

import re

from tipoff.checker.plausible import bounds
from tipoff.checker.plausible.amounts import wrong_unit
from tipoff.checker.plausible.origins import Site
from tipoff.checker.plausible.review import Review, agreed, doubt, foregone, worded
from tipoff.checker.plausible.thresholds import doubtful_threshold
from tipoff.errors import Finding, Place
from tipoff.ir import tree
from tipoff.ir.operations import EQUALITY, OPPOSITES, RESULTS, Property
from tipoff.ir.tree import Const, Expr, Op
from tipoff.model.notation import print_number
from tipoff.model.types import NUMBER, PLAYER, SIDE, present


def is_comparison(expr: Expr) -> bool:
    """One that somebody wrote. Those that the checker makes, as for a chart's rows, have no second place."""
    return isinstance(expr, Op) and expr.op in OPPOSITES and expr.place < expr.args[1].place


def doubtful_comparisons(review: Review) -> list[Finding]:
    compared = ((each.expr.place, _judged(review, each)) for each in review.sites if is_comparison(each.expr))
    return agreed(compared)


def _judged(review: Review, site: Site) -> Finding | None:
    expr = site.expr
    assert isinstance(expr, Op)
    if tree.shape(expr.args[0]) == tree.shape(expr.args[1]) and not tree.acts(expr):
        return foregone(expr.place, bool(RESULTS[expr.op](0, 0)), "both sides are the same. Change one of them.")
    if present(expr.args[0].type) is not NUMBER:
        return _part_of_a_name(expr)
    subject, other = site.args[::-1] if review.numbers.of(site.arg(0)).is_fixed else site.args
    known, against = review.numbers.of(subject), review.numbers.of(other)
    if known.is_fixed or (against.is_fixed and _reads_a_setting(review, other.expr)):
        return None
    named, outcome = review.quoted(subject.expr.place, "this side"), review.numbers.verdict(site)
    if against.is_fixed and (finding := wrong_unit(review, named, known, other.expr, outcome)):
        return finding
    if outcome is not None:
        why = f"{named} is {known.in_words()}"
        if not against.is_fixed and not isinstance(other.expr, Const):
            why += f", and {review.quoted(other.expr.place, 'the other')} is {against.in_words()}"
        return foregone(expr.place, outcome, f"{why}. {_advice(review, subject.expr) or 'Change the number.'}")
    if isinstance(other.expr, Const) and known.unit == bounds.ROLL and known.is_in_gap(against.low):
        problem = f"{named} is {known.in_words()}, and is never {print_number(against.low)}."
        return doubt(other.expr.place, "impossible-roll", f"{problem} Name a roll that the dice can make.")
    mismatch = _on_two_scales(review, subject, other) or _on_two_scales(review, other, subject)
    return mismatch or doubtful_threshold(review, expr, subject)


def _reads_a_setting(review: Review, expr: Expr) -> bool:
    """A constant of the rules, which an option may change."""
    return any(
        isinstance(each, tree.Call) and not review.is_house_rule(each.routine.place) for each in tree.expressions(expr)
    )


def _advice(review: Review, subject: Expr) -> str:
    holder = subject.routine if isinstance(subject, tree.Call) else None
    definition = review.numbers.definitions.get(holder)
    declared = definition.mix_ups if definition else []
    return next((worded(each, "because") for each in declared if not each.flag("if_changed")), "")


def _on_two_scales(review: Review, first: Site, second: Site) -> Finding | None:
    """A roll against a chance, or against a rating that is read with other dice."""
    roll, other = review.numbers.of(first), review.numbers.of(second)
    place, named = second.expr.place, review.quoted(second.expr.place)
    if other.unit == bounds.CHANCE and roll.unit in (bounds.ROLL, bounds.PERCENT) and roll.high > 2:
        sides = len(roll.dice.rolls) if roll.dice else 100
        is_even = not roll.dice or len(set(roll.dice.ways.values())) == len(roll.dice.rolls.bands()) == 1
        # The span of a call is its name, so the factor goes in front.
        meant = f"{sides} * {review.written(place)}" if is_even and review.written(place) else None
        mend = f"Put `{sides} *` before it." if is_even else "Roll d100, and put `100 *` before the chance."
        problem = f"{named} is a chance, from 0 to 1, and is compared with {roll.in_words()}."
        return doubt(place, "wrong-scale", f"{problem} {mend}", meant)
    if roll.unit != bounds.ROLL or not roll.dice:
        return None
    if other.unit == bounds.RATING and other.dice and other.dice.chances != roll.dice.chances:
        problem = f"{named} is {other.in_words()}, and this is {roll.in_words()}."
        meant = f"roll {other.dice.name}"
        is_rolled_here = isinstance(first.expr, tree.Roll)
        return doubt(first.expr.place, "wrong-scale", f"{problem} Use `{meant}`.", meant if is_rolled_here else None)
    return None


def _part_of_a_name(expr: Op) -> Finding | None:
    match expr.args:
        case (tree.BuiltIn(args=(owner,)) | tree.Attribute(args=(owner,)) as read, Const(value=str(text))):
            is_name = read.what is Property.NAME if isinstance(read, tree.BuiltIn) else read.field.name == "name"
            if is_name and owner.type is SIDE and expr.op in EQUALITY and re.fullmatch(r"[A-Z]{2,3}", text):
                line, column = read.place.stop
                word = Place(read.place.file, line, column - len("name"), (line, column))
                return doubt(word, "mistaken-name", f"`name` is the team's whole name. For `{text}`, write `id`.", "id")
            if is_name and owner.type is PLAYER and expr.op in EQUALITY and len(text.split()) == 1:
                problem = f"This matches only a player whose whole name is `{text}`."
                return doubt(expr.args[1].place, "never-true", f"{problem} Write the name as his card has it.")
    return None
