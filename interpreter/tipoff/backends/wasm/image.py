"""Writes Python's values as a native program holds them, and reads them back."""

import struct
from collections.abc import Mapping
from typing import Any

from tipoff.backends.wasm.layout import IMAGE, MISSING_CELL, NONE_CELL, UNSET_CELL, CannotLower
from tipoff.model.ranges import Column, Range
from tipoff.model.types import (
    FLAG,
    NUMBER,
    RANGE,
    TEXT,
    UNSET,
    ColumnOf,
    Labels,
    ListOf,
    Maybe,
    OrUnset,
    Record,
    TupleOf,
    Type,
    in_words,
)

LARGEST_KEPT = 2**40
"""Of a number that is stored. A game that passes it is left to Python, whose whole numbers never lose a digit."""
WIDEST, FARTHEST = 100_000, 2**30
"""Of a range or a column: from its lowest number to its highest, and from nought."""
CELL, DOUBLE = struct.Struct("<q"), struct.Struct("<d")


def unwrapped(kind: Type) -> Type:
    """Without its none or its unset."""
    return unwrapped(kind.inner) if isinstance(kind, Maybe | OrUnset) else kind


def parts_of(kind: Record | TupleOf) -> list[Type]:
    return list(kind.items) if isinstance(kind, TupleOf) else [each.type for each in kind.fields]


def packed(cells: list[int]) -> bytes:
    return struct.pack(f"<{len(cells)}q", *cells)


