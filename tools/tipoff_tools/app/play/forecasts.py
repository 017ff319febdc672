"""The chance of winning, worked out behind the game, so that no click waits for it."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor

from tipoff.api.live import Forecaster, Untold
from tipoff.errors import TipoffError
from tipoff_tools.app.play.tabletop import Tabletop

GAMES = 300
"""Enough for a graph: about five points either way at the start, and fewer later."""
LONG_GAP = 40
"""After so many lines with no figure, as when a game is resumed or run on, the whole graph is worked out."""
REST_SECONDS = 0.3
"""Someone who is clicking quickly wants the processor for his game."""

forecasting = ThreadPoolExecutor(1)
"""One thread for all tabs, since a game's rules compile their programs as they are first needed."""


class Forecasts:
    def __init__(self, top: Tabletop, on_change: Callable[[], None]) -> None:
        self._top, self._on_change = top, on_change
        self.shares: dict[int, float] = {}
        """The home team's chance after some of the lines, which are counted from 0."""
        self.obstacle = ""
        self._steps = 0
        self._seats = top.session.onlookers
        self._game = top.session.game
        self._is_working = False
        self._standing: object = None

    def forget_undone(self) -> None:
        """Call it after every step."""
        session = self._top.session
        self._steps += 1
        if session.game is not self._game:
            self.shares = {line: share for line, share in self.shares.items() if line < len(self._top.view.events)}
        if session.onlookers != self._seats and session.game.has_secrets:
            self.shares = {}
        self._game, self._seats = session.game, session.onlookers

    async def catch_up(self) -> None:
        if self._is_working:
            return
        self._is_working, done = True, -1
        try:
            while done != self._steps and not self._top.failure:
                steps = self._steps
                await asyncio.sleep(REST_SECONDS)
                if steps == self._steps and not self._top.is_busy:
                    await self._forecast()
                    done = steps
        finally:
            self._is_working = False

    async def _forecast(self) -> None:
        game, seats, line = self._game, self._seats, len(self._top.view.events) - 1
        # A second forecast of one line would differ from the first by luck alone.
        standing = game.is_over, [side.score for side in self._top.view.sides]
        if line in self.shares and standing == self._standing:
            return
        forecaster, is_far = Forecaster(game, seats), line - max(self.shares, default=0) > LONG_GAP

        def shares() -> dict[int, float]:
            return forecaster.by_line() if is_far else {max(0, line): forecaster.chances(GAMES)[1].share}

        try:
            found = await asyncio.get_running_loop().run_in_executor(forecasting, shares)
        except Untold:
            return
        except TipoffError as error:
            found, self.obstacle = {}, str(error)
        if game is self._game and (seats == self._seats or not game.has_secrets):
            self.shares = dict(sorted((found | self.shares if is_far else self.shares | found).items()))
            self._standing = standing
            self._on_change()
