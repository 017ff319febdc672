"""What every check shares: the book, the findings, and definitions checked on demand."""

from collections import defaultdict
from collections.abc import Callable, Container, Hashable, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import TypeVar

from tipoff.errors import AlreadyReported, Findings, Place, mistake
from tipoff.ir.build import call
from tipoff.ir.ladder import Ladder
from tipoff.ir.operations import Operator
from tipoff.ir.tree import Ending, Expr, Op, Routine, State, Var
from tipoff.language.syntax import reserved_words
from tipoff.model.dice import Dice
from tipoff.model.nodes import Mapping as MappingNode
from tipoff.model.nodes import Scalar
from tipoff.model.notation import squashed
from tipoff.model.secrets import Secrets
from tipoff.model.types import Field, Labels, Record, Type
from tipoff.ruleset.book import CARD_OF, Book, Definition, a_kind
from tipoff.ruleset.families import hosts_of, members

Meaning = TypeVar("Meaning")
Resolver = Callable[["Checker", Definition], object]
_FAILED = object()


@dataclass(frozen=True)
class Target:
    """One thing that a modifier changes. `parts` lead to what it changes within a rating."""

    modifier: Definition
    name: Scalar
    definition: Definition
    parts: tuple[str, ...] = ()

    def overlaps(self, other: "Target") -> bool:
        """Two parts of one rating do not."""
        pairs = zip(self.parts, other.parts, strict=False)
        return self.definition is other.definition and all(squashed(one) == squashed(two) for one, two in pairs)


@dataclass(frozen=True)
class Hook:
    """A house rule's reaction, as one of its plays or events runs it."""

    reaction: Definition
    trigger: str
    host: Definition
    when: Expr
    steps: Routine


