"""The leagues in the folder, and the ways to start one."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from nicegui import ui

from tipoff.api.rules import load_rules, split_name
from tipoff.errors import TipoffError
from tipoff_tools.app import folder, frame, jobs, widgets
from tipoff_tools.app.leagues.desk import News, tell_next_page
from tipoff_tools.app.leagues.links import Links
from tipoff_tools.app.leagues.starting import KINDS, STYLES
from tipoff_tools.app.play.catalog import game_named, playable_games
from tipoff_tools.app.unfinished import FINDERS, Unfinished
from tipoff_tools.files import saving
from tipoff_tools.league.file import DamagedLeague
from tipoff_tools.league.glimpses import Glimpse, glimpse_of
from tipoff_tools.league.store import salvage

MOST_LISTED, MOST_AT_HOME = 60, 6


@dataclass(frozen=True)
class _Found:
    path: Path
    league: Glimpse | None
    fault: TipoffError | None = None

    @property
    def links(self) -> Links:
        return Links(self.path)


def _leagues(most: int) -> Iterator[_Found]:
    for path in folder.find("*.league")[:most]:
        try:
            yield _Found(path, glimpse_of(path))
        except TipoffError as error:
            yield _Found(path, None, error)


def _unfinished() -> Iterator[Unfinished]:
    for each in _leagues(MOST_AT_HOME):
        if (league := each.league) and not league.is_over:
            yield Unfinished(league.kind, league.title, league.state, each.links.to("today"))


FINDERS.append(_unfinished)


def _look_round(name: str) -> list[_Found]:
    """If a game is named, only its leagues that are under way."""
    found = list(_leagues(MOST_LISTED))
    if name and (game := game_named(playable_games(), name)):
        key = load_rules(game.name).folder.id
        return [each for each in found if each.league and each.league.game == key and not each.league.is_over]
    return found


async def _salvage(path: Path) -> None:
    new = folder.unused(str(path.parent), f"{path.stem}-salvaged", ".league")
    tell_next_page(new, News([await jobs.in_thread("Copying what is sound", salvage, path, new)]))
    ui.navigate.to(Links(new).to("today"))


async def _take_in(name: str, content: bytes) -> None:
    path = folder.unused("leagues", name.rpartition(".")[0], ".league")
    saving.save_file(path, content, replace=False)
    try:
        await jobs.in_thread("Opening the league", glimpse_of, path)
    except DamagedLeague:
        ui.navigate.reload()
    except TipoffError:
        path.unlink()
        raise
    else:
        ui.navigate.to(Links(path).to("today"))


@frame.page("/leagues", "Leagues", STYLES)
async def leagues(rules: str = "") -> None:
    """`rules` names a game and a house rule, which is to go in a league."""
    name, *extras = split_name(rules)
    found, house_rule = await jobs.in_thread("Looking for leagues", _look_round, name), "+".join(extras)
    with frame.banner("Put a house rule in a league" if house_rule else "Leagues"):
        if house_rule:
            about = f"Add `{house_rule}` to a league that is under way, or start one with it."
        else:
            about = "Play your own team's games at the table or on paper, and Tipoff plays the rest."
        widgets.prose(about).classes("quiet")
    with frame.body():
        sound = [each for each in found if each.league]
        widgets.markup(
            "app/leagues/listing.html",
            found=sound,
            kinds=KINDS,
            rules=rules,
            house_rule=house_rule,
            address=widgets.address,
        )
        if faulty := [each for each in found if each.fault]:
            widgets.heading("These cannot be opened")
        for each in faulty:
            with widgets.box("panel version warning"):
                widgets.prose(str(each.fault))
                if isinstance(each.fault, DamagedLeague):
                    widgets.button("Copy what is sound to a new league", partial(_salvage, each.path))
        if not house_rule:
            with widgets.folded("Bring in a league from elsewhere").classes("afterword"):
                widgets.upload("Drop its file here", _take_in, [".league"])
