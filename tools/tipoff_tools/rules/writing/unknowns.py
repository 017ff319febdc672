"""The numbers that can be solved for: any in a house rule's own lines, and the game's settings."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from tipoff.api.definitions import Inspector
from tipoff.api.language import Syntax, parse
from tipoff.api.rules import Rules
from tipoff.api.versions import Version
from tipoff.errors import BadText
from tipoff.model.figures import SCORE
from tipoff.model.nodes import Mapping, Scalar, Sequence
from tipoff.model.types import NUMBER, RANGE, present
from tipoff_tools.files import yaml_editing
from tipoff_tools.files.yaml_editing import Keys, put
from tipoff_tools.rules.diff.highlights import SHAPE_NAMES
from tipoff_tools.rules.diff.titles import figure_names
from tipoff_tools.rules.solve.settings import Setting as Answer
from tipoff_tools.rules.solve.settings import printed
from tipoff_tools.rules.writing.house_rule import unused_name
from tipoff_tools.rules.writing.phrases import called, in_agreement
from tipoff_tools.rules.writing.settings import Setting, settings_in, write_setting


@dataclass(frozen=True)
class InALine:
    """A number that stands in a formula, and has no name."""

    keys: Keys
    line: str
    start: int
    end: int

    @property
    def now(self) -> str:
        return self.line[self.start : self.end]

    @property
    def words(self) -> str:
        return f"The {self.now} in: {self.line[: self.start]}[{self.now}]{self.line[self.end :]}"

    def replaced(self, text: str, new: str) -> str:
        return put(text, self.keys, self.line[: self.start] + new + self.line[self.end :])


Unknown = InALine | Setting


def unknowns_in(text: str, inspector: Inspector) -> list[Unknown]:
    """The rule's own come first."""
    file = yaml_editing.parse(text)
    own = {*file.mapping("set").names, *file.mapping("values").names}
    settings = [each for each in settings_in(inspector) if present(each.type) in (NUMBER, RANGE)]
    return [
        *(each for each in settings if each.definition.name in own),
        *(each for keys, line in _formulas(file) for each in _numbers(keys, line)),
        *(each for each in settings if each.definition.name not in own),
    ]


def figures_of(rules: Rules) -> dict[str, str]:
    """What a number may be solved for: each figure's name, by its key."""
    report = rules.checked.report
    version = Version("", "", rules, [])
    names, _ = figure_names([version], [{}], [SCORE, *report.statistics[: report.totalled]])
    return names | SHAPE_NAMES | {"home_wins": "Home wins"}


def _formulas(file: Mapping) -> Iterator[tuple[Keys, str]]:
    for section in ("modifiers", "reactions"):
        for name, body in file.mapping(section):
            if not isinstance(body, Mapping):
                continue
            for key, node in body:
                if key.text in ("to", "when", "do") and isinstance(node, Scalar):
                    yield (section, name.text, key.text), node.text
                elif key.text == "do" and isinstance(node, Sequence):
                    for at, step in enumerate(node.items):
                        if isinstance(step, Scalar):
                            yield (section, name.text, "do", at), step.text


def _numbers(keys: Keys, line: str) -> list[InALine]:
    def within(syntax: Syntax) -> Iterator[InALine]:
        if syntax.kind == "number":
            yield InALine(keys, line, syntax.offset, syntax.end)
        for part in syntax.parts:
            yield from within(part)

    with suppress(BadText):
        return list(within(parse(line, "step" if "do" in keys[2:] else "formula")))
    return []


def named(text: str, inspector: Inspector, unknown: Unknown) -> tuple[str, str]:
    """The text with the number as a value, which is what can be varied, and that value's name."""
    if isinstance(unknown, Setting):
        return text, unknown.definition.name
    name = unused_name(inspector.book, text, "the_number")
    return put(unknown.replaced(text, name), ("values", name), unknown.now), name


def answered(text: str, inspector: Inspector, unknown: Unknown, answer: Answer) -> str:
    """The sentence about the line is changed with it, or taken away if that cannot be done."""
    if isinstance(unknown, Setting):
        return write_setting(text, inspector, unknown, printed(answer), ())
    text = unknown.replaced(text, printed(answer))
    keys = (*unknown.keys[:2], "about")
    about = yaml_editing.parse(text).mapping(str(keys[0])).mapping(str(keys[1])).text("about")
    about, count = re.subn(rf"(?<![\w.:]){re.escape(unknown.now)}(?![\w]|[.:]\d)", printed(answer), about)
    for play in inspector.book.called(unknown.line.partition("(")[0]):
        about = in_agreement(about, called(play))
    if count == 0:
        return text
    return put(text, keys, about) if count == 1 else yaml_editing.remove(text, keys)
