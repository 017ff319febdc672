"""Uses a table's own arithmetic to choose among columns with one heading, and to know those with a strange one."""

import itertools
from collections.abc import Mapping
from typing import NamedTuple

from tipoff_tools.statistics.column_contents import split_pairs
from tipoff_tools.statistics.columns import FIGURES, OPPONENTS, SHARES, SHOTS, usual_heading
from tipoff_tools.statistics.tables import SavedTable

Choice = Mapping[str, int]
"""A column for each of some keys."""
_LEAST_ROWS = 2
_MOST_COPIES = 3
_MOST_IN_A_GAME = 200


class Sum(NamedTuple):
    whole: str
    parts: dict[str, int]

    @property
    def keys(self) -> list[str]:
        return [self.whole, *self.parts]

    def of(self, whose: str) -> "Sum":
        return Sum(whose + self.whole, {whose + key: worth for key, worth in self.parts.items()})

    def due(self, row: Mapping[str, float]) -> float:
        """What the parts come to."""
        return sum(row[key] * worth for key, worth in self.parts.items())

    def __str__(self) -> str:
        terms = (f"{worth} x {usual_heading(key)}".removeprefix("1 x ") for key, worth in self.parts.items())
        return f"{usual_heading(self.whole)} = {' + '.join(terms)}"


_POINTS = Sum("pts", {"fg": 2, "fg3": 1, "ft": 1})
_POINTS_BY_TWOS = Sum("pts", {"fg2": 2, "fg3": 3, "ft": 1})
_POINTS_WITHOUT_THREES = Sum("pts", {"fg": 2, "ft": 1})
_SUMS = (
    _POINTS,
    _POINTS_BY_TWOS,
    Sum("fg", {"fg2": 1, "fg3": 1}),
    Sum("fga", {"fg2a": 1, "fg3a": 1}),
    Sum("trb", {"orb": 1, "drb": 1}),
)


def settle_by_arithmetic(table: SavedTable) -> None:
    if len(table.keys & {*FIGURES, *(OPPONENTS + key for key in FIGURES)}) < 2:
        return
    _find_opponents_in_copies(table)
    _find_opponents_alone(table)
    for whose in ("", OPPONENTS):
        sums = [each.of(whose) for each in _SUMS]
        for each in sums:
            _choose_among_copies(table, each)
        _find_twos(table, whose)
        _drop_wrong_guess(table, _POINTS.of(whose))
        for each in sums:
            _find_last(table, each)
            split_pairs(table)
        if whose + "fg3" not in table.keys:
            _find_last(table, _POINTS_WITHOUT_THREES.of(whose), only=whose + "pts")
        for made, tried in SHOTS.items():
            _find_by_share(table, whose + made, whose + tried)
    _find_points_allowed(table)
    _find_starts(table)


def _as_read(table: SavedTable, keys: list[str]) -> dict[str, int]:
    return {key: table.columns[key][0] for key in keys if key in table.keys}


def _rows(table: SavedTable, choice: Choice) -> list[dict[str, float]]:
    """The sample's rows that have all of these figures, and not only zeros."""
    rows = (
        {key: n for key, at in choice.items() if (n := record.figure_at(at, table.pairs.get(key, 0))) is not None}
        for record in table.sample
    )
    return [row for row in rows if len(row) == len(choice) and any(row.values())]


def _holds(table: SavedTable, equation: Sum, choice: Choice) -> bool:
    """In nine rows of ten, as nearly as rounding allows. Beside shots in total, the whole may be a game's average."""
    games = _as_read(table, ["games"])
    for per_game in ({}, games) if games else ({},):
        rows = [row for row in _rows(table, {**choice, **per_game}) if any(row[key] for key in choice)]
        if per_game and any(row[key] % 1 for row in rows for key in equation.parts):
            return False  # They are averages already, and divided again they would fit any column of small numbers.
        is_rounded = any(row[key] % 1 for row in rows for key in choice)
        slack = 0.051 * (1 + sum(equation.parts.values())) if is_rounded else 0
        fitting = sum(abs(row[equation.whole] - equation.due(row) / (row.get("games") or 1)) <= slack for row in rows)
        if len(rows) >= _LEAST_ROWS and fitting >= 0.9 * len(rows):
            return True
    return False


def _fails(table: SavedTable, equation: Sum) -> bool:
    return table.keys >= set(equation.keys) and not _holds(table, equation, _as_read(table, equation.keys))


def _take(table: SavedTable, choice: Choice, reason: str) -> None:
    for key, at in choice.items():
        if table.columns.get(key, [None])[0] != at:
            table.read_as(at, key, reason)


def _choose_among_copies(table: SavedTable, equation: Sum) -> None:
    if any(len(table.columns.get(key, ())) > 1 for key in equation.keys) and _fails(table, equation):
        copies = [table.columns[key] for key in equation.keys]
        for columns in itertools.product(*(each[: 1 if each[0] in table.named else _MOST_COPIES] for each in copies)):
            if _holds(table, equation, choice := dict(zip(equation.keys, columns, strict=True))):
                _take(table, choice, f"With it, {equation}.")
                return


