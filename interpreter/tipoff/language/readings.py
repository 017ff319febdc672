"""Reads a notation that is named readings between bars, such as `X 2-5 | O 10`, however a person has laid it out."""

import re
from dataclasses import dataclass
from functools import lru_cache

from tipoff.language.ranges import BLANKS
from tipoff.model.notation import field_of, hole_parts, loosely
from tipoff.model.templates import Hole, Optional, Piece
from tipoff.model.types import NUMBER, RANGE, Field, Record, present

_BAND = r"[0-9]+(?:\s*-\s*[0-9]+)?"
_ROLLS = rf"(?P<rolls>{_BAND}(?:\s*,\s*{_BAND})*|none|-)"
_BETWEEN = r"[\s|;,/]*+"


@dataclass(frozen=True)
class Reading:
    """One as it was typed. `offset` is where its rolls start."""

    field: Field
    rolls: str
    offset: int


@lru_cache(maxsize=256)
def readings_of(record: Record) -> dict[str, Field]:
    """By their printed names. It is empty for any other kind of notation."""
    pieces = _flat(record.forms[0]) if record.forms else []
    found: dict[str, Field] = {}
    for words, hole in zip(pieces[::2], pieces[1::2], strict=False):
        if not isinstance(words, str) or not isinstance(hole, Hole) or words.count("|") != bool(found):
            return {}
        name, field = words.strip().removeprefix("|").strip(), field_of(record, hole_parts(hole)[0])
        if not any(map(str.isalpha, name)) or "|" in name or present(field.type) not in (RANGE, NUMBER):
            return {}
        found[name] = field
    return found if len(found) > 1 and len(pieces) == 2 * len(set(map(loosely, found))) else {}


def _flat(pieces: tuple[Piece, ...]) -> list[Piece]:
    return [each for piece in pieces for each in (_flat(piece.pieces) if isinstance(piece, Optional) else [piece])]


def typed_readings(text: str, record: Record) -> list[Reading] | None:
    """In any order, with every name before its rolls or every name after. None if the text is something else."""
    fields = {loosely(name): field for name, field in readings_of(record).items()}
    if not fields:
        return None
    if text.lower() in BLANKS:
        return []
    spellings = (r"\s*+".join(map(re.escape, name)) for name in sorted(fields, key=len, reverse=True))
    name = rf"(?P<name>{'|'.join(spellings)})(?![a-z])"
    for one in (rf"{name}\s*+[:=]?\s*+{_ROLLS}", rf"{_ROLLS}\s*+[:=]?\s*+{name}"):
        found = list(re.finditer(_BETWEEN + one + _BETWEEN, text, re.IGNORECASE | re.ASCII))
        if sum(len(each[0]) for each in found) == len(text):
            return [Reading(fields[loosely(each["name"])], each["rolls"], each.start("rolls")) for each in found]
    return None
