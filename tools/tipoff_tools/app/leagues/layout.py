"""What stands round every page of a league: its menu, the button for what is due, and news of the last change."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial

from markupsafe import Markup
from nicegui import events, ui
from starlette.requests import Request

from tipoff.errors import TipoffError
from tipoff_tools.app import frame, widgets
from tipoff_tools.app.leagues.desk import Desk, News
from tipoff_tools.app.leagues.simulating import Outlook, due_buttons, outlook
from tipoff_tools.league.glimpses import kind_of
from tipoff_tools.league.league import League
from tipoff_tools.league.reports.pages import Page
from tipoff_tools.league.store import StoredLeague
from tipoff_tools.render.pages import render
from tipoff_tools.render.table import Name

STYLES = (
    "app/play/home.css",
    "render/game.css",
    "season/page.css",
    "league/reports/league.css",
    "paper/paper.css",
    "app/leagues/leagues.css",
)
_PRESSED = "(event) => { const at = event.target.closest('[data-do]'); if (at) emit({...at.dataset}); }"


@dataclass
class View:
    """A page, as it is read in a thread. What draws its controls must not look at the league again."""

    title: str
    tab: str
    about: Sequence[str | Name] = ()
    body: str = ""
    above: Callable[[], object] | None = None
    below: Callable[[], object] | None = None
    heading: str = ""
    """HTML to stand in the banner, in place of the title."""
    offers_due: bool = True
    in_banner: Callable[[], object] | None = None
    """Buttons of its own, in place of those for what is due."""
    buttons: Mapping[str, Callable[[str], object]] = field(default_factory=dict)
    """For those in its HTML: by their `data-do`, what is given their `data-with`."""


Viewer = Callable[[StoredLeague, Desk], View]


def html_of(page: Page, desk: Desk, *parts: str, stage: str = "", **more: object) -> str:
    """Some blocks of one of the site's pages."""
    links = desk.links
    where = {"link": links, "series_link": links.series, "downloads": links.sheets(stage), "menu": {}}
    return page.render(layout="app/leagues/blocks.html", parts=parts or ["body"], **where, **more)


def league_page(name: str, *scripts: str) -> Callable[[Viewer], Viewer]:
    def register(viewer: Viewer) -> Viewer:
        @frame.page(f"/leagues/{name}", "Leagues", (*STYLES, *scripts))
        async def build(request: Request) -> None:
            await _Screen(Desk(request.query_params), viewer).draw()

        return viewer

    return register


def _tabs(league: League) -> dict[str, str]:
    if league.is_drafting:
        return {"today": "Draft", "history": "History", "settings": "Settings"}
    tabs = ["standings", "schedule", "leaders", "teams", "players", "playoffs", "moves", "history", "settings", "share"]
    lacking = set() if league.schedule else {"standings"}
    if not any(team.players for team in league.teams().values()):
        lacking |= {"leaders", "players", "moves"}
    return {name: name.capitalize() for name in ("today", *tabs) if name not in lacking}


class _Screen:
    def __init__(self, desk: Desk, viewer: Viewer) -> None:
        self._desk, self._viewer = desk, viewer
        self._buttons: Mapping[str, Callable[[str], object]] = {}
        self._whole = widgets.box("league").on("click", self._pressed, js_handler=_PRESSED)
        desk.redraw = self._redraw

    async def _pressed(self, event: events.GenericEventArguments) -> None:
        if inspect.isawaitable(doing := self._buttons[event.args["do"]](event.args["with"])):
            await doing

    def _look(self, league: StoredLeague) -> tuple[View, str, str, Outlook, object]:
        view, links = self._viewer(league, self._desk), self._desk.links
        mine = [links.to("team", team=team).rpartition("&")[2] for team in league.mine]
        menu = render("app/leagues/menu.html", tabs=_tabs(league), current=view.tab, link=links, mine=mine)
        heading = render(
            "app/leagues/heading.html",
            league=league,
            kind=kind_of(league),
            view=view,
            link=links,
            own=Markup(view.heading),
        )
        return view, menu, heading, outlook(league), league.stamp

    async def _redraw(self) -> None:
        """What the page was about may be gone, as a playoff game is once the game before it is taken back."""
        try:
            await self.draw()
        except TipoffError:
            await self._desk.tell(self._desk.news or News([]), self._desk.links.to("today"))

    async def draw(self) -> None:
        desk = self._desk
        view, menu, heading, ahead, desk.stamp = await desk.read("Opening the league", self._look)
        if self._whole.is_deleted:
            return
        self._buttons = view.buttons
        self._whole.clear()
        with self._whole:
            ui.page_title(f"{view.title} · Tipoff")
            with widgets.box("banner", "header"), widgets.box():
                widgets.rendered(menu)
                with widgets.box("headline"):
                    widgets.rendered(heading)
                    if view.in_banner:
                        with widgets.box("actions"):
                            view.in_banner()
                    elif view.offers_due:
                        with widgets.box("actions"):
                            due_buttons(desk, ahead)
            with frame.body():
                self._draw_news()
                if view.above:
                    view.above()
                widgets.rendered(view.body)
                if view.below:
                    view.below()

    def _draw_news(self) -> None:
        desk = self._desk
        news, desk.news = desk.news, None
        if not (news and news.said):
            return
        with widgets.box("news warning" if news.is_warning else "news").props("role=status") as box:
            widgets.prose("\n".join(news.said))
            if news.undo and news.stamp == desk.stamp:
                widgets.button("Undo", partial(desk.change, "Undoing", news.undo), key="u")
            widgets.button("\N{MULTIPLICATION SIGN}", box.delete).classes("shut").props('aria-label="Dismiss"')
