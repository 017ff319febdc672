"""What the workshop has a worker do."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import ceil
from pathlib import Path
from typing import TypeVar

from tipoff.api import examples
from tipoff.api.files import Disk
from tipoff.api.rules import load_rules
from tipoff.api.versions import Version, open_version
from tipoff_tools.app.worker import Reporter
from tipoff_tools.rules.diff.comparison import Comparison
from tipoff_tools.rules.diff.measuring import FEWEST_GAMES, Run, comparisons
from tipoff_tools.rules.solve.solution import Solution
from tipoff_tools.rules.solve.solving import solutions
from tipoff_tools.rules.solve.trials import Problem
from tipoff_tools.rules.testing import describe_failure

Found = TypeVar("Found")
SEED = 1
"""One seed for every run, so that two versions of a rule differ by the rule alone."""
Named = tuple[str, str | None]
"""Rules as they are typed, and a card set."""


def _last(report: Reporter, found: Iterable[tuple[Found, int, int]]) -> Found:
    for latest, done, total in found:
        # The total is a forecast, and so is given as a round number.
        total = 1000 * ceil(total / 1000) if total > 1000 else total
        report("Games played" if total else "Getting the rule ready to play", done, total)
        report.partial(latest)
    return latest


def compare(report: Reporter, old: Named, new: Named) -> Comparison:
    report("Reading the rules")
    return _compare(report, open_version(*old), open_version(*new))


def digest_of(old: Named, new: Named) -> tuple[str, str] | None:
    """What a comparison of the two depends on."""
    before, after = (open_version(*each).digest() for each in (old, new))
    return (before, after) if before and after else None


def compare_when_told(report: Reporter, old: Named) -> Comparison:
    """Checks and compiles the old version while the new one is still being written, and then is told its name."""
    report("Reading the rules")
    ready = open_version(*old)
    digest = ready.digest()
    list(comparisons(ready, ready, Run(FEWEST_GAMES, SEED)))
    new = open_version(*report.receive())
    now = open_version(*old)
    return _compare(report, ready if digest and digest == now.digest() else now, new)


def _compare(report: Reporter, old: Version, new: Version) -> Comparison:
    def with_counts(comparison: Comparison) -> tuple[Comparison, int, int]:
        if measured := comparison.measured:
            return comparison, measured.games, measured.games_expected
        return comparison, 0, 0

    return _last(report, map(with_counts, comparisons(old, new, Run("auto", SEED))))


def solve(report: Reporter, version: Named, unsaved: dict[Path, str], problem: Problem) -> Solution:
    """`version` names the game, and `unsaved` has the one house rule that is laid over it."""
    report("Reading the rules")
    name, cards = version
    plain = open_version(name.partition("+")[0], cards)
    rules = load_rules(name, plain.files[:1], source=Disk(unsaved))
    found = solutions(replace(plain, rules_name=name, rules=rules), problem)
    return _last(report, ((each, each.games, each.games_expected) for each in found))


@dataclass(frozen=True)
class Tried:
    name: str
    file: str
    failure: str


def run_examples(report: Reporter, rules: str) -> list[Tried]:
    report("Running the examples")
    return [
        Tried(each.example.name, each.example.key.place.file, "" if each.passed else describe_failure(each))
        for each in examples.run(rules)
    ]
