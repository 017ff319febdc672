"""Reads a season from whatever tables were saved, and says what had to be assumed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from tipoff.errors import Hint, Message, TipoffError
from tipoff.model.schedule import real_scores
from tipoff_tools.render.words import some
from tipoff_tools.statistics import player_estimates, season_length, team_estimates
from tipoff_tools.statistics.clubs import Club, find_clubs
from tipoff_tools.statistics.column_names import ColumnNames
from tipoff_tools.statistics.entries import Entry, summed
from tipoff_tools.statistics.franchises import RealLeague
from tipoff_tools.statistics.game_logs import find_guests, sides_of_logs
from tipoff_tools.statistics.lines import COLUMNS, ON_THE_FLOOR, Line, Per, Season, TeamLines
from tipoff_tools.statistics.margins import Results, judge_margins
from tipoff_tools.statistics.people import list_stays
from tipoff_tools.statistics.players import read_players
from tipoff_tools.statistics.regular_season import one_league, one_season, regular_season
from tipoff_tools.statistics.schedules import read_schedule
from tipoff_tools.statistics.season_checks import check_season
from tipoff_tools.statistics.standings import RealSeason, real_season
from tipoff_tools.statistics.table_kinds import is_standings, sort_tables
from tipoff_tools.statistics.tables import Record, SavedTable
from tipoff_tools.statistics.teams import by_team, read_teams, turn_into_standings

_ESTIMATES = {
    "minutes": ("Minutes", "from shots, rebounds, assists and fouls"),
    "position": ("Positions", "from rebounds, blocks, assists and steals"),
    "inches": ("Heights", "by position"),
    "fg3a": ("Threes tried", "at three for each one made"),
    "orb": ("Offensive and defensive rebounds", "by position, from all rebounds where those are given"),
    "ast": ("Assists", "by position and minutes"),
    "stl": ("Steals", "by position and minutes"),
    "blk": ("Blocks", "by position and minutes"),
    "pf": ("Fouls", "by position and minutes"),
    "tov": ("Turnovers", "from shots, free throws and assists"),
}


def read_season(
    stats: Path | None,
    players: Path | None,
    teams: Path | None,
    opponents: Path | None,
    name: str,
    per: Per | None = None,
    schedule: Path | None = None,
    names: ColumnNames | None = None,
) -> Season:
    """`stats` is a folder, workbook or page that holds whichever of the three tables are not named apart."""
    notes: list[str] = []
    names = names or ColumnNames()
    found = sort_tables(stats, {"players": players, "teams": teams, "opponents": opponents}, names)
    rows = {kind: _rows_that_count(each, name, notes) for kind, each in found.rows.items() if each}
    if "opponents" in rows and turn_into_standings(rows["opponents"]):
        del rows["opponents"]
    if "opponents" not in rows:
        read = {record.table for records in found.rows.values() for record in records}
        for table in (each for each in found.tables if is_standings(each) and each not in read):
            table.records = _rows_that_count(table.records, name, notes)
    stints = read_players(rows["players"], found.tables, per, notes) if "players" in rows else []
    own, against = (read_teams(rows[kind], kind, notes) if kind in rows else [] for kind in ("teams", "opponents"))
    clubs, league = _clubs(stints, own, against, name, notes)
    list_stays(clubs, stints, notes)
    results = _results_in(schedule, clubs, name, names) if schedule and not clubs[0].allowed else {}
    completed, real = _completed(clubs, league, name, results, found.tables, notes)
    return Season(name, completed, list(dict.fromkeys(notes)), league.name, real.name if real else "")


def _rows_that_count(records: list[Record], name: str, notes: list[str]) -> list[Record]:
    return one_league(one_season(regular_season(records, notes), name, notes), name, notes)


def _clubs(
    stints: list[Entry], own: list[Entry], against: list[Entry], name: str, notes: list[str]
) -> tuple[list[Club], RealLeague]:
    """A game against a guest counts for the team that played it."""
    logged_own, logged_against = sides_of_logs(own or stints)
    did, allowed = logged_own or by_team(own), by_team(against) or logged_against
    guests = find_guests(stints or own, notes)
    did = {team: entry for team, entry in did.items() if team not in guests}
    return find_clubs([each for each in stints if each.team not in guests], did, allowed, name, notes)


def _results_in(schedule: Path, clubs: Sequence[Club], name: str, names: ColumnNames) -> Results:
    """A schedule that will not do is reported when it is read for its games."""
    with suppress(TipoffError):
        return real_scores(read_schedule(schedule, {club.id: club.name for club in clubs}, [], name, names))
    return {}


def _completed(
    clubs: list[Club], league: RealLeague, name: str, results: Results, tables: Sequence[SavedTable], notes: list[str]
) -> tuple[list[TeamLines], RealSeason | None]:
    length = season_length.game_length(clubs, league)
    check_season(clubs, length)
    games, is_filled = season_length.games_played(clubs, league, length)
    real = real_season(clubs, name, is_filled or bool(clubs[0].did))
    if real and not (clubs[0].did or clubs[0].allowed):
        games = [real.teams[c.id].games if c.id in real.teams else n for c, n in zip(clubs, games, strict=True)]
    for club, count in zip(clubs, games, strict=True):
        _complete_players(club, count, length)
    listed = 1 if is_filled else season_length.share_listed(clubs, games, length)
    everyone = [player for club in clubs for player in club.players]
    player_estimates.estimate_heights(everyone, are_women=league.name == "WNBA")
    teams = [team_estimates.team_figures(*each, length, listed < 1) for each in zip(clubs, games, strict=True)]
    is_scaled = bool(real and not is_filled and not clubs[0].did)
    for club, team in zip(clubs, teams, strict=True):
        if real and is_scaled and (known := real.teams.get(club.id)):
            team_estimates.scale_scoring(team, known.points * team.figures["games"] / known.games)
    about_margins = [] if clubs[0].allowed else judge_margins(clubs, teams, results, real, tables)
    whole = summed(teams).figures
    against = [
        team_estimates.allowed_figures(club.allowed, team, whole) for club, team in zip(clubs, teams, strict=True)
    ]
    notes += _about_teams(clubs, teams, length) + about_margins
    notes += [] if is_filled else _about_minutes(listed, is_scaled or bool(clubs[0].did))
    notes += _about_estimates(everyone, "players") if everyone else _about_estimates(teams, "teams")
    if lacking := [COLUMNS[key] for key in player_estimates.RATED if clubs[0].allowed and key in against[0].estimated]:
        notes.append(f"The opponents' table lacks {', '.join(lacking)}, so those are the league's average.")
    return [_lines(*each) for each in zip(clubs, teams, against, strict=True)], real


def _complete_players(club: Club, games: float, length: int) -> None:
    if not club.players:
        return
    player_estimates.estimate_minutes(club.players, games, length)
    player_estimates.estimate_positions(club.players)
    whole = {"minutes": ON_THE_FLOOR * length * games, **club.did.figures} if club.did else {}
    player_estimates.estimate_figures(club.players, whole)
    # The starts of a few would make those few the starters.
    has_starts = sum("starts" in each.figures for each in club.players) > 0.7 * len(club.players)
    for player in club.players:
        if not has_starts:
            player.figures.pop("starts", None)
        player.estimate("starts", 0)


def _about_teams(clubs: Sequence[Club], teams: Sequence[Entry], length: int) -> list[str]:
    notes = []
    if not clubs[0].did:
        games = sorted({f"{team.figures['games']:g}" for team in teams}, key=int)
        span = " to ".join(dict.fromkeys((games[0], games[-1])))
        notes.append(
            f"There is no teams' table, so each team is the sum of its players, in {span} {length}-minute games."
        )
    if not any(team.figures["fg3a"] for team in teams):
        notes.append("No three-point shots are recorded, so nobody takes any.")
    return notes


def _about_minutes(listed: float, knows_points: bool) -> list[str]:
    if listed == 1:
        scoring = "keeps its real scoring" if knows_points else "is taken to play as its listed players did"
        return [
            "The players' minutes do not add up to their teams' games. Some players may be missing, or be listed "
            f"only with their last team, as on NBA.com. Each team {scoring}."
        ]
    notes = [
        f"Players are missing: those listed fill only {listed:.0%} of their teams' minutes, so in a replay they "
        "will play more than they did. For a true season, save all of the table's rows."
    ]
    if not knows_points:
        note = "What the missing players did is estimated, so scoring may be 5% off."
        notes.append(Message(note, Hint("name_teams")))
    return notes


def _about_estimates(entries: Sequence[Entry], noun: str) -> list[str]:
    notes = []
    for key, (what, how) in _ESTIMATES.items():
        how = "from what is usual" if noun == "teams" and "position" in how else how
        if names := [each.name for each in entries if key in each.estimated]:
            who = some(names, 3) if len(set(names)) <= 3 else f"{len(names):,} {noun}"
            who = f"all {noun}" if len(names) == len(entries) else who
            notes.append(f"{what} are missing for {who}, and are estimated {how}.")
    if sum("starts" in each.estimated for each in entries) > len(entries) / 2:
        notes.append("Starts are missing, so those who played the most minutes start.")
    return notes


def _lines(club: Club, team: Entry, allowed: Entry) -> TeamLines:
    players = [_line(each, each.name, club.id) for each in club.players]
    record = (round(team.figures["wins"]), round(team.figures["losses"])) if "wins" in team.figures else None
    players.sort(key=lambda line: -line.numbers["minutes"])
    line = replace(_line(team, club.name, club.id), stays=tuple(club.stays))
    return TeamLines(line, _line(allowed, club.name, club.id), players, record)


def _line(entry: Entry, name: str, team_id: str) -> Line:
    """In whole numbers, which rounding must not leave with more shots made than tried."""
    numbers: dict[str, float] = {key: round(entry.figures.get(key, 0)) for key in (*COLUMNS, "inches")}
    numbers["minutes"] = max(1, numbers["minutes"])
    numbers["fg"] = max(numbers["fg"], numbers["fg3"])
    numbers["fg3a"], numbers["fta"] = max(numbers["fg3a"], numbers["fg3"]), max(numbers["fta"], numbers["ft"])
    numbers["fga"] = max(numbers["fga"], numbers["fg3a"] + numbers["fg"] - numbers["fg3"])
    return Line(name, team_id, numbers, entry.position, frozenset(entry.estimated))
