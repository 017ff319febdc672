"""Makes one game of a schedule's rows for it: who was at home, and what the score was."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import replace

from tipoff.errors import FileError, Hint, Message
from tipoff.model.schedule import Fixture
from tipoff_tools.statistics.games import meeting
from tipoff_tools.statistics.matching import match_team
from tipoff_tools.statistics.tables import Record, SavedTable, refusal

Listed = tuple[Record, Fixture]
"""A row, and the game as that row has it."""
_SCORE = re.compile(r"(?:([WL]),? ?)?(\d{1,3}) ?[-:\u2013] ?(\d{1,3})(?: ?\(?\d?OT\)?)?")
_NAMED_SCORE = re.compile(r"(\D.{0,40}?) (\d{1,3}), (\D.{0,40}?) (\d{1,3})(?: ?\(?\d?OT\)?)?")
_MANY_GAMES = 15
"""Visitors or hosts do not win so many, return games among them, and lose none."""


def is_paired(table: SavedTable) -> bool:
    return {"away", "home"} <= table.keys


def is_by_team(table: SavedTable) -> bool:
    """Whether a game may have a row for each team or player."""
    has_a_subject = table.keys & {"team", "abbreviation", "player", "pts", "record"} or table.owner
    return bool(has_a_subject) and not is_paired(table)


def place_scores(table: SavedTable) -> None:
    """Two columns that are both called PTS come in the order of the teams' columns."""
    headed = table.columns.get("pts", []) or table.columns.get("score", [])
    points = sorted(at for at in headed if not table.texts(at) or any(map(table.numerals.number, table.texts(at))))
    if is_paired(table) and len(points) == 2:
        sides = sorted(("away", "home"), key=lambda side: table.columns[side][0])
        for side, at in zip(sides, points, strict=True):
            table.read_as(at, f"{side}_pts", "The scores come in the order of the teams.")
    elif len(points) == 1 and "opp_pts" in table.keys and "pts" not in table.keys:
        table.read_as(points[0], "pts", "It stands beside the opponent's points.")
    elif "score" in table.keys and not is_by_team(table) and "away_pts" not in table.keys:
        _check_not_winner_first(table)


def _check_not_winner_first(table: SavedTable) -> None:
    at = table.columns["score"][0]
    scores = [both for both in map(_SCORE.fullmatch, table.texts(at)) if both and not both[1]]
    meetings = {(record.text("away"), record.text("home")) for record in table.sample}
    has_return_games = any((home, away) in meetings for away, home in meetings)
    if len(scores) >= _MANY_GAMES and has_return_games and all(int(both[2]) > int(both[3]) for both in scores):
        message = f"`{table.called(at)}` always has the winner's points first, so it does not show who won."
        mend = "Give the visitors' points and the hosts' a column each."
        hint = Hint("ignore_column", ignored=f"{table.called(at)}=ignore")
        raise refusal(table.heading.at(at).place, Message(f"{message} {mend}", hint))


def score_of(record: Record, sides: Mapping[str, str]) -> tuple[int, int] | None:
    """Away and then home, in a row that is a whole game. `sides` are their ids and names, in that order."""
    if is_by_team(record.table):
        return None
    if record.text("away_pts") or record.text("home_pts"):
        record.check_width()
    away, home = record.number("away_pts"), record.number("home_pts")
    if away is None and home is None and (both := _SCORE.fullmatch(record.text("score"))) and not both[1]:
        columns = record.table.columns
        is_home_first = columns["home"] < columns["away"] if is_paired(record.table) else _is_at_home(record)
        away, home = (int(both[3]), int(both[2])) if is_home_first else (int(both[2]), int(both[3]))
    if away is None and home is None and (named := _NAMED_SCORE.fullmatch(record.text("score"))):
        points = {match_team(named[at], sides): int(named[at + 1]) for at in (1, 3)}
        if points.keys() == sides.keys():
            away, home = (points[side] for side in sides)
    if not away and not home:
        return None
    if away is None or home is None or away == home or away % 1 or home % 1:
        message = "A score is two different whole numbers. Correct it, or empty both cells."
        raise record.refusal("away_pts" if away is None or away % 1 else "home_pts", message)
    return int(away), int(home)


