"""The game and the card set that an address names. Only those on offer can be named, so no path leads out."""

import asyncio
import random
import re
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from nicegui import ui

from tipoff.api.cards import Listing
from tipoff.api.rules import load_rules, split_name
from tipoff.errors import TipoffError
from tipoff_tools.app import folder, frame, jobs, widgets
from tipoff_tools.app.play.catalog import Playable, game_named, playable_games
from tipoff_tools.app.play.saved import NewGame, tip_off
from tipoff_tools.cards import binder
from tipoff_tools.game.progress import Seats

Result = TypeVar("Result")
STYLES = ["paper/paper.css", "app/play/home.css", "app/cards/cards.css", "app/cards/cards.js"]


def own_name(card_set: Path) -> str:
    """For an address, in which a bare name is that of a set that comes with Tipoff."""
    return f"./{card_set.as_posix()}"


@dataclass(frozen=True)
class Binder:
    """A card set."""

    path: Path
    """From the app's folder, unless it comes with Tipoff."""
    title: str
    teams: list[Listing]
    is_own: bool

    @property
    def name(self) -> str:
        """In an address."""
        return own_name(self.path) if self.is_own else self.path.name

    def team(self, file: str) -> Listing:
        if (found := next((each for each in self.teams if each.path.name == file), None)) is None:
            raise TipoffError(f"{self.title} has no team in a file called `{file}`. It may have been renamed.")
        return found


@dataclass(frozen=True)
class Game:
    rules: str
    """As it is typed in a command, with any options and house rules."""
    playable: Playable
    binders: list[Binder]
    all_titles: dict[str, str]
    """The title of every game, by its name."""

    @property
    def title(self) -> str:
        return self.playable.title

    @property
    def extras(self) -> list[str]:
        return split_name(self.rules)[1:]

    @property
    def id(self) -> str:
        return load_rules(self.playable.name).folder.id

    @property
    def own_teams(self) -> Path:
        """Where a team goes that is typed in or copied for no other set."""
        return folder.named("cards", f"my {self.id} teams")

    @property
    def own_sets(self) -> dict[str, str]:
        """The titles of the user's own, by their names."""
        return {each.name: each.title for each in self.binders if each.is_own}

    @property
    def homes(self) -> dict[Listing, Binder]:
        """Every team, with its set."""
        return {team: each for each in self.binders for team in each.teams}

    def binder(self, name: str | Path) -> Binder:
        if fault := self.playable.broken_sets.get(Path(name)):
            raise fault
        by_name = (each for each in self.binders if each.name == name)
        by_path = (each for each in self.binders if each.path == Path(name))
        if (first := next(by_name, None) or next(by_path, None)) is None:
            raise TipoffError(f"{self.title} has no card set called `{name}` here. It may have been moved or renamed.")
        return first

    def address(self, page: str = "", **query: object) -> str:
        return _address(page, self.rules, **query)

    def banner(self, title: str, page: str | None = None) -> ui.element:
        """With a `page`, it has a menu that leads to that page for every other game."""
        links = {} if page is None else {words: _address(page, name) for name, words in self.all_titles.items()}
        with frame.banner(title) as inner:
            way = widgets.markup("app/cards/way.html", game=self, links=links, is_top=page == "")
        way.move(inner, 0)
        return inner


def _address(page: str, rules: str, **query: object) -> str:
    return widgets.address(f"/cards/{page}".rstrip("/"), rules=rules, **query)


def find_game(rules: str) -> Game:
    """With none named, it is the one whose cards the user last touched, or else the one with the most."""
    games = {game.name: game for game in playable_games()}
    name, *extras = split_name(rules) if rules else [max(games.values(), key=_interest).name]
    if (game := game_named(games.values(), name)) is None:
        raise TipoffError(f"There is no game called `{name}` in this folder.")
    for extra in extras:
        is_option = re.fullmatch(r"[\w-]+", extra)
        if not is_option and str(Path(extra)) not in game.house_rules:
            raise TipoffError(f"There is no house rule `{extra}` for {game.title} in this folder.")
    binders = [_binder(Path(path), each.title, each.teams) for path, each in game.card_sets.items()]
    return Game("+".join([game.name, *extras]), game, binders, {each.name: each.title for each in games.values()})


async def open_game(rules: str) -> Game:
    """A page begins with it."""
    game = await jobs.in_thread("Opening the binder", find_game, rules)
    if game.playable.fault:
        raise game.playable.fault
    return game


async def in_worker(title: str, work: Callable[..., Result], *arguments: object) -> Result:
    """If the tab has been closed by the time the job ends, whatever was to show its outcome is called off."""
    page = ui.context.client.content
    try:
        return await jobs.in_worker(title, work, *arguments)
    finally:
        if page.is_deleted:
            raise asyncio.CancelledError


def _binder(path: Path, title: str, teams: list[Listing]) -> Binder:
    is_own = not binder.is_bundled(path)
    return Binder(folder.inside(path) if is_own else path, title, teams, is_own)


def _interest(game: Playable) -> tuple[float, int]:
    """When the user last changed one of its teams, and then how many teams it has."""
    own = (team for path, each in game.card_sets.items() if not binder.is_bundled(Path(path)) for team in each.teams)
    return max((team.path.stat().st_mtime for team in own), default=0), game.team_count


async def play_with(game: Game, cards: Binder, home: Listing | None = None) -> None:
    """The user coaches `home`, against another team of its set, or else of the game's usual one."""
    home = home or random.choice(cards.teams)
    choices = ([team for team in each.teams if team != home] for each in (cards, *game.binders))
    away = random.choice(next(filter(None, choices), [home]))
    await tip_off(NewGame(game.rules, away.path, home.path, Seats(("home",))))


def league_button(game: Game, cards: Binder) -> None:
    if len(cards.teams) > 1:
        widgets.link_button("Start a league", widgets.address("/leagues/new", rules=game.rules, cards=cards.path))


async def offer_set(title: str, words: str, earlier: Game, rules: str, path: Path) -> None:
    """Says that a set has been written, and what can be done with it. It carries its options, but not house rules."""
    house_rules = [each for each in split_name(rules)[1:] if each in earlier.playable.house_rules]
    game = await jobs.in_thread("Opening the binder", find_game, "+".join([earlier.playable.name, *house_rules]))
    cards = game.binder(path)
    with widgets.box("panel success").props("role=status"):
        widgets.heading(title, 3)
        widgets.prose(f"{words} Its files are in `{path.as_posix()}`.")
        with widgets.box("actions"):
            widgets.button("Play a game", lambda: play_with(game, cards), primary=True)
            league_button(game, cards)
            widgets.link_button("See the cards", game.address("set", cards=cards.name))
            widgets.link_button("Print them", game.address("print", cards=cards.name))
