"""What a person at the table may do besides answering: run on, correct, go back, and look things up."""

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
from tipoff.model.types import NUMBER, PLAYER, SIDE, Labels
from tipoff_tools.app import folder, jobs, problems, widgets
from tipoff_tools.app.play import scene
from tipoff_tools.app.play.prompts import show_secrets
from tipoff_tools.app.play.tabletop import Tabletop
from tipoff_tools.game.answers import read_number
from tipoff_tools.game.pacing import Run
from tipoff_tools.game.progress import Seats
from tipoff_tools.game.reports import in_setting
from tipoff_tools.game.saved_games import SavedGame
from tipoff_tools.game.table_tape import Order
from tipoff_tools.render.game_page import game_page
from tipoff_tools.render.game_report import GameReport
from tipoff_tools.render.words import capitalized

_CLICKED = "(event) => { const clicked = clickedAtTable(event); if (clicked) emit(clicked); }"


def hear_clicks(element: ui.element, hear: widgets.Action) -> None:
    """On the names and the lines in it. The event's `args` are what the one that was clicked holds as data."""
    element.on("click", hear, js_handler=_CLICKED)


async def attempt(
    top: Tabletop, change: Callable[[], Any], place: ui.element, dialog: widgets.Dialog | None = None
) -> None:
    """What is wrong is explained in `place`. Otherwise the dialog closes."""
    place.clear()
    if complaint := await top.step(change):
        with place:
            problems.complaint(complaint)
    elif dialog:
        dialog.close()


def run_on(top: Tabletop) -> None:
    stretches = top.session.table.stretches

    async def run(name: str | None) -> None:
        dialog.close()
        with jobs.waiting("Playing on"):
            await top.reply(f"run {name or 'end'}", Run(name))

    with widgets.dialog("Run on") as dialog:
        widgets.text("The automatic coach decides on the way, within your standing orders and the calls you have made.")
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
            submit = partial(attempt, top, make, remarks, dialog)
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


def every_step(top: Tabletop) -> None:
    if top.chosen is not None:
        with widgets.dialog("Every step of this line", wide=True):
            widgets.rendered(scene.trace(top, top.view.events[top.chosen]))


def card(top: Tabletop, seat_and_number: str) -> None:
    seat, number = seat_and_number.split()
    side = top.session.game.sides[SEATS.index(seat)]
    name = side.roster[int(number) - 1].name
    with widgets.dialog(name):
        widgets.markup("app/play/card.html", drawn=Markup(top.showcase.card(side.id, name)))


def team(top: Tabletop, seat: str) -> None:
    """Its bench and its own card."""
    seen = top.view.sides[SEATS.index(seat)]
    with widgets.dialog(seen.side.name):
        hear_clicks(widgets.rendered(scene.bench(top.view, seen)), lambda event: card(top, event.args["card"]))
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
                widgets.button("Save a copy", lambda: _save_copy(saved, remarks), key="s")
        remarks = widgets.box()
        _change_seats(top, remarks, dialog)
        _go_back(top, remarks, dialog)


def _save_copy(saved: SavedGame, place: ui.element) -> None:
    path = folder.unused(str(saved.path.parent), f"{saved.path.stem}-copy", ".json")
    with problems.shown_in(place):
        said = saved.save_copy(str(path))
        with place, widgets.box("note").props("role=status"):
            widgets.text(said)
            widgets.text("Go on with the copy", tag="a").props["href"] = widgets.address("", file=path.as_posix())


def seats_form(seats: Seats, names: tuple[str, str], has_cards: bool = True) -> Callable[[], Seats]:
    """Draws the controls for who does what, and gives what reads them."""
    coaches = {"away": names[0], "home": names[1], "both": "Both teams", "neither": "Neither: just watch"}
    coach = widgets.pills("You coach", coaches, seats.coach)
    with widgets.box("actions"):
        dice = ui.checkbox("I roll my own dice", value=seats.own_dice)
        cards = ui.checkbox("I turn my own cards, if there is a deck", value=seats.own_cards)
    cards.set_visibility(has_cards)
    return lambda: Seats().changed(coach.value, dice.value, cards.value)


def _change_seats(top: Tabletop, remarks: ui.element, dialog: widgets.Dialog) -> None:
    async def change() -> None:
        with jobs.waiting("Changing seats"):
            await attempt(top, partial(top.change_seats, read()), remarks, dialog)

    away, home = top.session.game.sides
    widgets.heading("You coach", 3)
    read = seats_form(top.session.seats, (away.id, home.id), bool(top.session.start.program.decks))
    widgets.button("Change seats", change, key="c")


def _go_back(top: Tabletop, remarks: ui.element, dialog: widgets.Dialog) -> None:
    def go() -> None:
        side, name = chances[chosen.value or 0]
        top.session.undo_to_chance(name, [side.seat], f"undo {name}")

    if not (chances := [(side, name) for side in top.coached for name in top.session.chances_had(side.seat)]):
        return
    names = [f"{side.id} {spaced(name)}" if len(top.coached) > 1 else spaced(name) for side, name in chances]
    widgets.heading("Go back", 3)
    with widgets.box("actions"):
        chosen = widgets.select("To your last chance at", dict(enumerate(names)), 0).classes("entry")
        widgets.button("Go back", lambda: attempt(top, go, remarks, dialog), key="g")
