"""A game as its rule book: a chapter for each file, and each definition in words."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Literal

from tipoff.api.definitions import FOR_LINT, SINGLES, Definition, outline
from tipoff.api.files import portable_name
from tipoff.errors import BadText, FileError
from tipoff.model.nodes import Mapping, Scalar
from tipoff.model.notation import spaced
from tipoff_tools.paper.charts import PrintedChart, cards_in, printed_chart
from tipoff_tools.paper.rulebook import Rulebook
from tipoff_tools.paper.wording import Wording, in_prose, parameters_in_words
from tipoff_tools.render.words import capitalized, in_a_row

YOURS, RULES, CHARTS, OPTIONS, BEHIND = (
    "Your house rule",
    "The rules",
    "Charts and decks",
    "Options that are on",
    "Behind the scenes",
)
Line = tuple[int, str]
"""Words, and how far they are indented."""
_READING_ORDER = ("chart", "deck", "play", "decision", "reaction", "modifier", "field", "value", "dice")
_KINDS = {"field": "rating", "state": "kept track of", "labels": "words", "notation": "how it is printed"}


@dataclass(frozen=True)
class Chapter:
    key: str
    title: str
    part: str
    about: str
    definitions: list[Definition]


@dataclass(frozen=True)
class Entry:
    definition: Definition
    about: str
    lines: list[Line]
    chart: PrintedChart | None
    has_cards: bool
    written: list[str]
    """As YAML, after every option and house rule."""
    leads_to: list[Definition]
    used_by: list[Definition]


def history_of(definition: Definition) -> list[Definition]:
    return [*(history_of(definition.replaces) if definition.replaces else []), definition]


def key_of(definition: Definition) -> str:
    """A name may stand for a play and for a value too."""
    return f"{definition.kind}.{definition.full_name}"


def heading_of(definition: Definition) -> str:
    printed = definition.body.text("printed") if definition.kind == "field" else ""
    return printed or capitalized(spaced(definition.name))


def kind_in_words(definition: Definition) -> str:
    is_a_part = definition.kind == "field" and not definition.owner.endswith("_card")
    return f"part of {spaced(definition.owner)}" if is_a_part else spaced(_KINDS.get(definition.kind, definition.kind))


class Contents:
    def __init__(self, rulebook: Rulebook) -> None:
        self.rulebook, self._inspector = rulebook, rulebook.inspector
        self.definitions = [each for each in self._inspector.book.definitions if each.kind != "need"]
        by_file: dict[str, dict[Definition, None]] = {}
        for each in self.definitions:
            for step in history_of(each):
                by_file.setdefault(step.place.file, {})[each] = None
        self._by_file = {file: self._chapter(file, list(own)) for file, own in by_file.items()}
        self.chapters = sorted(self._by_file.values(), key=_chapter_turn)

    def _chapter(self, file: str, definitions: list[Definition]) -> Chapter:
        selection, path = self.rulebook.rules.selection, Path(file)
        head = selection.source.yaml(path)
        homes = [each for each in selection.lineage if path.is_relative_to(each.path)]
        home = max(homes, key=lambda each: len(each.path.parts), default=None)
        within = path.relative_to(home.path) if home else Path(path.name)
        title = head.text("title") or capitalized(spaced(path.stem.replace("-", " ")))
        kinds = {each.kind for each in definitions}
        if path in selection.overlays or home is None:
            part = YOURS if path in selection.house_rules else OPTIONS
        elif file in self._inspector.book.inside or (kinds & {"recipe", *SINGLES} and len(within.parts) > 1):
            part, title = BEHIND, ": ".join([*(capitalized(each) for each in within.parts[:-1]), title])
            title += f" ({home.id})" if home.manifest.flag("kit") else ""
        elif home.manifest.flag("kit"):
            part = home.title
        else:
            part = CHARTS if {"charts", "decks"} & set(within.parts) or kinds <= {"chart", "deck"} else RULES
        key = f"{home.id}/{within.as_posix()}" if home else path.name
        return Chapter(key, title, part, in_prose(head.text("about")), sorted(definitions, key=_reading_turn))

    def chapter_of(self, definition: Definition) -> Chapter:
        """Where it was first defined, unless that was only a kit's stand-in for what the game says."""
        return self._by_file[definition.original.place.file]

    def find(self, name: str, file: str = "", line: int = 0) -> Definition | None:
        """By its key or name, or by a place in it, as an explanation gives that. A case is found in its play."""
        named = [each for each in self.definitions if name in (key_of(each), each.full_name, each.name)]
        if not file:
            return next(iter(named), None)
        starts = [
            (step.place.line, each)
            for each in self.definitions
            for step in history_of(each)
            if _is_file(step.place.file, file)
        ]
        above = sorted((pair for pair in starts if pair[0] <= line), key=lambda pair: -pair[0])
        candidates = [each for _, each in (*above, *starts) if each in named]
        return next(iter([*candidates, *(each for _, each in above), *named]), None)

    def mark(self, definition: Definition) -> Literal["yours", "ours", "printed", ""]:
        rulebook = self.rulebook
        if rulebook.is_house_rule(definition.place):
            return "yours"
        return "ours" if rulebook.is_ours(definition) else "printed" if definition.source else ""

    @cached_property
    def _used_by(self) -> dict[Definition, list[Definition]]:
        return {
            each: [user for user in self._inspector.named_by(each) if user is not each] for each in self.definitions
        }

    def entry(self, definition: Definition) -> Entry:
        is_chart = definition.kind == "chart"
        has_cards = definition.kind == "deck" or (is_chart and cards_in(self.rulebook, definition) is not None)
        chart = printed_chart(self.rulebook, definition) if is_chart and not has_cards else None
        left_out = ("about", "source", *FOR_LINT, "called", "paper", *(["cards"] if has_cards else []))
        leads_to = (each for each, users in self._used_by.items() if definition in users)
        lines = []
        # What cannot be put in words is still shown as it is written.
        with suppress(BadText, FileError):
            lines = [(depth, capitalized(words)) for depth, words in self._lines(definition) if words]
        return Entry(
            definition,
            chart.about if chart else in_prose(_about(definition)),
            lines,
            chart,
            has_cards,
            [line.text for line in outline(definition, *left_out)],
            [each for each in leads_to if each.kind in ("play", "chart", "deck", "value", "decision", "field")],
            [each for each in self._used_by[definition] if each.kind != "need"],
        )

    def _lines(self, definition: Definition) -> Iterator[Line]:
        body, kind = definition.body, definition.kind
        wording = Wording(self._inspector, given=parameters_in_words(definition), within=(definition,))

        def names(key: str) -> str:
            return in_a_row(spaced(each.text) for each in body.scalars(key))

        when = f", if {wording.formula(body.scalar('when'))}" if "when" in body else ""
        if kind in ("value", "decision"):
            for name, formula in body.mapping("where"):
                yield 0, f"{spaced(name.text)} is {wording.formula(formula)}" if isinstance(formula, Scalar) else ""
        if kind == "play":
            yield from wording.lines(body["do"])
        elif kind == "reaction":
            yield 0, f"{' or '.join(f'{key} {names(key)}' for key in ('on', 'before', 'after') if key in body)}{when}:"
            yield from wording.lines(body["do"], 1)
        elif kind == "modifier":
            yield 0, f"{names('changes')} becomes {wording.formula(body.scalar('to'))}{when}"
        elif kind == "value":
            yield from _cases(body, wording)
        elif kind == "decision" and "question" in body:
            yield 0, f"the coach is asked{when}: {capitalized(wording.text(body.scalar('question')))}"
        elif kind == "event":
            yield from ((0, f"say: {capitalized(wording.text(text))}") for text in body.scalars("text")[:1])
        elif kind == "labels":
            labels = next(each for each in self._inspector.labels if each.name == definition.name)
            yield 0, ", ".join(map(spaced, labels.printed.values()))
        elif kind == "state":
            start = f" It starts at {wording.formula(body.scalar('start'))}." if "start" in body else ""
            per = body.text("per", "game")
            yield 0, f"one for {'the' if per == 'game' else 'each'} {per}.{start}"
        elif kind == "dice" and "sides" in body:
            yield 0, f"a die of {body.text('sides')} sides"


