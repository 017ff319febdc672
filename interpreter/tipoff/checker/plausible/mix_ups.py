"""Finds a name that a house rule has taken for another, where the rules declare that people do."""

from collections.abc import Iterator

from tipoff.checker.plausible.review import Review, doubt
from tipoff.errors import Finding, Place
from tipoff.model.nodes import Mapping


def mix_ups(review: Review) -> Iterator[Finding]:
    """It goes by names alone, so it works for rules that have errors too."""
    checker = review.checker
    targets = {name.place.line for each in review.own("modifier") for name in each.body.scalars("changes")}
    for definition, places in checker.used.items():
        if not isinstance(declared := definition.body.get("mistaken_for"), Mapping):
            continue
        meant = declared.text("name")
        using = {place.file for each in checker.book.called(meant) for place in checker.used.get(each, ())}
        for place in (each for each in places if review.is_house_rule(each) and each.file not in using):
            is_read = review.written(place) == definition.name and place.line not in targets
            if is_read and place.file != definition.place.file and _is_likely(review, declared, place):
                yield _finding(review, definition.name, declared, place)


def _is_likely(review: Review, declared: Mapping, place: Place) -> bool:
    signs, excuses = ([word.text for word in declared.scalars(key)] for key in ("if_it_says", "unless_it_says"))
    return (not signs or review.says(place, signs)) and not review.says(place, excuses)


def _finding(review: Review, name: str, declared: Mapping, place: Place) -> Finding:
    """One name can be typed over the other only if both belong to someone, or neither does."""
    meant = declared.text("name")
    follows_dot = review.written(Place(place.file, place.line, place.column - 1)) == "."
    needs_owner = any(each.kind != "value" or "given" in each.body for each in review.checker.book.called(meant))
    because = " ".join(declared.text("because").split())
    return doubt(place, "mistaken-name", because, meant if follows_dot == needs_owner else None, name)
