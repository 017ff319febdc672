"""A live game with people at it: what is theirs to give, their standing orders, the pace, undo and resuming.

Each need is met by the person, his orders, or the seed. To resume is to begin again and replay a tape. To undo is to
replay it from the last checkpoint before.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from typing import Any, Literal, NamedTuple

from tipoff.api.live import AUTOMATIC, GameStart, LiveGame
from tipoff.errors import FileError, TipoffError
from tipoff.model.live import SEATS, Chore, Draw, Need, Pause, Question, SideRef, Throw, View
from tipoff.model.tape import Corrected, Entry
from tipoff.model.types import FLAG, PLAYER, SIDE, Labels, ListOf, Maybe, present
from tipoff_tools.game.answers import read_answer, spoken
from tipoff_tools.game.box_scores import box_scores
from tipoff_tools.game.orders import ASK, Orders, call_named
from tipoff_tools.game.pacing import Pacing, Run
from tipoff_tools.game.progress import GrowingLists, Progress, Seats
from tipoff_tools.game.table_tape import Order, Stop, Taped


@dataclass(frozen=True)
class Given:
    """What was asked for, or a word to go on."""

    value: Any = AUTOMATIC


Reply = Given | Run | Corrected | list[Order]


@dataclass(frozen=True)
class _Bookmark:
    """How the table stood at one of the game's checkpoints. `at` is the length of its tape."""

    at: int
    moment: int
    orders: Orders
    chores: list[Chore]


class _Opportunity(NamedTuple):
    """A decision that had more than one answer. `at` is the length of the tape when it came up."""

    at: int
    seat: str
    decision: str