def _cases(body: Mapping, wording: Wording) -> Iterator[Line]:
    if "is" in body:
        yield 0, wording.formula(body.scalar("is"))
    for _, case in body.mapping("cases"):
        if isinstance(case, Scalar):
            yield 0, f"otherwise: {wording.formula(case)}"
        elif isinstance(case, Mapping):
            opening = f"if {wording.formula(case.scalar('if'))}" if "if" in case else "otherwise"
            yield 0, f"{opening}: {wording.formula(case.scalar('is'))}"


def _about(definition: Definition) -> str:
    return next(filter(None, (each.body.text("about") for each in reversed(history_of(definition)))), "")


def _chapter_turn(chapter: Chapter) -> tuple[int, str, str]:
    """Each kit is a part under its own title, and comes between the charts and the options."""
    turns = {YOURS: 0, RULES: 1, CHARTS: 2, OPTIONS: 4, BEHIND: 5}
    return turns.get(chapter.part, 3), chapter.part, chapter.title


def _reading_turn(definition: Definition) -> int:
    """What a person at the table does comes first, and the bookkeeping last."""
    is_a_part = definition.owner and not definition.owner.endswith("_card")
    is_listed = definition.kind in _READING_ORDER and not is_a_part
    return _READING_ORDER.index(definition.kind) if is_listed else len(_READING_ORDER)


def _is_file(own: str, named: str) -> bool:
    """A saved game knows a person's own rule set as `rules/ID/...`, wherever it lies."""
    within = re.sub(r"^rules/[^/]+/", "", named)
    return portable_name(own) == named or (
        portable_name(own) == Path(own).name and Path(own).as_posix().endswith(f"/{within}")
    )
