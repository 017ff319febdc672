"""What a condition may ask about, and the conditions that are made of it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property

from tipoff.api.definitions import CARD_OF, Definition, Inspector, Parameter
from tipoff.errors import TipoffError
from tipoff.model.nodes import Mapping, Scalar
from tipoff.model.notation import spaced
from tipoff.model.types import FLAG, NUMBER, PLAYER, SIDE, Field, Labels, Maybe, Type, present
from tipoff_tools.render.words import capitalized, in_a_sentence
from tipoff_tools.rules.solve.settings import printed, read_number
from tipoff_tools.rules.writing.phrases import (
    OPENING_QUOTE,
    about,
    called,
    filled,
    has_bare_name,
    holes_in,
    in_quotes,
    verb_for,
)
from tipoff_tools.rules.writing.wishes import SECONDS

NUMBER_TESTS = {">=": "at least", "<=": "at most", "==": "exactly", "!=": "not", ">": "over", "<": "under"}
ORDINARY_DICE = ("d6", "d10", "d20", "d100", "2d6")
LONGEST_LABEL = 30
_CONSTANT = re.compile(r"true|false|none|[-+(]*[0-9][-0-9:.,/() ]*|[0-9:.]+ if \w+ else [0-9:.]+")


@dataclass(frozen=True)
class Term:
    """Something that a formula can name, with the words for it."""

    formula: str
    words: str
    type: Type
    label: str = ""
    """Its words in a list, where it is already known whose it is."""
    about: str = ""
    guard: str = ""
    """What must hold for it to be there at all."""
    rolls: bool = False
    verb: str = "is"
    unit: str = ""

    @property
    def has_words(self) -> bool:
        """Or else it goes by a bare name."""
        return not has_bare_name(self.words)

    @property
    def shown(self) -> str:
        return capitalized(self.label or self.words)


GAME = Term("", "the game", FLAG)
DICE = Term("roll", "the dice", FLAG)
SIDES = (Term("home", "the home team", SIDE), Term("away", "the visiting team", SIDE))


def typed_number(typed: str) -> str:
    """As a rule file has it. Raises TipoffError for anything that is no number."""
    if not typed.strip():
        raise TipoffError("A number is missing. Type one, as in 5, 0.25 or 2:30.")
    number = read_number(typed)
    return typed.replace(" ", "") if re.search("[:/]", typed) else printed(float(number)).removesuffix(".0")


@dataclass(frozen=True)
class Condition:
    fact: Term
    test: str
    """One of `tests_of`."""
    value: str | Term = ""
    """A number as it was typed, or what a label, a side or a player is compared with."""

    @property
    def guards(self) -> list[str]:
        return [each.guard for each in (self.fact, self.value) if isinstance(each, Term) and each.guard]

    @property
    def is_denial(self) -> bool:
        return self.fact.type is FLAG and self.test == "no"

    @property
    def formula(self) -> str:
        if self.fact.type is FLAG:
            return f"not {self.fact.formula}" if self.is_denial else self.fact.formula
        value = self.value.formula if isinstance(self.value, Term) else typed_number(self.value)
        return f"{self.fact.formula} {self.test} {value}"

    @property
    def words(self) -> str:
        """A denial is said as what it denies, to follow `unless`."""
        if self.fact.type is FLAG:
            return self.fact.words
        if isinstance(self.value, Term):
            return f"{self.fact.words} {self.test} {self.value.words}"
        test = "" if self.test == "==" else f" {NUMBER_TESTS[self.test]}"
        number = typed_number(self.value)
        unit = ""
        if self.fact.unit == SECONDS and ":" not in number:
            unit = " second" if number == "1" else " seconds"
        return f"{self.fact.words} {self.fact.verb}{test} {number}{unit}"


def tests_of(fact: Term) -> dict[str, str]:
    if fact.type is NUMBER:
        return {sign: f"{fact.verb} {words}" for sign, words in NUMBER_TESTS.items()}
    return {"yes": "is so", "no": "is not so"} if fact.type is FLAG else {"is": "is", "is not": "is not"}


def when(conditions: Sequence[Condition], *also: str) -> str:
    """Dice come last, so that they are only rolled when all else holds."""
    guards = [guard for each in conditions for guard in each.guards]
    formulas = [each.formula for each in sorted(conditions, key=lambda each: each.fact.rolls)]
    return " and ".join(dict.fromkeys(filter(None, [*also, *guards, *formulas])))


def clauses(conditions: Sequence[Condition], opening: str) -> list[str]:
    """As in `if A and B`, and `unless C or D`."""
    held = " and ".join(each.words for each in conditions if not each.is_denial)
    denied = " or ".join(each.words for each in conditions if each.is_denial)
    return [f"{word} {words}" for word, words in ((opening, held), ("unless", denied)) if words]


def is_compared(kind: Type) -> bool:
    return kind in (NUMBER, FLAG, SIDE, PLAYER) or isinstance(kind, Labels)


def labels_of(labels: Labels) -> list[Term]:
    return [Term(name, spaced(words), labels) for name, words in labels.printed.items()]


def offered(inspector: Inspector, *kinds: str) -> list[Definition]:
    """Those that are `called` something come first. A kit that has named some has said which matter."""
    book = inspector.book
    named = [each for each in book.of_kind(*kinds) if called(each)]
    curated = {each.rank for each in named} & inspector.kit_ranks
    others = (each for each in book.of_kind(*kinds) if not (called(each) or each.rank in curated))
    return [*named, *sorted((each for each in others if not book.is_inside(each)), key=lambda each: each.name)]


def rating_words(field: Field) -> str:
    """As the card prints it, with its name in a sentence if it has one."""
    is_telling = field.called and field.printed.casefold() not in field.called.casefold()
    return f"{field.printed} ({field.called})" if is_telling else spaced(field.printed)


class Facts:
    """All that may be asked where some names are `given`, as an event or a modifier gives them."""

    def __init__(self, inspector: Inspector, given: Sequence[Parameter], may_roll: bool = False) -> None:
        self._inspector = inspector
        self._may_roll = may_roll
        self.given: list[Term] = []
        for name, kind, _ in given:
            if is_compared(present(kind)):
                guard = f"{name} is not none" if isinstance(kind, Maybe) else ""
                self.given.append(Term(name, f"the {spaced(name)}", present(kind), guard=guard))

    @cached_property
    def _statistics(self) -> list[Definition]:
        book = self._inspector.book
        names = [name.text for report in book.of_kind("report") for name in report.body.scalars("statistics")]
        return [each for name in names for each in book.called(name) if each.space == "field of player_card"]

    @cached_property
    def _readings(self) -> list[tuple[Definition, Type | None, Type]]:
        """Each piece of state and each value that is no mere setting, with whose it is and what it holds."""
        found = []
        for each in dict.fromkeys([*self._statistics, *offered(self._inspector, "state", "value")]):
            if each.kind == "state":
                owners: list[Type] = [kind for kind in (PLAYER, SIDE) if each.body.text("per") == str(kind)]
                is_plain = "by" not in each.body and "secret" not in each.body
            else:
                owners = [kind for _, kind, has_default in self._inspector.parameters(each) if not has_default]
                is_plain = not is_constant(each) and owners in ([], [PLAYER], [SIDE])
            if is_plain and is_compared(kind := self._inspector.gives(each)):
                found.append((each, owners[0] if owners else None, kind))
        return found

    def _of(self, holder: Term | None) -> Iterator[Term]:
        shadowed = set() if holder else {each.formula for each in self.given}
        whose = holder.type if holder else None
        for each, owner, kind in self._readings:
            if owner is whose and each.name not in shadowed:
                words = called(each) or (_short_about(each) if each in self._statistics else "")
                term = _term(each.name, words, kind, holder, each.kind == "value")
                yield replace(term, about=about(each), unit=_unit(each))

    def _of_the_moment(self) -> Iterator[Term]:
        """The values that have words, and are given just the numbers that are given here."""
        given = {(each.formula, each.type) for each in self.given if each.type is NUMBER and not each.guard}
        if not given:
            return
        for each in filter(called, self._inspector.book.of_kind("value")):
            parameters = self._inspector.parameters(each)
            kind = self._inspector.gives(each)
            if parameters and {(own.name, own.type) for own in parameters} <= given and is_compared(kind):
                formula = f"{each.name}({', '.join(own.name for own in parameters)})"
                yield replace(_term(formula, called(each), kind, None), about=about(each))

    @cached_property
    def players(self) -> list[Term]:
        own = [each for each in self.given if each.type is PLAYER]
        linked = (each for player in own for each in self._of(player) if each.type is PLAYER)
        others = (each for each in self._of(None) if each.type is PLAYER)
        return _worded_first([replace(each, label="") for each in (*own, *linked, *others)])

    @cached_property
    def sides(self) -> list[Term]:
        own = [each for each in self.given if each.type is SIDE]
        for each in self.given:
            if each.type is PLAYER:
                own.append(Term(f"{each.formula}.team", f"{each.words}'s team", SIDE, guard=each.guard))
        if own:
            own.append(_opponent_of(own[0]))
        return _worded_first([*own, *(each for each in self._of(None) if each.type is SIDE), *SIDES])

    def own_side(self, doer: str = "") -> Term | None:
        """The team that the moment or the rating belongs to, if it does to one."""
        given = [each for each in self.given if each.type in (PLAYER, SIDE) and not each.guard]
        if not given:
            return None
        first = min(given, key=lambda each: (each.formula != doer, each.type is not SIDE))
        return next(each for each in self.sides if each.formula in (first.formula, f"{first.formula}.team"))

    @property
    def holders(self) -> list[Term]:
        """Whom a condition may be about."""
        return _worded_first([GAME, *([DICE] if self._may_roll else []), *self.players, *self.sides])

    def about(self, holder: Term) -> list[Term]:
        if holder is DICE:
            return list(self._rolls())
        if holder is GAME:
            given = (each for each in self.given if each.type is not FLAG)
            own = [replace(each, label=f"{each.words} in this play", verb=verb_for(each.words)) for each in given]
            own += [_term(each.formula, "", FLAG, None) for each in self.given if each.type is FLAG]
            found = (*self._of(None), *self._of_the_moment(), *own)
            return _worded_first([each for each in found if each.type not in (SIDE, PLAYER)])
        facts = [each for each in self._of(holder) if each.type not in (SIDE, PLAYER)]
        named = sum(not each.label.startswith(OPENING_QUOTE) for each in facts)
        itself = replace(holder, label="which team it is" if holder.type is SIDE else "who it is")
        return [*facts[:named], *self._on_card(holder), itself, *facts[named:]]

    def _on_card(self, holder: Term) -> Iterator[Term]:
        inspector = self._inspector
        slots = next((each for each in inspector.labels if each.name == "slot"), None)
        if holder.type is PLAYER and slots:
            yield _term("slot", "place in the lineup", slots, holder)
        for field, definition in inspector.fields.items():
            is_shown = field.is_on_paper and (not field.quiet or inspector.can_be_better(field))
            if definition.owner == CARD_OF[str(holder.type)] and is_compared(field.type) and is_shown:
                words = "" if field.type is FLAG else f"{spaced(field.printed).removesuffix(' rating')} rating"
                yield replace(_term(field.name, words, field.type, holder), about=field.about, verb="is")

    def _rolls(self) -> Iterator[Term]:
        """Ordinary dice, unless the rules mean something else by that name, and then the game's own."""
        book = self._inspector.book
        dice = (each for each in book.of_kind("dice") if "gives" not in each.body)
        own = {each.name: each for each in dice if "of" not in each.body or each.body.text("read") in ("sum", "digits")}
        for name in dict.fromkeys([*(each for each in ORDINARY_DICE if each in own or not book.called(each)), *own]):
            faces = own[name].body.get("faces") if name in own else None
            said = f"{spaced(name)} ({faces.text})" if isinstance(faces, Scalar) else spaced(name)
            if faces is None or isinstance(faces, Scalar):
                yield Term(f"roll {name}", f"a roll of {said}", NUMBER, f"a roll of {said}", rolls=True)

    def values_for(self, kind: Type) -> list[Term]:
        """What may be picked where something of this type is wanted. A number is typed."""
        if isinstance(kind, Labels):
            return labels_of(kind)
        flags = [Term("true", "yes", FLAG), Term("false", "no", FLAG)]
        choices: dict[Type, list[Term]] = {PLAYER: self.players, SIDE: self.sides, FLAG: flags}
        return choices.get(kind, [])


