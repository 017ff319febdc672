"""Finds and runs scripted examples."""

from pathlib import Path

from tipoff.errors import Findings, Hint, TipoffError
from tipoff.examples.coverage import Spot, reachable, unreached
from tipoff.examples.finding import Example, find_examples
from tipoff.examples.running import Outcome, run_examples
from tipoff.loader.rules import Rules
from tipoff.ruleset.layers import select

__all__ = [
    "Example",
    "Outcome",
    "Spot",
    "reachable",
    "run",
    "unreached",
]


def run(rules: str, only: str = "", coverage: bool = False, inherited: bool = False) -> list[Outcome]:
    selection, found = select(rules), Findings()
    # A mistake in the rules themselves is raised here, ahead of any in the examples.
    Rules(selection).program("fast")
    examples = [each for each in find_examples(selection, found, inherited) if _matches(each, only)]
    found.stop_on_errors()
    if not examples:
        wanted = f"match `{only}`" if only else "exist yet. Write some under `examples:`"
        parent = None if inherited else selection.folder.parent
        hints = [Hint("test_inherited", parent=parent.id)] if parent else []
        raise TipoffError(f"No examples of {selection.folder.id} {wanted}.", *hints)
    return run_examples(examples, "explained" if coverage else "narrated")


def _matches(example: Example, word: str) -> bool:
    names = (example.name, Path(example.key.place.file).name, *example.covers)
    return any(word.casefold() in name.casefold() for name in names)
