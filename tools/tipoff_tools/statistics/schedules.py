"""Reads a schedule: a row a game, or a game log with a row for each team or player."""

import datetime
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Set
from dataclasses import dataclass, replace
from pathlib import Path

from tipoff.api.teams import no_one_team
from tipoff.errors import Findings
from tipoff.model.schedule import Fixture
from tipoff_tools.statistics.dates import read_dates
from tipoff_tools.statistics.games import is_neutral, meeting, names_meetings
from tipoff_tools.statistics.matching import match_team
from tipoff_tools.statistics.names import team_name
from tipoff_tools.statistics.regular_season import regular_season
from tipoff_tools.statistics.sources import lacking, tables_by_file
from tipoff_tools.statistics.tables import Record, SavedTable, refusal

_LONGEST_SEASON = datetime.timedelta(days=400)
_MANY_OUTSIDERS = 5
_SCORE = re.compile(r"(\d{1,3}) ?[-:\u2013] ?(\d{1,3})(?: ?\(?\d?OT\)?)?")


@dataclass(frozen=True)
class _Side:
    """A team as a row names it, and the column that does."""

    text: str
    key: str


def read_schedule(path: Path, teams: Mapping[str, str], notes: list[str]) -> list[Fixture]:
    """The regular season's games among `teams`, which are ids and their names. `path` may be a folder of months."""
    records = regular_season(list(_records(path, teams)), notes)
    ids = _team_ids(records, teams, notes)
    dates = read_dates(records)
    games: dict[object, list[tuple[Record, Fixture]]] = defaultdict(list)
    findings = Findings()
    for record, date in zip(records, dates, strict=True):
        away, home = _sides(record)
        with findings.collecting():
            if away.text in ids and home.text in ids:
                fixture = Fixture(ids[away.text], ids[home.text], date, is_neutral(record), _score(record))
                if fixture.away == fixture.home:
                    raise record.refusal(home.key, f"{teams[fixture.home]} cannot play itself. Correct one side.")
                games[_identity(record, fixture)].append((record, fixture))
    findings.stop_on_errors()
    if not games:
        raise refusal(records[0].table.place, "No game here is between two teams of this card set.")
    if repeats := sum(len(rows) - 1 for rows in games.values() if not _is_log(rows[0][0].table.keys)):
        notes.append(f"Rows that repeat a game, with its date and score, are left out: {repeats:,}.")
    fixtures = [_joined(rows) for rows in games.values()]
    if all(dates):
        _check_one_season(records, dates)
        fixtures.sort(key=lambda fixture: fixture.date or datetime.date.min)
    elif any(record.text("date") for record in records):
        notes.append("Not every game has a full date, so the games are played in the order of their rows.")
    return _before_playoffs(fixtures, notes)


def _is_paired(keys: Set[str]) -> bool:
    return {"away", "home"} <= keys


def _is_log(keys: Set[str]) -> bool:
    return not _is_paired(keys) and bool(keys & {"team", "abbreviation", "player", "pts", "record"})


def _records(path: Path, teams: Mapping[str, str]) -> Iterator[Record]:
    for file, tables in tables_by_file(path).items():
        schedules = [table for table in tables if _is_paired(table.keys) or names_meetings(table.keys)]
        if not schedules:
            raise lacking(file, tables, ("away", "home"), "a schedule")
        for table in schedules:
            _place_scores(table)
        records = [record for table in schedules for record in table.records if not _is_remark(record, teams)]
        if not records:
            raise refusal(schedules[0].place, "No row under this heading names two teams, as in BOS @ NYK.")
        yield from records


def _place_scores(table: SavedTable) -> None:
    """Two columns that are both called PTS come in the order of the teams' columns."""
    points = sorted(table.columns.get("pts", []) or table.columns.get("score", []))
    if _is_paired(table.keys) and len(points) == 2:
        sides = sorted(("away", "home"), key=lambda side: table.columns[side][0])
        table.columns |= {f"{side}_pts": [at] for side, at in zip(sides, points, strict=True)}


def _is_remark(record: Record, teams: Mapping[str, str]) -> bool:
    """Such as a citation, which its commas cut into cells."""
    sides = _sides(record)
    is_full = all(side.text for side in sides) and len(record.row.cells) >= len(record.table.heading.cells)
    is_dated = re.search(r"\d", record.text("date")) and all(side.text for side in sides)
    return not (is_full or is_dated or any(match_team(side.text, teams) for side in sides))


def _sides(record: Record) -> tuple[_Side, _Side]:
    """Away, then home."""
    if _is_paired(record.table.keys):
        return _Side(team_name(record.text("away")), "away"), _Side(team_name(record.text("home")), "home")
    if (met := meeting(record)) is None:
        return _Side(record.text("matchup"), "matchup"), _Side("", "matchup")
    own, other = _Side(met.team, "matchup" if met.key == "matchup" else "team"), _Side(met.opponent, met.key)
    return (other, own) if met.at_home else (own, other)


