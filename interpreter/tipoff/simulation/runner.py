"""Shares batches of games among worker processes, or plays them here. The split never changes a result."""

import os
import signal
import sys
from collections import deque
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from itertools import islice
from typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

from tipoff.errors import TipoffError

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

_player_of_worker: Any
_called_off_flag: Any = None
"""Both are set only in a worker of our own."""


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


def _run(task: Callable[[Player, Work], Result], prepare: Callable[[], Player], batch: Work) -> Result:
    return task(prepare(), batch)


def _prepared() -> Any:
    return _player_of_worker


def is_called_off() -> bool:
    """For a long task in a worker of our own: whether its result is no longer wanted, as after Ctrl-C."""
    return _called_off_flag is not None and bool(_called_off_flag.value)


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
    global _player_of_worker, _called_off_flag
    _player_of_worker, _called_off_flag = prepare(), called_off
