"""A game as an object. It does no input or output, blocks no thread, and shares nothing with any other game."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from functools import partial
from typing import Any, NamedTuple

from tipoff.backends.python.checkpoints import load_state, state_of
from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Program
from tipoff.errors import FileError, TipoffError
from tipoff.live.hooks import AUTOMATIC, LiveHooks, Waiting
from tipoff.live.refs import Refs
from tipoff.loader.rules import Rules
from tipoff.model.live import SEATS, Chore, Draw, Need, Pause, Pick, PileView, Question, SideRef, SideView, Throw, View
from tipoff.model.notation import print_value
from tipoff.model.results import Event, Game, GameRecord, SideResult
from tipoff.model.schedule import Carry
from tipoff.model.secrets import Secrets
from tipoff.model.tape import Corrected, Entry
from tipoff.model.teams import Team
from tipoff.runtime.curtain import events_seen, reasons_seen
from tipoff.runtime.rng import Rng
from tipoff.runtime.sides import Player, Side
from tipoff.runtime.sources import Seeded
from tipoff.simulation.carrying import Handover
from tipoff.simulation.games import begin, finish, game_so_far


@dataclass(frozen=True)
class GameStart:
    """All that settles a game but its tape. The program is a live one of these rules."""

    rules: Rules
    program: Program
    teams: tuple[Team, Team]
    neutral: bool
    seed: int
    number: int = 0
    """Which of the seed's games it is."""
    carried: tuple[Carry, Carry] | None = None

    def set_up(self) -> tuple[Machine, Handover | None]:
        machine, carried = Machine(self.program), Handover(self.carried) if self.carried else None
        begin(machine, *self.teams, self.neutral, carried)
        return machine, carried


class Moment(NamedTuple):
    """A place from which the chance of winning can be told: after so many entries of the tape, and so many lines."""

    taken: int
    told: int
    checkpoint: dict[str, Any] | None
    """With none, the way there is from the start of the game."""
    mark: object = None
    """What `LiveGame.mark` gave then, for the table's usual pace."""


