"""The book: every definition in force, and which one a name means."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from tipoff.errors import Place
from tipoff.model.nodes import Mapping, Node, Scalar, as_items, as_mapping, single

SECTIONS = {
    "dice": "dice",
    "labels": "labels",
    "notations": "notation",
    "layouts": "layout",
    "state": "state",
    "values": "value",
    "modifiers": "modifier",
    "charts": "chart",
    "decks": "deck",
    "plays": "play",
    "decisions": "decision",
    "events": "event",
    "families": "family",
    "reactions": "reaction",
    "recipes": "recipe",
    "needs": "need",
}
SINGLES = ("report", "at_the_table", "draft")
"""Kinds of which a rule set has one, named for its kind. Each has a schema file of its own."""
MAIN_PART = {
    "dice": "sides",
    "labels": "are",
    "notation": "forms",
    "field": "type",
    "value": "is",
    "play": "do",
    "event": "text",
    "decision": "auto",
    "state": "start",
}
"""The part that a definition's short form stands for."""
CARD_OF = {"player": "player_card", "side": "team_card"}


@dataclass(eq=False)
class Definition:
    kind: str
    key: Scalar
    body: Mapping
    rank: int
    """The layer that first defined it."""
    source: str = ""
    owner: str = ""
    """The layout of a field or a check."""
    replaces: "Definition | None" = None

    @property
    def name(self) -> str:
        return self.key.text

    @property
    def full_name(self) -> str:
        return f"{self.owner}.{self.name}" if self.owner else self.name

    @property
    def place(self) -> Place:
        return self.key.place

    @property
    def original(self) -> "Definition":
        """What it was before any layer changed it."""
        return self.replaces.original if self.replaces else self

    @property
    def mix_ups(self) -> list[Mapping]:
        """What it says under `mistaken_for`, which may be one entry or a list."""
        declared = self.body.get("mistaken_for")
        return [each for each in (as_items(declared) if declared else ()) if isinstance(each, Mapping)]

    @property
    def space(self) -> str:
        """Definitions in one space cannot share a name."""
        if self.kind == "state" and self.body.text("per") in CARD_OF:
            return f"field of {CARD_OF[self.body.text('per')]}"
        if self.owner:
            return f"{self.kind} of {self.owner}"
        if self.kind in ("value", "decision", "chart", "dice", "state"):
            return "name"
        return "type" if self.kind in ("labels", "notation", "layout") else self.kind


def a_kind(kind: str) -> str:
    """As in `It is an event`."""
    special = {"dice": "a die or a throw", "labels": "a set of labels", "state": "a piece of state"}
    return special.get(kind) or f"{'an' if kind[0] in 'aeiou' else 'a'} {kind}"


def long_form(kind: str, node: Node) -> Mapping:
    if isinstance(node, Mapping) or (isinstance(node, Scalar) and node.is_blank) or kind not in MAIN_PART:
        return as_mapping(node)
    return single(MAIN_PART[kind], node)


@dataclass(frozen=True)
class Inside:
    """Whose inside a file is, and the names in it that others may rely on all the same."""

    id: str
    folder: Path
    excepted: frozenset[str]


@dataclass
class Book:
    definitions: list[Definition] = field(default_factory=list)
    ranks: dict[str, int] = field(default_factory=dict)
    house_rules: set[str] = field(default_factory=set)
    """Their files."""
    for_kits: set[str] = field(default_factory=set)
    """Those of them that are written for a kit, and so for no one game."""
    titles: dict[str, str] = field(default_factory=dict)
    """By file."""
    removed: dict[str, Place] = field(default_factory=dict)
    """The names that a layer took away, and where."""
    targets: list[tuple[Definition, Place]] = field(default_factory=list)
    """What each layer changed or removed, and where."""
    inside: dict[str, Inside] = field(default_factory=dict)
    """By file."""
    _by_name: dict[str, list[Definition]] = field(default_factory=dict)

    def add(self, definition: Definition) -> None:
        self.definitions.append(definition)
        self._by_name.setdefault(definition.name, []).append(definition)

    def remove(self, definition: Definition) -> None:
        self.definitions.remove(definition)
        self._by_name[definition.name].remove(definition)

    def swap(self, old: Definition, new: Definition) -> None:
        for definitions in (self.definitions, self._by_name[old.name]):
            definitions[definitions.index(old)] = new

    def called(self, name: str) -> list[Definition]:
        return self._by_name.get(name, [])

    def of_kind(self, *kinds: str) -> Iterator[Definition]:
        return (definition for definition in self.definitions if definition.kind in kinds)

    def names(self, *spaces: str) -> list[str]:
        return [definition.name for definition in self.definitions if definition.space in spaces]

    def is_inside(self, definition: Definition) -> bool:
        """Whether its rule set is free to change it. What players and their files must name never is."""
        if definition.owner:
            return any(self.is_inside(each) for each in self.called(definition.owner) if each.space == "type")
        inside = self.inside.get(definition.original.place.file)
        is_exempt = definition.kind in ("decision", "recipe", "need", *SINGLES)
        return inside is not None and not is_exempt and definition.name not in inside.excepted

    def rank_of(self, place: Place) -> int:
        return self.ranks.get(place.file, len(self.ranks))

    def find(self, name: str, asked_at: Place, *spaces: str) -> Definition | None:
        """What a name means in a given file.

        A layer sees its own definition before a lower layer's, and a higher layer's only as a last
        resort. So a name that a house rule adds never collides with one that the rules gain later.
        """
        rank = self.rank_of(asked_at)
        found = [each for space in spaces for each in self.called(name) if each.space == space]
        visible = [each for each in found if each.rank <= rank]
        if visible:
            return max(visible, key=lambda each: each.rank)
        return min(found, key=lambda each: each.rank, default=None)
