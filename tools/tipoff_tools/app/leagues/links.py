"""Where a league's pages are in the app."""

from functools import lru_cache
from pathlib import Path

from tipoff_tools.app.widgets import address
from tipoff_tools.league.playoffs import Series
from tipoff_tools.league.reports.sections import TABLES
from tipoff_tools.league.rows import LeagueGame
from tipoff_tools.render.table import Cell, Name, Number, Score


@lru_cache(maxsize=4096)
def _address(page: str, file: str, **query: object) -> str:
    return address(f"/leagues/{page}", file=file, **query)


class Links:
    """Given a cell, it gives its address, or nothing."""

    def __init__(self, path: Path) -> None:
        self._file = path.as_posix()

    def to(self, page: str, **query: object) -> str:
        return _address(page, self._file, **query)

    def __call__(self, cell: Cell) -> str:
        if isinstance(cell, Number | Score) and cell.game:
            return self.to("game", game=cell.game)
        if isinstance(cell, Name) and cell.is_player:
            return self.to("player", team=cell.team, name=cell.text)
        if isinstance(cell, Name):
            return self.to("team", team=cell.team)
        return ""

    def series(self, series: Series) -> str:
        return self.to("series", game=series.numbers[0]) if series.games else ""

    def table(self, game: LeagueGame, **more: object) -> str:
        """It names the teams, since another bracket may give the number to others."""
        return self.to("table", game=game.number, away=game.away, home=game.home, **more)

    def sheets(self, stage: str = "") -> dict[str, str]:
        return {f"{name}.csv": self.to("download", table=name, stage=stage) for name in TABLES}
