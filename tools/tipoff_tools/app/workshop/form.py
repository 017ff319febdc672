"""What every form shares: conditions that are picked from lists, and the lines that it would write."""

import difflib
from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from nicegui import ui

from tipoff.errors import FileError, TipoffError
from tipoff.model.types import FLAG, NUMBER
from tipoff_tools.app import problems, widgets
from tipoff_tools.app.workshop.bench import Bench, has_errors
from tipoff_tools.rules.writing.house_rule import changes_in
from tipoff_tools.rules.writing.terms import SIDES, Condition, Facts, Term, tests_of

Thing = TypeVar("Thing")
_WHOSE = {"": "Everyone", "home": "Home team", "away": "Visitors"}


class Picker(Generic[Thing]):
    """A list of things by their labels. When the list changes, what was picked stays picked if it is still there."""

    def __init__(self, label: str, on_change: Callable[[], object], is_long: bool = False) -> None:
        def changed() -> object:
            return None if self._is_filling else on_change()

        self._things: dict[str, Thing] = {}
        self._is_filling = False
        self.select = widgets.select(label, {}, None, changed, with_input=is_long)

    def offer(self, things: dict[str, Thing], first: bool = True) -> "Picker[Thing]":
        self._things = things
        self._is_filling = True
        usual = next(iter(things), None) if first else None
        kept = self.select.value if self.select.value in things else usual
        self.select.set_options({label: label for label in things}, value=kept)
        self._is_filling = False
        return self

    @property
    def picked(self) -> Thing | None:
        return self._things.get(self.select.value)


def by_label(terms: Sequence[Term]) -> dict[str, Term]:
    return {each.shown: each for each in terms}


class Form:
    """`write` gives the rule's text with the change in it, or raises TipoffError to say what is still needed."""

    def __init__(self, bench: Bench, write: Callable[[str], str], done: Callable[[], object]) -> None:
        self._bench = bench
        self._write = write
        self._done = done
        self.body = widgets.box("form")
        with widgets.box("form-foot"):
            self._preview = widgets.box().props("aria-live=polite")
            self._problems = widgets.box()
            with widgets.box("actions"):
                widgets.button("Add to my rule", self.add, primary=True, key="Enter")
                widgets.button("Cancel", done)

    def refresh(self) -> None:
        self._preview.clear()
        self._problems.clear()
        self._bench.preview("")
        old = self._bench.text
        with self._preview:
            try:
                new = self._write(old)
                known = {each.sentence for each in changes_in(old)}
            except TipoffError as error:
                needed = "Mend the rule's text first." if isinstance(error, FileError) else str(error)
                widgets.prose(needed).classes("quiet")
                return
            for change in changes_in(new):
                if change.sentence not in known:
                    widgets.text(change.sentence, "sentence")
            lines = (line[2:] for line in difflib.ndiff(old.splitlines(), new.splitlines()) if line[0] == "+")
            self._bench.preview("\n".join(lines).strip("\n"))

    async def add(self, despite_warnings: bool = False) -> None:
        with problems.shown_in(self._problems):
            if not (found := await self._bench.change(self._write, despite_warnings)):
                self._done()
                return
            with self._problems, widgets.box("problem").props("role=alert"):
                widgets.text("That cannot be added" if has_errors(found) else "Check that you mean this", tag="b")
                for each in found:
                    widgets.prose(each.message)
                if not has_errors(found):
                    with widgets.box("actions"):
                        widgets.button("Add it all the same", lambda: self.add(despite_warnings=True))


def step_heading(title: str) -> None:
    widgets.text(title, "step", "h3")


def remove_button(what: str, action: widgets.Action) -> None:
    widgets.button("Remove", action).classes("small plain").props["aria-label"] = f"Remove this {what}"


class Conditions:
    def __init__(self, on_change: Callable[[], object], facts: Facts) -> None:
        self._on_change = on_change
        self._facts = facts
        self._rows: list[_ConditionRow] = []
        self._side = facts.own_side()
        self._whose = widgets.pills("For whom", _WHOSE, "", on_change).classes("whose")
        self._whose.set_visibility(bool(self._side))
        self._holder = widgets.box()
        self._adding = widgets.button("Add a condition", self._add).classes("small adds")

    def _add(self) -> None:
        def remove() -> None:
            self._rows.remove(row)
            panel.delete()
            self._on_change()

        with self._holder, widgets.box("clause") as panel:
            row = _ConditionRow(self._on_change, self._facts)
            self._rows.append(row)
            remove_button("condition", remove)
        self._on_change()
        # The foot of the form floats, and would hide the new fields and the button for another.
        self._adding.run_method("scrollIntoView", {"block": "nearest"})

    def ask_about(self, facts: Facts, doer: str = "") -> None:
        self._facts = facts
        self._side = facts.own_side(doer)
        self._whose.set_visibility(bool(self._side))
        for row in self._rows:
            row.ask_about(facts)

    @property
    def chosen(self) -> list[Condition]:
        side = self._side
        whose = (Condition(side, "is", each) for each in SIDES if side and each.formula == self._whose.value)
        return [*whose, *(row.condition for row in self._rows)]


class _ConditionRow:
    def __init__(self, on_change: Callable[[], object], facts: Facts) -> None:
        def changed() -> None:
            self.ask_about(self._facts)
            on_change()

        with widgets.box("pair"):
            self._holder = Picker[Term]("About", changed)
            self._fact = Picker[Term]("What", changed, is_long=True)
            self._test = Picker[str]("Test", on_change)
            self._number = widgets.field("Number", on_change=on_change)
            self._value = Picker[Term]("Which", on_change)
        self._number.props["placeholder"] = "Such as 5, or 2:00"
        self._about = ui.label().classes("remark")
        self.ask_about(facts)

    def ask_about(self, facts: Facts) -> None:
        self._facts = facts
        holder = self._holder.offer(by_label(facts.holders)).picked
        fact = self._fact.offer(by_label(facts.about(holder) if holder else [])).picked
        kind = fact.type if fact else FLAG
        self._test.offer({words: test for test, words in tests_of(fact).items()} if fact else {})
        others = [each for each in facts.values_for(kind) if each.formula != fact.formula] if fact else []
        self._value.offer(by_label(others))
        self._number.set_visibility(kind is NUMBER)
        self._value.select.set_visibility(kind not in (NUMBER, FLAG))
        self._about.set_text(fact.about.replace("`", "") if fact else "")

    @property
    def condition(self) -> Condition:
        fact = self._fact.picked
        test = self._test.picked
        value = self._number.value if fact and fact.type is NUMBER else self._value.picked
        if fact is None or test is None or value is None:
            raise TipoffError("Choose what the condition asks.")
        return Condition(fact, test, "" if fact.type is FLAG else value)
