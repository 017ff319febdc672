"""YAML values that remember where they were written. Scalars stay text, exactly as typed."""

import json
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from tipoff.errors import FileError, Place, did_you_mean, mistake, nearest

_CHARACTER = {'"': r"\\[\sfnrtvLNP_]|(\\x..|\\u.{4}|\\U.{8}|\\.|\S)", "'": r"(''|\S)"}
"""How one character other than a space is written between each kind of quotes."""
_YAML_SIGNS = re.compile(r"""[,\[\]{}]|:(?= |$)| #|^[-?](?= |$)|^[*!&>|%@#`'"]""")


@dataclass(frozen=True, slots=True)
class Scalar:
    text: str
    place: Place
    written: str = ""
    """The source text, when quotes or line breaks make it differ from `text`."""

    def __reduce__(self) -> tuple[object, ...]:
        """For speed, as with a place."""
        return Scalar, (self.text, self.place, self.written)

    @property
    def is_blank(self) -> bool:
        return not self.text and not self.written

    @property
    def _is_in_file(self) -> bool:
        """Text that Tipoff makes up borrows the place of something else."""
        return bool(self.written) or self.place.end == (self.place.line, self.place.column + len(self.text))

    def place_at(self, start: int, end: int) -> Place:
        """Where `text[start:end]` stands in the file. It covers at least one character."""
        if not self._is_in_file or not self.text:
            return self.place
        start = min(start, len(self.text) - 1)
        if not self.written:
            return self.place.within(self.text, start, max(end, start + 1))
        # Folding changes only the spaces, so the other characters can be counted off.
        spans = _characters(self.written)
        first, last = (min(len("".join(self.text[:at].split())), len(spans) - 1) for at in (start, end))
        return self.place.within(self.written, spans[first][0], spans[max(first, last - 1)][1])

    def typed(self, start: int, end: int, text: str | None) -> str | None:
        """What to type in the file so that `text` stands in place of `self.text[start:end]`."""
        if text is None or not self._is_in_file:
            return None
        if self.written.startswith('"'):
            return quoted(text)[1:-1]
        if self.written.startswith("'"):
            return text.replace("'", "''")
        if set(_YAML_SIGNS.findall(self.text[:start] + text + self.text[end:])) <= set(_YAML_SIGNS.findall(self.text)):
            return text
        return quoted(text) if self.text[start:end] == self.text else None

    def mistake(self, code: str, message: str, meant: str | None = None, word: str = "", at: int = -1) -> FileError:
        """A mistake in the text, or in one `word` of it, for which `meant` is right."""
        word = word or self.text[max(at, 0) :]
        if at < 0:
            found = re.search(rf"(?<!\w){re.escape(word)}(?!\w)", self.text)
            at, meant = (found.start(), meant) if found else (0, None)
        end = at + len(word)
        return mistake(Scalar(word, self.place_at(at, end)), code, message, self.typed(at, end, meant))

    def unknown(self, code: str, message: str, known: Iterable[str], otherwise: str = "", word: str = "") -> FileError:
        """The text, or one `word` of it, is not among those `known`. The nearest of them is offered."""
        names, word = list(known), word or self.text
        message += did_you_mean(word, names, otherwise)
        return self.mistake(code, message, nearest(word, names), word).offering(names)


def quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


@lru_cache(maxsize=64)
def _characters(written: str) -> list[tuple[int, int]]:
    """Where each character but the spaces is written, and last the end."""
    start = written.find("\n") + 1 if written[0] in "|>" else int(written[0] in _CHARACTER)
    pattern = re.compile(_CHARACTER.get(written[0], r"(\S)"))
    return [found.span() for found in pattern.finditer(written, start) if found[1]] + [(len(written),) * 2]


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
            raise mistake(Scalar(name, self.place), "missing-key", f"`{name}:` is missing here. Add it.")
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

    def listed(self, name: str) -> tuple["Node", ...]:
        """The list under a key, which may be absent. A lone word counts as a list of one."""
        return as_items(self[name]) if name in self else ()

    def scalars(self, name: str) -> list[Scalar]:
        return list(map(as_scalar, self.listed(name)))

    def texts(self, name: str) -> list[str]:
        return [each.text for each in self.scalars(name)]

    def with_entry(self, key: Scalar, node: "Node") -> "Mapping":
        if key.text not in self:
            return Mapping((*self.pairs, (key, node)), self.place)
        pairs = tuple((key, node) if old[0].text == key.text else old for old in self.pairs)
        return Mapping(pairs, self.place)

    def merged(self, changes: Iterable[tuple[Scalar, "Node"]]) -> "Mapping":
        changed = self
        for key, node in changes:
            changed = changed.with_entry(key, node)
        return changed

    def without(self, *names: str) -> "Mapping":
        return Mapping(tuple(pair for pair in self.pairs if pair[0].text not in names), self.place)


Node = Scalar | Sequence | Mapping


def single(key: str, node: Node) -> Mapping:
    return Mapping(((Scalar(key, node.place), node),), node.place)


def children(node: Node) -> list[Node]:
    """A list's items, or a mapping's values."""
    if isinstance(node, Mapping):
        return [value for _, value in node]
    return list(node.items) if isinstance(node, Sequence) else []


def as_scalar(node: Node) -> Scalar:
    if isinstance(node, Scalar):
        return node
    found = "a list" if isinstance(node, Sequence) else "`key: value` pairs"
    message = f"One line of text belongs here, but this reads as {found}. If it is text, put it in quotes."
    raise mistake(node.place, "wrong-shape", message)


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
