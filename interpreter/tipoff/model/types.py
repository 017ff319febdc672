"""The types that values have. At the table a label is its name and a record is a tuple."""

from dataclasses import dataclass, field
from enum import Enum
from typing import Final

from tipoff.errors import Place
from tipoff.model.dice import Dice
from tipoff.model.ranges import EMPTY, Column, Range
from tipoff.model.templates import Piece


class Basic(Enum):
    NUMBER = "number"
    FLAG = "flag"
    TEXT = "text"
    RANGE = "range"
    SIDE = "side"
    PLAYER = "player"
    NONE = "none"
    NOTHING = "nothing"
    """What a play that gives nothing gives, and what an empty list holds."""

    def __str__(self) -> str:
        return self.value


NUMBER: Final = Basic.NUMBER
FLAG: Final = Basic.FLAG
TEXT: Final = Basic.TEXT
RANGE: Final = Basic.RANGE
SIDE: Final = Basic.SIDE
PLAYER: Final = Basic.PLAYER
NONE: Final = Basic.NONE
NOTHING: Final = Basic.NOTHING

LARGEST = 10**15
"""A game's numbers must stay smaller than this."""


class Unset(Enum):
    """Stands for a card field that was left out, or an answer not given yet."""

    UNSET = "unset"


UNSET: Final = Unset.UNSET


@dataclass(eq=False)
class Labels:
    name: str
    printed: dict[str, str]
    are_words: bool = False
    """Whether they are the plain words of a chart, each of which is its own name."""

    def __str__(self) -> str:
        return self.name


@dataclass(eq=False)
class Field:
    name: str
    type: "Type"
    place: Place
    printed: str
    attribute: str = ""
    """Its Python name on a player or a side."""
    default: object = UNSET
    has_formula: bool = False
    worked_out: bool = False
    limits: tuple[float, float] | None = None
    rolls: Range | None = None
    """The rolls that a column must cover, or that a range may hold."""
    dice: Dice | None = None
    spare_rolls: Range = EMPTY
    row_fields: list["Field"] = field(default_factory=list)
    """For a column that is worked out, the field behind each row."""
    digits: int = 1
    quiet: bool = False
    is_expected: bool = False
    """Whether some card of every team should have it, though any one card may do without."""
    is_inherited: bool = False
    """Whether a player's card that leaves it out has his team's, and keeps that on any other team."""
    is_on_paper: bool = True
    called: str = ""
    """Its name in a sentence, if the rules give one."""
    about: str = ""

    @property
    def zero(self) -> int:
        """What `00` stands for here."""
        return self.dice.zero if self.dice and 0 not in self.dice.rolls and 0 not in self.spare_rolls else 0


@dataclass(eq=False)
class Record:
    """A card layout, a printed notation, or a throw of several dice."""

    name: str
    fields: list[Field] = field(default_factory=list)
    forms: list[tuple[Piece, ...]] = field(default_factory=list)
    about: str = ""
    like: list[str] = field(default_factory=list)
    """Lines in this notation, to show someone who has typed it wrongly."""
    is_throw: bool = False
    is_dealt: bool = False
    """Whether it is the layout of a deck's cards."""
    maker: str = ""
    """The compiled function that fills in its formulas, if it has any."""
    inspector: str = ""
    """The compiled function that runs its checks, if it has any."""

    @property
    def written_fields(self) -> list[Field]:
        return [each for each in self.fields if not each.worked_out]

    def named(self, name: str) -> Field | None:
        return next((each for each in reversed(self.fields) if each.name == name), None)

    def __str__(self) -> str:
        return self.name


@dataclass(frozen=True)
class ListOf:
    item: "Type"

    def __str__(self) -> str:
        return "empty list" if self.item is NOTHING else f"list of {self.item}"


@dataclass(frozen=True)
class ColumnOf:
    item: "Type"
    key: "Type" = NUMBER

    def __str__(self) -> str:
        return f"column of {self.item}"


@dataclass(frozen=True)
class PileOf:
    card: Record

    def __str__(self) -> str:
        return f"pile of {self.card}"


@dataclass(frozen=True)
class Maybe:
    inner: "Type"
    was_checked: bool = field(default=False, compare=False)
    """For a finding's sake: it was known to be there, until a step that may have changed it."""

    def __str__(self) -> str:
        return f"{self.inner} or none"


@dataclass(frozen=True)
class TupleOf:
    """Several results given at once. Rules cannot name this type, or the next."""

    items: tuple["Type", ...]


@dataclass(frozen=True)
class OrUnset:
    inner: "Type"


Type = Basic | Labels | Record | ListOf | ColumnOf | PileOf | Maybe | TupleOf | OrUnset


def maybe(inner: Type) -> Type:
    return inner if isinstance(inner, Maybe) or inner is NONE else Maybe(inner)


def present(kind: Type) -> Type:
    return kind.inner if isinstance(kind, Maybe) else kind


def fits(given: Type, wanted: Type) -> bool:
    if isinstance(wanted, OrUnset):
        return given == OrUnset(NOTHING) or fits(given.inner if isinstance(given, OrUnset) else given, wanted.inner)
    if isinstance(wanted, Maybe):
        return given is NONE or fits(present(given), wanted.inner)
    if isinstance(given, ListOf) and isinstance(wanted, ListOf):
        return given.item is NOTHING or fits(given.item, wanted.item)
    return given == wanted


def common(first: Type, second: Type) -> Type | None:
    """The narrowest type that holds both, if there is one."""
    candidates = (first, second, maybe(first), maybe(second))
    return next((each for each in candidates if fits(first, each) and fits(second, each)), None)


def blank(kind: Type) -> object:
    """What a counter starts at, and what a stand-in's card holds, when nothing else is said."""
    match kind:
        case Labels():
            return next(iter(kind.printed))
        case Record():
            return tuple(blank(each.type) for each in kind.fields)
        case ListOf():
            return []
        case ColumnOf():
            return Column()
    blanks: dict[Type, object] = {NUMBER: 0, FLAG: False, TEXT: "", RANGE: EMPTY}
    return blanks.get(kind)


def in_words(kind: Type) -> str:
    special: dict[Type, str] = {FLAG: "true or false", TEXT: "text", NONE: "none", NOTHING: "nothing"}
    return special.get(kind) or f"{'an' if str(kind)[0] in 'aeiou' else 'a'} {kind}"
