"""What a person at the table may do besides answering: run on, give orders, correct, go back, and look things up."""

from collections.abc import Callable
from functools import partial
from typing import Any

from markupsafe import Markup
from nicegui import ui

from tipoff.errors import TipoffError
from tipoff.model.at_the_table import Parameter
from tipoff.model.live import SEATS, SideRef
from tipoff.model.notation import spaced
from tipoff.model.tape import Corrected
from tipoff.model.types import FLAG, NUMBER, PLAYER, SIDE, Labels
from tipoff_tools.app import folder, jobs, widgets
from tipoff_tools.app.play import scene
from tipoff_tools.app.play.prompts import show_secrets
from tipoff_tools.app.play.tabletop import Tabletop
from tipoff_tools.game.answers import read_number
from tipoff_tools.game.orders import HANDLINGS
from tipoff_tools.game.pacing import Run
from tipoff_tools.game.progress import Seats
from tipoff_tools.game.reports import in_setting
from tipoff_tools.game.saved_games import SavedGame
from tipoff_tools.game.table_tape import Order
from tipoff_tools.game.table_words import in_general
from tipoff_tools.render.game_page import game_page
from tipoff_tools.render.game_report import GameReport
from tipoff_tools.render.words import capitalized


def _coached(top: Tabletop) -> list[SideRef]:
    return [side for side in top.session.game.sides if side.seat in top.session.seats.coached]


async def _try(
    top: Tabletop, change: Callable[[], Any], place: ui.element, dialog: widgets.Dialog | None = None
) -> None:
    """What is wrong is explained in `place`. Otherwise the dialog closes."""
    place.clear()
    if complaint := await top.step(change):
        with place, widgets.box("problem").props("role=alert"):
            widgets.prose(complaint)
    elif dialog:
        dialog.close()


def run_on(top: Tabletop) -> None:
    stretches = top.session.table.stretches

    async def run(name: str | None) -> None:
        dialog.close()
        with jobs.waiting("Playing on"):
            await top.reply(f"run {name or 'end'}", Run(name))

    with widgets.dialog("Run on") as dialog:
        widgets.text("You are asked nothing on the way. The automatic coach decides, within your standing orders.")
        with widgets.box("stack"):
            for number, (name, stretch) in enumerate(stretches.items(), 1):
                widgets.button(capitalized(stretch.about), partial(run, name), key=str(number) if number < 10 else "")
            widgets.button("To the end of the game", partial(run, None), key="e")
        widgets.select(
            "Each press of Play on goes",
            {name: stretch.about for name, stretch in stretches.items()},
            top.session.orders.pace,
            lambda event: top.reply(f"pace {event.value}", [Order("pace", value=event.value)]),
        )


def orders(top: Tabletop) -> None:
    session = top.session

    def roll(name: str, is_his: bool) -> Any:
        handling = "ask" if is_his else "auto"
        return top.reply(f"{handling} {name}", [Order("dice", name=name, value=handling)])

    with widgets.dialog("Standing orders", wide=True):
        for side in _coached(top):
            widgets.heading(side.name, 3)
            _Orders(top, side)
        if not (session.seats.coached and session.table.decisions):
            widgets.empty("There is nothing to decide", "You coach neither team, or these rules have no decisions.")
        if session.seats.own_dice:
            widgets.heading("The dice that you roll", 3)
            for name, handling in session.orders.dice.items():
                ui.checkbox(spaced(name), value=handling != "auto", on_change=lambda e, name=name: roll(name, e.value))


