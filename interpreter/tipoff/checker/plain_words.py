"""Charts whose results are plain words. Each makes a set of labels of its own, so a misspelt word is still caught."""

import re
from collections.abc import Iterator

from tipoff.errors import BadText, Place
from tipoff.ir.build import const
from tipoff.ir.tree import Expr
from tipoff.language.syntax import Start, Syntax, parse, reserved_words
from tipoff.model.nodes import Mapping, Scalar
from tipoff.model.notation import squashed
from tipoff.model.types import Labels, ListOf, Type, present
from tipoff.ruleset.book import Book
from tipoff.ruleset.grids import cell_by_cell, headings_of

_SIGN_OF_A_FORMULA = re.compile(r"""\w[(\[]|[A-Za-z_]\.\w|[{}<>=*"]|^'| \+ |\brolled\b|^(roll|draw) \w+$""")


def wordy_rows(rows: Mapping) -> list[Scalar]:
    """The results, if every one of them could be words."""
    results = [node for _, node in rows if isinstance(node, Scalar)]
    are_words = all(re.search(r"[^\W\d]", each.text) and not _SIGN_OF_A_FORMULA.search(each.text) for each in results)
    return results if are_words and len(results) == len(rows.pairs) else []


def words_wanted(hint: Type | None) -> Labels | None:
    kind = present(hint) if hint else None
    kind = present(kind.item) if isinstance(kind, ListOf) else kind
    return kind if isinstance(kind, Labels) and kind.are_words else None


def word_among(words: Labels, written: str, place: Place) -> Expr | None:
    """Letter case is free, and an underscore will do for a space."""
    alike = [each for each in words.printed if each.casefold() == written.casefold()]
    alike = alike or [each for each in words.printed if squashed(each) == squashed(written)]
    return const(alike[0], words, place) if len(alike) == 1 else None


def parse_among_words(book: Book, text: str, start: Start) -> Syntax:
    """Where the grammar stumbles, a result of several words, or that is a word of the language, reads as one name."""
    try:
        return parse(text, start)
    except BadText:
        return parse(_with_phrases_joined(book, text), start)


def _with_phrases_joined(book: Book, text: str) -> str:
    """It is as long as it was, so that every place in it stays true."""
    for phrase in sorted(_phrases(book), key=len, reverse=True):
        pattern = rf"(\bis |\bis not |[=!]= |\(|, )({re.escape(phrase)})(?!\w)"
        text = re.sub(pattern, lambda found: found[1] + _as_name(found[2]), text, flags=re.IGNORECASE)
    return text


def _phrases(book: Book) -> Iterator[str]:
    for chart in book.of_kind("chart"):
        if "gives" not in chart.body and isinstance(rows := chart.body.get("rows"), Mapping):
            if headings := headings_of(chart.body):
                rows = cell_by_cell(rows, headings)
            results = (each.text for each in wordy_rows(rows) if each.text != "none")
            yield from (each for each in results if not each.isidentifier() or each.lower() in reserved_words())


def _as_name(phrase: str) -> str:
    name = re.sub(r"[^A-Za-z0-9]", "_", phrase)
    return name[0].upper() + name[1:]
