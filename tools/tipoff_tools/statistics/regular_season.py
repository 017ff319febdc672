"""Picks one regular season out of rows that may hold playoffs, or other years."""

import re
from collections.abc import Callable

from tipoff.errors import Hint
from tipoff_tools.statistics.franchises import final_year
from tipoff_tools.statistics.tables import Record

_OTHER_STAGE = re.compile(
    r"(?<![a-z])(play.?offs?|play.?in|post.?season|post$|pre.?season|all.?star|exhibition|finals|summer)(?![a-z])", re.I
)
_NBA_GAME_ID = re.compile(r"(?:00|10|20)?([1-6])\d{7}")
_NBA_SEASON_ID = re.compile(r"([1-6])((?:19|20)\d\d)")
_REGULAR = "2"
"""The digit for the regular season in NBA.com's ids, and in ESPN's season types."""


def _names_other_stage(file_name: str) -> bool:
    return bool(_OTHER_STAGE.search(file_name)) and "regular" not in file_name.casefold()


def _is_regular(record: Record) -> bool:
    stage = record.text("stage")
    numbered = _NBA_SEASON_ID.fullmatch(record.text("season")) or _NBA_GAME_ID.fullmatch(record.text("game_id"))
    if numbered or stage.isdecimal():
        return (numbered[1] if numbered else stage) == _REGULAR
    # A short divider names a stage. A longer line, such as a legend for asterisks, may only mention one.
    section = record.section if len(record.section) < 30 and "*" not in record.section else ""
    labels = (stage, record.text("notes"), section, record.table.name, record.table.name.partition(" ")[0])
    return not any(map(_OTHER_STAGE.search, labels))


def regular_season(records: list[Record], notes: list[str]) -> list[Record]:
    """Rows that are all of the playoffs were meant to be used."""
    regular = list(filter(_is_regular, records)) or records
    regular = [each for each in regular if not _names_other_stage(each.table.file.stem)] or regular
    if len(regular) < len(records):
        notes.append(f"Rows from outside the regular season are left out: {len(records) - len(regular):,}.")
    return regular


def one_season(records: list[Record], name: str, notes: list[str]) -> list[Record]:
    """Where the rows are of several seasons or leagues, `name` must say which is meant, as in `1970-71 ABA`."""
    year, words = final_year(name), re.findall(r"[a-z]+", name.casefold())
    records = _one_of(records, "season", _season, lambda each: year is not None and final_year(each) == year, notes)
    return _one_of(
        records, "league", lambda record: record.text("league"), lambda each: each.casefold() in words, notes
    )


def _season(record: Record) -> str:
    text = record.text("season")
    if numbered := _NBA_SEASON_ID.fullmatch(text):
        is_summer = len(record.text("game_id")) == 10 and record.text("game_id").startswith("10")
        return numbered[2] if is_summer else f"{numbered[2]}-{(int(numbered[2]) + 1) % 100:02}"
    return text if final_year(text) else ""  # At a college, Year is the player's class.


def _one_of(
    records: list[Record], key: str, value: Callable[[Record], str], is_meant: Callable[[str], bool], notes: list[str]
) -> list[Record]:
    values = list(map(value, records))
    found = sorted(set(values) - {""})
    if len(found) < 2:
        return records
    if len(meant := list(filter(is_meant, found))) != 1:
        listed = ", ".join(found) if len(found) < 6 else f"{found[0]} to {found[-1]}"
        example = f"{_season(records[-1])} {found[-1] if key == 'league' else ''}".strip() or found[-1]
        message = f"The table holds more than one {key}: {listed}. Keep the rows of one."
        odd = records[values.index(min(found, key=values.count))]
        raise odd.refusal(key, message, Hint("name_season", season=example))
    notes.append(f"Of the {len(found)} {key}s in the table, {meant[0]} is read.")
    return [record for record, each in zip(records, values, strict=True) if each == meant[0]]
