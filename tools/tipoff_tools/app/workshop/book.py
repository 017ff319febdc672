"""The pages of the rule book: its contents, a chapter, a pack of cards, and lists of definitions."""

import re
from collections.abc import Callable, Sequence
from functools import cached_property

from tipoff.api.definitions import CARD_OF, Definition
from tipoff_tools.paper import chapters
from tipoff_tools.paper.chapters import Chapter, Contents, key_of
from tipoff_tools.paper.showcase import Showcase
from tipoff_tools.paper.wording import in_prose
from tipoff_tools.rules.showing import MOST_MATCHES, mentioning
from tipoff_tools.rules.writing import phrases, settings
from tipoff_tools.rules.writing.charts import is_paintable
from tipoff_tools.rules.writing.reactions import Reactions
from tipoff_tools.rules.writing.terms import is_constant

Link = Callable[..., str]
"""Gives the address of a view, from the parts of its query."""
Page = dict[str, object]
"""What `book.html` is filled with."""
CARDS_IN_A_CHAPTER = 4


class Book:
    """Its pages are worked out in a thread, since the first look at a chart or a deck compiles the rules."""

    def __init__(self, contents: Contents, link: Link) -> None:
        self.contents = contents
        self._link = link
        self._inspector = contents.rulebook.inspector
        self.reactions = Reactions(self._inspector)

    @cached_property
    def _showcase(self) -> Showcase:
        return Showcase(self.contents.rulebook.rules, [])

    @cached_property
    def _ratings(self) -> set[str]:
        return {each.name.rpartition("_card.")[2] for each in settings.ratings_in(self._inspector)}

    def _page(self, kind: str, **parts: object) -> Page:
        return {"kind": kind, "book": self, "link": self._link, "words": chapters, **parts}

    def address(self, definition: Definition, view: str = "book") -> str:
        return self._link(view=view, name=key_of(definition))

    def change_of(self, each: Definition) -> tuple[str, str] | None:
        """The form that changes it, if one does: a button's words, and its address."""
        if self._inspector.book.is_inside(each):
            return None
        if each.kind == "chart" and is_paintable(self._inspector, each):
            return "Repaint", self.address(each, "chart")
        if (setting := settings.setting_of(self._inspector, each)) and (is_constant(each) or not setting.given):
            return "Change", self.address(each, "setting")
        if each.owner in CARD_OF.values() and each.kind == "field" and each.name in self._ratings:
            return "Make better or worse", self.address(each, "rating")
        if any(moment.definition is each for moment in self.reactions.moments):
            return "Add a rule here", self.address(each, "reaction")
        return None

    def gist(self, definition: Definition) -> str:
        return in_prose(phrases.about(definition))

    def value(self, definition: Definition) -> str:
        is_shown = definition.kind == "value" and is_constant(definition)
        return phrases.value_in_words(definition.body.text("is")) if is_shown else ""

    def linked(self, line: str, within: Sequence[Definition]) -> list[tuple[str, str]]:
        """A line of YAML in pieces, each with the address of what it names, or with none."""
        addresses = {each.name: self.address(each) for each in within}
        return [(piece, addresses.get(piece, "")) for piece in re.split(r"(\w+)", line)]

    def front(self) -> Page:
        return self._page("contents", chapters=self.contents.chapters)

    def chapter(self, chapter: Chapter, lit: Definition | None) -> Page:
        entries = list(map(self.contents.entry, chapter.definitions))
        packs = {each.definition: self._showcase.pack(each.definition) for each in entries if each.has_cards}
        changes = {each: self.change_of(each) for each in chapter.definitions}
        in_order = self.contents.chapters
        at = in_order.index(chapter)
        return self._page(
            "chapter",
            chapter=chapter,
            lit=lit,
            entries=entries,
            packs=packs,
            changes=changes,
            most_cards=CARDS_IN_A_CHAPTER,
            before=in_order[at - 1] if at > 0 else None,
            after=in_order[at + 1] if at + 1 < len(in_order) else None,
        )

    def pack(self, definition: Definition) -> Page:
        return self._page("pack", definition=definition, cards=self._showcase.pack(definition))

    def of_kind(self, kind: str) -> list[Definition]:
        book = self._inspector.book
        if kind == "settings":
            return [each.definition for each in settings.settings_in(self._inspector)]
        if kind == "ratings":
            return [each for each in book.of_kind("field") if each.owner in CARD_OF.values()]
        if kind == "decks":
            charts = (each for each in book.of_kind("chart") if not is_paintable(self._inspector, each))
            return [*book.of_kind("deck"), *charts]
        if kind == "charts":
            charts = (each for each in self._inspector.charts_in_play() if not book.is_inside(each))
            return [each for each in charts if is_paintable(self._inspector, each)]
        return []

    def index(self, kind: str, find: str, view: str = "book") -> Page:
        """All of one kind, by chapter; or what a search finds, the likeliest first. Each leads to that view."""
        among = self.of_kind(kind) if kind else self.contents.definitions
        if find:
            found = sorted(mentioning(among, find), key=self._inspector.book.is_inside)
            return self._page("index", groups=[("", found[:MOST_MATCHES])] if found else [], view=view, find=find)
        by_chapter = [
            (each, [own for own in among if self.contents.chapter_of(own) is each]) for each in self.contents.chapters
        ]
        if kind == "settings":
            by_chapter.sort(key=lambda pair: -len(pair[1]))
        return self._page("index", groups=[(each.title, own) for each, own in by_chapter if own], view=view, find="")
