"""Changes one entry of a YAML text, and leaves every other character as the person typed it.

A library's round trip would indent, quote and wrap the whole file anew, so the text is cut at the places of its nodes.
"""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from tipoff.api.files import Disk, TypedText
from tipoff.api.language import quoted
from tipoff.errors import FileError, TipoffError
from tipoff.model import nodes
from tipoff.model.nodes import Mapping, Node, Scalar

_CURLY = "\u201c\u201e\u2018"
"""A word processor's opening quotation marks."""
Value = str | tuple["Value", ...] | list[Any] | dict[str, Any]
"""A tuple is written on one line, between brackets, and a list with dashes."""
Keys = Sequence[str | int]
"""The way down to an entry. A number is a place in a list, from 0."""


def parse(text: str, path: Path = Path("edited.yaml")) -> Mapping:
    """Raises FileError if the text is not YAML."""
    source = Disk({path: text})
    with source.quoting():
        return source.yaml(source.resolve(path))


def plain(node: Node) -> Value:
    if isinstance(node, Mapping):
        return {key.text: plain(value) for key, value in node}
    return node.text if isinstance(node, Scalar) else list(map(plain, node.items))


def put(text: str, keys: Keys, value: Value) -> str:
    """Sets an entry, and makes those above it if need be. The place just past a list's end adds to the list."""
    document = _Document(text)
    holder: Node = document.root
    for depth, key in enumerate(keys):
        found = _entry(holder, key)
        if found is None:
            edited = document.appended(holder, key, _nested(keys[depth + 1 :], value))
            break
        if depth == len(keys) - 1 or not _can_hold(found[1], keys[depth + 1]):
            edited = document.replaced(holder, *found, _nested(keys[depth + 1 :], value))
            break
        holder = found[1]
    return _checked(edited, _with(plain(document.root), keys, value), keys)


def remove(text: str, keys: Keys) -> str:
    """An entry above it that is left empty goes too. Comments on lines of their own stay."""
    document = _Document(text)
    if (holder := _node_at(document.root, keys[:-1])) is None or (found := _entry(holder, keys[-1])) is None:
        return text
    if len(keys) > 1 and len(_children(holder)) == 1:
        return remove(text, keys[:-1])
    return _checked(document.without(holder, *found), _with(plain(document.root), keys, None), keys)


def rename(text: str, keys: Keys, name: str) -> str:
    document = _Document(text)
    holder = _node_at(document.root, keys[:-1])
    assert isinstance(holder, Mapping)
    key = holder.key(str(keys[-1]))
    return document.spliced(document.start(key), document.end(key), _scalar(name, document.is_in_brackets(holder)))


def swap(text: str, keys: Keys) -> str:
    """An item of a list changes places with the next. Comments within either go with it, and those between stay."""
    document = _Document(text)
    at = int(keys[-1])
    holder = _node_at(document.root, keys[:-1])
    assert isinstance(holder, nodes.Sequence)
    start, middle = document.span(holder, holder.items[at])
    following, end = document.span(holder, holder.items[at + 1])
    edited = text[:start] + text[following:end] + text[middle:following] + text[start:middle] + text[end:]
    items = list(map(plain, holder.items))
    items[at], items[at + 1] = items[at + 1], items[at]
    return _checked(edited, _with(plain(document.root), keys[:-1], items), keys)


def as_yaml(entries: dict[str, Any]) -> str:
    return "".join(f"{line}\n" for line in _lines(entries))


class _Document:
    def __init__(self, text: str) -> None:
        self.text = text
        self.root = parse(text)
        self._typed = TypedText(text)
        self._line_starts = [0, *(found.end() for found in re.finditer(r"\r\n|\r|\n", text))]

    def _offset(self, line: int, column: int) -> int:
        return self._line_starts[line - 1] + self._typed.offset(line, column)

    def start(self, node: Node) -> int:
        return self._offset(node.place.line, node.place.column)

    def end(self, node: Node) -> int:
        if not isinstance(node, Scalar) and not self.is_in_brackets(node):
            return self.end(_children(node)[-1])
        end = self._offset(*node.place.stop)
        # A blank value has the place of its key.
        if isinstance(node, Scalar) and node.is_blank and self.text.startswith(":", end):
            return end + 1
        return end

    def is_in_brackets(self, node: Node) -> bool:
        return not isinstance(node, Scalar) and self.text.startswith(("[", "{"), self.start(node))

    def _line_end(self, offset: int) -> int:
        return offset + len(re.split(r"[\r\n]", self.text[offset:], maxsplit=1)[0])

    def span(self, holder: Node, item: Node) -> tuple[int, int]:
        """With any comment at the end of its last line."""
        return self.start(item), self.end(item) if self.is_in_brackets(holder) else self._line_end(self.end(item))

    def spliced(self, start: int, end: int, new: str) -> str:
        return self.text[:start] + new.replace("\n", self._typed.line_break) + self.text[end:]

    def appended(self, holder: Node, key: str | int, value: Value) -> str:
        children = _children(holder)
        if self.is_in_brackets(holder):
            at = self.end(children[-1]) if children else self.start(holder) + 1
            entry = _in_line({key: value} if isinstance(key, str) else [value])[1:-1]
            return self.spliced(at, at, f", {entry}" if children else entry)
        lines = _lines({key: value} if isinstance(key, str) else [value])
        if not children:
            opening = "\n" if self.text and not self.text.endswith("\n") else ""
            return self.spliced(len(self.text), len(self.text), opening + "".join(f"{line}\n" for line in lines))
        gap = "\n" if holder is self.root and isinstance(value, dict) else ""
        at = self._line_end(self.end(holder))
        return self.spliced(at, at, gap + _indented(lines, holder.place.column - 1))

    def replaced(self, holder: Node, key: Scalar | None, old: Node, value: Value) -> str:
        start = self.start(old)
        end = self.end(old)
        is_blank = isinstance(old, Scalar) and old.is_blank
        is_inside = self.is_in_brackets(holder)
        if self.is_in_brackets(old) or is_inside or not _is_block(value):
            written = _scalar(value, is_inside) if isinstance(value, str) else _in_line(value)
            if key and (is_blank or old.place.line > key.place.line):
                return self.spliced(self.end(key), end, f": {written}")
            return self.spliced(start, end, written)
        if key is None or not isinstance(old, Scalar):
            return self.spliced(start, end, _indented(_lines(value), old.place.column - 1).lstrip())
        comment = self.text[end : self._line_end(end)]
        block = _indented(_lines(value), key.place.column + 1)
        return self.spliced(self.end(key), self._line_end(end), f":{comment}{block}")

    def without(self, holder: Node, key: Scalar | None, node: Node) -> str:
        start = self.start(key or node)
        end = self.end(node)
        if self.is_in_brackets(holder):
            if after := re.match(r"\s*,\s*", self.text[end:]):
                return self.spliced(start, end + after.end(), "")
            return self.spliced(len(self.text[:start].rstrip().removesuffix(",")), end, "")
        line_start = self._line_starts[(key or node).place.line - 1]
        following = next((each for each in self._line_starts if each > end), len(self.text))
        if key and self.text[line_start:start].strip("\ufeff "):
            # It shares its line with the dash of a list, which the next entry takes over.
            assert isinstance(holder, Mapping)
            return self.spliced(start, self.start(holder.pairs[1][0]), "")
        before = self.text[:line_start]
        after_it = self.text[following:]
        if not re.match(r" *\S", after_it):
            before = re.sub(r"(?<=\n)\r?\n\Z", "", before)
        return before + after_it


