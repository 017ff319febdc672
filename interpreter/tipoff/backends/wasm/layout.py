"""Where things lie in a native program's memory.

Every value fits an 8-byte cell: a number as a double, and anything else as a sign-extended handle, which is a flag,
a label's place in its set, or an address. None and unset are the same two cells in every type.

    list        count, spare | cells
    record      cells
    range       lowest, highest, count, base | a bit for each number from the base, which is a multiple of 64
    column      lowest, size, its rolls, whether rows overlap | a cell for each roll from the lowest
    text        length, spare | UTF-8
    pile        as runtime/piles.wat says
"""

from dataclasses import dataclass
from enum import IntEnum, StrEnum
from typing import Any, NamedTuple

from tipoff.errors import Place
from tipoff.model.types import Type

NONE_CELL, UNSET_CELL, MISSING_CELL = -1, -2, -3
"""As doubles these are NaNs, and as addresses they are out of bounds."""

PREFIX, MOST_PREFIX = 64, 120
"""The seed and the game's number, as the text with which every stream of dice begins."""
PERIODS, MOST_PERIODS = 256, 120
"""A count, and then the period and both scores each time that the period was about to change."""
PROGRESS = 8
"""How many of the games given have been played."""
GAME_STATE = 4096
"""The state that is kept per game."""
ARGUMENTS = 16
"""Those of `play`, as words. wasmtime takes as long to pass five as a game takes to play."""
HITS, MOST_HITS = 1 << 16, 4096
"""The table in which `$hit` counts how often each watched rule or card comes into play."""
ARENA, KEPT, IMAGE = 1 << 17, 8 << 20, 12 << 20
"""What one game makes; results that outlast a game; and what Python puts in, which is last so that it can grow."""

PLAYER_CELLS = ("team", "playing", "slot", "name")
SIDE_CELLS = ("opponent", "lineup", "roster", "name", "stand_in", "everyone", "carried")
"""A side's slots come next. `carried` lists where the state is that it takes from game to game."""
STREAM_SIZE = 600
TALLY_HEAD = 3
"""The numbers of a side's tally that come before its players' rows."""


class CannotLower(Exception):
    """The rules, or a value, have no native form. It says why."""


class Rep(StrEnum):
    """How a value is held."""

    HANDLE = "i32"
    WHOLE = "i64"
    DOUBLE = "f64"
    VOID = ""


class Job(IntEnum):
    """What is done with each game, once it is set up."""

    PLAY = 0
    KEEP_PERIODS = 1
    ONLY_READY = 2


class Cell(NamedTuple):
    """A piece of state or a card's field, by where it lies within its player or side, or in memory."""

    offset: int
    rep: Rep
    type: Type


class HostCall(NamedTuple):
    """An operation that is left to Python's helper of that name."""

    helper: str
    takes: tuple[Type, ...]
    gives: Type


class Counted(NamedTuple):
    """What a count of hits is of: a place in the rules or a deck, and the type of its rolls if each is counted."""

    what: Place | str
    roll: Type | None


@dataclass
class NativeCode:
    """A lowered program. Cells are listed by the names that the same things have in a Python machine."""

    text: str
    image: bytes
    objects: dict[int, Any]
    """The texts and columns in the image, by address."""
    cards: dict[str, dict[str, Cell]]
    state: dict[str, dict[str, Cell]]
    """Both go first by `game`, `side` or `player`."""
    sizes: dict[str, int]
    piles: dict[str, int]
    streams: dict[int, int]
    host_calls: list[HostCall]
    counted: list[Counted]
    orders: dict[str, Type]
    """Each kind of lineup order that it takes, in the order of their numbers, with the type of its detail."""
