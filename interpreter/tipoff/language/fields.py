"""Reads YAML as the type that a layout gives it."""

import re
from dataclasses import replace

from tipoff.errors import AlreadyReported, Findings, Place, mistake, nearest
from tipoff.language.located import check_coverage, range_at, reading, rolls_with_zero
from tipoff.language.notation import draft_of, how_to_write, read_printed
from tipoff.language.ranges import BLANKS, is_labels
from tipoff.language.readings import Reading, readings_of, typed_readings
from tipoff.model.nodes import Mapping, Node, Scalar, Sequence, as_mapping, as_scalar
from tipoff.model.notation import Draft, loosely, print_number
from tipoff.model.ranges import DASHES, Column, Range
from tipoff.model.types import RANGE, UNSET, ColumnOf, Field, ListOf, Maybe, Record, Type, present


def read_value(node: Node, kind: Type) -> object:
    """A value in which each record is still a `Draft`."""
    inner = present(kind)
    if isinstance(kind, Maybe) and isinstance(node, Scalar) and node.text.lower() in BLANKS:
        return None
    if isinstance(inner, ColumnOf) and isinstance(node, Scalar) and node.text.lower() == "none":
        mend = "Indent its rows here, or end the field's type with `or none`."
        raise mistake(node.place, "wrong-shape", f"This column cannot be none. {mend}")
    if isinstance(inner, Record) and not inner.forms:
        return read_record(names_first(node, inner), inner)
    if isinstance(inner, Record) and isinstance(node, Mapping) and readings_of(inner):
        return _within_limits(_readings_in_rows(node, inner))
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
        return _within_limits(read_printed(scalar.text, kind, scalar.place))


def names_first(node: Node, box: Record) -> Mapping:
    """A box that is a column may be typed as a chart is, `2-4: Pass`, and is then turned round to `Pass: 2-4`."""
    names = {loosely(each.printed) for each in box.written_fields}
    if isinstance(node, Scalar) and not node.is_blank and names:
        keys = ", ".join(f"`{each.printed}:`" for each in box.written_fields)
        raise mistake(node.place, "wrong-shape", f"Indented `key: value` lines belong here, from among {keys}.")
    rows = as_mapping(node)
    is_turned = all(
        not is_labels(key.text) and isinstance(row, Scalar) and loosely(row.text) in names for key, row in rows
    )
    if not is_turned or not any(each.row_fields for each in box.fields):
        return rows
    turned: dict[str, tuple[Scalar, Scalar]] = {}
    for rolls, name in ((key, as_scalar(row)) for key, row in rows):
        if earlier := turned.get(loosely(name.text)):
            rolls = Scalar(f"{earlier[1].text}, {rolls.text}", rolls.place)
        turned[loosely(name.text)] = name, rolls
    return Mapping(tuple(turned.values()), rows.place)


def _readings_in_rows(rows: Mapping, record: Record) -> Draft:
    """One to a line, as a card prints them."""
    found: list[Reading] = []
    for key, row in rows:
        text = f"{key.text} {as_scalar(row).text}".translate(DASHES)
        if not (typed := typed_readings(text, record)):
            known = ", ".join(readings_of(record))
            raise mistake(key, "bad-rating", f"This is not a reading with its rolls. The readings are {known}.")
        found += typed
    with reading(Scalar("", rows.place)):
        return draft_of(found, record, rows.place)


def _rolls_of(key: Scalar, row: Node) -> Range:
    if is_labels(key.text) and isinstance(row, Scalar) and row.text and not is_labels(row.text):
        raise mistake(key.place, "bad-range", f"In this column the rolls come first. Write `{row.text}: {key.text}`.")
    return range_at(key)


def _within_limits(value: object) -> object:
    """The same value, once the parts of each notation in it have been checked."""
    if isinstance(value, Draft):
        for field, part in value.values.items():
            check_limits(_within_limits(part), field, value.place)
    elif isinstance(value, list):
        for item in value:
            _within_limits(item)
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
        if field in places or is_optional or field.printed in misspelt:
            continue
        if _is_a_reading(field, record):
            places[field], values[field] = card.place, read_value(Scalar("none", card.place), field.type)
        else:
            message = f"This card lacks `{field.printed}:`. Add it{_what_it_holds(field)}"
            findings.error(Scalar(field.printed, card.place), "missing-field", message)
    findings.stop_on_errors()
    if values.keys() != places.keys():
        raise AlreadyReported
    return Draft(record, values, places, card.place)


def _is_a_reading(field: Field, record: Record) -> bool:
    """Whether it is one line of a box that is a column. If it had rolls, the column then reports them as a gap."""
    is_box = not record.is_dealt and record.name not in ("player_card", "team_card")
    kind = field.type.written_fields[-1].type if isinstance(field.type, Record) and field.type.forms else field.type
    return is_box and kind is RANGE and any(field in each.row_fields for each in record.fields)


def _what_it_holds(field: Field) -> str:
    if field.limits:
        return f", with a number from {' to '.join(map(print_number, field.limits))}."
    return f". {how_to_write(field.type)}" if isinstance(field.type, Record) and field.type.forms else "."


def check_column(rows: list[tuple[Range, Place]], field: Field, whole: Place, findings: Findings) -> None:
    """One mistyped roll both strays and leaves a gap, and is one finding."""
    assert field.rolls is not None
    own = Findings()
    check_coverage(rows, field.rolls, whole, own, field.spare_rolls)
    if len(own.all) == 2 and own.all[1].code == "chart-gap":
        gap = Range(field.rolls.difference(*(rolls for rolls, _ in rows)))
        own.all = [
            replace(own.all[0], message=f"{own.all[0].message} No row covers {gap}, which may be what was meant.")
        ]
    findings.all += own.all


def _check_indents(card: Mapping, by_key: dict[str, list[Field]]) -> None:
    """A line that has slipped into a column, or out of one, would otherwise be reported as two other mistakes."""
    column = None
    for key, node in card:
        if key.text not in by_key and column and re.fullmatch(r"[0-9][0-9, -]*", key.text):
            message = f"This looks like a row of `{column}`. Indent it as far as the rows above."
            raise mistake(key.place, "wrong-shape", message)
        is_column = any(isinstance(present(each.type), ColumnOf) for each in by_key.get(key.text, ()))
        column = key.text if is_column else None
        if not column or not isinstance(node, Mapping):
            continue
        for row, _ in node:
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
            check_column(rows, field, node.place, findings)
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
