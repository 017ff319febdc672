"""How the table speaks of piles, dice and decisions."""

import re

from tipoff.model.at_the_table import Decision
from tipoff.model.dice import Dice
from tipoff.model.live import SEATS, Draw
from tipoff.model.notation import spaced
from tipoff_tools.game.answers import faces_of
from tipoff_tools.game.session import Session


def _pile_named(session: Session, pile: str) -> str:
    seat, _, name = pile.rpartition(".")
    return f"{session.game.sides[SEATS.index(seat)].id}'s {spaced(name)}" if seat else spaced(name)


def chores_due(session: Session) -> str:
    """What a person with his own deck must do to it. Each is said once."""
    return " ".join(
        f"Shuffle {_pile_named(session, chore.pile)}."
        if chore.onto is None
        else f"Move {chore.count} from {_pile_named(session, chore.pile)} to {_pile_named(session, chore.onto)}."
        for chore in session.chores()
    )


def card_wanted(session: Session, draw: Draw) -> str:
    whose = f" for {_pile_named(session, draw.onto)}" if draw.onto and draw.onto in draw.deck.seats else ""
    return f"Card from {_pile_named(session, draw.pile)}{whose}"


def dice_named(dice: Dice) -> str:
    """A throw that is one number may be typed as that, but its dice are named if they can be told apart."""
    names = [spaced(die.name) for die in dice.singles]
    if not dice.parts:
        return f"{names[0]}: {faces_of(dice)}"
    return spaced(dice.name) if len(set(names)) == 1 and dice.read != "apart" else ", ".join(names)


def in_general(decision: Decision) -> str:
    """Its question, without the parts that change."""
    question = decision.question
    while (plainer := re.sub(r"\{[^{}]*\}", "...", question)) != question:
        question = plainer
    return question
