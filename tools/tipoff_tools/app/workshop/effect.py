"""What a rule does to the game, shown while it is being measured."""

import asyncio
from contextlib import suppress
from dataclasses import replace

from nicegui import background_tasks, ui

from tipoff.errors import FileError, TipoffError
from tipoff_tools.app import jobs, problems, widgets
from tipoff_tools.app.worker import Cancelled
from tipoff_tools.app.workshop import work
from tipoff_tools.app.workshop.bench import Bench, meaning_of
from tipoff_tools.app.workshop.spare import spare
from tipoff_tools.rules.diff.comparison import Comparison
from tipoff_tools.rules.diff.highlights import Highlights
from tipoff_tools.rules.diff.page import plotted, report_parts
from tipoff_tools.rules.diff.summary import headline_and_rest
from tipoff_tools.rules.diff.tables import glance_table
from tipoff_tools.rules.writing.house_rule import changes_in

LULL = 0.3
"""Seconds after a clean glance. The next key would stop the worker, and another is slow to get ready."""
MOST_ROWS = 6
MOST_REMEMBERED = 12
_remembered: dict[object, Comparison] = {}
"""By what each depends on, so that going back to a rule, or undoing an edit, loses no figures."""


def _games_in(comparison: Comparison) -> int:
    return comparison.measured.games if comparison.measured else 0


def full_report(comparison: Comparison) -> None:
    widgets.markup("rules/diff/report.html", **report_parts(comparison))


class Effect:
    def __init__(self, bench: Bench) -> None:
        self._bench = bench
        sets = bench.game.card_sets
        self._run: asyncio.Task[None] | None = None
        self._measuring: object = None
        """What the figures in view, or on their way, are for."""
        self._latest: Comparison | None = None
        widgets.text("What it does", "kicker", "h2")
        self._status = widgets.box("run-status")
        self._found = widgets.box("found")
        with widgets.box("actions") as self._more:
            widgets.button("The full report", self._report)
            titles = {name: each.title for name, each in sets.items()}
            self._cards = widgets.select("Measured with", titles, next(iter(sets), None), self._again)
        self._more.set_visibility(False)
        with self._status:
            widgets.busy("Checking the rule")
        bench.on_edit.append(self._edited)
        bench.on_judged.append(self._judged)
        ui.context.client.on_disconnect(self._leave)
        self._get_ready()

    @property
    def _old(self) -> work.Named:
        return self._bench.game.name, self.cards

    def _get_ready(self) -> None:
        if self._status.client.has_socket_connection:
            spare.prepare(self._old)

    @property
    def cards(self) -> str | None:
        chosen: str | None = self._cards.value
        return chosen

    @property
    def comparison(self) -> Comparison | None:
        """None unless it is of the rule as it now stands."""
        return self._latest if self._measuring is not None else None

    def _edited(self) -> None:
        with suppress(FileError):
            if meaning_of(self._bench.text) == self._measuring:
                return
        self._stop()
        self._measuring = None
        self._found.classes("outdated")
        self._get_ready()

    def _stop(self) -> None:
        if self._run:
            self._run.cancel()

    def _leave(self) -> None:
        spare.drop()
        if self._run and not self._run.done():
            self._stop()
            self._say_stopped()

    def _again(self) -> None:
        self._measuring = None
        self._judged()

    def _judged(self) -> None:
        bench = self._bench
        if bench.seems_sound and meaning_of(bench.text) == self._measuring:
            return
        self._stop()
        self._measuring = None
        self._latest = None
        self._status.clear()
        self._more.set_visibility(False)
        with self._status:
            if not bench.seems_sound:
                widgets.text("It will be measured once its mistakes are mended.", "quiet")
            elif not (bench.draft.is_on_disk and changes_in(bench.text)):
                self._found.clear()
                advice = "Make a change, and thousands of games are played with it and without it, on the same dice."
                widgets.empty("Nothing to measure yet", advice)
            else:
                self._measuring = meaning_of(bench.text)
                self._run = background_tasks.create(self._measure())

    async def _measure(self) -> None:
        await asyncio.sleep(LULL)
        if not self._status.client.has_socket_connection:
            self._say_stopped()
            return
        with self._status:
            try:
                await self._follow(self._old, (self._bench.rules_name, self.cards))
            except Cancelled:
                self._say_stopped()
            except (TipoffError, OSError) as error:
                self._found.clear()
                problems.problem(error)

    async def _follow(self, old: work.Named, new: work.Named) -> None:
        """Figures that were found before are shown at once. Unless they are final, they stand until overtaken."""
        key = await asyncio.to_thread(work.digest_of, old, new)
        if known := _remembered.get(key):
            self._show(known)
            if known.measured and known.measured.is_final:
                return

        def show(found: Comparison) -> None:
            if known and _games_in(found) < _games_in(known):
                return
            self._show(found)
            if key and found.measured:
                _remembered[key] = found
                if len(_remembered) > MOST_REMEMBERED:
                    del _remembered[next(iter(_remembered))]

        show(await jobs.watch("Starting", spare.compare(old, new), on_partial=show))

    def _say_stopped(self) -> None:
        with self._status, widgets.box("actions"):
            widgets.text("Stopped.", "quiet")
            widgets.button("Measure again", self._again).classes("small")

    def _show(self, comparison: Comparison) -> None:
        if self._found.is_deleted:
            return
        self._latest = comparison
        measured = comparison.measured
        table = glance_table(Highlights(measured), MOST_ROWS) if measured else None
        changes = [each for each in comparison.changes if (each.kind, each.change) != ("state", "added")]
        self._found.clear()
        with self._found.classes(remove="outdated"):
            told = replace(comparison, changes=changes or comparison.changes)
            widgets.markup(
                "app/workshop/effect.html",
                comparison=told,
                table=table,
                plotted=plotted,
                headline_and_rest=headline_and_rest,
            )
        self._more.set_visibility(True)
        if measured:
            self._get_ready()

    def _report(self) -> None:
        if comparison := self.comparison:
            with widgets.dialog(comparison.title, wide=True):
                full_report(comparison)
