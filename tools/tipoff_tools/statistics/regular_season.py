"""Picks one regular season out of rows that may hold playoffs, or other years."""

import itertools
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import date, timedelta

from tipoff.errors import FileError, Hint
from tipoff_tools.statistics.columns import squeezed, words_for
from tipoff_tools.statistics.dates import full_year, read_dates, stray_date
from tipoff_tools.statistics.franchises import final_year
from tipoff_tools.statistics.numerals import is_blank
from tipoff_tools.statistics.tables import Record, SavedTable

OTHER_STAGE = re.compile(
    r"(?<![a-z])(play.?offs?|play.?in|post.?season|post$|pre.?season|all.?star|exhibition|finals|final.four|summer)"
    r"(?![a-z])",
    re.I,
)
_NBA_GAME_ID = re.compile(r"(?:00|10|20)?([1-6])(\d\d)0\d{4}")
_NBA_SEASON_ID = re.compile(r"([1-6])((?:19|20)\d\d)")
_REGULAR = "2"
"""The digit for the regular season in NBA.com's ids, and in ESPN's season types."""
_OFF_SEASON = timedelta(days=60)
_LATE_ENDING = date(2020, 10, 15)
"""The season of 2019-20 was broken off, and ran on into October."""


def _names_other_stage(file_name: str) -> bool:
    return bool(OTHER_STAGE.search(file_name)) and "regular" not in file_name.casefold()


def _is_regular(record: Record) -> bool:
    stage, flag = record.text("stage"), record.text("playoffs")
    # In a table of seasons, such a column says only who reached the playoffs.
    if not is_blank(flag) and squeezed(flag) not in words_for("no") and _is_of_games(record.table):
        return flag.casefold().startswith("reg")
    numbered = _NBA_SEASON_ID.fullmatch(record.text("season")) or _NBA_GAME_ID.fullmatch(record.text("game_id"))
    if numbered or (stage.isdecimal() and "type" in record.heading("stage").casefold()):
        return (numbered[1] if numbered else stage) == _REGULAR
    # A short divider names a stage. A longer line, such as a legend for asterisks, may only mention one.
    section = record.section if len(record.section) < 30 and "*" not in record.section else ""
    labels = (stage, record.text("notes"), section, record.table.name, record.table.name.partition(" ")[0])
    return not any(map(OTHER_STAGE.search, labels))


def _is_of_games(table: SavedTable) -> bool:
    return bool(table.keys & {"opponent", "matchup", "away", "game_id"})


def regular_season(records: list[Record], notes: list[str]) -> list[Record]:
    """Rows that are all of the playoffs were meant to be used."""
    regular = list(filter(_is_regular, records)) or records
    regular = [each for each in regular if not _names_other_stage(each.table.file.stem)] or regular
    if len(regular) < len(records):
        notes.append(f"Rows from outside the regular season are left out: {len(records) - len(regular):,}.")
    return regular


def one_league(records: list[Record], name: str, notes: list[str]) -> list[Record]:
    """Where the rows are of several leagues, `name` must say which is meant, as in `1970-71 ABA`."""
    words, leagues = re.findall(r"[a-z]+", name.casefold()), [record.text("league") for record in records]
    return _one_of(records, "league", "league", leagues, lambda each: each.casefold() in words, notes)


def one_season(records: list[Record], name: str, notes: list[str]) -> list[Record]:
    """Likewise for seasons, which a column may show, or else the games' dates or ids."""
    written, dates = list(map(_season, records)), _dates(records)
    dated = _seasons_by_date(dates)
    years = [str(day.year) if day else "" for day in dates]
    is_only_the_year = written == years and records[0].heading("season").casefold() == "year"
    if any(written) and not is_only_the_year:
        key, seasons = "season", written
    else:
        key, seasons = ("date", dated) if dated else ("game_id", list(map(_season_by_id, records)))
    return _one_of(records, key, "season", seasons, _meant(name, seasons, dated).__contains__, notes)


