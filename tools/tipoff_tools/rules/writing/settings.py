"""Changing a setting or a rating, always or only while something holds, and switching an option."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from tipoff.api.definitions import CARD_OF, Definition, Inspector, Ladder, Parameter
from tipoff.api.rules import Selection
from tipoff.errors import TipoffError
from tipoff.model.nodes import Mapping
from tipoff.model.notation import spaced, squashed
from tipoff.model.types import FLAG, NUMBER, PLAYER, RANGE, SIDE, ColumnOf, Field, Labels, Record, Type, present
from tipoff_tools.files.yaml_editing import parse, put, remove
from tipoff_tools.render.words import capitalized, in_a_row
from tipoff_tools.rules.writing.house_rule import listed, names_under, unused_name
from tipoff_tools.rules.writing.phrases import about, called, value_in_words
from tipoff_tools.rules.writing.terms import (
    Condition,
    Facts,
    clauses,
    is_constant,
    rating_words,
    typed_number,
    when,
)

_RANGE = re.compile(r"[0-9]+(-[0-9]+)?(, ?[0-9]+(-[0-9]+)?)*")


@dataclass(frozen=True)
class Setting:
    definition: Definition
    type: Type
    given: Sequence[Parameter]

    @property
    def words(self) -> str:
        return capitalized(spaced(self.definition.name))

    @property
    def now(self) -> str:
        """As it is written, or nothing if it is worked out by cases."""
        return " ".join(self.definition.body.text("is").split())

    def read(self, typed: str) -> str:
        """Raises TipoffError if it is not what the setting holds."""
        word = typed.strip().replace("\N{EN DASH}", "-")
        if present(self.type) is NUMBER:
            return "none" if word.lower() == "none" and self.type is not NUMBER else typed_number(word)
        if present(self.type) is not RANGE:
            return word
        word = re.sub(" *- *", "-", word)
        if not _RANGE.fullmatch(word):
            raise TipoffError("This is a range of rolls. Type it as in 3, 1-4 or 2-6, 12.")
        return f"({word})" if "," in word else word


def setting_of(inspector: Inspector, value: Definition) -> Setting | None:
    """Any value that is one number, range, label, or yes or no can be set."""
    kind = inspector.gives(value) if value.kind == "value" else None
    if kind and (present(kind) in (NUMBER, RANGE, FLAG) or isinstance(kind, Labels)):
        return Setting(value, kind, inspector.parameters(value))
    return None


def settings_in(inspector: Inspector) -> list[Setting]:
    """The values that are written as they stand, and not worked out."""
    book = inspector.book
    values = (each for each in inspector.values_read if not book.is_inside(each) and is_constant(each))
    return sorted(filter(None, (setting_of(inspector, each) for each in values)), key=lambda each: each.words)


def write_setting(
    text: str, inspector: Inspector, setting: Setting, typed: str, conditions: Sequence[Condition]
) -> str:
    name = setting.definition.name
    value = setting.read(typed)
    if conditions:
        words = value_in_words(value)
        return _modifier(text, inspector, f"other_{name}", [name], value, f"{setting.words}: {words}", conditions)
    file = parse(text)
    section = "values" if name in file.mapping("values") else "set"
    own = file.mapping(section).get(name)
    return put(text, (section, name, "is") if isinstance(own, Mapping) and "is" in own else (section, name), value)


@dataclass(frozen=True)
class Rating:
    name: str
    """As a modifier names it."""
    words: str
    label: str
    about: str
    is_a_players: bool
    ladder: Ladder | None = None
    """What it is measured on."""


def ratings_in(inspector: Inspector) -> list[Rating]:
    """Those of which the rules say which way is better, and which a game reads as it goes."""
    found = list(_values_like_ratings(inspector))
    for field, definition in inspector.fields.items():
        if definition.owner not in CARD_OF.values() or field not in inspector.ratings_read:
            continue
        is_shared = len(inspector.book.called(field.name)) > 1
        name = f"{definition.owner}.{field.name}" if is_shared else field.name
        is_a_players = definition.owner == CARD_OF["player"]
        words = spaced(field.printed)
        if inspector.can_be_better(field):
            label = rating_words(field)
            ladder = inspector.ladder(definition)
            found.append(Rating(name, words, label, about(definition), is_a_players, ladder))
        for part in _other_parts(inspector, field, definition):
            both = f"{words} ({part.called or spaced(part.printed)})"
            ladder = inspector.ladder(definition, part)
            found.append(Rating(f"{name}.{part.name}", both, both, part.about, is_a_players, ladder))
    return found


def _values_like_ratings(inspector: Inspector) -> Iterator[Rating]:
    """A game whose cards have nothing to move may give each player, or each team, a value that is moved instead."""
    for value in inspector.book.of_kind("value"):
        if "better" in value.body and called(value) and value in inspector.values_read:
            given = [(each.name, each.type) for each in inspector.parameters(value)]
            if given in ([("player", PLAYER)], [("team", SIDE)]):
                words = called(value)
                ladder = inspector.ladder(value)
                yield Rating(value.name, words, capitalized(words), about(value), given[0][1] is PLAYER, ladder)


def columns_in(inspector: Inspector) -> list[str]:
    """The columns of a player's card whose rows are written out, so that there is nothing to move."""
    if any(_values_like_ratings(inspector)):
        return []
    own = (field for field, each in inspector.fields.items() if each.owner == CARD_OF["player"])
    read = (field for field in own if field in inspector.ratings_read and not field.worked_out)
    return [spaced(field.printed) for field in read if isinstance(present(field.type), ColumnOf) and field.dice]