class LiveGame:
    """It stops at every `need`. What it cannot take raises TipoffError, and changes nothing.

    A rule that fails raises FileError, and then the game cannot go on.
    """

    def __init__(self, start: GameStart, checkpoint: dict[str, Any] | None = None, keeps_moments: bool = False) -> None:
        """From a checkpoint, its tape and its events hold only what follows. A forecast needs the `moments` kept."""
        self.moments = [Moment(0, 0, None)] if keeps_moments else []
        self.start, self.table = start, start.program.table
        machine, self.carried = start.set_up()
        self.machine = machine
        self._refs, self._seeded = Refs(machine.sides), Seeded(Rng(start.seed, start.number))
        self.sides: tuple[SideRef, SideRef] = self._refs.plain(machine.sides)
        self._hooks = hooks = LiveHooks(machine, self._seeded, self._refs)
        if checkpoint:
            load_state(machine, checkpoint["state"])
            self._seeded.skip(checkpoint["dice"])
            hooks.load(checkpoint["story"])
        machine.attach(hooks)
        self.tape, self.events = hooks.tape, hooks.events
        self.is_over = False
        self.need: Need | None = None
        self._play: Waiting = machine.play("resume" if checkpoint else "game")
        self._send(None)

    def take(self, given: Any = AUTOMATIC) -> list[Event]:
        """Give what is needed, or nothing to leave it to the seed or the automatic coach. Gives what followed."""
        if self.need is None:
            raise TipoffError("The game is over." if self.is_over else "A rule has failed, so the game cannot go on.")
        if given is not AUTOMATIC and (objection := _objection(self.need, given)):
            raise TipoffError(objection)
        return self._send(given)

    def correct(self, made: Corrected) -> list[Event]:
        """Make one of the table's corrections, ahead of what is needed."""
        need, correction = self.need, self.table.corrections.get(made.name)
        if need is None or correction is None:
            raise TipoffError(f"There is no correction `{made.name}` to be made here.")
        may_ask = correction.entry in self.start.program.asking
        if isinstance(need, Question) and need.picks_several and (may_ask or correction.leaves):
            raise TipoffError("That could change who may play. Settle this lineup first.")
        if correction.leaves and correction.leaves not in self._hooks.call_stack:
            raise TipoffError("That cannot be corrected just now. Play on to the next prompt.")
        arguments = self._refs.arguments_of(made, correction)
        if correction.objection and (objection := self._hooks.look(correction.objection, *arguments)):
            raise TipoffError(objection)
        return self._send(made)

    def replay(self, taped: Entry | Corrected) -> list[Event]:
        """Take the next entry of a tape."""
        if isinstance(taped, Corrected):
            return self.correct(taped)
        match self.need, taped:
            case Pause(), Entry("pause"):
                return self.take()
            case Throw(dice), Entry("roll", name, faces) if name == dice.name:
                return self.take(faces)
            case (Draw(pile), Entry("card", name, (card,))) if name == pile:
                return self.take(str(card))
            case Pick(count), Entry("pick", among, (at,)) if among == str(count):
                return self.take(at)
            case Question(decision, choices=choices) as need, Entry("answer", name, places) if name == decision:
                if all(at in range(len(choices)) for at in places) and (need.picks_several or len(places) == 1):
                    picks = [choices[int(at)] for at in places]
                    return self.take(picks if need.picks_several else picks[0])
        entry = f"{taped.kind} {taped.name}".strip()
        raise TipoffError(f"The tape has {entry}, which the rules do not call for here.")

    def _send(self, given: Any) -> list[Event]:
        told, self.need = len(self.events), None
        self._hooks.chores = []
        try:
            self.need = self._play.send(given)
        except StopIteration:
            finish(self.machine, self.carried)
            self.is_over = True
        # Rules with no checkpoints are short, and have a moment at every line.
        is_moment = self._hooks.can_resume if self.table.pauses_before else len(self.events) > told
        if self.moments and self.need and is_moment:
            self.moments.append(Moment(len(self.tape), len(self.events), self.checkpoint(), self.mark(self.table.pace)))
        return self.events[told:]

    @property
    def chores(self) -> list[Chore]:
        """What has been done to the piles since the last need."""
        return self._hooks.chores

    def checkpoint(self) -> dict[str, Any] | None:
        """At the start of a possession, plain JSON from which a game with the same start plays on. Otherwise None."""
        if not self._hooks.can_resume:
            return None
        return {"state": state_of(self.machine), "dice": dict(self._seeded.used), "story": self._hooks.saved()}

    def back_at(self, moment: int) -> "LiveGame":
        """A new game, as this one was at one of its `moments` that has a checkpoint, and with all that came before."""
        then = self.moments[moment]
        game = LiveGame(self.start, then.checkpoint)
        game.tape[:], game.events[:] = self.tape[: then.taken], self.events[: then.told]
        game.moments = self.moments[: moment + 1]
        return game

    def mark(self, stretch: str) -> object:
        """One of the table's stretches of play, such as a minute, is over when its mark changes."""
        return self._refs.plain(self._hooks.look(self.table.stretches[stretch].entry))

    def objection_to_call(self, name: str, seat: str) -> str:
        call = self.table.calls.get(name)
        side = self.machine.sides[SEATS.index(seat)]
        return self._hooks.look(call.objection, side) if call and call.objection else ""

    def view(self, *seats: str) -> View:
        """What someone in these seats may see. With none, a spectator."""
        look, need = self._hooks.look, self.need
        away, home = (self._side_view(side, seats) for side in self.machine.sides)
        if isinstance(need, Draw) and need.deck.hidden:
            # The cards that cannot come are those in the hands.
            need = replace(need, possible=list(need.deck.ids))
        return View(
            period_name=look("period_name", look("period")),
            clock=look("clock"),
            status=list(filter(None, (self._hooks.look_as(seats, entry) for entry in self.table.status))),
            headings=list(self.table.columns or self.start.program.report.headings),
            sides=(away, home),
            events=self.events_seen(*seats),
            reasons=reasons_seen(self._hooks.reasons, seats),
            need=None if isinstance(need, Question) and need.side.seat not in seats else need,
        )

    def events_seen(self, *seats: str) -> tuple[Event, ...]:
        return events_seen(self.events, seats) if self.has_secrets else tuple(self.events)

    @property
    def answers_a_call(self) -> bool:
        """Whether what is needed is the second of two secret calls, which shows them both."""
        need, curtain = self.need, self._hooks.curtain
        if not isinstance(need, Question) or need.decision not in self.start.program.secrets.calls:
            return False
        return bool((curtain.calling | curtain.unanswered) - {need.side.seat})

    @property
    def has_secrets(self) -> bool:
        program = self.start.program
        is_dealt = any(deck.seats for deck in program.decks)
        return is_dealt or program.secrets != Secrets() or bool(program.secrecy)

    def _side_view(self, side: Side, seats: Collection[str]) -> SideView:
        look, plain, table = partial(self._hooks.look_as, seats), self._refs.plain, self.table
        return SideView(
            side=plain(side),
            score=self._hooks.look("score", side),
            status=list(filter(None, (look(entry, side) for entry in table.side_status))),
            lineup={slot: plain(player) for slot, player in side.at.items()},
            cells={plain(player): self._cells(player, seats) for player in side.roster},
            bench_labels={plain(p): look(table.off_the_floor, p) if table.off_the_floor else "" for p in side.roster},
            piles=list(self._piles(plain(side).seat, seats)),
        )

    def _piles(self, seat: str, seats: Collection[str]) -> Iterator[PileView]:
        for name, pile in self.machine.piles.items():
            deck = pile.deck
            if deck.seats.get(name) == seat:
                cards = [print_value(deck.cards[card], deck.layout) for card in pile if isinstance(card, int)]
                is_seen = len(cards) == len(pile) and (seat in seats or name not in deck.hidden)
                yield PileView(name.partition(".")[2], len(pile), cards if is_seen else None)

    def _cells(self, player: Player, seats: Collection[str]) -> list[str]:
        """Rules that declare no columns show those of their box score."""
        look, columns = self._hooks.look, self.table.columns
        try:
            if columns:
                return [self._hooks.look_as(seats, entry, player) for entry in columns.values()]
            return list(look("box_score", *look("statistics", player)))
        except FileError:
            # A column that only makes sense on the floor, such as points a minute, must not stop the game.
            if player.playing:
                raise
            return ["?"] * len(columns or self.start.program.report.headings)

    def result(self) -> Game:
        """The game so far."""
        with self._hooks.aside(), self.machine.aside():
            game = game_so_far(self.machine, self.start.teams, self._hooks, self.start.seed)
        if self.is_over:
            return game
        away, home = map(self._up_to_date, self.machine.sides, (game.away, game.home))
        return replace(game, away=away, home=home)

    def _up_to_date(self, side: Side, result: SideResult) -> SideResult:
        """With the figure now for each statistic that is behind until the game ends."""
        so_far = self.table.so_far.items()
        now = {p.name: {name: self._hooks.look(entry, p) for name, entry in so_far} for p in side.roster}
        players = (replace(each, statistics=each.statistics | now[each.name]) for each in result.players)
        return replace(result, players=tuple(players))

    def record(self) -> GameRecord:
        game = self.result()
        return GameRecord(game.away, game.home, self._hooks.look("overtime"), game.period_names)


def _objection(need: Need, given: Any) -> str:
    match need:
        case Throw(dice):
            is_legal = type(given) is tuple and len(given) == len(dice.singles) and bool(dice.matching([*given]))
            return "" if is_legal else f"{dice.name} cannot show those faces."
        case Draw(pile, _, possible) if given not in possible:
            return f"Card {given} cannot be on top of `{pile}`."
        case Pick(count) if type(given) is not int or given not in range(count):
            return f"This pick is one of {count} places, counted from 0."
        case Pause():
            return "A pause takes nothing."
        case Question(choices=choices) if not need.picks_several and given not in choices:
            return f"That is not among the answers to `{need.decision}`."
        case Question(choices=choices) if need.picks_several:
            is_legal = type(given) is list and len(given) <= max(1, len(need.lineup))
            if not is_legal or any(each not in choices for each in given):
                return f"That is not a lineup that `{need.decision}` allows."
    return ""
