"""The short forms of reasons, which a person at the table reads as the game goes by."""

from collections.abc import Iterator
from typing import Any

from tipoff.model.dice import Dice, Face
from tipoff.model.ranges import Column
from tipoff.model.reasons import Summary
from tipoff.model.types import Field
from tipoff.runtime.sides import Player, Side


def of_throw(dice: Dice, faces: Iterator[Face]) -> str:
    """`d20 7`, `4+3 = 7`, or `red 4, blue 3`."""
    if dice.read == "apart" and dice.parts:
        return ", ".join(of_throw(part, faces) for part in dice.parts)
    own = [next(faces) for _ in dice.singles]
    reading = dice.reading(iter(own))
    if dice.parts and dice.read == "sum" and not any(part.parts for part in dice.parts):
        return f"{'+'.join(map(str, own))} = {reading}"
    return f"{dice.name.replace('_', ' ')} {reading}"


def short_name(owner: Player | Side) -> str:
    """A player goes by his surname, unless another on the floor has it too."""
    if isinstance(owner, Side):
        return owner.id
    surname = owner.name.partition(" ")[2]
    for other in owner.team.lineup + owner.team.opponent.lineup:
        if other.name.endswith(surname) and other is not owner:
            return owner.name
    return surname or owner.name


def columns_in(value: object) -> list[Column]:
    """A rating that is a column, or holds one, is too long to show whole. The cell that is hit stands for it."""
    return [each for each in (value if isinstance(value, tuple) else [value]) if isinstance(each, Column)]


def of_rating(owner: str, field: Field, value: Any, printed: str) -> Summary | None:
    if value is None or value is False or columns_in(value):
        return None
    return Summary(owner, field.printed, printed)