def _opponent_of(side: Term) -> Term:
    words = f"the team facing {side.words}".removesuffix("'s team").replace("team facing the team", "other team")
    return replace(side, formula=f"{side.formula}.opponent", words=words)


def _worded_first(terms: list[Term]) -> list[Term]:
    return sorted(terms, key=lambda each: not each.has_words)


def _unit(definition: Definition) -> str:
    if (scale := definition.body.get("scale")) is None:
        return _unit(definition.replaces) if definition.replaces else ""
    return scale.text("unit") if isinstance(scale, Mapping) else definition.body.text("scale")


def is_constant(value: Definition) -> bool:
    """Or else a plain choice between two numbers."""
    return bool(_CONSTANT.fullmatch(value.body.text("is")))


def _short_about(definition: Definition) -> str:
    words = about(definition).removesuffix(".")
    return in_a_sentence(words) if words and len(words) <= LONGEST_LABEL else ""


def _term(name: str, words: str, kind: Type, holder: Term | None, is_call: bool = False) -> Term:
    """`words` are a noun, or a clause for what is true or false, and may have a hole for the holder."""
    noun = words or in_quotes(name)
    verb = verb_for(noun) if words else "is"
    if holder is None:
        return Term(name, f"{noun} holds" if kind is FLAG and not words else noun, kind, noun, verb=verb)
    if holes := holes_in(noun):
        noun = said = filled(noun, dict.fromkeys(holes, holder.words))
    elif kind is FLAG:
        said = f"{noun} holds for {holder.words}"
    else:
        said = f"{holder.words}'s {noun}" if " facing " not in holder.words else f"the {noun} of {holder.words}"
    formula = f"{name}({holder.formula})" if is_call else f"{holder.formula}.{name}"
    return Term(formula, said, kind, noun, guard=holder.guard, verb=verb)
