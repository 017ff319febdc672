"""A side's place at the table: its lineup, its hand, and the calls that its coach may make."""

import string
from collections.abc import Callable
from functools import partial

from tipoff.model.live import SideRef
from tipoff.model.notation import spaced
from tipoff_tools.app import widgets
from tipoff_tools.app.play import dialogs, scene
from tipoff_tools.app.play.patched import Patched
from tipoff_tools.app.play.tabletop import Tabletop
from tipoff_tools.game.session import Session
from tipoff_tools.game.table_tape import Order
from tipoff_tools.render.words import capitalized

_KEYS_TAKEN = "abcdilmnopruwy"
"""By the toolbar, the court and the prompts. The rules' own calls have other letters."""


def _letters(session: Session) -> dict[str, str]:
    """For each coached side's calls, then each bench and each hand: a letter of the name if one is free."""
    free = [each for each in string.ascii_lowercase if each not in _KEYS_TAKEN]
    wanted = {f"{seat} {name}": name for seat in session.seats.coached for name in session.table.calls}
    wanted |= {"away": "visitors", "home": "home", "away hand": "", "home hand": ""}
    letters = {}
    for control, name in wanted.items():
        if letter := next((each for each in (*name, *free) if each in free), ""):
            free.remove(letter)
            letters[control] = letter
    return letters


class Squad:
    """`attempt` makes a change, and shows what was wrong with it."""

    def __init__(self, top: Tabletop, side: SideRef, attempt: Callable[[Callable[[], object]], object]) -> None:
        self._top, self._side, self._attempt = top, side, attempt
        self._calls_drawn_for: object = None
        with widgets.box(f"squad {side.seat}", "section"):
            with widgets.box("heads"):
                widgets.heading(side.name)
                look = top.if_idle(partial(dialogs.team, top, side.seat))
                self._look = widgets.button("Bench" if side.roster else "Card", look)
            self._lineup = Patched()
            if not side.roster:
                widgets.rendered(top.showcase.card(side.id)).classes("own-card")
            self._calls = widgets.box("calls")

    def draw(self) -> None:
        session, seat = self._top.session, self._side.seat
        self._lineup.content = scene.lineup(self._top, seat)
        bench = session.orders.benches[seat]
        standing = [f"{spaced(name)} {words}" for name, words in bench.standing.items() if session.may_show(seat, name)]
        waiting = [spaced(each.name) for each in bench.waiting if session.may_show(seat, each.name)]
        if (state := (session.seats, session.game.is_over, standing, waiting)) == self._calls_drawn_for:
            return
        self._calls_drawn_for, letters = state, _letters(session)
        if seat in letters:
            self._look.props["aria-keyshortcuts"] = letters[seat]
        self._calls.clear()
        if seat in session.seats.coached and not session.game.is_over:
            with self._calls:
                self._coaching(letters, standing, waiting)

    def _coaching(self, letters: dict[str, str], standing: list[str], waiting: list[str]) -> None:
        top, side = self._top, self._side

        def call(name: str) -> None:
            top.session.reply(name, [top.session.call_for(side, name)])

        for name, rule in top.session.table.calls.items():
            make = partial(self._attempt, partial(call, name))
            button = widgets.button(capitalized(spaced(name)), make, key=letters.get(f"{side.seat} {name}", ""))
            button.props["title"] = rule.about.partition(". ")[0]
        if top.session.is_screen_shared:
            show = top.if_idle(partial(dialogs.secrets, top, side))
            widgets.button("Hand", show, key=letters.get(f"{side.seat} hand", ""))
        if standing:
            widgets.text(f"Standing orders: {'; '.join(standing)}", "remark")
        if waiting:
            with widgets.box("waiting").props("role=status"):
                widgets.text(f"At the next chance: {', '.join(waiting)}", tag="span")
                widgets.button("Cancel", partial(top.reply, "cancel", [Order("cancel", side.seat)]), key="Backspace")
