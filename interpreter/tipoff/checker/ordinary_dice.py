"""Dice that need no declaring: d20, 2d6, d100."""

import re

from tipoff.checker.checker import Checker
from tipoff.errors import mistake
from tipoff.model.dice import MOST_DICE, MOST_FACES, Dice
from tipoff.model.nodes import Scalar
from tipoff.model.types import NUMBER
from tipoff.ruleset.book import Definition

_NAME = re.compile(r"([0-9]*)[dD]([0-9]+)")


def is_ordinary(name: str) -> bool:
    return _NAME.fullmatch(name) is not None


def ordinary_dice(checker: Checker, name: Scalar) -> Dice | None:
    """None if the name is not of that form, or if the rules have dice or a chart of their own by it."""
    found, declared = _NAME.fullmatch(name.text), checker.book.find(name.text, name.place, "name")
    if found is None or (declared and declared.kind in ("dice", "chart") and _holds(checker, declared, name)):
        return None
    # Whoever has a d6 of his own means that one by 1d6 too.
    own = checker.find(name.text[1:], name.place, "name") if found[1] == "1" else None
    if own and own.kind == "dice" and _holds(checker, own, name):
        return checker.meaning(own, Dice)
    count, sides = (int(each[:9] or 1) for each in found.groups())
    if not (1 <= count <= MOST_DICE // (2 if sides in (66, 100) else 1) and 1 <= sides <= MOST_FACES):
        message = f"`{name.text}` cannot be rolled. Throw from 1 to {MOST_DICE} dice, of 1 to {MOST_FACES} sides."
        raise mistake(name, "bad-value", message)
    if name.text not in checker.ordinary_dice:
        dice = _die(name.text, sides) if count == 1 else Dice(name.text, (), (_die(f"d{sides}", sides),) * count, "sum")
        checker.ordinary_dice[name.text], checker.dice_types[dice] = dice, NUMBER
    return checker.ordinary_dice[name.text]


def _holds(checker: Checker, declared: Definition, name: Scalar) -> bool:
    """A rule for a kit must have the same odds in every game, so it passes over a game's die that counts from 0."""
    book, file = checker.book, name.place.file
    if file not in book.for_kits or declared.place.file in book.house_rules or checker.is_from_first_release:
        return True
    return declared.kind != "dice" or 0 not in checker.meaning(declared, Dice).rolls


def _die(name: str, sides: int) -> Dice:
    """Two of them are not single dice at any table, but a pair that is read as digits."""
    if sides in (66, 100):
        faces = tuple(range(1, 7) if sides == 66 else range(10))
        return Dice(name, (), (Dice("tens", faces), Dice("ones", faces)), "digits", zero=100 if sides == 100 else 0)
    return Dice(name, tuple(range(1, sides + 1)))
