"""Plays many games, here or in worker processes. The split never changes a result."""

from collections import deque
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass
from typing import TYPE_CHECKING

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Program
from tipoff.errors import TipoffError
from tipoff.model.teams import Team
from tipoff.runtime.rng import Rng
from tipoff.simulation.games import Tally, play_fast
from tipoff.simulation.workers import WORKER_DIED, Result, Work, cores, worker_pool

if TYPE_CHECKING:
    from concurrent.futures import Executor

BATCH_GAMES = 250
"""Fixed, so that fractional statistics are added in the same order however many workers there are."""


@dataclass(frozen=True)
class Batch:
    """Carries all that it needs. Each fixture is an away and a home team, by their places in `teams`."""

    program: Program
    teams: Sequence[Team]
    fixtures: Sequence[tuple[int, int]]
    seed: int
    numbers: range
    neutral: bool


@dataclass
class Totals:
    """For each team, what it did and what its opponents' totals came to."""

    own: list[Tally]
    against: list[Tally]
    home_wins: int = 0

    @classmethod
    def empty(cls, teams: int) -> "Totals":
        return cls([Tally() for _ in range(teams)], [Tally() for _ in range(teams)])


def play_batch(batch: Batch) -> Totals:
    machine = Machine(batch.program)
    met: dict[tuple[int, int], Tally] = {}
    totals = Totals.empty(len(batch.teams))
    for number in batch.numbers:
        away, home = batch.fixtures[number % len(batch.fixtures)]
        chance = Rng(batch.seed, number)
        tallies = play_fast(machine, batch.teams[away], batch.teams[home], batch.neutral, chance)
        met.setdefault((away, home), Tally()).add(tallies[0])
        met.setdefault((home, away), Tally()).add(tallies[1])
        totals.home_wins += tallies[1].wins
    for (team, other), tally in met.items():
        totals.own[team].add(tally)
        totals.against[other].add(tally.condensed())
    return totals


def play_games(
    program: Program,
    teams: Sequence[Team],
    fixtures: Sequence[tuple[int, int]],
    games: int,
    seed: int,
    *,
    neutral: bool = False,
    jobs: int | None = 1,
    progress: Callable[[int], None] | None = None,
    executor: "Executor | None" = None,
) -> Totals:
    """Go through the fixtures, and round again, until `games` are played. `jobs=None` suits the length."""

    def batch_of(numbers: range) -> Batch:
        return Batch(program, teams, fixtures, seed, numbers, neutral)

    totals = Totals.empty(len(teams))
    for result in run_batches(play_batch, batch_of, games, jobs, progress, executor):
        for mine, theirs in zip(totals.own + totals.against, result.own + result.against, strict=True):
            mine.add(theirs)
        totals.home_wins += result.home_wins
    return totals


def run_batches(
    play: Callable[[Work], Result],
    batch_of: Callable[[range], Work],
    games: int,
    jobs: int | None,
    progress: Callable[[int], None] | None,
    executor: "Executor | None" = None,
) -> Iterator[Result]:
    """The results of `play` on each run of game numbers, in order."""
    if jobs is None:
        jobs = cores() if games >= 4 * BATCH_GAMES else 1
    starts = range(0, games, BATCH_GAMES)
    batches = (batch_of(range(start, min(start + BATCH_GAMES, games))) for start in starts)
    if executor:
        results = _on_executor(executor, play, batches, max(jobs, cores()))
    elif (jobs := min(jobs, len(starts))) > 1:
        results = _in_workers(play, batches, jobs)
    else:
        results = (play(batch) for batch in batches)
    with closing(results):
        for start, result in zip(starts, results, strict=True):
            yield result
            if progress:
                progress(min(BATCH_GAMES, games - start))


def _in_workers(play: Callable[[Work], Result], batches: Iterator[Work], jobs: int) -> Generator[Result, None, None]:
    with worker_pool(jobs) as executor:
        yield from _on_executor(executor, play, batches, jobs)


def _on_executor(
    executor: "Executor", play: Callable[[Work], Result], batches: Iterator[Work], workers: int
) -> Generator[Result, None, None]:
    """Only a few batches are out at once, so that memory stays flat however many games there are."""
    from concurrent.futures import BrokenExecutor, Future

    waiting: deque[Future[Result]] = deque()
    try:
        for batch in batches:
            waiting.append(executor.submit(play, batch))
            if len(waiting) > workers:
                yield waiting.popleft().result()
        while waiting:
            yield waiting.popleft().result()
    except BrokenExecutor:
        raise TipoffError(WORKER_DIED) from None
    finally:
        for future in waiting:
            future.cancel()
