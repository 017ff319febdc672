"""A family is one name for several plays, and for the events that tell of them."""

from collections.abc import Collection, Iterator

from tipoff.model.nodes import Scalar
from tipoff.ruleset.book import Book, Definition

TRIGGERS = {"on": "event", "before": "play", "after": "play"}
"""The keys by which a reaction says when it runs, and the kind of thing that each names."""


def meant_by(book: Book, name: Scalar, kind: str, within: Collection[Definition] = ()) -> list[Definition]:
    """The play or the event of that name, or else those of that family."""
    found = book.find(name.text, name.place, kind, "family")
    if found is None or found in within:
        return []
    return members(book, found, kind, within) if found.kind == "family" else [found]


def members(book: Book, family: Definition, kind: str, within: Collection[Definition] = ()) -> list[Definition]:
    """`within` holds the families that led here, since one may name another."""
    names = family.body.scalars(f"{kind}s")
    return list(dict.fromkeys(each for name in names for each in meant_by(book, name, kind, (*within, family))))


def hosts_of(book: Book, reaction: Definition, *keys: str) -> list[Definition]:
    """The plays and events that set it off, under those keys or else under any."""
    named = ((name, TRIGGERS[key]) for key in keys or TRIGGERS for name in reaction.body.scalars(key))
    return list(dict.fromkeys(each for name, kind in named for each in meant_by(book, name, kind)))


def shared_names(book: Book, reaction: Definition, params: Collection[str]) -> dict[str, str]:
    """The names that the reaction's families give it, each with the parameter that it stands for."""
    shared = {}
    for family in _families_named(book, reaction):
        sees = family.body.mapping("sees")
        for name in (each for each in sees.names if each not in params):
            if known := [each for each in sees.texts(name) if each in params]:
                shared[name] = known[0]
    return shared


def _families_named(book: Book, reaction: Definition) -> Iterator[Definition]:
    for key, kind in TRIGGERS.items():
        for name in reaction.body.scalars(key):
            if (found := book.find(name.text, name.place, kind, "family")) and found.kind == "family":
                yield found
