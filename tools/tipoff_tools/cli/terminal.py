"""Writes to a terminal. Names come from users' files, so they must not be able to steer it."""

import os
import re
import sys
from collections.abc import Iterable

_CONTROL = re.compile(r"[\x00-\x09\x0b-\x1f\x7f-\x9f]")


def harmless(text: str) -> str:
    return _CONTROL.sub("\N{REPLACEMENT CHARACTER}", text)


def show_styled(lines: Iterable[tuple[str, str]]) -> None:
    """Each is some text and its style. NO_COLOR turns off bold and dim too."""
    from rich.console import Console

    console = Console(soft_wrap=True, markup=False, highlight=False, emoji=False)
    for text, style in lines:
        console.print(harmless(text), style=None if os.environ.get("NO_COLOR") else style)


def private_screen(is_on: bool) -> None:
    """Turns to the terminal's second screen, or back. What was shown or typed there cannot be scrolled back to."""
    from rich.console import Console

    console = Console()
    if not is_on:
        console.clear()
        if readline := sys.modules.get("readline"):
            readline.clear_history()
    if console.set_alt_screen(is_on) and is_on:
        console.clear()
