"""How much room text takes in Helvetica, or in Arial and Liberation Sans, which share its widths."""

import math
import tomllib
import unicodedata
from functools import lru_cache
from pathlib import Path

_WIDTHS: dict[str, float] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
_WIDTH_OF = {letter: width for letters, width in _WIDTHS.items() for letter in letters}
UNKNOWN_WIDTH = 1.05
"""Enough for a Chinese character, or a sign from another font."""


@lru_cache(maxsize=8192)
def width(text: str) -> float:
    letters = (each for each in unicodedata.normalize("NFD", text) if not unicodedata.combining(each))
    return sum(_WIDTH_OF.get(letter, UNKNOWN_WIDTH) for letter in letters)


def line_count(text: str, room: float) -> float:
    """How many lines it wraps to in `room` ems. It is infinite if a word would have to be broken."""
    count, used = 1, 0.0
    for word in text.split():
        if width(word) > room + 1e-6:
            return math.inf
        used += width(word) + (width(" ") if used else 0)
        if used > room + 1e-6:
            count, used = count + 1, width(word)
    return count
