"""Runs every check of plausibility. All that they find are warnings."""

from collections.abc import Collection
from dataclasses import replace
from pathlib import Path

from tipoff.checker.checker import Checker
from tipoff.checker.plausible.amounts import doubtful_amounts
from tipoff.checker.plausible.cautions import cautions, misread_values
from tipoff.checker.plausible.chains import doubtful_chains
from tipoff.checker.plausible.clashes import clashes
from tipoff.checker.plausible.comparisons import doubtful_comparisons
from tipoff.checker.plausible.idle import idle_rules
from tipoff.checker.plausible.idle_state import idle_state
from tipoff.checker.plausible.left_out import members_left_out
from tipoff.checker.plausible.mix_ups import mix_ups
from tipoff.checker.plausible.order import out_of_order
from tipoff.checker.plausible.owners import owners_mixed_up
from tipoff.checker.plausible.partners import partners_left_alone
from tipoff.checker.plausible.resets import doubtful_resets
from tipoff.checker.plausible.review import Review
from tipoff.checker.plausible.unused import unused
from tipoff.errors import Finding, Place
from tipoff.source.files import Source

_OVERLAPPING = ("unreachable", "impossible-roll", "unused")
"""A line that has one of these warnings already gets no other."""


def doubts(checker: Checker, source: Source, files: Collection[str]) -> list[Finding]:
    """Those about `files`, in rules that have no errors. What the checker has warned of is not said again."""
    review = Review(checker, source, files)
    found = [*doubtful_comparisons(review), *doubtful_amounts(review), *doubtful_chains(review)]
    found += [*idle_rules(review), *idle_state(review), *clashes(review), *members_left_out(review)]
    found += [*cautions(review), *doubtful_resets(review), *out_of_order(review), *owners_mixed_up(review)]
    found += [*partners_left_alone(review), *misread_values(review)]
    # Reading a scale notes its mistakes, which count even if no rule leans on it.
    for holder, definition in review.numbers.definitions.items():
        if review.is_judged(definition.place):
            review.numbers.declared(holder)
    found += [replace(each, severity="warning") for each in review.numbers.mistakes.all if each.place.file in files]
    warned = {(each.place.file, each.place.line) for each in checker.findings.all if each.code in _OVERLAPPING}
    return sorted({each for each in found if (each.place.file, each.place.line) not in warned})


def review_house_rules(checker: Checker, source: Source) -> None:
    """Adds to the checker's findings. Stored rules are past mending, and are left alone."""
    files = {file for file in checker.book.house_rules if not Place(file).is_stored}
    if not files:
        return
    findings = checker.findings
    is_whole = not findings.has_errors
    for mix_up in mix_ups(Review(checker, source, files)):
        # To check the wrong name for none would only hide the mistake.
        at = mix_up.place
        echoes = [each for each in findings.all if each.code == "may-be-none" and _holds(each.place, at)]
        findings.all = [each for each in findings.all if each not in echoes]
        findings.all.append(replace(mix_up, severity="error") if echoes else mix_up)
    if is_whole:
        findings.all += [each for file in files for each in unused([checker], Path(file))]
        findings.all += doubts(checker, source, files)


def review_rule_set(versions: list[Checker], source: Source, folder: Path) -> list[Finding]:
    """Its options change its settings, so a doubt counts only if it holds of each version that has the file."""
    seen: set[str] = set()
    found: list[Finding] = []
    for checker in versions:
        own = {file for file in checker.book.ranks if Path(file).is_relative_to(folder)}
        here = doubts(checker, source, own) if own - seen or found else []
        kept = [each for each in found if each.place.file not in own or each in here]
        found = [*kept, *(each for each in here if each.place.file not in seen)]
        seen |= own
    return [*unused(versions, folder), *found]


def _holds(whole: Place, part: Place) -> bool:
    return whole.file == part.file and whole <= part and part.stop <= whole.stop