class Checker:
    def __init__(
        self, book: Book, findings: Findings, resolvers: Mapping[str, Resolver], is_spoiled: Callable[[Place], bool]
    ) -> None:
        self._is_spoiled = is_spoiled
        self.used: defaultdict[Definition, set[Place]] = defaultdict(set)
        """The definitions that something names, and where."""
        self.types: dict[Place, Type] = {}
        """What each name in a formula gives, for an editor to show."""
        self.book, self.findings, self._resolvers = book, findings, resolvers
        self.states: dict[State, list[Definition]] = {}
        """All state, with the events that reset each."""
        self.fields: dict[Definition, Field] = {}
        self.ratings: dict[Field, Routine] = {}
        """For each field of a card that has modifiers, what gives it with those applied."""
        self.ratings_read: set[Field] = set()
        self.dice_types: dict[Dice, Type] = {}
        """What a roll of each gives."""
        self.ordinary_dice: dict[str, Dice] = {}
        """Those that the rules roll without declaring them."""
        self.words: dict[Definition, Labels] = {}
        """The results of each chart of plain words."""
        self.ladders: dict[Var | Routine, Ladder] = {}
        """For a local or a routine that holds a rating, what that is measured on."""
        self.targets: list[Target] | None = None
        """What the modifiers change, once that has been asked."""
        self.hooks: list[Hook] = []
        """Those of one play or event are in the order in which they run."""
        self.makers: dict[Record, Routine] = {}
        """For each layout that has formulas, what fills them in."""
        self.entries: dict[str, Routine] = {}
        """Routines that the table calls by name."""
        decks = (deck for deck in book.of_kind("deck") if not is_spoiled(deck.place))
        self.piles = {key.text: deck for deck in decks for key, _ in deck.body.mapping("piles")}
        """The deck that each pile belongs to."""
        self.is_from_first_release = False
        """Whether the rules are a copy that release 1.0.0 stored, and so must play as they did then."""
        self.is_glance = False
        """Whether only a part is checked, so that the rest may call any play and change any of the game's state."""
        self.secrets = Secrets()
        self.revealing: set[Place] = set()
        """The lines that are meant to show secrets."""
        self.listeners: dict[Place, Expr] = {}
        """The lines that are for one side alone."""
        self._endings: dict[tuple[str, int], Ending] = {}
        self._attached: dict[str, dict[Definition, list[Definition]]] = {}
        self._meanings: dict[Definition, object] = {}
        self._being_checked: list[Definition] = []
        self._postponed: list[tuple[Definition | None, Callable[[], None]]] = []
        self._cards = {
            name: Definition("layout", Scalar(name, Place(name)), MappingNode((), Place(name)), 0)
            for name in CARD_OF.values()
        }

    def meaning(self, definition: Definition, kind: type[Meaning]) -> Meaning:
        """What a definition stands for. It is checked the first time it is asked for."""
        if definition in self._being_checked:
            circle = self._being_checked[self._being_checked.index(definition) :]
            at = circle.index(max(circle, key=lambda each: self.book.rank_of(each.place)))
            names = " -> ".join(each.name for each in (*circle[at:], *circle[: at + 1]))
            raise mistake(circle[at].key, "cycle", f"`{circle[at].name}` depends on itself: {names}. Break the circle.")
        if definition not in self._meanings:
            self._meanings[definition] = _FAILED
            self._being_checked.append(definition)
            with self.findings.collecting():
                self.skip_if_spoiled(definition)
                self._meanings[definition] = self._resolvers[definition.kind](self, definition)
            self._being_checked.pop()
        found = self._meanings[definition]
        if found is _FAILED:
            raise AlreadyReported
        assert isinstance(found, kind)
        return found

    def skip_if_spoiled(self, definition: Definition) -> None:
        """Its file was wrong there in a way that has been reported, and its shape cannot be trusted."""
        if self._is_spoiled(definition.place) or (definition.replaces and self._is_spoiled(definition.body.place)):
            raise AlreadyReported

    def all_of(self, kind: type[Meaning]) -> list[Meaning]:
        """The meanings of one kind that the definitions in force have."""
        return [found for each in self.book.definitions if isinstance(found := self._meanings.get(each), kind)]

    def checked(self) -> dict[Definition, object]:
        """The meanings that have been asked for so far."""
        return dict(self._meanings)

    def postpone(self, work: Callable[[], None]) -> None:
        """Leave for later a body that nothing needs in order to be checked itself."""
        self._postponed.append((self._being_checked[-1] if self._being_checked else None, work))

    def catch_up(self, only: Container[Definition] | None = None) -> None:
        """With `only`, the bodies of other plays and events are left empty for now."""
        left = []
        while self._postponed:
            owner, work = self._postponed.pop()
            if only is None or owner is None or owner in only or owner.kind not in ("play", "event"):
                with self.findings.collecting():
                    work()
            else:
                left.append((owner, work))
        self._postponed += left

    def ending(self, play: Definition) -> Ending:
        """A play and the plays that it replaces answer to the same `end`."""
        return self._endings.setdefault((play.name, play.rank), Ending(play.name))

    def add_state(self, state: State, reset_by: list[Scalar]) -> None:
        self.states[state] = [event for name in reset_by for event in self.require_all(name, "event")]

    def add_entry(self, title: str, routine: Routine) -> str:
        """Let the table call a routine, under the name that is returned."""
        name = f"{title} {len(self.entries)}" if title in self.entries else title
        self.entries[name] = routine
        return name

    def card(self, name: str) -> Record:
        return self.meaning(self._cards[name], Record)

    def construct(self, record: Record, written: Iterable[Expr], place: Place) -> Expr:
        """A record from its written fields. Its formulas fill in the rest."""
        maker = self.makers.get(record)
        return call(maker, written, place) if maker else Op(record, place, tuple(written), Operator.RECORD)

    def slots(self) -> Labels | None:
        """The game's own: a later layer's `slot` is just another set of labels."""
        first = next((each.original.place for each in self.book.called("slot") if each.kind == "labels"), Place(""))
        definition = self.find("slot", first, "type")
        return self.meaning(definition, Labels) if definition and definition.kind == "labels" else None

    def reactions(self, key: str, target: Definition) -> list[Definition]:
        """Those that name `target`, or a family of its, under `key`."""
        if key not in self._attached:
            by_host = self._attached[key] = {}
            for each in (each for each in self.book.of_kind("reaction") if not self._is_spoiled(each.place)):
                for host in hosts_of(self.book, each, key):
                    by_host.setdefault(host, []).append(each)
        return self._attached[key].get(target, [])

    def find(self, name: str, place: Place, *spaces: str) -> Definition | None:
        definition = self.book.find(name, place, *spaces)
        if definition is None and {each.kind for each in self.book.called(name)} == {"need"}:
            raise AlreadyReported
        if definition:
            self.used[definition].add(place)
        return definition

    def require_all(self, name: Scalar, kind: str) -> list[Definition]:
        """The play or the event that a name must stand for, or those of the family of that name."""
        family = self.book.find(name.text, name.place, kind, "family")
        if family is None and not self.book.called(name.text):
            known = (each.name for each in self.book.of_kind(kind, "family"))
            raise name.unknown("unknown-name", f"There is no {kind} called `{name.text}`.", known)
        if family is None or family.kind != "family":
            return [self.require(name, kind, kind)]
        self.used[family].add(name.place)
        if f"{kind}s" not in family.body:
            mend = "Use it with `before:` or `after:`." if kind == "event" else "Use it with `on:`."
            raise mistake(name, "unknown-name", f"The family `{name.text}` has no {kind}s. {mend}")
        return members(self.book, family, kind)

    def require(self, name: Scalar, space: str, *kinds: str) -> Definition:
        """The definition that a name must stand for."""
        definition = self.find(name.text, name.place, space)
        if definition and definition.kind in kinds:
            return definition
        others = self.book.called(name.text)
        if "state" in kinds and (kept := next((each for each in others if each.kind == "state"), None)):
            per = next((owner for owner, card in CARD_OF.items() if space.endswith(card)), "game")
            message = f"`{name.text}` is kept per {kept.body.text('per')}, and state `per: {per}` is needed here."
            raise mistake(name, "wrong-type", message)
        message = f"There is no {' or '.join(kinds)} called `{name.text}`."
        found = next((each.kind for each in others if each.kind != "need"), None)
        if found is None:
            raise name.unknown("unknown-name", message, (each.name for each in self.book.of_kind(*kinds)))
        mend = " Change a play under `replace:`, or with a reaction." if found == "play" and "value" in kinds else ""
        raise mistake(name, "unknown-name", f"{message} It is {a_kind(found)}.{mend}")


@dataclass(frozen=True)
class Fact:
    """That something which may be none is known not to be."""

    subject: Hashable
    locals: frozenset[Var]
    reads_state: bool
    has_lapsed: bool = False
    """Whether state may have changed since. It is then kept only to tell a person why his check does not count."""


@dataclass(frozen=True)
class Scope:
    """What a formula can see and do."""

    checker: Checker
    routine: Routine
    definition: Definition | None = None
    vars: Mapping[str, Var] = field(default_factory=dict)
    facts: frozenset[Fact] = frozenset()
    may_act: bool = False
    steering: Routine | None = None
    """In a reaction that may call off its play, that play."""

    def with_vars(self, *new: Var) -> "Scope":
        return replace(self, vars={**self.vars, **{var.name: var for var in new}})

    def knowing(self, facts: frozenset[Fact]) -> "Scope":
        return replace(self, facts=self.facts | facts) if facts else self

    def pure(self) -> "Scope":
        return replace(self, may_act=False)


def unreserved(name: Scalar) -> str:
    """The text of a name that is being defined."""
    if name.text in reserved_words():
        message = f"`{name.text}` is a word of the language, so it cannot be a name. Choose another."
        raise mistake(name, "reserved-word", message)
    return name.text
