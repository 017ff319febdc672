"""Odds as a report and as JSON."""

import itertools
from fractions import Fraction
from typing import Any

from tipoff.api.odds import Odds
from tipoff.errors import Hint, Message
from tipoff_tools.render.table import Report, Table

LONGEST_FRACTION = 17


def _figures(chance: Fraction) -> list[str]:
    """A very long fraction tells a person nothing, and is left to the JSON."""
    return [f"{float(chance):.2%}", str(chance) if len(str(chance)) <= LONGEST_FRACTION else ""]


def describe(odds: Odds) -> Report:
    rows: list[list[str]] = []
    for event, group in itertools.groupby(odds.rows, lambda row: row.event):
        own = list(group)
        rows += [[*_figures(sum((row.chance for row in own), Fraction())), "", event]] if event else []
        rows += [[*_figures(row.chance), row.rolls, f"  {row.result}" if event else row.result] for row in own]
    if odds.unresolved:
        rows.append([*_figures(odds.unresolved), "", "unresolved: it loops or branches on."])
    note = Message("That part was not followed to its end.", Hint("follow_further")) if odds.unresolved else ""
    table = Table("", ["Chance", "Exactly", "Rolls", "Result"], rows, 0, note=note, ends_in_words=True, is_list=True)
    report: Report = [odds.title, table.without_empty_columns()]
    return [*report, odds.hint] if odds.hint else report


def as_json(odds: Odds) -> dict[str, Any]:
    rows = [
        {"result": row.result, "chance": str(row.chance), "decimal": float(row.chance)}
        | {key: text for key, text in (("rolls", row.rolls), ("event", row.event)) if text}
        for row in odds.rows
    ]
    return {"title": odds.title, "outcomes": rows, "unresolved": str(odds.unresolved)}
