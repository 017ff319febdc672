"""What goes on the face of a card, and where, as its layout says."""

import re
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, NamedTuple

from tipoff.api.definitions import Definition
from tipoff.model.notation import print_value, spaced
from tipoff.model.ranges import Column
from tipoff.model.templates import Optional, Piece
from tipoff.model.types import FLAG, RANGE, ColumnOf, Field, Labels, ListOf, Record, Type, present

MOST_GRID_ROWS = 20
OUR_DESIGN = "our own design"
NO_RATING = "\N{EN DASH}"
DOT = " \N{MIDDLE DOT} "
_UNSAID = ("", "none", "-", "blank")
Entry = tuple[Field, Any]


@dataclass(frozen=True)
class Rating:
    label: str
    text: str
    section: str = ""
    field: str = ""


class RowName(NamedTuple):
    """What a table's row stands for: some rolls, a part of a notation, or both."""

    rolls: Collection[int]
    part: str = ""


@dataclass(frozen=True)
class FaceTable:
    """A grid has a heading over each column. Any other table has one, which spans them."""

    headings: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    fields: tuple[str, ...] = ()
    """The name of the field in each column after the first."""
    row_names: tuple[RowName, ...] = ()

    @property
    def is_grid(self) -> bool:
        return len(self.headings) > 1


@dataclass(frozen=True)
class Face:
    """All the faces of one `layout` have the same ratings and tables, in the same order."""

    layout: str
    ratings: tuple[Rating, ...]
    tables: tuple[FaceTable, ...]
    heading: tuple[str, ...]
    foot: tuple[str, ...]
    title: str = ""
    tag: str = ""
    """What to sort it by: its team, or its number in the deck."""
    key: str = ""
    """What an explanation calls it within its team, deck or chart. A team's own card has none."""
    imprint: str = ""
    credit: str = ""
    hue: int | None = None
    roster: tuple[str, ...] = ()


class Typesetter:
    def __init__(self, definitions: dict[Field, Definition]) -> None:
        self._definitions = definitions

    def place_of(self, field: Field) -> str:
        """`heading`, `foot`, `none`, or a section, which may be the nameless one."""
        definition = self._definitions.get(field)
        usual = "none" if field.worked_out or (definition is None and field.quiet) else ""
        return definition.body.text("paper", usual) if definition else usual

    def is_rating(self, field: Field) -> bool:
        return self.place_of(field) not in ("heading", "foot", "none")

    def own_design_note(self, layout: Record) -> str:
        """How much of a card no rule book describes."""
        shown = [field for field in layout.fields if self.is_rating(field) and field in self._definitions]
        ours = [field for field in shown if self._definitions[field].original.source == "ours"]
        if 2 * len(ours) > len(shown):
            return OUR_DESIGN if ours == shown else f"mostly {OUR_DESIGN}"
        return f"our own: {', '.join(spaced(field.printed) for field in ours)}" if ours else ""

    def face(self, layout: Record, values: Sequence[Any]) -> Face:
        if layout.forms and not is_in_sections(layout):
            return Face(layout.name, (Rating("", print_value(values, layout)),), (), (), ())
        placed: dict[str, list[Entry]] = {"heading": [], "foot": [], "none": [], "": []}
        for field, value in zip(layout.fields, values, strict=True):
            placed.setdefault(self.place_of(field), []).append((field, value))
        heading = [text for field, value in placed.pop("heading") if (text := _text(value, field.type, field.digits))]
        foot = [
            f"{spaced(field.printed)} {text}"
            for field, value in placed.pop("foot")
            if (text := _text(value, field.type, field.digits))
        ]
        del placed["none"]
        ratings = [
            Rating(spaced(field.printed), _text(value, field.type, field.digits) or NO_RATING, section, field.name)
            for section, entries in placed.items()
            for field, value in entries
            if not is_table(field)
        ]
        tabled = [entry for entries in placed.values() for entry in entries if is_table(entry[0])]
        return Face(layout.name, tuple(ratings), tuple(self._tables(tabled)), tuple(heading), tuple(foot))

    def _tables(self, entries: list[Entry]) -> Iterator[FaceTable]:
        values = dict(entries)
        for fields in runs_of_tables(list(values)):
            if len(fields) > 1:
                yield _grid(fields, [values[each] for each in fields])
            else:
                (field,) = fields
                rows = list(self._rows(field, values[field]))
                names, texts = tuple(name for name, _ in rows), tuple(row for _, row in rows)
                yield FaceTable((spaced(field.printed),), texts, (field.name,), names)

    def _rows(self, field: Field, value: Any) -> Iterator[tuple[RowName, tuple[str, str]]]:
        kind = present(field.type)
        if value is None:
            return
        if column := column_of(field):
            item, rows = _item_of(column), _cells(field, value).rows
            for rolls, result in sorted((row for row in rows if row[0]), key=lambda row: min(row[0])):
                name = RowName(rolls, result if column is not field else "")
                yield name, (rolls.printed(column.digits), _text(result, item) or NO_RATING)
        elif isinstance(kind, Record):
            for part, held in zip(kind.fields, value, strict=True):
                if self.place_of(part) != "none":
                    yield (
                        RowName((), part.name),
                        (spaced(part.printed), _text(held, part.type, part.digits) or NO_RATING),
                    )


