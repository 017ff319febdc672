"""A reaction's formulas as they are written, for the checks that go by its words."""

import re
from collections.abc import Iterable, Iterator

from tipoff.checker.plausible.review import Review
from tipoff.errors import Place
from tipoff.model.nodes import Node, Scalar, Sequence
from tipoff.ruleset.book import Definition

_PROSE = ("about", "source", "say", "text", "question", "called", "paper")


def formulas_of(review: Review, reaction: Definition) -> list[Scalar]:
    """Its own, and those of the plays, values and charts of its file that it names."""
    others = {
        each.name: each for each in review.own("play", "value", "chart") if each.place.file == reaction.place.file
    }
    found = list(formulas_in(reaction.body))
    for formula in found:  # It grows on the way.
        for name in re.findall(r"\w+", formula.text):
            if name in others:
                found += formulas_in(others.pop(name).body)
    return found


def formulas_in(node: Node) -> Iterator[Scalar]:
    if isinstance(node, Scalar):
        yield node
    elif isinstance(node, Sequence):
        yield from (each for item in node.items for each in formulas_in(item))
    else:
        for key, value in node.without(*_PROSE):
            yield key
            yield from formulas_in(value)


def first_use(formulas: Iterable[Scalar], phrases: list[str]) -> Place | None:
    """Part of a longer name does not count. `N` stands for any number."""
    patterns = [re.sub(r"^(?=\w)|(?<=\w)$", r"\\b", re.escape(phrase)) for phrase in phrases]
    patterns = [pattern.replace(r"\ N\b", r"\ [0-9]+") for pattern in patterns]
    found = ((formula, re.search(pattern, formula.text)) for formula in formulas for pattern in patterns)
    return next((formula.place_at(*match.span()) for formula, match in found if match), None)
