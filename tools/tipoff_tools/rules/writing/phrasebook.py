"""What the forms would write, for someone who types: whole conditions and steps, found by their plain words."""

import math
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from tipoff.api.definitions import Inspector
from tipoff.api.language import parse
from tipoff.errors import BadText
from tipoff.model.notation import squashed
from tipoff.model.types import NUMBER, TEXT
from tipoff_tools.files.yaml_editing import as_yaml
from tipoff_tools.render.words import capitalized
from tipoff_tools.rules.writing.finding_conditions import conditions_in, fit
from tipoff_tools.rules.writing.phrases import about, has_bare_name
from tipoff_tools.rules.writing.reactions import Action, Moment, Reactions, Step, under_do
from tipoff_tools.rules.writing.settings import Rating, Setting, facts_for, ratings_in, settings_in
from tipoff_tools.rules.writing.terms import Facts, Term, clauses, when
from tipoff_tools.rules.writing.wishes import SECONDS, Wish, likeness, reads_like_english, stems, wish_in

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
    start = part.end()
    end = len(line)
    if part[2] == "when":
        joints = list(re.finditer(r" (?:and|or(?! more| less| fewer| over| under| later)) ", line))
        start = max([start, *(each.end() for each in joints if each.end() <= offset)])
        end = min([end, *(each.start() for each in joints if each.end() > offset)])
    is_within = part[2] == "when" and start > part.end()
    return Slot(part[2], start if is_within else depth, end, line[start:end].strip(), depth, _parts_round(lines, row))


def _parts_round(lines: Sequence[str], row: int) -> tuple[tuple[str, str], ...]:
    names = [at for at, line in enumerate(lines) if re.match(r" *(?!(on|before|when|do|changes|to)\b)\w+: *$", line)]
    start = max((at for at in names if at < row), default=0)
    end = min((at for at in names if at > row), default=len(lines))
    parts = []
    for line in lines[start:end]:
        if part := _PART.match(line):
            parts.append((part[2], line[part.end() :].partition(" #")[0].strip()))
    return tuple(parts)