class _Orders:
    """One side's decisions, each with who makes it, and any answer that is always given."""

    def __init__(self, top: Tabletop, side: SideRef) -> None:
        self._top, self._side = top, side
        self._rows = widgets.box("orders")
        self._draw()

    def _draw(self) -> None:
        self._rows.clear()
        with self._rows:
            with widgets.box("actions"):
                for label, handling in (("Ask me all", "ask"), ("Ask me none", "auto"), ("As the game began", "usual")):
                    widgets.button(label, partial(self._handle_all, handling))
            for name in self._top.session.table.decisions:
                self._row(name)

    async def _handle_all(self, handling: str) -> None:
        names = self._top.session.table.decisions
        await self._top.reply(f"{handling} all", [Order("handle", self._side.seat, name, handling) for name in names])
        self._draw()

    def _row(self, name: str) -> None:
        top, side, session = self._top, self._side, self._top.session
        bench = session.orders.benches[side.seat]

        async def give(typed: str, order: Callable[[], Order]) -> None:
            await _try(top, lambda: session.reply(typed, [order()]), remarks)

        async def handle(handling: str) -> None:
            always.value = ""
            await give(f"{handling} {name}", lambda: Order("handle", side.seat, name, handling))

        async def call() -> None:
            await give(name, lambda: session.call_for(side, name))
            if any(each.name == name for each in bench.waiting):
                with remarks:
                    widgets.text("You have called for this at the next chance.", "remark").props("role=status")

        async def set_always() -> None:
            if (words := always.value.strip()) == kept():
                return
            if words:
                await give(
                    f"always {name}", lambda: Order("always", side.seat, name, session.answer_ahead(side, name, words))
                )
            else:
                await handle(bench.handling(name))

        def kept() -> str:
            return bench.standing.get(name, "") if session.may_show(side.seat, name) else ""

        with widgets.box("order"):
            with widgets.box():
                widgets.text(capitalized(spaced(name)), tag="b")
                widgets.text(in_general(session.table.decisions[name]), "remark")
            handlings = {each: capitalized(about) for each, about in HANDLINGS.items()}
            widgets.select(
                f"{capitalized(spaced(name))} is", handlings, bench.handling(name), lambda e: handle(e.value)
            )
            always = widgets.field("Always answer", kept()).on("blur", set_always).on("keydown.enter", set_always)
            always.props["placeholder"] = "yes or no" if session.table.decisions[name].type is FLAG else ""
            widgets.button("Next chance", call)
            remarks = widgets.box("across")


def correct(top: Tabletop) -> None:
    session, sides = top.session, top.session.game.sides
    corrections = session.table.corrections

    def choose(name: str) -> None:
        def make() -> None:
            given = {param.name: read() for param, read in zip(corrections[name].given, readers, strict=True)}
            session.reply(name, Corrected.of(name, **given))

        form.clear()
        with form:
            widgets.prose(corrections[name].about)
            fields, remarks = widgets.box("fields"), widgets.box()
            submit = partial(_try, top, make, remarks, dialog)
            with fields:
                readers = [_argument(param, sides, submit) for param in corrections[name].given]
            widgets.button("Make the correction", submit, primary=True, key="Enter")

    with widgets.dialog("Correct the game") as dialog:
        if not corrections:
            widgets.empty("These rules have no corrections", "Undo takes back your last step.")
            return
        first = next(iter(corrections))
        names = {name: capitalized(spaced(name)) for name in corrections}
        widgets.pills("What to correct", names, first, lambda event: choose(event.value))
        form = widgets.box()
        choose(first)


def _argument(param: Parameter, sides: tuple[SideRef, SideRef], submit: widgets.Action) -> Callable[[], Any]:
    """Draws a control for it, and gives what reads that."""
    label, kind = capitalized(spaced(param.name)), param.type
    if kind is NUMBER:
        entry = widgets.field(label, param.default or "").on("keydown.enter", lambda: submit())

        def number() -> float:
            if not entry.value.strip():
                raise TipoffError(f"Fill in {spaced(param.name)}.")
            return read_number(entry.value.strip())

        return number
    choices: dict[Any, str] = {False: "no", True: "yes"}
    if kind is PLAYER:
        choices = {each: f"{side.id} {each.name}" for side in sides for each in side.roster}
        choices |= {side.stand_in: f"{side.id}, as a team" for side in sides}
    elif kind is SIDE:
        choices = {side: side.name for side in sides}
    elif isinstance(kind, Labels):
        choices = dict(kind.printed)
    words = list(choices.values())
    chosen = widgets.select(label, dict(enumerate(words)), words.index(param.default) if param.default in words else 0)
    return lambda: list(choices)[chosen.value or 0]


def report_of(top: Tabletop) -> GameReport:
    progress, session = top.progress, top.session
    report = GameReport(progress.game, progress.boxes, top.notes, progress.is_over, neutral=session.start.neutral)
    with session.game.machine.aside():
        return in_setting(report, session.game.machine, session.start.rules.folder.title, ["", ""])


