"""The parts that every screen is made of. Text that is given to any of them stays text."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import Any, TypeVar
from urllib.parse import urlencode

from nicegui import events, ui
from nicegui.elements.mixins.disableable_element import DisableableElement
from nicegui.elements.mixins.text_element import TextElement

from tipoff.errors import Hint, TipoffError
from tipoff_tools.app.guard import MOST_UPLOAD_MB
from tipoff_tools.render.pages import Link, render
from tipoff_tools.render.table import Passage, Report, Table

Answer = TypeVar("Answer")
Action = Callable[..., Any]
"""A function or a coroutine function. What it raises is shown to the person."""


def address(path: str, **query: object) -> str:
    given = {name: str(value) for name, value in query.items() if value not in (None, "")}
    return f"{path}?{urlencode(given)}" if given else path


def box(classes: str = "", tag: str = "div") -> ui.element:
    return ui.element(tag).classes(classes)


def text(words: str, classes: str = "", tag: str = "p") -> TextElement:
    return TextElement(tag=tag, text=words).classes(classes)


def heading(words: str, level: int = 2) -> TextElement:
    return text(words, tag=f"h{level}")


def markup(template: str, /, **context: object) -> ui.html:
    return rendered(render(template, **context))


def rendered(html: str = "") -> ui.html:
    """The HTML, and any later `content`, must come from a template, since those escape what they are given."""
    return ui.html(html, sanitize=False)


def table(content: Table, link: Link | None = None, level: int = 3) -> ui.html:
    """It sorts by any column. `link` gives a cell's address, or nothing. A `level` of 0 leaves out its title."""
    return markup("app/table.html", content=content, link=link, level=level)


def report(parts: Report, link: Link | None = None) -> None:
    """Hints are left out, since a screen offers the next step as a button."""
    for part in parts:
        if isinstance(part, Table):
            table(part, link)
        elif isinstance(part, Passage):
            heading(part.title, 3)
            report(list(part.paragraphs))
        elif not isinstance(part, Hint):
            prose(part)


def prose(words: str) -> ui.html:
    """A message from an operation, which puts names between backticks."""
    return markup("app/prose.html", words=words)


class Button(TextElement, DisableableElement):
    def __init__(self, label: str) -> None:
        super().__init__(tag="button", text=label)
        self.props["type"] = "button"

    def _handle_enabled_change(self, enabled: bool) -> None:
        self.props["disabled"] = not enabled


def button(label: str, action: Action, *, primary: bool = False, key: str = "") -> Button:
    """A screen has one `primary` button. `key` presses it, and is shown on it: a letter, `Space` or `Enter`."""
    made = Button(label).on("click", action, [])
    _dress(made, primary, key)
    return made


def link_button(label: str, to: str, *, primary: bool = False, key: str = "") -> TextElement:
    made = text(label, tag="a")
    made.props["href"] = to
    _dress(made, primary, key)
    return made


def _dress(element: ui.element, primary: bool, key: str) -> None:
    element.classes("button primary" if primary else "button")
    if key:
        element.props["aria-keyshortcuts"] = key


def field(label: str, value: str = "", on_change: Action | None = None) -> ui.input:
    """Set its `error` to explain a wrong entry in place."""
    made = ui.input(value=value, on_change=on_change).props("outlined dense stack-label no-error-icon")
    made.label = label
    return made


def whole_number(entry: ui.input, least: int = 0, most: int = 10**15) -> int | None:
    """None if it is empty. A wrong entry is marked, and raised too, since the field may be out of sight."""
    entry.error = None
    if not (text := entry.value.strip()):
        return None
    if not (text.isdecimal() and len(text) < 17 and least <= int(text) <= most):
        entry.error = f"Give a whole number from {least:,} to {most:,}."
        raise TipoffError(f"{entry.label}: `{text}` is not a whole number from {least:,} to {most:,}.")
    return int(text)


def select(
    label: str, options: Mapping[Any, str], value: Any = None, on_change: Action | None = None, **more: Any
) -> ui.select:
    """A long list is narrowed by typing."""
    more.setdefault("with_input", len(options) > 12)
    made = ui.select(dict(options), label=label, value=value, on_change=on_change, **more)
    return made.props("outlined dense stack-label options-dense behavior=menu")


def several(label: str, options: Mapping[Any, str], chosen: list[Any], on_change: Action | None = None) -> ui.select:
    """The list closes after each choice, since most people want only one."""
    made = select(label, options, chosen, on_change, multiple=True).props("use-chips")
    return made.on("add", lambda: made.run_method("hidePopup"), [])


def pills(label: str, options: Mapping[Any, str], value: Any, on_change: Action | None = None) -> ui.radio:
    """One of a few choices, all in view."""
    made = ui.radio(dict(options), value=value, on_change=on_change).props("inline dense").classes("pills")
    made.props["aria-label"] = label
    return made


def upload(label: str, take: Callable[[str, bytes], Any], endings: Sequence[str] = ()) -> ui.upload:
    """A place to drop files. `take` is given each one's name, which is not to be trusted as a path, and its bytes."""

    async def receive(event: events.UploadEventArguments) -> None:
        content = await event.file.read()
        if (pending := take(event.file.name, content)) is not None:
            await pending

    kinds = f" It may end in {', '.join(endings)}." if endings else ""
    made = ui.upload(
        label=f"{label} (up to {MOST_UPLOAD_MB} MB)",
        multiple=True,
        auto_upload=True,
        max_file_size=MOST_UPLOAD_MB * 1_000_000,
        on_upload=receive,
        on_rejected=lambda: ui.notify(f"That file was not taken. A file may have up to {MOST_UPLOAD_MB} MB.{kinds}"),
    )
    made.props.update(accept=",".join(endings), flat=True)
    # Any sooner would cut off files that were dropped together, and are still on their way.
    made.on("finish", made.reset, [])
    return made


class Dialog(ui.dialog):
    """Await it for what `submit` is given, or None if it is dismissed."""


@contextmanager
def dialog(title: str, *, must_answer: bool = False, wide: bool = False) -> Iterator[Dialog]:
    """It opens at once, and is deleted once it has closed."""
    with ui.context.client.content:
        made = Dialog(value=True)
    made.props.update({"aria-label": title, "persistent": must_answer, "transition-duration": 80})
    made.on("hide", made.delete)
    with made, box("dialog wide" if wide else "dialog"):
        with box("heads"):
            heading(title)
            if not must_answer:
                button("Close", made.close, key="Escape")
        yield made


async def ask(question: str, words: str, answers: Mapping[str, Answer]) -> Answer | None:
    """`answers` are by their buttons' labels, with the usual one first. It gives None if it is dismissed."""
    with dialog(question) as asking:
        prose(words)
        with box("actions"):
            for at, (label, answer) in enumerate(answers.items()):
                button(label, partial(asking.submit, answer), primary=at == 0)
    given: Answer | None = await asking
    return given


async def confirm(question: str, consequence: str, verb: str) -> bool:
    return bool(await ask(question, consequence, {verb: True}))


def folded(title: str, is_open: bool = False) -> ui.element:
    """What is put in it is out of the way until it is wanted."""
    with box("folded", "details") as made:
        text(title, tag="summary")
    made.props["open"] = is_open
    return made


def empty(title: str, advice: str) -> ui.element:
    """What stands where there is nothing yet. Put in it the button that makes the first."""
    with box("empty") as made:
        text(title, tag="b")
        text(advice)
    return made


def busy(doing: str) -> ui.element:
    return text(doing, "busy").props("role=status")
