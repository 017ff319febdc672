"""Plays a game with a person in it.

The rules call for dice, cards and answers. Each comes from the stored tape while that lasts, and then from the person,
his orders or the seed. To undo is to begin again with a shorter tape.
"""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Any, Protocol

from tipoff.api.live import (
    Entry,
    Failure,
    Narrator,
    Pile,
    Pool,
    Question,
    Replay,
    Rng,
    Seeded,
    Side,
    game_so_far,
    play_narrated,
)
from tipoff.errors import FileError, Place
from tipoff.model.at_the_table import Within
from tipoff.model.dice import Dice, Face
from tipoff.model.notation import spaced
from tipoff.model.results import Game, SideResult
from tipoff_tools.game.box_scores import box_scores
from tipoff_tools.game.chores import Chores
from tipoff_tools.game.contest import Contest
from tipoff_tools.game.corrections import arguments_of, described
from tipoff_tools.game.orders import ASK, Bench, Orders
from tipoff_tools.game.pacing import Pacing, Run
from tipoff_tools.game.progress import Progress, Seats
from tipoff_tools.game.table_tape import PAUSE, Corrected, Order, Stop, Taped
from tipoff_tools.game.under_way import Around, Dropped, UnderWay

Need = Question | Dice | Pile | None
"""What the person is asked for. None is a pause, at which he only says to go on."""


@dataclass(frozen=True)
class Given:
    """What was asked for. `ASK` leaves it to the automatic coach or the seed."""

    value: Any = ASK


Reply = Given | Run | Corrected | list[Order]


class Person(Protocol):
    def reply(self, sitting: "Sitting", need: Need) -> tuple[str, Reply]:
        """What he typed, and what that means."""

    def glance(self, sitting: "Sitting") -> None:
        """A pause at which there is no call to wait, since the next throw will."""


