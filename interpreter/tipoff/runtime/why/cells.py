"""Names a place on a card or in a chart, in words and as data."""

from functools import lru_cache
from typing import Any

from tipoff.model.notation import hole_parts, print_value, spaced
from tipoff.model.ranges import Column, Range, printed_in_chart
from tipoff.model.reasons import Subject
from tipoff.model.templates import holes
from tipoff.model.types import FLAG, NOTHING, RANGE, ColumnOf, Field, Labels, Record, Type, present
from tipoff.model.why import Cell
from tipoff.runtime.sides import Player, Side
from tipoff.runtime.why.evidence import Dealt, Read, Row
from tipoff.source.bundled import portable_name

BLANK = "blank"
ROWS_EITHER_SIDE = 3
_KINDS_OF_CHART = ("chart", "board", "column", "table", "card", "cards")
_printed_in_chart = lru_cache(maxsize=4096)(printed_in_chart)


def printed(value: object, kind: Type, digits: int = 1) -> str:
    text = print_value(value, kind, digits)
    if text == "none" or (present(kind) is FLAG and not value):
        return BLANK
    return spaced(text) if isinstance(present(kind), Labels) else text


def digits_of(read: Read) -> int:
    fields = (*read.fields, *read.parts)
    return fields[-1].digits if fields else 1


def rolls_of(read: Read) -> str:
    assert read.row
    return _printed_rolls(read.row.rolls, read)


def _printed_rolls(rolls: Any, read: Read) -> str:
    digits = read.fields[-1].digits if read.fields else 1
    return _printed_in_chart(rolls if isinstance(rolls, Range) else tuple(rolls), digits)


def card_name(dealt: Dealt) -> str:
    kind = spaced(dealt.deck.layout.name).removesuffix("card").strip()
    return f"{kind} card {dealt.deck.ids[dealt.card]}".strip()


def chart_name(chart: Subject) -> str:
    name = spaced(chart.column_of[0] if chart.column_of else chart.name)
    return chart.called or (name if set(name.split()) & set(_KINDS_OF_CHART) else f"{name} chart")


@lru_cache(maxsize=4096)
def field_name(fields: tuple[Field, ...], kind: Type, is_column: bool = False) -> str:
    """What the rules call it, or else what the card prints. A notation goes by the same name as its first part."""
    name = ""
    for outer, field in zip((None, *fields), fields, strict=False):
        whole = present(outer.type) if outer else None
        forms = whole.forms if isinstance(whole, Record) else []
        is_first = any(hole_parts(hole)[0] == field.name for form in forms for hole, _ in holes(form)[:1])
        if field.called:
            name = field.called
        elif not (name and (field.worked_out or is_first)):
            name = f"{name} {spaced(field.printed)}".strip()
    noun = "column" if is_column else "range" if present(kind) is RANGE else ""
    return name if noun in name.lower() or fields[-1].called or "column" in name.lower() else f"{name} {noun}"


def cell_of(read: Read) -> Cell:
    read = _as_printed(read)
    holder, fields, row = read.holder, read.fields, read.row
    where: dict[str, Any]
    heading = ""
    if isinstance(holder, Dealt):
        title, place = card_name(holder), holder.deck.places[holder.card]
        where = {"deck": holder.deck.name, "card": holder.deck.ids[holder.card]}
    elif isinstance(holder, Subject):
        title, place = chart_name(holder), holder.place
        chart, heading = holder.column_of or (holder.name, "")
        where = {"chart": chart, "card": printed_in_chart(read.card.rolls, 1) if read.card else ""}
    else:
        title, place = holder.name, holder.places.get(fields[0].attribute, fields[0].place)
        where = {"team": holder.id} if isinstance(holder, Side) else _of_player(holder)
    if row:
        place = row.place or place
        where |= {"row": rolls_of(read), "key": row.key, "nearby": _nearby(read, row)}
    where["field"] = fields[0].name if fields else heading
    parts = [*fields[1:-1], _source_of(fields[-1], row)] if fields[1:] else []
    where["part"] = ".".join(field.name for field in (*parts, *read.parts))
    label = spaced(fields[0].printed) if fields else heading
    return Cell(title, label, _holding(read), portable_name(place.file), place.line, **where)


def _as_printed(read: Read) -> Read:
    """A rating that is worked out from the others is on no card, so this looks for the one that it came from."""
    holder, row = read.holder, read.row
    if not (isinstance(holder, Player | Side) and read.fields[0].worked_out):
        return read
    field, whole = read.fields[0], whole_field(read)
    if (source := _source_of(field, row)) is not field:
        return Read(0, holder, getattr(holder, source.attribute), source.type, (source,))
    if whole:
        for source in holder.layout.written_fields:
            column, kind = getattr(holder, source.attribute), present(source.type)
            for at, (rolls, result) in enumerate(column.rows if isinstance(column, Column) else ()):
                if isinstance(kind, ColumnOf) and isinstance(result, tuple) and any(part is whole for part in result):
                    place = column.places[at] if column.places else None
                    row = Row(min(rolls), (), rolls, place, result, kind.item, column)
                    return Read(0, holder, result, kind.item, (source,), row)
    return read


def _source_of(field: Field, row: Row | None) -> Field:
    """In a column that is put together from ranges, the one that gave the row."""
    rows = row.column.rows if row and row.column else ()
    pairs = zip(field.row_fields, rows, strict=False)
    return next((source for source, (rolls, _) in pairs if row and row.key in rolls), field)


def _nearby(read: Read, row: Row) -> tuple[tuple[str, str], ...]:
    if row.column is None:
        return ()
    rows = [each for each in row.column.rows if each[0]]
    if isinstance(row.key, int):
        rows.sort(key=lambda each: min(each[0]))
    at = next(at for at, (rolls, _) in enumerate(rows) if row.key in rolls)
    near = rows[max(0, at - ROWS_EITHER_SIDE) : at + ROWS_EITHER_SIDE + 1]
    return tuple((_printed_rolls(rolls, read), printed(result, row.type)) for rolls, result in near)


def _of_player(player: Player) -> dict[str, str]:
    return {"team": player.team.id, "player": player.name}


def _holding(read: Read) -> str:
    if read.row:
        return "" if read.row.type is NOTHING else printed(read.row.value, read.row.type)
    if not read.fields:
        return printed(read.value, read.type)
    return printed(whole_field(read), read.fields[0].type, read.fields[0].digits)


def whole_field(read: Read) -> object:
    """All that the card prints under the first of the fields."""
    holder, field = read.holder, read.fields[0]
    if isinstance(holder, Dealt):
        return holder.deck.cards[holder.card][holder.deck.layout.fields.index(field)]
    return read.value if isinstance(holder, Subject) else getattr(holder, field.attribute)
