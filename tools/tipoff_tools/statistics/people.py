"""Tells a traded player from two men of one name, and puts his stays in order."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from itertools import combinations, groupby, pairwise

from tipoff.errors import TipoffError
from tipoff_tools.render.words import some
from tipoff_tools.statistics.clubs import Club
from tipoff_tools.statistics.dates import read_dates
from tipoff_tools.statistics.entries import Entry, is_log
from tipoff_tools.statistics.games import team_key
from tipoff_tools.statistics.lines import Stay
from tipoff_tools.statistics.players import id_of, is_combined, name_of
from tipoff_tools.statistics.tables import Record, SavedTable

_SIZES = {"PG": 1, "G": 1.5, "SG": 2, "SF": 3, "F": 3.5, "PF": 4, "C": 5}
_MOST_OF_A_SEASON = 1.04
"""A traded player can play a few more games than any one team does, but hardly ever does."""
_MOST_STAYS = 8


@dataclass(eq=False)
class _Stint:
    club: Club
    entry: Entry
    days: list[date]
    """Those of his games, from a game log."""
    last_row: int
    """One who left a team and came back may have two rows for it."""

    @property
    def record(self) -> Record:
        return self.entry.record

    @property
    def games(self) -> float:
        return self.entry.figures["games"]


def list_stays(clubs: Sequence[Club], rows: Sequence[Entry], notes: list[str]) -> None:
    """Gives each club the `stays` of those whose names are on other teams too. `rows` are the entries as read."""
    days, named = _days(rows), defaultdict(list)
    last_rows = {(id_of(row.record), row.team): row.record.row.number for row in rows if id_of(row.record)}
    for club in clubs:
        for entry in club.players:
            last_row = last_rows.get((id_of(entry.record), entry.team), entry.record.row.number)
            named[name_of(entry.record)].append(_Stint(club, entry, days.get(entry.record, []), last_row))
    combined = defaultdict(list)
    tables = dict.fromkeys(row.record.table for row in rows)
    sorted_by_team = set(filter(_is_sorted_by_team, tables))
    for table in tables:
        for record in (each for each in table.records if is_combined(each.text(team_key(each)))):
            combined[table, name_of(record)].append(record)
    sum_up = {table for table, _ in combined}
    most = _MOST_OF_A_SEASON * max((stay.games for stays in named.values() for stay in stays), default=0)
    guessed, apart = [], []
    for name, stays in named.items():
        if len({stay.club.id for stay in stays}) < 2:
            continue
        stays.sort(key=lambda stay: stay.record.row.number)
        table = stays[0].record.table
        people = list(_people(stays, combined[table, name] if table in sum_up else None, most))
        _name_apart(name, people, notes)
        if len(people) > 1:
            apart.append(name)
        for own in people:
            if not _put_in_order(own, sorted_by_team):
                guessed.append(name)
            for turn, stay in enumerate(own, 1):
                stay.club.stays.append(Stay(stay.entry.name, turn, len(own)))
    if apart:
        notes.append(f"These names are each taken for more than one player: {some(apart, 3)}.")
    if guessed:
        notes.append(
            f"The table does not show in what order {some(guessed, 3)} changed teams, so the longest stay is first. "
            "If that is wrong, list each one's rows together and in order, and make the cards again."
        )


def _days(rows: Sequence[Entry]) -> dict[Record, list[date]]:
    """Under each row of a game log, the days of all that player's games for that team. Unclear dates say nothing."""
    logged, found = [row for row in rows if is_log(row.record.table)], {}
    days: dict[tuple[str, str, str], list[date]] = defaultdict(list)
    with suppress(TipoffError):
        for row, day in zip(logged, read_dates([row.record for row in logged]), strict=True):
            if day:
                found[row.record] = days[row.name, row.team, id_of(row.record)]
                found[row.record].append(day)
    return found


