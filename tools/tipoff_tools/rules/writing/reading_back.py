"""Says a typed reaction or modifier in the words that a form would use. A part that has none is quoted."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from tipoff.api.language import Syntax, parse
from tipoff.errors import BadText, TipoffError
from tipoff.model.nodes import Mapping, Node, Scalar, as_items
from tipoff.model.notation import squashed
from tipoff.model.types import FLAG, NUMBER
from tipoff_tools.files import yaml_editing
from tipoff_tools.render.words import capitalized, in_a_row
from tipoff_tools.rules.writing.house_rule import Change, Readings
from tipoff_tools.rules.writing.phrasebook import Phrasebook
from tipoff_tools.rules.writing.phrases import called, filled, in_quotes, value_in_words
from tipoff_tools.rules.writing.settings import facts_for, rating_moved, setting_of
from tipoff_tools.rules.writing.terms import NUMBER_TESTS, Condition, Facts, Term, clauses

_TESTS = {"is": "is", "is_not": "is not", "==": "is", "!=": "is not"}
_CANCEL = "call it off"


def read_back(text: str, phrasebook: Phrasebook) -> Readings:
    """Raises FileError if the text is not YAML."""
    found = {}
    file = yaml_editing.parse(text)
    for section, read in (("reactions", _reaction), ("modifiers", _modifier)):
        for name, body in file.mapping(section):
            # A part that is no formula, or no number, leaves the whole unread.
            with suppress(TipoffError):
                if isinstance(body, Mapping) and (sentence := read(body, phrasebook)):
                    found[section, name.text] = f"{sentence}."
    return found


def _reaction(body: Mapping, phrasebook: Phrasebook) -> str:
    reactions = phrasebook.reactions
    known = {(each.trigger, each.definition.name): each for each in reactions.moments}
    openings = []
    moments = []
    for trigger, opening in (("on", "on"), ("before", "just before"), ("after", "just after")):
        for name in body.scalars(trigger):
            moment = known.get(("on" if trigger == "on" else "before", name.text))
            words = filled(called(moment.definition), {}) if moment else ""
            openings.append(f"{opening} {words or in_quotes(name.text)}")
            if moment:
                moments.append(moment)
    if not openings or "do" not in body:
        return ""
    facts = reactions.facts(moments[0]) if moments else Facts(phrasebook.inspector, [], may_roll=True)
    reader = _Reader(phrasebook, facts)
    steps = [reader.step(each) for each in as_items(body["do"])]
    if len(steps) > 1 and steps[-1] == _CANCEL:
        steps = [*steps[:-2], f"instead, {steps[-2]}"]
    opening = ", ".join([capitalized(" or ".join(openings)), *reader.clauses(body.text("when"), "if")])
    return f"{opening}: {', and '.join(steps)}"


def _modifier(body: Mapping, phrasebook: Phrasebook) -> str:
    inspector = phrasebook.inspector
    names = [name.strip() for each in body.scalars("changes") for name in each.text.split(",")]
    if not (names and (to := " ".join(body.text("to").split()))):
        return ""
    ratings = [rating for name in names if (rating := phrasebook.rating_called(name))]
    subject = capitalized(in_a_row(map(in_quotes, names)))
    given = []
    if len(names) == 1:
        for value in inspector.book.called(names[0]):
            if setting := setting_of(inspector, value):
                subject = setting.words
                given = list(setting.given)
    reader = _Reader(phrasebook, facts_for(inspector, ratings) if ratings else Facts(inspector, given))
    syntax = parse(to, "formula")
    if len(ratings) == len(names) and syntax.kind == "better" and syntax.parts[0].text == "it":
        words = rating_moved(ratings, syntax.parts[1].text, reader.words(syntax.parts[2], to))
    else:
        words = f"{subject}: {reader.words(syntax, to) if syntax.parts else value_in_words(to)}"
    return ", ".join([words, *reader.clauses(body.text("when"), "while")])


def _quoted(written: str) -> str:
    return f"\N{LEFT SINGLE QUOTATION MARK}{written}\N{RIGHT SINGLE QUOTATION MARK}"


def other_reading(change: Change, readings: Readings) -> str:
    """What its lines say, if that is all in words and its `about` says something else, as it may after an edit."""
    reading = readings.get((str(change.keys[0]), change.name), "")
    is_same = sorted(re.findall(r"\w+", reading.lower())) == sorted(re.findall(r"\w+", change.sentence.lower()))
    return "" if is_same or "\N{LEFT SINGLE QUOTATION MARK}" in reading else reading


def _joined(syntax: Syntax, kind: str) -> Iterator[Syntax]:
    if syntax.kind == kind:
        for part in syntax.parts:
            yield from _joined(part, kind)
    else:
        yield syntax


class _Reader:
    def __init__(self, phrasebook: Phrasebook, facts: Facts) -> None:
        self._inspector = phrasebook.inspector
        self._facts = facts

    @cached_property
    def _terms(self) -> dict[str, Term]:
        facts = self._facts
        about = (each for holder in facts.holders for each in facts.about(holder))
        terms = {each.formula: each for each in (*facts.given, *about, *facts.players, *facts.sides)}
        # A value may be called, or read as if it were a field.
        return {re.sub(r"^(\w+)\((.+)\)$", r"\2.\1", formula): each for formula, each in terms.items()} | terms

    def _term(self, syntax: Syntax, text: str) -> Term | None:
        written = text[syntax.offset : syntax.end]
        return self._terms.get(written if syntax.kind == "roll" else written.replace(" ", ""))

    def words(self, syntax: Syntax, text: str) -> str:
        written = text[syntax.offset : syntax.end]
        if term := self._term(syntax, text):
            return term.words
        return written if _is_number(syntax) else _quoted(written)

    def clauses(self, text: str, opening: str) -> list[str]:
        if not (text := " ".join(text.split())):
            return []
        parts = list(_joined(parse(text, "formula"), "and"))
        conditions = [self._condition(each, text) for each in parts]
        guards = {guard for each in conditions for guard in each.guards}
        written = (text[each.offset : each.end] for each in parts)
        return clauses([each for each, own in zip(conditions, written, strict=True) if own not in guards], opening)

    def _condition(self, syntax: Syntax, text: str) -> Condition:
        if syntax.kind == "not":
            inner = self._condition(syntax.parts[0], text)
            if not inner.is_denial:
                return Condition(Term("", inner.words, FLAG, guard="".join(inner.guards[:1])), "no")
        elif syntax.kind == "or":
            choices = [self._condition(each, text) for each in _joined(syntax, "or")]
            if not any(each.is_denial for each in choices):
                return Condition(Term("", f"either {' or '.join(each.words for each in choices)}", FLAG), "yes")
        elif syntax.kind in ("compare", "is", "is_not"):
            if found := self._comparison(syntax, text):
                return found
        elif term := self._term(syntax, text):
            return Condition(replace(term, type=FLAG), "yes")
        return Condition(Term("", _quoted(text[syntax.offset : syntax.end]), FLAG), "yes")

    def _comparison(self, syntax: Syntax, text: str) -> Condition | None:
        left = syntax.parts[0]
        right = syntax.parts[-1]
        sign = syntax.parts[1].text if syntax.kind == "compare" else syntax.kind
        if (fact := self._term(left, text)) is None or fact.type is FLAG:
            return None
        written = text[right.offset : right.end]
        if fact.type is NUMBER and sign in NUMBER_TESTS and _is_number(right):
            return Condition(fact, sign, written)
        labels = (each for each in self._facts.values_for(fact.type) if squashed(each.formula) == squashed(written))
        if (value := next(labels, None) or self._term(right, text)) is None:
            return None
        return Condition(fact, _TESTS.get(sign) or f"{fact.verb} {NUMBER_TESTS[sign]}", value)

    def step(self, node: Node) -> str:
        if not isinstance(node, Scalar):
            said = node.text("say") if isinstance(node, Mapping) else ""
            return f'a line of play-by-play, "{said}"' if said else _quoted("more steps")
        text = " ".join(node.text.split())
        if text == "cancel":
            return _CANCEL
        try:
            syntax = parse(text, "step")
        except BadText:
            return _quoted(text)
        if syntax.kind in ("increase", "decrease"):
            target, amount = (self.words(each, text) for each in syntax.parts)
            return f"add {amount} to {target}" if syntax.kind == "increase" else f"take {amount} from {target}"
        is_call = syntax.kind == "do" and syntax.parts[0].kind == "call"
        return (is_call and self._call(syntax.parts[0], text)) or _quoted(text)

    def _call(self, syntax: Syntax, text: str) -> str:
        plays = (each for each in self._inspector.book.called(syntax.parts[0].text) if each.kind == "play")
        if (play := next(plays, None)) is None or not called(play):
            return ""
        parameters = self._inspector.parameters(play)
        given = {}
        for parameter, argument in zip(parameters, syntax.parts[1].parts, strict=False):
            if argument.kind == "named":
                given[argument.parts[0].text] = self.words(argument.parts[1], text)
            else:
                given[parameter.name] = self.words(argument, text)
        return filled(called(play), given)


def _is_number(syntax: Syntax) -> bool:
    return syntax.kind == "number" or (syntax.kind == "negative" and syntax.parts[0].kind == "number")
