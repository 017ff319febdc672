"""Reads who really played in each game, from a game log or a table of starters."""

import datetime
import re
from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from tipoff.api.lineups import LineupOrder, try_orders
from tipoff.errors import Findings, Message, Place, TipoffError
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.books import Recording, When
from tipoff_tools.league.moves.people import Person
from tipoff_tools.league.moves.terms import MINUTES, STARTERS, AsPlayed, Order, Terms
from tipoff_tools.league.moves.written_names import GAME_NUMBER, WrittenNames, dates_or_games
from tipoff_tools.league.rows import LeagueGame
from tipoff_tools.render.words import counted, some
from tipoff_tools.statistics.column_names import ColumnNames
from tipoff_tools.statistics.columns import column_key, squeezed
from tipoff_tools.statistics.entries import is_start
from tipoff_tools.statistics.games import meeting, team_key
from tipoff_tools.statistics.names import is_summary, team_name
from tipoff_tools.statistics.players import id_of, name_of
from tipoff_tools.statistics.regular_season import regular_season
from tipoff_tools.statistics.sources import lacking, tables_by_file
from tipoff_tools.statistics.tables import Record, SavedTable, refusal

_OF_STARTERS = re.compile(r"starters?\d?|startinglineup|startingfive|lineup")
_BETWEEN_NAMES = re.compile(r"[;/|\u00b7\u2022]|,(?! ?[JS]r\b)")
_MOST_MINUTES = 300
_NEARLY_ALL = 0.9
"""Rows that hold this part of a game's minutes are of everyone who played."""


class Appearance(NamedTuple):
    """One player in one game. `team` is empty if it is not in the league, and `person` None if he has no card."""

    record: Record
    when: datetime.date | LeagueGame
    team: str
    name: str
    person: Person | None
    started: bool
    slot: str | None
    minutes: float | None

    @property
    def who(self) -> tuple[str, Person | None]:
        return id_of(self.record), self.person

    @property
    def says(self) -> tuple[object, ...]:
        """What two rows for one player in one game must agree on."""
        return self.name, self.started, self.slot, self.minutes


def read_appearances(league: League, path: Path, columns: ColumnNames, notes: list[str], aim: str) -> list[Appearance]:
    """With those who were listed but did not play, who have 0 minutes. `aim` is what they are read for."""
    records = list(_records(league, path, columns, aim))
    records = regular_season(records, notes) if records else []
    names, findings, found, strangers = WrittenNames(league), Findings(), list[Appearance](), list[Record]()
    for record, when in zip(records, dates_or_games(league, records), strict=True):
        if (team := names.team_called(_team_text(record))) is None:
            strangers.append(record)
            continue
        with findings.collecting():
            for key, name, slot in _listed(league, record):
                person = names.player(record, key, name, [team]) if team else names.only_one_called(name)
                started = key != "player" or _is_marked_as_start(record)
                found.append(Appearance(record, when, team, name, person, started, slot, _minutes(record)))
    findings.stop_on_errors()
    if not any(each.team and each.person for each in found):
        problem = f"No row here names a team of the league ({some(league.members)}) and a player who has a card."
        raise refusal(Place(str(path.resolve())), f"{problem} Check that it is of the same season.")
    if strangers:
        notes.append(f"Rows of teams that are not known are left out: {some(map(_team_text, strangers))}.")
    if unknown := [each.name for each in found if each.team and not each.person and each.minutes != 0]:
        notes.append(f"These have no card, and are left out: {some(unknown)}.")
    return found


def _records(league: League, path: Path, columns: ColumnNames, aim: str) -> Iterator[Record]:
    for file, tables in tables_by_file(path, columns).items():
        for table in tables:
            _find_own_columns(league, table)
        logs = [table for table in tables if table.has_players or "starter 1" in table.keys]
        logs = [table for table in logs if table.keys & {"date", GAME_NUMBER} and any(map(_team_text, table.sample))]
        if not logs:
            raise lacking(file, tables, ("date", "team", "player"), aim)
        yield from (record for table in logs for record in table.records if not _sums_up(record))


def _find_own_columns(league: League, table: SavedTable) -> None:
    """A league's game may go by its number, and its starters may stand in one row."""
    slots, starters = list(map(squeezed, league.machine.program.slots)), 0
    for at, text in enumerate(table.heading.texts):
        if column_key(text) == "matchup" and table.holds_numbers(at):
            table.read_as(at, GAME_NUMBER, "It numbers the games.")
        elif table.has_players or table.holds_numbers(at):
            continue
        elif _OF_STARTERS.fullmatch(squeezed(text)) or squeezed(text) in slots:
            starters += 1
            table.read_as(at, f"starter {starters}", "It names starters.")


def _sums_up(record: Record) -> bool:
    return record.table.has_players and (not name_of(record) or is_summary(name_of(record)))


def _team_text(record: Record) -> str:
    met = meeting(record)
    return team_name(record.text(team_key(record))) or (met.team if met else record.table.owner)


