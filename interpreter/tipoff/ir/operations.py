"""Every operation of the typed tree. The sets are closed: a back end that does them all can play any rules."""

import operator
from collections.abc import Callable
from enum import Enum, auto
from typing import Any


class Operator(Enum):
    ADD = "+"
    SUBTRACT = "-"
    MULTIPLY = "*"
    DIVIDE = "/"
    MOD = "mod"
    NEGATE = "negative"
    EQUAL = "=="
    UNEQUAL = "!="
    LESS = "<"
    AT_MOST = "<="
    GREATER = ">"
    AT_LEAST = ">="
    OUTRANKS = "outranks"
    """Orders the keys of a walk: true above false, text by its characters, and a tuple by its first difference."""
    IN = "in"
    NOT_IN = "not in"
    IS_EMPTY = "is empty"
    AND = "and"
    OR = "or"
    NOT = "not"
    CHOICE = "choice"
    OTHERWISE = "otherwise"
    PRESENT = "present"
    """Its argument, which is known not to be none here."""
    LIST = "list"
    RECORD = "record"
    TEXT = "text"
    IN_SLOT = "in slot"
    ALL_PARTS_EQUAL = "all parts equal"


Function = Enum(
    "Function",
    """ABS FLOOR CEILING ROUND_WHOLE ROUND_TO POWER CLAMP MAX MIN BOUNDED
    TOTAL AVERAGE SHARE_TRUE MAX_OF MIN_OF COUNT TAKE ITEM_AT PLACE_IN ALL_EQUAL LIST_WITH LIST_WITHOUT APPEND RANKED_BY
    STRETCH RANGE_WITH RANGE_WITHOUT CHANCE_OF FIT FIT_RUN SPLIT
    ALL_ROLLS ROLLS_OF BAND MAKE_COLUMN COLUMN_FROM REASSIGNED ONE_EACH
    SHOW PADDED JOINED SHIFT PLAYER_NAMED TOP CARDS_IN
    DRAW DEAL PUT AT_RANDOM MOVE SHUFFLE SET_LINEUP SET_SLOT FAIL NO_ROW NO_CHOICE""",
)
"""Most are in runtime/helpers.py, under the same name. Those that use piles or chance are in runtime/hooks.py."""
ACTING = (
    *(Function.DRAW, Function.DEAL, Function.PUT, Function.AT_RANDOM, Function.MOVE, Function.SHUFFLE),
    *(Function.SET_LINEUP, Function.SET_SLOT, Function.FAIL),
)


class Walk(Enum):
    EACH = auto()
    COLLECT = auto()
    RANKED = auto()
    ANY = auto()
    FIRST = auto()
    BEST = auto()
    WORST = auto()


class Provided(Enum):
    """What the table provides, by the names that rules know."""

    AWAY = "away"
    HOME = "home"
    NEUTRAL = "neutral"


Property = Enum("Property", "NAME TEAM PLAYING SLOT OPPONENT ROSTER LINEUP STAND_IN EVERYONE LOWEST HIGHEST ASCENDING")
"""What every player, side or range has."""

EQUALITY = (Operator.EQUAL, Operator.UNEQUAL)
RESULTS: dict[Operator, Callable[..., Any]] = {
    Operator.ADD: operator.add,
    Operator.SUBTRACT: operator.sub,
    Operator.MULTIPLY: operator.mul,
    Operator.DIVIDE: operator.truediv,
    Operator.MOD: operator.mod,
    Operator.NEGATE: operator.neg,
    Operator.EQUAL: operator.eq,
    Operator.UNEQUAL: operator.ne,
    Operator.LESS: operator.lt,
    Operator.AT_MOST: operator.le,
    Operator.GREATER: operator.gt,
    Operator.AT_LEAST: operator.ge,
    Operator.NOT: operator.not_,
    Operator.IN: lambda item, holder: item in holder,
    Operator.NOT_IN: lambda item, holder: item not in holder,
}
"""For when the operands are known before play."""
_PAIRS = (
    (Operator.EQUAL, Operator.UNEQUAL),
    (Operator.IN, Operator.NOT_IN),
    (Operator.LESS, Operator.AT_LEAST),
    (Operator.GREATER, Operator.AT_MOST),
)
OPPOSITES = {one: other for pair in _PAIRS for one, other in (pair, pair[::-1])}
"""Every comparison, with the one that holds when it does not."""
