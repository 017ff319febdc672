"""The forms for a setting, a rating and the options."""

from collections.abc import Callable
from functools import partial

from nicegui import events, ui

from tipoff.api.rules import load_rules
from tipoff.errors import TipoffError
from tipoff.model.types import present
from tipoff_tools.app import widgets
from tipoff_tools.app.workshop.bench import Bench
from tipoff_tools.app.workshop.form import Conditions, Form, Picker, by_label, step_heading
from tipoff_tools.paper.chapters import Contents
from tipoff_tools.paper.wording import in_prose
from tipoff_tools.render.words import in_a_row
from tipoff_tools.rules.writing import settings
from tipoff_tools.rules.writing.phrases import about, value_in_words
from tipoff_tools.rules.writing.settings import Rating, Setting
from tipoff_tools.rules.writing.terms import Facts, Term

Done = Callable[[], object]


def setting_form(bench: Bench, contents: Contents, setting: Setting, done: Done) -> None:
    inspector = contents.rulebook.inspector
    facts = Facts(inspector, setting.given)
    choices = by_label(facts.values_for(present(setting.type)))

    def write(text: str) -> str:
        typed = picker.picked.formula if picker.picked else field.value
        if not typed.strip() or (typed.strip() == setting.now and not conditions.chosen):
            raise TipoffError("Give it its new value.")
        return settings.write_setting(text, inspector, setting, typed, conditions.chosen)

    form = Form(bench, write, done)
    with form.body:
        said = [about(setting.definition), contents.rulebook.source_of(setting.definition)]
        widgets.text(in_prose(" ".join(said)), "quiet")
        step_heading(f"It is now {value_in_words(setting.now) or 'worked out by cases'}")
        field = widgets.field("Change it to", on_change=form.refresh).props("autofocus")
        field.on("keydown.enter", form.add)
        picker = Picker[Term]("Change it to", form.refresh)
        picker.offer(dict(sorted(choices.items(), key=lambda pair: pair[1].formula == setting.now)))
        if choices:
            field.delete()
        else:
            picker.select.delete()
        step_heading("Always, or only while")
        conditions = Conditions(form.refresh, facts)
    form.refresh()


def rating_form(bench: Bench, contents: Contents, name: str, done: Done) -> None:
    inspector = contents.rulebook.inspector
    ratings = {each.name: each for each in settings.ratings_in(inspector)}
    if not ratings:
        widgets.empty("No rating can be moved", "These rules do not say of any rating which way is better.")
        return

    def chosen() -> list[Rating]:
        return [ratings[each] for each in picked.value]

    def write(text: str) -> str:
        return settings.write_rating(text, inspector, chosen(), way.value, steps.value, conditions.chosen)

    def pick() -> None:
        remark.set_text(in_prose(" ".join(each.about for each in chosen()[-1:])))
        count = settings.steps_in(steps.value) or 1
        size.set_text(" ".join(filter(None, (settings.size_of_steps(each, count) for each in chosen()))))
        conditions.ask_about(settings.facts_for(inspector, chosen() or list(ratings.values())[:1]))
        form.refresh()

    form = Form(bench, write, done)
    with form.body:
        step_heading("Make")
        first = [key for key in ratings if key in (name, name.partition(".")[2])]
        labels = {key: each.label for key, each in ratings.items()}
        picked = widgets.several("Ratings, one or several", labels, first, pick)
        remark = widgets.text("", "remark")
        with widgets.box("pair"):
            way = widgets.pills("Which way", {"better": "Better", "worse": "Worse"}, "better", form.refresh)
            steps = widgets.field("By how many steps", "1", pick)
        size = widgets.text("", "remark step-size")
        if columns := settings.columns_in(inspector):
            have = "is read row by row, and has" if len(columns) == 1 else "are read row by row, and have"
            advice = "To change how a play turns out, go back and pick When this happens, do that."
            widgets.text(f"{in_a_row(columns)} {have} no steps. {advice}", "remark")
        step_heading("Always, or only while")
        conditions = Conditions(form.refresh, settings.facts_for(inspector, list(ratings.values())[:1]))
    pick()


def options_form(bench: Bench, contents: Contents, done: Done) -> None:
    usual = load_rules(bench.game.name).selection
    on = contents.rulebook.rules.selection.options_on
    if not usual.options:
        widgets.empty("This game has no options", "An option is a house rule that is kept in its `options` folder.")
        return
    switched: dict[str, bool] = {}

    def write(text: str) -> str:
        if not switched:
            raise TipoffError("Tick an option, or clear one.")
        return settings.write_options(text, usual, switched)

    def switch(name: str, event: events.ValueChangeEventArguments[bool | None]) -> None:
        if switched.pop(name, None) is None:
            switched[name] = bool(event.value)
        form.refresh()

    form = Form(bench, write, done)
    with form.body:
        widgets.markup("app/workshop/legend.html")
        own = usual.folder.own_options
        for name, path in sorted(usual.options.items(), key=lambda pair: (pair[0] not in own, pair[0])):
            with widgets.box("option"):
                title = usual.title_of(path) or name
                ui.checkbox(title, value=name in on, on_change=partial(switch, name)).props("dense")
                if source := usual.source.yaml(path).text("source"):
                    mark = "ours" if source == "ours" else "printed"
                    widgets.text(mark, f"stamp {mark}", "span")
    form.refresh()
