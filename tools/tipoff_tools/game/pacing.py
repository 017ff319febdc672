"""When play waits for the person, although the rules need nothing from him."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from tipoff.model.live import Draw, Need, Throw
from tipoff.model.types import UNSET


@dataclass(frozen=True)
class Run:
    """No prompts until a stretch is over, or with none, the game."""

    stretch: str | None


class Pacing:
    """A stretch of play, such as a minute, is over when its mark changes."""

    def __init__(self, mark_of: Callable[[str], object], person_throws: bool) -> None:
        self._mark_of, self._person_throws = mark_of, person_throws
        self._run: Run | None = None
        self._run_mark: object = None
        self._pace_mark: object = UNSET
        self._has_thrown = False

    @property
    def is_running(self) -> bool:
        return self._run is not None

    def start_run(self, run: Run) -> None:
        self._run, self._run_mark = run, run.stretch and self._mark_of(run.stretch)

    def end_run_if_due(self) -> None:
        if self._run and self._run.stretch and self._mark_of(self._run.stretch) != self._run_mark:
            self._run, self._pace_mark, self._has_thrown = None, None, self._person_throws

    def at_pause(self, pace: str) -> Literal["go on", "glance", "wait"]:
        """A person who is throwing dice or turning cards sets the pace himself, so he is only shown the board."""
        if self._run or self._pace_mark == (mark := (pace, self._mark_of(pace))):
            return "go on"
        is_first = self._pace_mark is UNSET
        is_busy = self._has_thrown or (is_first and self._person_throws)
        self._pace_mark, self._has_thrown = mark, False
        if is_busy:
            return "glance"
        return "go on" if is_first else "wait"

    def note_reply(self, pace: str, asked: Need | None) -> None:
        if asked is None:
            self._run = None
        if asked is None or not self._person_throws:
            self._pace_mark = pace, self._mark_of(pace)
        self._has_thrown |= isinstance(asked, Throw | Draw)
