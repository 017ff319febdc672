"""Reads YAML as the type that a layout gives it."""

import re

from tipoff.errors import AlreadyReported, Findings, Place, mistake, nearest
from tipoff.language.located import check_coverage, range_at, reading, rolls_with_zero
from tipoff.language.notation import read_printed
from tipoff.language.ranges import is_labels
from tipoff.model.nodes import Mapping, Node, Scalar, Sequence, as_mapping, as_scalar
from tipoff.model.notation import Draft, loosely, print_number
from tipoff.model.ranges import Column, Range
from tipoff.model.types import UNSET, ColumnOf, Field, ListOf, Maybe, Record, Type, present


def read_value(node: Node, kind: Type) -> object:
    """A value in which each record is still a `Draft`."""
    inner = present(kind)
    if isinstance(kind, Maybe) and isinstance(node, Scalar) and node.text.lower() in ("", "-", "none"):
        return None
    if isinstance(inner, ColumnOf) and isinstance(node, Scalar) and node.text.lower() == "none":
        mend = "Indent its rows here, or end the field's type with `or none`."
        raise mistake(node.place, "wrong-shape", f"This column cannot be none. {mend}")
    if isinstance(inner, Record) and not inner.forms:
        return read_record(as_mapping(node), inner)
    if isinstance(inner, ListOf) and isinstance(node, Sequence):
        return [read_value(item, inner.item) for item in node.items]
    if isinstance(inner, ColumnOf):
        findings, rows = Findings(), []
        for key, row in as_mapping(node):
            with findings.collecting():
                rows.append((_rolls_of(key, row), read_value(row, inner.item)))
        findings.stop_on_errors()
        return Column(rows, (key.place for key, _ in as_mapping(node)))
    scalar = as_scalar(node)
    with reading(scalar):
        return _complete(read_printed(scalar.text, kind, scalar.place))


def _rolls_of(key: Scalar, row: Node) -> Range:
    if is_labels(key.text) and isinstance(row, Scalar) and row.text and not is_labels(row.text):
        raise mistake(key.place, "bad-range", f"In this column the rolls come first. Write `{row.text}: {key.text}`.")
    return range_at(key)


def _complete(value: object) -> object:
    """Hold the parts of a notation to their limits."""
    if isinstance(value, Draft):
        for field, part in value.values.items():
            check_limits(_complete(part), field, value.place)
    elif isinstance(value, list):
        for item in value:
            _complete(item)
    return value


def read_record(card: Mapping, record: Record) -> Draft:
    findings = Findings()
    by_key = _fields_by_key(record, card.names)
    _check_indents(card, by_key)
    values: dict[Field, object] = {}
    places: dict[Field, Place] = {}
    known, misspelt = [each.printed for each in record.written_fields], []
    for key, node in card:
        if key.text not in by_key:
            misspelt.append(nearest(key.text, known))
            findings.all += key.unknown("unknown-field", f"This card has no field `{key.text}`.", known).findings
        for field in by_key.get(key.text, ()):
            if field in places:
                findings.error(key, "duplicate-key", f"`{field.printed}` is here twice. Remove one.")
                continue
            places[field] = key.place
            with findings.collecting():
                values[field] = read_field(node, field, findings)
    for field in record.written_fields:
        is_optional = field.default is not UNSET or field.has_formula
        if field not in places and not is_optional and field.printed not in misspelt:
            message = f"This card lacks `{field.printed}:`. Add it."
            findings.error(Scalar(field.printed, card.place), "missing-field", message)
    findings.stop_on_errors()
    if values.keys() != places.keys():
        raise AlreadyReported
    return Draft(record, values, places, card.place)


def _check_indents(card: Mapping, by_key: dict[str, list[Field]]) -> None:
    """A line that has slipped into a column, or out of one, would otherwise be reported as two other mistakes."""
    column = None
    for key, node in card:
        if key.text not in by_key and column and re.fullmatch(r"[0-9][0-9, -]*", key.text):
            message = f"This looks like a row of `{column}`. Indent it as far as the rows above."
            raise mistake(key.place, "wrong-shape", message)
        is_column = any(isinstance(present(each.type), ColumnOf) for each in by_key.get(key.text, ()))
        column = key.text if is_column else None
        for row, _ in node if column and isinstance(node, Mapping) else ():
            if is_labels(row.text) and row.text in by_key and row.text not in card:
                message = f"`{row.text}` is indented as a row of `{column}`. Line it up with `{column}`."
                raise mistake(row, "wrong-shape", message)


def _fields_by_key(record: Record, keys: list[str]) -> dict[str, list[Field]]:
    """Fields that are printed alike share their line, since a later release may add one that a house rule has."""
    printed: dict[str, list[Field]] = {}
    for field in record.written_fields:
        printed.setdefault(field.printed, []).append(field)
    by_key = {field.name: printed[field.printed] for field in record.written_fields} | printed
    for typed in set(keys) - by_key.keys():
        meant = {fields[0].printed for key, fields in by_key.items() if loosely(key) == loosely(typed)}
        if len(meant) == 1:
            by_key[typed] = printed[meant.pop()]
    return by_key


def read_field(node: Node, field: Field, findings: Findings) -> object:
    node = rolls_with_zero(node, field.zero)
    if isinstance(present(field.type), ColumnOf) and isinstance(node, Mapping) and field.rolls is not None:
        # The rolls can be checked even if some row's result cannot be read.
        with findings.collecting():
            rows = [(_rolls_of(key, row), key.place) for key, row in node]
            check_coverage(rows, field.rolls, node.place, findings, field.spare_rolls)
    value = read_value(node, field.type)
    if isinstance(value, Column) and not value and field.rolls:
        raise mistake(node.place, "chart-gap", f"No row covers {field.rolls}. Indent the rows under this line.")
    check_limits(value, field, node.place)
    return value


def check_limits(value: object, field: Field, place: Place) -> None:
    if not isinstance(value, Range | int | float):
        return
    numbers = value.ascending if isinstance(value, Range) else [value]
    if field.limits:
        low, high = field.limits
        if outside := [number for number in numbers if not low <= number <= high]:
            limits = f"{print_number(low)} to {print_number(high)}"
            message = f"`{field.printed}` cannot be {print_number(outside[-1])}. It runs from {limits}."
            raise mistake(Scalar(field.printed, place), "out-of-limits", message)
    if field.rolls is not None:
        ends = [end for band in value.bands() for end in band] if isinstance(value, Range) else numbers
        if impossible := [end for end in ends if end not in field.rolls and end not in field.spare_rolls]:
            message = f"The dice cannot make {print_number(impossible[0])}. They give {field.rolls}."
            raise mistake(place, "impossible-roll", message)
