"""What the forms would write, for someone who types: whole conditions and steps, found by their plain words."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

from tipoff.api.definitions import Inspector
from tipoff.api.language import parse
from tipoff.errors import BadText
from tipoff.model.notation import squashed
from tipoff.model.types import FLAG, NUMBER, TEXT
from tipoff_tools.files.yaml_editing import Value, as_yaml
from tipoff_tools.render.words import capitalized
from tipoff_tools.rules.writing.phrases import about, in_quotes
from tipoff_tools.rules.writing.reactions import Action, Moment, Reactions, Step
from tipoff_tools.rules.writing.settings import Rating, Setting, facts_for, ratings_in, settings_in
from tipoff_tools.rules.writing.terms import DICE, SIDES, Condition, Facts, Term, when

MOST_PHRASES = 80
_PART = re.compile(r"( +)(on|before|when|do|changes|to): *")
_SECTION = re.compile(r"(\w+):")
_NAMED_BY = {
    "on": ("event", "family"),
    "before": ("play", "family"),
    "changes": ("value", "decision"),
    "when": ("value", "state"),
    "to": ("value", "state"),
}
_FILLERS = {"a", "an", "the", "is", "are", "of", "to", "for", "on", "in", "by", "it", "he", "his", "and", "or", "s"}
_NUMBERS = {"one": "1", "two": "2", "three": "3", "four": "4", "five": "5", "six": "6", "ten": "10", "fourth": "4"}


@dataclass(frozen=True)
class Phrase:
    shown: str
    words: str
    text: str
    """What is typed over the slot."""
    about: str = ""


@dataclass(frozen=True)
class Slot:
    """The part of a line that a phrase may fill."""

    key: str
    """`set` for a setting's whole entry, and `step` for one of a list."""
    start: int
    end: int
    typed: str
    depth: int = 0
    others: tuple[tuple[str, str], ...] = ()
    """The parts of the same reaction or modifier."""


def slot_at(lines: Sequence[str], row: int, offset: int) -> Slot | None:
    """Both count from 0. It goes by the lines alone, since a text that is being typed is seldom YAML."""
    line = re.sub(r" +#.*", "", lines[row]) if row < len(lines) else ""
    depth = len(line) - len(line.lstrip())
    section = next((found[1] for each in reversed(lines[: row + 1]) if (found := _SECTION.match(each))), "")
    if section == "set" and depth == 2:
        return Slot("set", depth, len(line), (line if ":" in line[:offset] else line.partition(":")[0]).strip())
    if section not in ("reactions", "modifiers"):
        return None
    if step := re.match(r" +- ", line):
        return Slot("step", step.end(), len(line), line[step.end() :], depth, _parts_round(lines, row))
    if (part := _PART.match(line)) is None:
        return None
    start, end = part.end(), len(line)
    if part[2] == "when":
        joints = list(re.finditer(r" (?:and|or(?! more| less| fewer)) ", line))
        start = max([start, *(each.end() for each in joints if each.end() <= offset)])
        end = min([end, *(each.start() for each in joints if each.end() > offset)])
    is_within = part[2] == "when" and start > part.end()
    return Slot(part[2], start if is_within else depth, end, line[start:end].strip(), depth, _parts_round(lines, row))


def _parts_round(lines: Sequence[str], row: int) -> tuple[tuple[str, str], ...]:
    names = [at for at, line in enumerate(lines) if re.match(r" *(?!(on|before|when|do|changes|to)\b)\w+: *$", line)]
    own = lines[max((at for at in names if at < row), default=0) : min((at for at in names if at > row), default=None)]
    return tuple(
        (part[2], line[part.end() :].partition(" #")[0].strip()) for line in own if (part := _PART.match(line))
    )


@lru_cache(maxsize=10_000)
def _words_of(text: str) -> frozenset[str]:
    """Stems, so that `steals` finds `steal`, and `visitors` finds `visiting`."""
    words = set(re.findall(r"[a-z]+", text.lower())) - _FILLERS - {"st", "nd", "rd", "th"}
    return frozenset(re.sub(r"(?<=\w{3})(ing|ed|er|or)?s?$", "", each) for each in words)


def _likeness(word: str, phrase: Phrase) -> int:
    own = _words_of(f"{phrase.words} {phrase.shown}")
    if word in own:
        return 4
    return 3 if any(each.startswith(word) for each in own) else int(word in _words_of(phrase.about))


