"""The hooks that the compiler emits. A fast program calls only those for piles and picks."""

from collections.abc import Container
from typing import Any

from tipoff.errors import Place
from tipoff.model.dice import Dice
from tipoff.model.reasons import Subject
from tipoff.model.types import Field
from tipoff.runtime import piles
from tipoff.runtime.helpers import fail
from tipoff.runtime.sides import Player, Side

_NO_GAME = "The game has not begun, so nothing can be rolled, drawn, asked or said here."


class Hooks:
    """Each does the least that it can. That is enough to read cards and to start the state, before there is a game."""

    def move(self, count: float, source: piles.Pile, onto: piles.Pile) -> None:
        piles.move(count, source, onto)

    def shuffle(self, pile: piles.Pile) -> None:
        piles.shuffle(pile)

    def put(self, face: Any, source: piles.Pile, onto: piles.Pile) -> None:
        piles.put(face, source, onto)

    def cards_in(self, pile: piles.Pile) -> list[Any]:
        return piles.cards_in(pile)

    def deal(self, source: piles.Pile, onto: piles.Pile) -> Any:
        return piles.deal(self.draw, source, onto)

    def roll(self, dice: Dice, place: Place) -> Any:
        fail(_NO_GAME)

    def draw(self, pile: piles.Pile) -> Any:
        fail(_NO_GAME)

    def at_random(self, items: list[Any], place: Place) -> Any:
        fail(_NO_GAME)

    def ask(self, hushed: None, decision: Subject, side: Side, text: str, choices: list[Any], automatic: Any) -> Any:
        fail(_NO_GAME)

    def say(self, hushed: None, topic: str, *wordings: str) -> Any:
        fail(_NO_GAME)

    def hush(self) -> None:
        """Until the next `say` or `ask`, what is worked out is wording or coaching, and explains nothing."""

    def close_period(self) -> None:
        """The period may be about to change."""

    # An explained program calls the rest too.

    def read_card(self, owner: Player | Side, field: Field) -> Any:
        return getattr(owner, field.attribute)

    def read_cell(self, owner: Player | Side, field: Field, roll: int) -> Any:
        return getattr(owner, field.attribute)[roll]

    def read_part(self, card: tuple[Any, ...], at: int, field: Field) -> Any:
        """One section of a deck's card."""
        return card[at]

    def look_up(self, subject: Subject, column: dict[Any, Any], roll: Any) -> Any:
        return column[roll]

    def within(self, number: float, numbers: Container[float]) -> bool:
        return number in numbers

    def reached(self, case: Subject, result: Any) -> Any:
        return result

    def note(self, subject: Subject, went_in: Any, came_out: Any) -> None:
        """A row, a modifier, a reaction or a case came into play."""

    def note_change(self, state: Subject, owner: Player | Side | None, before: Any, after: Any) -> None:
        """A house rule's step changes a piece of state."""


HOOKS = [name for name in vars(Hooks) if not name.startswith("_")]
LIVE_HOOKS = ("pause", "on_call_stack", "read_secret", "top")
"""A live program adds these. In it, `pause` and the hooks that roll, draw, pick, ask and say are generators."""
