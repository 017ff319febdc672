"""Turns a card's YAML into cells, and cells into YAML. Every rating stays as it was typed."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from tipoff.api.cards import names_first
from tipoff.api.language import quoted
from tipoff.model import nodes
from tipoff.model.nodes import Node, Scalar, as_items, as_mapping, as_scalar
from tipoff.model.notation import loosely
from tipoff.model.types import ColumnOf, Field, ListOf, Record, Type, present
from tipoff_tools.cards.sheets.columns import RESULT, ROLLS, Cells, Route, is_layout, is_needed, is_one_line

EMPTY = '""'
"""A cell that says "nothing". One with nothing in it leaves a field to its default."""


def card_cells(card: nodes.Mapping, fields: Sequence[Field], route: Route) -> Cells:
    """A line that is no field is passed over, so the card reader must be asked too."""
    cells: Cells = {}
    for key, node in card:
        named = (
            each
            for fold in (str, loosely)
            for each in fields
            if not each.worked_out and fold(key.text) in (fold(each.printed), fold(each.name))
        )
        meant = next(named, None)
        if meant and not (isinstance(node, Scalar) and node.text == meant.default == ""):
            cells |= value_cells(node, meant.type, (*route, meant.printed))
    return cells


def value_cells(node: Node, kind: Type, route: Route) -> Cells:
    kind, cells = present(kind), {}
    if isinstance(node, Scalar):
        return {route: node.text or EMPTY}
    if isinstance(kind, Record) and kind.forms:
        return {route: " | ".join(_reading(key, as_scalar(row)) for key, row in as_mapping(node)) or "none"}
    if isinstance(kind, Record):
        cells = card_cells(names_first(node, kind), kind.fields, route)
    elif isinstance(kind, ColumnOf):
        for number, (rolls, result) in enumerate(as_mapping(node), 1):
            cells |= {(*route, number, ROLLS): rolls.text} | value_cells(result, kind.item, (*route, number, RESULT))
    elif isinstance(kind, ListOf):
        items = as_items(node)
        words = [each.text for each in items if isinstance(each, Scalar) and re.fullmatch(r"[^,/]+", each.text)]
        if len(words) == len(items):
            return {route: ", ".join(words) or EMPTY}
        for number, item in enumerate(items, 1):
            cells |= value_cells(item, kind.item, (*route, number))
    return cells or {route: EMPTY}


def _reading(key: Scalar, row: Scalar) -> str:
    """A line of a column that was typed downward, with its name first."""
    return f"{row.text} {key.text}" if key.text[:1].isdigit() else f"{key.text} {row.text}"


class Line(NamedTuple):
    """A line of YAML, with the cell that its key came from and the one that its value did."""

    text: str
    route: Route
    value_route: Route = ()
    value_length: int = 0


def indented(lines: Sequence[Line]) -> list[Line]:
    return [line._replace(text=f"  {line.text}") for line in lines]


def as_list_item(lines: Sequence[Line]) -> list[Line]:
    return [lines[0]._replace(text=f"- {lines[0].text}"), *indented(lines[1:])] if lines else []


def scalar(text: str) -> str:
    return "" if text == EMPTY else quoted(" ".join(text.splitlines()))


@dataclass
class CardWriter:
    """Writes one row's cells as YAML. `missing` gathers what the layout needs and the row lacks."""

    cells: Cells
    missing: list[Route] = field(default_factory=list)

    def card(self, fields: Sequence[Field], route: Route) -> list[Line]:
        lines: list[Line] = []
        for each in fields:
            inner = (*route, each.printed)
            if not each.worked_out and (is_needed(each) or inner in self.cells or self._steps_from(inner)):
                lines += self.entry(f"{quoted(each.printed)}:", inner, each.type, inner)
        return lines

    def entry(self, opening: str, opening_route: Route, kind: Type, route: Route) -> list[Line]:
        """`opening` is a key with its colon, or a list's dash."""
        if route in self.cells:
            value = scalar(self.cells[route])
            return [Line(f"{opening} {value}".rstrip(), opening_route, route, len(value))]
        kind = present(kind)
        if not self._steps_from(route) and not is_layout(kind):
            self.missing.append(route if is_one_line(kind) else (*route, 1))
            return []
        return [Line(opening, opening_route), *indented(list(self._parts(kind, route)))]

    def _parts(self, kind: Type, route: Route) -> Iterator[Line]:
        if isinstance(kind, Record):
            yield from self.card(kind.fields, route)
        for number in sorted(step for step in self._steps_from(route) if isinstance(step, int)):
            item, rolls = (*route, number), (*route, number, ROLLS)
            if isinstance(kind, ListOf):
                yield from self.entry("-", item, kind.item, item)
            elif isinstance(kind, ColumnOf) and rolls in self.cells:
                yield from self.entry(f"{scalar(self.cells[rolls])}:", rolls, kind.item, (*item, RESULT))
            else:
                self.missing.append(rolls)

    def _steps_from(self, route: Route) -> set[str | int]:
        return {each[len(route)] for each in self.cells if len(each) > len(route) and each[: len(route)] == route}
