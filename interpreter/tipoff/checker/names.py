"""Finds what a bare name stands for, and what follows a dot."""

from tipoff.checker import calls, functions, piles
from tipoff.checker.checker import Checker
from tipoff.checker.conversions import not_checked_for_none
from tipoff.checker.formula_context import Formula
from tipoff.checker.ordinary_dice import is_ordinary
from tipoff.checker.plain_words import word_among
from tipoff.errors import FileError, did_you_mean, mistake, nearest
from tipoff.ir.build import call, const, local
from tipoff.ir.operations import Operator, Property, Provided
from tipoff.ir.tree import Attribute, BuiltIn, Expr, Given, Op, Part, Routine, State, Stored
from tipoff.language.syntax import Syntax
from tipoff.model.nodes import Scalar, as_scalar
from tipoff.model.notation import printed_as, spaced
from tipoff.model.types import FLAG, NUMBER, PLAYER, RANGE, SIDE, Labels, ListOf, Maybe, Record, Type, in_words, present
from tipoff.ruleset.book import CARD_OF, Definition
from tipoff.source.validation import TRUE_OR_FALSE

GIVEN: dict[str, Type] = {"home": SIDE, "away": SIDE, "neutral": FLAG}
_BUILT_IN: dict[Type, dict[str, Type]] = {
    PLAYER: {"team": SIDE, "playing": FLAG},
    SIDE: {"opponent": SIDE, "roster": ListOf(PLAYER), "lineup": ListOf(PLAYER), "stand_in": PLAYER},
    RANGE: {"lowest": NUMBER, "highest": NUMBER},
}


def check_name(reader: Formula, syntax: Syntax, hint: Type | None) -> Expr:
    name, place, checker = syntax.text, reader.at(syntax), reader.scope.checker
    labels = present(hint) if hint else None
    labels = labels.item if isinstance(labels, ListOf) else labels
    var = reader.scope.vars.get(name)
    if isinstance(labels, Labels) and not (var and present(var.type) is labels):
        if labels.are_words and (word := word_among(labels, name, place)):
            return word
        if name in labels.printed:
            return const(name, labels, place)
    if var:
        return local(var, place)
    if definition := checker.find(name, place, "name"):
        return _defined(reader, syntax, definition)
    if name in GIVEN:
        return Given(GIVEN[name], place, (), Provided(name))
    if name in checker.piles:
        return piles.named_pile(reader, syntax)
    if found := _team_of_rating(reader, syntax):
        return found
    if isinstance(labels, Labels) and labels.are_words:
        raise unknown_word(reader.word(syntax), labels)
    sets = [checker.meaning(each, Labels) for each in checker.book.of_kind("labels")]
    holders = [each for each in sets if name in each.printed]
    if holders and not isinstance(labels, Labels):
        return const(name, _only_set(reader, syntax, holders), place)
    if name.lower() in ("true", "false") and not isinstance(labels, Labels):
        return const(name.lower() == "true", FLAG, place)  # YAML allows `True` and `TRUE`.
    raise _unknown(reader, syntax, [labels] if isinstance(labels, Labels) else sets, isinstance(labels, Labels))


def _team_of_rating(reader: Formula, syntax: Syntax) -> Expr | None:
    """In a rating's modifier, `team` and `side` are both the side whose card, or whose player's card, it is."""
    if reader.scope.routine.kind != "rating" or syntax.text not in ("team", "side"):
        return None
    owner = local(reader.scope.routine.params[0], reader.at(syntax))
    return owner if owner.type is SIDE else BuiltIn(SIDE, owner.place, (owner,), Property.TEAM)


def unknown_word(word: Scalar, words: Labels) -> FileError:
    return word.unknown("unknown-label", f"`{word.text}` is not a result of `{words.name}`.", words.printed)


def _only_set(reader: Formula, syntax: Syntax, holders: list[Labels]) -> Labels:
    """Of the sets that hold a label, the one from the nearest layer."""
    checker, place = reader.scope.checker, reader.at(syntax)
    ranks = {checker.meaning(each, Labels): each.rank for each in checker.book.of_kind("labels")}
    visible = [each for each in holders if ranks[each] <= checker.book.rank_of(place)] or holders
    latest = [each for each in visible if ranks[each] == max(ranks[other] for other in visible)]
    if len(latest) > 1:
        sets = " and ".join(each.name for each in latest)
        message = f"`{syntax.text}` is a label of both {sets}. Say which with `gives:`, or put it after `is`."
        raise mistake(reader.word(syntax), "ambiguous-label", message)
    return latest[0]


