"""Finds a setting that a house rule changes, while another that goes with it stays as it was and undoes the change."""

from collections.abc import Iterator

from tipoff.checker.formulas import formula
from tipoff.checker.plausible.origins import Site
from tipoff.checker.plausible.review import Review, doubt, worded
from tipoff.checker.signatures import bare_scope
from tipoff.checker.targets import all_targets
from tipoff.errors import Finding, Place
from tipoff.ir import tree
from tipoff.model.nodes import Mapping, as_mapping
from tipoff.model.types import FLAG
from tipoff.ruleset.book import Definition


def partners_left_alone(review: Review) -> Iterator[Finding]:
    checker = review.checker
    changes = [*checker.book.targets, *((each.definition, each.name.place) for each in all_targets(checker))]
    changed: dict[Definition, Place] = {}
    for definition, place in changes:
        if review.is_house_rule(place):
            changed.setdefault(definition.original, place)
    for setting in checker.book.of_kind("value"):
        if (at := changed.get(setting.original)) is None:
            continue
        for entry in map(as_mapping, setting.body.listed("goes_with")):
            with review.numbers.mistakes.collecting():
                partner = checker.require(entry.scalar("name"), "name", "value")
                is_minded = partner.original in changed or any(map(review.is_house_rule, checker.used[partner]))
                if not is_minded and _may_clash(review, setting, partner, entry):
                    yield doubt(at, "partner-setting", worded(entry, "because"), subject=partner.name)


def _may_clash(review: Review, setting: Definition, partner: Definition, entry: Mapping) -> bool:
    if _is_always_none(review, setting) or _is_always_none(review, partner):
        return False
    condition = formula(bare_scope(review.checker, "scale", setting.key), entry["when"], FLAG)
    return review.numbers.of(Site(condition)).high > 0


def _is_always_none(review: Review, setting: Definition) -> bool:
    results = review.numbers.origins.results_of(review.checker.meaning(setting, tree.Routine))
    return all(tree.is_constant(each.expr, None) for each in results)
