"""Plays a batch of games in this process. Every run of many games reaches the back end here, and nowhere else."""

from array import array
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import chain
from typing import Any, NamedTuple

from tipoff.backends.python.checkpoints import load_state
from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Program
from tipoff.backends.wasm.layout import TALLY_HEAD
from tipoff.backends.wasm.machine import NativeGame, NativeMachine
from tipoff.model.arithmetic import plain
from tipoff.model.results import GameRecord
from tipoff.model.teams import Team
from tipoff.runtime.rng import Loaded, Rng
from tipoff.simulation.carrying import Order, Values, given_back
from tipoff.simulation.games import Tally, finish, play_fast, with_periods


class GameSpec(NamedTuple):
    """One game to play. The teams are given by their keys, and the dice by the seed and `number`."""

    away: str | int
    home: str | int
    number: int
    neutral: bool = False
    carried: Values | None = None
    orders: Sequence[Sequence[Order]] = ((), ())


Batch = Sequence[GameSpec]


class Numbers(NamedTuple):
    """One game: each side's tally in its flat form, and then what they give back, if they carried anything in."""

    away: "array[float]"
    home: "array[float]"
    given_back: "array[float]"


class BatchPlayer:
    """A fast program, all the teams and the seed. Native code plays what it can, and Python the rest."""

    def __init__(self, program: Program, teams: Mapping[Any, Team], seed: int, counts_cards: bool = False) -> None:
        self.machine, self._teams, self._seed, self._report = Machine(program), teams, seed, program.report
        self.machine.counts_cards = counts_cards
        self._native = NativeMachine.beside(self.machine, seed)

    def choose_setting(self, at: int) -> None:
        """Which of its probe's settings the games that follow are played under, from 0."""
        self.machine.names[self.machine.program.setting] = at + 1

    def take_hits(self) -> Counter[tuple[Any, object]]:
        """How often each watched rule has come into play, since this was last asked."""
        hits, self.machine.hits = self.machine.hits, Counter()
        return hits

    def numbers(self, batch: Batch) -> list[Numbers]:
        games, results = list(map(self._game, batch)), list["array[float]"]()
        while rest := games[len(results) :]:
            played = self._native.each(rest) if self._native else []
            results += played
            if len(played) < len(rest):
                count = 1 if self._native and self._native.is_worthwhile else len(rest)
                results += map(self._in_python, rest[len(played) :][:count])
        return list(map(self._parted, batch, results))

    def tallies(self, numbers: Numbers, games: int = 1) -> tuple[Tally, Tally]:
        return Tally.of(numbers.away, self._report, games), Tally.of(numbers.home, self._report, games)

    def total(
        self, batch: Batch, checkpoint: dict[str, Any] | None = None, dice: Loaded | None = None
    ) -> tuple[Tally, Tally]:
        """The sums of one matchup's games. With a checkpoint's state and loaded dice, each is an ending."""
        if checkpoint:
            self._take_up(batch[0], checkpoint)
        numbers = [spec.number for spec in batch]
        if self._native and (sums := self._native.together(self._game(batch[0]), numbers, dice)):
            return self.tallies(self._parted(batch[0], sums), len(batch))
        totals = Tally(), Tally()
        endings = (self._ending(spec, checkpoint, dice) for spec in batch) if checkpoint else None
        for away, home in endings or map(self.tallies, self.numbers(batch)):
            totals[0].add(away)
            totals[1].add(home)
        return totals

    def with_periods(self, spec: GameSpec) -> tuple[GameRecord, Numbers] | None:
        """With the score of each period, which only native code keeps in a fast game. None if that cannot play it."""
        if not (played := self._native and self._native.with_periods(self._game(spec))):
            return None
        numbers, (opening, *moments) = self._parted(spec, played[0]), played[1]
        # A period of nought counts only if something was said in it.
        if any(period == 0 for period, *_ in moments[:-1]):
            return None
        teams = self._teams[spec.away], self._teams[spec.home]
        score_after = {plain(period): score for period, *score in moments}
        return with_periods(self.machine, self.tallies(numbers), teams, opening[1:], score_after), numbers

    def _in_python(self, game: NativeGame) -> "array[float]":
        away, home = play_fast(self.machine, game, self._seed)
        carried = [] if game.carried is None else given_back(self.machine)
        return array("d", chain(away.numbers(), home.numbers(), carried))

    def _take_up(self, spec: GameSpec, checkpoint: dict[str, Any]) -> None:
        self.machine.set_up(self._teams[spec.away], self._teams[spec.home], spec.neutral)
        load_state(self.machine, checkpoint)

    def _ending(self, spec: GameSpec, checkpoint: dict[str, Any], dice: Loaded | None) -> tuple[Tally, Tally]:
        self._take_up(spec, checkpoint)
        self.machine.use_dice(Rng(self._seed, spec.number, dice))
        self.machine.run("renew")
        self.machine.run("resume")
        return finish(self.machine, None)

    def _game(self, spec: GameSpec) -> NativeGame:
        return NativeGame(self._teams[spec.away], self._teams[spec.home], *spec[2:])

    def _parted(self, spec: GameSpec, numbers: "array[float]") -> Numbers:
        away, home = (self._report.row_width * (len(self._teams[key].players) + 1) + TALLY_HEAD for key in spec[:2])
        return Numbers(numbers[:away], numbers[away : away + home], numbers[away + home :])
