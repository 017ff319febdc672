"""YAML values that remember where they were written. Scalars stay text, exactly as typed."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from tipoff.errors import Place, mistake


@dataclass(frozen=True, slots=True)
class Scalar:
    text: str
    place: Place
    written: str = field(default="", compare=False)
    """The source text, when quotes or line breaks make it differ from `text`."""

    def __reduce__(self) -> tuple[object, ...]:
        """For speed, as with a place."""
        return Scalar, (self.text, self.place, self.written)

    @property
    def is_blank(self) -> bool:
        return not self.text and not self.written

    def place_at(self, offset: int) -> Place:
        """Where `text[offset]` stands in the file."""
        if not self.written:
            return Place(self.place.file, self.place.line, self.place.column + offset)
        at = self.written.find("\n") + 1 if self.written[0] in "|>" else int(self.written[0] in "'\"")
        if self.written.startswith(same := self.text[:offset].rstrip(), at):
            at += len(same)
        else:
            for character in "".join(same.split()):
                at = max(at, self.written.find(character, at) + 1)
        while at < len(self.written) - 1 and self.written[at].isspace():
            at += 1
        before = self.written[:at]
        if "\n" not in before:
            return Place(self.place.file, self.place.line, self.place.column + at)
        return Place(self.place.file, self.place.line + before.count("\n"), at - before.rfind("\n"))


@dataclass(frozen=True, slots=True)
class Sequence:
    items: tuple["Node", ...]
    place: Place


@dataclass(frozen=True)
class Mapping:
    pairs: tuple[tuple[Scalar, "Node"], ...]
    place: Place
    digest: str = field(default="", compare=False)
    """For a whole file just as it was read, a hash of its name and its text."""

    @cached_property
    def _by_name(self) -> dict[str, "Node"]:
        return {key.text: node for key, node in reversed(self.pairs)}

    def __hash__(self) -> int:
        return hash((self.place, len(self.pairs)))

    def __iter__(self) -> Iterator[tuple[Scalar, "Node"]]:
        return iter(self.pairs)

    def __contains__(self, name: str) -> bool:
        return name in self._by_name

    def __getitem__(self, name: str) -> "Node":
        node = self.get(name)
        if node is None:
            raise mistake(self.place, "missing-key", f"`{name}:` is missing here. Add it.")
        return node

    @property
    def names(self) -> list[str]:
        return [key.text for key, _ in self.pairs]

    def get(self, name: str) -> "Node | None":
        return self._by_name.get(name)

    def key(self, name: str) -> Scalar:
        return next(key for key, _ in self.pairs if key.text == name)

    def scalar(self, name: str) -> Scalar:
        return as_scalar(self[name])

    def text(self, name: str, default: str = "") -> str:
        return self.scalar(name).text if name in self else default

    def flag(self, name: str) -> bool:
        return self.text(name).lower() == "true"

    def mapping(self, name: str) -> "Mapping":
        """The mapping under a key, which is empty if the key is absent or blank."""
        return as_mapping(self[name]) if name in self else Mapping((), self.place)

    def scalars(self, name: str) -> list[Scalar]:
        """The list under a key. A lone word counts as a list of one."""
        return [as_scalar(item) for item in as_items(self[name])] if name in self else []

    def with_entry(self, key: Scalar, node: "Node") -> "Mapping":
        if key.text not in self:
            return Mapping((*self.pairs, (key, node)), self.place)
        pairs = tuple((key, node) if old[0].text == key.text else old for old in self.pairs)
        return Mapping(pairs, self.place)

    def without(self, *names: str) -> "Mapping":
        return Mapping(tuple(pair for pair in self.pairs if pair[0].text not in names), self.place)


Node = Scalar | Sequence | Mapping


def single(key: str, node: Node) -> Mapping:
    return Mapping(((Scalar(key, node.place), node),), node.place)


def as_scalar(node: Node) -> Scalar:
    if isinstance(node, Scalar):
        return node
    found = "a list" if isinstance(node, Sequence) else "`key: value` pairs"
    raise mistake(
        node.place,
        "wrong-shape",
        f"One line of text belongs here, but this reads as {found}. If it is text, put it in quotes.",
    )


def as_mapping(node: Node) -> Mapping:
    if isinstance(node, Mapping):
        return node
    if isinstance(node, Scalar) and node.is_blank:
        return Mapping((), node.place)
    raise mistake(node.place, "wrong-shape", "Indented `key: value` lines belong here.")


def as_items(node: Node) -> tuple[Node, ...]:
    if isinstance(node, Sequence):
        return node.items
    return () if isinstance(node, Scalar) and node.is_blank else (node,)
