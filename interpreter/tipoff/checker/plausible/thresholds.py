"""Finds a test that can go either way, but not when its house rule says that it should."""

from tipoff.checker.plausible import bounds
from tipoff.checker.plausible.bounds import Bounds
from tipoff.checker.plausible.origins import Site, is_step_of, state_in
from tipoff.checker.plausible.review import Review, doubt
from tipoff.errors import Finding
from tipoff.ir.operations import RESULTS, Operator
from tipoff.ir.tree import Const, Op
from tipoff.model.notation import print_number

_UP_TO = (Operator.LESS, Operator.AT_MOST)


def doubtful_threshold(review: Review, test: Op, subject: Site) -> Finding | None:
    limit = test.args[1]
    number = limit.value if isinstance(limit, Const) else None
    if not isinstance(number, int) or number <= 0 or not review.is_house_rule(test.place):
        return None
    known, named = review.numbers.of(subject), review.quoted(subject.expr.place)
    if test.op is Operator.EQUAL and number < known.high and _may_leap(review, subject):
        if review.says(test.place, ["exact", "exactly"]):
            return None
        problem = f"{named} moves by more than 1 at a time, so it may pass {number} without ever being {number}."
        mend = "Test it with `>=` or `<=`, and keep state if the rule should act once. Or say `exactly` in the title."
        return doubt(test.place, "wrong-scale", f"{problem} {mend}")
    deficit = rf"\b(?:down|behind|trail\w*|losing) (?:by )?(?:more than |over |at least )?{number}\b"
    if test.op in _UP_TO and known.low < 0 and not known.unit and (said := review.search(test.place, deficit)):
        problem = f"The rule says `{said}`, but this holds when {named} is above zero too."
        return doubt(limit.place, "wrong-scale", f"{problem} For {number} below, write `-{number}`.", f"-{number}")
    if finding := _counted_from_zero(review, test, known, number):
        return finding
    is_percent = review.search(test.place, rf"(?<![\d.]){number} ?(?:%|per ?cent)")
    if test.op in _UP_TO and known.unit == bounds.ROLL and known.dice and len(known.dice.rolls) != 100 and is_percent:
        share = sum(chance for roll, chance in known.dice.chances.items() if RESULTS[test.op](roll, number))
        problem = f"The rule says `{is_percent}`, but this holds {print_number(round(100 * share))}% of the time."
        return doubt(test.place, "wrong-scale", f"{problem} For a percentage, write `roll d100 <= {number}`.")
    return None


def _counted_from_zero(review: Review, test: Op, known: Bounds, number: int) -> Finding | None:
    """On a die from 0 to 9, `<= 3` is four chances in ten."""
    if test.op is not Operator.AT_MOST or known.unit != bounds.ROLL or not known.dice or known.low != 0:
        return None
    sides = len(known.dice.rolls)
    odds = (
        rf"(?<![\d.])(?:{100 * number / sides:g} ?(?:%|per ?cent)|1(?:-| to ){number}\b|{number}(?: \w+)? in {sides}\b)"
    )
    if said := review.search(test.place, odds):
        problem = (
            f"The rule says `{said}`, but these dice count from 0, so this holds on {number + 1} rolls of {sides}."
        )
        return doubt(test.args[1].place, "wrong-scale", f"{problem} Write `{number - 1}`.", f"{number - 1}")
    return None


def _may_leap(review: Review, subject: Site) -> bool:
    """Whether it is a time, or a count to which more than 1 may be added at once."""
    numbers, state = review.numbers, state_in(subject.expr)
    if numbers.of(subject).unit in (bounds.SECONDS, "minutes"):
        return True
    steps = (each for each in numbers.origins.changes[state] if is_step_of(state, each.expr)) if state else ()
    return any(each.high > 1 and not each.is_fixed for each in (numbers.of(step.arg(1)) for step in steps))
