"""What the table asks for next.

The space bar only plays on, so that somebody who is tapping along stops at whatever needs him. Enter takes the
suggested answer.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from tipoff.errors import TipoffError
from tipoff.model.live import SEATS, Draw, Question, Throw
from tipoff.model.notation import spaced
from tipoff.model.results import told_to
from tipoff.model.types import FLAG, NUMBER
from tipoff_tools.app import jobs, problems, widgets
from tipoff_tools.app.play import scene
from tipoff_tools.app.play.forecasts import forecasting
from tipoff_tools.app.play.lineups import Places
from tipoff_tools.app.play.tabletop import Tabletop
from tipoff_tools.game import answers
from tipoff_tools.game.chances import advice_now, advice_table
from tipoff_tools.game.session import Given
from tipoff_tools.game.table_tape import Order
from tipoff_tools.game.table_words import card_wanted, dice_named
from tipoff_tools.render.words import capitalized

MOST_BUTTONS = 16
MOST_THROWS = 3
MOST_PRIVATE_LINES = 5


def show_secrets(top: Tabletop, seat: str) -> None:
    """A side's hand, and the last lines that were told to it alone."""
    view = top.session.game.view(seat)
    own = [event for event in view.events if seat in told_to(event)]
    if top.session.is_screen_shared:
        for event in own[-MOST_PRIVATE_LINES:]:
            widgets.text(f"{event.period_name} {event.clock}  {event.text}", "remark")
    widgets.markup("app/play/piles.html", piles=view.sides[SEATS.index(seat)].piles)


