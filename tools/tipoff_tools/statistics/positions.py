"""Reads players' positions."""

import re
from functools import cache

from tipoff_tools.statistics.columns import squeezed, vocabulary, words_for
from tipoff_tools.statistics.numerals import is_blank
from tipoff_tools.statistics.tables import Record


@cache
def _positions() -> dict[str, str]:
    return {squeezed(name): key for key, names in vocabulary()["positions"].items() for name in (key, *names)}


def positions_in(text: str) -> tuple[str, ...]:
    """Such as `PF-C`, `Guard/Forward` or `GF`. There are none unless all of it is understood."""
    known = _positions()
    for parts in (re.split(r"[-/,&|\u2013]", text), text.split(), list(text)):
        found = [known[word] for word in map(squeezed, parts) if word in known]
        if len(found) == len(parts):
            return tuple(dict.fromkeys(found))
    return ()


def read_position(record: Record) -> tuple[str, ...]:
    """It is empty if the cell gives none."""
    text = record.text("position")
    if is_blank(text) or squeezed(text) in words_for("no_position"):
        return ()
    if found := positions_in(text):
        return found
    mend = f"Use {', '.join(vocabulary()['positions'])}, or empty the cell."
    raise record.refusal("position", f"`{text}` is not a position. {mend}")