class Phrasebook:
    def __init__(self, inspector: Inspector) -> None:
        self.inspector, self.reactions = inspector, Reactions(inspector)

    @cached_property
    def ratings(self) -> list[Rating]:
        return ratings_in(self.inspector)

    @cached_property
    def settings(self) -> list[Setting]:
        """Those that the rules lean on most come first."""
        plain = (each for each in settings_in(self.inspector) if each.now)
        return sorted(plain, key=lambda each: -len(self.inspector.named_by(each.definition)))

    def offered(self, slot: Slot, is_asked_for: bool) -> list[Phrase]:
        """The likeliest come first. Unasked, none are offered for what may be right already, which Enter would lose."""
        typed = slot.typed.lower()
        numbers = re.findall(r"(?<![\w.])[0-9]+(?:[.:][0-9]+)?", typed) or [_NUMBERS.get(w) for w in typed.split()]
        phrases = list(dict.fromkeys(self._all(slot, next(filter(None, numbers), ""))))
        if not is_asked_for and self._may_be_right(slot, phrases):
            return []
        wanted = _words_of(typed)
        scores = {each: sum(_likeness(word, each) for word in wanted) for each in phrases}
        kept = phrases if is_asked_for or not wanted else [each for each in phrases if scores[each]]

        def rank(phrase: Phrase) -> tuple[int, bool, int]:
            """What the rules have words for comes before a bare name. Of names, the shortest has least else in it."""
            is_a_name = scores[phrase] and slot.key in ("set", "on", "before", "changes")
            return -scores[phrase], in_quotes("")[0] in phrase.words, len(phrase.words) if is_a_name else 0

        return sorted(kept, key=rank)[:MOST_PHRASES]

    def _may_be_right(self, slot: Slot, phrases: list[Phrase]) -> bool:
        typed = slot.typed
        if not re.fullmatch(r"[A-Za-z0-9' ]*", typed) or typed in (each.shown for each in phrases):
            return True
        if slot.key == "set" or not typed:
            return False
        if " " not in typed or slot.key in ("on", "before", "changes"):
            is_rating = slot.key == "changes" and any(squashed(typed) == squashed(each.words) for each in self.ratings)
            is_value = slot.key in ("to", "when") and not typed.isalpha()
            is_named = any(each.kind in _NAMED_BY.get(slot.key, ()) for each in self.inspector.book.called(typed))
            return is_rating or is_value or is_named or typed in ("it", "true", "false", "cancel")
        try:
            parse(typed, "step" if slot.key in ("do", "step") else "formula")
        except BadText:
            return False
        return True

    def _all(self, slot: Slot, number: str) -> Iterator[Phrase]:
        others = dict(slot.others)
        own = (each for each in self.reactions.moments if others.get(each.trigger) == each.definition.name)
        moment = next(own, None)
        changed = squashed(re.split(r"[,\]]", others.get("changes", "").lstrip("["))[0])
        rating = next((each for each in self.ratings if changed in (squashed(each.name), squashed(each.words))), None)
        if slot.key == "set":
            for setting in self.settings:
                entry = as_yaml({setting.definition.name: number or setting.now}).strip()
                yield Phrase(entry, f"{setting.words}, which is now {setting.now}", entry, about(setting.definition))
        elif slot.key in ("on", "before"):
            for each in self.reactions.moments:
                name = each.definition.name
                yield Phrase(name, each.words, f"{each.trigger}: {name}", about(each.definition))
        elif slot.key == "changes":
            yield from (Phrase(each.name, each.label, f"changes: {each.name}", each.about) for each in self.ratings)
        elif slot.key == "to":
            for way in ("better", "worse") if rating else ():
                moved = f"it {way} by {number or 1}"
                yield Phrase(moved, f"{capitalized(way)} by {number or 1}", f"to: {moved}")
        elif slot.key == "when":
            facts = facts_for(self.inspector, [rating]) if rating else Facts(self.inspector, [])
            facts, doer = (self.reactions.facts(moment), moment.doer) if moment else (facts, "")
            for condition in conditions_in(facts, number, doer):
                formula, words = when([condition]), capitalized(condition.words)
                text = f"when: {formula}" if slot.start == slot.depth else formula
                yield Phrase(formula, words, text, condition.fact.about)
        elif moment:
            for step in self.steps(moment, number or "1"):
                yield _step_phrase(step, slot)

    def steps(self, moment: Moment, number: str) -> Iterator[Step]:
        facts = self.reactions.facts(moment)
        for action in self.reactions.actions(moment):
            yield from _steps(action, facts, moment.doer, number)


def conditions_in(facts: Facts, number: str, doer: str = "") -> Iterator[Condition]:
    """Whose team it is comes first, since most first rules ask that."""
    sides = [each for each in facts.sides if each not in SIDES and not each.guard]
    for side in sorted(sides, key=lambda each: each.formula != f"{doer}.team")[:1]:
        yield from (Condition(side, "is", each) for each in SIDES)
    # Those that the moment does not give, such as the team that is ahead, would crowd out the rest.
    near = {"", DICE.formula, *(each.formula for each in SIDES), *(each.formula for each in facts.given)}
    for holder in (each for each in facts.holders if not facts.given or each.formula.partition(".")[0] in near):
        for fact in facts.about(holder):
            if fact.type is FLAG:
                yield Condition(fact, "yes")
            elif fact.type is NUMBER:
                tests = ("==", "<=", ">=") if holder is DICE else (">=", "==", "<=")
                yield from (Condition(fact, test, number or "1") for test in (tests if number else tests[:1]))
            else:
                values = (each for each in facts.values_for(fact.type) if each.formula != fact.formula)
                yield from (Condition(fact, "is", each) for each in values if fact.formula != holder.formula)


def _steps(action: Action, facts: Facts, doer: str, number: str) -> Iterator[Step]:
    """One for each way to give its first argument. Any later one is the likeliest that has not been taken."""
    choices: dict[str, Sequence[str | Term]] = {}
    for name, kind, _ in action.asks:
        terms = (each for each in facts.values_for(kind) if not each.guard)
        likely = sorted(terms, key=lambda each: (each.formula != name, each.formula != doer))
        choices[name] = [number] if kind is NUMBER else ["Type your line here."] if kind is TEXT else likely
    if not all(choices.values()):
        return
    for first in next(iter(choices.values()), [""])[:3]:
        given: dict[str, str | Term] = {}
        for name, own in choices.items():
            given[name] = next((each for each in own if each not in given.values()), own[0]) if given else first
        yield Step(action, given)


def _step_phrase(step: Step, slot: Slot) -> Phrase:
    written = step.written()
    one: Value = written[0] if len(written) == 1 and isinstance(written[0], str) else written
    block = as_yaml({"do": written if slot.key == "step" else one}).splitlines()
    if slot.key == "step":
        text = f"\n{' ' * slot.depth}".join(line.strip() for line in block[1:]).removeprefix("- ")
    else:
        text = f"\n{' ' * slot.depth}".join(block)
    shown = ", ".join(each if isinstance(each, str) else "say" for each in written)
    return Phrase(shown, capitalized(step.words), text, step.action.about)
