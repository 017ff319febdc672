"""Spreads a card's fields over the columns of a spreadsheet, and tells which column a heading means."""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import TypeGuard

from tipoff.errors import Place
from tipoff.model.notation import loosely
from tipoff.model.ranges import Range
from tipoff.model.types import RANGE, TEXT, UNSET, ColumnOf, Field, ListOf, Record, Type, present

Route = tuple[str | int, ...]
"""The way to one cell's value: whose card it is on, then printed names, and places in lists from 1."""
Cells = dict[Route, str]
Numbering = Callable[[Route], Iterable[int]]
"""Which places of the list at a route have columns."""

ROLLS, RESULT = "rolls", "result"


@dataclass(frozen=True)
class Column:
    route: Route
    names: Route
    """The route again, in the names that rules use."""
    field: Field
    rolls: Range | None = None
    """The numbers that it may hold, where dice limit them."""
    is_rare: bool = False
    """Exported only if some card has a use for it."""


def plain_field(printed: str, kind: Type = TEXT, about: str = "", default: object = UNSET) -> Field:
    """For a column that no layout declares."""
    return Field(printed, kind, Place(""), printed, default=default, about=about)


def is_needed(field: Field) -> bool:
    return field.default is UNSET and not field.has_formula


def is_layout(kind: Type) -> TypeGuard[Record]:
    return isinstance(kind, Record) and not kind.forms


def is_one_line(kind: Type) -> bool:
    kind = present(kind)
    return is_one_line(kind.item) if isinstance(kind, ListOf) else not (is_layout(kind) or isinstance(kind, ColumnOf))


def row_fields(field: Field, kind: ColumnOf) -> tuple[Field, Field]:
    """Each row of a card's column takes a pair of the spreadsheet's."""
    about = f"One row of {field.printed}. Leave spare pairs empty, or add more and number them on."
    rolls = replace(plain_field(ROLLS, RANGE, about), rolls=field.rolls, spare_rolls=field.spare_rolls)
    return replace(rolls, digits=field.digits), plain_field(RESULT, kind.item, field.about)


def columns_of(owner: str, fields: Sequence[Field], numbering: Numbering) -> Iterator[Column]:
    """`fields` are all of a layout's, since those worked out tell which rolls the others share."""
    return _members(fields, (owner,), (owner,), numbering)


def _members(fields: Sequence[Field], route: Route, names: Route, numbering: Numbering) -> Iterator[Column]:
    for field in fields:
        if not field.worked_out:
            diced = next((each for each in fields if field in each.row_fields), field)
            rolls = diced.rolls and Range(diced.rolls | diced.spare_rolls)
            yield from _spread(Column((*route, field.printed), (*names, field.name), field, rolls), numbering)


def _spread(whole: Column, numbering: Numbering) -> Iterator[Column]:
    field, kind = whole.field, present(whole.field.type)
    yield replace(whole, is_rare=field.is_inherited or not is_one_line(kind))
    if is_layout(kind):
        yield from _members(kind.fields, whole.route, whole.names, numbering)
    if isinstance(kind, ListOf | ColumnOf):
        for number in numbering(whole.route):
            route, names = (*whole.route, number), (*whole.names, number)
            if isinstance(kind, ColumnOf):
                yield from _members(row_fields(field, kind), route, names, numbering)
            elif isinstance(kind, ListOf):
                items = _spread(Column(route, names, plain_field(field.printed, kind.item, field.about)), numbering)
                yield from (replace(each, is_rare=each.is_rare or is_one_line(kind)) for each in items)


def spelled(route: Route) -> str:
    """Such as `BH: Pass` or `OFFENSE 2: rolls`."""
    return "".join(f" {step}" if isinstance(step, int) else f": {step}" for step in route[1:]).removeprefix(": ")


def _folded(heading: str) -> str:
    return re.sub(r"[:._]", "", loosely(heading))


class Headings:
    """The columns of several owners, such as a player and his team, side by side.

    A heading is a field's name, after its owner's if an earlier owner has that name too. An owner's name alone
    means its first field. An owner may have several layouts, as when teams are played with different options.
    """

    def __init__(self, owners: Mapping[str, Sequence[Sequence[Field]]]) -> None:
        self._owners = owners
        self._spellings: dict[frozenset[int], list[dict[str, Column]]] = {}
        """By the numbers in a heading: the columns under their exact spellings, and under their folded ones."""

    def _columns(self, numbering: Numbering) -> list[Column]:
        found: dict[Route, Column] = {}
        for owner, layouts in self._owners.items():
            for column in (each for fields in layouts for each in columns_of(owner, fields, numbering)):
                found.setdefault(column.route, column)
        return list(found.values())

    def for_cards(self, cards: Iterable[Cells], spare: int = 0) -> list[Column]:
        """Enough to hold these cards, with room for `spare` more rows in each of a card's columns."""
        used = {route for card in cards for route in card}
        longest: dict[Route, int] = {}
        for route in used:
            for at, step in enumerate(route):
                if isinstance(step, int):
                    longest[route[:at]] = max(step, longest.get(route[:at], 0))
        columns = self._columns(lambda route: range(1, longest.get(route, 1) + spare + 1))
        return [column for column in columns if not column.is_rare or column.route in used]

    def meant_by(self, heading: str) -> Column | None:
        numbers = frozenset(map(int, re.findall(r"[0-9]{1,3}", heading)[:4]))
        if numbers not in self._spellings:
            self._spellings[numbers] = self._index(self._columns(lambda _: sorted(numbers)))
        exact, folded = self._spellings[numbers]
        return exact.get(heading) or folded.get(_folded(heading))

    def _index(self, columns: list[Column]) -> list[dict[str, Column]]:
        firsts = {str(column.route[0]): column for column in reversed(columns)}
        bare = [(spelled(column.route), column) for column in columns]
        bare += [(spelled(column.names), column) for column in columns]
        # A line of a box may go by its own name, if no other box has one so called.
        inner = [(str(column.route[-1]), column) for column in columns if len(column.route) == 3]
        counts = Counter(_folded(text) for text, _ in inner)
        bare += [(text, column) for text, column in inner if counts[_folded(text)] == 1 and not text.isdecimal()]
        spellings = [*firsts.items(), *bare, *((f"{column.route[0]} {text}", column) for text, column in bare)]
        return [{fold(text): column for text, column in reversed(spellings)} for fold in (str, _folded)]

    def heading(self, column: Column) -> str:
        bare = spelled(column.route)
        meant = self.meant_by(bare)
        return bare if meant and meant.route == column.route else f"{column.route[0]} {bare}"

    @property
    def known(self) -> list[str]:
        return [*self._owners, *map(self.heading, self.for_cards(()))]