def _unknown(reader: Formula, syntax: Syntax, sets: list[Labels], wants_label: bool) -> FileError:
    name, word, book = syntax.text, reader.word(syntax), reader.scope.checker.book
    labels = [label for each in sets for label in each.printed]
    if wants_label:
        return word.unknown("unknown-label", f"`{name}` is not a known {spaced(sets[0].name)}.", labels)
    known = [*reader.scope.vars, *book.names("name"), *GIVEN, *reader.scope.checker.piles, *labels]
    spaces = [each.space for each in book.called(name)]
    owners = {f"field of {card}": whose for whose, card in CARD_OF.items()}
    is_figure = reader.scope.routine.kind == "report" and any(each.kind == "state" for each in book.called(name))
    if is_figure and not reader.scope.vars.keys() & CARD_OF:
        meant, mend = None, " List it under `statistics:` too."
    elif owner := next((owners[space] for space in spaces if space in owners), None):
        meant, mend = f"{owner}.{name}" if owner in reader.scope.vars else None, f" Say whose it is: `{owner}.{name}`."
    elif name == "player" and reader.scope.routine.kind == "rating":
        meant, mend = None, " The rating is a team's, so write `team` in place of `player.team`."
    elif named := _given_instead(reader, name):
        message = f"`{name}` is not known here. In this reaction, write {' or '.join(f'`{each}`' for each in named)}."
        return word.mistake("unknown-name", message, named[0]).offering(named)
    elif is_ordinary(name):
        meant, mend = f"roll {name}", f" To throw such dice, write `roll {name}`."
    elif "play" in spaces:
        meant, mend = f"{name}()", f" To run it, write `{name}()`."
    elif "event" in spaces:
        meant, mend = f"announce {name}", f" Write `announce {name}`."
    elif meant := TRUE_OR_FALSE.get(name.lower()):
        mend = f" Write `{meant}`."
    elif name == "all":
        meant, mend = None, " For all of a pile, write `count(PILE)`."
    else:
        meant, mend = nearest(name, known), did_you_mean(name, known, "Define it, or check its spelling.")
    plays = book.names("play") if reader.scope.may_act else []
    error = word.mistake("unknown-name", f"`{name}` is not known here.{mend}{_what_is_in_sight(reader)}", meant)
    return error.offering([*known, *plays, *functions.NAMES])


def _given_instead(reader: Formula, name: str) -> list[str]:
    """What a reaction has in place of `team`, `player`, or another event's name for a player."""
    routine, events = reader.scope.routine, reader.scope.checker.book.of_kind("event")
    players = [each.name for each in routine.params if each.type is PLAYER and routine.kind == "reaction"]
    if name == "team":
        return [f"{each}.team" for each in players]
    is_a_player = name == "player" or any(each.body.mapping("given").text(name) == str(PLAYER) for each in events)
    return players if is_a_player else []


def _what_is_in_sight(reader: Formula) -> str:
    """A modifier of a rating, a reaction or a chart does not show its parameters where it is written."""
    routine = reader.scope.routine
    if routine.kind == "rating":
        whose = "player" if routine.params[0].type is PLAYER else "team"
        return f" This modifier is given `it`, and `{whose}` for whose card it is."
    if routine.kind == "reaction" and routine.params:
        return f" This reaction is given {', '.join(f'`{param.name}`' for param in routine.params)}."
    return " A chart takes parameters under `given:`." if routine.kind in ("chart", "board") else ""


def _defined(reader: Formula, syntax: Syntax, definition: Definition) -> Expr:
    checker, place = reader.scope.checker, reader.at(syntax)
    if definition.kind == "state":
        state = checker.meaning(definition, State)
        return Stored(state.type, place, (), state)
    if definition.kind == "dice":
        meant = f"roll {syntax.text}"
        raise reader.word(syntax).mistake("wrong-type", f"`{syntax.text}` are dice. Write `{meant}`.", meant)
    if definition.kind == "chart":
        return calls.whole_chart(reader, syntax, definition)
    return calls.call_routine(reader, syntax, checker.meaning(definition, Routine), ())


