"""Turns drafts into the tuples that a game reads, running each layout's formulas and checks."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from tipoff.errors import Finding, Findings
from tipoff.language.fields import check_column, check_limits
from tipoff.model.notation import Draft
from tipoff.model.ranges import Column
from tipoff.model.types import Record

Caller = Callable[..., Any]
"""Calls a compiled function, given its name and its arguments."""


@dataclass(frozen=True)
class Layouts:
    """What it takes to read a team: the layouts of its cards, and a way to run their formulas."""

    player_card: Record
    team_card: Record
    slots: int
    run: Caller


def finish(value: object, run: Caller, findings: Findings, *for_checks: object) -> Any:
    if isinstance(value, Draft):
        return _finish_record(value, run, findings, *for_checks)
    if isinstance(value, list):
        return [finish(item, run, findings) for item in value]
    if isinstance(value, Column):
        return Column(((rolls, finish(row, run, findings)) for rolls, row in value.rows), value.places)
    return value


def _finish_record(draft: Draft, run: Caller, findings: Findings, *for_checks: object) -> tuple[Any, ...]:
    record = draft.record
    written = [finish(draft.values.get(each, each.default), run, findings) for each in record.written_fields]
    card: tuple[Any, ...] = run(record.maker, *written) if record.maker else tuple(written)
    before = len(findings.all)
    for field, value in zip(record.fields, card, strict=True):
        if field.worked_out and isinstance(value, Column) and field.rolls is not None:
            places = [draft.places.get(each, draft.place) for each in field.row_fields]
            rows = [(rolls, place) for (rolls, _), place in zip(value.rows, places, strict=True)]
            check_column(rows, field, draft.place, findings)
        elif field.has_formula and field not in draft.values:
            with findings.collecting():
                check_limits(value, field, draft.place)
    if record.inspector and len(findings.all) == before:
        for message, name, is_warning in filter(None, run(record.inspector, card, *for_checks)):
            place = next((at for field, at in draft.places.items() if field.name == name), draft.place)
            findings.all.append(Finding(place, "card-check", message, "warning" if is_warning else "error"))
    return card
