"""Reads a schedule: a row a game, or a game log with a row for each team or player."""

import datetime
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path

from tipoff.api.teams import no_one_team
from tipoff.errors import Findings
from tipoff.model.schedule import Fixture
from tipoff_tools.render.words import some
from tipoff_tools.statistics.column_names import ColumnNames
from tipoff_tools.statistics.dates import read_dates, stray_date
from tipoff_tools.statistics.games import is_called_off, is_neutral, meeting
from tipoff_tools.statistics.matching import match_team
from tipoff_tools.statistics.names import team_name
from tipoff_tools.statistics.regular_season import one_season, regular_season
from tipoff_tools.statistics.schedule_rows import Listed, is_by_team, is_paired, joined, place_scores, score_of
from tipoff_tools.statistics.sources import lacking, tables_by_file
from tipoff_tools.statistics.tables import Record, refusal

_LONGEST_SEASON = datetime.timedelta(days=400)
_MANY_OUTSIDERS = 5
_MOST_EXHIBITIONS = 3


@dataclass(frozen=True)
class _Side:
    """A team as a row names it, and the column that does."""

    text: str
    key: str


def read_schedule(
    path: Path, teams: Mapping[str, str], notes: list[str], season: str = "", names: ColumnNames | None = None
) -> list[Fixture]:
    """The regular season's games among `teams`, which are ids and their names. `path` may be a folder of months.

    If it holds several seasons, `season` must name one.
    """
    records = one_season(regular_season(list(_records(path, teams, names or ColumnNames())), notes), season, notes)
    records = _without_called_off(records, notes)
    ids = _team_ids(records, teams, notes)
    dates = read_dates(records)
    games: dict[object, list[Listed]] = defaultdict(list)
    findings = Findings()
    for record, date in zip(records, dates, strict=True):
        away, home = _sides(record)
        with findings.collecting():
            if away.text in ids and home.text in ids:
                sides = {key: teams[key] for key in (ids[away.text], ids[home.text])}
                fixture = Fixture(ids[away.text], ids[home.text], date, is_neutral(record), score_of(record, sides))
                if fixture.away == fixture.home:
                    raise record.refusal(home.key, f"{teams[fixture.home]} cannot play itself. Correct one side.")
                games[_identity(record, fixture)].append((record, fixture))
    findings.stop_on_errors()
    if not games:
        raise refusal(records[0].table.place, "No game here is between two teams of this card set.")
    if repeats := sum(len(rows) - 1 for rows in games.values() if not is_by_team(rows[0][0].table)):
        notes.append(f"Rows that repeat a game, with its date and score, are left out: {repeats:,}.")
    fixtures = joined(list(games.values()))
    if all(dates):
        _check_one_season(records, dates)
        fixtures.sort(key=lambda fixture: fixture.date or datetime.date.min)
        notes += _about_busy_days(fixtures, teams)
    elif any(record.text("date") for record in records):
        notes.append("Not every game has a full date, so the games are played in the order of their rows.")
    return _before_playoffs(fixtures, notes)


def _records(path: Path, teams: Mapping[str, str], names: ColumnNames) -> Iterator[Record]:
    for file, tables in tables_by_file(path, names).items():
        schedules = [table for table in tables if is_paired(table) or any(map(_says_where, table.sample))]
        schedules = schedules or [
            table for table in tables if "matchup" in table.keys or any(map(meeting, table.sample))
        ]
        if not schedules:
            raise lacking(file, tables, ("away", "home"), "a schedule")
        for table in schedules:
            place_scores(table)
        records = [record for table in schedules for record in table.records if not _is_remark(record, teams)]
        if not records:
            raise refusal(schedules[0].place, "No row under this heading names two teams, as in BOS @ NYK.")
        yield from records


def _says_where(record: Record) -> bool:
    met = meeting(record)
    return met is not None and met.site is not None