class Phrasebook:
    def __init__(self, inspector: Inspector) -> None:
        self.inspector = inspector
        self.reactions = Reactions(inspector)

    @cached_property
    def ratings(self) -> list[Rating]:
        return ratings_in(self.inspector)

    @cached_property
    def settings(self) -> list[Setting]:
        """Those that the rules lean on most come first."""
        plain = (each for each in settings_in(self.inspector) if each.now)
        return sorted(plain, key=lambda each: -len(self.inspector.named_by(each.definition)))

    def rating_called(self, name: str) -> Rating | None:
        """As a modifier may name it."""
        for each in self.ratings:
            if squashed(name) in map(squashed, (each.name, each.name.rpartition("_card.")[2], each.words)):
                return each
        return None

    def offered(self, slot: Slot, is_asked_for: bool) -> list[Phrase]:
        """The likeliest come first. Unasked, none are offered for what may be right already, which Enter would lose."""
        wish = wish_in(slot.typed)
        scores = self._conditions(slot, wish) if slot.key == "when" else _scored(self._all(slot, wish), slot.typed)
        if not is_asked_for and self._may_be_right(slot, list(scores)):
            return []

        def rank(phrase: Phrase) -> tuple[bool, float, bool, int]:
            """What the rules have words for comes before a bare name. Of names, the shortest has least else in it."""
            score = scores[phrase]
            is_bare = has_bare_name(phrase.words)
            is_a_name = score and stems(slot.typed) and slot.key in ("set", "on", "before", "changes")
            is_late = not score or (is_bare and slot.key == "when")
            return is_late, -score, is_bare, len(phrase.words) if is_a_name else 0

        return sorted((each for each in scores if is_asked_for or scores[each]), key=rank)[:MOST_PHRASES]

    def _subject(self, slot: Slot) -> tuple[Moment | None, Rating | None]:
        """What the reaction or the modifier round the slot is about."""
        others = dict(slot.others)
        own = (each for each in self.reactions.moments if others.get(each.trigger) == each.definition.name)
        return next(own, None), self.rating_called(re.split(r"[,\]]", others.get("changes", "").lstrip("["))[0])

    def _conditions(self, slot: Slot, wish: Wish) -> dict[Phrase, float]:
        moment, rating = self._subject(slot)
        if moment:
            facts = self.reactions.facts(moment)
        elif rating:
            facts = facts_for(self.inspector, [rating])
        else:
            facts = Facts(self.inspector, [])
        doer = moment.doer if moment else ""
        scores: dict[Phrase, float] = {}
        for condition in conditions_in(facts, wish, doer):
            formula = when([condition])
            words = capitalized(clauses([condition], "")[0].strip())
            text = f"when: {formula}" if slot.start == slot.depth else formula
            scores[Phrase(formula, words, text, condition.fact.about)] = fit(condition, wish)
        return scores

    def _may_be_right(self, slot: Slot, phrases: list[Phrase]) -> bool:
        typed = slot.typed
        is_plain = slot.key == "when" and reads_like_english(typed)
        if not (is_plain or re.fullmatch(r"[A-Za-z0-9' ]*", typed)) or typed in (each.shown for each in phrases):
            return True
        if re.match(r"(he|she|we|they) ", typed):
            return False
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

    def _all(self, slot: Slot, wish: Wish) -> Iterator[Phrase]:
        moment, rating = self._subject(slot)
        number = wish.number
        if slot.key == "set":
            for setting in self.settings:
                name = setting.definition.name
                is_a_time = wish.unit and (SECONDS in name.split("_") or ":" in setting.now)
                entry = as_yaml({name: wish.as_time if is_a_time else number or setting.now}).strip()
                yield Phrase(entry, f"{setting.words}, which is now {setting.now}", entry, about(setting.definition))
        elif slot.key in ("on", "before"):
            for each in self.reactions.moments:
                name = each.definition.name
                yield Phrase(name, each.words, f"{each.trigger}: {name}", about(each.definition))
        elif slot.key == "changes":
            yield from (Phrase(each.name, each.label, f"changes: {each.name}", each.about) for each in self.ratings)
        elif slot.key == "to":
            if rating is None:
                return
            for way in ("better", "worse"):
                moved = f"it {way} by {number or 1}"
                yield Phrase(moved, f"{capitalized(way)} by {number or 1}", f"to: {moved}")
        elif moment:
            for step in self.steps(moment, number or "1"):
                yield _step_phrase(step, slot)

    def steps(self, moment: Moment, number: str) -> Iterator[Step]:
        facts = self.reactions.facts(moment)
        for action in self.reactions.actions(moment):
            yield from _steps(action, facts, moment.doer, number)


def _scored(phrases: Iterable[Phrase], typed: str) -> dict[Phrase, float]:
    """A word counts for less when many phrases have it, so that `bonus` outweighs `team`."""
    if not (wanted := stems(typed)):
        return dict.fromkeys(phrases, 1)
    scores = dict.fromkeys(phrases, 0.0)
    for word in sorted(wanted):
        fits = {each: near for each in scores if (near := likeness(word, f"{each.words} {each.shown}", each.about))}
        for each, near in fits.items():
            scores[each] += near * math.log(1 + len(scores) / len(fits))
    return scores


def _steps(action: Action, facts: Facts, doer: str, number: str) -> Iterator[Step]:
    """One for each way to give its first argument. Any later one is the likeliest that has not been taken."""
    choices: dict[str, Sequence[str | Term]] = {}
    for name, kind, _ in action.asks:
        if kind is NUMBER:
            choices[name] = [number]
        elif kind is TEXT:
            choices[name] = ["Type your line here."]
        else:
            terms = (each for each in facts.values_for(kind) if not each.guard)
            choices[name] = sorted(terms, key=lambda each: (each.formula != name, each.formula != doer))
    if not all(choices.values()):
        return
    for first in next(iter(choices.values()), [""])[:3]:
        given: dict[str, str | Term] = {}
        for name, own in choices.items():
            given[name] = next((each for each in own if each not in given.values()), own[0]) if given else first
        yield Step(action, given)


def _step_phrase(step: Step, slot: Slot) -> Phrase:
    written = step.written()
    new_line = "\n" + " " * slot.depth
    if slot.key == "step":
        _, *items = as_yaml({"do": written}).splitlines()
        text = new_line.join(line.strip() for line in items).removeprefix("- ")
    else:
        text = new_line.join(as_yaml({"do": under_do(written)}).splitlines())
    shown = ", ".join(each if isinstance(each, str) else "say" for each in written)
    return Phrase(shown, capitalized(step.words), text, step.action.about)
