"""The dice and answers that an example spells out."""

import re
from collections.abc import Callable
from typing import Any

from tipoff.model.dice import Dice, Face
from tipoff.model.nodes import Scalar
from tipoff.runtime.failure import Failure
from tipoff.runtime.piles import Pile, cards_among


class DiceRanOut(Exception):
    """The script ends in `...`, and has been used up."""


def _is_same(typed: str, name: str) -> bool:
    """`1d6` and `d6` are one die."""
    return len({re.sub(r"^1?[dD](?=[0-9]+$)", "d", each) for each in (typed, name)}) == 1


class Script:
    """A source whose entries are `DICE FACES...`, `DICE TOTAL`, `PILE CARD` and `pick NUMBER`."""

    def __init__(self, dice: list[Scalar], answers: dict[str, list[Callable[[], Any]]], standing: set[str]) -> None:
        self.entries = [entry.split() for line in dice for entry in line.text.split(",") if entry.strip()]
        self.answers, self.standing = answers, standing
        self.asked: set[str] = set()

    @property
    def unused(self) -> list[str]:
        return [" ".join(entry) for entry in self.entries if entry != ["..."]]

    def _next(self, name: str) -> list[str]:
        if self.entries[:1] == [["..."]]:
            raise DiceRanOut
        if not self.entries or not _is_same(self.entries[0][0], name) or len(self.entries[0]) < 2:
            found = f"has `{self.unused[0]}` next" if self.entries else "has no dice left"
            raise Failure(f"The rules call for `{name}` here, and the example {found}.")
        return self.entries.pop(0)[1:]

    def faces(self, dice: Dice) -> tuple[Face, ...]:
        words = self._next(dice.name)
        wanted = [int(word) if word.isdecimal() else word for word in words]
        if faces := dice.matching(wanted):
            return faces
        order = " ".join(part.name for part in dice.parts)
        mend = f" Its dice are: {order}." if order else ""
        raise Failure(f"`{dice.name}` cannot come up {' '.join(words)}.{mend}")

    def card(self, pile: Pile) -> int:
        name = " ".join(self._next(pile.name))
        if name not in pile.deck.ids:
            raise Failure(f"`{pile.deck.name}` has no card {name}.")
        card = pile.deck.ids.index(name)
        if pile.deck.seats:
            # A hand that was set up, or a search, may have taken this copy in place of its like.
            card = next((each for each in pile.deck.copies_of(card) if each in cards_among(pile[-1:])), card)
        return pile.take(card)

    def pick(self, count: int) -> int:
        word = self._next("pick")[0]
        if not (word.isdecimal() and 1 <= int(word) <= count):
            raise Failure(f"This pick runs from 1 to {count}, so it cannot be {word}.")
        return int(word) - 1

    def answer(self, decision: str, automatic: Any) -> Any:
        self.asked.add(decision)
        if answers := self.answers.get(decision):
            return answers[0]() if decision in self.standing else answers.pop(0)()
        return automatic
