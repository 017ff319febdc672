"""What a person who plays at the table is shown, and may set or correct.

Wherever a field is called `entry`, or holds entries, it names compiled functions.
"""

from dataclasses import dataclass

from tipoff.errors import Place
from tipoff.model.types import Type

TABLE = "at_the_table"
"""How the name of every entry here begins."""


@dataclass(frozen=True)
class Within:
    """A formula that sees the parameters of a play or a decision, while that is under way."""

    around: str
    """The entry of the play or the decision."""
    entry: str


@dataclass(frozen=True)
class Decision:
    type: Type
    question: str
    """As it is written, holes and all."""
    handling: str
    ask_when: Within | None
    """Whether it is asked, however it is handled."""


@dataclass(frozen=True)
class Stretch:
    about: str
    entry: str


@dataclass(frozen=True)
class Call:
    about: str
    decisions: tuple[tuple[str, ...], ...]
    """Taken in order: of each group, whichever comes up first."""
    objection: str | None = None
    """The entry that gives why a side cannot make it, or else no text."""


@dataclass(frozen=True)
class Parameter:
    name: str
    type: Type
    default: str | None
    """As a person would type it."""


@dataclass(frozen=True)
class Correction:
    about: str
    given: tuple[Parameter, ...]
    objection: str | None
    """The entry that gives why it cannot be made, or else no text."""
    entry: str
    leaves: str | None
    """The entry of the play that it drops."""


@dataclass(frozen=True)
class TableRules:
    """The `at_the_table` definition, checked."""

    status: list[str]
    side_status: list[str]
    columns: dict[str, str]
    off_the_floor: str | None
    """The entry for what is shown in place of a slot."""
    so_far: dict[str, str]
    pauses_before: str | None
    stretches: dict[str, Stretch]
    pace: str
    decisions: dict[str, Decision]
    """All but the hidden ones, which the automatic coach always answers."""
    dice: dict[str, str]
    """How each of the rule set's dice is handled."""
    rolls: dict[str, Within]
    """By the name of a play, what its rolls are for."""
    roll_for_others: frozenset[str]
    """The plays that take nothing and give a result, whose rolls are their caller's."""
    calls: dict[str, Call]
    corrections: dict[str, Correction]
    lineups: dict[str, str]
    """The entry for each kind of order that these rules take."""
    lineup_objection: str
    left_to_people: frozenset[Place]
    """The rows of boards that are text alone."""

    @property
    def followed(self) -> list[str]:
        """The entries of the plays and decisions that the table must know to be under way."""
        asked = (each.ask_when for each in self.decisions.values() if each.ask_when)
        left = (each.leaves for each in self.corrections.values() if each.leaves)
        return [*(each.around for each in (*self.rolls.values(), *asked)), *left]
