"""A definition as lines of YAML, each with its place and with what it means apart from its spelling."""

import json
import re
from collections.abc import Hashable, Iterator
from contextlib import suppress
from dataclasses import dataclass

from tipoff.errors import BadText, Place
from tipoff.language.ranges import read_range
from tipoff.language.syntax import Start, Syntax, parse
from tipoff.language.templates import split_template
from tipoff.model.nodes import Mapping, Node, Scalar, Sequence, as_items
from tipoff.model.ranges import Range
from tipoff.model.templates import Hole, Optional, Piece
from tipoff.ruleset.book import Definition

REMARKS = ("about", "source")
FOR_LINT = ("mistaken_for", "goes_with", "cautions")
_TEXT = ("text", "say", "question", "else", "forms", "clock", "period_name")
_IN_ORDER = ("cases", "where", "given", "are", "piles", "fields", "dials", "carries", "box_score")
_ANY_ORDER = ("resets", "on", "before", "after", "follows", "stands_until")
_READING_ORDER = ("", "given", "gives", "when", "if", "where", "among", "text", "is", "to", "auto", "cases", "do")
_USUAL = {("start", "0"), ("type", "number"), ("read", "apart"), ("quiet", "false"), ("may_pass", "false")}
_NEEDS_QUOTES = re.compile(r"""^$|^[\s!&*?|>%@`"'\[\]{},#:]|^-( |$)|: |:$| #|\s$|[\x00-\x1f]""")
_UNSEEN = re.compile(r"[\x7f-\x9f\u2028\u2029\ufffe\uffff]")
"""YAML allows these only as escapes, and JSON leaves them as they are."""


@dataclass(frozen=True)
class Line:
    text: str
    place: Place
    meaning: Hashable
    """None for a line that changes nothing, such as a remark."""
    case: Place | None = None
    """The innermost named case that it belongs to."""


def quoted(text: str) -> str:
    """As a YAML scalar that reads back as the same text."""
    if not _NEEDS_QUOTES.search(text) and not _UNSEEN.search(text):
        return text
    return _UNSEEN.sub(lambda found: f"\\u{ord(found[0]):04x}", json.dumps(text, ensure_ascii=False))


def outline(definition: Definition, *left_out: str, is_sorted: bool = False) -> list[Line]:
    """`is_sorted` puts in one order all whose order makes no difference."""
    body = definition.body.without(*left_out)
    if definition.kind in ("layout", "notation"):
        body = body.without("fields", "checks")
    if definition.kind == "labels" and isinstance(labels := body.get("are"), Sequence):
        pairs = tuple((label, label) for label in labels.items if isinstance(label, Scalar))
        body = body.with_entry(body.key("are"), Mapping(pairs, labels.place))
    return list(_Outliner(definition.kind, is_sorted).mapping(body, "", (), None))


