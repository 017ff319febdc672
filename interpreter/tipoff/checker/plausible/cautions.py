"""Finds the slips that the rules say people make: in a reaction to a family's members, or in reading a value."""

from collections.abc import Iterator
from itertools import product

from tipoff.checker.checker import Hook
from tipoff.checker.plausible.hook_state import changed_by
from tipoff.checker.plausible.review import Review, doubt, worded
from tipoff.checker.plausible.wording import first_use, formulas_of
from tipoff.errors import Finding, Place
from tipoff.model.nodes import Mapping, Scalar, as_items, as_mapping, as_scalar
from tipoff.ruleset.book import Definition


def cautions(review: Review) -> Iterator[Finding]:
    """Of several for one reaction, the first that the rules list is given."""
    book, warned = review.checker.book, set()
    families = {hook.host: review.families_of(hook.host) for hook in review.hooks}
    for family in book.of_kind("family"):
        for caution in map(as_mapping, family.body.listed("cautions")):
            for hook in (each for each in review.hooks if family in families[each.host]):
                if hook.reaction not in warned and (place := _place_of_slip(review, hook, caution)):
                    warned.add(hook.reaction)
                    yield doubt(place, "wrong-moment", worded(caution, "because"), subject=hook.host.name)


def misread_values(review: Review) -> Iterator[Finding]:
    own = review.in_house_rules("reaction", "modifier")
    if not own:
        return
    for value in review.checker.book.of_kind("value"):
        for caution, rule in product(map(as_mapping, value.body.listed("cautions")), own):
            formulas = formulas_of(review, rule)
            place = first_use(formulas, caution.texts("if_it_has") or [value.name])
            if place and _fits(review, rule, formulas, caution):
                yield doubt(place, "mistaken-name", worded(caution, "because"), subject=value.name)


def _fits(review: Review, rule: Definition, formulas: list[Scalar], caution: Mapping) -> bool:
    signs = caution.texts("if_it_says")
    also = ([as_scalar(each).text for each in as_items(more)] for more in caution.listed("and_it_has"))
    return (
        (not signs or review.title_says(rule.place, signs))
        and not review.title_says(rule.place, caution.texts("unless_it_says"))
        and not first_use(formulas, caution.texts("unless_it_has"))
        and all(first_use(formulas, phrases) for phrases in also)
    )


def _place_of_slip(review: Review, hook: Hook, caution: Mapping) -> Place | None:
    """`on:` an event is as late as `after:` a play."""
    reaction, timing = hook.reaction, "before" if hook.trigger == "before" else "after"
    formulas = formulas_of(review, reaction)
    if caution.text("runs", timing) != timing or not _fits(review, reaction, formulas, caution):
        return None
    if caution.flag("if_it_carries") and not _changes_what_is_carried(review, hook):
        return None
    hosts = {each.host.name for each in review.hooks if each.reaction.place.file == reaction.place.file}
    if not hosts.isdisjoint(caution.texts("unless_it_reacts_to")):
        return None
    if "if_it_has" in caution:
        return first_use(formulas, caution.texts("if_it_has"))
    return reaction.body.scalars(hook.trigger)[0].place


def _changes_what_is_carried(review: Review, hook: Hook) -> bool:
    carried = {name for each in review.checker.book.of_kind("report") for name in each.body.texts("carries")}
    return any(state.name in carried for state in changed_by(hook))
