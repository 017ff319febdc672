"""Work that takes more than a moment, and what the person sees meanwhile."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from nicegui import app, ui

from tipoff_tools.app import widgets
from tipoff_tools.app.worker import Job

Result = TypeVar("Result")
_running: set[Job[Any]] = set()


@contextmanager
def waiting(doing: str) -> Iterator[None]:
    """If the block takes more than a moment, the screen says what is being done."""
    with ui.context.client.content:
        notice = widgets.busy(doing).classes("floats")
    try:
        yield
    finally:
        _remove(notice)


async def in_thread(doing: str, work: Callable[..., Result], *arguments: object) -> Result:
    """For a second or two of work, such as loading rules. A page that is being built is sent first."""
    with waiting(doing):
        await ui.context.client.connected()
        return await asyncio.to_thread(work, *arguments)


async def in_worker(
    title: str, work: Callable[..., Result], *arguments: object, on_partial: Callable[[Any], object] | None = None
) -> Result:
    """Calls `work(reporter, *arguments)` in another process, with a bar and a button that stops it.

    These are in a dialog; but with `on_partial`, which shows results as they come, they stand in the current place.
    Stopping raises Cancelled, which the page takes quietly. The job goes on if its tab is closed.
    """
    await ui.context.client.connected()
    return await watch(title, start(work, *arguments), on_partial)


def start(work: Callable[..., Result], *arguments: object) -> Job[Result]:
    """Begins a job that nobody watches yet. It is stopped with the server."""
    _running.add(job := Job(work, *arguments))
    return job


def drop(job: Job[Any]) -> None:
    job.cancel()
    _running.discard(job)


async def watch(title: str, job: Job[Result], on_partial: Callable[[Any], object] | None = None) -> Result:
    """As `in_worker`, for a job that `start` has begun."""

    def stop() -> None:
        job.cancel()
        button.set_text("Stopping…")
        button.disable()

    with widgets.box("panel job") if on_partial else widgets.dialog(title, must_answer=True) as holder:
        doing = ui.label(title if on_partial else "Starting…").props("role=status")
        bar = ui.element("progress").props('aria-label="Progress"')
        button = widgets.button("Stop", stop, key="Escape")
    ending, shown = asyncio.ensure_future(asyncio.to_thread(job.wait)), None
    # If the task that awaits it is cancelled, nobody is left to hear how the job ended.
    ending.add_done_callback(lambda ended: ended.cancelled() or ended.exception())
    try:
        while not ending.done():
            await asyncio.wait([ending], timeout=0.2)
            if ending.done() or holder.is_deleted:
                continue
            said, done, total = job.progress
            doing.set_text(f"{said}: {done:,} of {total:,}" if total else said or doing.text)
            if total:
                bar.props.update(value=done, max=total)
            if on_partial and job.partial is not shown:
                on_partial(shown := job.partial)
        return ending.result()
    finally:
        drop(job)
        if isinstance(holder, widgets.Dialog):
            holder.close()
        else:
            _remove(holder)


def _remove(element: ui.element) -> None:
    if not element.is_deleted:
        element.delete()


@app.on_shutdown
def _cancel_all() -> None:
    for job in _running:
        job.cancel()
