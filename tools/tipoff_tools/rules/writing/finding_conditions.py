"""The conditions that can be asked somewhere, and those of them that some plain words mean."""

import re
from collections.abc import Iterator

from tipoff.model.types import FLAG, NUMBER
from tipoff_tools.rules.writing.terms import DICE, SIDES, Condition, Facts, Term
from tipoff_tools.rules.writing.wishes import MINUTES, SECONDS, Wish, likeness, stems

_ANYONE = stems("player team side")
"""They say whose it is, which a condition may do with another word."""


def conditions_in(facts: Facts, wish: Wish, doer: str = "") -> Iterator[Condition]:
    """Whose team it is comes first, since most first rules ask that."""
    side = facts.own_side(doer) or next((each for each in facts.sides if each not in SIDES and not each.guard), None)
    same = "is not" if wish.is_denial else "is"
    if side:
        yield from (Condition(side, same, each) for each in SIDES)
    # Those that the moment does not give, such as the team that is ahead, would crowd out the rest.
    near = {"", DICE.formula, *(each.formula for each in SIDES), *(each.formula for each in facts.given)}
    holders = [each for each in facts.holders if not facts.given or each.formula.partition(".")[0] in near]
    for holder in sorted(holders, key=lambda each: bool(doer) and each.formula.partition(".")[0] not in ("", doer)):
        for fact in facts.about(holder):
            if fact.type is FLAG:
                yield Condition(fact, "no" if wish.is_denial else "yes")
            elif fact.type is NUMBER:
                yield from _compared(fact, wish)
            elif fact.formula != holder.formula:
                values = (each for each in facts.values_for(fact.type) if each.formula != fact.formula)
                yield from (Condition(fact, same, each) for each in values)


def _compared(fact: Term, wish: Wish) -> Iterator[Condition]:
    tests: tuple[str, ...] = ("==", "<=", ">=") if fact.rolls else (">=", "==", "<=")
    number = wish.number or "1"
    if fact.unit == SECONDS:
        tests = ("<=", ">=")
        number = wish.as_time or "1:00"
    if wish.is_denial:
        tests = ("!=",) if wish.test in ("", "==") else ()
    elif wish.test:
        tests = (wish.test,)
    yield from (Condition(fact, test, number) for test in (tests if wish.number else tests[:1]))


def fit(condition: Condition, wish: Wish) -> int:
    """0 unless it accounts for every word and the number, since a near miss is another rule."""
    fact = condition.fact
    words = f"{condition.words} {condition.formula}"
    about = re.split(r"\.(?: |$)", fact.about)[0] if fact.has_words else ""
    wanted = wish.words - _ANYONE or wish.words
    if fact.type is not NUMBER:
        if wish.unit or (wish.number and not wish.spelled and wish.number not in re.findall("[0-9]+", about)):
            return 0
        if wish.spelled and not fact.has_words:
            return 0
        wanted |= stems(wish.spelled)
    elif fact.unit == SECONDS:
        if wish.test == "==" and not wish.unit:
            return 0
    elif wish.unit and not (fact.unit == wish.unit == MINUTES and wanted):
        return 0
    scores = [likeness(word, words, about) for word in wanted]
    if not scores:
        return 1 if wish.unit or not wish.number else 0
    # `behind` alone asks whether, and not by how much.
    bonus = 0 if fact.type is NUMBER else 2
    whose = wish.words & _ANYONE
    bonus += len(whose & stems(words))
    if "." in fact.formula:
        bonus += len(whose)
    return sum(scores) + bonus if min(scores) > 1 else 0
