"""Plays a batch of games in this process. Every run of many games reaches the back end here, and nowhere else."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from tipoff.backends.python.checkpoints import load_state
from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Program
from tipoff.backends.wasm.layout import TALLY_HEAD
from tipoff.backends.wasm.machine import NativeGame, NativeMachine
from tipoff.model.arithmetic import plain
from tipoff.model.results import Game, GameRecord
from tipoff.model.schedule import Carry
from tipoff.model.teams import Team
from tipoff.runtime.rng import Rng
from tipoff.runtime.sources import Seeded
from tipoff.simulation.carrying import Handover, carried_on, orders_in, values_in
from tipoff.simulation.games import Tally, finish, play_fast, play_narrated, with_periods

MOST_REPLAYS = 100
"""Of a tied game that needs a winner, in a sport that has ties."""


class GameSpec(NamedTuple):
    """One game to play. The teams are given by their keys, and the dice by the seed and `number`."""

    away: str | int
    home: str | int
    number: int
    neutral: bool = False
    carried: tuple[Carry, Carry] | None = None
    needs_winner: bool = False
    keeps_events: bool = False
    """This and `needs_winner` are for a `Recorder`."""


Batch = Sequence[GameSpec]


class Tallied(NamedTuple):
    """The away and the home team's sums, and what each carries on, if they carried anything in."""

    tallies: tuple[Tally, Tally]
    carried: tuple[Carry, Carry] | None


class Recorded(NamedTuple):
    record: GameRecord
    carried: tuple[Carry, Carry] | None
    game: Game | None
    """With its play-by-play, if that was to be kept."""


class BatchPlayer:
    """A fast program, all the teams and the seed. Native code plays what it can, and Python the rest."""

    def __init__(self, program: Program, teams: Mapping[Any, Team], seed: int, counts_cards: bool = False) -> None:
        self._machine, self._teams, self._seed, self._report = Machine(program), teams, seed, program.report
        self._machine.counts_cards = counts_cards
        self._native = NativeMachine.beside(self._machine, seed)

    def take_hits(self) -> Counter[tuple[Any, object]]:
        """How often each watched rule has come into play, since this was last asked."""
        hits, self._machine.hits = self._machine.hits, Counter()
        return hits

    def tally(self, batch: Batch) -> list[Tallied]:
        results: list[Tallied] = []
        while rest := batch[len(results) :]:
            played = self._native.each(list(map(self._for_native, rest))) if self._native else []
            results += map(self._from_native, rest, played)
            if len(played) < len(rest):
                count = 1 if self._native and self._native.is_worthwhile else len(rest)
                results += map(self._in_python, rest[len(played) :][:count])
        return results

    def total(self, batch: Batch, checkpoint: dict[str, Any] | None = None) -> tuple[Tally, Tally]:
        """The sums of one matchup's games. With the state of a checkpoint, each is an ending of that game."""
        if checkpoint:
            self._take_up(batch[0], checkpoint)
        if self._native and (sums := self._native.together(list(map(self._for_native, batch)), bool(checkpoint))):
            return self._tallies(batch[0], sums, len(batch))[0]
        totals = Tally(), Tally()
        endings = (self._ending(spec, checkpoint) for spec in batch) if checkpoint else None
        for away, home in endings or (game.tallies for game in self.tally(batch)):
            totals[0].add(away)
            totals[1].add(home)
        return totals

    def recorded(self, spec: GameSpec) -> Recorded | None:
        """With the score of each period, which only native code keeps in a fast game. None if that cannot play it."""
        if not (played := self._native and self._native.with_periods(self._for_native(spec))):
            return None
        numbers, (opening, *moments) = played
        # A period of nought counts only if something was said in it.
        if any(period == 0 for period, *_ in moments[:-1]):
            return None
        tallies, carried = self._from_native(spec, numbers)
        teams = self._teams[spec.away], self._teams[spec.home]
        score_after = {plain(period): score for period, *score in moments}
        return Recorded(with_periods(self._machine, tallies, teams, opening[1:], score_after), carried, None)

    def _in_python(self, spec: GameSpec) -> Tallied:
        away, home = self._teams[spec.away], self._teams[spec.home]
        carried = Handover(spec.carried) if spec.carried else None
        tallies = play_fast(self._machine, away, home, spec.neutral, Rng(self._seed, spec.number), carried)
        return Tallied(tallies, carried.after if carried else None)

    def _take_up(self, spec: GameSpec, checkpoint: dict[str, Any]) -> None:
        self._machine.set_up(self._teams[spec.away], self._teams[spec.home], spec.neutral)
        load_state(self._machine, checkpoint)

    def _ending(self, spec: GameSpec, checkpoint: dict[str, Any]) -> tuple[Tally, Tally]:
        self._take_up(spec, checkpoint)
        self._machine.use_dice(Rng(self._seed, spec.number))
        self._machine.run("renew")
        self._machine.run("resume")
        return finish(self._machine, None)

    def _for_native(self, spec: GameSpec) -> NativeGame:
        away, home, carried = self._teams[spec.away], self._teams[spec.home], spec.carried
        values = carried and values_in(self._report, away, carried[0]) + values_in(self._report, home, carried[1])
        orders = (orders_in(away, carried[0]), orders_in(home, carried[1])) if carried else ((), ())
        return NativeGame(away, home, spec.number, spec.neutral, values, orders)

    def _from_native(self, spec: GameSpec, numbers: list[float]) -> Tallied:
        tallies, values = self._tallies(spec, numbers, 1)
        if not spec.carried:
            return Tallied(tallies, None)
        rosters = ([card.name for card in self._teams[key].players] for key in (spec.away, spec.home))
        away, home = (
            carried_on(self._report, names, before, [row[0] for row in tally.rows], values)
            for names, before, tally in zip(rosters, spec.carried, tallies, strict=True)
        )
        return Tallied(tallies, (away, home))

    def _tallies(self, spec: GameSpec, numbers: list[float], games: int) -> tuple[tuple[Tally, Tally], Iterator[float]]:
        """And the numbers that follow them."""
        width, start, tallies = 2 + len(self._report.statistics), 0, []
        for key in (spec.away, spec.home):
            score, wins, overtimes = numbers[start : (first := start + TALLY_HEAD)]
            start = first + width * (len(self._teams[key].players) + 1)
            rows = [numbers[at : at + width] for at in range(first, start, width)]
            tallies.append(Tally(games, int(wins), int(overtimes), score, rows))
        return (tallies[0], tallies[1]), iter(numbers[start:])


