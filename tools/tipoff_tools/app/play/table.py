"""The table: any game, from any store, on the screen."""

import string
from collections.abc import Callable, Sequence
from functools import partial

from nicegui import background_tasks, events, ui

from tipoff.api.live import GameStart, LiveGame
from tipoff.model.live import SideRef
from tipoff.model.notation import spaced
from tipoff_tools.app import jobs, problems, widgets
from tipoff_tools.app.play import dialogs, scene
from tipoff_tools.app.play.forecasts import Forecasts
from tipoff_tools.app.play.prompts import Prompt
from tipoff_tools.app.play.tabletop import Tabletop
from tipoff_tools.game.progress import Seats, Store
from tipoff_tools.game.table_tape import Order
from tipoff_tools.render.words import capitalized

STYLES = ("paper/paper.css", "app/play/table.css")
_KEYS_TAKEN = "abcdmnopruwy"
"""By the toolbar and the prompts. The rules' own calls have other letters."""
_CLICKED = "(event) => { const at = event.target.closest('[data-line], [data-card]'); if (at) emit({...at.dataset}); }"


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
        self._letters = self._free_letters()
        with widgets.box("banner", "header"):
            widgets.text(f"{away.name} at {home.name}", "unseen", "h1")
            self._scoreboard = ui.html(sanitize=False)
        with widgets.box("tabletop") as self._whole:
            with widgets.box("middle"):
                self._prompt = widgets.box("prompt", "section").props('aria-label="What is next"')
                self._court = ui.html(sanitize=False, tag="section").classes("court")
            self._lineups, self._calls = {}, {}
            with widgets.box("benches"):
                for side in sides:
                    with widgets.box(f"squad {side.seat}", "section"):
                        with widgets.box("heads"):
                            widgets.heading(side.name)
                            look = partial(dialogs.team, top, side.seat, self._hear_clicks)
                            widgets.button(
                                "Bench" if side.roster else "Card", self._if_idle(look), key=self._key(side.seat)
                            )
                        self._lineups[side.seat] = ui.html(sanitize=False)
                        self._calls[side.seat] = widgets.box("calls")
            with widgets.box("record"):
                self._tools()
                self._graph = ui.html(sanitize=False, tag="section").classes("odds")
                self._plays = ui.html(sanitize=False, tag="section").classes("told")
        self._hear_clicks(self._whole)

    def _free_letters(self) -> dict[str, str]:
        """For each side's calls, then its bench and its hand: a letter of the name if one is free."""
        session, free = self._top.session, [each for each in string.ascii_lowercase if each not in _KEYS_TAKEN]
        seats = sorted(self._top.session.game.sides, key=lambda side: side.seat not in session.seats.coached)
        wanted = {
            f"{side.seat} {name}": name
            for side in seats
            for name in session.table.calls
            if side.seat in session.seats.coached
        }
        wanted |= {"away": "visitors", "home": "home", "away hand": "", "home hand": ""}
        letters = {}
        for control, name in wanted.items():
            if letter := next((each for each in (*name, *free) if each in free), ""):
                free.remove(letter)
                letters[control] = letter
        return letters

    def _key(self, control: str) -> str:
        return self._letters.get(control, "")

    def _if_idle(self, action: Callable[[], object]) -> Callable[[], object]:
        """A step is played in a thread, and nothing may look at the game meanwhile."""
        return lambda: None if self._top.is_busy else action()

    def _tools(self) -> None:
        def tool(label: str, dialog: Callable[[Tabletop], None], key: str) -> widgets.Button:
            return widgets.button(label, self._if_idle(partial(dialog, self._top)), key=key)

        with widgets.box("tools").props('role=toolbar aria-label="The table"'):
            self._undo = widgets.button("Undo", lambda: self._try(lambda: self._top.session.undo(1)), key="u")
            self._while_playing = [
                tool("Run on", dialogs.run_on, "r"),
                tool("Orders", dialogs.orders, "o"),
                tool("Correct", dialogs.correct, "c"),
            ]
            tool("Box", dialogs.box_score, "b")
            tool("More", dialogs.more, "m")

    async def _try(self, change: Callable[[], object]) -> None:
        if complaint := await self._top.step(change):
            self._complain(complaint)

    def _hear_clicks(self, element: ui.element) -> None:
        element.on("click", self._clicked, js_handler=_CLICKED)

    def _clicked(self, event: events.GenericEventArguments) -> None:
        top = self._top
        if top.is_busy:
            return
        if "card" in event.args:
            seat, number = event.args["card"].split()
            dialogs.card(top, seat, int(number))
        elif (line := int(event.args["line"])) in range(len(top.view.events)):
            top.chosen = line
            self._draw_chosen()

    def draw(self) -> None:
        top = self._top
        if self._whole.is_deleted:
            return
        is_over = top.session.game.is_over
        self._undo.set_enabled(bool(top.session.stops) and not top.failure)
        for tool in self._while_playing:
            tool.set_enabled(not (is_over or top.failure))
        self._prompt.clear()
        with self._prompt:
            if top.failure:
                self._stopped(top.failure)
                return
            if is_over:
                self._ending()
            else:
                self._complain = Prompt(top).complain
        self._scoreboard.content = scene.scoreboard(top)
        for side in top.session.game.sides:
            self._lineups[side.seat].content = scene.lineup(top, side.seat)
            self._calls[side.seat].clear()
            if side.seat in top.session.seats.coached and not is_over:
                with self._calls[side.seat]:
                    self._coaching(side)
        self._forecasts.forget_undone()
        self._draw_chosen()
        background_tasks.create(self._forecasts.catch_up(), name="forecast")

    def _draw_chosen(self) -> None:
        self._court.content, self._plays.content = scene.court(self._top), scene.plays(self._top)
        self._draw_graph()

    def _draw_graph(self) -> None:
        if not self._whole.is_deleted:
            self._graph.content = scene.graph(self._top, self._forecasts.shares, self._forecasts.obstacle)

    def _coaching(self, side: SideRef) -> None:
        top, session = self._top, self._top.session
        bench = session.orders.benches[side.seat]

        def call(name: str) -> None:
            session.reply(name, [session.call_for(side, name)])

        for name, rule in session.table.calls.items():
            make = partial(self._try, partial(call, name))
            button = widgets.button(capitalized(spaced(name)), make, key=self._key(f"{side.seat} {name}"))
            button.props["title"] = rule.about.partition(". ")[0]
        if session.is_screen_shared:
            widgets.button(
                "Hand", self._if_idle(partial(dialogs.secrets, top, side)), key=self._key(f"{side.seat} hand")
            )
        standing = [
            f"{spaced(name)} {words}" for name, words in bench.standing.items() if session.may_show(side.seat, name)
        ]
        if standing:
            widgets.text(f"Standing orders: {'; '.join(standing)}", "remark")
        if waiting := [spaced(each.name) for each in bench.waiting if session.may_show(side.seat, each.name)]:
            with widgets.box("waiting").props("role=status"):
                widgets.text(f"At the next chance: {', '.join(waiting)}", tag="span")
                widgets.button("Cancel", partial(top.reply, "cancel", [Order("cancel", side.seat)]), key="Backspace")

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
            widgets.button("See the box score", self._if_idle(partial(dialogs.box_score, self._top)))
        self._complain = ui.notify