def _text(value: Any, kind: Type, digits: int = 1) -> str:
    """Empty where the card has no such rating."""
    text, kind = print_value(value, kind, digits), present(kind)
    if text in _UNSAID or (kind is FLAG and not value):
        return ""
    if isinstance(kind, Record):
        return re.sub(r"\bnone\b", NO_RATING, text)
    return spaced(text) if isinstance(kind.item if isinstance(kind, ListOf) else kind, Labels) else text


def is_in_sections(notation: Record) -> bool:
    """Whether it is nothing but its parts, with bars between them."""
    return len(notation.forms) == 1 and set(_words_between(notation.forms[0])) == {"|"}


def _words_between(pieces: tuple[Piece, ...]) -> Iterator[str]:
    for piece in pieces:
        if isinstance(piece, Optional):
            yield from _words_between(piece.pieces)
        elif isinstance(piece, str):
            yield piece.strip()


def column_of(field: Field) -> Field | None:
    """The field itself if it is a column, or the column that says all that its notation does."""
    kind = present(field.type)
    if isinstance(kind, Record) and kind.forms:
        written = kind.written_fields
        whole = (each for each in kind.fields if each.row_fields and set(written) <= set(each.row_fields))
        return next(whole, None) if all(each.type is RANGE for each in written) else None
    return field if isinstance(kind, ColumnOf) else None


def _item_of(column: Field) -> Type:
    kind = present(column.type)
    assert isinstance(kind, ColumnOf)
    return kind.item


def _cells(field: Field, value: Any) -> Column:
    kind, column = present(field.type), column_of(field)
    if value is not None and column and isinstance(kind, Record):
        value = value[kind.fields.index(column)]
    return value or Column()


def is_table(field: Field) -> bool:
    kind = present(field.type)
    return bool(column_of(field)) or (isinstance(kind, Record) and (not kind.forms or is_in_sections(kind)))


def runs_of_tables(fields: Sequence[Field]) -> list[list[Field]]:
    """Three or more neighbouring columns of labels, read with the same dice, make a grid. Any other stands alone."""
    runs = [list(run) for _, run in groupby(fields, key=lambda field: _grid_dice(field) or field)]
    return [part for run in runs for part in ([run] if len(run) > 2 else [[field] for field in run])]


def _grid_dice(field: Field) -> object:
    column = column_of(field)
    is_small = column and column.rolls and len(column.rolls) <= MOST_GRID_ROWS
    return column.dice if column and is_small and isinstance(_item_of(column), Labels) else None


def _grid(fields: Sequence[Field], values: Sequence[Any]) -> FaceTable:
    columns = [
        (column, _cells(field, value))
        for field, value in zip(fields, values, strict=True)
        if (column := column_of(field))
    ]
    first = columns[0][0]
    rolls = sorted(first.rolls or ())
    rows = [
        (f"{roll:0{first.digits}}", *(_text(cells.get(roll), _item_of(column)) for column, cells in columns))
        for roll in rolls
    ]
    headings, names = ("", *(spaced(field.printed) for field in fields)), tuple(field.name for field in fields)
    return FaceTable(headings, tuple(rows), names, tuple(RowName([roll]) for roll in rolls))
