"""What stands round every screen: the menu, the style, and the showing of errors."""

import inspect
import logging
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import wraps
from pathlib import Path
from typing import Any

from nicegui import ui

from tipoff_tools.app import problems, widgets
from tipoff_tools.render.pages import render

Builder = Callable[..., Any]
SECTIONS = ("Play", "Leagues", "Cards", "Workshop")
_first_pages: dict[str, str] = {}


def page(path: str, section: str, styles: Sequence[str] = ()) -> Callable[[Builder], Builder]:
    """Makes a function, or a coroutine function, a screen. Its parameters come from the address's query.

    The menu leads to the section's page that has the shortest path. `styles` are its CSS and its scripts, named as
    templates are.
    """

    def register(build: Builder) -> Builder:
        _first_pages[section] = min(path, _first_pages.get(section, path), key=len)

        @ui.page(path)
        @wraps(build)
        async def framed(**query: object) -> None:
            with _frame(section, styles):
                if inspect.isawaitable(building := build(**query)):
                    await building

        return build

    return register


def menu() -> dict[str, str]:
    """Each section's address."""
    return {name: _first_pages[name] for name in SECTIONS}


@contextmanager
def _frame(section: str, styles: Sequence[str]) -> Iterator[None]:
    ui.add_head_html(render("app/head.html", styles=styles))
    ui.on_exception(problems.interrupt_with)
    widgets.markup("app/menu.html", menu=menu(), section=section, folder=Path.cwd())
    with widgets.box("screen") as screen:
        try:
            yield
        except Exception as error:
            if screen.is_deleted or isinstance(error, TimeoutError):
                return  # The tab was closed before the page was whole.
            logging.getLogger("nicegui").exception("A page could not be built")
            screen.clear()
            banner("This could not be opened")
            with body():
                problems.problem(error)
                widgets.link_button("Back", menu().get(section, "/"), primary=True, key="Enter")


def banner(title: str, kicker: str = "") -> ui.element:
    """The head of a screen, which also names its tab. Put in it a line of words, a `menu`, or the next action."""
    ui.page_title(f"{title} · Tipoff")
    with widgets.box("banner", "header"), widgets.box() as inner:
        if kicker:
            widgets.text(kicker, "kicker")
        widgets.heading(title, 1)
    return inner


def body(wide: bool = False) -> ui.element:
    """What follows the banner. It is as wide as a page of text, or else as the window."""
    return widgets.box("body wide" if wide else "body")


def missing() -> None:
    with _frame("", ()):
        banner("There is no such page")
        with body():
            widgets.link_button("Home", "/", primary=True, key="Enter")
