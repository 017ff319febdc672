"""The first screen: a game to play at once, and whatever was left unfinished."""

import random
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path

from nicegui import ui

from tipoff_tools.app import folder, frame, jobs, problems, widgets
from tipoff_tools.app.play.catalog import Playable, playable_games
from tipoff_tools.app.play.saved import NewGame, table_address, tip_off
from tipoff_tools.app.unfinished import FINDERS, Unfinished
from tipoff_tools.files.saving import save_file
from tipoff_tools.game.progress import Seats, read_stored
from tipoff_tools.game.saved_games import Glimpse, glimpse_of

MOST_GAMES, MOST_FINISHED = 60, 9
_BESIDES = {
    "Leagues": "Replay a season, draft a league or hold a tournament.",
    "Cards": "Browse and print cards, type in your own, or make them from statistics.",
    "Workshop": "Read the rules, write a house rule, and see what it does.",
}


@dataclass(frozen=True)
class _Kept:
    game: Glimpse
    address: str
    day: datetime


def _look_round() -> tuple[list[Playable], list[_Kept], list[Unfinished]]:
    saved = (
        _Kept(game, table_address(path), datetime.fromtimestamp(path.stat().st_mtime))
        for path in folder.find("*.json")
        if (game := glimpse_of(path))
    )
    return playable_games(), list(islice(saved, MOST_GAMES)), [each for find in FINDERS for each in find()]


@frame.page("/", "Play", ["app/play/home.css"])
async def home() -> None:
    games, kept, others = await jobs.in_thread("Opening your folder", _look_round)
    _offer(games, kept[0].game.rules if kept else "")
    with frame.body():
        widgets.markup(
            "app/play/home.html",
            under_way=[each for each in kept if not each.game.is_over],
            finished=[each for each in kept if each.game.is_over][:MOST_FINISHED],
            others=others,
            sections=[(name, about, frame.menu()[name]) for name, about in _BESIDES.items()],
            games=games,
            titles={game.name: game.title for game in games},
            address=widgets.address,
        )
        with widgets.box("actions last"):
            widgets.button("Open a saved game from elsewhere", _ask_for_a_game, key="o")


def _ask_for_a_game() -> None:
    async def take(name: str, content: bytes) -> None:
        with problems.shown_in(remarks):
            ui.navigate.to(table_address(await jobs.in_thread("Opening the game", _copy_in, name, content)))

    with widgets.dialog("Open a saved game"):
        widgets.text("A copy goes in your folder, and play goes on in that copy.")
        widgets.upload("Drop the game here, or choose it", take, [".json"])
        remarks = widgets.box()


def _copy_in(name: str, content: bytes) -> Path:
    read_stored(content.decode("utf-8-sig", errors="replace"))
    save_file(path := folder.unused("games", Path(name).stem, ".json"), content, replace=False)
    return path


def _offer(games: list[Playable], last_played: str) -> None:
    """Two teams, in the game that was played last, or else in the one with the most cards."""
    ready = [game for game in games if game.card_sets and len(next(iter(game.card_sets.values())).teams) > 1]
    game = max(ready, key=lambda game: (game.name.rpartition("/")[2] == last_played, game.team_count))
    cards = next(iter(game.card_sets.values()))
    away, home = random.sample(cards.teams, 2)
    with frame.banner(f"{away.name} at {home.name}", f"Tonight · {game.title} · {cards.title}").classes("tonight"):
        widgets.text("You coach the home team. Tipoff rolls the dice, reads the cards and keeps the book.", "quiet")
        with widgets.box("actions"):
            new = NewGame(game.name, away.path, home.path, Seats(("home",)))
            widgets.button("Tip off", lambda: tip_off(new), primary=True, key="Enter").classes("large")
            choosing = widgets.address("/play/new", rules=game.name)
            widgets.link_button("Choose the teams", choosing, key="n").classes("large")
