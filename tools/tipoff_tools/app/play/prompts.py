"""What the table asks for next. The space bar always does the obvious thing."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from nicegui import ui

from tipoff.errors import TipoffError
from tipoff.model.live import SEATS, Draw, PlayerRef, Question, Throw
from tipoff.model.results import told_to
from tipoff.model.types import FLAG
from tipoff_tools.app import jobs, widgets
from tipoff_tools.app.play import scene
from tipoff_tools.app.play.forecasts import forecasting
from tipoff_tools.app.play.tabletop import Tabletop
from tipoff_tools.game import answers
from tipoff_tools.game.chances import advice_now, advice_table, answer_in_words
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
    for event in own[-MOST_PRIVATE_LINES:] if top.session.is_screen_shared else ():
        widgets.text(f"{event.period_name} {event.clock}  {event.text}", "remark")
    widgets.markup("app/play/piles.html", piles=view.sides[SEATS.index(seat)].piles)


class Prompt:
    """It is drawn afresh after every step."""

    def __init__(self, top: Tabletop) -> None:
        self._top, self._session = top, top.session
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
        self._remarks = widgets.box()

    def complain(self, complaint: str) -> None:
        if complaint:
            self._remarks.clear()
            with self._remarks, widgets.box("problem").props("role=alert"):
                widgets.prose(complaint)

    async def _give(self, typed: str, read: Callable[[], Any]) -> None:
        self.complain(await self._top.step(lambda: self._session.reply(typed, Given(read()) if typed else Given())))

    async def _answer(self, choice: Any, words: str) -> None:
        self.complain(await self._top.reply(words, Given(choice)))

    def _heading(self, kicker: str, words: str) -> None:
        widgets.text(kicker, "kicker")
        widgets.text(words, "asks", "h2")

    def _cover(self, seat: str) -> None:
        def uncover() -> None:
            self._top.uncovered = seat
            self._top.on_change()

        side = self._session.game.sides[SEATS.index(seat)]
        self._heading(f"For {side.id} only", "The other coach should look away.")
        with widgets.box("actions"):
            widgets.button(f"Show {side.id} the question", uncover, primary=True, key="Space")

    def _pause(self) -> None:
        session = self._session
        if session.awaits_correction:
            self._heading("Over to you", "That entry is yours to apply. Make any corrections, and then play on.")
        else:
            self._heading("Next", "Make any calls, and play on." if session.seats.coached else "Ready when you are.")
        with widgets.box("actions"):
            widgets.button("Play on", partial(self._top.reply, "", Given()), primary=True, key="Space")
            widgets.text(session.table.stretches[session.orders.pace].about, "remark entry")

    def _question(self, question: Question) -> None:
        self._heading(f"{question.side.name} to decide", question.text)
        if question.is_private:
            show_secrets(self._top, question.side.seat)
        self._under_way()
        for call in self._session.orders.benches[question.side.seat].called_for(question):
            if call.words:
                widgets.prose(f"You called for `{call.words}`, which cannot be done now.")
        advised = question.automatic if question.picks_several else [question.automatic]
        is_legal = all(each in question.choices for each in advised)
        written = self._places(question) if question.picks_several and is_legal else lambda: ""
        with widgets.box("actions"):
            if not is_legal:
                # The rules are to blame, and they say so once their own advice is taken.
                widgets.button("Go on", partial(self._top.reply, "", Given()), primary=True, key="Space")
            elif question.picks_several:
                self._lineup_buttons(question, written)
            else:
                self._choices(question)
            if len(question.choices) > 1:
                with widgets.box("asides"):
                    widgets.button("Advice", lambda: self._advise(written()), key="a")
                    order = Order("handle", question.side.seat, question.decision, "auto")
                    stop_asking = partial(self._top.reply, f"auto {question.decision}", [order])
                    leave = widgets.button("Don't ask", stop_asking, key="d")
                    leave.props["title"] = "Leave this decision to the automatic coach. Orders gives it back."

    def _choices(self, question: Question) -> None:
        kind = answers.item_type(question)
        if kind is FLAG:
            keyed: dict[str, Any] = {"y" if each else "n": each for each in (True, False) if each in question.choices}
        else:
            keyed = {str(number): each for number, each in answers.numbered(question).items()}
            if all(each in range(10) for each in keyed.values()):
                keyed = {str(int(each)): each for each in keyed.values()}
        keyed |= {"p": None} if None in question.choices else {}
        if len(keyed) > MOST_BUTTONS:
            self._long_list(question, list(keyed.values()))
            return
        for key, choice in keyed.items():
            words, is_advised = answers.spoken(choice, kind), choice == question.automatic
            keys = f"{'Space' if is_advised else ''} {key if len(key) == 1 else ''}".strip()
            give = partial(self._answer, choice, words)
            widgets.button(capitalized(words), give, primary=is_advised, key=keys)

    def _long_list(self, question: Question, choices: list[Any]) -> None:
        words = {at: answers.spoken(each, answers.item_type(question)) for at, each in enumerate(choices)}
        chosen = widgets.select("Your answer", words, choices.index(question.automatic))
        widgets.button(
            "Answer", lambda: self._answer(choices[chosen.value], words[chosen.value]), primary=True, key="Space"
        )

    def _places(self, question: Question) -> Callable[[], str]:
        """A list for each slot, filled in as the automatic coach would have it. Gives any change as it is typed."""
        view = self._top.view
        seen, numbers = view.sides[SEATS.index(question.side.seat)], answers.numbered(question)
        slots = list(seen.lineup) if len(seen.lineup) == len(question.automatic) else []
        picks = [next(number for number in numbers if numbers[number] == each) for each in question.automatic]
        names = {number: answers.spoken(each, answers.item_type(question)) for number, each in numbers.items()}

        def figures(each: Any) -> str:
            if not (isinstance(each, PlayerRef) and each in seen.cells):
                return ""
            pairs = zip(view.headings, seen.cells[each], strict=True)
            return " · ".join(filter(None, [seen.bench_labels[each], *(f"{a} {b}" for a, b in pairs if b)]))

        def put(at: int, number: int) -> None:
            """One who has another slot already changes places."""
            before, picks[at] = picks[at], number
            for other, each in enumerate(picks):
                if other != at and each == number:
                    picks[other] = before
                    lists[other].value = before
            lists[at].props["display-value"] = names[number]

        options = {number: f"{names[number]}   {figures(each)}".strip() for number, each in numbers.items()}
        lists: list[ui.select] = []
        with widgets.box("fields places"):
            for at, number in enumerate(picks):
                label = slots[at] if slots else f"Place {at + 1}"
                made = widgets.select(
                    label, options, number, lambda event, at=at: put(at, event.value), with_input=False
                )
                made.props["display-value"] = names[number]
                lists.append(made)
        if self._session.lineup_now(question) != question.automatic:
            widgets.text(f"The automatic coach suggests {answer_in_words(question.automatic, question)}.", "remark")
        suggested = list(picks)
        return lambda: "" if picks == suggested else ", ".join(map(str, picks))

    def _lineup_buttons(self, question: Question, written: Callable[[], str]) -> None:
        now = self._session.lineup_now(question)

        async def give(typed: str) -> None:
            await self._give(typed, lambda: answers.read_answer(typed, question, now))

        widgets.button("Go with these", lambda: give(written()), primary=True, key="Space")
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
