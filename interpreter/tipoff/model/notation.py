"""Prints values the way a card prints them."""

import re
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from tipoff.errors import BadText, Place
from tipoff.model.ranges import DASHES, Column
from tipoff.model.templates import Hole, Piece, holes
from tipoff.model.types import FLAG, NUMBER, RANGE, UNSET, ColumnOf, Field, Labels, ListOf, Record, Type, present

_HOLE = re.compile(r"\s*(\w+)\s*([:=])\s*(\S.*?)\s*")


@dataclass(frozen=True)
class Draft:
    """A record as it was written, before its formulas are filled in."""

    record: Record
    values: dict[Field, object]
    places: dict[Field, Place]
    place: Place


def holds_draft(value: object) -> bool:
    if isinstance(value, Column):
        return any(holds_draft(row) for _, row in value.rows)
    return isinstance(value, Draft) or (isinstance(value, list) and any(map(holds_draft, value)))


def hole_parts(hole: Hole) -> tuple[str, str, str]:
    """`{main: range}` gives main, `:` and range; `{auto = Auto}` is a mark, printed or not."""
    match = _HOLE.fullmatch(hole.text)
    if not match:
        raise BadText("Write a part of a notation as `{name: type}` or `{name = MARK}`.", hole.offset, words=hole.text)
    return match[1], match[2], match[3]


def loosely(text: str) -> str:
    """The same for two spellings that differ only in spacing, letter case, and the kind of dash or star."""
    return "".join(text.translate(DASHES).split()).casefold().replace("\N{BLACK STAR}", "*")


def squashed(text: str) -> str:
    """The same for a name and for the words that a card prints: `Off Reb`, `off_reb`."""
    return "".join(filter(str.isalnum, text)).casefold()


def printed_as(record: Record, words: str) -> Field | None:
    """The one field that goes by those words on a card, whatever their letter case, spaces and signs."""
    found = [each for each in record.fields if squashed(each.printed) == squashed(words)]
    return found[0] if len(found) == 1 else None


def spaced(name: str) -> str:
    """A name from the YAML, as words."""
    return name.replace("_", " ")


def print_number(number: float) -> str:
    return str(int(number)) if number == int(number) else f"{number:z.3f}".rstrip("0").rstrip(".")


def print_value(value: Any, kind: Type, digits: int = 1) -> str:
    """One line that `read_printed` reads back as the same value, or that describes a whole card."""
    kind = present(kind)
    if value is None:
        return "none"
    if kind is NUMBER:
        return print_number(value)
    if kind is RANGE:
        return value.printed(digits) or "none"
    if kind is FLAG:
        return "yes" if value else "no"
    if isinstance(kind, Labels):
        return kind.printed[value]
    if isinstance(kind, ListOf):
        joint = "/" if isinstance(kind.item, Labels) else ", "
        return joint.join(print_value(item, kind.item) for item in value)
    if isinstance(kind, ColumnOf):
        rows = ((str(rolls), print_value(row, kind.item)) for rolls, row in value.rows)
        return "; ".join(f"{rolls}: {row}" for rolls, row in rows)
    if isinstance(kind, Record):
        try:
            return _print_record(value, kind)
        except TypeError:  # It holds a list or a column, and so cannot be looked up.
            return _print_record.__wrapped__(value, kind)
    return str(getattr(value, "name", value))


@lru_cache(maxsize=8192)
def _print_record(value: tuple[object, ...], record: Record) -> str:
    """An explained game prints the same few cells thousands of times."""
    values = dict(zip(record.fields, value, strict=True))
    said = {field.name for field in record.written_fields if _is_said(field, values[field])}
    for form in record.forms:
        parts = {hole_parts(hole)[0]: optional for hole, optional in holes(form)}
        required = [field_of(record, name) for name, optional in parts.items() if not optional]
        if said <= parts.keys() and all(values[each] is not None and values[each] is not False for each in required):
            return _print_pieces(form, record, values, said)
    fields = [field for field in record.written_fields if field.name in said]
    return "; ".join(f"{each.printed} {print_value(values[each], each.type, each.digits)}" for each in fields)


def _is_said(field: Field, value: object) -> bool:
    return field.default is UNSET or value != field.default


def _print_pieces(pieces: tuple[Piece, ...], record: Record, values: dict[Field, object], said: set[str]) -> str:
    printed = []
    for piece in pieces:
        if isinstance(piece, Hole):
            name, sign, mark = hole_parts(piece)
            field = field_of(record, name)
            printed.append(mark if sign == "=" else print_value(values[field], field.type, field.digits))
        elif isinstance(piece, str):
            printed.append(piece)
        elif any(hole_parts(hole)[0] in said for hole, _ in holes(piece.pieces)):
            printed.append(_print_pieces(piece.pieces, record, values, said))
    return "".join(printed)


def field_of(record: Record, name: str) -> Field:
    field = record.named(name)
    assert field is not None
    return field