def _listed(league: League, record: Record) -> Iterator[tuple[str, str, str | None]]:
    """Each name with its column, and the slot that heads that."""
    if name_of(record):
        yield "player", name_of(record), None
    slots = {squeezed(slot): slot for slot in league.machine.program.slots}
    for key in (key for key in record.table.keys if key.startswith("starter ")):
        for name in filter(None, map(str.strip, _BETWEEN_NAMES.split(record.text(key)))):
            yield key, name, slots.get(squeezed(record.heading(key)))


def _is_marked_as_start(record: Record) -> bool:
    return is_start(record.text("start_position") or record.text("starts"))


def _minutes(record: Record) -> float | None:
    """A starter with an empty cell has no fixed minutes. Anyone else with one did not play."""
    key = next((key for key in ("minutes", "seconds") if key in record.table.keys and record.table.has_players), None)
    if key is None:
        return None
    if (amount := record.number(key)) is None:
        return None if _is_marked_as_start(record) else 0
    if (minutes := amount / 60 if key == "seconds" else amount) > _MOST_MINUTES:
        raise record.refusal(key, f"`{record.text(key)}` cannot be one game's. Correct it.")
    return minutes


def follow_lineups(league: League, path: Path, columns: Sequence[str]) -> list[str]:
    """One move, with the lineups of every game that the table and the schedule share."""
    if not league.machine.program.table.lineups:
        raise TipoffError("These rules do not let you fix lineups. Add `lineups` to their `at_the_table`.")
    notes, named = list[str](), ColumnNames.of(columns, card_set=path.parent)
    with named.checking():
        listed = [each for each in read_appearances(league, path, named, notes, "lineups") if each.team]
    games = {(game.played_on, team): game for game in league.schedule for team in game.teams}
    sides: dict[tuple[LeagueGame, str], list[Appearance]] = defaultdict(list)
    names, unmatched = WrittenNames(league), set()
    for each in listed:
        game = each.when if isinstance(each.when, LeagueGame) else games.get((each.when, each.team))
        met = meeting(each.record)
        opponent = names.team_called(met.opponent) if met else None
        if game and league.stage_of(game) == "season" and {each.team, opponent} <= {*game.teams, None}:
            sides[game, each.team].append(each)
        else:
            unmatched.add((each.when, each.team))
    if not sides:
        problem = "No game in this table is on the league's schedule, on the same day and between the same teams."
        raise refusal(listed[0].record.table.place, Message(problem, league.hint("see_table", table="schedule")))
    if unmatched:
        notes.append(f"Lineups of games that are not on the league's schedule are left out: {len(unmatched):,}.")
    length, first = _length_of_game(league), min((game for game, _ in sides), key=lambda game: game.order)
    played = [_as_played(league, game, team, rows, length) for (game, team), rows in sides.items()]
    teams = dict.fromkeys(team for _, team in sides)
    who = some(teams) if len(teams) < 4 else counted(len(teams), "team")
    text = f"{who} take their lineups in {counted(len({game for game, _ in sides}), 'game')} from {path.name}."
    recording = Recording(league)
    recording.add(When.of(league, str(first.number)), text, Terms(played=played))
    return [*notes, *recording.finish()]


def _length_of_game(league: League) -> int | None:
    """The most minutes that the rules let a player be given, if they set a limit."""
    machine = league.machine
    team = max(league.teams().values(), key=lambda team: len(team.players))

    def is_refused(minutes: int) -> bool:
        try:
            try_orders([LineupOrder(MINUTES, "away", 1, minutes)], machine, machine.set_up(team, team, False))
        except TipoffError:
            return True
        return False

    # From 20, since on a short roster the others could not fill a game in which he had fewer.
    first = bisect_left(range(_MOST_MINUTES), True, lo=20, key=is_refused)
    return first - 1 if 20 < first < _MOST_MINUTES else None


def _as_played(league: League, game: LeagueGame, team: str, rows: list[Appearance], length: int | None) -> AsPlayed:
    """An overtime game's minutes are cut down to a game of the usual length."""
    slots, seen = len(league.machine.program.slots), dict[Person, Appearance]()
    for each in rows:
        if each.person and seen.setdefault(each.person, each).says != each.says:
            message = f"{each.person.name} is in row {seen[each.person].record.row.number} for the same game."
            raise each.record.refusal("player", f"{message} Keep one row.")
    if slots and len(starters := [each for each in seen.values() if each.started]) > slots:
        message = f"{team} have {len(starters)} starters in this game, and a lineup holds {slots}. Correct it."
        raise starters[slots].record.refusal("start_position", message)
    total, whole = sum(each.minutes or 0 for each in {row.name: row for row in rows}.values()), slots * (length or 0)
    scale = whole / total if 0 < whole < total else 1
    played = {person.name: each for person, each in seen.items() if each.minutes != 0 or each.started}
    orders = [Order(STARTERS, name, each.slot) for name, each in played.items() if each.started]
    orders += [
        Order(MINUTES, name, round(min(each.minutes * scale, length or _MOST_MINUTES), 1))
        for name, each in played.items()
        if each.minutes
    ]
    is_whole = (total >= _NEARLY_ALL * whole if total else len(played) > slots) and len(played) >= slots
    return AsPlayed(game.number, team, list(played), is_whole, orders)
