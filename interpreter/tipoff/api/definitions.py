"""What rules define, and what a tool may ask of them once they are checked."""

from bisect import bisect
from collections.abc import Callable, Iterable
from functools import cache, cached_property
from typing import NamedTuple

from tipoff.api.charts import Rows, rows_of
from tipoff.checker.better import moving_ladders
from tipoff.checker.calls import Chart
from tipoff.checker.ladders import ladder_of_field
from tipoff.checker.paper import WORDED
from tipoff.checker.plain_words import parse_among_words
from tipoff.checker.plausible.inference import Inference
from tipoff.checker.plausible.scale_words import scale_in_words
from tipoff.checker.targets import changing
from tipoff.errors import Findings, Place
from tipoff.ir.flow import callees_first, calls_in, escapes, expressions_reached, in_play
from tipoff.ir.inline import condition_at, whole_definition_at
from tipoff.ir.ladder import Ladder
from tipoff.ir.tree import Attribute, Call, Expr, Lookup, Part, Routine, State
from tipoff.language.syntax import Start, Syntax
from tipoff.loader.rules import Rules
from tipoff.model.decks import Deck
from tipoff.model.types import TEXT, Field, Labels, Record, Type, present
from tipoff.ruleset.book import CARD_OF, SECTIONS, SINGLES, Book, Definition
from tipoff.ruleset.families import hosts_of, members
from tipoff.ruleset.inside import inside_parts
from tipoff.ruleset.layers import Selection, read_layers
from tipoff.ruleset.outline import FOR_LINT, Line, outline
from tipoff.ruleset.overlays import bind

__all__ = [
    "CARD_OF",
    "FOR_LINT",
    "SECTIONS",
    "SINGLES",
    "WORDED",
    "Book",
    "Definition",
    "Inspector",
    "Ladder",
    "Line",
    "Parameter",
    "condition_at",
    "members",
    "outline",
    "read_book",
    "watched_at",
]


class Parameter(NamedTuple):
    name: str
    type: Type
    has_default: bool = False


def read_book(selection: Selection) -> Book:
    """The definitions in force, unchecked, which is much quicker."""
    findings = Findings()
    book = bind(read_layers(selection, findings), findings)
    findings.stop_on_errors()
    return book


def watched_at(definition: Definition) -> Place | None:
    """What to count in order to know how often it comes into play, if it is of a kind that does."""
    if definition.kind in ("chart", "modifier"):
        return definition.place
    is_counted = definition.kind in ("value", "play", "decision", "event", "reaction")
    return whole_definition_at(definition.place) if is_counted else None


