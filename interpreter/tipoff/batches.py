"""Plays many games, here or in worker processes. The split never changes a result."""

import os
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from tipoff.cards.team import Team
from tipoff.errors import TipoffError
from tipoff.table.chance import Chance
from tipoff.table.games import Tally, play_fast
from tipoff.table.machine import Machine
from tipoff.table.program import Program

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
        chance = Chance(batch.seed, number)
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
) -> Totals:
    """Go through the fixtures, and round again, until `games` are played. `jobs=None` suits the length."""
    if jobs is None:
        jobs = (os.cpu_count() or 1) if games >= 8 * BATCH_GAMES else 1
    starts = range(0, games, BATCH_GAMES)
    batches = (Batch(program, teams, fixtures, seed, range(at, min(at + BATCH_GAMES, games)), neutral) for at in starts)
    totals = Totals.empty(len(teams))
    results = map(play_batch, batches) if min(jobs, len(starts)) <= 1 else _in_workers(batches, min(jobs, len(starts)))
    for start, result in zip(starts, results, strict=True):
        for mine, theirs in zip(totals.own + totals.against, result.own + result.against, strict=True):
            mine.add(theirs)
        totals.home_wins += result.home_wins
        if progress:
            progress(min(BATCH_GAMES, games - start))
    return totals


def _in_workers(batches: Iterator[Batch], jobs: int) -> Iterator[Totals]:
    import signal
    from collections import deque
    from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor

    # Ctrl-C reaches the workers too; only this process should answer it.
    executor = ProcessPoolExecutor(jobs, initializer=signal.signal, initargs=(signal.SIGINT, signal.SIG_IGN))
    waiting: deque[Future[Totals]] = deque()
    try:
        for batch in batches:
            waiting.append(executor.submit(play_batch, batch))
            if len(waiting) > 2 * jobs:
                yield waiting.popleft().result()
        yield from (future.result() for future in waiting)
    except BrokenExecutor:
        raise TipoffError("A worker process died, so the count would be short. Try again with one job.") from None
    finally:
        executor.shutdown(cancel_futures=True)
