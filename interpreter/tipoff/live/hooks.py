"""The hooks of a live program. Those that need something are generators, which hand the need up to the live game."""

from collections.abc import Callable, Collection, Generator, Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any, Final

from tipoff.backends.python.machine import Machine
from tipoff.errors import Place
from tipoff.live.refs import Refs
from tipoff.model.at_the_table import Within
from tipoff.model.dice import Dice
from tipoff.model.live import SEATS, Chore, Draw, Need, Pause, Pick, Question, Throw
from tipoff.model.notation import print_value, spaced
from tipoff.model.reasons import Subject
from tipoff.model.secrets import OPEN, Owners
from tipoff.model.tape import Corrected, Entry
from tipoff.model.types import UNSET, ListOf, Type
from tipoff.runtime import piles
from tipoff.runtime.helpers import no_choice
from tipoff.runtime.narrator import Narrator
from tipoff.runtime.piles import Pile, Pool
from tipoff.runtime.sides import Player, Side
from tipoff.runtime.sources import Seeded

AUTOMATIC: Final = UNSET
"""In place of what is needed: it is left to the seed, or to the automatic coach."""
Waiting = Generator[Need, Any, Any]


_BOTH = frozenset(SEATS)


def _owners(pile: Pile | None) -> Owners:
    return frozenset([pile.deck.seats[pile.name]]) if pile is not None and pile.name in pile.deck.hidden else OPEN


class _Dropped(Exception):
    """A correction leaves the play whose entry this names."""