class Image:
    """Bytes that are yet to be copied into memory, from `start` on. What never changes is written only once."""

    def __init__(self, start: int = IMAGE, objects: Mapping[int, Any] | None = None) -> None:
        self.start, self.data = start, bytearray()
        self.objects: dict[int, Any] = dict(objects or {})
        """By address, whatever is known by its identity: texts, columns, players, sides and piles."""
        self._texts = {text: at for at, text in self.objects.items() if isinstance(text, str)}
        self._identities: dict[int, int] = {}
        self._contents: dict[bytes, int] = {}
        self._items: dict[tuple[Type, Any], int] = {}
        self._ranges: dict[Range, int] = {}
        self._places: dict[Labels, dict[str, int]] = {}

    @property
    def end(self) -> int:
        return self.start + len(self.data)

    def reserve(self, content: bytes) -> int:
        """Room of its own, for something that may change."""
        address = self.end
        self.data += content + bytes(-len(content) % 8)
        return address

    def fill(self, address: int, content: bytes) -> None:
        self.data[address - self.start : address - self.start + len(content)] = content

    def put(self, content: bytes) -> int:
        if content not in self._contents:
            self._contents[content] = self.reserve(content or bytes(8))
        return self._contents[content]

    def name(self, thing: object, address: int) -> int:
        """Say where something is that is known by its identity."""
        self.objects[address], self._identities[id(thing)] = thing, address
        return address

    def cell(self, value: Any, kind: Type) -> int:
        if value is None or value is UNSET:
            if kind is NUMBER:
                raise CannotLower("A number is missing.")
            return NONE_CELL if value is None else UNSET_CELL
        kind = unwrapped(kind)
        if kind is NUMBER:
            if not abs(value) <= LARGEST_KEPT:
                raise CannotLower(f"The number {value:g} is too large.")
            found: int = CELL.unpack(DOUBLE.pack(value))[0]
            return found
        if kind is FLAG:
            return 1 if value else 0
        if kind is RANGE:
            return self._range(value)
        if kind is TEXT:
            return self._text(value)
        if isinstance(kind, Labels):
            return self.place(value, kind)
        if isinstance(kind, ListOf):
            return self.listed([self.cell(item, kind.item) for item in value])
        if isinstance(kind, Record | TupleOf):
            return self.put(packed(list(map(self.cell, value, parts_of(kind)))))
        if isinstance(kind, ColumnOf) and id(value) not in self._identities:
            return self.name(value, self.reserve(self.column(value, kind)))
        if id(value) not in self._identities:
            raise CannotLower(f"A card holds `{value}`, which is not {in_words(kind)}.")
        return self._identities[id(value)]

    def place(self, label: str, labels: Labels) -> int:
        if labels not in self._places:
            self._places[labels] = {name: at for at, name in enumerate(labels.printed)}
        if label not in self._places[labels]:
            raise CannotLower(f"`{label}` is not among the labels of `{labels}`.")
        return self._places[labels][label]

    def listed(self, cells: list[int]) -> int:
        return self.put(struct.pack("<2i", len(cells), 0) + packed(cells))

    def column(self, column: Column, kind: ColumnOf, as_wholes: bool = False) -> bytes:
        values = {id(value): value for value in column.cells.values()}
        made = {key: int(value) if as_wholes else self._item(value, kind.item) for key, value in values.items()}
        cells = {roll: made[id(value)] for roll, value in column.cells.items()}
        rolls = NONE_CELL
        if isinstance(kind.key, Labels):
            cells = {self.place(label, kind.key): cell for label, cell in cells.items()}
            lowest, size = 0, len(kind.key.printed)
        else:
            rolls = self._range(column.rolls)
            lowest, size = column.rolls.lowest, column.rolls.highest - column.rolls.lowest + 1
        overlaps = sum(len(own) for own, _ in column.rows) > len(cells)
        header = struct.pack("<4i", lowest, size, rolls, overlaps)
        return header + packed([cells.get(roll, MISSING_CELL) for roll in range(lowest, lowest + size)])

    def _item(self, value: Any, kind: Type) -> int:
        """Cards' columns hold the same few records over and over."""
        try:
            key = kind, value
            if key not in self._items:
                self._items[key] = self.cell(value, kind)
            return self._items[key]
        except TypeError:
            # It holds a list, and so is no key.
            return self.cell(value, kind)

    def _range(self, numbers: Range) -> int:
        if numbers not in self._ranges:
            lowest, highest = numbers.lowest, numbers.highest
            if highest - lowest > WIDEST or max(-lowest, highest) > FARTHEST:
                raise CannotLower(f"A range reaches from {lowest} to {highest}, which is too far.")
            base = lowest // 64 * 64
            bits = sum(1 << (number - base) for number in numbers).to_bytes((highest - base) // 64 * 8 + 8, "little")
            self._ranges[numbers] = self.put(struct.pack("<4i", lowest, highest, len(numbers), base) + bits)
        return self._ranges[numbers]

    def _text(self, text: str) -> int:
        """Equal texts have one address."""
        if text not in self._texts:
            content = text.encode("utf-8", "surrogatepass")
            self._texts[text] = self.name(text, self.reserve(struct.pack("<2i", len(content), 0) + content))
        return self._texts[text]

    def value(self, cell: int, kind: Type, memory: memoryview) -> Any:
        if cell in (NONE_CELL, UNSET_CELL):
            return None if cell == NONE_CELL else UNSET
        kind = unwrapped(kind)
        if kind is NUMBER:
            (number,) = DOUBLE.unpack(CELL.pack(cell))
            return int(number) if number.is_integer() else number
        if kind is FLAG:
            return bool(cell)
        if kind is RANGE:
            _, highest, _, base = struct.unpack_from("<4i", memory, cell)
            bits = int.from_bytes(memory[cell + 16 : cell + 24 + (highest - base) // 64 * 8], "little")
            return Range(base + at for at in range(highest - base + 1) if bits >> at & 1)
        if isinstance(kind, Labels):
            return list(kind.printed)[cell]
        if isinstance(kind, ListOf):
            cells = struct.unpack_from(f"<{struct.unpack_from('<i', memory, cell)[0]}q", memory, cell + 8)
            return [self.value(item, kind.item, memory) for item in cells]
        if isinstance(kind, Record | TupleOf):
            cells = struct.unpack_from(f"<{len(parts := parts_of(kind))}q", memory, cell)
            return tuple(self.value(part, own, memory) for part, own in zip(cells, parts, strict=True))
        if cell not in self.objects:
            raise CannotLower("A column that was changed in play is printed or compared.")
        return self.objects[cell]
