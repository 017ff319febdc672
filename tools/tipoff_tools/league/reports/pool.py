"""The players who are left in a draft."""

from collections.abc import Sequence
from typing import Any

from tipoff.language.types import NUMBER, Maybe
from tipoff_tools.league.pool import Pool, Prospect
from tipoff_tools.league.reports.tables import number
from tipoff_tools.season.tables import Cell, Table, fixed


def _ratings(pool: Pool, prospect: Prospect) -> dict[str, float | None]:
    """Those on his card that are a plain number."""
    return {
        field.name: value
        for field, value in zip(pool.layout.fields, prospect.card.values, strict=True)
        if field in pool.layout.written_fields and field.type in (NUMBER, Maybe(NUMBER))
    }


def _other_cards(pool: Pool, prospect: Prospect) -> list[str]:
    return [each.source for each in pool.cards[prospect.name] if each is not prospect]


def pool_table(pool: Pool, left: Sequence[Prospect]) -> Table:
    rows: list[list[Cell]] = [
        [
            each.name,
            each.role or each.group,
            each.source,
            "/".join(_other_cards(pool, each)),
            fixed(each.worth),
            *map(number, _ratings(pool, each).values()),
        ]
        for each in left
    ]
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