def check_field(reader: Formula, syntax: Syntax, _: Type | None) -> Expr:
    owner, name = reader.check(syntax.parts[0]), reader.word(syntax.parts[1])
    if isinstance(owner.type, Maybe):
        raise not_checked_for_none(owner)
    checker = reader.scope.checker
    if cards := piles.own_pile(checker, owner, name):
        return cards
    record = owner.type if isinstance(owner.type, Record) else None
    if owner.type in (PLAYER, SIDE):
        record = checker.card(CARD_OF[str(owner.type)])
    definition = checker.book.find(name.text, name.place, f"field of {record}") if record else None
    value = checker.book.find(name.text, name.place, "name")
    value = value if value and value.kind == "value" and value.body.mapping("given").pairs else None
    is_hidden = value and definition and definition.rank < value.rank <= checker.book.rank_of(name.place)
    if not is_hidden and (found := _own_field(reader, owner, name, record, definition)):
        return found
    if value and checker.find(name.text, name.place, "name"):
        return calls.call_routine(reader, syntax.parts[1], checker.meaning(value, Routine), (), owner)
    if record and (printed := printed_as(record, name.text)):
        definition = checker.book.find(printed.name, name.place, f"field of {record}")
        if found := _own_field(reader, owner, Scalar(printed.name, name.place), record, definition):
            return found
    # The name may be a kit's need that is unmet, which has its own finding.
    checker.find(name.text, name.place, "name")
    raise _unknown_field(checker, name, owner.type, record)


def _unknown_field(checker: Checker, name: Scalar, owner: Type, record: Record | None) -> FileError:
    known = [*_BUILT_IN.get(owner, ()), *(field.name for field in (record.fields if record else ()))]
    known += checker.book.names(f"field of {record}")
    known += [each.name for each in checker.book.of_kind("value") if _is_first_given(each, owner)]
    message = f"{in_words(owner).capitalize()} has no `{name.text}`."
    kept = (each for each in checker.book.definitions if each.space == f"field of {record}")
    about = {each.name: each.body.text("about").casefold() for each in kept}
    near = [each for each in about if name.text.casefold() in about[each]]
    # A description of a word or two is the thing's plain name, which is a surer guess than a like spelling.
    named = [each for each in near if len(about[each].split()) <= 2]
    if near := named or ([] if did_you_mean(name.text, known) else near):
        mend = f"Did you mean {' or '.join(f'`{each}`' for each in near[:3])}?"
        return name.mistake("unknown-field", f"{message} {mend}", near[0])
    return name.unknown("unknown-field", message, known)


def _is_first_given(value: Definition, kind: Type) -> bool:
    return any(as_scalar(node).text.startswith(str(kind)) for _, node in value.body.mapping("given").pairs[:1])


def _own_field(
    reader: Formula, owner: Expr, name: Scalar, record: Record | None, definition: Definition | None
) -> Expr | None:
    checker, place = reader.scope.checker, owner.place.to(name.place)
    if definition:
        checker.used[definition].add(name.place)
    if definition and definition.kind == "state" and owner.type is not record:
        state = checker.meaning(definition, State)
        return Stored(state.type, place, (owner,), state)
    field = checker.fields.get(definition) if definition else record and record.named(name.text)
    if record and field:
        if owner.type is record:
            return Part(field.type, place, (owner,), record.fields.index(field))
        # To its own modifiers, a rating is as printed.
        if (rating := checker.ratings.get(field)) and rating is not reader.scope.routine:
            checker.ratings_read.add(field)
            return call(rating, (owner,), place)
        return Attribute(field.type, place, (owner,), field)
    if kind := _BUILT_IN.get(owner.type, {}).get(name.text):
        return BuiltIn(kind, place, (owner,), Property[name.text.upper()])
    slots = checker.slots() if owner.type in (PLAYER, SIDE) else None
    if slots and owner.type is PLAYER and name.text == "slot":
        return BuiltIn(slots, place, (owner,), Property.SLOT)
    if slots and owner.type is SIDE and name.text in slots.printed:
        return Op(PLAYER, place, (owner, const(name.text, slots, place)), Operator.IN_SLOT)
    return None
