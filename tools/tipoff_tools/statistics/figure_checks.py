"""Holds a table's figures against its own arithmetic and against basketball, and asks about what is in doubt."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from statistics import median
from typing import NamedTuple

from tipoff.errors import FileError, Findings
from tipoff_tools.render.words import some
from tipoff_tools.statistics.columns import SHOTS, column_key, is_unused, usual_heading
from tipoff_tools.statistics.tables import Record, SavedTable

_Row = Mapping[str, float]
_PARTS = (*SHOTS.items(), ("fg3", "fg"), ("fg3a", "fga"), ("orb", "trb"), ("drb", "trb"), ("starts", "games"))
_SUMS = {"trb": {"orb": 1, "drb": 1}, "pts": {"fg": 2, "fg3": 1, "ft": 1}}
ROUNDING = 0.16
"""Three figures that were each rounded to tenths can disagree by this much."""
_SLIGHT = 2
"""A total that is out by no more than this changes no card."""
_FOR_EACH_SHOT = {
    "fg3": (0.002, 0.3),
    "fg3a": (0.01, 0.8),
    "minutes": (1.5, 5),
    "trb": (0.25, 1.3),
    "orb": (0.04, 0.5),
    "drb": (0.15, 1),
    "ast": (0.08, 0.7),
    "stl": (0.03, 0.45),
    "blk": (0.008, 0.3),
    "tov": (0.07, 0.8),
    "pf": (0.1, 0.9),
}
"""The least and the most that any league has for each field goal tried, with room to spare."""


class _Slip(NamedTuple):
    key: str
    against: tuple[str, ...]
    size: float
    message: str


def check_rows(records: Sequence[Record], rows: Sequence[_Row], whose: str, notes: list[str]) -> None:
    """A slip in most rows is that of a column. One that is rare and too slight to matter stops nothing."""
    table = records[0].table
    slips: dict[tuple[str, tuple[str, ...]], list[tuple[Record, _Slip]]] = defaultdict(list)
    for record, row in zip(records, rows, strict=True):
        if slip := next(_slips(row, whose + "fg3" in table.keys), None):
            slips[slip.key, slip.against].append((record, slip))
    are_totals = not any(row.get("fga", 0) % 1 for row in rows)
    is_of_games = bool(table.keys & {"date", "game_id"})
    slight = max(_SLIGHT, sum(row.get("fga", 0) for row in rows) / 10_000 if is_of_games else 0) if are_totals else 0
    findings = Findings()
    for (key, against), found in slips.items():
        column, (first, slip) = _column(table, key, whose), found[0]
        if len(found) > max(2, len(rows) / 3) and column in table.keys:
            others = " and ".join(first.heading(_column(table, each, whose)) for each in against)
            message = f"{first.heading(column)} disagrees with {others} in {len(found):,} of {len(rows):,} rows."
            raise _misread(table, column, f"{message} In row {first.row.number}: {slip.message}")
        if len(found) <= max(1, len(rows) / 50) and all(each.size <= slight for _, each in found):
            numbers = some((record.row.number for record, _ in found), 3)
            notes.append(f"{first.heading(column)} is a little out in row {numbers}, too little to matter.")
        else:
            for record, slip in found:
                findings.all += record.refusal(column, f"{slip.message} Correct one.").findings
    findings.stop_on_errors()
    _check_in_all(table, rows, whose)


def _column(table: SavedTable, key: str, whose: str) -> str:
    return whose + key if whose + key in table.keys else key


def _misread(table: SavedTable, column: str, message: str) -> FileError:
    return table.doubt(table.columns[column][0], f"{message} A column may not hold what its heading seems to say.")


def _slips(row: _Row, has_threes: bool) -> Iterator[_Slip]:
    for part, whole in _PARTS:
        if row.get(part, 0) > row.get(whole, float("inf")) + ROUNDING:
            message = f"{row[part]:g} is more than the {row[whole]:g} under {usual_heading(whole)}."
            yield _Slip(part, (whole,), row[part] - row[whole], message)
    known = {**({} if has_threes else {"fg3": 0}), **_with_field_goals(row)}
    for key, parts in _SUMS.items():
        if known.keys() >= {key, *parts}:
            due = sum(known[part] * worth for part, worth in parts.items())
            # Old records are often a few out. Rebounds may count the team's own, and points hide unlisted threes.
            slack = 0.06 * due + (3 if all(n % 1 == 0 for n in (due, row[key])) else 2 * ROUNDING)
            spare = 0.25 * due if key == "trb" else 0 if "fg3" in row else known["fg"]
            if not due - slack <= row[key] <= due + slack + spare:
                against = tuple(part for part in parts if has_threes or part != "fg3")
                message = f"This says {row[key]:g}, but {', '.join(map(usual_heading, against))} come to {due:g}."
                yield _Slip(key, against, abs(row[key] - due), message)


def _with_field_goals(row: _Row) -> _Row:
    return {"fg": row["fg2"] + row.get("fg3", 0), **row} if "fg2" in row else row


def _check_in_all(table: SavedTable, rows: Sequence[_Row], whose: str) -> None:
    """Over a whole table, slips and rounding cancel out, so it is held to more than a row is."""
    whole = [row for row in map(_with_field_goals, rows) if row.keys() >= {"pts", "fg", "fg3", "ft"}]
    points, due = sum(row["pts"] for row in whole), sum(2 * row["fg"] + row["fg3"] + row["ft"] for row in whole)
    if len(whole) > 2 and abs(points - due) > 0.025 * points + 10:
        message = f"The points come to {points:,.0f} in all, and the shots made to {due:,.0f}."
        raise _misread(table, whose + "pts", message)
    for made, tried in SHOTS.items():
        shots = [row for row in rows if row.keys() >= {made, tried, f"{made}%"} and row[tried] >= 3]
        apart = [row for row in shots if all(abs(row[made] / row[tried] - row[f"{made}%"] * n) > 0.1 for n in (1, 100))]
        if len(apart) > max(2, 0.6 * len(shots)) and whose + tried in table.keys:
            names = [table.records[0].heading(whose + key) for key in (made, tried, f"{made}%")]
            raise _misread(table, whose + tried, "In most rows, {} of {} is far from {}.".format(*names))


def check_usual(table: SavedTable, rows: Sequence[_Row], whose: str) -> None:
    """A rating or a rank that passes for a count shows in its size. The regulars are judged, and by their middle."""
    regulars = sorted((row for row in rows if row["fga"]), key=lambda row: -row["fga"])[: 1 + len(rows) // 2]
    limits = {key: most for key, (_, most) in _FOR_EACH_SHOT.items() if key != "minutes"} | {"fg": 0.85, "fta": 1.5}
    for key, most in limits.items():
        shares = [row[key] / row["fga"] for row in regulars if key in row]
        if whose + key in table.keys and len(shares) > 2 and median(shares) > most:
            heading = table.records[0].heading(whose + key)
            message = f"{heading} comes to {100 * median(shares):,.0f} for every 100 shots, as in no league."
            raise _misread(table, whose + key, message)
    _check_rebounds(table, rows, whose)


def _check_rebounds(table: SavedTable, rows: Sequence[_Row], whose: str) -> None:
    """Even among beginners, the offense gets only about half of them."""
    offensive, defensive = (sum(row.get(key, 0) for row in rows) for key in ("orb", "drb"))
    column = whose + ("orb" if whose + "orb" in table.keys else "drb")
    is_split = defensive > 0 and column in table.keys and table.columns[column][0] not in table.named
    if is_split and offensive > 1.5 * defensive + 20:
        share = offensive / (offensive + defensive)
        message = f"By {table.records[0].heading(column)}, {share:.0%} of the rebounds are offensive, as in no league."
        raise _misread(table, column, message)


def check_threes_are_known(table: SavedTable, rows: Sequence[_Row], whose: str) -> None:
    """Tries or a percentage show that there were threes, which must not be counted as twos."""
    if table.keys & {whose + "pts", whose + "fg3"} or any(row.get("fg3") for row in rows):
        return
    for key in ("fg3a", "fg3%"):
        if whose + key in table.keys and any(row.get(key) and "fg3" not in row for row in rows):
            heading = table.records[0].heading(whose + key)
            message = f"{heading} shows that threes were shot, but no column says how many were made. Add 3P, or PTS."
            raise table.doubt(table.columns[whose + key][0], message)


def check_understood(records: Sequence[Record], rows: Sequence[_Row], whose: str) -> None:
    """Nothing is estimated while a column that is not understood could hold it."""
    table, missing = records[0].table, _missing(records[0].table, rows, whose)
    if not missing:
        return
    findings = Findings()
    for at in table.spare:
        heading = table.heading.at(at).text
        if at in table.reasons or is_unused(heading) or column_key(heading):
            continue
        pairs = [(n, row) for each, row in zip(records, rows, strict=True) if (n := each.figure_at(at)) is not None]
        if len(pairs) > len(rows) / 2 and (keys := [key for key in missing if _could_be(key, pairs, table)]):
            named = " or ".join(usual_heading(_column(table, key, whose)) for key in keys)
            message = f"It is not known what `{table.called(at)}` holds. It could be {named}, which the table lacks."
            findings.all += table.doubt(at, message, keys[0] if keys[0] == "minutes" else whose + keys[0]).findings
    findings.stop_on_errors()


def _missing(table: SavedTable, rows: Sequence[_Row], whose: str) -> list[str]:
    """Those that would be estimated, or taken to be none."""
    known = {key for key in _FOR_EACH_SHOT if whose + key in table.keys or any(key in row for row in rows)}
    if known >= {"orb", "drb"}:
        known.add("trb")
    if whose + "pts" in table.keys and not any(row.get("fg3") for row in rows):
        known |= {"fg3", "fg3a"}
    if not table.has_players:
        known.add("minutes")
    missing = [key for key in _FOR_EACH_SHOT if key not in known]
    is_counted = table.has_players and "games" in table.keys and not table.keys & {"starts", "start_position"}
    return [*missing, "starts"] if is_counted else missing


def _could_be(key: str, pairs: Sequence[tuple[float, _Row]], table: SavedTable) -> bool:
    """By its size beside the shots, whether it is counted as they are or not."""
    numbers = [number for number, _ in pairs]
    is_numbering = len(numbers) > 4 and numbers == sorted(set(numbers)) and numbers[-1] < 2 * len(table.records)
    if min(numbers) < 0 or is_numbering or (table.has_players and len(set(numbers)) == 1):
        return False
    if key == "starts":
        games = sum(row.get("games", 0) for _, row in pairs)
        return all(n % 1 == 0 and n <= row.get("games", n) for n, row in pairs) and sum(numbers) / (games or 1) > 0.3
    least, most = _FOR_EACH_SHOT[key]
    for power in (0, 1, -1) if any(row["fga"] % 1 or n % 1 for n, row in pairs) or key == "minutes" else (0,):
        counts = [(n * (row.get("games") or 1) ** power, row) for n, row in pairs]
        is_possible = sum(_is_possible(key, count, row) for count, row in counts) >= 0.95 * len(counts)
        if is_possible and least <= sum(n for n, _ in counts) / (sum(row["fga"] for _, row in counts) or 1) <= most:
            return True
    return False


def _is_possible(key: str, count: float, row: _Row) -> bool:
    if key == "minutes":
        return True
    most = {"fg3": row["fg"], "fg3a": row["fga"], "orb": row.get("trb"), "drb": row.get("trb")}.get(key)
    least = row.get("fg3", 0) - _SLIGHT if key == "fg3a" else 0
    return least <= count <= (10 + 5 * (row["fga"] + row["fta"]) if most is None else most + ROUNDING)
