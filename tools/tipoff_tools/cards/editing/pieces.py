"""Some ratings are one line in a file, and a table on the card. Each cell of that table is typed as a piece."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass

from tipoff.api.language import read_range, readings_of, typed_readings
from tipoff.errors import BadText
from tipoff.model.notation import spaced, squashed
from tipoff.model.ranges import Range
from tipoff.model.types import Field, Record, present
from tipoff_tools.paper.faces import column_of, is_table

NONE = "none"
Pieces = Mapping[str, str]
"""What is typed, by the label of its row."""


class Slip(Exception):
    """What is typed cannot be written in a file as it stands. `row` is the label or the rolls of the row at fault."""

    def __init__(self, message: str, row: str = "") -> None:
        super().__init__(message)
        self.row = row


def _is_none(text: str) -> bool:
    return text.casefold() in (NONE, "-", "\N{EN DASH}")


def _line(readings: Mapping[str, str]) -> str:
    return " | ".join(f"{name} {rolls}" for name, rolls in readings.items()) or NONE


@dataclass(frozen=True)
class ByReading:
    """`Steal 1-9 | Open 19-20` has a row for each reading, in which its rolls are typed."""

    notation: Record

    @property
    def labels(self) -> list[str]:
        return list(readings_of(self.notation))

    @property
    def advice(self) -> str:
        return "Type the rolls that give this reading, like `2-6, 12`. Leave it empty if the card has none."

    def split(self, text: str) -> Pieces | None:
        """None if the text is a mistake that the pieces could not show."""
        names = {field: name for name, field in readings_of(self.notation).items()}
        if (found := typed_readings(text, self.notation)) is None:
            return None
        pieces = {names[each.field]: each.rolls for each in found}
        return (pieces or {self.labels[0]: NONE}) if len(pieces) == len(found) else None

    def readings(self, pieces: Pieces) -> dict[str, str]:
        typed = {name: rolls for name, rolls in pieces.items() if not _is_none(rolls)}
        for name, rolls in typed.items():
            try:
                read_range(rolls)
            except BadText as error:
                raise Slip(str(error), name) from None
        return typed

    def join(self, pieces: Pieces) -> str:
        return _line(self.readings(pieces))


@dataclass(frozen=True)
class ByRoll:
    """The same in a grid, which has a row for each roll, in which its reading is typed."""

    notation: Record
    rolls: Range

    @property
    def labels(self) -> list[str]:
        return list(map(str, self.rolls.ascending))

    @property
    def advice(self) -> str:
        names = ", ".join(f"`{name}`" for name in readings_of(self.notation))
        return f"Type one of {names}, or nothing for a blank. Capitals and signs may be left out."

    def split(self, text: str) -> Pieces | None:
        if (readings := ByReading(self.notation).split(text)) is None:
            return None
        with suppress(BadText):
            found = [
                (roll, name) for name, rolls in readings.items() if not _is_none(rolls) for roll in read_range(rolls)
            ]
            if len(dict(found)) == len(found) and self.rolls.issuperset(dict(found)):
                return {str(roll): name for roll, name in found} or {self.labels[0]: NONE}
        return None

    def readings(self, pieces: Pieces) -> dict[str, str]:
        rolls: dict[str, list[int]] = {name: [] for name in readings_of(self.notation)}
        for roll, text in pieces.items():
            meant = [text] if text in rolls else [name for name in rolls if squashed(name) == squashed(text)]
            if len(meant) == 1:
                rolls[meant[0]].append(int(roll))
            elif not _is_none(text):
                raise Slip(f"`{text}` is not a reading. The readings are {', '.join(rolls)}.", roll)
        return {name: str(Range(each)) for name, each in rolls.items() if each}

    def join(self, pieces: Pieces) -> str:
        return _line(self.readings(pieces))


@dataclass(frozen=True)
class BetweenBars:
    """`2-5 | 2-6, 11` has a row for each part."""

    notation: Record
    advice: str = "Type this part as the card prints it, or `none`."

    @property
    def labels(self) -> list[str]:
        return [spaced(part.printed) for part in self.notation.written_fields]

    def split(self, text: str) -> Pieces | None:
        parts = [part.strip() for part in text.split("|")]
        return dict(zip(self.labels, parts, strict=True)) if len(parts) == len(self.labels) else None

    def join(self, pieces: Pieces) -> str:
        if lacking := [label for label in self.labels if label not in pieces]:
            raise Slip(f"`{lacking[0]}` is still empty. Type it, or `none`.", lacking[0])
        return " | ".join(pieces[label] for label in self.labels)


Splitter = ByReading | ByRoll | BetweenBars


def splitter_of(field: Field, is_in_grid: bool) -> Splitter | None:
    """None for a rating that is typed whole."""
    kind, column = present(field.type), column_of(field)
    if not (isinstance(kind, Record) and kind.forms and is_table(field)):
        return None
    if readings_of(kind):
        return ByRoll(kind, column.rolls) if is_in_grid and column and column.rolls else ByReading(kind)
    is_plain = len(kind.forms) == 1 and len(kind.forms[0]) == 2 * len(kind.written_fields) - 1
    return BetweenBars(kind) if is_plain and not column else None
