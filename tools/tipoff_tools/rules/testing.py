"""Runs a rule set's examples, and reports on them."""

from pathlib import Path
from typing import Any

from tipoff.api.examples import Example, Outcome, find_examples, run_examples
from tipoff.api.rules import Rules, select
from tipoff.errors import Findings, Hint, TipoffError
from tipoff_tools.rules.lint import findings


def run(rules: str, only: str = "", coverage: bool = False, inherited: bool = False) -> list[Outcome]:
    selection, found = select(rules), Findings()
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


def as_json(outcome: Outcome) -> dict[str, Any]:
    problems = [findings.as_json(problem) for problem in outcome.problems]
    example = outcome.example
    return {"name": example.name, "covers": example.covers, "passed": outcome.passed, "problems": problems}


def describe_failure(outcome: Outcome) -> str:
    lines = [f"FAILED {outcome.example.name} ({outcome.example.key.place})"]
    lines += map(findings.describe, outcome.problems)
    lines += ["What happened:", *(f"  {event.text}" for event in outcome.events[-20:])] if outcome.events else []
    return "\n  ".join("\n".join(lines).split("\n")) + "\n"


def describe_all(outcomes: list[Outcome]) -> str:
    failures = [describe_failure(outcome) for outcome in outcomes if not outcome.passed]
    return "\n".join([*failures, f"{len(outcomes) - len(failures)} passed, {len(failures)} failed"])
