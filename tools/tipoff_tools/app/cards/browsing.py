"""A set as a binder: a tab for each team, and a page of its cards as they print."""

import asyncio
from pathlib import Path

from markupsafe import Markup
from nicegui import ui

from tipoff.api.cards import Listing, open_shelf
from tipoff.errors import TipoffError
from tipoff_tools.app import folder, frame, jobs, problems, widgets
from tipoff_tools.app.cards.games import STYLES, Binder, Game, league_button, open_game, play_with
from tipoff_tools.app.cards.searching import search_box
from tipoff_tools.app.cards.spreadsheets import export_dialog
from tipoff_tools.cards import binder, copying
from tipoff_tools.render.words import counted


@frame.page("/cards/set", "Cards", STYLES)
async def card_set(rules: str = "", cards: str = "", team: str = "", card: str = "") -> None:
    """`team` is a file's name, and `card` a player to point out."""
    game = await open_game(rules)
    own = game.binder(cards)
    first = own.team(team) if team else own.teams[0]
    with game.banner(own.title) as banner:
        credit = open_shelf(game.rules).title_and_credit(own.path.resolve())[1]
        teams = counted(len(own.teams), "team")
        widgets.text(f"{teams} · {credit}" if credit else teams, "quiet")
        with widgets.box("actions"):
            league_button(game, own)
            widgets.link_button("Print the set", game.address("print", cards=own.name))
            widgets.button("Export the set", lambda: export_dialog(game, own))
            if own.is_own:
                widgets.link_button("Add a team", game.address("edit", cards=own.name))
                widgets.button("Remove the set", lambda: _remove_set(game, own))
            else:
                widgets.button("Copy the set", lambda: _copy(game, own))
    with frame.body(wide=True).classes("felt"):
        results = widgets.box()
        with widgets.box("binder") as whole:
            pages = _Pages(game, own)
        with banner:
            search_box(game, results, whole)
        if notes := binder.assumptions(own.path):
            with widgets.box("panel assumed", "details"):
                widgets.text("What was assumed in making these cards", tag="summary")
                widgets.report([*notes])
    await pages.turn_to(first, card)


async def _copy(game: Game, cards: Binder) -> None:
    out = folder.unused("cards", f"my {game.id} {cards.title}")
    await jobs.in_thread("Copying the set", copying.copy_set, cards.path, out, f"My {cards.title}")
    ui.navigate.to(game.address("set", cards=out.as_posix()))


async def _remove_set(game: Game, cards: Binder) -> None:
    if await _put_aside(cards.title, "set", copying.files_of_set(cards.path, [team.path for team in cards.teams])):
        # A folder elsewhere stays, since a game's rules may name it.
        if cards.path.parent == Path("cards") and not any(cards.path.iterdir()):
            cards.path.rmdir()
        ui.navigate.to(game.address())


async def _put_aside(title: str, noun: str, files: list[Path]) -> bool:
    """Gives whether the person agreed."""
    archive = folder.unused("removed", title, ".zip")
    consequence = f"It will be kept in {archive.as_posix()}. Games and leagues that have begun keep their own cards."
    if is_agreed := await widgets.confirm(f"Remove {title}?", consequence, f"Remove the {noun}"):
        copying.put_aside(list(map(folder.inside, files)), archive)
    return is_agreed


class _Pages:
    def __init__(self, game: Game, cards: Binder) -> None:
        self._game, self._cards, self._open = game, cards, cards.teams[0]
        with widgets.box("tabs", "nav").props('aria-label="Teams"'):
            self._tabs = {team: self._tab(team) for team in cards.teams}
        self._page = widgets.box("leaf")

    def _tab(self, team: Listing) -> ui.element:
        return widgets.Button(team.name).classes("tab").on("click", lambda: self.turn_to(team), [])

    async def _turn(self, pages: int) -> None:
        teams = self._cards.teams
        await self.turn_to(teams[(teams.index(self._open) + pages) % len(teams)])

    async def turn_to(self, team: Listing, player: str = "") -> None:
        game, where = self._game, {"cards": self._cards.name, "team": team.path.name}
        self._tabs[self._open].props.pop("aria-current", None)
        self._tabs[team].props["aria-current"] = "page"
        self._open = team
        ui.navigate.history.replace(game.address("set", **where))
        self._page.clear()
        with self._page:
            self._head(team, where)
            with widgets.box() as pockets:
                widgets.busy("Laying out the cards")
        try:
            drawn = await asyncio.to_thread(binder.drawn_cards, game.rules, team.path)
        except TipoffError as error:
            if not pockets.is_deleted:
                with pockets.clear():
                    self._refusal(error, where)
            return
        if not pockets.is_deleted:
            with pockets.clear():
                cards = [
                    (name, Markup(html), game.address("edit", **where, card=at))
                    for at, (name, html) in enumerate(drawn)
                ]
                widgets.markup("app/cards/pockets.html", cards=cards, player=player, is_own=self._cards.is_own)

    def _head(self, team: Listing, where: dict[str, str]) -> None:
        game, cards = self._game, self._cards
        with widgets.box("leaf-head"):
            widgets.heading(team.name)
            with widgets.box("actions"):
                widgets.button("Play", lambda: play_with(game, cards, team), primary=True, key="p")
                widgets.link_button("Edit" if cards.is_own else "Edit a copy", game.address("edit", **where), key="e")
                widgets.link_button("Print", game.address("print", **where))
                widgets.button("Export", lambda: export_dialog(game, cards, team))
                if cards.is_own:
                    widgets.button("Remove", lambda: self._remove(team))
                if len(cards.teams) > 1:
                    for sign, words, key, pages in (("←", "Previous", "ArrowLeft", -1), ("→", "Next", "ArrowRight", 1)):
                        arrow = widgets.button(sign, lambda pages=pages: self._turn(pages), key=key).classes("arrow")
                        arrow.props["aria-label"] = f"{words} team"

    def _refusal(self, error: TipoffError, where: dict[str, str]) -> None:
        game = self._game
        widgets.text("These cards have mistakes, so they cannot be shown or played yet.")
        with widgets.box("actions"):
            widgets.link_button("Mend them on the cards", game.address("edit", **where))
        problems.problem(error)
        if own := {path: title for path, title in game.playable.house_rules.items() if not Path(path).is_absolute()}:
            widgets.select(
                "If they were made for a house rule, read them with it",
                own,
                on_change=lambda event: ui.navigate.to(
                    widgets.address("/cards/set", rules=f"{game.rules}+{event.value}", **where)
                ),
            )

    async def _remove(self, team: Listing) -> None:
        if await _put_aside(team.name, "team", [team.path]):
            is_last = len(self._cards.teams) == 1
            ui.navigate.to(self._game.address() if is_last else self._game.address("set", cards=self._cards.name))
