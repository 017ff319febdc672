"""One tab's hold on a league: what it has seen of it, and the changes that it makes."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from nicegui import ui

from tipoff.errors import TipoffError, hints_of
from tipoff_tools.app import folder, jobs
from tipoff_tools.app.leagues.links import Links
from tipoff_tools.app.leagues.opened import opened
from tipoff_tools.league import restoring
from tipoff_tools.league.league import League, Overtaken
from tipoff_tools.league.moves import books
from tipoff_tools.league.store import StoredLeague

Result = TypeVar("Result")
Change = Callable[[League], Sequence[str]]
"""It gives what to tell."""


@dataclass(frozen=True)
class News:
    said: Sequence[str]
    undo: Change | None = None
    stamp: object = None
    """The league's, just after the change. Once it has another, `undo` is not offered."""
    is_warning: bool = False


_waiting: dict[Path, News] = {}


def tell_next_page(path: Path, news: News) -> None:
    _waiting[path] = news


def _undoing(said: Sequence[str]) -> Change | None:
    for hint in (hint for each in said for hint in hints_of(each)):
        if hint.action == "undo":
            return restoring.restore_last
        if hint.action == "take_back_move":
            numbers = str(hint.details["moves"])
            return lambda league: books.take_back_moves(league, books.find_moves(league, [numbers]))
    return None


class Desk:
    redraw: Callable[[], Awaitable[None]]

    def __init__(self, query: Mapping[str, str]) -> None:
        self.query = dict(query)
        self.path = folder.inside(self.asked("file"))
        self.links = Links(self.path)
        self.stamp: object = None
        """The league's, as the page shows it."""
        self.news = _waiting.pop(self.path, None)
        self.is_busy = False
        self._client = ui.context.client

    def asked(self, name: str) -> str:
        return self.query.get(name, "")

    @property
    def game_asked(self) -> int:
        if not (text := self.asked("game")).isdecimal() or len(text) > 9:
            raise TipoffError(f"`{text}` is not the number of a game.")
        return int(text)

    def _with_league(self, work: Callable[[StoredLeague], Result]) -> Result:
        with opened(self.path) as league:
            return work(league)

    async def read(self, doing: str, work: Callable[[StoredLeague], Result]) -> Result:
        with self._client.content:
            return await jobs.in_thread(doing, self._with_league, work)

    async def glance(self, work: Callable[[StoredLeague], Result]) -> Result:
        """With no busy notice, which would be in the way of someone who is typing."""
        return await asyncio.to_thread(self._with_league, work)

    @contextmanager
    def acting(self) -> Iterator[None]:
        """The control that was pressed may be gone before the action ends."""
        self.is_busy = True
        try:
            with self._client.content:
                yield
        finally:
            self.is_busy = False

    async def change(self, doing: str, work: Change, then: str = "", undo: Change | None = None) -> None:
        """In one transaction, and only to the league as the page shows it. `then` is a page to go on to."""

        def make(league: StoredLeague) -> News:
            with league.changing():
                league.check_stamp(self.stamp)
                said = work(league)
                return News(said, undo or _undoing(said), league.stamp)

        if self.is_busy:
            return
        with self.acting():
            try:
                news = await self.read(doing, make)
            except Overtaken as error:
                await self.catch_up(error)
            else:
                await self.tell(news, then)

    async def catch_up(self, error: Overtaken) -> None:
        await self.tell(News([f"{error} This is how it stands now."], is_warning=True))

    async def tell(self, news: News, then: str = "") -> None:
        if then:
            tell_next_page(self.path, news)
            ui.navigate.to(then)
        else:
            self.news = news
            await self.redraw()
