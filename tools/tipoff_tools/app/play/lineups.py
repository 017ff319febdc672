"""Picking a lineup: a button for each place, filled in as the automatic coach would have it."""

import string
from functools import partial
from itertools import chain, repeat
from typing import Any

from tipoff.model.live import SEATS, PlayerRef, Question
from tipoff_tools.app import widgets
from tipoff_tools.app.play import scene
from tipoff_tools.app.play.tabletop import Tabletop
from tipoff_tools.game import answers
from tipoff_tools.game.chances import answer_in_words


class Places:
    def __init__(self, top: Tabletop, question: Question) -> None:
        self._view, self._question = top.view, question
        self._seen = top.view.sides[SEATS.index(question.side.seat)]
        self._choices, self._now = answers.numbered(question), top.session.lineup_now(question)
        self._suggested = [next(at for at, each in self._choices.items() if each == one) for one in question.automatic]
        self._picks = list(self._suggested)
        """By the numbers that pick them in the terminal."""
        is_of_slots = len(self._seen.lineup) == len(self._picks)
        self._slots = list(self._seen.lineup) if is_of_slots else [f"Place {at + 1}" for at in range(len(self._picks))]
        self._buttons, self._remark = widgets.box("places"), widgets.text("", "remark")
        self._draw()

    def written(self) -> str:
        """As it would be typed, which is nothing for the suggestion."""
        return "" if self._picks == self._suggested else ", ".join(map(str, self._picks))

    def _name(self, number: int) -> str:
        return answers.spoken(self._choices[number], answers.item_type(self._question))

    def _draw(self) -> None:
        self._buttons.clear()
        with self._buttons:
            for at, (slot, number) in enumerate(zip(self._slots, self._picks, strict=True)):
                key = str(at + 1) if at < 9 else ""
                button = widgets.button(scene.in_short(self._name(number)), partial(self._offer, at), key=key)
                button.props.update({"data-slot": slot, "aria-label": f"{slot}: {self._name(number)}"})
                button.classes("" if self._choices[number] in self._now else "coming-on")
        lineup = [self._choices[number] for number in self._picks]
        whose = "The automatic coach suggests" if self._picks == self._suggested else "You have"
        change = f"{whose} {answer_in_words(lineup, self._question)}. " if lineup != self._now else ""
        self._remark.set_text(f"{change}Click a place to change it.")

    def _figures(self, choice: Any) -> str:
        if not (isinstance(choice, PlayerRef) and choice in self._seen.cells):
            return ""
        pairs = zip(self._view.headings, self._seen.cells[choice], strict=True)
        figures = [f"{heading}\N{NO-BREAK SPACE}{cell}" for heading, cell in pairs if cell]
        return " · ".join(filter(None, [self._seen.bench_labels[choice], *figures]))

    def _offer(self, at: int) -> None:
        def put(number: int) -> None:
            """One who has another place already changes places."""
            before = self._picks[at]
            self._picks = [before if each == number else each for each in self._picks]
            self._picks[at] = number
            dialog.close()
            if not self._buttons.is_deleted:
                self._draw()

        with widgets.dialog(f"Who is to be at {self._slots[at]}?") as dialog, widgets.box("stack candidates"):
            for number, key in zip(self._choices, chain(string.ascii_lowercase, repeat("")), strict=False):
                with widgets.button(self._name(number), partial(put, number), key=key) as button:
                    if number in self._picks:
                        widgets.text(self._slots[self._picks.index(number)], tag="mark")
                    widgets.text(self._figures(self._choices[number]), tag="small")
                button.props["aria-pressed"] = str(number == self._picks[at]).lower()
