"""The players who are left in a draft."""

from collections.abc import Sequence
from typing import Any

from tipoff.model.notation import print_value
from tipoff.model.types import ColumnOf, Record, Type, present
from tipoff_tools.league.pool import Pool, Prospect
from tipoff_tools.render.table import Cell, Table, fixed


def _ratings(pool: Pool, prospect: Prospect) -> dict[str, str]:
    """Those that are printed on one short line. The ones that only guide the automatic coach come last."""
    written = list(zip(pool.layout.fields, prospect.card.values, strict=True))[1:]
    return {
        field.printed: "" if value is None else print_value(value, field.type, field.digits)
        for field, value in sorted(written, key=lambda each: each[0].quiet)
        if not (field.worked_out or field.is_inherited) and _is_one_line(present(field.type))
    }


def _is_one_line(kind: Type) -> bool:
    return bool(kind.forms) if isinstance(kind, Record) else not isinstance(kind, ColumnOf)


def _other_cards(pool: Pool, prospect: Prospect) -> list[str]:
    return [each.source for each in pool.cards[prospect.name] if each is not prospect]


def pool_table(pool: Pool, left: Sequence[Prospect]) -> Table:
    rows: list[list[Cell]] = []
    for each in left:
        others, ratings = "/".join(_other_cards(pool, each)), _ratings(pool, each).values()
        rows.append([each.name, each.role or each.group, each.source, others, fixed(each.worth), *ratings])
    headings = ["Player", "Role", "Card", "Also", "Worth", *(_ratings(pool, left[0]) if left else ())]
    return Table("The pool", headings, rows, words=4)


def pool_json(pool: Pool, left: Sequence[Prospect]) -> dict[str, Any]:
    players = [
        {
            "name": each.name,
            "group": each.group,
            "role": each.role,
            "card": each.source,
            "other_cards": _other_cards(pool, each),
            "worth": round(each.worth, 3),
            "ratings": _ratings(pool, each),
        }
        for each in left
    ]
    return {"places": pool.places, "players": players}
