"""Standing orders: which decisions the person is asked, which answers always hold, and which dice he rolls."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from nicegui import ui

from tipoff.model.at_the_table import Decision
from tipoff.model.live import SideRef
from tipoff.model.notation import spaced
from tipoff_tools.app import widgets
from tipoff_tools.app.play.dialogs import attempt
from tipoff_tools.app.play.tabletop import Tabletop
from tipoff_tools.game.orders import HANDLINGS
from tipoff_tools.game.table_tape import Order
from tipoff_tools.game.table_words import in_general
from tipoff_tools.render.words import capitalized

_ALWAYS = "always "
"""Before an answer, among the ways of handling a decision. Alone, it is for an answer that must be typed."""


def orders(top: Tabletop) -> None:
    session = top.session
    sides = {side.seat: side for side in top.coached if session.table.decisions}

    def roll(name: str, is_his: bool) -> Any:
        handling = "ask" if is_his else "auto"
        return top.reply(f"{handling} {name}", [Order("dice", name=name, value=handling)])

    with widgets.dialog("Standing orders", wide=True):
        if len(sides) > 1:
            names = {seat: side.name for seat, side in sides.items()}
            widgets.pills("Whose orders", names, "away", lambda event: rows.draw(sides[event.value]))
        if sides:
            rows = _Orders(top, next(iter(sides.values())))
        else:
            widgets.empty("There is nothing to decide", "You coach neither team, or these rules have no decisions.")
        if session.seats.own_dice:
            widgets.heading("The dice that you roll", 3)
            for name, handling in session.orders.dice.items():
                ui.checkbox(spaced(name), value=handling != "auto", on_change=lambda e, name=name: roll(name, e.value))


def _gist(decision: Decision) -> str:
    """What it asks, without the sentences that only say how things stand."""
    question = in_general(decision)
    return " ".join(each for each in re.split(r"(?<=[.?]) (?=[A-Z])", question) if each.endswith("?")) or question


class _Orders:
    """One side's decisions, each with who makes it."""

    def __init__(self, top: Tabletop, side: SideRef) -> None:
        self._top, self._rows = top, widgets.box("orders")
        self.draw(side)

    def draw(self, side: SideRef) -> None:
        self._side = side
        self._rows.clear()
        with self._rows:
            with widgets.box("actions"):
                widgets.button("Ask me all", partial(self._handle_all, "ask"), key="a")
                widgets.button("Ask me none", partial(self._handle_all, "auto"), key="n")
                widgets.button("As the game began", partial(self._handle_all, "usual"), key="u")
            for name in self._top.session.table.decisions:
                self._row(name)

    async def _handle_all(self, handling: str) -> None:
        names = self._top.session.table.decisions
        await self._top.reply(f"{handling} all", [Order("handle", self._side.seat, name, handling) for name in names])
        self.draw(self._side)

    def _row(self, name: str) -> None:
        top, side, session = self._top, self._side, self._top.session
        bench, title = session.orders.benches[side.seat], capitalized(spaced(name))

        async def give(typed: str, order: Callable[[], Order]) -> None:
            await attempt(top, lambda: session.reply(typed, [order()]), remarks)

        async def always(words: str) -> None:
            if words and words != bench.always.get(name):
                await give(f"always {name}", lambda: Order("always", side.seat, name, answer_ahead(words)))

        def answer_ahead(words: str) -> str:
            return words if words in answers else session.answer_ahead(side, name, words)

        async def choose(way: str) -> None:
            typed.set_visibility(way == _ALWAYS)
            if way in HANDLINGS:
                await give(f"{way} {name}", lambda: Order("handle", side.seat, name, way))
            else:
                await always(way.removeprefix(_ALWAYS))

        async def call() -> None:
            await give(name, lambda: session.call_for(side, name))
            if any(each.name == name for each in bench.waiting):
                with remarks:
                    widgets.text("You have called for this at the next chance.", "remark").props("role=status")

        answers = session.answers_ahead(side, name)
        ways = {each: capitalized(about) for each, about in HANDLINGS.items()}
        ways |= {_ALWAYS + each: f"Always {each}" for each in answers} or {_ALWAYS: "Always the answer that I type"}
        kept, way = bench.standing.get(name, ""), bench.handling(name)
        if kept and not session.may_show(side.seat, name):
            kept, way = "", _ALWAYS
            ways[way] = "Always an answer that is secret"
        elif kept:
            way = _ALWAYS + kept if answers else _ALWAYS
            ways.setdefault(way, f"Always {kept}")
        with widgets.box("order"):
            with widgets.box():
                widgets.text(title, tag="b")
                if (gist := _gist(session.table.decisions[name])) != f"{title}?":
                    widgets.text(gist, "remark")
            widgets.select(title, ways, way, lambda event: choose(event.value), with_input=False)
            widgets.button("Next chance", call).props["title"] = "Take the next chance at this, or be asked about it"
            typed = widgets.field(f"{title}: always answer", kept).classes("across")
            typed.on("blur", lambda: always(typed.value.strip()))
            typed.on("keydown.enter", lambda: always(typed.value.strip()))
            typed.set_visibility(way == _ALWAYS and not answers)
            remarks = widgets.box("across")
