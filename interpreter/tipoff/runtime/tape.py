"""The tape: every die face, card and answer of a game. A source is whatever supplies them."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple, Protocol

from tipoff.model.dice import Dice, Face
from tipoff.model.reasons import Subject
from tipoff.runtime.failure import Failure
from tipoff.runtime.piles import Pile
from tipoff.runtime.rng import Rng
from tipoff.runtime.sides import Side


class Entry(NamedTuple):
    """Faces for a roll, an id for a card, and places among the choices (from 0) for a pick or an answer.

    A game at the table also has each pause at which the person could give an order.
    """

    kind: Literal["roll", "card", "pick", "answer", "pause"]
    name: str
    values: tuple[int | str, ...]


@dataclass(frozen=True)
class Question:
    decision: Subject
    side: Side
    text: str
    choices: list[Any]
    automatic: Any
    picks_several: bool


class Source(Protocol):
    def faces(self, dice: Dice) -> tuple[Face, ...]: ...

    def card(self, pile: Pile) -> int: ...

    def pick(self, count: int) -> int: ...

    def answer(self, question: Question) -> Any: ...


class Seeded:
    """Seeded dice, and the automatic coach's answers."""

    def __init__(self, chance: Rng) -> None:
        self._chance = chance

    def faces(self, dice: Dice) -> tuple[Face, ...]:
        return tuple(single.faces[self._chance.die(len(single.faces))() - 1] for single in dice.singles)

    def card(self, pile: Pile) -> int:
        return pile.take_at_random(self._chance.below)

    def pick(self, count: int) -> int:
        return self._chance.below(count)

    def answer(self, question: Question) -> Any:
        return question.automatic


class Replay:
    """Plays a tape back."""

    def __init__(self, tape: Iterable[Entry]) -> None:
        self._entries = iter(tape)

    def _next(self, kind: str, name: str) -> tuple[int | str, ...]:
        entry = next(self._entries, None)
        if entry is None or (entry.kind, entry.name) != (kind, name):
            found = f"{entry.kind} {entry.name}" if entry else "nothing more"
            raise Failure(f"The rules call for {kind} {name}, and the tape has {found}.")
        return entry.values

    def _places(self, kind: str, name: str, count: int, several: bool = False) -> list[int]:
        values = self._next(kind, name)
        if not all(at in range(count) for at in values) or not (several or len(values) == 1):
            raise Failure(f"The tape's {kind} for {name} is none of the {count} that there are.")
        return list(map(int, values))

    def faces(self, dice: Dice) -> tuple[Face, ...]:
        faces = self._next("roll", dice.name)
        if len(faces) != len(dice.singles) or not any(dice.matching(list(faces))):
            raise Failure(f"The tape has faces that {dice.name} cannot show.")
        return faces

    def card_number(self, pile: Pile) -> int:
        """The card's place in its deck. It is left on the pile."""
        name = " ".join(map(str, self._next("card", pile.name)))
        if name not in pile.deck.ids:
            raise Failure(f"The tape has card {name}, and {pile.deck.name} does not.")
        return pile.deck.ids.index(name)

    def card(self, pile: Pile) -> int:
        return pile.take(self.card_number(pile))

    def pause(self) -> None:
        self._next("pause", "")

    def pick(self, count: int) -> int:
        return self._places("pick", str(count), count)[0]

    def answer(self, question: Question) -> Any:
        places = self._places("answer", question.decision.name, len(question.choices), question.picks_several)
        picks = [question.choices[at] for at in places]
        return picks if question.picks_several else picks[0]