def box_score(top: Tabletop) -> None:
    report = GameReport(top.progress.game, top.progress.boxes)
    with widgets.dialog("Box score", wide=True), widgets.box("small"):
        for table in (report.line_score, *report.boxes):
            widgets.table(table, level=0)


def card(top: Tabletop, seat: str, number: int | None) -> None:
    side = top.session.game.sides[SEATS.index(seat)]
    name = side.roster[number - 1].name if number else ""
    with widgets.dialog(name or side.name):
        widgets.markup("app/play/card.html", drawn=Markup(top.showcase.card(side.id, name)))


def team(top: Tabletop, seat: str, on_click: Callable[[ui.element], None]) -> None:
    """Its bench and its own card. `on_click` makes the names in an element lead to their cards."""
    seen = top.view.sides[SEATS.index(seat)]
    with widgets.dialog(seen.side.name):
        on_click(ui.html(scene.bench(top.view, seen), sanitize=False))
        widgets.markup("app/play/card.html", drawn=Markup(top.showcase.card(seen.side.id)))


async def secrets(top: Tabletop, side: SideRef) -> None:
    if await widgets.confirm(f"For {side.id} only", "The other coach should look away.", "Show"):
        with widgets.dialog(f"For {side.id} only"):
            show_secrets(top, side.seat)


def more(top: Tabletop) -> None:
    session = top.session
    with widgets.dialog("This game") as dialog:
        away, home = session.game.sides
        widgets.text(f"{session.start.rules.folder.title}, with seed {session.start.seed}. {top.store.whereabouts}")
        for note in top.notes:
            widgets.prose(note).classes("remark")
        with widgets.box("actions"):
            page_name = f"{away.id}-{home.id}.html"
            widgets.button(
                "Save as a web page", lambda: ui.download.content(game_page(report_of(top)), page_name), key="p"
            )
            if isinstance(saved := top.store, SavedGame):
                widgets.button("Save a copy", partial(_save_copy, saved), key="s")
        remarks = widgets.box()
        _change_seats(top, remarks, dialog)
        if session.seats.coached and session.table.decisions:
            _go_back(top, remarks, dialog)


def _save_copy(saved: SavedGame) -> None:
    ui.notify(saved.save_copy(str(folder.unused(str(saved.path.parent), f"{saved.path.stem}-copy", ".json"))))


def seats_form(seats: Seats, names: tuple[str, str], has_cards: bool = True) -> Callable[[], Seats]:
    """Draws the controls for who does what, and gives what reads them."""
    coaches = {"away": names[0], "home": names[1], "both": "Both teams", "neither": "Neither: just watch"}
    now = "both" if len(seats.coached) > 1 else next(iter(seats.coached), "neither")
    coach = widgets.pills("You coach", coaches, now)
    with widgets.box("actions"):
        dice = ui.checkbox("I roll my own dice", value=seats.own_dice)
        cards = ui.checkbox("I turn my own cards, if there is a deck", value=seats.own_cards)
    cards.set_visibility(has_cards)
    return lambda: Seats().changed(coach.value, dice.value, cards.value)


def _change_seats(top: Tabletop, remarks: ui.element, dialog: widgets.Dialog) -> None:
    async def change() -> None:
        with jobs.waiting("Changing seats"):
            await _try(top, partial(top.change_seats, read()), remarks, dialog)

    away, home = top.session.game.sides
    widgets.heading("You coach", 3)
    read = seats_form(top.session.seats, (away.id, home.id), bool(top.session.start.program.decks))
    widgets.button("Change seats", change)


def _go_back(top: Tabletop, remarks: ui.element, dialog: widgets.Dialog) -> None:
    def go() -> None:
        session.undo_to_chance(chosen.value, session.seats.coached, f"undo {chosen.value}")

    session = top.session
    names = {name: spaced(name) for name in (*session.table.calls, *session.table.decisions)}
    widgets.heading("Go back", 3)
    with widgets.box("actions"):
        chosen = widgets.select("To your last chance at", names, next(iter(names))).classes("entry")
        widgets.button("Go back", lambda: _try(top, go, remarks, dialog))