def _is_at_home(record: Record) -> bool:
    met = meeting(record)
    return met is not None and met.at_home


def joined(games: Sequence[list[Listed]]) -> list[Fixture]:
    """Where both teams claim the same end of a game, neither was at home. In most games, that is a misreading."""
    placed = [_placed(rows) for rows in games]
    clashes = [rows for rows in placed if len({fixture.home for _, fixture in rows if not fixture.neutral}) > 1]
    if len(clashes) > max(1, len(games) / 2):
        (first, _), (last, _) = clashes[0][0], clashes[0][-1]
        message = f"In {len(clashes):,} games, both teams are at home or both on the road, as here and in row"
        raise last.refusal("site", f"{message} {first.row.number}. Mark each road game with @.")
    return [
        replace(
            known[0][1],
            score=_score_in_log(rows, known[0][1]) if is_by_team(rows[0][0].table) else known[0][1].score,
            neutral=any(fixture.neutral or fixture.home != known[0][1].home for _, fixture in known),
        )
        for rows, known in zip(games, placed, strict=True)
    ]


def _placed(rows: list[Listed]) -> list[Listed]:
    """Those that say where the game was. There must be one."""
    if is_paired(rows[0][0].table):
        return rows
    known = [(row, game) for row, game in rows if game.neutral or ((met := meeting(row)) and met.site)]
    if not known:
        raise _unplaced(rows[0][0])
    return known


def _unplaced(record: Record) -> FileError:
    table = record.table
    if "site" in table.keys:
        said = f"`{record.text('site')}`" if record.text("site") else "An empty cell"
        return record.refusal("site", f"{said} does not say who was at home. Write H, A or N.")
    message = "Nothing in this table says who was at home. Put @ before each opponent that was met on the road."
    if not (own := table.columns.get("abbreviation") or table.columns.get("team")) or "opponent" not in table.keys:
        return refusal(table.place, message)
    home, away = table.called(own[0]), table.called(table.columns["opponent"][0])
    return refusal(table.place, Message(message, Hint("name_hosts", home=f"{home}=Home", away=f"{away}=Away")))


def _score_in_log(rows: list[Listed], game: Fixture) -> tuple[int, int] | None:
    """Players' points are added up. Teams' rows may each give both scores, and must then agree."""
    points: dict[str, dict[str, float]] = {game.away: {}, game.home: {}}
    for row, fixture in rows:
        own, other = (fixture.home, fixture.away) if _is_at_home(row) else (fixture.away, fixture.home)
        if row.table.has_players:
            who = " ".join(map(row.text, ("player_id", "player", "first_name", "last_name")))
            points[own][who] = row.number("pts") or 0
            continue
        for team, scored in zip((own, other), _both_scores(row), strict=True):
            if scored and points[team].setdefault("", scored) != scored:
                message = f"{team} has {scored:g} points here, and {points[team]['']:g} for the same game in row"
                raise row.refusal("pts", f"{message} {rows[0][0].row.number}. Correct one.")
    given, lacking = sorted(points.values(), key=bool, reverse=True)
    # Plus-minus is not always the margin, so it only stands in for a score.
    if "" in given and not lacking and (lead := rows[0][0].number("plus_minus")):
        lacking[""] = given[""] - lead
    away, home = (round(sum(each.values())) for each in points.values())
    return (away, home) if away and home and away != home else None


def _both_scores(row: Record) -> tuple[float | None, float | None]:
    """The team's own, and its opponent's. After W or L, sites differ on which comes first."""
    if (both := _SCORE.fullmatch(row.text("score"))) and both[1] and not row.text("pts"):
        low, high = sorted((int(both[2]), int(both[3])))
        return (high, low) if both[1] == "W" else (low, high)
    return row.number("pts"), row.number("opp_pts")