def _find_opponents_in_copies(table: SavedTable) -> None:
    """A team's game log may give its opponents' figures under the same headings again."""
    copies = {OPPONENTS + key: table.columns[key][1] for key in (*FIGURES, *SHARES) if table.columns.get(key, [])[1:]}
    equation = (_POINTS if "fg3" in table.keys else _POINTS_WITHOUT_THREES).of(OPPONENTS)
    choice = copies | _as_read(table, ["opp_pts"])
    is_possible = "opp_fg" not in table.keys and "opponent" in table.keys and choice.keys() >= set(equation.keys)
    if is_possible and _holds(table, equation, {key: choice[key] for key in equation.keys}):
        _take(table, choice, f"With it, {equation}.")


def _find_opponents_alone(table: SavedTable) -> None:
    """A table of what teams allowed may show that only by whose points its shots come to."""
    points = _POINTS if "fg3" in table.keys else _POINTS_WITHOUT_THREES
    allowed = Sum("opp_pts", points.parts)
    is_possible = "opp_fg" not in table.keys and table.keys >= set(allowed.keys)
    if is_possible and _fails(table, points) and not _fails(table, allowed):
        choice = _as_read(table, [key for key in (*FIGURES, *SHARES) if key != "pts"])
        _take(table, {OPPONENTS + key: at for key, at in choice.items()}, f"With it, {points.of(OPPONENTS)}.")


def _find_twos(table: SavedTable, whose: str) -> None:
    """Some European tables count only two-point shots as field goals."""
    points, by_twos = _POINTS.of(whose), _POINTS_BY_TWOS.of(whose)
    if whose + "fg2" in table.keys or not _fails(table, points) or table.columns[whose + "fg"][0] in table.named:
        return
    if _holds(table, by_twos, _as_read(table, by_twos.keys) | {whose + "fg2": table.columns[whose + "fg"][0]}):
        for key, twos in (("fg", "fg2"), ("fga", "fg2a"), ("fg%", "fg2%")):
            if columns := table.columns.pop(whose + key, None):
                table.columns[whose + twos] = columns
                table.reasons[columns[0]] = f"It leaves out threes, since {by_twos}."
            if whose + key in table.pairs:
                table.pairs[whose + twos] = table.pairs.pop(whose + key)


def _drop_wrong_guess(table: SavedTable, points: Sum) -> None:
    """`PTS_3` may be the points from threes."""
    threes = list(points.parts)[1]
    if threes in table.keys and (at := table.columns[threes][0]) in table.guessed and _fails(table, points):
        table.pass_over(at, f"With it, the points do not follow: {points}.")


def _find_last(table: SavedTable, equation: Sum, only: str | None = None) -> None:
    """The one figure of a sum that has no column may be in a column that makes the sum come out."""
    missing = [key for key in equation.keys if key not in table.keys]
    if len(missing) != 1 or only not in (None, *missing):
        return
    # In standings, PF is the points for a team, and no count of its fouls.
    others = [at for key in ("pf", "team") for at in table.columns.get(key, ()) if at not in table.named]
    for at in [*table.spare, *(others if missing == ["pts"] else ())]:
        choice = _as_read(table, equation.keys) | {missing[0]: at}
        if _rows(table, {missing[0]: at}) and _holds(table, equation, choice):
            _take(table, choice, f"With it, {equation}.")
            return


def _find_by_share(table: SavedTable, made: str, tried: str) -> None:
    """Shots made or tried, from the other and the percentage. Rounded averages would fit too much."""
    keys = [made, tried, f"{made}%"]
    missing = [key for key in keys[:2] if key not in table.keys]
    if len(missing) != 1 or keys[2] not in table.keys:
        return
    for at in table.spare:
        rows = [row for row in _rows(table, _as_read(table, keys) | {missing[0]: at}) if row[made] and row[tried]]
        scale = 100 if any(row[keys[2]] > 1 for row in rows) else 1
        fitting = sum(abs(row[made] / row[tried] - row[keys[2]] / scale) < 0.006 + 0.1 / row[tried] for row in rows)
        if len(rows) >= _LEAST_ROWS and fitting >= 0.9 * len(rows):
            table.read_as(at, missing[0], f"With it, {usual_heading(keys[2])} comes out.")
            return


def _find_starts(table: SavedTable) -> None:
    """`ST` may be steals or starts. Only starts never pass a player's games, and often come to just that."""
    if not table.has_players or "starts" in table.keys or "games" not in table.keys:
        return
    for at in table.columns.get("stl", ()):
        if at in table.named or table.heading.at(at).text.casefold() != "st":
            continue
        rows = _rows(table, _as_read(table, ["games"]) | {"starts": at})
        are_within = all(row["starts"] <= row["games"] and not row["starts"] % 1 for row in rows)
        if are_within and sum(row["starts"] == row["games"] > 1 for row in rows) >= _LEAST_ROWS:
            table.read_as(at, "starts", "It never passes a player's games, and often equals them.")


def _find_points_allowed(table: SavedTable) -> None:
    """A league's teams allow as many points as they score."""
    if table.has_players or "pts" not in table.keys or "opp_pts" in table.keys:
        return
    for at in table.spare:
        rows = _rows(table, _as_read(table, ["pts"]) | {"opp_pts": at})
        leads = [row["pts"] - row["opp_pts"] for row in rows]
        are_totals = all(row["pts"] > _MOST_IN_A_GAME and not row["opp_pts"] % 1 for row in rows)
        if are_totals and any(leads) and sum(leads) == 0:
            table.read_as(at, "opp_pts", "With it, the teams allow as many points as they score.")
            return
