"""Holds each heading against the cells beneath it, and knows some columns by their cells alone."""

import re
from collections import defaultdict
from collections.abc import Callable
from statistics import median

from tipoff_tools.files.cells import Row
from tipoff_tools.statistics.columns import FIGURES, OPPONENTS, SHOTS, squeezed, words_for
from tipoff_tools.statistics.games import site_meant
from tipoff_tools.statistics.heights import is_height
from tipoff_tools.statistics.positions import positions_in
from tipoff_tools.statistics.regular_season import OTHER_STAGE
from tipoff_tools.statistics.table_shapes import find_teams_of_players
from tipoff_tools.statistics.tables import PAIR, SavedTable

_SEASON = re.compile(r"(19|20)\d\d ?[-/\u2013] ?(\d\d|\d{4})")
_DATE = re.compile(r"(19|20)\d\d-\d\d-\d\d(?:[ T].*)?")
_ABBREVIATION = re.compile(r"[A-Z][A-Z0-9]{1,4}")
_SCORES = (20, 200)
_POINTS_UNDER = {"team": "pts", "opponent": "opp_pts", "away": "away_pts", "home": "home_pts"}
"""What a column holds, if it is headed as for a team and has numbers."""


def settle_by_contents(table: SavedTable) -> None:
    _prefer_filled(table)
    _find_flags(table)
    _find_points(table)
    _pass_over_misfits(table)
    _find_players(table)
    find_teams_of_players(table)
    split_pairs(table)
    _find_unlisted(table)


def _unnamed(table: SavedTable, key: str) -> list[int]:
    return [at for at in table.columns.get(key, ()) if at not in table.named]


def _most(table: SavedTable, at: int, fits: Callable[[str], object], share: float = 0.9) -> bool:
    texts = table.texts(at)
    return bool(texts) and sum(bool(fits(text)) for text in texts) >= share * len(texts)


def _prefer_filled(table: SavedTable) -> None:
    for key, columns in table.columns.items():
        if len(columns) > 1 and columns[0] not in table.named:
            table.columns[key] = sorted(columns, key=lambda at: not table.texts(at))


def _find_flags(table: SavedTable) -> None:
    """A game log's `Home` may say yes or no, where a schedule's names a team."""
    flags = words_for("yes") | words_for("no")
    for key, flag in (("home", "at_home"), ("away", "on_road")):
        for at in list(table.columns.get(key, ())):
            if _most(table, at, lambda text: squeezed(text) in flags, 1) and table.keys & {"opponent", "matchup"}:
                table.read_as(at, flag, "It says yes or no.")


def _find_points(table: SavedTable) -> None:
    """Sports Reference heads the points scored and allowed `Tm` and `Opp`, as it does the teams themselves."""
    numeric = {key: [at for at in _unnamed(table, key) if table.holds_numbers(at)] for key in _POINTS_UNDER}
    has_names = {key: len(numeric[key]) < len(table.columns.get(key, ())) for key in _POINTS_UNDER}
    is_numbered = not has_names["team"] and not has_names["opponent"] and (table.has_players or "fg" not in table.keys)
    if numeric["team"] and (is_numbered or ("pts" in table.keys and not has_names["team"])):
        return  # The teams go by numbers.
    for key, columns in numeric.items():
        for at in columns:
            numbers = [table.numerals.number(text) or 0 for text in table.texts(at)]
            is_score = _SCORES[0] <= median(numbers) <= _SCORES[1] * (1 if key in ("away", "home") else 100)
            if is_score and (has_names[key] or key == "opponent" or (key == "team" and numeric["opponent"])):
                table.pass_over(at, "It holds points, and not names.")
                if not table.has_players:
                    table.columns.setdefault(_POINTS_UNDER[key], []).append(at)
            elif has_names[key]:
                table.pass_over(at, "It holds numbers, and not names.")


def _pass_over_misfits(table: SavedTable) -> None:
    for at in _unnamed(table, "abbreviation"):
        is_id = squeezed(table.heading.at(at).text).endswith("id")
        has_names = len(table.columns["abbreviation"]) > 1 or "team" in table.keys
        if is_id and (table.holds_numbers(at) or (has_names and not _most(table, at, _ABBREVIATION.fullmatch))):
            table.pass_over(at, "It holds a site's own codes.")
    for at in _unnamed(table, "season"):
        if squeezed(table.heading.at(at).text) == "year" and "month" in map(squeezed, table.heading.texts):
            table.pass_over(at, "It is a part of a date.")
    for at in filter(table.holds_numbers, _unnamed(table, "matchup")):
        table.pass_over(at, "It holds numbers, and not names.")
    for at in _unnamed(table, "site"):
        if table.texts(at) and not _most(table, at, site_meant, 0.3):
            table.pass_over(at, "It does not say home or away.")
    for at in _unnamed(table, "height"):
        if table.holds_numbers(at) and not _most(table, at, lambda text: is_height(text) or text == "0", 0.8):
            table.pass_over(at, "Its numbers are not heights.")
    for at in _unnamed(table, "position"):
        if table.holds_numbers(at) and not _most(table, at, positions_in, 0.8):
            table.pass_over(at, "Its numbers are not positions.")
    for at in [at for key in table.keys for at in table.columns[key] if at in table.guessed]:
        if table.texts(at) and not _most(table, at, lambda text: re.search(r"\d", text), 0.5):
            table.pass_over(at, "It holds words, and not figures.")


