"""Small changes that work as they stand, with comments, for someone who has not typed a rule before."""

import re
from dataclasses import dataclass

from tipoff.model.nodes import Mapping, Node
from tipoff_tools.files.yaml_editing import Value, parse, put
from tipoff_tools.rules.writing.finding_conditions import conditions_in
from tipoff_tools.rules.writing.house_rule import unused_name
from tipoff_tools.rules.writing.phrasebook import Phrasebook
from tipoff_tools.rules.writing.reactions import under_do
from tipoff_tools.rules.writing.settings import facts_for
from tipoff_tools.rules.writing.terms import Facts, when
from tipoff_tools.rules.writing.wishes import wish_in

KINDS = {"set": "A setting", "modifiers": "A rating", "reactions": "When this, do that"}
_NOTES = {
    "on": "When this happens,",
    "before": "Just before this happens,",
    "changes": "Change this rating,",
    "when": "if this holds (or delete the line),",
    "do": "do this.",
    "to": "in this way.",
}
_SETTING_NOTE = "A setting's name, and its new value."


@dataclass(frozen=True)
class Started:
    text: str
    line: int
    """The first that is there to be changed. It counts from 1."""


def started(text: str, section: str, phrasebook: Phrasebook) -> Started | None:
    """The text with an example in it, or None if the game has nothing of that kind. Raises FileError as `put` does."""
    if section == "set":
        taken = parse(text).mapping("set")
        numbers = (each for each in phrasebook.settings if each.now.isdecimal() and each.definition.name not in taken)
        if (setting := next(numbers, None)) is None:
            return None
        text = put(text, ("set", setting.definition.name), str(int(setting.now) + 1))
        return _noted(text, parse(text).mapping("set"), {setting.definition.name: _SETTING_NOTE})
    body = _a_modifier(phrasebook) if section == "modifiers" else _a_reaction(phrasebook)
    if body is None:
        return None
    name = unused_name(phrasebook.inspector.book, text, f"my_{section.removesuffix('s')}")
    text = put(text, (section, name), {key: value for key, value in body.items() if value})
    return _noted(text, parse(text).mapping(section).mapping(name), _NOTES)


def _noted(text: str, holder: Mapping, notes: dict[str, str]) -> Started:
    """Each note goes above its key, if that starts a line."""
    lines = text.split("\n")
    keys: list[tuple[Node, str]] = [(key, notes[key.text]) for key, _ in holder if key.text in notes]
    first = keys[0][0].place.line
    for key, note in reversed(keys):
        at = key.place.line - 1
        indent = " " * (key.place.column - 1)
        if re.match(rf"{indent}\w", lines[at]):
            lines.insert(at, f"{indent}# {note}")
            if key is keys[0][0]:
                first += 1
    return Started("\n".join(lines), first)


def _a_condition(facts: Facts, doer: str = "") -> str:
    return when([each for each in conditions_in(facts, wish_in(""), doer) if each.fact in facts.sides][:1])


def _a_modifier(phrasebook: Phrasebook) -> dict[str, Value] | None:
    """Best is a whole rating that the rules have words for."""
    if not phrasebook.ratings:
        return None
    rating = min(phrasebook.ratings, key=lambda each: each.label == each.words)
    condition = _a_condition(facts_for(phrasebook.inspector, [rating]))
    return {"changes": rating.name, "when": condition, "to": "it better by 1"}


def _a_reaction(phrasebook: Phrasebook) -> dict[str, Value] | None:
    """Best is one in which somebody is given a number of something, since that shows in the figures."""
    reactions = phrasebook.reactions
    if not reactions.moments:
        return None
    moment = min(reactions.moments, key=lambda each: (each.trigger != "on", not each.doer))
    steps = [each for each in phrasebook.steps(moment, "1") if not each.action.is_last]
    if not steps:
        return None
    step = min(steps, key=lambda each: not each.words.startswith("1 "))
    condition = _a_condition(reactions.facts(moment), moment.doer)
    return {moment.trigger: moment.definition.name, "when": condition, "do": under_do(step.written())}
