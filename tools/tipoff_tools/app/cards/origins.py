"""The tables that a set was made from in the app, which a league of that set begins with."""

from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tipoff.errors import TipoffError
from tipoff_tools.app import folder, memory
from tipoff_tools.cards.making.rounds import schedule_among
from tipoff_tools.statistics.lines import Per
from tipoff_tools.statistics.table_folder import TableFolder


@dataclass(frozen=True)
class Origin:
    tables: Path
    per: Per | None

    @property
    def schedule(self) -> Path | None:
        return TableFolder(self.tables).holding("schedule") or schedule_among(self.tables)


def _key(card_set: str | Path) -> str:
    return folder.inside(card_set).as_posix()


def remember_origin(card_set: Path, origin: Origin) -> None:
    memory.remember("tables", _key(card_set), tables=origin.tables.as_posix(), per=origin.per and origin.per.value)


def origin_of(card_set: str) -> Origin | None:
    """None for a set that came from elsewhere, or whose tables have gone."""
    with suppress(TipoffError, KeyError, ValueError):
        facts = memory.recall("tables", _key(card_set))
        tables = folder.inside(str(facts["tables"]))
        if TableFolder(tables).files():
            return Origin(tables, Per(facts["per"]) if facts["per"] else None)
    return None
