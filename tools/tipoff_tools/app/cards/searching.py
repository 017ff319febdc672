"""Finds a player or a team in any of a game's sets."""

import asyncio

from nicegui import ui

from tipoff_tools.app import widgets
from tipoff_tools.app.cards.games import Game
from tipoff_tools.cards import binder
from tipoff_tools.render.words import there_are_more

MOST_FOUND = 60


def search_box(game: Game, results: ui.element, instead_of: ui.element) -> None:
    """What is found stands in place of another part of the page."""
    homes = game.homes

    async def search() -> None:
        asked = box.value.strip()
        found = await asyncio.to_thread(binder.search, asked, list(homes))
        if box.is_deleted or asked != box.value.strip():
            return
        instead_of.props["hidden"] = bool(asked)
        results.clear()
        with results:
            if found:
                more = there_are_more(len(found) - MOST_FOUND) if len(found) > MOST_FOUND else ""
                widgets.markup("app/cards/found.html", game=game, found=found[:MOST_FOUND], more=more, homes=homes)
            elif asked:
                widgets.empty(f"No player or team is called “{asked}”", "Try the start of one name, or another game.")

    box = widgets.field("Find a player or a team", on_change=search).props("type=search debounce=200").classes("search")
    box.props.update({"placeholder": "A name, or the start of one", "aria-keyshortcuts": "/"})
    results.props("aria-live=polite")