class LiveHooks(Narrator):
    """The seed's dice and cards are used up even when a person's take their place, so that a replay of the tape leaves
    the seed where the game had left it."""

    def __init__(self, machine: Machine, seeded: Seeded, refs: Refs) -> None:
        super().__init__(machine, seeded)
        self._machine, self._table, self._refs = machine, machine.program.table, refs
        self.tape: list[Entry | Corrected] = []
        self.chores: list[Chore] = []
        self.call_stack: dict[str, tuple[Any, ...]] = {}
        """By entry, the arguments of the followed plays and decisions that are under way, from the outermost in."""
        self.can_resume = False
        self.answers: dict[str, list[Any]] = {}
        """By decision, each answer so far. A decision that nobody was asked has given none."""
        self._choices: list[Any] = []

    def look(self, entry: str, *args: object) -> Any:
        """Work something out in the middle of a play, without disturbing it."""
        with self.aside(), self._machine.aside():
            return self._machine.run(entry, *args)

    def look_as(self, seats: Collection[str], entry: str, *args: object) -> Any:
        """The same, or no text if that would take a secret which these seats may not see."""
        with self.aside(), self._machine.aside():
            found = self._machine.run(entry, *args)
            return found if self.curtain.read.issubset(seats) else ""

    def saved(self) -> dict[str, Any]:
        return super().saved() | {"unanswered": sorted(self.curtain.unanswered)}

    def load(self, saved: dict[str, Any]) -> None:
        super().load(saved)
        self.curtain.unanswered = frozenset(saved["unanswered"])

    def read_secret(self, holder: Player | Side | None, name: str) -> Any:
        secrecy = self._machine.program.secrecy[name]
        if secrecy == "own" and holder:
            self.curtain.look_behind(self.owner(holder.team if isinstance(holder, Player) else holder))
        else:
            self.curtain.look_behind(self.curtain.unanswered if secrecy == "call" else _BOTH)
        return getattr(holder, name) if holder else self._machine.names[name]

    def cards_in(self, pile: Pile) -> list[Any]:
        self.curtain.look_behind(_BOTH if any(isinstance(each, Pool) for each in pile) else _owners(pile))
        return piles.cards_in(pile)

    def top(self, pile: Pile) -> Any:
        self.curtain.look_behind(_owners(pile))
        return piles.top(pile)

    @contextmanager
    def on_call_stack(self, entries: tuple[str, ...], *args: object) -> Iterator[None]:
        self.call_stack.update(dict.fromkeys(entries, args))
        try:
            yield
        except _Dropped as dropped:
            if dropped.args[0] not in entries:
                raise
        finally:
            for entry in entries:
                self.call_stack.pop(entry, None)

    def _wait(self, need: Callable[[], Need]) -> Waiting:
        """A correction may come first, and then the need is put again as things stand."""
        while isinstance(given := (yield need()), Corrected):
            self.tape.append(given)
            self.can_resume = False
            yield from self._correct(given)
        return given

    def _correct(self, made: Corrected) -> Waiting:
        correction, said = self._table.corrections[made.name], len(self.events)
        arguments = self._refs.arguments_of(made, correction)
        # Its steps are inside no play of the game's, so an `end` among them only ends the correction.
        with self.aside(), self._machine.aside():
            yield from self._machine.play(correction.entry, *arguments)
            if len(self.events) == said:
                values = map(print_value, arguments, (param.type for param in correction.given))
                super().say(None, "", f"Correction: {spaced(made.name)} {', '.join(values)}".strip() + ".")
        if correction.leaves:
            self.reasons.clear()
            raise _Dropped(correction.leaves)

    def pause(self, can_resume: bool, awaits_correction: bool = False) -> Waiting:
        def need() -> Pause:
            self.can_resume = can_resume
            return Pause(awaits_correction)

        if not awaits_correction:
            self.curtain.read = self.curtain.behind = self.curtain.calling = OPEN
        yield from self._wait(need)
        self.can_resume = False
        self.tape.append(Entry("pause"))

    def say(self, hushed: None, topic: str, *wordings: str) -> Waiting:
        super().say(hushed, topic, *wordings)
        if rows := self.touched & self._table.left_to_people:
            self.touched -= rows
            yield from self.pause(can_resume=False, awaits_correction=True)

    def roll(self, dice: Dice, place: Place) -> Waiting:
        purpose, seeded = self._purpose(self._machine.program.rule_at.get(place, "")), self.source.faces(dice)
        given = yield from self._wait(lambda: Throw(dice, purpose))
        faces = seeded if given is AUTOMATIC else given
        self.tape.append(Entry("roll", dice.name, faces))
        return self.rolled(dice, place, faces, purpose)

    def _purpose(self, rule: str) -> str:
        """What the table says that a rule's rolls are for. A play that rolls for others goes by its caller."""
        rolls = self._table.rolls
        if rule in rolls:
            listed = {rolls[rule].around: rolls[rule]}
        else:
            listed = {each.around: each for each in rolls.values() if rule in self._table.roll_for_others}
        said = next((listed[entry] for entry in reversed(self.call_stack) if entry in listed), None)
        purpose: str = self.look_as((), said.entry, *self.call_stack[said.around]) if said else ""
        return purpose or spaced(rule)

    def _look_within(self, within: Within) -> Any:
        return self.look(within.entry, *self.call_stack[within.around])

    def draw(self, pile: Pile) -> Waiting:
        ids = pile.deck.ids

        def need() -> Draw:
            possible = [ids[card] for card in sorted(piles.cards_among(pile[-1:]))]
            onto = None if pile.discards is None else pile.discards.name
            return Draw(pile.name, pile.deck, possible, bool(pile) and isinstance(pile[-1], Pool), onto)

        given = yield from self._wait(need)
        seeded, picks = pile[-1] if pile else None, []
        while isinstance(seeded, Pool):
            picks.append(self.source.pick(len(seeded.members)))
            seeded = seeded.members[picks[-1]]
        is_seeded = given is AUTOMATIC or ids.index(given) == seeded
        card = pile.take_at_random(lambda _: picks.pop(0)) if is_seeded else pile.take(ids.index(given))
        self.tape.append(Entry("card", pile.name, (ids[card],)))
        return self.drew(pile, card, _owners(pile.discards))

    def deal(self, source: Pile, onto: Pile) -> Waiting:
        with piles.dealing(source, onto):
            return (yield from self.draw(source))

    def at_random(self, items: list[Any], place: Place) -> Waiting:
        if len(items) < 2:
            return items[0] if items else no_choice()
        seeded = self.source.pick(len(items))
        given = yield from self._wait(lambda: Pick(len(items)))
        at = seeded if given is AUTOMATIC else given
        self.tape.append(Entry("pick", str(len(items)), (at,)))
        return self.picked(items, at, place)

    def ask(
        self, hushed: None, decision: Subject, side: Side, text: str, choices: list[Any], automatic: Any
    ) -> Waiting:
        answers = self.answers.setdefault(decision.name, [])
        if not self.is_asked(choices, automatic):
            answers.append(None)
            return None
        secrets = self._machine.secrets
        if decision.name in secrets.calls - (secrets.optional & secrets.informed):
            # Whatever was rolled or picked on the way to a call may be the call itself.
            self.reasons = [each if each.kind == "decision" else replace(each, _owners=_BOTH) for each in self.reasons]
        plain, handled = self._refs.plain, self._table.decisions.get(decision.name)

        def need() -> Question:
            is_pressing = bool(handled and handled.ask_when and self._look_within(handled.ask_when))
            whose, legal, advised, lineup = plain([side, choices, automatic, side.lineup])
            is_private, self._choices = secrets.is_private(decision.name), choices
            return Question(decision.name, whose, decision.type, legal, advised, lineup, text, is_pressing, is_private)

        given = yield from self._wait(need)
        answers.append(answer := automatic if given is AUTOMATIC else self.meant_by(given, decision.type))
        if decision.name in secrets.calls:
            self.curtain.call(plain(side).seat, decision.name in secrets.optional, decision.name in secrets.kept)
        self.tape.append(Entry("answer", decision.name, self.answered(decision, side, choices, answer)))
        return answer

    def meant_by(self, given: Any, kind: Type) -> Any:
        """An answer to the question in hand, as the rules hold it."""
        choices, legal = self._choices, self._refs.plain(self._choices)
        if isinstance(kind, ListOf):
            return [choices[legal.index(each)] for each in given]
        return choices[legal.index(given)]

    def move(self, count: float, source: Pile, onto: Pile) -> None:
        before = len(onto)
        piles.move(count, source, onto)
        if moved := len(onto) - before:
            self.chores.append(Chore(source.name, moved, onto.name))

    def shuffle(self, pile: Pile) -> None:
        piles.shuffle(pile)
        if len(pile) > 1:
            self.chores.append(Chore(pile.name, len(pile)))
