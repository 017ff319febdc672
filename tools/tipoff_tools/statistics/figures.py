"""Reads the figures of a row, works out those that follow from others, and checks that they agree."""

from collections.abc import Sequence, Set
from statistics import median

from tipoff.errors import Findings
from tipoff_tools.statistics.columns import FIGURES, usual_heading
from tipoff_tools.statistics.numerals import is_blank
from tipoff_tools.statistics.tables import SHOTS, Record

Figures = dict[str, float]
"""Only those that are known."""

_NEEDED = {"fg": ("fg2",), "fga": ("fg2a", "fg%"), "ft": (), "fta": ("ft%",)}
"""Nothing could stand in for these, but for the columns that they follow from."""
_SHARES = ("fg%", "fg3%", "ft%")
_OWN = ("games", "starts", "minutes", "plus_minus")
_PARTS = (*SHOTS.items(), ("fg3", "fg"), ("fg3a", "fga"), ("orb", "trb"), ("drb", "trb"), ("starts", "games"))
_ROUNDING = 0.16
"""Three figures that were each rounded to tenths can disagree by this much."""


def shots_lacking(keys: Set[str], whose: str = "") -> list[str]:
    """`whose` is OPPONENTS for the columns of what a team allowed."""
    return [key for key, others in _NEEDED.items() if all(whose + each not in keys for each in (key, *others))]


def has_figures(record: Record, whose: str = "") -> bool:
    """A citation that its commas cut into cells has none, nor has a player who did not play."""
    texts = (record.text(whose + key) for key in FIGURES)
    return sum(not is_blank(text) and any(map(str.isdecimal, text[:3])) for text in texts) >= 2


def read_figures(records: Sequence[Record], notes: list[str], whose: str = "") -> list[Figures]:
    """The rows of one table, counted as its shots are, whether in total or not."""
    columns = {key: whose + key for key in (*FIGURES, *_SHARES)} | {key: key for key in _OWN}
    columns = {key: column for key, column in columns.items() if column in records[0].table.keys}
    findings, rows = Findings(), []
    for record in records:
        with findings.collecting():
            record.check_width()
            rows.append({key: n for key, column in columns.items() if (n := record.number(column)) is not None})
    findings.stop_on_errors()
    _fill_in_zeros(rows)
    if averages := _averages_among_totals(rows):
        named = ", ".join(records[0].heading(whose + key) for key in averages)
        notes.append(f"Beside shots in total, these columns are read as per game, and multiplied out: {named}.")
        for row in rows:
            row.update({key: round(row[key] * row.get("games", 1)) for key in averages if key in row})
    for record, row in zip(records, rows, strict=True):
        with findings.collecting():
            _check(record, row, whose)
            _complete(row)
            if lacking := [key for key in _NEEDED if key not in row]:
                raise record.refusal(whose + lacking[0], "This cell is empty, and is needed. Fill it in, if with 0.")
    findings.stop_on_errors()
    return rows


def _fill_in_zeros(rows: Sequence[Figures]) -> None:
    """Some sites write nothing for 0. Elsewhere an empty cell is a figure that was not kept."""
    kept = [key for key in (*FIGURES, "starts") if sum(key in row for row in rows) > len(rows) / 4]
    cells = [row.get(key) for row in rows for key in kept]
    if 0 not in cells and sum(any(key not in row for key in kept) for row in rows) >= 3:
        for row in rows:
            row.update({key: 0 for key in kept if key not in row})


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


def _check(record: Record, row: Figures, whose: str) -> None:
    def column(key: str) -> str:
        return key if key in _OWN else whose + key

    for part, whole in _PARTS:
        if row.get(part, 0) > row.get(whole, float("inf")) + _ROUNDING:
            message = f"{row[part]:g} is more than the {row[whole]:g} under {usual_heading(whole)}. Correct one."
            raise record.refusal(column(part), message)
    sums = {"trb": {"orb": 1, "drb": 1}, "pts": {"fg": 2, "fg3": 1, "ft": 1}}
    known = ({} if whose + "fg3" in record.table.keys else {"fg3": 0}) | row
    for key, parts in sums.items():
        if known.keys() >= {key, *parts}:
            due = sum(known[part] * worth for part, worth in parts.items())
            # Old records are often a few out. Rebounds may count the team's own, and points hide unlisted threes.
            slack = 0.06 * due + (3 if all(n % 1 == 0 for n in (due, row[key])) else 2 * _ROUNDING)
            spare = 0.25 * due if key == "trb" else 0 if "fg3" in row else row["fg"]
            if not due - slack <= row[key] <= due + slack + spare:
                named = ", ".join(usual_heading(part) for part in parts if part in row)
                raise record.refusal(column(key), f"This says {row[key]:g}, but {named} come to {due:g}. Correct one.")


def _complete(row: Figures) -> None:
    for whole, twos, threes in (("fg", "fg2", "fg3"), ("fga", "fg2a", "fg3a")):
        if twos in row:
            row.setdefault(whole, row[twos] + row.get(threes, 0))
            row.setdefault(threes, max(0, row[whole] - row[twos]))
    if row.keys() >= {"pts", "fg", "ft"} and "fg3" not in row:
        unexplained = row["pts"] - 2 * row["fg"] - row["ft"]
        if unexplained > 0.02 * row["pts"] + (2 if row["pts"] % 1 == 0 else 2 * _ROUNDING) or row.get("fg3a"):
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