@dataclass(frozen=True)
class _Outliner:
    kind: str
    is_sorted: bool

    def mapping(self, mapping: Mapping, indent: str, path: tuple[str, ...], case: Place | None) -> Iterator[Line]:
        is_ordered = not self.is_sorted or (path and path[-1] in _IN_ORDER)
        for key, node in mapping if is_ordered else sorted(mapping, key=lambda pair: _turn(pair[0].text)):
            if path[-1:] in (("cases",), ("by case",)):
                yield from self.case(key, node, indent, path, key.place)
            else:
                yield from self.entry(key, node, indent, path, case)

    def case(self, key: Scalar, node: Node, indent: str, path: tuple[str, ...], case: Place) -> Iterator[Line]:
        if isinstance(node, Mapping) and node.names in (["do"], ["is"]):
            node = node.pairs[0][1]
        if (isinstance(node, Mapping) and "if" in node) or self.kind == "value":
            yield from self.entry(key, node, indent, (*path, "case"), case)
        else:
            yield from self.steps(key, node, indent, indent, case)

    def entry(self, key: Scalar, node: Node, indent: str, path: tuple[str, ...], case: Place | None) -> Iterator[Line]:
        name, path = key.text, (*path, key.text)
        is_remark = name in REMARKS and path[-2:-1] not in (("given",), ("where",), ("are",))
        is_remark |= path in (("paper",), ("called",), ("like",)) or path[0] in FOR_LINT
        if name == "do":
            yield from self.steps(key, node, indent, indent, case)
        elif isinstance(node, Mapping):
            yield Line(
                f"{indent}{quoted(name)}:", key.place, path if node.pairs and path[0] not in FOR_LINT else None, case
            )
            yield from self.mapping(node, indent + "  ", path, case)
        else:
            items = [each for each in as_items(node) if isinstance(each, Scalar)]
            is_text = name in (*_TEXT, "reveal") or name.startswith("tell ") or path[0] in ("box_score", "are")
            meanings = [text_meaning(each.text) if is_text else meaning(each.text) for each in items]
            said = ", ".join(quoted(" ".join(each.text.split())) for each in items)
            is_usual = len(path) == 1 and (name, said) in _USUAL and (name != "type" or self.kind == "state")
            means = (path, frozenset(meanings) if name in _ANY_ORDER else tuple(meanings))
            text = f"{indent}{quoted(name)}: {f'[{said}]' if isinstance(node, Sequence) else said}".rstrip()
            yield Line(text, node.place, None if is_remark or is_usual else means, case)

    def steps(self, key: Scalar, node: Node, opening: str, indent: str, case: Place | None) -> Iterator[Line]:
        yield Line(f"{opening}{quoted(key.text)}:", key.place, (len(indent), meaning(key.text, "heading")), case)
        indent += "  "
        is_depending = False
        for item in as_items(node):
            if isinstance(item, Scalar):
                means = None if item.text == "nothing" else (len(indent), meaning(item.text, "step"))
                yield Line(f"{indent}- {quoted(' '.join(item.text.split()))}", item.place, means, case)
            if isinstance(item, Mapping):
                for heading, inner in item:
                    if heading.text == "cases" and isinstance(inner, Mapping):
                        yield Line(f"{indent}{'  ' if is_depending else '- '}cases:", heading.place, len(indent), case)
                        yield from self.mapping(inner, indent + "    ", ("by case" if is_depending else "cases",), case)
                    elif heading.text in ("say", "reveal", "depending on") or heading.text.startswith("tell "):
                        (line,) = self.entry(heading, inner, f"{indent}- ", (), case)
                        yield Line(line.text, line.place, (len(indent), line.meaning), case)
                    else:
                        yield from self.steps(heading, inner, f"{indent}- ", indent + "  ", case)
                    is_depending = heading.text == "depending on"


def _turn(key: str) -> tuple[int, str]:
    return _READING_ORDER.index(key) if key in _READING_ORDER else 0, key


def meaning(text: str, start: Start = "formula") -> Hashable:
    """Equal for two spellings of one formula, step or range."""
    for rule in (start, "formula"):
        with suppress(BadText):
            return _plain(parse(text, rule))
    return " ".join(text.split())


def text_meaning(text: str) -> Hashable:
    def plain(piece: Piece) -> Hashable:
        if isinstance(piece, Optional):
            return ("<", *map(plain, piece.pieces))
        return meaning(piece.text) if isinstance(piece, Hole) else piece

    try:
        return tuple(map(plain, split_template(" ".join(text.split()))))
    except BadText:
        return text


def _plain(syntax: Syntax) -> Hashable:
    kinds, parts = {part.kind for part in syntax.parts}, tuple(map(_plain, syntax.parts))
    match syntax.kind:
        case "number":
            minutes, _, rest = syntax.text.rpartition(":")
            return 60 * int(minutes or 0) + float(rest)
        case "span":
            return read_range(syntax.text)
        case "group" if kinds and kinds <= {"span", "number"}:
            numbers = [n for part in parts for n in (part.ascending if isinstance(part, Range) else [part])]
            # Bare numbers out of order may be a list, whose order counts.
            is_range = "span" in kinds or numbers == sorted(set(numbers), key=lambda each: float(str(each)))
            return frozenset(numbers) if is_range else parts
        case "text":
            return text_meaning(syntax.text[1:-1])
        case "is" | "is_not":
            return "compare", "", (parts[0], ("compare", "==" if syntax.kind == "is" else "!=", ()), parts[1])
        case "arguments" if not parts:
            return "absent", "", ()
    return syntax.kind, syntax.text, parts
