"""Choosing what to print, and the sheets as they will come out."""

from contextlib import suppress

from nicegui import ui

from tipoff.errors import TipoffError
from tipoff_tools.app import folder, frame, jobs, problems, widgets
from tipoff_tools.app.cards import work
from tipoff_tools.app.cards.choices import TeamChoice, components_of, rules_choice
from tipoff_tools.app.cards.games import STYLES, Game, in_worker, open_game
from tipoff_tools.app.worker import Cancelled
from tipoff_tools.cards import binder
from tipoff_tools.paper.choosing import Request

_PRINT = "document.querySelector('.preview').contentWindow.print()"
_PARTS = {"cards": "Cards", "charts": "Charts", "decks": "Decks", "scoresheet": "A score sheet"}


@frame.page("/cards/print", "Cards", STYLES)
async def printing(rules: str = "", cards: str = "", team: str = "") -> None:
    """If a set or a team is named, its cards are laid out at once."""
    game = await open_game(rules)
    components = await jobs.in_thread("Reading the rules", components_of, game.rules)
    game.banner("Print", page="print")
    with frame.body():
        screen = _Screen(game, cards, team, components)
    if cards:
        with suppress(Cancelled):
            await screen.lay_out()


class _Screen:
    def __init__(self, game: Game, cards: str, team: str, components: dict[tuple[str, str], str]) -> None:
        self._game, self._choice = game, None
        kinds = {f"{kind}s" for kind, _ in components}
        offered = [
            part for part in _PARTS if part in kinds or part == "scoresheet" or (part == "cards" and game.binders)
        ]
        widgets.heading("What to print").classes("first")
        with widgets.box("ticks"):
            ticked = {"cards"} if cards else _PARTS.keys() - {"cards"}
            self._parts = {part: ui.checkbox(_PARTS[part], value=part in ticked) for part in offered}
        if game.binders:
            first = game.binder(cards) if cards else game.binders[0]
            with widgets.box("fields choice"):
                label = "Teams, if not the whole set"
                self._choice = TeamChoice(game, first, [first.team(team)] if team else [], label, self._offer_players)
            widgets.text("Choose two teams, and the score sheet has their names filled in.", "remark")
        with widgets.box("fields"):
            self._players = widgets.select("Only these players' cards", {}, [], multiple=True, with_input=True)
            titles = {name: title for (_, name), title in components.items()}
            self._singly = widgets.several("Single charts or decks", titles, [])
            self._singly.set_visibility(bool(titles))
        self._offer_players()
        self._large = ui.checkbox("Large type, on larger cards if need be")
        self._rules = rules_choice(game)
        with widgets.box("actions"):
            widgets.button("Lay out the sheets", self.lay_out, primary=True, key="Enter")
        self._sheets = widgets.box()

    def _offer_players(self) -> None:
        teams = (self._choice.teams or self._choice.cards.teams) if self._choice else []
        names = sorted({name for team in teams for name in binder.players_in(team.path)})
        self._players.set_options(names, value=[each for each in self._players.value if each in names])
        self._players.props("use-chips").set_visibility(bool(names))

    async def lay_out(self) -> None:
        parts = [*(part for part, tick in self._parts.items() if tick.value), *self._singly.value]
        teams, cards = (self._choice.paths, str(self._choice.cards.path.resolve())) if self._choice else ([], None)
        with problems.shown_in(self._sheets):
            if not (parts or self._players.value):
                raise TipoffError("Tick something to print.")
            request = Request(self._rules(), teams, cards, list(self._players.value), parts)
            page, notes = await in_worker("Laying out the sheets", work.lay_out, request, self._large.value)
            self._show(page, notes)

    def _show(self, page: str, notes: list[str]) -> None:
        name = folder.named("", f"{self._game.id} to print", ".html").name
        with self._sheets:
            widgets.heading("The sheets")
            widgets.report([*notes])
            with widgets.box("actions"):
                widgets.button("Print them", lambda: ui.run_javascript(_PRINT), primary=True)
                widgets.button("Save them as a web page", lambda: ui.download.content(page, name, "text/html"))
            preview = widgets.box("preview", "iframe")
            preview.props.update(title="The sheets", srcdoc=page)
            preview.on("load", js_handler="event => event.target.parentElement.scrollIntoView()")