class Sitting:
    """One pass through a game, from its start. It is the narrator's source."""

    def __init__(self, contest: Contest, seats: Seats, person: Person | None, detail: str = "dice") -> None:
        self.contest, self.machine, self.seats = contest, contest.machine, seats
        self.table = contest.machine.program.table
        self.orders = Orders(self.table, detail)
        self.tape: list[Taped] = []
        self.stops: list[Stop] = []
        self.chances: list[tuple[int, Side, str]] = []
        """Each decision that had more than one answer, with the length of the tape when it came up."""
        self.under_way, self.rolling_for = UnderWay(self.machine), ""
        self.chores = Chores(lambda: seats.own_cards and not self._ahead and not self._pacing.is_running)
        self.is_over = self.awaits_correction = False
        self._person = person if seats.are_taken else None
        self._pacing = Pacing(self._mark_of, seats.own_dice or seats.own_cards)
        self._rule_at = dict(self.machine.program.places)
        self._chance = Rng(contest.seed, contest.number)
        self._ahead: deque[Taped] = deque()
        """What is still to be replayed or carried out."""
        self._unchecked: Progress | None = None
        self._copied = 0
        self._must_wait = False

    def play(self, tape: Sequence[Taped] = (), stops: Sequence[Stop] = (), stored: Progress | None = None) -> Game:
        """The tape is replayed first. It must come to the events of `stored`."""
        self._ahead, self.stops, self._unchecked = deque(tape), list(stops), stored
        self._must_wait = bool(tape or stops)
        contest = self.contest
        others: dict[str, Around] = {"move": self.chores.moving, "shuffle": self.chores.shuffling}
        if self.table.pauses_before:
            others[self.machine.program.entries[self.table.pauses_before]] = self._pausing
        with self.under_way.following(others):
            teams = contest.away, contest.home
            try:
                game = play_narrated(self.machine, *teams, contest.neutral, self, contest.seed, contest.carried)
            except FileError as error:
                if self._unchecked is None:
                    raise
                raise self._unchecked.broken_off(self.narrator.events, error.findings[0].message) from None
        self.is_over = True
        self._copy_tape()
        self._check_replay()
        return game

    def look(self, entry: str, *args: object) -> Any:
        """Work out something that the rules' `at_the_table` or `report` declares."""
        with self._aside():
            return self.machine.run(entry, *args)

    def bench(self, side: Side) -> Bench:
        return self.orders.benches[self.name_of(side)]

    def name_of(self, side: Side) -> str:
        return "home" if side is self.sides[1] else "away"

    def progress(self) -> Progress:
        contest = self.contest
        with self._aside():
            game = game_so_far(self.machine, (contest.away, contest.home), self.narrator, self._at_start, contest.seed)
            if not self.is_over:
                away, home = map(self._up_to_date, self.sides, (game.away, game.home))
                game = replace(game, away=away, home=home)
            boxes = box_scores(game, self.machine)
        return Progress(self.seats, list(self.tape), list(self.stops), game, boxes, self.is_over)

    def _up_to_date(self, side: Side, result: SideResult) -> SideResult:
        """With the figure now for each statistic that is behind until the game ends."""
        now = {p.name: {name: self.look(entry, p) for name, entry in self.table.so_far.items()} for p in side.roster}
        players = (replace(each, statistics=each.statistics | now[each.name]) for each in result.players)
        return replace(result, players=tuple(players))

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

    def _look_within(self, within: Within) -> Any:
        return self.look(within.entry, *self.under_way.arguments[within.around])

    def _mark_of(self, stretch: str) -> object:
        return self.look(self.table.stretches[stretch].entry)

    # As the narrator's Watcher.

    def watch(self, narrator: Narrator) -> None:
        self.narrator = narrator
        self.sides: tuple[Side, Side] = self.machine.names["away"], self.machine.names["home"]
        self._at_start = [self.machine.run("score", side) for side in self.sides]

    def purpose(self, place: Place) -> str:
        rule = self._rule_at.get(place, "")
        said = self.under_way.naming_rolls_of(rule)
        self.rolling_for = self._look_within(said) if said else spaced(rule)
        return self.rolling_for

    def heard(self) -> None:
        """A board's row that is text alone is the person's to apply, before anything else happens."""
        if rows := self.narrator.touched & self.table.left_to_people:
            self.narrator.touched -= rows
            self.awaits_correction = all(isinstance(each, Corrected) for each in self._ahead)
            self._must_wait |= self.awaits_correction
            self._pause()
            self.awaits_correction = False

    # As its Source. The seed's dice and cards are used up even when others take their place, so that a replay leaves
    # the seed where the game had left it.

    def faces(self, dice: Dice) -> tuple[Face, ...]:
        seeded = Seeded(self._chance).faces(dice)

        def usual() -> Any:
            return ASK if self.seats.own_dice and self.orders.dice.get(dice.name) != "auto" else seeded

        faces = self._supply(dice, lambda replay: replay.faces(dice), usual)
        return seeded if faces is ASK else faces

    def card(self, pile: Pile) -> int:
        is_his = self.seats.own_cards and bool(pile) and isinstance(pile[-1], Pool)
        card = self._supply(pile, lambda replay: replay.card_number(pile), lambda: ASK if is_his else None)
        seeded, picks = pile[-1] if pile else None, []
        while isinstance(seeded, Pool):
            picks.append(self._chance.below(len(seeded.members)))
            seeded = seeded.members[picks[-1]]
        return pile.take_at_random(lambda _: picks.pop(0)) if card in (seeded, None, ASK) else pile.take(card)

    def pick(self, count: int) -> int:
        seeded = self._chance.below(count)
        return int(self._supply(None, lambda replay: replay.pick(count), lambda: seeded))

    def answer(self, question: Question) -> Any:
        bench, name = self.bench(question.side), question.decision.name

        def usual() -> Any:
            if self.name_of(question.side) not in self.seats.coached or name not in self.table.decisions:
                return question.automatic
            when = self.table.decisions[name].ask_when
            return bench.decide(question, when is not None and self._look_within(when), self._pacing.is_running)

        answer = self._supply(question, lambda replay: replay.answer(question), usual)
        answer = question.automatic if answer is ASK else answer
        if name in self.table.decisions:
            bench.note(question, answer)
        if len(question.choices) > 1:
            self.chances.append((len(self.tape), question.side, name))
        return answer

    def _pausing(self, play: Callable[..., Any], *args: object) -> Any:
        self._pause()
        return play(*args)

    def _pause(self) -> None:
        """A point at which nothing is needed, but the person may be waited for."""
        self._supply(None, Replay.pause, lambda: None, is_pause=True)
        self.tape.append(PAUSE)

    def _supply(
        self, need: Need, replayed: Callable[[Replay], Any], usual: Callable[[], Any], is_pause: bool = False
    ) -> Any:
        """From the tape, or else what is `usual`. If that is ASK, from the person; it stays ASK if he passes it by."""
        is_pause |= self.table.pauses_before is None and isinstance(need, Dice | Pile)
        while (entry := self._next_entry()) is None:
            self._check_replay()
            self._pacing.end_run_if_due()
            value = usual()
            is_asked = value is ASK and (isinstance(need, Question) or not self._pacing.is_running)
            if not (self._waits(is_pause) or is_asked):
                return value
            given = self._hear(need if is_asked else None)
            if given and is_asked:
                return given.value
            if given and value is not ASK:
                return value
        return replayed(Replay([entry]))

    def _next_entry(self) -> Entry | None:
        """Orders and corrections that come before it are carried out."""
        self._copy_tape()
        while self._ahead:
            if isinstance(taped := self._ahead.popleft(), Entry):
                return taped
            self.tape.append(taped)
            if isinstance(taped, Order):
                self.orders.take(taped)
            else:
                self._correct(taped)
            self._copy_tape()
        return None

    def _copy_tape(self) -> None:
        """The narrator keeps its own tape free of orders, so that they change no wording."""
        self.tape += self.narrator.tape[self._copied :]
        self._copied = len(self.narrator.tape)

    def _check_replay(self) -> None:
        if stored := self._unchecked:
            stored.check_replay(self.progress())
            self._unchecked = None

    def _waits(self, is_pause: bool) -> bool:
        if self._person is None:
            return False
        if self._must_wait or not is_pause:
            return self._must_wait
        verdict = self._pacing.at_pause(self.orders.pace)
        if verdict == "glance":
            self._person.glance(self)
        return verdict == "wait"

    def _hear(self, need: Need) -> Given | None:
        """None if the person gave something other than what is needed."""
        assert self._person is not None
        typed, reply = self._person.reply(self, need)
        self.stops.append(Stop(len(self.tape), typed))
        is_question = isinstance(need, Question)
        self._pacing.note_reply(self.orders.pace, "pause" if need is None else "question" if is_question else "throw")
        self._must_wait = False
        match reply:
            case Given():
                return reply
            case Run():
                self._pacing.start_run(reply)
            case Corrected():
                self._ahead.append(reply)
                self._must_wait = need is None or is_question
            case _:
                # An order may answer what is being asked, and play then moves on.
                self._ahead += reply
                self._must_wait = need is None
        return None

    def _correct(self, made: Corrected) -> None:
        correction = self.table.corrections.get(made.name)
        if correction is None or correction.leaves not in (None, *self.under_way.arguments):
            raise Failure(f"The tape has a correction, {made.name}, that cannot be made here.")
        arguments, said = arguments_of(made, correction, self.sides), len(self.narrator.events)
        # Its steps are inside no play of the game's, so an `end` among them only ends the correction.
        with self._aside():
            self.machine.run(correction.entry, *arguments)
            if len(self.narrator.events) == said:
                self.narrator.say(None, "", f"Correction: {described(made.name, correction, arguments)}.")
        if correction.leaves:
            self.narrator.reasons.clear()
            raise Dropped(correction.leaves)


def replayed(contest: Contest, stored: Progress) -> Game:
    """A finished game again, now with its reasons."""
    return Sitting(contest, Seats(), None).play(stored.tape, stored.stops, stored)
