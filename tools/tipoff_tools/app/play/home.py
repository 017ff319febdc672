"""The first screen: a game to play at once, and whatever was left unfinished."""

import random
from dataclasses import dataclass
from datetime import datetime
from itertools import islice

from tipoff_tools.app import folder, frame, jobs, widgets
from tipoff_tools.app.play.catalog import Playable, playable_games
from tipoff_tools.app.play.saved import NewGame, table_address, tip_off
from tipoff_tools.app.unfinished import FINDERS, Unfinished
from tipoff_tools.game.progress import Seats
from tipoff_tools.game.saved_games import Glimpse, glimpse_of

MOST_GAMES, MOST_FINISHED = 60, 9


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
            games=games,
            titles={game.name: game.title for game in games},
            address=widgets.address,
        )


def _count_teams(game: Playable) -> int:
    return sum(len(cards.teams) for cards in game.card_sets.values())


def _offer(games: list[Playable], last_played: str) -> None:
    """Two teams, in the game that was played last, or else in the one with the most cards."""
    ready = [game for game in games if game.card_sets and len(next(iter(game.card_sets.values())).teams) > 1]
    game = max(ready, key=lambda game: (game.name.rpartition("/")[2] == last_played, _count_teams(game)))
    cards = next(iter(game.card_sets.values()))
    away, home = random.sample(cards.teams, 2)
    with frame.banner(f"{away.name} at {home.name}", f"Tonight · {game.title} · {cards.title}").classes("tonight"):
        widgets.text("You coach the home team. Tipoff rolls the dice, reads the cards and keeps the book.", "quiet")
        with widgets.box("actions"):
            new = NewGame(game.name, away.path, home.path, Seats(("home",)))
            widgets.button("Tip off", lambda: tip_off(new), primary=True, key="Enter").classes("large")
            widgets.link_button("Choose the teams", widgets.address("/play/new", rules=game.name), key="n").classes(
                "large"
            )
