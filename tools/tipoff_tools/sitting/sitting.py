"""Plays a game with a person in it.

The rules call for dice, cards and answers. Each comes from the stored tape while that lasts, and then from the person,
his orders or the seed. To undo is to begin again with a shorter tape.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Protocol

from tipoff.errors import FileError, Place, TipoffError
from tipoff.language.dice import Dice, Face
from tipoff.language.notation import spaced
from tipoff.language.types import UNSET
from tipoff.table.carrying import Handover
from tipoff.table.chance import Chance
from tipoff.table.failure import Failure
from tipoff.table.games import game_so_far, play_narrated
from tipoff.table.machine import Machine
from tipoff.table.narrator import Narrator
from tipoff.table.piles import Pile, Pool
from tipoff.table.results import Game
from tipoff.table.seating import Within
from tipoff.table.sides import Side
from tipoff.table.tape import Entry, Question, Replay, Seeded
from tipoff.table.teams import Team
from tipoff_tools.game_text import box_scores
from tipoff_tools.sitting.corrections import arguments_on_tape, described
from tipoff_tools.sitting.orders import ASK, Bench, Orders
from tipoff_tools.sitting.progress import Progress, Seats, without_reasons
from tipoff_tools.sitting.under_way import Around, Dropped, UnderWay

Need = Question | Dice | Pile | None
"""What the person is asked for. None is a pause, at which he only says to go on."""
_PAUSE = Entry("pause", "", ())


@dataclass(frozen=True)
class Fixture:
    """All that settles a game but its tape. The machine's program is an explained one."""

    machine: Machine
    away: Team
    home: Team
    neutral: bool
    seed: int
    number: int = 0
    carried: Handover | None = None


@dataclass(frozen=True)
class Given:
    """What was asked for. `ASK` leaves it to the automatic coach or the seed."""

    value: Any = ASK


@dataclass(frozen=True)
class Run:
    """No prompts until a stretch is over, or with none, the game."""

    stretch: str | None


Reply = Given | Run | Sequence[Entry]
"""The entries are orders or a correction."""


class Person(Protocol):
    def reply(self, sitting: "Sitting", need: Need) -> Reply: ...

    def glance(self, sitting: "Sitting") -> None:
        """A pause at which there is no call to wait, since the next throw will."""


class Departure(TipoffError):
    """A replay is not the game that was stored."""


