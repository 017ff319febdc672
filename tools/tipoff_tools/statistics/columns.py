"""Knows a column by its heading. The headings themselves are in `columns.yaml`."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from tipoff_tools.statistics.lines import COLUMNS

COUNTS = tuple(key for key in COLUMNS if key not in ("games", "starts", "minutes"))
FIGURES = (*COUNTS, "trb", "fg2", "fg2a")
"""What is counted in a game, and so may be given in total, a game or a minute."""
SHOTS = {"fg": "fga", "fg2": "fg2a", "fg3": "fg3a", "ft": "fta"}
SHARES = tuple(f"{made}%" for made in SHOTS)
OPPONENTS = "opp_"
"""Starts the key of a figure that a team allowed."""
_MARKED = (*FIGURES, "minutes", *SHARES, "opp_pts")
_SECOND_COPY = re.compile(r"(\.+\d{1,2}|_(?!3$)\d{1,2}|_[xy])$")
_WORD = re.compile(r"[A-Z]+(?![a-z])|[A-Z]?[a-z]+|%")
BY_WORDS, OF_TEAM = 100_000, 300_000
"""The least rank of a heading that was taken apart into words, and of one such that speaks of a whole team."""


@cache
def data_file(name: str) -> dict[str, Any]:
    from ruamel.yaml import YAML  # Slow to import, and most commands read no table.

    return dict(YAML(typ="base").load(files(__package__).joinpath(name).read_text("utf-8")))


def vocabulary() -> dict[str, Any]:
    return data_file("columns.yaml")


def squeezed(text: str) -> str:
    return re.sub(r"[^\w%]|_", "", re.sub(r"\+/[-\u2212\u2013]", "plusminus", text.casefold()))


@cache
def words_for(kind: str) -> frozenset[str]:
    return frozenset(map(squeezed, vocabulary()[kind]))


@cache
def _headings() -> dict[str, tuple[str, int]]:
    """Each heading's key, and its rank among that key's headings."""
    plain = [(squeezed(name), key) for key, names in vocabulary()["columns"].items() for name in names]
    figures = [(name, key) for name, key in plain if key in _MARKED]
    counted = [
        (heading, key)
        for word in map(squeezed, vocabulary()["counted"])
        for name, key in figures
        for heading in (name + word, word + name)
    ]
    allowed = [
        (heading, OPPONENTS + key)
        for word in map(squeezed, vocabulary()["of_opponents"])
        for name, key in figures + counted
        for heading in (word + name, name + word)
    ]
    return {heading: (key, rank) for rank, (heading, key) in reversed(list(enumerate(plain + counted + allowed)))}


@lru_cache(maxsize=4096)
def ranked_key(heading: str) -> tuple[str, int] | None:
    """Data tools number a repeated heading, as in `PTS.1`, and sites put its unit in brackets."""
    texts = [squeezed(each) for each in (heading, _SECOND_COPY.sub("", heading), re.sub(r"\([^%()]*\)$", "", heading))]
    if "/" in heading and re.search(r"(?i)/ ?(tov?|pf|fga?|min)\b", heading):
        return None  # A ratio, such as AST/TO.
    return next(filter(None, [*map(_headings().get, texts), *map(_by_words, texts)]), None)


@cache
def _spellings() -> dict[str, str]:
    """Each way to write a word, the longest first."""
    pairs = [(squeezed(text), word) for word, texts in vocabulary()["words"].items() for text in texts]
    return dict(sorted(pairs, key=lambda pair: -len(pair[0])))


@cache
def _phrases() -> dict[frozenset[str], str]:
    return {frozenset(text.split()): key for key, texts in vocabulary()["phrases"].items() for text in texts}


@lru_cache(maxsize=4096)
def _words_in(text: str) -> frozenset[str] | None:
    """None unless all of it is known words, each once: `3PP` is a percentage."""
    if not text:
        return frozenset()
    for spelling, word in _spellings().items():
        if text.startswith(spelling) and (rest := _words_in(text[len(spelling) :])) is not None:
            return None if word and word in rest else rest | {word}
    return None


def _by_words(text: str) -> tuple[str, int] | None:
    """`FieldGoalsMade3`, `three_points_made` and `sThreePointersMade` are all the same words."""
    words = _words_in(text) if 3 <= len(text) <= 60 else None
    if words is None or not (key := _phrases().get(words - {"", "opponents", "team", "average"})):
        return None
    rank = OF_TEAM if "team" in words else BY_WORDS
    if "average" in words:
        rank += BY_WORDS
    return (OPPONENTS + key if "opponents" in words else key), rank


def column_key(heading: str) -> str | None:
    found = ranked_key(heading)
    return found[0] if found else None


def is_unused(heading: str) -> bool:
    """Whether it is known to head something that no card is made from."""
    if set(heading) == {"#"} or squeezed(_SECOND_COPY.sub("", heading)) in words_for("unused") - {""}:
        return True
    return not words_for("unused_words").isdisjoint(map(str.casefold, _WORD.findall(heading)))


def meanings() -> list[str]:
    """All that a column can be said to hold, the commonest first."""
    plain = [*vocabulary()["in_words"], *vocabulary()["columns"]]
    return list(dict.fromkeys([*plain, *(OPPONENTS + key for key in plain if key in FIGURES)]))


def in_words(key: str) -> str:
    if key.startswith(OPPONENTS) and key not in vocabulary()["in_words"]:
        return f"Opponents' {in_words(key.removeprefix(OPPONENTS)).lower()}"
    return str(vocabulary()["in_words"].get(key) or usual_heading(key))


def usual_heading(key: str) -> str:
    if key.startswith(OPPONENTS):
        return f"Opp {usual_heading(key.removeprefix(OPPONENTS))}"
    return COLUMNS.get(key) or str(vocabulary()["columns"][key][0])