def _without_called_off(records: list[Record], notes: list[str]) -> list[Record]:
    """A game without a score is left out if its row says so, or if its id comes again on another day."""

    def has_score(record: Record) -> bool:
        cells = map(record.text, ("away_pts", "home_pts", "pts", "score"))
        return record.table.has_players or any(re.match(r"([WL],? ?)?[1-9]|\D+ \d+, ", text) for text in cells)

    def game(record: Record) -> tuple[str, frozenset[str]]:
        return record.text("game_id"), frozenset(side.text for side in _sides(record))

    days = {game(record): record.text("date") for record in sorted(records, key=has_score) if record.text("game_id")}
    kept = [
        record
        for record in records
        if has_score(record)
        or not (is_called_off(record) or days.get(game(record), record.text("date")) != record.text("date"))
    ]
    if not kept:
        raise refusal(records[0].table.place, "Every game here was postponed or called off.")
    if len(kept) < len(records):
        notes.append(f"Rows of games that were postponed or called off are left out: {len(records) - len(kept):,}.")
    return kept


def _is_remark(record: Record, teams: Mapping[str, str]) -> bool:
    """Such as a citation, which its commas cut into cells."""
    sides = _sides(record)
    is_full = all(side.text for side in sides) and len(record.row.cells) >= len(record.table.heading.cells)
    is_dated = re.search(r"\d", record.text("date")) and all(side.text for side in sides)
    return not (is_full or is_dated or any(match_team(side.text, teams) for side in sides))


def _sides(record: Record) -> tuple[_Side, _Side]:
    """Away, then home."""
    if is_paired(record.table):
        return _Side(team_name(record.text("away")), "away"), _Side(team_name(record.text("home")), "home")
    if (met := meeting(record)) is None:
        return _Side(record.text("matchup"), "matchup"), _Side("", "matchup")
    own, other = _Side(met.team, "matchup" if met.key == "matchup" else "team"), _Side(met.opponent, met.key)
    return (other, own) if met.at_home else (own, other)


def _team_ids(records: list[Record], teams: Mapping[str, str], notes: list[str]) -> dict[str, str]:
    """A few unknown names are slips. Many, while every team is found, are a league that plays outsiders."""
    first = {side.text: (record, side.key) for record in reversed(records) for side in _sides(record)}
    ids = {text: key for text in first if (key := match_team(text, teams))}
    met = {
        side.text for record in records if any(each.text in ids for each in _sides(record)) for side in _sides(record)
    }
    unknown = [text for text in reversed(first) if text not in ids]
    if unknown and met and met.isdisjoint(unknown) and "" not in unknown and _are_few(records, unknown):
        notes.append(f"Games among teams that meet no others, as All-Stars do, are left out: {some(unknown, 3)}.")
        return ids
    if len(unknown) >= _MANY_OUTSIDERS and "" not in unknown and set(ids.values()) == set(teams):
        notes.append(f"Games with {len(unknown)} teams that have no cards are left out, such as {unknown[0]}.")
        return ids
    findings = Findings()
    for text in unknown:
        record, key = first[text]
        message = no_one_team(text, teams.items(), "in this card set") if text else "A team is missing. Fill it in."
        if text and text == record.table.owner:
            message = "No column says whose games these are. Add one called Team, or give the file the team's name."
        findings.all += record.refusal(key, message).findings
    findings.stop_on_errors()
    return ids


def _are_few(records: list[Record], names: list[str]) -> bool:
    days = {record.text("date") or record for record in records if _sides(record)[0].text in names}
    return len(days) <= _MOST_EXHIBITIONS


def _identity(record: Record, fixture: Fixture) -> object:
    """What the rows of one game have in common."""
    day = record.text("game_id") or fixture.date or record.text("date")
    if not is_by_team(record.table):
        return fixture if day and fixture.score else record
    if not day:
        raise record.refusal("date", "A game log needs a date or a game id in each row, to tell its games apart.")
    return day, frozenset(fixture.teams)


def _about_busy_days(fixtures: list[Fixture], teams: Mapping[str, str]) -> list[str]:
    games = Counter((fixture.date, team) for fixture in fixtures for team in fixture.teams)
    busy = [f"{teams[team]} on {day}" for (day, team), count in games.items() if count > 1]
    return [f"A team has more than one game on one day, and will play them all: {some(busy, 3)}."] if busy else []


def _check_one_season(records: list[Record], dates: list[datetime.date | None]) -> None:
    days = sorted(filter(None, dates))
    middle = days[len(days) // 2]
    if days[-1] - days[0] > _LONGEST_SEASON:
        furthest = max(days[0], days[-1], key=lambda day: abs(day - middle))
        raise stray_date(records[dates.index(furthest)], days)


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
