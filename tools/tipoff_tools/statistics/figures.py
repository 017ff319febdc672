"""Reads the figures of a row, works out those that follow from others, and checks that they agree."""

from collections.abc import Sequence, Set
from statistics import median

from tipoff.errors import FileError, Findings
from tipoff_tools.statistics.columns import FIGURES, SHARES, SHOTS
from tipoff_tools.statistics.figure_checks import (
    ROUNDING,
    check_rows,
    check_threes_are_known,
    check_understood,
    check_usual,
)
from tipoff_tools.statistics.numerals import is_blank
from tipoff_tools.statistics.tables import Record

Figures = dict[str, float]
"""By key. One that is not known is left out."""

_NEEDED = {"fg": ("fg2",), "fga": ("fg2a", "fg%"), "ft": (), "fta": ("ft%",)}
"""Nothing could stand in for these, but for the columns that they follow from."""
_OWN = ("games", "starts", "minutes", "seconds", "plus_minus")
"""Their keys are the same in a table of what teams allowed."""
_MAY_BE_UNKEPT = ("minutes", "orb", "drb", "trb", "ast", "stl", "blk", "tov", "pf")


def shots_lacking(keys: Set[str], whose: str = "") -> list[str]:
    """`whose` is OPPONENTS for the columns of what a team allowed."""
    made = {key for key, tried in SHOTS.items() if {whose + tried, f"{whose}{key}%"} <= keys}
    known = made | {key.removeprefix(whose) for key in keys if key.startswith(whose)}
    return [key for key, others in _NEEDED.items() if known.isdisjoint((key, *others))]


def has_figures(record: Record, whose: str = "") -> bool:
    """A citation that its commas cut into cells has none, nor has a player who did not play."""
    texts = (record.text(whose + key) for key in FIGURES)
    return sum(not is_blank(text) and any(map(str.isdecimal, text[:3])) for text in texts) >= 2


def read_figures(records: Sequence[Record], notes: list[str], whose: str = "") -> list[Figures]:
    """The rows of one table, counted as its shots are, whether in total or not."""
    columns = {key: whose + key for key in (*FIGURES, *SHARES)} | {key: key for key in _OWN}
    columns = {key: column for key, column in columns.items() if column in records[0].table.keys}
    findings, rows = Findings(), []
    for record in records:
        with findings.collecting():
            record.check_width()
            rows.append({key: n for key, column in columns.items() if (n := _figure(record, column)) is not None})
    findings.stop_on_errors()
    _fill_in_zeros(rows)
    _drop_unkept(rows)
    _take_seconds(rows)
    _make_shots_from_shares(rows, records[0].table.keys, whose)
    if averages := _averages_among_totals(rows):
        named = ", ".join(records[0].heading(whose + key) for key in averages)
        notes.append(f"Beside shots in total, these columns are read as per game, and multiplied out: {named}.")
        for row in rows:
            row.update({key: round(row[key] * row.get("games", 1)) for key in averages if key in row})
    check_rows(records, rows, whose, notes)
    for record, row in zip(records, rows, strict=True):
        with findings.collecting():
            _complete(row)
            if lacking := [key for key in _NEEDED if key not in row]:
                raise record.refusal(whose + lacking[0], "This cell is empty, and is needed. Fill it in, if with 0.")
    findings.stop_on_errors()
    check_usual(records[0].table, rows, whose)
    check_understood(records, rows, whose)
    check_threes_are_known(records[0].table, rows, whose)
    return rows


def _figure(record: Record, column: str) -> float | None:
    """A percentage beside shots made and tried only sharpens them, so one that cannot be read is not missed."""
    try:
        return record.number(column)
    except FileError:
        made = column.removesuffix("%")
        if column != made and (record.table.keys >= {made, f"{made}a"} or record.text(column) == "#DIV/0!"):
            return None
        raise


def _fill_in_zeros(rows: Sequence[Figures]) -> None:
    """Some sites write nothing for 0. Elsewhere an empty cell is a figure that was not kept."""
    kept = [key for key in (*FIGURES, "starts") if sum(key in row for row in rows) > len(rows) / 4]
    cells = [row.get(key) for row in rows for key in kept]
    if 0 not in cells and sum(any(key not in row for key in kept) for row in rows) >= 3:
        for row in rows:
            row.update({key: 0 for key in kept if key not in row})


def _drop_unkept(rows: Sequence[Figures]) -> None:
    """Some tables write 0 all down a column for a figure that nobody kept."""
    if sum(row.get("fga", row.get("fg2a", 0)) for row in rows) >= 300:
        for key in (each for each in _MAY_BE_UNKEPT if not any(row.get(each) for row in rows)):
            for row in rows:
                row.pop(key, None)


def _take_seconds(rows: Sequence[Figures]) -> None:
    for row in (each for each in rows if "seconds" in each):
        seconds = row.pop("seconds")
        row.setdefault("minutes", seconds / 60)


def _make_shots_from_shares(rows: Sequence[Figures], keys: Set[str], whose: str) -> None:
    """Some sites give shots tried and the percentage, and not those made."""
    for made, tried in SHOTS.items():
        if whose + made in keys:
            continue
        for row in rows:
            if tried in row and (f"{made}%" in row or (row[tried] == 0 and f"{whose}{made}%" in keys)):
                row[made] = row[tried] * row.get(f"{made}%", 0)
        if not any(row.get(tried, 0) % 1 for row in rows):
            for row in (each for each in rows if made in each):
                row[made] = round(row[made])


def _averages_among_totals(rows: Sequence[Figures]) -> list[str]:
    """Many sites give shots in total beside PPG and RPG. Those have decimals, and are about one game's worth."""
    played = [row for row in rows if row.get("games", 0) > 1]
    shots = [row[key] for row in played for key in ("fg", "fga", "fg2", "fg2a", "ft", "fta") if key in row]
    if not shots or any(count % 1 for count in shots):
        return []
    most = 3 * median(row.get("fga", row.get("fg2a", 0)) / row["games"] for row in played)
    columns = {key: [row[key] for row in played if row.get(key)] for key in FIGURES}
    return [
        key
        for key, column in columns.items()
        if sum(number % 1 > 0 for number in column) > len(column) / 2 and median(column) < most
    ]


def _complete(row: Figures) -> None:
    for whole, twos, threes in (("fg", "fg2", "fg3"), ("fga", "fg2a", "fg3a")):
        if twos in row:
            row.setdefault(whole, row[twos] + row.get(threes, 0))
            row.setdefault(threes, max(0, row[whole] - row[twos]))
    if row.keys() >= {"pts", "fg", "ft"} and "fg3" not in row:
        unexplained = row["pts"] - 2 * row["fg"] - row["ft"]
        if unexplained > 0.02 * row["pts"] + (2 if row["pts"] % 1 == 0 else 2 * ROUNDING) or row.get("fg3a"):
            row["fg3"] = max(0, min(unexplained, row.get("fg3a", unexplained)))
    for made, tried in SHOTS.items():
        if row.get(tried) == 0:
            row.setdefault(made, 0)
        if made in row and (share := row.get(f"{made}%")):
            row.setdefault(tried, row[made] / share)
        elif row.get(made) == 0:
            row.setdefault(tried, 0)
    for part, other in (("orb", "drb"), ("drb", "orb")):
        if row.keys() >= {"trb", other}:
            row.setdefault(part, max(0, row["trb"] - row[other]))
