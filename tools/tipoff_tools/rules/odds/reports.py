"""Odds as text and as JSON."""

import itertools
from fractions import Fraction
from typing import Any

from tipoff_tools.render.columns import aligned
from tipoff_tools.rules.odds.questions import Odds

LONGEST_FRACTION = 17


def _figures(chance: Fraction) -> list[str]:
    """A very long fraction tells a person nothing, and is left to the JSON."""
    return [f"{float(chance):.2%}", str(chance) if len(str(chance)) <= LONGEST_FRACTION else ""]


def describe(odds: Odds) -> str:
    rows: list[list[str]] = []
    for event, group in itertools.groupby(odds.rows, lambda row: row.event):
        own = list(group)
        rows += [[*_figures(sum((row.chance for row in own), Fraction())), "", event]] if event else []
        rows += [[*_figures(row.chance), row.rolls, "  " * bool(event) + row.result] for row in own]
    if odds.unresolved:
        rows.append(
            [*_figures(odds.unresolved), "", "unresolved: it loops or branches on. --paths follows it further."]
        )
    has_rolls = any(row.rolls for row in odds.rows)
    margins = aligned([[*row[: 2 + has_rolls], "|"] for row in rows], left=0)
    return "\n".join(
        [
            odds.title,
            "",
            *(margin[:-1] + row[3] for margin, row in zip(margins, rows, strict=True)),
            *["", odds.hint] * bool(odds.hint),
        ]
    )


def as_json(odds: Odds) -> dict[str, Any]:
    rows = [
        {"result": row.result, "chance": str(row.chance), "decimal": float(row.chance)}
        | {key: text for key, text in (("rolls", row.rolls), ("event", row.event)) if text}
        for row in odds.rows
    ]
    return {"title": odds.title, "outcomes": rows, "unresolved": str(odds.unresolved)}
