"""A game in a file of its own: beginning one, and taking one up."""

import threading
from dataclasses import dataclass
from pathlib import Path

from nicegui import ui

from tipoff.api.live import GameStart
from tipoff.api.pairing import Pairing
from tipoff_tools.app import folder, frame, jobs, problems, widgets
from tipoff_tools.app.play.table import STYLES, play_at_table
from tipoff_tools.game.progress import Departure, Progress, Seats
from tipoff_tools.game.saved_games import SavedGame, usual_name
from tipoff_tools.game.session import Session
from tipoff_tools.render.game_report import GameReport

_naming = threading.Lock()
_just_begun: dict[Path, tuple[SavedGame, Progress, GameStart]] = {}
"""The table takes these over, and so need not check the rules a second time."""


@dataclass(frozen=True)
class NewGame:
    rules: str
    away: Path
    home: Path
    seats: Seats
    neutral: bool = False
    seed: int | None = None
    situation: str = ""
    lineups: tuple[str, str, str] = ("", "", "")
    """Starters, minutes and who sits out, as they are typed."""
    lineups_file: str = ""


def table_address(path: Path) -> str:
    return widgets.address("/play/table", file=path.as_posix())


async def tip_off(game: NewGame) -> None:
    ui.navigate.to(table_address(await jobs.in_thread("Dealing the cards", _begin, game)))


def _begin(game: NewGame) -> Path:
    away, home = (str(folder.readable(each)) for each in (game.away, game.home))
    situation = str(folder.inside(game.situation)) if game.situation else None
    pairing = Pairing.named(game.rules, away, home, None, game.neutral, situation, "live")
    for path in (*pairing.rules.selection.overlays, *(each.path for each in pairing.rules.selection.lineage)):
        folder.readable(path)
    if game.lineups_file or any(game.lineups):
        pairing.fix_lineups(folder.inside(game.lineups_file) if game.lineups_file else None, *game.lineups)
    start = pairing.start(game.seed)
    progress = Session(start, game.seats).progress()
    with _naming:
        saved = SavedGame.begin(pairing, folder.unused("games", usual_name(pairing), ".json"), replace=False)
        saved.save(progress)
    _just_begun[saved.path] = saved, progress, start
    return saved.path


def _start_of(saved: SavedGame, stored: Progress) -> GameStart:
    with saved.reopened(stored.game.seed) as start:
        return start


@frame.page("/play/table", "Play", STYLES)
async def table(file: str = "") -> None:
    path = folder.inside(file)
    if path in _just_begun:
        saved, stored, start = _just_begun.pop(path)
        await play_at_table(start, saved, stored.seats, saved.notes, ("Home", "/"))
        return
    saved, stored = await jobs.in_thread("Opening the game", SavedGame.open, path)
    try:
        start = await jobs.in_thread("Opening the game", _start_of, saved, stored)
        await play_at_table(start, saved, stored.seats, [*saved.notes, *saved.about_house_rules], ("Home", "/"))
    except Departure as departure:
        report = GameReport(stored.game, stored.boxes, saved.notes, stored.is_over)
        frame.banner(report.title, "As it was stored")
        with frame.body():
            problems.problem(departure)
            widgets.report(report.post(with_plays=True))