class Prompt:
    """It is drawn afresh after every step."""

    def __init__(self, top: Tabletop) -> None:
        self._top, self._session = top, top.session
        self._is_for_always = False
        self.needs_attention = bool(top.session.asked or top.session.awaits_correction)
        seat = self._session.asked_in_secret
        if self._session.is_screen_shared and seat and seat != top.uncovered:
            self._cover(seat)
        else:
            match self._session.asked:
                case Question() as question:
                    self._question(question)
                case Throw() as throw:
                    self._throw(throw)
                case Draw() as draw:
                    self._draw(draw)
                case None:
                    self._pause()
        if self.needs_attention:
            widgets.text("The space bar only plays on. This one takes Enter, or a click.", "remark reminder")
        self._remarks = widgets.box()

    def complain(self, complaint: str) -> None:
        if complaint:
            with self._remarks.clear():
                problems.complaint(complaint)

    async def _give(self, typed: str, read: Callable[[], Any]) -> None:
        self.complain(await self._top.step(lambda: self._session.reply(typed, Given(read()) if typed else Given())))

    async def _answer(self, question: Question, choice: Any, words: str) -> None:
        always = Order("always", question.side.seat, question.decision, words)
        self.complain(await self._top.reply(words, [always] if self._is_for_always else Given(choice)))

    def _heading(self, kicker: str, words: str) -> None:
        with widgets.box("asking"):
            widgets.text(words, "asks", "h2")
            widgets.text(kicker, "kicker")

    def _cover(self, seat: str) -> None:
        def uncover() -> None:
            self._top.uncovered = seat
            self._top.on_change()

        side = self._session.game.sides[SEATS.index(seat)]
        self._heading(f"For {side.id} only", "The other coach should look away.")
        with widgets.box("actions"):
            widgets.button(f"Show {side.id} the question", uncover, primary=True, key="Enter")

    def _pause(self) -> None:
        session = self._session
        if session.awaits_correction:
            self._heading("Over to you", "That entry is yours to apply. Make any corrections, and then play on.")
        else:
            self._heading("Next", "Make any calls, and play on." if session.seats.coached else "Ready when you are.")
        with widgets.box("actions"):
            key = "Enter" if self.needs_attention else "Space"
            widgets.button("Play on", partial(self._top.reply, "", Given()), primary=True, key=key)
            widgets.text(session.table.stretches[session.orders.pace].about, "remark entry")

    def _question(self, question: Question) -> None:
        self._heading(f"{question.side.id} to decide", question.text)
        if question.is_private:
            show_secrets(self._top, question.side.seat)
        self._under_way()
        self._calls(question)
        advised = question.automatic if question.picks_several else [question.automatic]
        is_legal = all(each in question.choices for each in advised)
        written = Places(self._top, question).written if question.picks_several and is_legal else lambda: ""
        with widgets.box("actions"):
            if not is_legal:
                # The rules are to blame, and they say so once their own advice is taken.
                widgets.button("Go on", partial(self._top.reply, "", Given()), primary=True, key="Enter")
            elif question.picks_several:
                self._lineup_buttons(question, written)
            else:
                self._choices(question)
            if len(question.choices) > 1:
                self._asides(question, written)

    def _calls(self, question: Question) -> None:
        session, seat = self._session, question.side.seat
        bench = session.orders.benches[seat]
        for call in bench.waiting:
            if call not in bench.called_for(question):
                if session.may_show(seat, call.name):
                    widgets.text(
                        f"You called “{spaced(call.name)}”. Answer this first, and its chance will come.", "note"
                    )
            elif call.words:
                widgets.prose(f"You called for `{call.words}`, which cannot be done now.")
        if session.is_running:
            widgets.text("Play has stopped for your call. It runs on again once you have answered.", "note")

    def _asides(self, question: Question, written: Callable[[], str]) -> None:
        def switch() -> None:
            self._is_for_always = not self._is_for_always
            always.props["aria-pressed"] = str(self._is_for_always).lower()

        with widgets.box("asides"):
            widgets.button("Advice", lambda: self._advise(written()), key="a")
            if not question.picks_several:
                always = widgets.button("Always", switch, key="l").props("aria-pressed=false")
                always.props["title"] = "Press this and then an answer, to give that answer from now on."
            order = Order("handle", question.side.seat, question.decision, "auto")
            leave = widgets.button("Don't ask", partial(self._top.reply, f"auto {question.decision}", [order]), key="d")
            leave.props["title"] = "Leave this decision to the automatic coach. Orders gives it back."

    def _choices(self, question: Question) -> None:
        kind = answers.item_type(question)
        if kind is FLAG:
            keyed: dict[str, Any] = {"y" if each else "n": each for each in (True, False) if each in question.choices}
        elif kind is NUMBER:
            keyed = {answers.spoken(each, kind): each for each in question.choices if each is not None}
        else:
            keyed = {str(number): each for number, each in answers.numbered(question).items()}
        if None in question.choices:
            keyed["p"] = None
        if len(keyed) > MOST_BUTTONS:
            self._long_list(question, list(keyed.values()))
            return
        for key, choice in keyed.items():
            words, is_advised = answers.spoken(choice, kind), choice == question.automatic
            keys = f"{'Enter' if is_advised else ''} {key if len(key) == 1 else ''}".strip()
            give = partial(self._answer, question, choice, words)
            button = widgets.button(capitalized(words), give, primary=is_advised, key=keys)
            button.classes("its-own-key" if key == words and not is_advised else "")

    def _long_list(self, question: Question, choices: list[Any]) -> None:
        words = {at: answers.spoken(each, answers.item_type(question)) for at, each in enumerate(choices)}
        chosen = widgets.select("Your answer", words, choices.index(question.automatic))

        async def give() -> None:
            if chosen.value is not None:
                await self._answer(question, choices[chosen.value], words[chosen.value])

        widgets.button("Answer", give, primary=True, key="Enter")

    def _lineup_buttons(self, question: Question, written: Callable[[], str]) -> None:
        now = self._session.lineup_now(question)

        async def give(typed: str) -> None:
            await self._give(typed, lambda: answers.read_answer(typed, question, now))

        widgets.button("Go with these", lambda: give(written()), primary=True, key="Enter")
        if now != question.automatic and all(each in question.choices for each in now):
            widgets.button("No change", lambda: give("keep"), key="n")

    async def _advise(self, also: str) -> None:
        top = self._top
        if top.is_busy:
            return
        top.is_busy = True
        try:
            weigh = partial(advice_now, self._session, top.seats_seen, also)
            advice = await jobs.in_thread("Playing out each answer", lambda: forecasting.submit(weigh).result())
        except TipoffError as error:
            self.complain(str(error))
            return
        finally:
            top.is_busy = False
        table = advice_table(advice)
        self._remarks.clear()
        with self._remarks:
            widgets.table(replace(table, note=""), level=0).classes("wraps")
            widgets.prose(table.note)

    def _under_way(self) -> None:
        top = self._top
        view = self._session.game.view(top.uncovered) if top.uncovered else top.view
        for line in scene.under_way(view)[-MOST_THROWS:]:
            widgets.text(line, "so-far")

    def _throw(self, throw: Throw) -> None:
        self._heading("Your roll", capitalized(throw.purpose))
        self._under_way()
        with widgets.box("actions"):
            self._entry(dice_named(throw.dice), "Roll for me", lambda typed: answers.read_throw(typed, throw.dice))
            if throw.dice.name in self._session.table.dice:
                order = Order("dice", name=throw.dice.name, value="auto")
                with widgets.box("asides"):
                    widgets.button("Always roll these for me", partial(self._top.reply, "auto", [order]), key="d")

    def _draw(self, draw: Draw) -> None:
        self._heading("Your deck", card_wanted(self._session, draw))
        if self._top.chores:
            widgets.text(self._top.chores, "note")
        self._under_way()
        with widgets.box("actions"):
            self._entry("The card's number", "Draw for me", lambda typed: answers.read_card(typed, draw))

    def _entry(self, label: str, otherwise: str, read: Callable[[str], Any]) -> None:
        """With nothing typed, Enter leaves it to Tipoff."""

        async def give(typed: str) -> None:
            typed = " ".join(typed.split())
            await self._give(typed, lambda: read(typed))

        entry = widgets.field(label, on_change=lambda event: button.set_text("Use this" if event.value else otherwise))
        entry.props("autofocus autocomplete=off").classes("entry")
        entry.on("keydown.enter", lambda event: give(event.args), js_handler="(event) => emit(event.target.value)")
        button = widgets.button(otherwise, lambda: give(entry.value), primary=True, key="Enter")