def _find_players(table: SavedTable) -> None:
    """Sports Reference's team pages have had the names in a column without a heading, before the ages."""
    if "age" in table.keys and not table.has_players and (at := table.columns["age"][0] - 1) in table.spare:
        is_unnamed = re.fullmatch(r"(Unnamed.*)?", table.heading.at(at).text)
        if is_unnamed and table.records[0].row.at(at).text[:1].isalpha():
            table.read_as(at, "player", "It stands before the ages.")


def split_pairs(table: SavedTable) -> None:
    """Two figures may share a cell, as in 5-12."""
    allowed = {OPPONENTS + made: OPPONENTS + tried for made, tried in SHOTS.items()}
    for first, second in (SHOTS | allowed | {"games": "starts"}).items():
        for key in (f"{first}-{second}", first, second):
            if key in table.keys and not {first, second} <= table.keys:
                at = table.columns[key][0]
                if any(PAIR.fullmatch(record.row.at(at).text) for record in table.records):
                    del table.columns[key]
                    table.columns |= {first: [at], second: [at]}
                    table.pairs |= {first: 0, second: 1}


def _find_unlisted(table: SavedTable) -> None:
    """Columns whose cells leave no doubt, whatever their headings."""
    tests: dict[str, Callable[[int], bool]] = {}
    if table.keys & {"opponent", "matchup"}:
        tests["site"] = lambda at: _holds_sites(table, at)
    if table.keys & {"opponent", "matchup", "away"}:
        tests["date"] = lambda at: _most(table, at, _DATE.fullmatch) and not _is_personal(table, at)
    if table.has_players:
        tests["position"] = lambda at: len(set(table.texts(at))) > 2 and _holds_positions(table, at)
        tests["height"] = lambda at: _most(table, at, lambda text: is_height(text) and re.match(r"[5-7][-']", text))
    tests["stage"] = lambda at: _holds_stages(table, at)
    tests["season"] = lambda at: _most(table, at, _SEASON.fullmatch) and not _is_personal(table, at)
    if not table.keys & {"games", "date", "wins"}:
        tests["game_id"] = lambda at: _tells_games_apart(table, at)
    for key, test in tests.items():
        if key not in table.keys and (at := next(filter(test, table.spare), None)) is not None:
            table.read_as(at, key, "Its cells show it.")


def _holds_sites(table: SavedTable, at: int) -> bool:
    texts = set(table.texts(at))
    sites = set(map(site_meant, texts))
    return None not in sites and ("@" in texts or sites >= {"home", "road"})


def _holds_positions(table: SavedTable, at: int) -> bool:
    return _most(table, at, lambda text: not text.isdecimal() and positions_in(text), 0.98)


def _holds_stages(table: SavedTable, at: int) -> bool:
    texts = set(table.texts(at))
    is_regular = any(re.match(r"(?i)reg(ular)?\b", text) for text in texts)
    return len(texts) < 12 and is_regular and any(map(OTHER_STAGE.search, texts))


def _subjects(table: SavedTable, row: Row) -> tuple[str, str]:
    """A row's team and its player, as they are written."""

    def joined(*keys: str) -> str:
        return " ".join(row.at(table.columns[key][0]).text for key in keys if key in table.keys)

    return joined("team", "abbreviation", "away", "home"), joined("player", "first_name", "last_name")


def _is_personal(table: SavedTable, at: int) -> bool:
    """Whether each player or team has always the same cell there, as for a birthday or a first season."""
    cells = {(_subjects(table, record.row), record.row.at(at).text) for record in table.records}
    return len(cells) == len({subjects for subjects, _ in cells})


def _tells_games_apart(table: SavedTable, at: int) -> bool:
    """The rows that share a cell there must be of two teams, each with one game's shots and no player twice."""
    shots = [table.columns[key][0] for key in ("fga", "fg2a") if key in table.keys and key not in table.pairs]
    if not shots or not table.keys & set(FIGURES):
        return False
    games: dict[str, dict[str, dict[str, float]]] = defaultdict(lambda: defaultdict(dict))
    for row in (record.row for record in table.records):
        team, player = _subjects(table, row)
        side, tried = games[row.at(at).text][team], table.numerals.number(row.at(shots[0]).text) or 0
        if player in side or tried % 1 or len(games[row.at(at).text]) > 2:
            return False
        side[player] = tried
    sides = [sum(side.values()) for game in games.values() for side in game.values()]
    return len(games) > 1 and len(sides) > 1.8 * len(games) and 20 <= median(sides) <= 130