class Sitting:
    """One pass through a game, from its start. It is the narrator's source."""

    def __init__(self, fixture: Fixture, seats: Seats, person: Person | None, detail: str = "dice") -> None:
        self.fixture, self.machine, self.seats, self._person = fixture, fixture.machine, seats, person
        self.table = fixture.machine.program.table
        self.orders = Orders(self.table, detail)
        self.tape: list[Entry] = []
        self.stops: list[int] = []
        self.chances: list[tuple[int, Side, str]] = []
        """Each decision that had more than one answer, with the length of the tape when it came up."""
        self.chores: list[str] = []
        """What a person with his own deck must do to it before he turns the next card."""
        self.under_way, self.rolling_for = UnderWay(self.machine), ""
        self._rule_at = dict(self.machine.program.places)
        self.is_over = self.awaits_correction = False
        self._chance = Chance(fixture.seed, fixture.number)
        self._ahead: deque[Entry] = deque()
        self._stored: Progress | None = None
        self._copied = 0
        self._run: Run | None = None
        self._run_mark: object = None
        self._pace_mark: object = UNSET
        self._stops_here = self._has_thrown = False
        self._throws = seats.own_dice or seats.own_cards

    def play(self, tape: Sequence[Entry] = (), stops: Sequence[int] = (), stored: Progress | None = None) -> Game:
        """The tape is replayed first. It must come to the events of `stored`."""
        self._ahead, self.stops, self._stored = deque(tape), list(stops), stored
        self._stops_here = bool(tape or stops)
        fixture = self.fixture
        others: dict[str, Around] = {"move": self._moving, "shuffle": self._shuffling}
        if self.table.pauses_before:
            others[self.machine.program.entries[self.table.pauses_before]] = self._pausing
        with self.under_way.following(others):
            teams = fixture.away, fixture.home
            try:
                game = play_narrated(self.machine, *teams, fixture.neutral, self, fixture.seed, fixture.carried)
            except FileError as error:
                if self._stored is None:
                    raise
                raise self._departure(error.findings[0].message, is_cut_short=True) from None
        self.is_over = True
        self._copy_tape()
        self._check_replay()
        return game

    def watch(self, narrator: Narrator) -> None:
        self.narrator = narrator
        self.sides: tuple[Side, Side] = self.machine.names["away"], self.machine.names["home"]
        self._at_start = [self.machine.run("score", side) for side in self.sides]

    def look(self, entry: str, *args: object) -> Any:
        """Work out something that the rules' `at_the_table` or `report` declares."""
        with self._aside():
            return self.machine.run(entry, *args)

    @contextmanager
    def _aside(self) -> Iterator[None]:
        """Running an entry starts the machine's count of steps afresh, and an endless rule must still be caught."""
        names = self.machine.names
        kept = names["budget"], names["ending"]
        try:
            with self.narrator.aside():
                yield
        finally:
            names["budget"], names["ending"] = kept

    def purpose(self, place: Place) -> str:
        rule = self._rule_at.get(place, "")
        said = self.under_way.naming_rolls_of(rule)
        self.rolling_for = self._look_within(said) if said else spaced(rule)
        return self.rolling_for

    def _look_within(self, within: Within) -> Any:
        return self.look(within.entry, *self.under_way.arguments[within.around])

    def heard(self) -> None:
        """A board's row that is text alone is the person's to apply, before anything else happens."""
        if rows := self.narrator.touched & self.table.left_to_people:
            self.narrator.touched -= rows
            self.awaits_correction = all(entry.kind == "correction" for entry in self._ahead)
            self._stops_here |= self.awaits_correction
            self._pause()
            self.awaits_correction = False

    def bench(self, side: Side) -> Bench:
        return self.orders.benches[self.name_of(side)]

    def name_of(self, side: Side) -> str:
        return "home" if side is self.sides[1] else "away"

    def progress(self) -> Progress:
        with self._aside():
            game = game_so_far(
                self.machine, (self.fixture.away, self.fixture.home), self.narrator, self._at_start, self.fixture.seed
            )
            results = []
            for side, result in zip(self.sides, (game.away, game.home), strict=True):
                so_far = {name: entry for name, entry in self.table.so_far.items() if not self.is_over}
                now = {p.name: {name: self.look(entry, p) for name, entry in so_far.items()} for p in side.roster}
                players = (replace(each, statistics=each.statistics | now[each.name]) for each in result.players)
                results.append(replace(result, players=tuple(players)))
            game = replace(game, away=results[0], home=results[1])
            boxes = box_scores(game, self.machine)
        return Progress(self.seats, list(self.tape), list(self.stops), game, boxes, self.is_over)

    # The seed's dice and cards are used up even when others take their place, so a replay leaves it as it was.

    def faces(self, dice: Dice) -> tuple[Face, ...]:
        seeded = Seeded(self._chance).faces(dice)
        is_his = self.seats.own_dice
        faces = self._await(dice, lambda: ASK if is_his and self.orders.dice.get(dice.name) != "auto" else seeded)
        return faces.faces(dice) if isinstance(faces, Replay) else seeded if faces is ASK else faces

    def card(self, pile: Pile) -> int:
        def usual() -> Any:
            return ASK if self.seats.own_cards and pile and isinstance(pile[-1], Pool) else None

        card = self._await(pile, usual)
        card = card.card_number(pile) if isinstance(card, Replay) else card
        top, picks = pile[-1] if pile else None, []
        while isinstance(top, Pool):
            picks.append(self._chance.below(len(top.members)))
            top = top.members[picks[-1]]
        return pile.take_at_random(lambda _: picks.pop(0)) if card in (top, None, ASK) else pile.take(card)

    def pick(self, count: int) -> int:
        seeded = self._chance.below(count)
        replay = self._await(None, lambda: seeded)
        return replay.pick(count) if isinstance(replay, Replay) else seeded

    def answer(self, question: Question) -> Any:
        bench, name = self.bench(question.side), question.decision.name

        def usual() -> Any:
            if self.name_of(question.side) not in self.seats.coached or name not in self.table.decisions:
                return question.automatic
            when = self.table.decisions[name].ask_when
            return bench.decide(question, when is not None and self._look_within(when), self._run is not None)

        answer = self._await(question, usual)
        answer = (
            answer.answer(question) if isinstance(answer, Replay) else question.automatic if answer is ASK else answer
        )
        if name in self.table.decisions:
            bench.note(question, answer)
        if len(question.choices) > 1:
            self.chances.append((len(self.tape), question.side, name))
        return answer

    def _await(self, need: Need, usual: Callable[[], Any], is_pause: bool = False) -> Any:
        """Gives a `Replay` of the tape's next entry, or what the person gives, or else what is usual."""
        is_pause |= self.table.pauses_before is None and isinstance(need, Dice | Pile)
        while True:
            self._copy_tape()
            if self._ahead and self._ahead[0].kind in ("order", "correction"):
                self._carry_out(self._ahead.popleft())
                continue
            if self._ahead:
                return Replay([self._ahead.popleft()])
            self._check_replay()
            if self._run and self._run.stretch and self._mark(self._run.stretch) != self._run_mark:
                self._run, self._pace_mark, self._has_thrown = None, None, self._throws
            value = usual()
            is_asked = value is ASK and (self._run is None or isinstance(need, Question))
            if not (self._is_time_to_stop(is_pause) or is_asked):
                return value
            reply = self._hear(need if is_asked else None)
            is_throw = is_asked and isinstance(need, Dice | Pile)
            self._has_thrown |= is_throw
            if isinstance(reply, Given):
                if is_asked or value is not ASK:
                    return reply.value if is_asked else value
            elif isinstance(reply, Run):
                self._run, self._run_mark = reply, reply.stretch and self._mark(reply.stretch)
            else:
                self._ahead += reply
                # An order that answers the question in hand moves play on. Any other leaves it waiting.
                self._stops_here = not is_asked or (reply[0].kind == "correction" and not is_throw)

    def _is_time_to_stop(self, is_pause: bool) -> bool:
        if self._person is None or not self.seats.are_taken:
            return False
        if self._stops_here:
            return True
        if not is_pause or self._run or self._pace_mark == (mark := self._mark(self.orders.pace)):
            return False
        is_first, self._pace_mark = self._pace_mark is UNSET, mark
        # A person who is throwing dice or turning cards sets the pace himself.
        is_busy, self._has_thrown = self._has_thrown or (is_first and self._throws), False
        if is_busy:
            self._person.glance(self)
        return not (is_busy or is_first)

    def _hear(self, need: Need) -> Reply:
        assert self._person is not None
        if need is None:
            self._run = None
        reply = self._person.reply(self, need)
        self.stops.append(len(self.tape))
        self._stops_here = False
        if need is None or not self._throws:
            self._pace_mark = self._mark(self.orders.pace)
        return reply

    def _mark(self, stretch: str) -> object:
        return stretch, self.look(self.table.stretches[stretch].entry)

    def _copy_tape(self) -> None:
        """The narrator keeps its own tape free of orders, so that they change no wording."""
        self.tape += self.narrator.tape[self._copied :]
        self._copied = len(self.narrator.tape)

    def _carry_out(self, entry: Entry) -> None:
        self.tape.append(entry)
        if entry.kind == "order":
            self.orders.take(entry)
            return
        correction = self.table.corrections.get(entry.name)
        if correction is None or correction.leaves not in (None, *self.under_way.arguments):
            raise Failure(f"The tape has a correction, {entry.name}, that cannot be made here.")
        arguments, said = arguments_on_tape(entry, correction, self.sides), len(self.narrator.events)
        # Its steps are inside no play of the game's, so an `end` among them only ends the correction.
        with self._aside():
            self.machine.run(correction.entry, *arguments)
            if len(self.narrator.events) == said:
                self.narrator.say(None, "", f"Correction: {described(entry.name, correction, arguments)}.")
        if correction.leaves:
            self.narrator.reasons.clear()
            raise Dropped(correction.leaves)

    def _pause(self) -> None:
        """A point at which nothing is needed, but the person may be waited for."""
        if isinstance(replay := self._await(None, lambda: None, is_pause=True), Replay):
            replay.pause()
        self.tape.append(_PAUSE)

    def _pausing(self, play: Callable[..., Any], *args: object) -> Any:
        self._pause()
        return play(*args)

    def _moving(self, move: Callable[..., None], count: float, source: Pile, onto: Pile) -> None:
        before = len(onto)
        move(count, source, onto)
        if moved := len(onto) - before:
            self._chore(f"Move {moved} from {spaced(source.name)} to {spaced(onto.name)}.")

    def _shuffling(self, shuffle: Callable[..., None], pile: Pile) -> None:
        shuffle(pile)
        if len(pile) > 1:
            self._chore(f"Shuffle {spaced(pile.name)}.")

    def _chore(self, text: str) -> None:
        if self.seats.own_cards and not self._ahead and self._run is None:
            self.chores.append(text)

    def _check_replay(self) -> None:
        if stored := self._stored:
            if self._ahead or self.is_over != stored.is_over:
                raise self._departure("It ends at another point.")
            if without_reasons(self.progress().game).as_json() != stored.game.as_json():
                raise self._departure("Its statistics differ.")
            self._stored = None

    def _departure(self, otherwise: str, is_cut_short: bool = False) -> Departure:
        assert self._stored is not None
        difference = self._stored.first_difference(self.narrator.events, is_cut_short) or otherwise
        return Departure(f"The replay departs from the stored game, so play cannot go on. {difference}")


def replayed(fixture: Fixture, stored: Progress) -> Game:
    """A finished game again, now with its reasons."""
    return Sitting(fixture, Seats(), None).play(stored.tape, stored.stops, stored)