def _other_parts(inspector: Inspector, field: Field, definition: Definition) -> list[Field]:
    """Those of a rating that can be better, but for the one that moves with the whole."""
    kind = present(field.type)
    moving = [each.text for each in definition.body.scalars("better")]
    parts = kind.written_fields if isinstance(kind, Record) else []
    return [each for each in parts if inspector.can_be_better(each) and [each.name] != moving]


def facts_for(inspector: Inspector, ratings: Sequence[Rating]) -> Facts:
    is_a_players = all(each.is_a_players for each in ratings)
    return Facts(inspector, [Parameter("player", PLAYER) if is_a_players else Parameter("team", SIDE)])


def rating_moved(ratings: Sequence[Rating], way: str, steps: str) -> str:
    whose = "A player's" if all(each.is_a_players for each in ratings) else "A team's"
    verb = "are" if len(ratings) > 1 else "is"
    return f"{whose} {in_a_row(each.words for each in ratings)} {verb} {way} by {steps}"


def steps_in(typed: str) -> int | None:
    """None unless it is a whole number from 1 to 999."""
    return int(typed.strip()) if re.fullmatch(r"[1-9][0-9]{0,2}", typed.strip()) else None


def size_of_steps(rating: Rating, steps: int) -> str:
    """What so many do to it, or nothing if the rules do not say what it is measured on."""
    if (ladder := rating.ladder) is None:
        return ""
    moves = "1 step moves" if steps == 1 else f"{steps} steps move"
    if ladder.dice and ladder.better != "nearer":
        chances = sorted(ladder.dice.chances.values(), reverse=True)
        usual, most = (f"{float(each):.0%}" for each in (min(1, steps / len(chances)), sum(chances[:steps])))
        share = usual if usual == most else f"about {usual}, and up to {most},"
        rolls = f"one of the {len(chances)} rolls of {ladder.dice.name}"
        return f"A step of {rating.words} is {rolls}. {moves} {share} of all throws into it or out of it."
    if not ladder.steps:
        return ""
    low, high = ladder.limits or (0, 0)
    runs = f"runs from {low:g} to {high:g}" if ladder.limits else f"has {ladder.steps:g} steps"
    return f"{capitalized(rating.words)} {runs}, so {moves} it {min(1, steps / ladder.steps):.0%} of the whole way."


def write_rating(
    text: str, inspector: Inspector, ratings: Sequence[Rating], way: str, steps: str, conditions: Sequence[Condition]
) -> str:
    """`way` is `better` or `worse`."""
    if not ratings:
        raise TipoffError("Choose a rating.")
    steps = steps.strip()
    if steps_in(steps) is None:
        raise TipoffError("Say by how many steps, as a whole number from 1 up.")
    words = rating_moved(ratings, way, steps)
    name = "_".join([way, *re.findall(r"[A-Za-z0-9]+", ratings[0].name.rpartition("_card.")[2].lower())])
    return _modifier(text, inspector, name, [each.name for each in ratings], f"it {way} by {steps}", words, conditions)


def _modifier(
    text: str, inspector: Inspector, name: str, changes: list[str], to: str, words: str, conditions: Sequence[Condition]
) -> str:
    def wholes(names: Sequence[str]) -> set[str]:
        return {squashed(each.rpartition("_card.")[2].partition(".")[0]) for each in names}

    earlier = [
        key.text
        for key, other in parse(text).mapping("modifiers")
        if isinstance(other, Mapping) and wholes(changes) & wholes([each.text for each in other.scalars("changes")])
    ]
    sentence = ", ".join([words, *clauses(conditions, "while")])
    body = {"about": f"{sentence}.", "changes": listed(changes), "after": listed(earlier), "when": when(conditions)}
    body = {key: value for key, value in body.items() if value} | {"to": to}
    return put(text, ("modifiers", unused_name(inspector.book, text, name)), body)


def write_options(text: str, usual: Selection, wanted: dict[str, bool]) -> str:
    """`usual` is the game as it comes. What an option needs comes on before it, and what needs it goes off with it."""

    def needs(name: str) -> list[str]:
        file = usual.source.yaml(usual.options[name]) if name in usual.options else None
        return [each.text for each in file.scalars("requires")] if file else []

    def with_needs(name: str, within: tuple[str, ...] = ()) -> list[str]:
        below = (each for need in needs(name) if need not in within for each in with_needs(need, (*within, name)))
        return [*below, name]

    before = {"requires": names_under(text, "requires"), "excludes": names_under(text, "excludes")}
    on = [each for name, is_on in wanted.items() if is_on for each in with_needs(name)]
    off = {name for name, is_on in wanted.items() if not is_on}
    off |= {name for name in usual.options if off.intersection(with_needs(name))}
    if clash := [name for name in wanted if wanted[name] and name in off]:
        raise TipoffError(f"`{clash[0]}` needs an option that you have switched off. Leave both on, or both off.")
    after = {
        "requires": [each for each in before["requires"] if each not in off]
        + [each for each in on if each not in usual.options_on],
        "excludes": [each for each in before["excludes"] if each not in on]
        + [each for each in usual.options_on if each in off],
    }
    for key, names in after.items():
        if (distinct := list(dict.fromkeys(names))) != before[key]:
            text = put(text, (key,), tuple(distinct)) if distinct else remove(text, (key,))
    return text
