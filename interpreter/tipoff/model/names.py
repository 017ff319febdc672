"""Finds the name that a person means. `cards/team_names.py` adds what is special to teams."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence

from tipoff.errors import TipoffError, did_you_mean, nearest

Refuse = Callable[[str], Exception]
"""Makes the caller's kind of error from a message."""

_MOST_SHOWN = 8
_UNACCENTED = str.maketrans({"\u0111": "d", "\u0142": "l", "\u00f8": "o", "\u0131": "i", "\u00f0": "d", "\u0435": "e"})


def folded(text: str) -> str:
    """In lower case, without accents."""
    return "".join(each for each in unicodedata.normalize("NFD", text.casefold()) if not unicodedata.combining(each))


def plain_words(name: str) -> tuple[str, ...]:
    """In lower case, without punctuation, accents or strokes through letters."""
    letters = unicodedata.normalize("NFKD", name.casefold()).translate(_UNACCENTED)
    return tuple(re.findall(r"[\w&]+", re.sub(r"[\u0300-\u036f.'\u2019]", "", letters)))


def split_names(values: Iterable[str]) -> list[str]:
    """An option may be given several times, or once with commas."""
    return [part.strip() for value in values for part in value.split(",") if part.strip()]


def matching_names(wanted: str, names: Sequence[str]) -> list[int]:
    """The places of the names that fit best: the whole name, else whole words, the start of a word, or any part."""
    if not wanted.strip():
        return []
    text, padded = folded(wanted), [f" {folded(name)} " for name in names]
    return (
        [at for at, name in enumerate(padded) if name == f" {text} "]
        or [at for at, name in enumerate(padded) if f" {text} " in name]
        or [at for at, name in enumerate(padded) if f" {text}" in name]
        or [at for at, name in enumerate(padded) if text in name[1:-1]]
        or [at for at, name in enumerate(names) if plain_words(name) == plain_words(wanted) != ()]
    )


def find_name(wanted: str, names: Sequence[str], kind: str, where: str, refuse: Refuse = TipoffError) -> int:
    """The place of the one name that is meant. `kind` and `where` are like "player" and "in this game"."""
    found = matching_names(wanted, names)
    if len(found) == 1:
        return found[0]
    if found:
        raise refuse(fits_several(wanted, kind, [names[at] for at in found]))
    raise refuse(fits_none(wanted, kind, where, names))


def find_player(wanted: str, names: Iterable[str], where: str, refuse: Refuse = TipoffError) -> str:
    """His whole name. A name that is given twice is one player, who was traded."""
    once = list(dict.fromkeys(names))
    return once[find_name(wanted.strip(), once, "player", where, refuse)]


def fits_several(wanted: str, kind: str, names: Sequence[str]) -> str:
    more = f" and {len(names) - _MOST_SHOWN} more" if len(names) > _MOST_SHOWN else ""
    return f"`{wanted}` fits more than one {kind}: {', '.join(names[:_MOST_SHOWN])}{more}. Say which."


def fits_none(wanted: str, kind: str, where: str, names: Sequence[str], otherwise: str = "") -> str:
    otherwise = otherwise or did_you_mean("", names).strip() or "Check the spelling."
    return f"There is no {kind} `{wanted}` {where}.{did_you_mean(wanted, _and_words(names), otherwise)}"


def likely_name(wanted: str, names: Sequence[str]) -> str | None:
    """What `fits_none` offers, if no name fits."""
    return None if matching_names(wanted, names) else nearest(wanted, _and_words(names))


def _and_words(names: Sequence[str]) -> list[str]:
    return [*names, *(word for name in names for word in name.split())]
