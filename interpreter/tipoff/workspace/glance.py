"""Picks the definitions that one file touches, so that they can be checked ahead of all the rest."""

from tipoff.model.nodes import Scalar, as_items
from tipoff.ruleset.book import Book, Definition

_ATTACHING = ("on", "before", "after", "changes")


def touched_by(file: str, book: Book) -> list[Definition]:
    """Those that it defines or changes, with their layouts and whatever their modifiers and reactions attach to."""
    changed = {each.original for each, place in book.targets if place.file == file}
    own = {each for each in book.definitions if each.original.place.file == file or each.original in changed}
    nodes = (node for each in own for key in _ATTACHING if (node := each.body.get(key)))
    names = {name.text for node in nodes for name in as_items(node) if isinstance(name, Scalar)}
    names |= {each.owner for each in own}
    return [each for each in book.definitions if each in own or each.name in names]
