"""Plays one matchup many times, and adds the games up."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import chain
from typing import TYPE_CHECKING

from tipoff.backends.python.program import Program
from tipoff.backends.wasm.machine import plays_natively
from tipoff.model.results import Simulation
from tipoff.model.teams import Team
from tipoff.simulation.batches import BatchPlayer, GameSpec
from tipoff.simulation.games import Tally
from tipoff.simulation.runner import BATCH_GAMES, LONG_BATCHES, NATIVE_SPEED, Runner, cores, count_workers

if TYPE_CHECKING:
    from concurrent.futures import Executor


def simulate(
    program: Program,
    teams: Sequence[Team],
    neutral: bool,
    games: int,
    seed: int,
    jobs: int | None,
    progress: Callable[[int], None] | None,
    executor: "Executor | None",
) -> Simulation:
    """`teams` are the away and the home team."""
    speed = NATIVE_SPEED if plays_natively(program) else 1
    starts = range(0, games, BATCH_GAMES)
    is_long = games >= LONG_BATCHES * BATCH_GAMES * speed
    workers = max(jobs or 1, cores()) if executor else count_workers(jobs, is_long, len(starts))
    # An executor's worker prepares afresh for every parcel, so it is sent more at once.
    size = max(1, min(len(starts) // (4 * workers), 2 * speed if executor else speed // 4))
    parcels = (starts[at : at + size] for at in range(0, len(starts), size))
    away, home = Tally(), Tally()
    with Runner(partial(BatchPlayer, program, dict(enumerate(teams)), seed), workers, executor) as runner:
        played = runner.begin(partial(_play_parcel, neutral, games), parcels, ahead=workers + 1)
        for start, (more_away, more_home) in zip(starts, chain.from_iterable(played), strict=True):
            away.add(more_away)
            home.add(more_home)
            if progress:
                progress(min(BATCH_GAMES, games - start))
    sides = (tally.result(team, program.report) for tally, team in zip((away, home), teams, strict=True))
    return Simulation(seed, games, away.wins, home.wins, home.overtimes, *sides)


def _play_parcel(neutral: bool, games: int, player: BatchPlayer, starts: range) -> list[tuple[Tally, Tally]]:
    """The sums of each batch that begins at one of these numbers."""
    batches = (range(start, min(start + BATCH_GAMES, games)) for start in starts)
    return [player.total([GameSpec(0, 1, number, neutral) for number in numbers]) for numbers in batches]