def _children(node: Node) -> Sequence[Node]:
    return [value for _, value in node] if isinstance(node, Mapping) else nodes.as_items(node)


def _can_hold(node: Node, key: str | int) -> bool:
    return isinstance(node, Mapping if isinstance(key, str) else nodes.Sequence)


def _entry(holder: Node, key: str | int) -> tuple[Scalar | None, Node] | None:
    if isinstance(holder, Mapping) and isinstance(key, str) and key in holder:
        return holder.key(key), holder[key]
    if isinstance(holder, nodes.Sequence) and isinstance(key, int) and key < len(holder.items):
        return None, holder.items[key]
    return None


def _node_at(node: Node, keys: Keys) -> Node | None:
    if not keys:
        return node
    found = _entry(node, keys[0])
    return _node_at(found[1], keys[1:]) if found else None


def _nested(keys: Keys, value: Value) -> Value:
    for key in reversed(keys):
        value = {key: value} if isinstance(key, str) else [value]
    return value


def _with(data: Any, keys: Keys, value: Value | None) -> Any:
    """What the whole should hold afterwards. None takes the entry away."""
    if not keys:
        return value
    key = keys[0]
    if isinstance(key, str):
        entries = data if isinstance(data, dict) else {}
        changed = entries | {key: _with(entries.get(key), keys[1:], value)}
        return {name: each for name, each in changed.items() if each is not None}
    items = data if isinstance(data, list) else []
    item = _with(items[key] if key < len(items) else None, keys[1:], value)
    return [*items[:key], *([] if item is None else [item]), *items[key + 1 :]]


def _checked(edited: str, wanted: Value, keys: Keys) -> str:
    """YAML has many ways to write a thing. One that was not foreseen must not spoil a file."""
    try:
        if plain(parse(edited)) == _as_read(wanted):
            return edited
    except FileError:
        pass
    raise TipoffError(f"`{'.'.join(map(str, keys))}` is written in a way that Tipoff cannot change. Type the change.")


def _as_read(value: Value) -> Value:
    if isinstance(value, dict):
        return {key: _as_read(each) for key, each in value.items()}
    return value.strip() if isinstance(value, str) else list(map(_as_read, value))


def _is_block(value: Value) -> bool:
    return isinstance(value, dict | list) and bool(value)


def _scalar(text: str, is_in_brackets: bool = False) -> str:
    is_split = is_in_brackets and re.search(r"[,\[\]{}]", text)
    # At the start of a text or after a colon, Tipoff would take a word processor's quotation marks for YAML's own.
    is_curly = text.startswith(tuple(_CURLY))
    written = nodes.quoted(text) if quoted(text) == text and (is_split or is_curly) else quoted(text)
    return re.sub(f"(: +)([{_CURLY}])", lambda found: f"{found[1]}\\u{ord(found[2]):04x}", written)


def _in_line(value: Value) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{_scalar(key, True)}: {_in_line(each)}" for key, each in value.items()) + "}"
    return _scalar(value, True) if isinstance(value, str) else f"[{', '.join(map(_in_line, value))}]"


def _lines(value: Value) -> Iterator[str]:
    if not _is_block(value):
        yield _scalar(value) if isinstance(value, str) else _in_line(value)
    elif isinstance(value, dict):
        for key, each in value.items():
            if _is_block(each):
                yield f"{_scalar(key)}:"
                yield from (f"  {line}" for line in _lines(each))
            else:
                yield f"{_scalar(key)}: {next(_lines(each))}"
    else:
        for each in value:
            first, *rest = _lines(each)
            yield f"- {first}"
            yield from (f"  {line}" for line in rest)


def _indented(lines: Iterator[str], depth: int) -> str:
    return "".join(f"\n{' ' * depth}{line}" for line in lines)
