"""Tells of a board's rows that only a person can apply."""

from itertools import groupby

from tipoff.backends.python.program import Program
from tipoff.source.bundled import portable_name


def notes_on_unapplied_rows(program: Program) -> list[str]:
    """One for each file that has any."""
    notes = []
    for file, places in groupby(sorted(program.table.left_to_people), lambda place: place.file):
        first, *others = places
        rows = f"This entry and {len(others)} more have" if others else "This entry has"
        notes.append(
            f"{portable_name(file)}:{first.line}: {rows} words but no steps, so nothing happens there unless you are "
            "at the table to apply them. Give the steps under `do`, or write `do: nothing`."
        )
    return notes
