"""Turns YAML text into located nodes.

The parser's events are used directly: `load()` would turn `00` into 0 and drop positions.
"""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from tipoff.errors import FileError, Finding, Findings, Place, mistake
from tipoff.model.nodes import Mapping, Node, Scalar, Sequence
from tipoff.source import yaml_mistakes
from tipoff.source.cache import cached, digest

MOST_DEPTH = 30


def parse_yaml(text: str, file: str, findings: Findings | None = None) -> Mapping:
    root, mistakes = _parse(text, file)
    if findings is not None:
        findings.all += mistakes
    elif mistakes:
        raise FileError(mistakes)
    return root


@lru_cache(maxsize=512)
def _parse(text: str, file: str) -> tuple[Mapping, tuple[Finding, ...]]:
    key = digest(file, text)
    root, mistakes = cached(key, lambda: _parse_afresh(text, file))
    return Mapping(root.pairs, root.place, key), mistakes


def _parse_afresh(text: str, file: str) -> tuple[Mapping, tuple[Finding, ...]]:
    from ruamel.yaml import YAML
    from ruamel.yaml.error import YAMLError

    text = yaml_mistakes.as_meant(text)
    yaml_mistakes.check_characters(text, file)
    # A fresh parser each time, since one `%YAML 1.1` file would switch a shared one for good.
    builder = _Builder(YAML(typ="safe", pure=True).parse(text), text, file)
    try:
        root = builder.document()
    except (YAMLError, AssertionError, ValueError, OverflowError) as error:
        raise yaml_mistakes.explain(error, builder.lines, file) from None
    if isinstance(root, Scalar) and root.is_blank:
        root = Mapping((), Place(file))
    if not isinstance(root, Mapping):
        raise mistake(root.place, "wrong-shape", "A Tipoff file is made of `key: value` lines, and this is not.")
    return root, tuple(builder.findings.all)


class _Builder:
    def __init__(self, events: Iterator[Any], text: str, file: str) -> None:
        self.events = events
        self.text = text
        self.file = file
        self.lines = text.split("\n")
        self.findings = Findings()
        self.keys: set[Place] = set()

    def document(self) -> Node:
        next(self.events)
        if _kind(next(self.events)) == "StreamEnd":
            return Scalar("", Place(self.file))
        root = self.node(next(self.events), 0)
        next(self.events)
        if _kind(after := next(self.events)) != "StreamEnd":
            message = "`---` starts a second document. Remove the line, or use a second file."
            raise mistake(self.place(after), "yaml-syntax", message)
        return root

    def place(self, event: Any) -> Place:
        start = event.start_mark
        end = event.end_mark
        if written := self.text[start.index : end.index].rstrip():
            return Place(self.file, start.line + 1, start.column + 1).within(written, 0, len(written))
        # What is blank has the sign before it.
        return Place(self.file, start.line + 1, max(start.column, 1) if _kind(event) == "Scalar" else start.column + 1)

    def needs_quotes(self, place: Place, problem: str, more: str = "") -> Finding:
        return yaml_mistakes.needs_quotes(place, f"{problem} {yaml_mistakes.QUOTE_IT}{more}", self.lines)

    def node(self, event: Any, depth: int, is_item: bool = False) -> Node:
        place = self.place(event)
        if depth > MOST_DEPTH:
            raise mistake(place, "too-deep", f"This is nested over {MOST_DEPTH} levels deep. Flatten it.")
        if event.anchor is not None or event.tag is not None:
            sign = self.text[event.start_mark.index]
            raise FileError([self.needs_quotes(place, f"YAML gives `{sign}` a special meaning.")])
        if _kind(event) == "Scalar":
            return self.scalar(event, place)
        children = []
        while not _kind(child := next(self.events)).endswith("End"):
            children.append(self.node(child, depth + 1, is_item=_kind(event) == "SequenceStart"))
        if event.flow_style:
            place = place.to(self.place(child)) if self.text[event.start_mark.index] in "[{" else children[0].place
            bare = self.bare_keys(children) if _kind(event) == "MappingStart" else []
            self.findings.all += yaml_mistakes.split_at_comma(children, bare, place, self.lines)
        else:
            # A block is marked by how it starts, since a whole card or file underlined would show nothing.
            on_line = [each.place for each in children[:2] if each.place.stop[0] == place.line]
            place = place.to(on_line[-1] if on_line else place)
        if _kind(event) == "SequenceStart":
            return Sequence(tuple(children), place)
        return self.mapping(children, place, is_item)

    def bare_keys(self, children: list[Node]) -> list[Scalar]:
        """Those between braces that have neither a colon nor a value."""
        pairs = zip(children[::2], children[1::2], strict=True)
        blank = (key for key, value in pairs if isinstance(value, Scalar) and value.is_blank)
        return [key for key in blank if isinstance(key, Scalar) and key.place not in self.keys]

    def scalar(self, event: Any, place: Place) -> Scalar:
        end = event.end_mark.index
        written = self.text[event.start_mark.index : end]
        if self.text.startswith(":", end):
            self.keys.add(place)
        if event.style in ("|", ">") and not event.value.strip():
            problem = f"YAML reads `{written.strip()}` as the start of a text block."
            self.findings.all.append(self.needs_quotes(place, problem))
        if not event.style and (number := re.compile(r" +(#\d\S*)").match(self.text, end)):
            problem = f"YAML drops `{number[1]}` as a comment."
            self.findings.all.append(self.needs_quotes(place, problem, " For a comment, write `# `."))
        if re.search(r"[\ud800-\udfff]", event.value):
            raise mistake(place, "hidden-character", "This escape is no character. Type the character itself.")
        text = event.value.strip().translate(yaml_mistakes.STAND_INS)
        return Scalar(text, place, "" if written == event.value else written)

    def mapping(self, children: list[Node], place: Place, is_item: bool) -> Mapping:
        pairs: dict[str, tuple[Scalar, Node]] = {}
        for key, value in zip(children[::2], children[1::2], strict=True):
            if not isinstance(key, Scalar):
                self.findings.error(key.place, "needs-quotes", f"A key must be text. {yaml_mistakes.QUOTE_IT}")
            elif key.text in pairs:
                first = pairs[key.text][0].place
                if is_item and key.text == next(iter(pairs)) and key.place.line > first.line:
                    message = f"`{key.text}` is here twice. If it starts the next in the list, put `- ` before it."
                    raise mistake(key, "duplicate-key", message)
                message = f"`{key.text}` is here twice. Remove one."
                self.findings.all.append(Finding(key.place, "duplicate-key", message, subject=key.text, other=first))
            else:
                blank = isinstance(value, Scalar) and value.is_blank
                # The parser places a blank value at whatever follows it.
                pairs[key.text] = (key, Scalar("", key.place) if blank else value)
        return Mapping(tuple(pairs.values()), place)


def _kind(event: object) -> str:
    return type(event).__name__.removesuffix("Event")