def _people(stays: list[_Stint], combined: list[Record] | None, most: float) -> Iterator[list[_Stint]]:
    """Of one name. `combined` are its rows for several teams, or None if the table never has such a row."""
    if all(id_of(stay.record) for stay in stays):
        ids = dict.fromkeys(id_of(stay.record) for stay in stays)
        yield from ([stay for stay in stays if id_of(stay.record) == each] for each in ids)
        return
    left, is_settled = stays[:], combined is not None
    for record in combined or ():
        if own := _summed_up_by(record, left):
            left = [stay for stay in left if stay not in own]
            yield own
        else:
            is_settled = False
    people: list[list[_Stint]] = []
    for stay in left:
        fitting = (own for own in people if not is_settled and _may_be_one([*own, stay], most))
        if own := next(fitting, []):
            own.append(stay)
        else:
            people.append([stay])
    yield from people


def _summed_up_by(record: Record, stays: list[_Stint]) -> list[_Stint]:
    """Those whose games add up to the row's. The rows just beneath it are the likeliest."""
    near = sorted(stays, key=lambda stay: stay.record.row.number < record.row.number)[:_MOST_STAYS]
    groups = (list(group) for size in range(len(near), 1, -1) for group in combinations(near, size))
    fitting = (own for own in groups if len({stay.club.id for stay in own}) == len(own))
    return next((own for own in fitting if sum(stay.games for stay in own) == record.number("games")), [])


def _may_be_one(stays: list[_Stint], most: float) -> bool:
    def spread(numbers: list[float]) -> float:
        return max(numbers, default=0) - min(numbers, default=0)

    # A birthday may fall between two stays.
    ages = [float(age[0]) for stay in stays if (age := re.match(r"[0-9]{1,2}", stay.record.text("age")))]
    heights = [stay.entry.figures["inches"] for stay in stays if "inches" in stay.entry.figures]
    sizes = [_SIZES[stay.entry.position[0]] for stay in stays if stay.entry.position]
    days = [day for stay in stays for day in set(stay.days)]
    return (
        len({stay.club.id for stay in stays}) == len(stays)
        and max(spread(ages), spread(heights), spread(sizes)) <= 1
        and sum(stay.games for stay in stays) <= most
        and len(set(days)) == len(days)
    )


def _name_apart(name: str, people: list[list[_Stint]], notes: list[str]) -> None:
    """A traded player's cards find each other by name, so he needs one that is the same on them all, and his own."""
    traded = [own for own in people if len(own) > 1]
    taken = {stay.entry.name for own in people for stay in own}
    for own in traded:
        if own is not traded[0] or len({stay.entry.name for stay in own}) > 1:
            numbered = next(each for n in range(2, len(taken) + 3) if (each := f"{name} ({n})") not in taken)
            taken.add(numbered)
            notes.append(f"The {name} of {' and '.join(stay.club.id for stay in own)} becomes {numbered}.")
            for stay in own:
                stay.entry.name = numbered


def _put_in_order(stays: list[_Stint], sorted_by_team: set[SavedTable]) -> bool:
    """By dates, or else as listed. Says whether the order is known, which it is not in a table sorted by team."""
    if all(stay.days for stay in stays):
        stays.sort(key=lambda stay: max(stay.days))
        return True
    table = stays[0].record.table
    if len(stays) == 1 or (not is_log(table) and all(stay.record.table is table for stay in stays)):
        stays.sort(key=lambda stay: stay.last_row)
        rows = pairwise(stay.last_row for stay in stays)
        if all(after == before + 1 for before, after in rows) or table not in sorted_by_team:
            return True
    stays.sort(key=lambda stay: (-stay.games, stay.club.id))
    return False


def _is_sorted_by_team(table: SavedTable) -> bool:
    teams = (each.text(team_key(each)) for each in table.records)
    runs = [team for team, _ in groupby(team for team in teams if not is_combined(team))]
    return len(runs) == len(set(runs))
