"""Finds what each modifier `changes`: values, decisions, and ratings by their names or as cards print them."""

import difflib
import re
from itertools import combinations

from tipoff.checker.checker import Checker, Target
from tipoff.checker.joined_names import joined_names
from tipoff.errors import FileError, did_you_mean, mistake, nearest
from tipoff.model.nodes import Scalar
from tipoff.model.notation import squashed
from tipoff.ruleset.book import CARD_OF, Book, Definition

OWNER_OF = {card: owner for owner, card in CARD_OF.items()}
_CARD_NAMED = {**CARD_OF, "team": "team_card", **{card: card for card in OWNER_OF}}


def all_targets(checker: Checker) -> list[Target]:
    """Of every modifier, but for those that are mistaken."""
    if checker.targets is None:
        checker.targets = []
        for modifier in checker.book.of_kind("modifier"):
            with checker.findings.collecting():
                checker.skip_if_spoiled(modifier)
                checker.targets += filter(None, (_target(checker.book, modifier, name) for name in _names(modifier)))
    return checker.targets


def changing(checker: Checker, definition: Definition) -> list[Target]:
    return [each for each in all_targets(checker) if each.definition is definition]


def check_targets(checker: Checker, modifier: Definition) -> list[Definition]:
    if not (names := _names(modifier)):
        raise mistake(modifier.body.key("changes"), "missing-key", "Name the value or the rating that this changes.")
    targets = []
    for name in names:
        if (target := _target(checker.book, modifier, name)) is None:
            if checker.book.called(name.text):
                checker.require(name, "name", "value", "decision")
            if several := joined_names(name, lambda each: _target(checker.book, modifier, each)):
                meant = ", ".join(several)
                message = f"To change several things, put commas between them: `{meant}`."
                raise _with_list(modifier, name, message, meant)
            raise _unknown(checker.book, modifier, name)
        checker.used[target.definition].add(name.place)
        targets.append(target)
    for first, second in combinations(targets, 2):
        if first.overlaps(second):
            message = f"`{first.name.text}` is in this list already, so it would be changed twice. Remove one."
            raise mistake(second.name, "duplicate-name", message)
    return [each.definition for each in targets]


def _names(modifier: Definition) -> list[Scalar]:
    """A list will do without its brackets."""
    return [
        Scalar(found[0], line.place_at(*found.span())) if found[0] != line.text else line
        for line in modifier.body.scalars("changes")
        for found in re.finditer(r"[^,\s](?:[^,]*[^,\s])?", line.text)
    ]


def _path(name: Scalar) -> tuple[list[str], list[str]]:
    """The cards that it could be on, and its words."""
    first, *rest = name.text.split(".")
    return ([_CARD_NAMED[first]], rest) if first in _CARD_NAMED and rest else (list(OWNER_OF), [first, *rest])


def _target(book: Book, modifier: Definition, name: Scalar) -> Target | None:
    """A card's field, unless the name is a value's or a decision's from as near a layer."""
    cards, (word, *parts) = _path(name)
    field = book.find(word, name.place, *(f"field of {card}" for card in cards))
    field = field if field and field.kind == "field" else None
    value = book.find(name.text, name.place, "name")
    is_value = value is not None and value.kind in ("value", "decision")
    if value and is_value and (field is None or field.rank <= value.rank <= book.rank_of(name.place)):
        return Target(modifier, name, value)
    field = field or _printed_as(book, word, cards)
    return Target(modifier, name, field, tuple(parts)) if field else None


def _printed_as(book: Book, words: str, cards: list[str]) -> Definition | None:
    fields = (each for each in book.of_kind("field") if each.owner in cards)
    found = [each for each in fields if squashed(each.body.text("printed", each.name)) == squashed(words)]
    return found[0] if len(found) == 1 else None


def _with_list(modifier: Definition, name: Scalar, message: str, meant: str) -> FileError:
    """Within braces, a comma would end the entry, so a whole value is given its brackets."""
    is_whole = modifier.body.get("changes") is name and not name.written and "," in meant
    return mistake(name, "unknown-name", message, f"[{meant}]" if is_whole else meant)


def _ratings_about(book: Book, word: str) -> list[str]:
    """Those that can be better or worse, and whose own words have that one or its like, as `shots` is to `shooting`."""

    def stems(text: str) -> list[str]:
        return [re.sub(r"(?<=\w{3})(ing|s)$", "", each) for each in re.findall("[a-z]+", text.lower())]

    def is_about(rating: Definition) -> bool:
        said = [rating.body.text("called"), rating.body.text("about").partition(".")[0]]
        return all(difflib.get_close_matches(each, stems(" ".join(said)), 1, 0.88) for each in stems(word))

    fields = (each for each in book.of_kind("field") if each.owner in OWNER_OF)
    ratings = (each for each in (*fields, *book.of_kind("value")) if "better" in each.body and "called" in each.body)
    return [each.name for each in ratings if stems(word) and is_about(each)]


def _unknown(book: Book, modifier: Definition, name: Scalar) -> FileError:
    fields = [each for each in book.of_kind("field") if each.owner in OWNER_OF]
    known = [each.name for each in (*book.of_kind("value", "decision"), *fields)]
    word, *rest = _path(name)[1]
    typed = word
    if rest and (owned := _printed_as(book, rest[0], list(OWNER_OF))):
        # As in `shooter.2PT`. Whose it is belongs under `when`.
        word, typed = owned.name, f"{word}.{rest[0]}"
    printed = {each.body.text("printed"): each.name for each in fields if "printed" in each.body}
    if not nearest(word, known) and (close := nearest(word, printed)):
        word = printed[close]
    if not difflib.get_close_matches(word, known, 1, 0.85) and (ratings := _ratings_about(book, name.text)):
        meant = ", ".join(ratings)
        message = f"There is no value, decision or rating called `{name.text}`. Did you mean `{meant}`?"
        return _with_list(modifier, name, message, meant).offering(known)
    graded = ", ".join(f"`{each.body.text('printed', each.name)}`" for each in fields if "better" in each.body)
    hint = did_you_mean(word, known, f"The ratings that can be better or worse are {graded}." if graded else "")
    message = f"There is no value, decision or rating called `{name.text}`.{hint}"
    return name.mistake("unknown-name", message, nearest(word, known), typed).offering(known)