def _team_ids(records: list[Record], teams: Mapping[str, str], notes: list[str]) -> dict[str, str]:
    """A few unknown names are slips. Many, while every team is found, are a league that plays outsiders."""
    first = {side.text: (record, side.key) for record in reversed(records) for side in _sides(record)}
    ids = {text: key for text in first if (key := match_team(text, teams))}
    unknown = [text for text in reversed(first) if text not in ids]
    if len(unknown) >= _MANY_OUTSIDERS and "" not in unknown and set(ids.values()) == set(teams):
        notes.append(f"Games with {len(unknown)} teams that have no cards are left out, such as {unknown[0]}.")
        return ids
    findings = Findings()
    for text in unknown:
        record, key = first[text]
        message = no_one_team(text, teams.items(), "in this card set") if text else "A team is missing. Fill it in."
        findings.all += record.refusal(key, message).findings
    findings.stop_on_errors()
    return ids


def _score(record: Record) -> tuple[int, int] | None:
    if _is_log(record.table.keys):
        return None
    if record.text("away_pts") or record.text("home_pts"):
        record.check_width()
    away, home = record.number("away_pts"), record.number("home_pts")
    if away is None and home is None and (both := _SCORE.fullmatch(record.text("score"))):
        columns = record.table.columns
        is_home_first = columns["home"] < columns["away"] if _is_paired(columns.keys()) else _is_at_home(record)
        away, home = (int(both[2]), int(both[1])) if is_home_first else (int(both[1]), int(both[2]))
    if not away and not home:
        return None
    if away is None or home is None or away == home or away % 1 or home % 1:
        message = "A score is two different whole numbers. Correct it, or empty both cells."
        raise record.refusal("away_pts" if away is None or away % 1 else "home_pts", message)
    return int(away), int(home)


def _is_at_home(record: Record) -> bool:
    met = meeting(record)
    return met is not None and met.at_home


def _identity(record: Record, fixture: Fixture) -> object:
    """What the rows of one game have in common."""
    day = record.text("game_id") or fixture.date or record.text("date")
    if not _is_log(record.table.keys):
        return fixture if day and fixture.score else record
    if not day:
        raise record.refusal("date", "A game log needs a date or a game id in each row, to tell its games apart.")
    return day, frozenset(fixture.teams)


def _joined(rows: list[tuple[Record, Fixture]]) -> Fixture:
    """One game from its rows in a log. Where both teams claim the same end of it, neither was at home."""
    record, game = rows[0]
    if not _is_log(record.table.keys):
        return game
    points: dict[str, dict[str, float]] = {game.away: {}, game.home: {}}
    for row, fixture in rows:
        own, other = (fixture.home, fixture.away) if _is_at_home(row) else (fixture.away, fixture.home)
        scored, lead = row.number("pts") or 0, row.number("plus_minus")
        points[own][row.text("player_id") or row.text("player")] = scored
        if "player" not in row.table.keys and not points[other]:
            points[other][""] = row.number("opp_pts") or (scored - lead if lead else 0)
    away, home = (round(sum(each.values())) for each in points.values())
    neutral = any(fixture.neutral or fixture.home != game.home for _, fixture in rows)
    return replace(game, score=(away, home) if away and home and away != home else None, neutral=neutral)


def _check_one_season(records: list[Record], dates: list[datetime.date | None]) -> None:
    days = sorted(filter(None, dates))
    middle = days[len(days) // 2]
    if days[-1] - days[0] > _LONGEST_SEASON:
        furthest = max(days[0], days[-1], key=lambda day: abs(day - middle))
        message = f"The games run from {days[0]} to {days[-1]}. Correct this date, or keep the rows of one season."
        raise records[dates.index(furthest)].refusal("date", message)


def _before_playoffs(fixtures: list[Fixture], notes: list[str]) -> list[Fixture]:
    """Unmarked playoffs show as series, played after several teams have finished on the same number of games."""
    totals = Counter(team for fixture in fixtures for team in fixture.teams)
    fewest = min(totals.values())
    finished = {team for team, games in totals.items() if games == fewest}
    if fewest < 20 or len(finished) < 2 or not all(fixture.score for fixture in fixtures):
        return fixtures
    played: Counter[str] = Counter()
    end = 0
    for at, fixture in enumerate(fixtures, 1):
        if min(played[fixture.away], played[fixture.home]) < fewest:
            end = at
        played.update(fixture.teams)
    series = Counter(frozenset(fixture.teams) for fixture in fixtures[end:])
    if len(fixtures) - end < max(3, 2 * len(series)):
        return fixtures
    notes.append(
        f"The last {len(fixtures) - end} games come after every team's {fewest}, and are left out as playoffs."
    )
    return fixtures[:end]