class Inspector:
    """Answers questions about the definitions in its `book`. Raises FileError if the rules hold mistakes."""

    def __init__(self, rules: Rules) -> None:
        self._checker = checker = rules.checked.checker
        self.book = checker.book
        kits = (each for each in rules.selection.lineage if each.manifest.flag("kit"))
        self.kit_ranks = {self.book.rank_of(each.manifest.place) for each in kits}
        self.player_card: Record = checker.card("player_card")
        self.team_card: Record = checker.card("team_card")
        self.fields: dict[Field, Definition] = {field: definition for definition, field in checker.fields.items()}
        self.decks = {each: checker.meaning(each, Deck) for each in self.book.of_kind("deck")}
        self.labels = checker.all_of(Labels)

    def rows(self, chart: Definition) -> Rows:
        return rows_of(self._checker, chart)

    def is_modified(self, value: Definition) -> bool:
        return bool(changing(self._checker, value))

    def parameters(self, definition: Definition) -> list[Parameter]:
        """Those of a play, an event or a value."""
        routine = self._checker.meaning(definition, Routine)
        return [Parameter(each.name, each.type, each in routine.defaults) for each in routine.params]

    def gives(self, definition: Definition) -> Type:
        """What a play or a value gives, or what a piece of state holds."""
        if definition.kind == "state":
            return self._checker.meaning(definition, State).type
        return self._checker.meaning(definition, Routine).returns

    @cached_property
    def _callees(self) -> Callable[[Routine], set[Routine]]:
        return cache(lambda routine: {each.routine for each in calls_in(routine)})

    def runs(self, play: Definition, short_of: Definition | None = None) -> set[Definition]:
        """The plays and events that it may lead to, itself among them, other than by way of `short_of`."""
        meaning = self._checker.meaning
        waiting, reached = [meaning(play, Routine)], set[Routine]()
        barred = meaning(short_of, Routine) if short_of else None
        while waiting:
            if (routine := waiting.pop()) not in reached:
                reached.add(routine)
                waiting += self._callees(routine) if routine is not barred else ()
        return {each for each in self.book.of_kind("play", "event") if meaning(each, Routine) in reached}

    @cached_property
    def values_read(self) -> set[Definition]:
        """Those that a game or its cards can come to."""
        checker = self._checker
        of_cards = (each for each in checker.entries.values() if each.kind == "layout")
        reached = set(callees_first([checker.entries["game"], *(each.start for each in checker.states), *of_cards]))
        return {each for each in self.book.of_kind("value") if checker.meaning(each, Routine) in reached}

    def can_be_better(self, field: Field) -> bool:
        ladder = ladder_of_field(self._checker, field)
        return bool(ladder.better or ladder.parts)

    def ladder(self, definition: Definition, part: Field | None = None) -> Ladder | None:
        """What a value, a rating or one part of a rating moves along when it is made better."""
        checker, place = self._checker, definition.place
        if (field := checker.fields.get(definition)) is None:
            return checker.ladders.get(checker.meaning(definition, Routine))
        rating: Expr = Attribute(present(field.type), place, (), field)
        if part and isinstance(rating.type, Record):
            rating = Part(part.type, place, (rating,), rating.type.fields.index(part))
        return next(iter(moving_ladders(checker, rating)), None)

    @cached_property
    def ratings_read(self) -> set[Field]:
        """Those that a game reads while it is played, and never before, so that a modifier may lean on its state."""

        def read_by(roots: Iterable[Routine]) -> set[Field]:
            return {each.field for each in expressions_reached(roots) if isinstance(each, Attribute)}

        return read_by([self._checker.entries["game"]]) - read_by(each.start for each in self._checker.states)

    def parse(self, text: str, start: Start) -> Syntax:
        return parse_among_words(self.book, text, start)

    @cached_property
    def _numbers(self) -> Inference:
        return Inference(self._checker, lambda place: place.file in self.book.house_rules)

    def scale(self, definition: Definition) -> str:
        """What a value, a piece of state or a rating measures, and how far it runs. Empty if nothing is known."""
        return scale_in_words(self._numbers, definition) if definition.kind in ("value", "state", "field") else ""

    def inside_parts(self, definition: Definition) -> list[str]:
        return inside_parts(self.book, definition)

    @cached_property
    def _lines(self) -> list[tuple[Place, int]]:
        return sorted((line.place, at) for at, each in enumerate(self.book.definitions) for line in outline(each))

    def named_by(self, definition: Definition) -> list[Definition]:
        """Those whose text names it, in the order of their files."""
        definitions, places = self.book.definitions, sorted(self._checker.used.get(definition, ()))
        above = (self._lines[bisect(self._lines, (place, len(definitions))) - 1] for place in places)
        return list(dict.fromkeys(definitions[at] for _, at in above))

    def acting_on(self, definition: Definition) -> list[Definition]:
        """The modifiers that change it, and the reactions that it sets off."""
        modifiers = [each.modifier for each in changing(self._checker, definition)]
        reactions = [each for each in self.book.of_kind("reaction") if definition in hosts_of(self.book, each)]
        return sorted(dict.fromkeys([*modifiers, *reactions]), key=lambda each: each.place)

    def plays_ended(self, definition: Definition) -> list[str]:
        """The plays round it that it may end, so that no step after it runs."""
        if definition.kind != "play":
            return []
        play = self._checker.meaning(definition, Routine)
        return [ending.name for ending in escapes(callees_first([play]))[play]]

    def charts_in_play(self) -> list[Definition]:
        """Those that are rolled on, and the look-ups that a game reads, other than to word a line or guide a coach."""
        parts = list(in_play(self._checker.entries["game"]))
        read: set[object] = {each.subject for each in parts if isinstance(each, Lookup)}
        read |= {each.routine for each in parts if isinstance(each, Call)}

        def is_in_play(chart: Chart) -> bool:
            is_shown = not chart.subject.quiet and present(chart.subject.type) is not TEXT
            return chart.dice is not None or (is_shown and (chart.subject in read or chart.content in read))

        return [each for each in self.book.of_kind("chart") if is_in_play(self._checker.meaning(each, Chart))]
