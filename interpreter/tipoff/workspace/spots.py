"""Finds the key or the value at a position, and what the schemas and the card layouts say of it."""

from dataclasses import dataclass
from typing import Any

from tipoff.checker.checker import Checker
from tipoff.errors import Place
from tipoff.model.nodes import Mapping, Node, Scalar, Sequence
from tipoff.model.notation import printed_as
from tipoff.model.types import ColumnOf, Field, ListOf, Record, Type, present
from tipoff.source.validation import schema_at
from tipoff.workspace.kinds import Kind

Steps = tuple[str | int, ...]


@dataclass(frozen=True)
class Spot:
    steps: Steps
    """The keys and list positions that lead to it. A key is the last of its own."""
    scalar: Scalar
    holder: Mapping | None = None
    """For a key, the mapping that it is a key of."""


def covers(outer: Place, inner: Place) -> bool:
    return outer.file == inner.file and (outer.line, outer.column) <= (inner.line, inner.column) < outer.stop


def spot_at(node: Node, place: Place, steps: Steps = ()) -> Spot | None:
    if isinstance(node, Scalar):
        return Spot(steps, node) if covers(node.place, place) else None
    if isinstance(node, Sequence):
        return next(filter(None, (spot_at(item, place, (*steps, at)) for at, item in enumerate(node.items))), None)
    for key, value in node:
        if covers(key.place, place):
            return Spot((*steps, key.text), key, node)
        if found := spot_at(value, place, (*steps, key.text)):
            return found
    return None


def schema_for(kind: Kind, steps: Steps) -> dict[str, Any]:
    """What is added to a definition, or replaces it, has the keys of one that is new."""
    is_change = len(steps) > 2 and steps[0] in ("add", "replace")
    return schema_at(kind, steps[1:] if is_change else steps)


def on_card(checker: Checker, steps: Steps) -> tuple[Field | None, Type | None]:
    """In a team file, the field that the steps end at, and the type of what is written there."""
    field, is_player = None, steps[:1] in (("players",), ("stand_in",))
    kind: Type = checker.card("player_card" if is_player else "team_card")
    for step in steps[2 if steps[:1] == ("players",) else int(is_player) :]:
        if isinstance(kind, ColumnOf | ListOf):
            field, kind = None, present(kind.item)
        elif isinstance(kind, Record) and (field := printed_as(kind, str(step)) or kind.named(str(step))):
            kind = present(field.type)
        else:
            return None, None
    return field, kind
