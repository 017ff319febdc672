"""Picks the definitions that one file touches, so that they can be checked ahead of all the rest."""

from tipoff.checker.checker import Checker
from tipoff.checker.plausible.doubts import review_house_rules
from tipoff.ir import tree
from tipoff.ir.flow import callees_first
from tipoff.ir.tree import Routine
from tipoff.model.nodes import Scalar, as_items
from tipoff.ruleset.book import Book, Definition
from tipoff.source.files import Source

_ATTACHING = ("on", "before", "after", "changes", "resets")
_LEADING_ON = ("plays", "events", "resets_at")


def touched_by(file: str, book: Book) -> list[Definition]:
    """Those that it defines or changes, with their layouts and whatever their modifiers and reactions attach to."""
    changed = {each.original for each, place in book.targets if place.file == file}
    own = {each for each in book.definitions if each.original.place.file == file or each.original in changed}
    names = _named_under(_ATTACHING, own) | {each.owner for each in own}
    while more := _named_under(_LEADING_ON, {each for name in names for each in book.called(name)}) - names:
        names |= more
    return [each for each in book.definitions if each in own or each.name in names]


def _named_under(keys: tuple[str, ...], definitions: set[Definition]) -> set[str]:
    nodes = (node for each in definitions for key in keys if (node := each.body.get(key)))
    return {name.text for node in nodes for name in as_items(node) if isinstance(name, Scalar)}


def review_glance(checker: Checker, source: Source, file: str) -> None:
    """Adds a house rule's warnings. They depend on what the plays that it runs go on to do, so those are checked."""
    parts = (each for routine in callees_first(checker.all_of(Routine)) for each in tree.expressions_in(routine.body))
    called = [each.routine for each in parts if isinstance(each, tree.Call) and each.place.file == file]
    done: set[Routine] = set()
    while not checker.findings.has_errors and (run := set(callees_first(called)) - done):
        checker.catch_up(
            {each for each, meaning in checker.checked().items() if isinstance(meaning, Routine) and meaning in run}
        )
        done |= run
    review_house_rules(checker, source)
