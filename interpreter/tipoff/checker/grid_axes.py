"""Works out what the headings along one side of a two-way chart stand for."""

import re

from tipoff.checker.checker import Checker
from tipoff.errors import mistake
from tipoff.language.located import range_at
from tipoff.language.ranges import is_labels, read_tail
from tipoff.model.nodes import Scalar
from tipoff.model.ranges import ANY_NUMBER, Range
from tipoff.model.types import NUMBER, Labels, Type
from tipoff.ruleset.grids import heading_key


def axis_of(checker: Checker, name: str, headings: list[Scalar]) -> tuple[Type, Range | None]:
    """Numbers, with those that must be covered; or a set of labels; or else the words themselves."""
    written = [each for each in headings if each.text != "otherwise"]
    if not written:
        raise mistake(headings[0].place, "missing-key", "Give these headings, as the chart prints them.")
    tails = [tail for each in written if (tail := read_tail(each.text))]
    closed = [each for each in written if not read_tail(each.text)]
    has_rest = len(written) < len(headings)
    if any(is_labels(each.text) for each in closed):
        words = [word.strip() for each in written for word in each.text.split(",")]
        return _set_of(checker, words, written[0], has_rest) or _own_words(name, words), None
    named = [number for each in closed for number in range_at(each)]
    if has_rest:
        return NUMBER, ANY_NUMBER
    if not tails:
        return NUMBER, Range(named)
    named += [tail.end for tail in tails]
    beyond = [number for number in ANY_NUMBER if any(number in tail for tail in tails)]
    return NUMBER, Range([*range(min(named), max(named) + 1), *beyond])


def label_for(word: str, labels: Labels) -> str | None:
    spellings = ((name, text) for name, printed in labels.printed.items() for text in (name, printed))
    return next((name for name, text in spellings if heading_key(text) == heading_key(word)), None)


def _set_of(checker: Checker, words: list[str], first: Scalar, has_rest: bool) -> Labels | None:
    """The latest set that these words cover."""
    for definition in reversed(list(checker.book.of_kind("labels"))):
        labels = checker.meaning(definition, Labels)
        named = {label_for(word, labels) for word in words}
        if None not in named and (has_rest or len(named) == len(labels.printed)):
            checker.used[definition].add(first.place)
            return labels
    return None


def _own_words(name: str, words: list[str]) -> Labels:
    """In a formula, `Wide open` is `wide_open`."""
    return Labels(name, {re.sub(r"\s+", "_", word.lower()): word for word in words})
