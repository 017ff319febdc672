"""Finds a name that a house rule has taken for another, where the rules declare that people do."""

from tipoff.checker.plausible.review import Review, doubt, worded
from tipoff.checker.targets import all_targets
from tipoff.errors import Finding, Place
from tipoff.model.nodes import Mapping


def mix_ups(review: Review) -> list[Finding]:
    """It goes by names alone, so it works for rules that have errors too."""
    checker = review.checker
    targets = {each.name.place for each in all_targets(checker)}
    targets |= {place for _, place in checker.book.targets}
    named = {definition: set(places) for definition, places in checker.used.items()}
    for definition, place in checker.book.targets:
        named.setdefault(definition, set()).add(place)
    found = []
    for definition, declared in ((each, declared) for each in named for declared in each.mix_ups):
        meant = declared.text("name").rpartition(".")[2]
        using = {place.file for each, uses in named.items() if each.name == meant for place in uses}
        for place in (each for each in named[definition] if review.is_house_rule(each) and each.file not in using):
            is_use = review.written(place) == definition.name and (place in targets) == declared.flag("if_changed")
            if is_use and place.file != definition.original.place.file and _is_likely(review, declared, place):
                found.append(_finding(review, definition.name, declared, place))
    return list(dict.fromkeys(found))


def _is_likely(review: Review, declared: Mapping, place: Place) -> bool:
    signs, excuses = declared.texts("if_it_says"), declared.texts("unless_it_says")
    # A sign that starts with the name, such as `pts +=`, speaks of that one use of it.
    rest = review.text(place.file).split("\n")[place.line - 1][place.column - 1 :]
    local = [each for each in signs if each.startswith(review.written(place))]
    is_signed = rest.startswith(tuple(local)) or review.says(place, (each for each in signs if each not in local))
    return (is_signed or not signs) and not review.says(place, excuses)


def _finding(review: Review, name: str, declared: Mapping, place: Place) -> Finding:
    """One name can be typed over the other only if both belong to someone, or neither does."""
    meant = declared.text("name")
    follows_dot = review.written(Place(place.file, place.line, place.column - 1)) == "."
    found = review.checker.book.called(meant.rpartition(".")[2])
    needs_owner = any(each.space != "name" or "given" in each.body for each in found)
    is_like = declared.flag("if_changed") or (follows_dot == needs_owner and all(each.kind != "play" for each in found))
    return doubt(place, "mistaken-name", worded(declared, "because"), meant if meant and is_like else None, name)
