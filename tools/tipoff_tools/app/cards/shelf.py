"""A game's card sets, the ways to get more, and a search through them all."""

from collections.abc import Iterator

from tipoff_tools.app import frame, jobs, problems, widgets
from tipoff_tools.app.cards.games import STYLES, find_game
from tipoff_tools.app.cards.searching import search_box
from tipoff_tools.app.play.faults import draw_broken_sets
from tipoff_tools.app.unfinished import FINDERS, Unfinished
from tipoff_tools.cards.editing.drafts import Draft, kept_drafts


@frame.page("/cards", "Cards", STYLES)
async def shelf(rules: str = "") -> None:
    game = await jobs.in_thread("Opening the binder", find_game, rules)
    banner = game.banner(game.title, page="")
    with frame.body():
        if game.playable.fault:
            problems.problem(game.playable.fault)
            return
        draw_broken_sets(game.playable)
        results = widgets.box()
        drafts = [_unfinished(each) for each in kept_drafts() if each.rules == game.rules]
        with widgets.box() as sets:
            widgets.markup("app/cards/shelf.html", game=game, drafts=drafts)
        if game.binders:
            with banner:
                search_box(game, results, sets)


def _unfinished(draft: Draft) -> Unfinished:
    address = widgets.address("/cards/edit", rules=draft.rules, draft=draft.name)
    return Unfinished("Cards", draft.title or "A new team", "Typed, and not yet saved", address)


def _unsaved_teams() -> Iterator[Unfinished]:
    return map(_unfinished, kept_drafts())


FINDERS.append(_unsaved_teams)
