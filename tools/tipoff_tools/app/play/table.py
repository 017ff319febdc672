"""The table: any game, from any store, on the screen."""

import asyncio
import gc
from collections.abc import Callable, Sequence
from functools import partial

from nicegui import background_tasks, events, ui

from tipoff.api.live import GameStart, LiveGame
from tipoff_tools.app import jobs, problems, widgets
from tipoff_tools.app.play import dialogs, scene
from tipoff_tools.app.play.forecasts import Forecasts
from tipoff_tools.app.play.orders import orders
from tipoff_tools.app.play.patched import Patched
from tipoff_tools.app.play.prompts import Prompt
from tipoff_tools.app.play.squads import Squad
from tipoff_tools.app.play.tabletop import Tabletop
from tipoff_tools.game.progress import Seats, Store

STYLES = ("paper/paper.css", "app/play/table.css", "app/play/table.js", "app/play/patched.js")


async def play_at_table(
    start: GameStart,
    store: Store,
    seats: Seats,
    notes: Sequence[str],
    back: tuple[str, str],
    on_finish: Callable[[LiveGame], object] | None = None,
) -> None:
    """Fills a page that has the `STYLES`. It raises Departure if the stored game cannot be replayed.

    `back` is the label and the address of the way out. When the person leaves a finished game by it, `on_finish` is
    called first, in a thread.
    """
    top = await jobs.in_thread("Setting the table", Tabletop, start, store, seats, notes)
    _Screen(top, back, on_finish).draw()


class _Screen:
    def __init__(self, top: Tabletop, back: tuple[str, str], on_finish: Callable[[LiveGame], object] | None) -> None:
        self._top, self._back, self._on_finish = top, back, on_finish
        self._forecasts = Forecasts(top, self._draw_graph)
        self._complain: Callable[[str], object] = ui.notify
        top.on_change = self.draw
        away, home = sides = top.session.game.sides
        ui.page_title(f"{away.id} at {home.id} · Tipoff")
        with widgets.box("banner scores", "header"):
            widgets.text(f"{away.name} at {home.name}", "unseen", "h1")
            self._scoreboard = Patched()
        with widgets.box("tabletop") as self._whole:
            with widgets.box("middle"):
                self._prompt = widgets.box("prompt", "section").props('aria-label="What is next"')
                with widgets.box("court", "section"):
                    self._call = widgets.rendered().classes("call").props("aria-live=polite")
                    self._cards = widgets.rendered().classes("laid")
            with widgets.box("benches"):
                self._squads = [Squad(top, side, self._attempt) for side in sides]
            with widgets.box("record"):
                self._tools()
                self._house_rules()
                self._graph = Patched().classes("odds")
                with widgets.box("told", "section"):
                    self._periods = widgets.rendered().classes("heads")
                    self._lines = widgets.box("lines").props('tabindex=0 role=group aria-label="Plays, latest first"')
        self._pieces: dict[int, ui.html] = {}
        self._plays: dict[int, scene.Plays] = {}
        dialogs.hear_clicks(self._whole, self._clicked)

    def _house_rules(self) -> None:
        selection = self._top.session.start.rules.selection
        if titles := [selection.title_of(path) or path.stem for path in selection.house_rules]:
            with widgets.box("house-rules", "p"):
                widgets.text("House rules" if len(titles) > 1 else "House rule", "kicker", "b")
                widgets.text("; ".join(titles), tag="span")

    def _tools(self) -> None:
        def tool(label: str, dialog: Callable[[Tabletop], None], key: str) -> widgets.Button:
            return widgets.button(label, self._top.if_idle(partial(dialog, self._top)), key=key)

        with widgets.box("tools").props('role=toolbar aria-label="The table"'):
            self._undo = widgets.button("Undo", lambda: self._attempt(lambda: self._top.session.undo(1)), key="u")
            self._while_playing = [
                tool("Run on", dialogs.run_on, "r"),
                tool("Orders", orders, "o"),
                tool("Correct", dialogs.correct, "c"),
            ]
            tool("Box", dialogs.box_score, "b")
            tool("More", dialogs.more, "m")

    async def _attempt(self, change: Callable[[], object]) -> None:
        if complaint := await self._top.step(change):
            self._complain(complaint)

    def _clicked(self, event: events.GenericEventArguments) -> None:
        top = self._top
        if top.is_busy:
            return
        if "card" in event.args:
            dialogs.card(top, event.args["card"])
        elif "trace" in event.args:
            dialogs.every_step(top)
        elif (line := int(event.args["line"])) in range(len(top.view.events)):
            top.chosen = line
            self._draw_chosen()

    def draw(self) -> None:
        """NiceGUI sends only the parts whose content has changed."""
        top = self._top
        if self._whole.is_deleted:
            return
        is_over = top.session.game.is_over
        self._undo.set_enabled(bool(top.session.stops) and not top.failure)
        for tool in self._while_playing:
            tool.set_enabled(not (is_over or top.failure))
        self._prompt.clear()
        with self._prompt.classes(remove="calm"):
            if top.failure:
                self._stopped(top.failure)
                return
            if is_over:
                self._ending()
            else:
                prompt = Prompt(top)
                self._complain = prompt.complain
                self._prompt.classes("" if prompt.needs_attention else "calm")
        self._scoreboard.content = scene.scoreboard(top)
        for squad in self._squads:
            squad.draw()
        self._forecasts.forget_undone()
        self._draw_chosen()
        background_tasks.create(self._forecasts.catch_up(), name="forecast")
        # While the browser draws. Left to itself, the collector would hold up one click in forty.
        asyncio.get_running_loop().call_later(0.01, gc.collect, 0)

    def _draw_chosen(self) -> None:
        top = self._top
        self._call.content, self._cards.content = scene.call(top), scene.cards(top)
        self._periods.content = scene.periods(top)
        self._draw_plays()
        self._draw_graph()

    def _draw_plays(self) -> None:
        pieces = scene.plays(self._top)
        for start in self._pieces.keys() - pieces.keys():
            self._pieces.pop(start).delete()
        for place, (start, piece) in enumerate(reversed(pieces.items())):
            if start not in self._pieces:
                with self._lines:
                    self._pieces[start] = widgets.rendered()
                self._pieces[start].move(target_index=place)
            if piece != self._plays.get(start):
                self._pieces[start].content = piece.drawn()
        self._plays = pieces

    def _draw_graph(self) -> None:
        if not self._whole.is_deleted:
            self._graph.content = scene.graph(self._top, self._forecasts.shares, self._forecasts.obstacle)

    def _stopped(self, failure: Exception) -> None:
        widgets.text("Play has stopped", "kicker")
        problems.problem(failure)
        with widgets.box("actions"):
            widgets.button("Open the game as it was last saved", ui.navigate.reload, primary=True, key="Enter")
            widgets.link_button(*self._back)

    def _ending(self) -> None:
        async def leave() -> None:
            if self._on_finish and not self._top.is_busy:
                self._top.is_busy = True
                try:
                    await jobs.in_thread("Recording the game", self._on_finish, self._top.session.game)
                except Exception:
                    self._top.is_busy = False
                    raise
            ui.navigate.to(self._back[1])

        widgets.text("Final", "kicker")
        widgets.text(dialogs.report_of(self._top).story, "asks")
        with widgets.box("actions"):
            # Not the space bar, which someone may be holding down.
            widgets.button(self._back[0], leave, primary=True, key="Enter")
            widgets.button("See the box score", self._top.if_idle(partial(dialogs.box_score, self._top)))
        self._complain = ui.notify