class Session:
    def __init__(
        self,
        start: GameStart,
        seats: Seats,
        stored: Progress | None = None,
        detail: str = "dice",
        is_watched: bool = False,
    ) -> None:
        """Raises Departure if the stored tape does not come to the stored figures.

        A game that `is_watched` keeps its pace, even if the person has no part in it.
        """
        self._is_paced = is_watched or seats.are_taken
        self.tape: list[Taped] = []
        self._bookmarks: list[_Bookmark] = []
        self._opportunities: list[_Opportunity] = []
        self._shown_calls: list[tuple[int, int]] = []
        """For each pair of secret calls that has been made, the length of the tape at the first and at the second."""
        self.start, self.seats, self.table, self._detail = start, seats, start.program.table, detail
        self._lists = GrowingLists()
        try:
            self.rewind(stored.tape if stored else [], stored.stops if stored else [])
        except TipoffError as error:
            if stored is None:
                raise
            raise stored.departure(error.findings[0].message if isinstance(error, FileError) else str(error)) from None
        if stored:
            stored.check_replay(self.progress())

    def rewind(self, tape: Sequence[Taped], stops: Sequence[Stop]) -> None:
        self._begin_within(tape)
        self.stops = list(stops)
        self.asked: Question | Throw | Draw | None = None
        """What the person is asked for. At a prompt with none, he only says to go on."""
        self._pacing = Pacing(self.game.mark, self.seats.own_dice or self.seats.own_cards)
        for taped in tape[len(self.tape) :]:
            self._chores.clear()
            self._put(taped)
        self._must_wait = bool(tape or stops) or self.awaits_correction

    def _begin_within(self, tape: Sequence[Taped]) -> None:
        """At the last checkpoint that this game and that tape share, or else at the start."""
        while self._bookmarks and self._bookmarks[-1].at > len(tape):
            self._bookmarks.pop()
        while self._bookmarks and self.tape[: self._bookmarks[-1].at] != tape[: self._bookmarks[-1].at]:
            self._bookmarks.pop()
        if self._bookmarks:
            mark = self._bookmarks[-1]
            self.game: LiveGame = self.game.back_at(mark.moment)
            self.orders, self.tape, self._chores = mark.orders.copy(), self.tape[: mark.at], list(mark.chores)
        else:
            self.game = LiveGame(self.start, keeps_moments=True)
            self.orders, self.tape, self._chores = Orders(self.table, self._detail), [], list(self.game.chores)
        self._opportunities = [each for each in self._opportunities if each.at < len(self.tape)]
        self._shown_calls = [pair for pair in self._shown_calls if pair[1] < len(self.tape)]

    @property
    def is_screen_shared(self) -> bool:
        """By two coaches who have secrets from each other."""
        return len(self.seats.coached) > 1 and self.game.has_secrets

    @property
    def asked_in_secret(self) -> str | None:
        """The seat that is being asked for something which the other must not see."""
        if isinstance(self.asked, Question):
            return self.asked.side.seat if self.asked.is_private else None
        return self.asked.seat if isinstance(self.asked, Draw) else None

    @property
    def awaits_correction(self) -> bool:
        return isinstance(self.game.need, Pause) and self.game.need.awaits_correction

    @property
    def is_running(self) -> bool:
        return self._pacing.is_running

    @property
    def watching(self) -> tuple[str, ...]:
        """The seats whose secrets may be on the screen. Two coaches share it, so it then holds those of neither."""
        return () if self.is_screen_shared else self.seats.coached

    @property
    def onlookers(self) -> tuple[str, ...]:
        """Nothing is secret once the game is over."""
        return SEATS if self.game.is_over else self.watching

    def view(self) -> View:
        return self.game.view(*self.onlookers)

    def may_show(self, seat: str, decision: str) -> bool:
        """Whether a side's answer to a decision may be on the screen."""
        return seat in self.onlookers or not self.start.program.secrets.is_private(decision)

    def lineup_now(self, question: Question) -> list[Any]:
        return self.orders.benches[question.side.seat].lineup_now(question)

    def progress(self) -> Progress:
        result = replace(self.game.result(), events=self.game.events_seen(*self.onlookers))
        with self.game.machine.aside():
            boxes = box_scores(result, self.game.machine)
        return Progress(
            self.seats, list(self.tape), list(self.stops), result, boxes, self.game.is_over, lists=self._lists
        )

    def chores(self) -> list[Chore]:
        """What a person with his own deck must do to it before he turns the next card. Each is given once."""
        due, self._chores = self._chores, []
        return due

    def play_on(self) -> Literal["prompt", "glance", "over"]:
        """Until the person is wanted. At a glance he is only shown how things stand, since a throw will stop play."""
        while need := self.game.need:
            self._pacing.end_run_if_due()
            usual = self._usual(need)
            is_his = usual is ASK and (isinstance(need, Question) or not self._pacing.is_running)
            verdict = self._verdict(need)
            if verdict == "glance":
                return "glance"
            if is_his or verdict == "wait":
                self.asked = need if is_his and isinstance(need, Question | Throw | Draw) else None
                return "prompt"
            self._take(usual)
        self.asked = None
        return "over"

    def reply(self, typed: str, reply: Reply) -> None:
        """To the prompt that `play_on` came to. What the game cannot take raises TipoffError, and is not taped."""
        stop, asked, need = Stop(len(self.tape), typed), self.asked, self.game.need
        assert need is not None
        if isinstance(reply, Corrected):
            self._put(reply)
        self._pacing.note_reply(self.orders.pace, asked)
        self._must_wait = False
        match reply:
            case Given(value) if asked:
                self._take(value)
            case Given() if (usual := self._usual(need)) is not ASK:
                self._take(usual)
            case Run():
                self._pacing.start_run(reply)
                # A question that was called for would be put again, though this was the answer to it.
                if isinstance(asked, Question) and self._usual(need) is ASK:
                    self._take(AUTOMATIC)
            case Corrected():
                self._must_wait = asked is None or isinstance(asked, Question)
            case list():
                # An order may answer what is being asked, and play then moves on.
                for order in reply:
                    self._put(order)
                self._must_wait = asked is None
        self.stops.append(stop)

    def undo(self, count: int) -> list[Stop]:
        """Take back the last things that the person typed, and give them."""
        kept = max(0, len(self.stops) - count)
        if not self.stops[kept:]:
            raise TipoffError("There is nothing to undo.")
        while kept and self._before_shown_calls(self.stops[kept].at) < self.stops[kept].at:
            kept -= 1
        undone = self.stops[kept:]
        self.rewind(self.tape[: undone[0].at], self.stops[:kept])
        return undone

    def _before_shown_calls(self, at: int) -> int:
        """Of two coaches, the second may not call again with the first's call known. So both call again."""
        if self.is_screen_shared:
            for first, second in reversed(self._shown_calls):
                if first < at <= second:
                    at = first
        return at

    def chances_had(self, seat: str) -> list[str]:
        """The calls and decisions that a side could go back to."""
        had = {decision for _, whose, decision in self._opportunities if whose == seat}
        calls = [name for name, call in self.table.calls.items() if had.intersection(call.decisions[0])]
        return [*calls, *(name for name in self.table.decisions if name in had and name not in calls)]

    def undo_to_chance(self, name: str, seats: Collection[str], typed: str) -> None:
        """To where a call or a decision last came up for one of these sides, to have it put to the person there."""
        call = call_named(name, self.table)
        assert call is not None
        for came_up, seat, decision in reversed(self._opportunities):
            if seat in seats and decision in call.decisions[0]:
                at = self._before_shown_calls(came_up)
                order = Order("call" if name in self.table.calls else "once", seat, name)
                self.rewind([*self.tape[:at], order], [*(stop for stop in self.stops if stop.at < at), Stop(at, typed)])
                return
        raise TipoffError(f"There has been no chance for `{name}` yet.")

    def call_for(self, side: SideRef, name: str, words: str = "") -> Order:
        """The order that makes a call, or takes a decision's next chance. `words` answer its last decision."""
        call, need = call_named(name, self.table), self.asked
        assert call is not None
        if objection := self.game.objection_to_call(name, side.seat):
            raise TipoffError(objection)
        answer = words and self.answer_ahead(side, call.decisions[-1][0], words)
        in_hand = need.decision if isinstance(need, Question) and need.side == side else ""
        earlier = [self.table.decisions[each] for group in call.decisions[:-1] for each in group]
        # Steps that are never asked do nothing for a person who is at the last.
        if in_hand in call.decisions[-1] and earlier and all(each.handling == "auto" for each in earlier):
            if not answer:
                raise TipoffError("This is the chance for that. Answer the question.")
            name = in_hand
        return Order("call", side.seat, name, answer)

    def answer_ahead(self, side: SideRef, name: str, words: str) -> str:
        """Refuses what could never answer a decision. A number from a list on show becomes what it stands for."""
        need = self.asked
        if not (isinstance(need, Question) and need.side == side and need.decision == name):
            need = self._question_ahead(side, name)
        if need is None:
            return words
        answer = read_answer(words, need, self.lineup_now(need))
        return words if need.picks_several else spoken(answer, need.type)

    def answers_ahead(self, side: SideRef, name: str) -> list[str]:
        """All that could ever answer a decision, in words; or none, if they cannot be listed."""
        question = self._question_ahead(side, name)
        if question is None or question.picks_several:
            return []
        return [spoken(each, question.type) for each in question.choices]

    def _question_ahead(self, side: SideRef, name: str) -> Question | None:
        kind, sides = self.table.decisions[name].type, self.game.sides
        item = present(kind.item if isinstance(kind, ListOf) else kind)
        players = side.roster if isinstance(kind, ListOf) else [each for team in sides for each in team.roster]
        known: dict[object, Sequence[Any]] = {FLAG: [True, False], PLAYER: players, SIDE: sides}
        choices = list(item.printed) if isinstance(item, Labels) else known.get(item)
        if choices is None or (isinstance(kind, ListOf) and item is not PLAYER):
            return None
        lineup = list(self.view().sides[sides.index(side)].lineup.values()) if isinstance(kind, ListOf) else []
        return Question(name, side, kind, [*choices, None] if isinstance(kind, Maybe) else [*choices], lineup, lineup)

    def _usual(self, need: Need) -> Any:
        """What meets a need if the person does not step in; or ASK, if it is his to give."""
        match need:
            case Throw(dice) if self.seats.own_dice and self.orders.dice.get(dice.name) != "auto":
                return ASK
            case Draw(is_face_down=True) if self.seats.own_cards and not self._is_the_computers(need):
                return ASK
            case Question(decision, side) if side.seat in self.seats.coached and decision in self.table.decisions:
                return self.orders.benches[side.seat].decide(need, self._pacing.is_running)
        return AUTOMATIC

    def _is_the_computers(self, draw: Draw) -> bool:
        """Tipoff deals the automatic coach's hand, so that the person who plays against it does not see it."""
        return bool(draw.seat and self.seats.coached and draw.seat not in self.seats.coached)

    def _verdict(self, need: Need) -> Literal["go on", "glance", "wait"]:
        if not self._is_paced:
            return "go on"
        if self._must_wait:
            return "wait"
        is_pause = isinstance(need, Pause) or (self.table.pauses_before is None and isinstance(need, Throw | Draw))
        return self._pacing.at_pause(self.orders.pace) if is_pause else "go on"

    def _take(self, value: Any) -> None:
        need, answers_a_call = self.game.need, self.game.answers_a_call
        # The rules, and not the table, are to blame for advice that is not legal.
        is_advice = isinstance(need, Question) and value == need.automatic
        self.game.take(AUTOMATIC if value is ASK or is_advice else value)
        self._note(need, self.game.tape[-1], answers_a_call)

    def _put(self, taped: Taped) -> None:
        if isinstance(taped, Order):
            self.orders.take(taped)
            self.tape.append(taped)
        else:
            need, answers_a_call = self.game.need, self.game.answers_a_call
            self.game.replay(taped)
            self._note(need, taped, answers_a_call)

    def _note(self, need: Need | None, taped: Entry | Corrected, answers_a_call: bool) -> None:
        if isinstance(need, Question) and isinstance(taped, Entry):
            if answers_a_call:
                calls, own = self.start.program.secrets.calls, need.side.seat
                firsts = [at for at, seat, decision in self._opportunities if seat != own and decision in calls]
                self._shown_calls += [(at, len(self.tape)) for at in firsts[-1:]]
            picks = [need.choices[int(at)] for at in taped.values]
            if need.decision in self.table.decisions:
                self.orders.benches[need.side.seat].note(need, picks if need.picks_several else picks[0])
            if len(need.choices) > 1:
                self._opportunities.append(_Opportunity(len(self.tape), need.side.seat, need.decision))
        self.tape.append(taped)
        if not self._pacing.is_running:
            self._chores += self.game.chores
        if self.awaits_correction:
            self._must_wait = True
        moments = self.game.moments
        if moments[-1].checkpoint and moments[-1].taken == len(self.game.tape):
            self._bookmarks.append(_Bookmark(len(self.tape), len(moments) - 1, self.orders.copy(), self.game.chores))
