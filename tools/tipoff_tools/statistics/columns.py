"""Knows a column by its heading. The headings themselves are in `columns.yaml`."""

import re
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from ruamel.yaml import YAML

from tipoff_tools.statistics.lines import COLUMNS

COUNTS = tuple(key for key in COLUMNS if key not in ("games", "starts", "minutes"))
FIGURES = (*COUNTS, "trb", "fg2", "fg2a")
"""What is counted in a game, and so may be given in total, a game or a minute."""
OPPONENTS = "opp_"
"""Starts the key of a figure that a team allowed."""
_MARKED = (*FIGURES, "minutes", "fg%", "fg3%", "ft%", "opp_pts")
_SECOND_COPY = re.compile(r"(\.+|_)\d{1,2}$")


@cache
def vocabulary() -> dict[str, Any]:
    return dict(YAML(typ="base").load(files(__package__).joinpath("columns.yaml").read_text("utf-8")))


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
    for text in (heading, _SECOND_COPY.sub("", heading), re.sub(r"\([^%()]*\)$", "", heading)):
        if found := _headings().get(squeezed(text)):
            return found
    return None


def column_key(heading: str) -> str | None:
    found = ranked_key(heading)
    return found[0] if found else None


def usual_heading(key: str) -> str:
    return COLUMNS.get(key) or str(vocabulary()["columns"][key][0])
