"""What stands behind a value, and behind a step being taken.

`entry` counts a game's throws, cards, picks and answers from 1. It is 0 for what owes nothing to chance.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any, NamedTuple

from tipoff.errors import Place
from tipoff.model.decks import Deck
from tipoff.model.dice import Dice, Face
from tipoff.model.ranges import Column
from tipoff.model.reasons import Subject
from tipoff.model.secrets import Owners
from tipoff.model.types import NUMBER, UNSET, ColumnOf, Field, Type, present
from tipoff.runtime.sides import Player, Side


class Thrown(NamedTuple):
    """A throw, or the part of one that `path` leads to."""

    entry: int
    dice: Dice
    value: Any
    whole: tuple[Dice, tuple[Face, ...]]
    """All the dice that were thrown with it, and their faces."""
    path: tuple[int, ...] = ()


class Dealt(NamedTuple):
    deck: Deck
    card: int


class Row(NamedTuple):
    """Where a column or a chart was entered, and what stood there."""

    key: Any
    grounds: "Grounds"
    rolls: Any
    place: Any
    value: Any
    type: Type
    column: Column | None = None


class Read(NamedTuple):
    """Something on a card or in a chart: `fields` lead to it or to its column, and `parts` into the row."""

    entry: int
    holder: Player | Side | Dealt | Subject
    value: Any
    type: Type
    fields: tuple[Field, ...] = ()
    row: Row | None = None
    parts: tuple[Field, ...] = ()
    card: Row | None = None
    """In a chart whose results are whole cards, the one that has the column."""
    changed_to: Any = UNSET
    """What modifiers made of `value`, which stays as it is printed."""

    @property
    def counted(self) -> Any:
        return self.value if self.changed_to is UNSET else self.changed_to

    @property
    def is_card_number(self) -> bool:
        """A number on a drawn card does the work of a roll."""
        return isinstance(self.holder, Dealt) and self.row is None and present(self.type) is NUMBER


class Tested(NamedTuple):
    """A comparison, with chance on its left. With no `sign`, the left was itself the condition."""

    entry: int
    sign: str
    held: bool
    left: Any
    left_type: Type
    lefts: "Grounds"
    right: Any = None
    right_type: Type = NUMBER
    rights: "Grounds" = ()
    made_in: str = ""
    """The name of the rule that compares them."""
    left_before: Any = None
    """What the left was when that rule last tested the same roll, as it does in counting a roll down."""
    is_inherited: bool = False
    """Whether it only chose an operand of the comparison that the rules are making now."""


class Contest(NamedTuple):
    """A comparison of ratings on two cards, in which chance had no part."""

    sign: str
    held: bool
    left: Any
    first: Read
    right: Any
    second: Read


class Overruled(NamedTuple):
    """A case or a modifier that put its own result in place of the usual one."""

    name: str
    place: Place
    entry: int
    label: str
    """The result, if it is a label that a case gave."""
    before: Any = None
    """What a modifier was given."""


class Named(NamedTuple):
    """A number or a range that is on no card, but has a name in the rules."""

    name: str
    value: Any


class Parts(NamedTuple):
    """A record that the rules put together, part by part."""

    grounds: tuple["Grounds", ...]


class Chosen:
    """A coach asked for this."""


class Secret(NamedTuple):
    """Whose secrets had been read when a value was worked out."""

    owners: Owners


CHOSEN = Chosen()
Evidence = Thrown | Read | Tested | Contest | Overruled | Named | Parts | Chosen | Secret
Grounds = tuple[Evidence, ...]


@dataclass(frozen=True)
class Fork:
    """An `if` in the rules."""

    rule: str
    places: tuple[Place, ...]
    """Those of its conditions."""
    may_score: tuple[bool, ...]
    """For each of its blocks, whether it may change the score."""
    always_scores: bool = False
    """Whether it only chooses among ways of scoring."""


class Frame(NamedTuple):
    """A fork that was taken on the way to a step, or with no `fork`, a loop that was entered."""

    outer: "Path"
    fork: Fork | None
    conditions: tuple[Grounds, ...]
    """Those that were tried, in order."""
    has_held: bool
    """Whether the last of them held. If not, this is the `else`."""
    lines: int
    """How many lines had been said by then."""
    owners: Owners
    """Whose secrets had been read."""


Path = Frame | tuple[()]


def by_chance(grounds: Iterable[Evidence]) -> list[Thrown | Read]:
    """The throws, drawn cards and rolled rows that a value came from."""
    return [each for each in grounds if isinstance(each, (Thrown, Read)) and each.entry]


def is_roll(source: Thrown | Read) -> bool:
    return isinstance(source, Thrown) or source.is_card_number


def which_roll(roll: Thrown | Read) -> tuple[int, object]:
    """The same for two readings of one die, or of one number on a drawn card."""
    return roll.entry, roll.path if isinstance(roll, Thrown) else roll.fields


def rolls_in(grounds: Iterable[Evidence]) -> list[Thrown | Read]:
    """Each once, in the order that they were rolled."""
    rolls = (each for each in by_chance(grounds) if is_roll(each))
    once = {which_roll(each): each for each in rolls}
    return sorted(once.values(), key=lambda each: each.entry)


def tests_in(grounds: Iterable[Evidence]) -> list[Tested]:
    return [each for each in grounds if isinstance(each, Tested)]


def reading_of(test: Tested) -> Read | None:
    """The card or the row whose words the test turned on, unless it turned on a roll."""
    last = by_chance(test.lefts)[-1]
    return last if isinstance(last, Read) and not is_roll(last) else None


def cells_of(test: Tested) -> list[Read]:
    """What was read in order to have something to hold the roll against. A whole column is no cell."""
    reads = [each for each in (*test.rights, *test.lefts) if isinstance(each, Read)]
    reads = [each for each in reads if not isinstance(present(each.type), ColumnOf)]
    reads = [each for each in reads if each in test.rights or not each.entry]
    return list({(id(each.holder), each.fields, each.parts): each for each in reads}.values())
