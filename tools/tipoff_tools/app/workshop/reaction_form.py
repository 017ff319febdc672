"""The form for "when this happens, and this holds, do that"."""

from collections.abc import Callable

from nicegui import ui

from tipoff.api.definitions import Parameter
from tipoff.errors import TipoffError
from tipoff.model.notation import spaced
from tipoff.model.types import NUMBER, TEXT
from tipoff_tools.app import widgets
from tipoff_tools.app.workshop.bench import Bench
from tipoff_tools.app.workshop.form import Conditions, Form, Picker, by_label, remove_button, step_heading
from tipoff_tools.paper.wording import in_prose
from tipoff_tools.render.words import capitalized
from tipoff_tools.rules.writing.reactions import Action, Limit, Moment, Reactions, Step, limit_in_words
from tipoff_tools.rules.writing.terms import Facts, Term


class ReactionForm:
    def __init__(self, bench: Bench, reactions: Reactions, name: str, done: Callable[[], object]) -> None:
        self._reactions = reactions
        self._steps: list[_StepRow] = []
        named_first = sorted(reactions.moments, key=lambda each: each.definition.name != name)
        moments = {each.words: each for each in named_first}
        self._form = form = Form(bench, self._write, done)
        with form.body:
            step_heading("When")
            self._moment = Picker[Moment]("This happens", self._follow_moment, is_long=True).offer(moments)
            step_heading("If")
            self._conditions = Conditions(form.refresh, reactions.facts(self._chosen))
            step_heading("Then")
            self._holder = widgets.box()
            widgets.button("Add something else to do", self._add_step).classes("small adds")
            step_heading("How often")
            self._limit = Picker[Limit | None]("At most", form.refresh)
        self._add_step()

    @property
    def _chosen(self) -> Moment:
        return self._moment.picked or self._reactions.moments[0]

    def _add_step(self) -> None:
        def remove() -> None:
            self._steps.remove(row)
            panel.delete()
            self._form.refresh()

        with self._holder, widgets.box("clause") as panel:
            row = _StepRow(self._form.refresh)
            self._steps.append(row)
            if len(self._steps) > 1:
                remove_button("step", remove)
        self._follow_moment()

    def _follow_moment(self) -> None:
        reactions = self._reactions
        moment = self._chosen
        facts = reactions.facts(moment)
        actions = reactions.actions(moment)
        self._conditions.ask_about(facts, moment.doer)
        for row in self._steps:
            row.offer(actions, facts, moment.doer)
        limits = {capitalized(limit_in_words(each)): each for each in reactions.limits(moment)}
        self._limit.offer({"Every time": None, **limits})
        self._form.refresh()

    def _write(self, text: str) -> str:
        steps = [row.step for row in self._steps]
        return self._reactions.write(text, self._chosen, self._conditions.chosen, steps, self._limit.picked)


class _StepRow:
    def __init__(self, on_change: Callable[[], object]) -> None:
        def changed() -> None:
            self._draw_arguments()
            on_change()

        self._on_change = on_change
        self._action = Picker[Action]("Do this", changed, is_long=True)
        self._holder = widgets.box("pair")
        self._about = ui.label().classes("remark")
        self._arguments: dict[str, Picker[Term] | ui.input] = {}

    def offer(self, actions: list[Action], facts: Facts, doer: str) -> None:
        self._facts = facts
        self._doer = doer
        self._action.offer({each.label: each for each in actions}, first=False)
        before = {name: _control(each).value for name, each in self._arguments.items()}
        self._draw_arguments()
        for name, argument in self._arguments.items():
            control = _control(argument)
            if name in before and (isinstance(control, ui.input) or before[name] in control.options):
                control.set_value(before[name])

    def _draw_arguments(self) -> None:
        action = self._action.picked
        self._holder.clear()
        self._about.set_text(in_prose(action.about) if action else "")
        with self._holder:
            self._arguments = {each.name: self._ask(each, action) for each in action.asks} if action else {}

    def _ask(self, parameter: Parameter, action: Action) -> Picker[Term] | ui.input:
        """Of two players, neither is guessed at, unless the moment has one by that name."""
        label = capitalized(spaced(parameter.name))
        if parameter.type in (NUMBER, TEXT):
            return widgets.field(label, "1" if parameter.has_default else "", self._on_change)
        terms = self._facts.values_for(parameter.type)
        terms = sorted(terms, key=lambda each: (each.formula != parameter.name, each.formula != self._doer))
        is_plain = terms[0].formula == parameter.name or [each.type for each in action.asks].count(parameter.type) == 1
        return Picker[Term](label, self._on_change).offer(by_label(terms), first=is_plain)

    @property
    def step(self) -> Step:
        if (action := self._action.picked) is None:
            raise TipoffError("Choose what is to happen.")
        given = {
            name: each.picked if isinstance(each, Picker) else each.value for name, each in self._arguments.items()
        }
        return Step(action, given)


def _control(argument: Picker[Term] | ui.input) -> ui.select | ui.input:
    return argument.select if isinstance(argument, Picker) else argument
