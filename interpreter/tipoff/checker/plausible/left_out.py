"""Finds a house rule that speaks of a whole family of plays, and reacts to only some of them."""

from collections.abc import Iterator
from itertools import product

from tipoff.checker.plausible.review import Review, doubt, holds_phrase
from tipoff.errors import Finding
from tipoff.ruleset.book import Definition
from tipoff.ruleset.families import TRIGGERS, hosts_of, meant_by, members


def members_left_out(review: Review) -> Iterator[Finding]:
    reactions = [each for each in review.own("reaction") if review.is_house_rule(each.place)]
    for family, file in product(review.checker.book.of_kind("family"), {each.place.file for each in reactions}):
        signs, excuses = ([each.text for each in family.body.scalars(key)] for key in ("if_it_says", "unless_it_says"))
        title = review.checker.book.titles[file]
        if holds_phrase(title, signs) and not holds_phrase(title, ["only", *excuses]):
            yield from _left_out(review, family, [each for each in reactions if each.place.file == file])


def _left_out(review: Review, family: Definition, reactions: list[Definition]) -> Iterator[Finding]:
    """The reactions of one file may share the members between them."""
    book = review.checker.book
    covered = {host for each in reactions for host in hosts_of(book, each)}
    if any(covered.issuperset(members(book, family, kind)) for kind in ("play", "event") if f"{kind}s" in family.body):
        return
    for reaction, (key, kind) in product(reactions, TRIGGERS.items()):
        whole, names = members(book, family, kind), reaction.body.scalars(key)
        named = [name for name in names if set(meant_by(book, name, kind)) & set(whole)]
        if named and (missing := [f"`{each.name}`" for each in whole if each not in covered]):
            wanted = [family.name, *(name.text for name in names if name not in named)]
            meant = f"[{', '.join(wanted)}]" if wanted[1:] else family.name
            message = f"This leaves out {' and '.join(missing)}. For them all, write `{key}: {meant}`"
            if shared := [f"`{each}`" for each in family.body.mapping("sees").names]:
                message += f", whose steps see {' and '.join(shared)}"
            message += ". If only some are meant, say which in the title, or say `only`."
            yield doubt(named[0].place, "left-out", message, family.name, named[0].text)
