"""Worker processes: how many to have, and keeping them from outliving this one."""

import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any, TypeVar

from tipoff.errors import TipoffError

if TYPE_CHECKING:
    from concurrent.futures import Executor

Work = TypeVar("Work")
Result = TypeVar("Result")
MOST_IN_A_TASK = 50
"""Few enough that Ctrl-C is answered at once."""
WORKER_DIED = "A worker process died, so the count would be short. Try again, or use one job."

_workers_own: Callable[[Any], Any]


def cores() -> int:
    """Those that this process may use, which in a container can be far fewer than the machine has."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def shared_among(
    workers: int, prepare: Callable[[], Callable[[Work], Result]]
) -> Iterator[Callable[[Sequence[Work]], Iterator[Result]]]:
    """Gives a `map` of the function that `prepare` makes. Each worker prepares once, so a task is small."""
    if workers < 2:
        function = prepare()
        yield lambda works: map(function, works)
        return

    def share(works: Sequence[Work]) -> Iterator[Result]:
        tasks = workers * -(-len(works) // (workers * MOST_IN_A_TASK))
        return pool.map(_do_in_worker, works, chunksize=-(-len(works) // tasks))

    with worker_pool(workers, prepare) as pool:
        yield share


def _do_in_worker(work: Any) -> Any:
    return _workers_own(work)


@contextmanager
def worker_pool(jobs: int, prepare: Callable[[], Callable[[Any], Any]] | None = None) -> Iterator["Executor"]:
    from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

    executor = ProcessPoolExecutor(jobs, initializer=_start_worker, initargs=(prepare,))
    try:
        yield executor
    except BrokenExecutor:
        raise TipoffError(WORKER_DIED) from None
    finally:
        executor.shutdown(cancel_futures=True)


def _start_worker(prepare: Callable[[], Callable[[Any], Any]] | None) -> None:
    import multiprocessing
    import signal
    import threading

    def leave_with_parent() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(1)

    # Ctrl-C reaches the workers too; only their parent should answer it.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=leave_with_parent, daemon=True).start()
    if prepare:
        global _workers_own
        _workers_own = prepare()