class Recorder:
    """Plays a league's games, which keep the score of each period, and some their play-by-play too."""

    def __init__(self, narrated: Program, fast: Program | None, teams: Mapping[Any, Team], seed: int) -> None:
        self._machine, self._teams, self._seed = Machine(narrated), teams, seed
        self._fast = fast and BatchPlayer(fast, teams, seed)

    def record(self, batch: Batch) -> list[Recorded]:
        return [self._unwatched(spec) or self._narrated(spec) for spec in batch]

    def _unwatched(self, spec: GameSpec) -> Recorded | None:
        played = self._fast.recorded(spec) if self._fast and not spec.keeps_events else None
        return played if played and _will_do(spec, played.record) else None

    def _narrated(self, spec: GameSpec) -> Recorded:
        machine, away, home = self._machine, self._teams[spec.away], self._teams[spec.home]
        for seed in range(self._seed, self._seed + MOST_REPLAYS):
            carried = Handover(spec.carried) if spec.carried else None
            game = play_narrated(machine, away, home, spec.neutral, Seeded(Rng(seed, spec.number)), seed, carried)
            record = GameRecord(game.away, game.home, bool(machine.run("overtime")), game.period_names)
            if _will_do(spec, record):
                break
        return Recorded(record, carried.after if carried else None, game if spec.keeps_events else None)


def _will_do(spec: GameSpec, record: GameRecord) -> bool:
    return not spec.needs_winner or record.home.outcome_against(record.away) != 0


def play_seeded(machine: Machine, away: Team, home: Team, neutral: bool, seed: int) -> Game:
    """The first game of a run from that seed, narrated."""
    return play_narrated(machine, away, home, neutral, Seeded(Rng(seed, 0)), seed)
