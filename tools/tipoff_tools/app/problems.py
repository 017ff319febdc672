"""Shows what went wrong, where it went wrong."""

import logging
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from nicegui import ui

from tipoff.errors import FileError, Hint, TipoffError, hints_of
from tipoff_tools.app import widgets
from tipoff_tools.app.worker import Cancelled
from tipoff_tools.files.saving import describe_failure
from tipoff_tools.render.words import there_are_more
from tipoff_tools.rules.lint.findings import describe

MOST_FINDINGS = 12
EXPECTED = (TipoffError, OSError, Cancelled)
"""Anything else is a fault in Tipoff."""


def problem(error: Exception) -> ui.element:
    with widgets.box("problem").props("role=alert") as made:
        if isinstance(error, FileError):
            mistakes = [each for each in error.findings if each.severity == "error"] or error.findings
            for finding in mistakes[:MOST_FINDINGS]:
                widgets.text(f"{finding.place.path}, line {finding.place.line}", tag="b")
                widgets.prose(finding.worded())
                if quoted := describe(finding, error.texts.get(finding.place.file)).removeprefix(str(finding)):
                    widgets.text(quoted.removeprefix("\n"), tag="pre")
            if len(mistakes) > MOST_FINDINGS:
                widgets.text(there_are_more(len(mistakes) - MOST_FINDINGS))
        elif isinstance(error, OSError):
            widgets.prose(describe_failure(error))
        elif isinstance(error, EXPECTED):
            widgets.prose(str(error) or "It was stopped.")
        else:
            widgets.text("This is a fault in Tipoff, and not in your files. Please report it, with these details.")
            with widgets.box(tag="details"):
                widgets.text("Details", tag="summary")
                widgets.text("".join(traceback.format_exception(error)), tag="pre")
    return made


def complaint(words: str) -> None:
    """What is wrong with something that was typed or chosen."""
    with widgets.box("problem").props("role=alert"):
        widgets.prose(words)


@contextmanager
def shown_in(place: ui.element) -> Iterator[None]:
    """Empties `place`, and explains there whatever the block could not do."""
    place.clear()
    try:
        yield
    except (TipoffError, OSError) as error:
        with place:
            problem(error)


def hints_in(error: TipoffError) -> list[tuple[Hint, Path | None]]:
    """Each with the file that it is about."""
    findings = error.findings if isinstance(error, FileError) else []
    placed = [(hint, Path(each.place.file)) for each in findings for hint in hints_of(each.message)]
    return [*placed, *((hint, None) for hint in error.hints)]


def interrupt_with(error: Exception) -> None:
    """For what an action raised, and nothing caught."""
    if isinstance(error, Cancelled):
        ui.notify("Stopped.")
        return
    with widgets.dialog("That could not be done", wide=isinstance(error, FileError)):
        problem(error)


def is_worth_logging(record: logging.LogRecord) -> bool:
    """A tab may be closed while its page is still being drawn, which does no harm."""
    is_closed_tab = record.getMessage().startswith("Client has been deleted")
    return not (is_closed_tab or (record.exc_info and isinstance(record.exc_info[1], EXPECTED)))
