"""Tells totals from figures a game and figures per 36 minutes, and turns them all into totals."""

import math
import re
from collections.abc import Sequence
from statistics import StatisticsError, fmean, linear_regression, median

from tipoff.errors import Findings, Hint, Message
from tipoff_tools.statistics.columns import FIGURES, SHOTS, usual_heading
from tipoff_tools.statistics.figures import Figures
from tipoff_tools.statistics.lines import Per
from tipoff_tools.statistics.tables import Record, SavedTable, refusal

_LONGEST_GAME = 75
_SPANS = (Per.minutes_36, Per.minutes_40, Per.minutes_48)
_SAVE_ANOTHER = "Save the table of totals, or of figures per game."


def player_totals(records: Sequence[Record], rows: list[Figures], per: Per | None, notes: list[str]) -> None:
    """Changes the rows, which are those of one table and all have games. `per` is told from them if not given."""
    table = records[0].table
    if _has_minutes_a_game(rows):
        _check_minutes_are_real(table, rows)
        for row in (row for row in rows if "minutes" in row):
            row["minutes"] *= row["games"]
    per = per or _counted_per(table, rows)
    if per is not Per.season:
        words = "per game" if per is Per.game else f"per {per} minutes"
        notes.append(Message(f"The players' figures are read as {words}, and multiplied out.", Hint("correct_per")))
    findings = Findings()
    for record, row in zip(records, rows, strict=True):
        with findings.collecting():
            if per in _SPANS and "minutes" not in row:
                raise record.refusal("minutes", f"Figures per {per} minutes need the minutes played. Add them.")
            if per is not Per.season:
                _multiply(row, row["games"] if per is Per.game else row["minutes"] / int(per))
            _check_possible(record, row)
    findings.stop_on_errors()


def team_totals(record: Record, row: Figures, whose: str) -> bool:
    """Changes the row, and says whether it was per game. Sites count a team's minutes as 48 a game, or as 240."""
    games = row["games"]
    is_per_game = games > 1 and row["fga"] / games < 35
    if minutes := row.pop("minutes", 0):
        factor = min((1, 5, games, 5 * games), key=lambda each: abs(math.log(minutes * each / games / 210)))
        if is_per_game and games > 10 and factor <= 5 and row["fga"] < 200:
            message = "Beside minutes in total, these look like figures per 100 possessions, which hide the pace."
            raise record.refusal("minutes", f"{message} {_SAVE_ANOTHER}")
        row["minutes"] = minutes * factor
    if is_per_game:
        _multiply(row, games)
    if not 20 <= row["fga"] / games <= 160 or not 110 <= row.get("minutes", 200 * games) / games <= 5 * _LONGEST_GAME:
        raise record.refusal("games", f"This row's shots or minutes cannot be those of {games:g} games. Correct it.")
    for key in ("orb", "drb", "trb", "ast", "stl", "blk", "tov", "pf"):
        if row.get(key, 0) > row["fga"] + 30:
            message = f"This row comes to {row[key] / games:,.0f} {usual_heading(key)} a game."
            mend = "Correct it, or count it as the shots are counted."
            raise record.refusal(whose + key, f"{message} {mend}")
    return is_per_game


def _has_minutes_a_game(rows: list[Figures]) -> bool:
    """Goes by the regulars, so that one slip cannot mislead."""
    timed = [row for row in rows if "minutes" in row]
    enough = max((2, *(row["games"] / 2 for row in timed)))
    minutes = sorted(row["minutes"] for row in timed if row["games"] >= enough)
    return bool(minutes) and minutes[len(minutes) * 3 // 4] < 51


def _check_minutes_are_real(table: SavedTable, rows: list[Figures]) -> None:
    minutes = sorted(row["minutes"] for row in rows if "minutes" in row)
    if len(minutes) >= 16 and minutes[len(minutes) // 10] >= 35:
        message = f"Everyone here plays about {median(minutes):.0f} minutes, so the real minutes are missing."
        raise refusal(table.place, f"{message} {_SAVE_ANOTHER}")


def _counted_per(table: SavedTable, rows: list[Figures]) -> Per:
    if _are_totals([row for row in rows if row["games"] > 1] or rows):
        return Per.season
    timed = [row for row in rows if row.get("minutes")]
    if not timed or _grows_with_minutes(timed):
        return Per.game
    if "rating" in table.keys or re.search(r"(?i)per.?(100|poss)", table.label):
        raise refusal(table.place, f"These figures are per 100 possessions, which hide the pace. {_SAVE_ANOTHER}")
    return _span(table, timed)


def _are_totals(rows: list[Figures]) -> bool:
    """They are whole numbers, and too many shots for one game's."""
    minutes = sum(row.get("minutes", 20 * row["games"]) for row in rows)
    given = [row[key] for row in rows for key in ("fg", "ft", "pts", "ast", "trb") if row.get(key)]
    return sum(row["fga"] for row in rows) > 0.12 * minutes and sum(n % 1 == 0 for n in given) >= 0.9 * len(given)


def _grows_with_minutes(rows: list[Figures]) -> bool:
    """Twice the minutes bring twice the figures a game, and leave figures per minute much as they were."""
    usual = median(row["minutes"] for row in rows)
    points = [
        (math.log(row["minutes"] / row["games"]), math.log(busy))
        for row in rows
        if row["minutes"] >= usual / 4 and (busy := sum(row.get(key, 0) for key in ("fga", "fta", "trb", "ast", "pf")))
    ]
    try:
        return linear_regression([x for x, _ in points], [y for _, y in points]).slope > 0.6
    except StatisticsError:
        return True


def _span(table: SavedTable, rows: list[Figures]) -> Per:
    """Under the right span, the figures of those who played little come out as whole numbers."""
    if named := re.search(r"(?i)(?:per|/)[ _-]?(36|40|48)", table.label):
        return Per(named[1])
    counts = [row[key] * row["minutes"] for row in rows if row["minutes"] <= 150 for key in FIGURES if row.get(key)]
    if len(counts) >= 20:
        misses = {span: fmean(abs(math.remainder(each / int(span), 1)) for each in counts) for span in _SPANS}
        if min(misses.values()) < 0.17:
            return min(misses, key=misses.__getitem__)
    points = fmean([2 * row["fg"] + row.get("fg3", 0) + row["ft"] for row in rows], [row["minutes"] for row in rows])
    return Per.minutes_48 if 5 * points > 93 else Per.minutes_36


def _multiply(row: Figures, factor: float) -> None:
    for made, tried in SHOTS.items():
        # 0.0 made of 0.4 says less than the percentage beside it.
        if row.keys() >= {made, tried, f"{made}%"} and abs(row[tried] * row[f"{made}%"] - row[made]) < 0.1:
            row[made] = row[tried] * row[f"{made}%"]
    for key in row.keys() & {*FIGURES, "plus_minus"}:
        row[key] *= factor


def _check_possible(record: Record, row: Figures) -> None:
    minutes = row.get("minutes", _LONGEST_GAME * row["games"])
    if minutes > _LONGEST_GAME * row["games"]:
        raise record.refusal("minutes", f"That is {minutes / row['games']:.0f} minutes a game. Correct it, or G.")
    if wild := [key for key in FIGURES if row.get(key, 0) > 10 + minutes * (2 if key == "pts" else 1.2)]:
        culprit = "minutes" if len(wild) > 3 and "minutes" in row else wild[0]
        message = f"This row comes to {row[wild[0]]:,.0f} {record.heading(wild[0])} in {minutes:,.0f} minutes."
        raise record.refusal(culprit, f"{message} Correct it.", Hint("name_per"))
