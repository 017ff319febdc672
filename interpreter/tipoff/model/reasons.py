"""What an explanation is made of."""

from dataclasses import dataclass, field
from typing import NamedTuple

from tipoff.errors import Place
from tipoff.model.secrets import OPEN, Owners
from tipoff.model.types import Type


@dataclass(frozen=True, eq=False)
class Subject:
    """A chart, modifier, case or decision, as the table needs to know it in order to speak of it."""

    name: str
    place: Place
    type: Type
    row_places: dict[object, Place] = field(default_factory=dict)
    kind: str = "chart"
    quiet: bool = False
    called: str = ""
    """A chart's name in a sentence, if the rules give one."""
    column_of: tuple[str, str] | None = None
    """For one column of a two-way chart, that chart's name and the column's heading."""


class Summary(NamedTuple):
    """A reason in a few words: whose card it was, if anyone's, what was read, and what that said."""

    owner: str
    label: str
    value: str


@dataclass(frozen=True)
class Reason:
    """A line of a trace: `kind` is dice, draw, card, chart, modifier, decision, reaction, case or state."""

    kind: str
    text: str
    file: str
    line: int
    _summary: Summary | None = field(default=None, repr=False, compare=False)
    _owners: Owners = field(default=OPEN, repr=False)

    def as_json(self) -> dict[str, object]:
        return {"kind": self.kind, "text": self.text, "file": self.file, "line": self.line}


def summary_of(reason: Reason) -> Summary | None:
    """It is no attribute, because a Reason is public and its summary is not."""
    return reason._summary


def owners_of(reason: Reason) -> Owners:
    return reason._owners
