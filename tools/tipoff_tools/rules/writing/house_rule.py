"""A house rule's text as a list of changes, each in a sentence, and its title."""

from collections.abc import Container, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass

from tipoff.api.definitions import SECTIONS, Book
from tipoff.api.files import FORMAT
from tipoff.errors import FileError
from tipoff.model.nodes import Mapping, Node, Scalar, as_items
from tipoff.model.notation import spaced
from tipoff_tools.files.yaml_editing import Keys, Value, as_yaml, parse, plain, put, remove
from tipoff_tools.render.words import capitalized, counted, in_a_row, numbered_names
from tipoff_tools.rules.writing.phrases import in_quotes, value_in_words

UNTITLED = "My house rule"
USED = "_used"
"""It ends the name of the state by which a reaction runs only once."""
LONGEST_TITLE = 140
LONGEST_QUOTE = 30
_ORDERED_BY = {"modifiers": "after", "reactions": "follows"}
_VERBS = {"add": "adds to", "replace": "replaces", "remove": "takes out"}
Readings = dict[tuple[str, str], str]
"""What reactions and modifiers say as they are written, by section and name."""


@dataclass(frozen=True)
class Change:
    keys: Keys
    name: str
    sentence: str


def blank_rule(game: str) -> str:
    return as_yaml({"format": str(FORMAT), "title": UNTITLED, "for": game})


def names_under(text: str, key: str) -> list[str]:
    """None are found in a text that is too broken to say."""
    with suppress(FileError):
        return [each.text for each in parse(text).scalars(key)]
    return []


def title_of(text: str) -> str:
    return "".join(names_under(text, "title")[:1])


def listed(names: Sequence[str]) -> Value:
    """One name needs no brackets."""
    return names[0] if len(names) == 1 else tuple(names)


def unused_name(book: Book, text: str, name: str) -> str:
    file = parse(text)
    taken = {each for _, section in file if isinstance(section, Mapping) for each in section.names}
    return next(each for each in numbered_names(name, "_") if not book.called(each) and each not in taken)


def changes_in(text: str, readings: Readings | None = None) -> list[Change]:
    """Raises FileError if the text is not YAML."""
    file = parse(text)
    found = [change for key, section in file for change in _changes(key.text, section, readings or {})]
    counts = {("state", each.name + USED) for each in found if each.keys[0] == "reactions"}
    return [each for each in found if each.keys not in counts]


def _changes(section: str, entries: Node, readings: Readings) -> Iterator[Change]:
    if section in ("requires", "excludes"):
        for at, name in enumerate(as_items(entries)):
            if isinstance(name, Scalar):
                keys = (section,) if isinstance(entries, Scalar) else (section, at)
                way = "on" if section == "requires" else "off"
                yield Change(keys, name.text, f"The option {in_quotes(name.text)} is {way}.")
    if not isinstance(entries, Mapping):
        return
    for key, node in entries:
        if sentence := _sentence(section, key.text, node, readings.get((section, key.text), "")):
            yield Change((section, key.text), key.text, sentence)


def _sentence(section: str, name: str, node: Node, reading: str) -> str:
    subject = capitalized(spaced(name.rpartition(".")[2]))
    if isinstance(node, Mapping) and isinstance(said := node.get("about"), Scalar) and section in SECTIONS:
        return " ".join(said.text.split())
    if reading:
        return reading
    if section in ("set", "values"):
        if isinstance(node, Scalar) and 0 < len(node.text) <= LONGEST_QUOTE:
            return f"{subject}: {value_in_words(node.text)}."
        return f"{subject} is changed." if section == "set" else f"{subject} is new."
    if section == "rows" and isinstance(node, Mapping) and node.pairs:
        rows = (f"{rolls.text} gives {_result(result)}" for rolls, result in node)
        return f"{subject}: {in_a_row(rows)}."
    if section in _VERBS:
        names = node.names if isinstance(node, Mapping) else [str(plain(each)) for each in as_items(node)]
        return f"It {_VERBS[section]} {in_a_row(map(in_quotes, names or [name]))}."
    return f"New in {section}: {in_quotes(name)}." if section in SECTIONS else ""


def _result(node: Node) -> str:
    return spaced(node.text) if isinstance(node, Scalar) and len(node.text) <= LONGEST_QUOTE else "another result"


def without(text: str, change: Change) -> str:
    """What only that change needed goes with it, and what came after it comes after those before it."""
    section = str(change.keys[0])
    if section not in _ORDERED_BY:
        return remove(text, change.keys)
    key = _ORDERED_BY[section]

    def comes_after(node: Node | None) -> list[str]:
        return [each.text for each in node.scalars(key)] if isinstance(node, Mapping) else []

    inherited = comes_after(parse(text).mapping(section).get(change.name))
    text = remove(text, change.keys)
    if section == "reactions":
        text = remove(text, ("state", change.name + USED))
    for name, other in parse(text).mapping(section):
        earlier = comes_after(other)
        if change.name in earlier:
            rest = tuple(dict.fromkeys(each for each in (*earlier, *inherited) if each != change.name))
            keys = (section, name.text, key)
            text = put(text, keys, listed(rest)) if rest else remove(text, keys)
    return text


def own_title(text: str, readings: Readings | None = None) -> str:
    sentences = [each.sentence.removesuffix(".") for each in changes_in(text, readings)]
    if len(whole := ". ".join(sentences)) <= LONGEST_TITLE or len(sentences) == 1:
        return whole or UNTITLED
    return f"{sentences[0]}, and {counted(len(sentences) - 1, 'more change')}"


def given_title(text: str, readings: Readings | None = None, earlier: Container[str] = ()) -> str:
    """Nothing, if the title only says what the changes do, or is one of the `earlier` that said what they did."""
    title = title_of(text)
    return "" if title in earlier or title in (UNTITLED, own_title(text), own_title(text, readings)) else title


def retitled(before: str, after: str, readings: Readings | None = None, earlier: Container[str] = ()) -> str:
    """The title goes on saying what the rule does, until the person gives it one."""
    is_given = given_title(before, readings, earlier)
    return after if is_given else put(after, ("title",), own_title(after, readings))
