"""One tab's game: its session and its store, and what the person is looking at. It draws nothing."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any

from tipoff.api.live import GameStart
from tipoff.errors import FileError, TipoffError
from tipoff.model.live import Draw, SideRef, View
from tipoff_tools.game.progress import Progress, Seats, Store
from tipoff_tools.game.session import Reply, Session
from tipoff_tools.game.table_words import chores_due
from tipoff_tools.paper.showcase import Showcase


class Tabletop:
    """Making one replays the stored game, so do it in a thread."""

    view: View
    progress: Progress

    def __init__(self, start: GameStart, store: Store, seats: Seats, notes: Sequence[str]) -> None:
        self.store, self.notes = store, notes
        self.showcase = Showcase(start.rules, start.teams)
        self.showcase.lay_out_all(start.program)
        self.on_change: Callable[[], None] = lambda: None
        self.is_busy = False
        self.failure: TipoffError | OSError | None = None
        """Why play cannot go on: a rule has failed, or a step could not be saved."""
        self.uncovered: str | None = None
        """The seat whose secrets are on a screen that two share."""
        self.chosen: int | None = None
        """The line whose dice and cards are on the table, counted from 0."""
        self.latest: int | None = None
        """The last line that has any, which is the chosen one until the person looks back."""
        self.first_new = 0
        self.chores = ""
        with start.rules.source.quoting():
            stored = store.load()
            self.session = Session(start, seats, stored, is_watched=True)
            self._play_on(0)
        # Only to look at a game must not take it from another tab.
        if stored is None or (stored.seats, len(stored.tape)) != (seats, len(self.session.tape)):
            store.save(self.progress)

    @property
    def seats_seen(self) -> tuple[str, ...]:
        return (self.uncovered,) if self.uncovered else self.session.onlookers

    @property
    def coached(self) -> list[SideRef]:
        return [side for side in self.session.game.sides if side.seat in self.session.seats.coached]

    def if_idle(self, action: Callable[[], object]) -> Callable[[], object]:
        """A step is played in a thread, and nothing may look at the game meanwhile."""
        return lambda: None if self.is_busy else action()

    async def reply(self, typed: str, reply: Reply) -> str:
        return await self.step(lambda: self.session.reply(typed, reply))

    async def step(self, change: Callable[[], Any]) -> str:
        """Makes a change, plays on and saves. Gives what was wrong with it, if anything, and then nothing has moved.

        A click that comes meanwhile is dropped, since it was meant for a prompt that has gone.
        """
        if self.is_busy or self.failure:
            return ""
        self.is_busy = True
        try:
            complaint = await asyncio.to_thread(self._step, change)
        finally:
            self.is_busy = False
        if not complaint:
            self.uncovered = None
            self.on_change()
        return complaint

    def change_seats(self, seats: Seats) -> None:
        self.session = Session(self.session.start, seats, self.progress, is_watched=True)

    def _step(self, change: Callable[[], Any]) -> str:
        try:
            with self.session.start.rules.source.quoting():
                try:
                    change()
                except FileError:
                    raise
                except TipoffError as complaint:
                    return str(complaint)
                self._play_on(len(self.view.events))
            self.store.save(self.progress)
        except (TipoffError, OSError) as failure:
            self.failure = failure
        return ""

    def _play_on(self, seen: int) -> None:
        session = self.session
        while session.play_on() == "glance":
            pass
        self.view, self.progress = session.view(), session.progress()
        self.chores = chores_due(session) if isinstance(session.asked, Draw) else ""
        events = self.view.events
        if seen != len(events):
            # When a game is opened, none of its lines is new.
            self.first_new = seen or len(events)
        latest_first = range(len(events) - 1, -1, -1)
        self.latest = next((at for at in latest_first if events[at].why), len(events) - 1 if events else None)
        self.chosen = self.latest
