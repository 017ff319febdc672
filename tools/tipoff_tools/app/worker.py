"""Runs a long job in a process of its own. To the job, being cancelled is Ctrl-C, which every operation survives."""

import _thread
import gc
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, Generic, TypeVar

from tipoff.errors import TipoffError

Result = TypeVar("Result")
GRACE_SECONDS = 5
"""How long a cancelled job has to tidy up, before it is ended by force."""


class Cancelled(Exception):
    """The person stopped the job."""


class Reporter:
    """A job's first argument, through which it says how it is getting on."""

    def __init__(self, send: Callable[[tuple[str, Any]], None], inbox: SimpleQueue[object] | None = None) -> None:
        self._send, self._inbox = send, inbox or SimpleQueue()

    def __call__(self, doing: str, done: int = 0, total: int = 0) -> None:
        self._send(("progress", (doing, done, total)))

    def counting(self, doing: str, total: int) -> Callable[[int], None]:
        """For an operation that says how much more it has done."""
        done = 0

        def advance(more: int) -> None:
            nonlocal done
            self(doing, done := done + more, total)

        advance(0)
        return advance

    def partial(self, result: object) -> None:
        """What has been found so far."""
        self._send(("partial", result))

    def receive(self) -> Any:
        """Waits for what `Job.tell` sends, so that a job can get ready before it knows all that it is to do."""
        if isinstance(told := self._inbox.get(), Cancelled):
            raise told
        return told


class Job(Generic[Result]):
    """`work` is a function at the top of a module. Its arguments, its result and its errors are pickled."""

    def __init__(self, work: Callable[..., Result], *arguments: object) -> None:
        self.progress: tuple[str, int, int] = ("", 0, 0)
        self.partial: Any = None
        self._is_cancelled = False
        spawning = multiprocessing.get_context("spawn")
        self._news, theirs = spawning.Pipe(duplex=False)
        leash, self._leash = spawning.Pipe(duplex=False)
        self._process = spawning.Process(target=_work, args=(work, arguments, theirs, leash))
        self._process.start()
        theirs.close()
        leash.close()

    @property
    def is_alive(self) -> bool:
        return not self._is_cancelled and self._process.is_alive()

    def tell(self, more: object) -> None:
        """If the job has ended, `wait` says why."""
        with suppress(OSError):
            self._leash.send(more)

    def cancel(self) -> None:
        self._is_cancelled = True
        self._leash.close()

    def wait(self) -> Result:
        """It blocks, keeping `progress` and `partial` up to date, and raises whatever the job raised."""
        try:
            while True:
                kind, content = self._next_news()
                if kind == "progress":
                    self.progress = content
                elif kind == "partial":
                    self.partial = content
                else:
                    break
        finally:
            self._process.join()
            self._news.close()
            self._leash.close()
        if kind == "error":
            raise content
        result: Result = content
        return result

    def _next_news(self) -> tuple[str, Any]:
        try:
            kind, content = self._news.recv()
        except (EOFError, OSError):
            died = TipoffError("The work stopped before it was done, perhaps for want of memory. Try again.")
            return "error", Cancelled() if self._is_cancelled else died
        return kind, content


def _work(work: Callable[..., object], arguments: tuple[object, ...], news: Any, leash: Any) -> None:
    inbox: SimpleQueue[object] = SimpleQueue()

    def stop_when_let_go() -> None:
        """The leash closes when the job is cancelled, and also when the server is killed."""
        with suppress(EOFError, OSError):
            while True:
                inbox.put(leash.recv())
        _thread.interrupt_main()
        # That does not wake a thread which is waiting.
        inbox.put(Cancelled())
        time.sleep(GRACE_SECONDS)
        os._exit(1)

    # As at the command line: rules and cards are millions of objects, and none is garbage.
    gc.set_threshold(100_000, 50, 100)
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with suppress(BrokenPipeError, KeyboardInterrupt):
        try:
            threading.Thread(target=stop_when_let_go, daemon=True).start()
            news.send(("result", work(Reporter(news.send, inbox), *arguments)))
        except KeyboardInterrupt:
            news.send(("error", Cancelled()))
        except Exception as error:
            error.add_note(traceback.format_exc())
            news.send(("error", error))
