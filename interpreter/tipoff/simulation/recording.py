"""Plays the games that are kept one by one, with the score of each period: a league's, and a single seeded game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Program
from tipoff.backends.wasm.engine import chosen_backend
from tipoff.backends.wasm.layout import TALLY_HEAD
from tipoff.backends.wasm.machine import plays_natively
from tipoff.loader.rules import Rules
from tipoff.model.results import Game, GameRecord
from tipoff.model.schedule import Carry
from tipoff.model.teams import Team
from tipoff.runtime.rng import Rng
from tipoff.runtime.sources import Seeded
from tipoff.simulation.batches import BatchPlayer, GameSpec
from tipoff.simulation.carrying import Handover
from tipoff.simulation.games import play_narrated
from tipoff.simulation.runner import Runner, count_workers

MOST_REPLAYS = 100
"""Of a tied game that needs a winner, in a sport that has ties."""
LONG_NARRATED_RUN = 100
"""From this many games in Python, every core is used."""


class GameToRecord(NamedTuple):
    """The teams are given by their keys, and the dice by the seed and `number`."""

    away: str
    home: str
    number: int
    neutral: bool
    carried: tuple[Carry, Carry]
    needs_winner: bool
    keeps_events: bool


class Recorded(NamedTuple):
    record: GameRecord
    carried: tuple[Carry, Carry] | None
    game: Game | None
    """With its play-by-play, if that was to be kept."""


class Recorder:
    def __init__(self, narrated: Program, fast: Program | None, teams: Mapping[str, Team], seed: int) -> None:
        self._machine, self._teams, self._seed = Machine(narrated), teams, seed
        self._fast = fast and BatchPlayer(fast, teams, seed)

    def record(self, spec: GameToRecord) -> Recorded:
        return self._unwatched(spec) or self._narrated(spec)

    def _unwatched(self, spec: GameToRecord) -> Recorded | None:
        if spec.keeps_events or not self._fast:
            return None
        report, carried = self._machine.program.report, Handover(spec.carried)
        values, orders = carried.values_and_orders(report, (self._teams[spec.away], self._teams[spec.home]))
        played = self._fast.with_periods(GameSpec(spec.away, spec.home, spec.number, spec.neutral, values, orders))
        if not played or not _will_do(spec, played[0]):
            return None
        record, (away, home, given_back) = played
        appearances = [side[TALLY_HEAD :: report.row_width] for side in (away, home)]
        return Recorded(record, carried.take_back(given_back, appearances), None)

    def _narrated(self, spec: GameToRecord) -> Recorded:
        machine, away, home = self._machine, self._teams[spec.away], self._teams[spec.home]
        for seed in range(self._seed, self._seed + MOST_REPLAYS):
            carried = Handover(spec.carried)
            game = play_narrated(machine, away, home, spec.neutral, Seeded(Rng(seed, spec.number)), seed, carried)
            record = GameRecord(game.away, game.home, bool(machine.run("overtime")), game.period_names)
            if _will_do(spec, record):
                break
        return Recorded(record, carried.after, game if spec.keeps_events else None)


def _will_do(spec: GameToRecord, record: GameRecord) -> bool:
    return not spec.needs_winner or record.home.outcome_against(record.away) != 0


@contextmanager
def recording_rounds(
    rules: Rules, teams: Mapping[str, Team], seed: int, games: int, jobs: int | None, takes_orders: bool
) -> Iterator[Callable[[Sequence[GameToRecord]], Iterator[Recorded]]]:
    """For a league, whose next round depends on the last. Gives what plays a round, of about `games` in all."""
    fast = _native_program(rules, takes_orders)
    workers = 1 if fast else count_workers(jobs, games >= LONG_NARRATED_RUN, min(len(teams) // 2, games))
    prepare = partial(Recorder, rules.program("narrated"), fast, teams, seed)
    with Runner(prepare, workers) as runner:
        yield lambda specs: runner.begin(Recorder.record, specs, ahead=len(specs))


def _native_program(rules: Rules, takes_orders: bool) -> Program | None:
    if chosen_backend() == "python":
        return None
    program = rules.ordered_program() if takes_orders else rules.program("fast")
    return program if plays_natively(program) else None


def play_seeded(machine: Machine, away: Team, home: Team, neutral: bool, seed: int) -> Game:
    """The first game of a run from that seed, narrated."""
    return play_narrated(machine, away, home, neutral, Seeded(Rng(seed, 0)), seed)
