"""What every check shares: the book, the findings, and definitions checked on demand."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from tipoff.checking.tree import Ending, Routine, State, Var
from tipoff.errors import AlreadyReported, Findings, Place, did_you_mean, mistake
from tipoff.language.syntax import reserved_words
from tipoff.language.types import Field, Labels, Record
from tipoff.reading.nodes import Mapping as MappingNode
from tipoff.reading.nodes import Scalar
from tipoff.ruleset.book import Book, Definition

Meaning = TypeVar("Meaning")
Resolver = Callable[["Checker", Definition], object]
_FAILED = object()


class Checker:
    def __init__(self, book: Book, findings: Findings, resolvers: Mapping[str, Resolver]) -> None:
        self.book, self.findings, self._resolvers = book, findings, resolvers
        self.states: dict[State, list[Definition]] = {}
        """All state, with the events that reset each."""
        self.fields: dict[Definition, Field] = {}
        self.makers: dict[Record, Routine] = {}
        self.entries: dict[str, Routine] = {}
        """Routines that the table calls by name."""
        self.piles = {key.text: deck for deck in book.of_kind("deck") for key, _ in deck.body.mapping("piles")}
        self._endings: dict[tuple[str, int], Ending] = {}
        self._meanings: dict[Definition, object] = {}
        self._under_way: list[Definition] = []
        self._postponed: list[Callable[[], None]] = []
        self._cards = {
            name: Definition("layout", Scalar(name, Place(name)), MappingNode((), Place(name)), 0)
            for name in ("player_card", "team_card")
        }

    def meaning(self, definition: Definition, kind: type[Meaning]) -> Meaning:
        """What a definition stands for. It is checked the first time it is asked for."""
        if definition in self._under_way:
            circle = [each.name for each in self._under_way[self._under_way.index(definition) :]]
            message = f"`{definition.name}` depends on itself: {' -> '.join([*circle, circle[0]])}. Break the circle."
            raise mistake(self._under_way[-1].place, "cycle", message)
        if definition not in self._meanings:
            self._meanings[definition] = _FAILED
            self._under_way.append(definition)
            with self.findings.collecting():
                self._meanings[definition] = self._resolvers[definition.kind](self, definition)
            self._under_way.pop()
        found = self._meanings[definition]
        if found is _FAILED:
            raise AlreadyReported
        assert isinstance(found, kind)
        return found

    def postpone(self, work: Callable[[], None]) -> None:
        """Leave for later a body that nothing needs in order to be checked itself."""
        self._postponed.append(work)

    def catch_up(self) -> None:
        while self._postponed:
            with self.findings.collecting():
                self._postponed.pop()()

    def ending(self, play: Definition) -> Ending:
        """A play and the plays that it replaces answer to the same `end`."""
        return self._endings.setdefault((play.name, play.rank), Ending(play.name))

    def add_state(self, state: State, reset_by: list[Scalar]) -> None:
        self.states[state] = [self.require(name, "event", "event") for name in reset_by]

    def add_entry(self, title: str, routine: Routine) -> str:
        """Let the table call a routine, under the name that is returned."""
        name = f"{title} {len(self.entries)}" if title in self.entries else title
        self.entries[name] = routine
        return name

    def card(self, name: str) -> Record:
        return self.meaning(self._cards[name], Record)

    def slots(self) -> Labels | None:
        definition = self.find("slot", Place(""), "type")
        return self.meaning(definition, Labels) if definition and definition.kind == "labels" else None

    def find(self, name: str, place: Place, *spaces: str) -> Definition | None:
        definition = self.book.find(name, place, *spaces)
        if definition is None and {each.kind for each in self.book.called(name)} == {"need"}:
            raise AlreadyReported
        return definition

    def require(self, name: Scalar, space: str, *kinds: str) -> Definition:
        """The definition that a name must stand for."""
        definition = self.find(name.text, name.place, space)
        if definition and definition.kind in kinds:
            return definition
        if others := self.book.called(name.text):
            mend = f" It is a {others[0].kind}."
        else:
            mend = did_you_mean(name.text, (each.name for each in self.book.of_kind(*kinds)))
        raise mistake(name.place, "unknown-name", f"There is no {' or '.join(kinds)} called `{name.text}`.{mend}")


@dataclass(frozen=True)
class Fact:
    """That something which may be none is known not to be."""

    subject: Hashable
    locals: frozenset[Var]
    reads_state: bool


@dataclass(frozen=True)
class Scope:
    """What a formula can see and do."""

    checker: Checker
    routine: Routine
    definition: Definition | None = None
    vars: Mapping[str, Var] = field(default_factory=dict)
    facts: frozenset[Fact] = frozenset()
    may_act: bool = False

    def with_vars(self, *new: Var) -> "Scope":
        return replace(self, vars={**self.vars, **{var.name: var for var in new}})

    def knowing(self, facts: frozenset[Fact]) -> "Scope":
        return replace(self, facts=self.facts | facts) if facts else self

    def pure(self) -> "Scope":
        return replace(self, may_act=False)


def check_name(name: Scalar) -> str:
    if name.text in reserved_words():
        message = f"`{name.text}` is a word of the language, so it cannot be a name. Choose another."
        raise mistake(name.place, "reserved-word", message)
    return name.text
