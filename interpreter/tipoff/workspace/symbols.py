"""What the words in checked rules stand for, and where they are used."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from tipoff.checker.checker import Checker
from tipoff.checker.functions import USAGES
from tipoff.checker.plausible.inference import Inference
from tipoff.checker.plausible.scale_words import scale_in_words
from tipoff.errors import Findings, Place, TipoffError
from tipoff.model.nodes import Mapping, Node, Scalar, Sequence
from tipoff.model.notation import squashed
from tipoff.model.types import Field, Labels, Type
from tipoff.ruleset.book import Definition
from tipoff.ruleset.outline import FOR_LINT, outline
from tipoff.source.files import Source
from tipoff.workspace.spots import covers, spot_at

MOST_LINES = 12


@dataclass(frozen=True)
class Symbol:
    name: str
    kind: str
    """That of a definition, or `label`, `function`, `key`, or `local` for a parameter, a `let` or a given name."""
    about: str = ""
    type: str = ""
    """What it gives, where it stands in a formula."""
    places: tuple[Place, ...] = ()
    """Where it was first defined, and then each change to it."""
    scale: str = ""
    source: str = ""
    """The part of the rule book that it comes from."""
    lines: tuple[str, ...] = ()
    """The start of its definition as it now stands, as YAML."""
    is_inside: bool = False


class Symbols:
    """Those of rules that are checked as far as their mistakes allow."""

    def __init__(self, checker: Checker, source: Source, sound: Callable[[], Checker] | None = None) -> None:
        """`sound` checks them again without the definitions that hold mistakes, since a scale needs whole rules."""
        self.checker, self.source, self._sound = checker, source, sound

    def of_word(self, word: Scalar, is_checked: bool) -> Symbol | None:
        """A word that the checker may not have come to is taken for whatever has that name."""
        book, kind = self.checker.book, self.checker.types.get(word.place)
        named = [each for each, place in self._mentions if each.name == word.text and covers(place, word.place)]
        if not (named or kind or is_checked):
            named = book.called(word.text)[::-1]
        if named:
            in_force = (each for each in book.called(word.text) if each.original is named[0].original)
            return self.of_definition(next(in_force, named[0]), kind)
        if isinstance(kind, Labels) and word.text in kind.printed:
            return self.of_label(word.text, kind)
        if kind:
            return Symbol(word.text, "local", type=str(kind), places=self._declared(word))
        for labels in self.checker.all_of(Labels):
            label = self.of_label(word.text, labels) if word.text in labels.printed else None
            if label and (word.place in label.places or not is_checked):
                return label
        return function_called(word.text)

    def of_definition(self, definition: Definition, kind: Type | None) -> Symbol:
        lines = [line.text for line in outline(definition, "about", "source", *FOR_LINT)]
        return Symbol(
            definition.name,
            definition.kind,
            about_of(definition),
            str(kind or ""),
            _history(definition),
            self._scale(definition),
            definition.original.source,
            (*lines[:MOST_LINES], "# ...") if len(lines) > MOST_LINES else tuple(lines),
            self.checker.book.is_inside(definition),
        )

    def of_field(self, field: Field) -> Symbol:
        if definition := next((each for each, its in self.checker.fields.items() if its is field), None):
            return self.of_definition(definition, field.type)
        return Symbol(field.name, "field", field.about, str(field.type))

    def of_label(self, written: str, labels: Labels) -> Symbol | None:
        """It is written by its name, or as it is printed."""
        spellings = {squashed(each): name for name, printed in labels.printed.items() for each in (printed, name)}
        name = written if written in labels.printed else spellings.get(squashed(written))
        sets = [each for each in self.checker.book.called(labels.name) if each.kind in ("labels", "chart")]
        if name is None or not sets:
            return None
        place = _place_in(sets[-1].body.get("are"), name) or sets[-1].place
        return Symbol(name, "label", about_of(sets[-1]), str(labels), (place,), source=sets[-1].original.source)

    def uses_of(self, symbol: Symbol) -> set[Place]:
        """Where rules name it, or change it."""
        first = symbol.places[:1]
        if symbol.kind == "label":
            typed = (place for place, kind in self.checker.types.items() if str(kind) == symbol.type)
            return {place for place in typed if self._is_written(symbol.name, place)}
        if symbol.kind == "local":
            typed = (place for place in self.checker.types if first and place.file == first[0].file)
            words = (Scalar(symbol.name, place) for place in typed if self._is_written(symbol.name, place))
            return {word.place for word in words if self._declared(word) == first} - set(first)
        mentions = ((each.original, place) for each, place in self._mentions)
        return {place for each, place in mentions if each.name == symbol.name and each.place in first} - set(first)

    @cached_property
    def _mentions(self) -> list[tuple[Definition, Place]]:
        book = self.checker.book
        uses = [(definition, place) for definition, places in self.checker.used.items() for place in places]
        return [*((each, each.original.place) for each in book.definitions), *book.targets, *uses]

    @cached_property
    def _numbers(self) -> Inference | None:
        with suppress(TipoffError):
            checker = self._sound() if self._sound and self.checker.findings.has_errors else self.checker
            if not checker.findings.has_errors:
                return Inference(checker, lambda place: place.file in checker.book.house_rules)
        return None

    def _scale(self, definition: Definition) -> str:
        if definition.kind not in ("value", "state", "field") or not (numbers := self._numbers):
            return ""
        alike = numbers.checker.book.called(definition.name)
        same = (each for each in alike if each.original.place == definition.original.place)
        return next((scale_in_words(numbers, each) for each in same), "")

    def _lines(self, file: str) -> list[str]:
        return self.source.text(Path(file)).split("\n")

    def _is_written(self, name: str, place: Place) -> bool:
        if place.stop != (place.line, place.column + len(name)):
            return False
        return self._lines(place.file)[place.line - 1].startswith(name, place.column - 1)

    def _declared(self, local: Scalar) -> tuple[Place, ...]:
        """The nearest place in the same definition that brings the name in. The checker keeps no note of it."""
        file, lines = self.source.yaml(Path(local.place.file), Findings()), self._lines(local.place.file)
        is_field = lines[local.place.line - 1][: local.place.column - 1].endswith(".")
        if is_field or not (spot := spot_at(file, local.place)):
            return ()
        own = spot.steps[: 3 if spot.steps[0] in ("add", "replace") else 2]
        found = []
        for number, line in enumerate(lines, 1):
            for word in re.finditer(rf"\b{local.text}\b(?=(:)|( =| in\b))", line):
                place = Place(local.place.file, number).within(line, *word.span())
                there = spot_at(file, place)
                if there and there.steps[: len(own)] == own:
                    is_given = there.holder is not None and there.steps[-2] in ("given", "where")
                    if is_given if word[1] else re.search(r"\b(let|for|each|best) $", line[: word.start()]):
                        found.append(place)
        return tuple([each for each in found if each <= local.place][-1:] or found[:1])


def function_called(name: str) -> Symbol | None:
    usages = tuple(usage for usage in USAGES if usage.startswith(f"{name}("))
    return Symbol(name, "function", lines=usages) if usages else None


def about_of(definition: Definition) -> str:
    about = definition.body.get("about")
    if isinstance(about, Scalar):
        return about.text
    return about_of(definition.replaces) if definition.replaces else ""


def _place_in(labels: Node | None, name: str) -> Place | None:
    if isinstance(labels, Mapping):
        return labels.key(name).place if name in labels else None
    items = labels.items if isinstance(labels, Sequence) else ()
    return next((each.place for each in items if isinstance(each, Scalar) and each.text == name), None)


def _history(definition: Definition) -> tuple[Place, ...]:
    return (*(_history(definition.replaces) if definition.replaces else ()), definition.place)
