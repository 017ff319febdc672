"""Names a roll, for someone who has to pick up the dice."""

from tipoff.model.dice import Dice
from tipoff.model.notation import spaced


def dice_in_words(dice: Dice) -> str:
    if not dice.parts:
        is_plain = dice.faces == tuple(range(1, len(dice.faces) + 1)) and dice.name != f"d{len(dice.faces)}"
        return f"{spaced(dice.name)} (d{len(dice.faces)})" if is_plain else spaced(dice.name)
    names = [spaced(part.name) for part in dice.parts]
    if dice.read == "sum":
        return " + ".join(names)
    zero = f" ({'0' * len(names)} is {dice.zero})" if dice.zero else ""
    return f"{' and '.join(names)}, as digits{zero}"