def _meant(name: str, seasons: Sequence[str], dated: Sequence[str]) -> list[str]:
    """A lone year means the same in the table. Whether a season goes by its first year or its last, its dates show."""
    year, found = final_year(name), set(seasons) - {""}
    same = [each for each in found if re.fullmatch(rf"\D*{year}", each)]
    if same and not re.search(r"\d{4} ?[-/_\u2013] ?\d\d", name):
        return same
    spans: dict[str, Counter[str]] = defaultdict(Counter)
    for season, span in zip(seasons, dated, strict=False):
        spans[season][span] += 1
    ends = {each: final_year(each) for each in found}
    for each in found:
        if re.fullmatch(r"[EU]\d{4}", each):  # The EuroLeague's and the EuroCup's codes hold the first year.
            ends[each] = int(each[1:]) + 1
        elif each.isdecimal() and each in spans and "-" in (span := spans[each].most_common(1)[0][0]):
            ends[each] = final_year(span)
    return [each for each in found if year is not None and ends[each] == year]


def _season(record: Record) -> str:
    text = record.text("season")
    if numbered := _NBA_SEASON_ID.fullmatch(text):
        return numbered[2] if _is_of_summer(record) else _winter(int(numbered[2]))
    return text if final_year(text) else ""  # At a college, Year is the player's class.


def _season_by_id(record: Record) -> str:
    if numbered := _NBA_GAME_ID.fullmatch(record.text("game_id")):
        year = full_year(int(numbered[2]))
        return str(year) if _is_of_summer(record) else _winter(year)
    return ""


def _is_of_summer(record: Record) -> bool:
    return len(record.text("game_id")) == 10 and record.text("game_id").startswith("10")


def _winter(year: int) -> str:
    return f"{year}-{(year + 1) % 100:02}"


def _dates(records: Sequence[Record]) -> list[date | None]:
    """Those of games, and not birthdays."""
    tables = {record.table for record in records}
    if all("date" in table.keys and (_is_of_games(table) or "games" not in table.keys) for table in tables):
        with suppress(FileError):  # Totals need no dates, and a schedule's are checked when it is read.
            return read_dates(records, may_guess=True)
    return []


def _seasons_by_date(dates: Sequence[date | None]) -> list[str]:
    """Each row's, or nothing. A winter league's year turns in September, and a summer league's in January."""
    days = sorted({day for day in dates if day})
    months = {day.month for day in days}
    is_summer = months <= set(range(4, 12)) and not months.isdisjoint((6, 7, 8))

    def season(day: date) -> str:
        is_early = day.month < 9 or (day.year == _LATE_ENDING.year and day < _LATE_ENDING)
        return str(day.year) if is_summer else _winter(day.year - 1 if is_early else day.year)

    if not days:
        return []
    # A league that plays on through the turn of its year has not begun another season.
    start, seasons = days[0], {days[0]: season(days[0])}
    for before, day in itertools.pairwise(days):
        is_after_a_break = season(day) != season(before) and day - before > _OFF_SEASON
        if is_after_a_break or ((day - start).days > 365 and season(day) != season(start)):
            start = day
        seasons[day] = season(start)
    return [seasons[day] if day else "" for day in dates]


def _one_of(
    records: list[Record], key: str, noun: str, values: Sequence[str], is_meant: Callable[[str], bool], notes: list[str]
) -> list[Record]:
    """`values` are each row's season or league, as its column `key` shows it."""
    counts = Counter(filter(None, values))
    found = sorted(counts)
    if len(found) < 2:
        return records
    rarest = min(found, key=counts.__getitem__)
    odd = records[values.index(rarest)]
    if key == "date" and counts[rarest] == 1:
        raise stray_date(odd, sorted(filter(None, read_dates(records, may_guess=True))))
    if len(meant := list(filter(is_meant, found))) != 1:
        listed = ", ".join(found) if len(found) < 6 else f"{found[0]} to {found[-1]}"
        example = found[-1] if noun == "season" else f"{_season(records[-1])} {found[-1]}".strip()
        message = f"The table holds more than one {noun}: {listed}. Keep the rows of one."
        raise odd.refusal(key, message, Hint("name_season", season=example))
    notes.append(f"Of the {len(found)} {noun}s in the table, {meant[0]} is read.")
    return [record for record, each in zip(records, values, strict=True) if each == meant[0]]
