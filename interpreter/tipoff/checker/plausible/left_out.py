"""Finds a house rule that speaks of a whole family of plays, and reacts to only some of them."""

from collections.abc import Iterator
from itertools import product

from tipoff.checker.plausible.review import Review, doubt, worded
from tipoff.checker.plausible.wording import first_use, formulas_of
from tipoff.errors import Finding
from tipoff.ruleset.book import Definition
from tipoff.ruleset.families import TRIGGERS, hosts_of, meant_by, members


def members_left_out(review: Review) -> Iterator[Finding]:
    reactions = review.in_house_rules("reaction")
    for family, file in product(review.checker.book.of_kind("family"), {each.place.file for each in reactions}):
        together = [each for each in reactions if each.place.file == file]
        if _is_all_meant(review, family, together):
            yield from _left_out(review, family, together)


def _is_all_meant(review: Review, family: Definition, reactions: list[Definition]) -> bool:
    """The reactions of one file may share the members between them."""
    book, body, place = review.checker.book, family.body, reactions[0].place
    if review.title_says(place, body.texts("unless_it_says")):
        return False
    if "leaving_out" in body:
        return True
    covered = {host for each in reactions for host in hosts_of(book, each)}
    if any(covered.issuperset(members(book, family, kind)) for kind in ("play", "event") if f"{kind}s" in body):
        return False
    return review.title_says(place, body.texts("if_it_says")) and not review.title_says(place, ["only"])


def _left_out(review: Review, family: Definition, reactions: list[Definition]) -> Iterator[Finding]:
    book = review.checker.book
    covered = {host for each in reactions for host in hosts_of(book, each)}
    formulas = [formula for each in reactions for formula in formulas_of(review, each)]
    if first_use(formulas, family.body.texts("unless_it_has")):
        return
    for reaction, (key, kind) in product(reactions, TRIGGERS.items()):
        whole, names = members(book, family, kind), reaction.body.scalars(key)
        named = [name for name in names if set(meant_by(book, name, kind)) & set(whole)]
        if named and (missing := [f"`{each.name}`" for each in whole if each not in covered]):
            wanted = [family.name, *(name.text for name in names if name not in named)]
            meant = f"[{', '.join(wanted)}]" if wanted[1:] else family.name
            problem = worded(family.body, "leaving_out") or f"This leaves out {' and '.join(missing)}."
            message = f"{problem} For them all, write `{key}: {meant}`"
            if shared := [f"`{each}`" for each in family.body.mapping("sees").names]:
                message += f", whose steps see {' and '.join(shared)}"
            excuse = family.body.texts("unless_it_says")[0] if "leaving_out" in family.body else "only"
            message += f". If only some are meant, say `{excuse}` in the title."
            yield doubt(named[0].place, "left-out", message, family.name, named[0].text)
