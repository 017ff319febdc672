"""A worker that is started ahead, so that an edit waits only for what it has changed. There is one for all tabs."""

from typing import Any

from tipoff_tools.app import jobs
from tipoff_tools.app.worker import Job
from tipoff_tools.app.workshop import work
from tipoff_tools.rules.diff.comparison import Comparison


class Spare:
    def __init__(self) -> None:
        self._old: work.Named | None = None
        self._job: Job[Any] | None = None

    def prepare(self, old: work.Named) -> Job[Comparison]:
        if not (self._job and self._job.is_alive and self._old == old):
            self.drop()
            self._old = old
            self._job = jobs.start(work.compare_when_told, old)
        return self._job

    def compare(self, old: work.Named, new: work.Named) -> Job[Comparison]:
        """The job is the caller's from now on."""
        job = self.prepare(old)
        self._job = None
        job.tell(new)
        return job

    def drop(self) -> None:
        if self._job:
            jobs.drop(self._job)
        self._job = None


spare = Spare()
