"""The key to the cards: what the rules say of each line and symbol, or failing that what can be told from its type."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from tipoff.model.notation import hole_parts, print_number, spaced
from tipoff.model.templates import Hole, Piece, holes
from tipoff.model.types import FLAG, NUMBER, RANGE, ColumnOf, Field, Labels, ListOf, Record, Type, present
from tipoff_tools.paper.dice_words import dice_in_words
from tipoff_tools.paper.faces import NO_RATING, is_in_sections
from tipoff_tools.paper.rulebook import Rulebook
from tipoff_tools.paper.wording import in_prose, in_sentence_case

Entry = tuple[str, str]


@dataclass(frozen=True)
class KeySection:
    title: str
    entries: list[Entry]


def key_to(rulebook: Rulebook, layouts: Iterable[tuple[str, Record]]) -> list[KeySection]:
    """A section for each titled layout that has anything on its cards."""
    glossary = _Glossary(rulebook)
    sections = [KeySection(title, _merged(glossary.entries(title, layout))) for title, layout in layouts]
    sections = [section for section in sections if section.entries]
    if sections:
        sections[0].entries.append((NO_RATING, "The card has no such rating."))
    return sections


def how_to_read(rulebook: Rulebook, kind: Type) -> str:
    """A chart's results, if they are written in a notation."""
    return " ".join(_Glossary(rulebook).reading(kind, "")) if isinstance(present(kind), Record) else ""


def _merged(entries: Iterable[Entry]) -> list[Entry]:
    labels: dict[str, list[str]] = {}
    for label, text in entries:
        labels.setdefault(text, []).append(label)
    return [(", ".join(names), text) for text, names in labels.items()]


class _Glossary:
    def __init__(self, rulebook: Rulebook) -> None:
        self._typesetter = rulebook.typesetter
        self._abouts = {each.name: each.body.text("about") for each in rulebook.inspector.book.of_kind("labels")}
        self._explained: set[Type] = set()
        self._first_seen: dict[Type, str] = {}
        """Where to look for each type that has been explained."""

    def entries(self, title: str, layout: Record, within: str = "") -> Iterator[Entry]:
        if layout.forms and not is_in_sections(layout):
            yield in_sentence_case(spaced(layout.name)), " ".join(self.reading(layout, ""))
            return
        said: dict[tuple[Type, str], str] = {}
        for field in layout.fields:
            if self._typesetter.place_of(field) == "none":
                continue
            kind, label = present(field.type), f"{within} {spaced(field.printed)}".strip()
            has_rows = isinstance(kind, Record) and not kind.forms
            about = in_prose(field.about)
            # Fields that are alike share an entry.
            text = said.get((kind, about)) or " ".join(filter(None, [about, *self.reading(kind, about)]))
            if text and isinstance(kind, Record | ColumnOf):
                self._first_seen.setdefault(kind, f"It reads like {label}, under {title}.")
            said[kind, about] = text = text or self._first_seen.get(kind, "")
            if text or not has_rows:
                yield label, text or _from_type(field)
            if isinstance(kind, Record) and has_rows:
                yield from self.entries(title, kind, label)

    def reading(self, kind: Type, so_far: str) -> list[str]:
        """Sentences on the notations and labels in it. Each is explained once, where it first comes."""
        kind = present(kind)
        if isinstance(kind, ListOf | ColumnOf):
            return self.reading(kind.item, so_far)
        if kind in self._explained or not isinstance(kind, Labels | Record):
            return []
        self._explained.add(kind)
        if isinstance(kind, Labels):
            about = in_prose(self._abouts.get(kind.name, ""))
            symbols = [(printed, name) for name, printed in kind.printed.items()]
            return [text for text in (about, _glossed(symbols, f"{so_far} {about}")) if text]
        said = [in_prose(kind.about)]
        if kind.forms and not (kind.about or so_far):
            said.append(f"It reads: {'; or '.join(map(_form_in_words, kind.forms))}.")
        parts = (hole_parts(hole) for form in kind.forms for hole, _ in holes(form))
        said.append(_glossed([(mark, name) for name, sign, mark in parts if sign == "="], " ".join([so_far, *said])))
        if kind.forms:
            for part in kind.fields:
                said += [in_prose(part.about), *self.reading(part.type, " ".join([so_far, *said]))]
        return [text for text in said if text]


def _glossed(symbols: list[Entry], so_far: str) -> str:
    """Gives the name of each symbol that is not its own name, and that nothing has explained."""
    strange = [
        f"{symbol} is {spaced(name)}"
        for symbol, name in dict.fromkeys(symbols)
        if _letters(symbol) != _letters(name) and not re.search(rf"(?<!\w){re.escape(symbol)}(?!\w)", so_far)
    ]
    return f"{'; '.join(strange)}." if strange else ""


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text)).casefold()


def _form_in_words(pieces: tuple[Piece, ...]) -> str:
    said = []
    for piece in pieces:
        if isinstance(piece, Hole):
            name, sign, mark = hole_parts(piece)
            said.append(mark if sign == "=" else spaced(name))
        else:
            said.append(piece if isinstance(piece, str) else _form_in_words(piece.pieces))
    return "".join(said)


def _from_type(field: Field) -> str:
    kind = present(field.type)
    if field.dice:
        what = "What follows each roll" if isinstance(kind, ColumnOf) else "A range" if kind is RANGE else "A number"
        return f"{what}, read with {dice_in_words(field.dice)}."
    if field.limits:
        return f"A number from {print_number(field.limits[0])} to {print_number(field.limits[1])}."
    if isinstance(kind, Labels):
        return f"One of {', '.join(map(spaced, kind.printed.values()))}."
    plain: dict[Type, str] = {NUMBER: "A number.", RANGE: "A range of rolls.", FLAG: "It says yes where it applies."}
    return plain.get(kind, f"Its {spaced(field.name)}.")
