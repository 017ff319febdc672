"""What the names in checked rules stand for, and where they are used."""

from dataclasses import dataclass

from tipoff.checker.checker import Checker
from tipoff.errors import Place
from tipoff.model.nodes import Scalar
from tipoff.model.types import Labels
from tipoff.ruleset.book import Definition


@dataclass(frozen=True)
class Symbol:
    name: str
    kind: str
    """That of a definition, or `label`, or `local` for a parameter, a `let` or a name that the language gives."""
    about: str = ""
    type: str = ""
    """What it gives, where it stands in a formula."""
    places: tuple[Place, ...] = ()
    """Where it was first defined, and then each change to it."""


def symbol_for(word: Scalar, checker: Checker, is_checked: bool) -> Symbol | None:
    """A word that the checker may not have come to is taken for whatever has that name."""
    book, kind = checker.book, checker.types.get(word.place)
    named = [each for each, place in _mentions(checker) if each.name == word.text and _covers(place, word.place)]
    if not (named or kind or is_checked):
        named = book.called(word.text)[::-1]
    if named:
        in_force = (each for each in book.called(word.text) if each.original is named[0].original)
        definition = next(in_force, named[0])
        return Symbol(word.text, definition.kind, _about(definition), str(kind or ""), _history(definition))
    if isinstance(kind, Labels) and word.text in kind.printed and (labels := book.find(kind.name, word.place, "type")):
        return Symbol(word.text, "label", _about(labels), str(kind), _history(labels))
    return Symbol(word.text, "local", type=str(kind)) if kind else None


def uses_of(symbol: Symbol, checker: Checker) -> set[Place]:
    """Where rules name a definition, or change it."""
    mentions = ((each.original, place) for each, place in _mentions(checker))
    found = {place for each, place in mentions if each.name == symbol.name and each.place in symbol.places[:1]}
    return found - set(symbol.places[:1])


def _mentions(checker: Checker) -> list[tuple[Definition, Place]]:
    uses = [(definition, place) for definition, places in checker.used.items() for place in places]
    return [*((each, each.original.place) for each in checker.book.definitions), *checker.book.targets, *uses]


def _covers(outer: Place, inner: Place) -> bool:
    return outer.file == inner.file and (outer.line, outer.column) <= (inner.line, inner.column) < outer.stop


def _about(definition: Definition) -> str:
    about = definition.body.get("about")
    if isinstance(about, Scalar):
        return about.text
    return _about(definition.replaces) if definition.replaces else ""


def _history(definition: Definition) -> tuple[Place, ...]:
    return (*(_history(definition.replaces) if definition.replaces else ()), definition.place)
