"""Shares batches of games among worker processes, or plays them here. The split never changes a result."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext
from functools import partial
from itertools import chain, islice
from math import ceil
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from tipoff.errors import TipoffError
from tipoff.simulation.batches import Batch, GameSpec

if TYPE_CHECKING:
    from concurrent.futures import Executor, Future

Player = TypeVar("Player")
Result = TypeVar("Result")
Work = TypeVar("Work")

BATCH_GAMES = 250
"""Fixed, so that fractional statistics are added in the same order however many workers there are."""
LONG_BATCHES = 4
"""From this many in Python, every core is used."""
MOST_ON_WINDOWS = 61
"""`ProcessPoolExecutor` refuses more there."""

NATIVE_SPEED = 20
"""About how many times faster native code makes a run."""

_workers_player: Any
_workers_signal: Any = None


def cores() -> int:
    """Those that this process may use, which in a container can be far fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def count_workers(jobs: int | None, is_long: bool, most: int) -> int:
    """With no number of `jobs`, a long run has every core. `most` is as many as the run can keep busy."""
    workers = min(jobs or (cores() if is_long else 1), most)
    return min(workers, MOST_ON_WINDOWS) if sys.platform == "win32" else workers


class Runner(Generic[Player]):
    """Runs a task on each batch, with the player that `prepare` makes. Take all of one call's results before the next.

    Each worker of our own prepares once, so a batch is small to send. With an `executor`, each batch carries all that
    it needs, and the executor is left running.
    """

    def __init__(self, prepare: Callable[[], Player], workers: int, executor: "Executor | None" = None) -> None:
        self._prepare, self._workers, self._executor = prepare, max(1, workers), executor
        self._is_own_pool = executor is None and workers > 1
        self._waiting: deque[Future[Any]] = deque()
        if self._is_own_pool:
            import multiprocessing
            from concurrent.futures import ProcessPoolExecutor

            self._called_off = multiprocessing.RawValue("b", False)
            arguments = prepare, self._called_off
            self._executor = ProcessPoolExecutor(workers, initializer=_start_worker, initargs=arguments)
        elif executor is None:
            self._player = prepare()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, _kind: object, error: BaseException | None, _traceback: object) -> None:
        if self._executor is None:
            return
        from concurrent.futures import BrokenExecutor

        if self._is_own_pool:
            self._called_off.value = True
            self._executor.shutdown(cancel_futures=True)
        for future in self._waiting:
            future.cancel()
        if isinstance(error, BrokenExecutor):
            raise TipoffError(
                "A worker process died, so the count would be short. Try again, or use one job."
            ) from None

    def play_round(
        self, task: Callable[[Player, Sequence[Work]], list[Result]], games: Sequence[Work], most: int
    ) -> Iterator[Result]:
        """Each game's result, in order. Workers begin at once, on even batches of at `most` so many games."""
        size = ceil(len(games) / (self._workers * ceil(len(games) / (self._workers * most))))
        batches = [games[at : at + size] for at in range(0, len(games), size)]
        return (result for results in self.begin(task, batches, ahead=len(batches)) for result in results)

    def begin(self, task: Callable[[Player, Work], Result], batches: Iterable[Work], ahead: int) -> Iterator[Result]:
        """Each batch's result, in order. Only `ahead` are out at once, so memory stays flat in the longest run."""
        if (executor := self._executor) is None:
            return (task(self._player, batch) for batch in batches)
        prepare = _prepared if self._is_own_pool else self._prepare
        futures = (executor.submit(_run, task, prepare, batch) for batch in batches)
        with _interrupt_blocked() if self._is_own_pool else nullcontext():
            self._waiting.extend(islice(futures, ahead))

        def results() -> Iterator[Result]:
            while self._waiting:
                yield self._waiting[0].result()
                self._waiting.popleft()
                self._waiting.extend(islice(futures, 1))

        return results()


def repeat_games(
    prepare: Callable[[], Player],
    task: Callable[[Player, Batch], Result],
    add: Callable[[Result], None],
    fixtures: Sequence[GameSpec],
    games: int,
    jobs: int | None,
    progress: Callable[[int], None] | None,
    executor: "Executor | None" = None,
    speed: int = 1,
) -> None:
    """Go through the fixtures, and round again, until `games` are played. `add` takes each batch's result in turn.

    `speed` is about how many times faster than Python the task is.
    """
    starts = range(0, games, BATCH_GAMES)
    is_long = games >= LONG_BATCHES * BATCH_GAMES * speed
    workers = max(jobs or 1, cores()) if executor else count_workers(jobs, is_long, len(starts))
    # An executor's worker prepares afresh for every parcel, so it is sent more at once.
    size = max(1, min(len(starts) // (4 * workers), 2 * speed if executor else speed // 4))
    parcels = (starts[at : at + size] for at in range(0, len(starts), size))
    with Runner(prepare, workers, executor) as runner:
        played = runner.begin(partial(_play_parcel, task, fixtures, games), parcels, ahead=workers + 1)
        for start, result in zip(starts, chain.from_iterable(played), strict=True):
            add(result)
            if progress:
                progress(min(BATCH_GAMES, games - start))


def _play_parcel(
    task: Callable[[Player, Batch], Result], fixtures: Sequence[GameSpec], games: int, player: Player, starts: range
) -> list[Result]:
    def batch(start: int) -> Batch:
        numbers = range(start, min(start + BATCH_GAMES, games))
        return [GameSpec((own := fixtures[at % len(fixtures)]).away, own.home, at, own.neutral) for at in numbers]

    return [task(player, batch(start)) for start in starts]


def _run(task: Callable[[Player, Work], Result], prepare: Callable[[], Player], batch: Work) -> Result:
    return task(prepare(), batch)


def _prepared() -> Any:
    return _workers_player


def is_called_off() -> bool:
    """For a long task in a worker of our own: whether its result is no longer wanted, as after Ctrl-C."""
    return _workers_signal is not None and bool(_workers_signal.value)


@contextmanager
def _interrupt_blocked() -> Iterator[None]:
    """Workers inherit this, so Ctrl-C cannot reach one that is still starting. It reaches us afterwards."""
    if sys.platform == "win32":
        yield
        return
    before = signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])
    try:
        yield
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, before)


def _start_worker(prepare: Callable[[], Any], called_off: Any) -> None:
    import multiprocessing
    import threading

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    # Ctrl-C reaches the workers too; only their parent should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    global _workers_player, _workers_signal
    _workers_player, _workers_signal = prepare(), called_off
