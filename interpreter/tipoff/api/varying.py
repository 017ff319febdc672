"""The numbers and ranges in a rule set that can be tried at other settings."""

from pathlib import Path
from typing import NamedTuple

from tipoff.errors import Hint, TipoffError, did_you_mean
from tipoff.ir.flow import callees_first
from tipoff.ir.probing import base_of
from tipoff.ir.tree import Const, Routine, State
from tipoff.loader.rules import Rules
from tipoff.model.ranges import Range
from tipoff.model.types import NUMBER, RANGE, in_words, present
from tipoff.ruleset.book import Definition, a_kind
from tipoff.ruleset.layers import Layer
from tipoff.source.files import Source


class Variable(NamedTuple):
    """A value, or a piece of state whose start is meant."""

    definition: Definition
    is_range: bool
    usual: float | Range | None
    """Its setting in these rules, unless that is a formula."""
    shapes_cards: bool
    """Whether a card's formulas read it, so that each setting needs the cards to be read afresh."""


def find_variable(rules: Rules, name: str) -> Variable:
    """The one that `set:` would change. Raises TipoffError if there is none that is a number or a range."""
    checker = rules.checked.checker
    namesakes = checker.book.called(name)
    if not (found := [each for each in namesakes if each.kind in ("value", "state")]):
        if namesakes:
            mend = "Write a house rule in which a value takes the place of the number to be found, and vary that."
            raise TipoffError(f"`{name}` is {a_kind(namesakes[0].kind)}, and only a value can be varied. {mend}")
        meant = did_you_mean(name, (each.name for each in checker.book.of_kind("value", "state")))
        raise TipoffError(f"These rules have no value called `{name}`.{meant}", Hint("find_name"))
    definition = max(found, key=lambda each: (each.kind == "value", each.rank))
    is_value = definition.kind == "value"
    routine = checker.meaning(definition, Routine) if is_value else checker.meaning(definition, State).start
    if (kind := present(routine.returns)) not in (NUMBER, RANGE):
        raise TipoffError(f"`{name}` holds {in_words(kind)}, and only a number or a range can be varied.")
    base = base_of(routine)
    usual = base.value if isinstance(base, Const) and isinstance(base.value, int | float | Range) else None
    of_cards = callees_first(each for each in checker.entries.values() if each.kind == "layout")
    return Variable(definition, kind is RANGE, usual, routine in of_cards)


def with_house_rule(rules: Rules, text: str) -> Rules:
    path = Path("setting.yaml")
    return Rules(rules.selection, Layer((Source({path: text}).yaml(path),), is_house_rule=True), shelf=rules.shelf)
