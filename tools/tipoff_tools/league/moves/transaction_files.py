"""Makes dated moves from a table of transactions, or from the changes of team that a game log shows."""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby, pairwise
from pathlib import Path

from tipoff.errors import Findings, TipoffError
from tipoff_tools.files.cells import Row, Sheet
from tipoff_tools.files.sheets import read_sheets
from tipoff_tools.league.days import days_by_date, first_day_from
from tipoff_tools.league.league import League
from tipoff_tools.league.moves import game_logs, injuries, trades
from tipoff_tools.league.moves.books import Recording, When, check_has_players
from tipoff_tools.league.moves.people import Person
from tipoff_tools.league.moves.spells import carded_teams, career_of, team_of
from tipoff_tools.league.moves.terms import NO_TEAM, standing_moves
from tipoff_tools.league.moves.written_names import GAME_NUMBER, WrittenNames, dates_or_games
from tipoff_tools.league.rows import LeagueGame
from tipoff_tools.render.words import some
from tipoff_tools.statistics.column_names import ColumnNames
from tipoff_tools.statistics.columns import column_key, squeezed
from tipoff_tools.statistics.names import is_summary
from tipoff_tools.statistics.players import name_of
from tipoff_tools.statistics.tables import Record, SavedTable, refusal

_HEADINGS = {
    "from": ("from", "fromteam", "oldteam", "formerteam", "previousteam", "tradedfrom"),
    "to": ("to", "toteam", "newteam", "tradedto", "destination"),
    "kind": ("move", "type", "action", "transaction", "transactiontype", "status"),
    "acquired": ("acquired",),
    "relinquished": ("relinquished",),
    "games": ("gamesout", "gamestomiss", "gamesmissed", "outfor"),
    GAME_NUMBER: ("game", "gameno", "gamenumber"),
}
_KINDS = re.compile(
    r"(?P<trade>\btrade)|(?P<sign>\bsign|\bclaim)|(?P<back>^back$|\bback from|\bactivat|\breturn|\breinstat)"
    r"|(?P<release>\breleas|\bwaive|\bcut\b|buyout|bought out|\bretire|\bexpire)"
    r"|(?P<out>\bout\b|\binjur|\bhurt|\bsuspen|\binactive|\bdeactivat|\bil\b)"
)
"""The first such word in a cell says what its row does."""
_NO_MOVE = re.compile(r"extension|option|converted|\bfined|\bhired|\bfired|day.to.day|\bdtd\b")
_IF_A_LOG = "a game log (transactions have Date, Player, From and To)"
_BETWEEN_NAMES = re.compile(r"[\u2022;]")


@dataclass(frozen=True)
class _Change:
    """One player's part in a transaction. An `origin` of None was not given."""

    record: Record
    when: datetime.date | LeagueGame
    person: Person
    origin: str | None = None
    to: str = NO_TEAM
    is_absence: bool = False
    games: int | None = None


def follow_transactions(league: League, path: Path, columns: Sequence[str] = ()) -> list[str]:
    """Rows that are already true are passed over, so a file may be read again as it grows. Gives what to tell."""
    check_has_players(league)
    notes, named = list[str](), ColumnNames.of(columns, card_set=path.parent)
    with named.checking():
        tables = [] if path.is_dir() else [each for sheet in read_sheets(path) for each in _tables(sheet, path, named)]
        if records := [record for table in tables for record in table.records]:
            changes = _from_rows(league, records, notes)
        elif tables:
            raise refusal(tables[0].place, "There is no row under these headings. Add one for each move.")
        else:
            changes = list(_from_log(game_logs.read_appearances(league, path, named, notes, _IF_A_LOG)))
    timed = [(when, change) for change in changes if (when := _when(league, change))]
    if late := len(changes) - len(timed):
        notes.append(f"Moves from after the season's last day are left out: {late:,}.")
    recording, elsewhere = Recording(league), list[_Change]()
    known = _already_made(league)
    timed.sort(key=lambda each: (each[0].day, each[1].when if isinstance(each[1].when, datetime.date) else 0))
    for when, own in groupby(timed, key=lambda each: each[0]):
        fresh = [change for _, change in own if _mark(when.day, change) not in known]
        elsewhere += _make(league, recording, when, fresh)
    if elsewhere:
        rows = some(f"{each.person.name} (row {each.record.row.number})" for each in elsewhere)
        notes.append(f"These were not with the team that the row names, and stay where they are: {rows}.")
    if not recording.made:
        raise TipoffError(" ".join([f"{path} has no move that would change the league.", *notes]))
    return [*notes, *recording.finish()]


def _tables(sheet: Sheet, path: Path, named: ColumnNames) -> list[SavedTable]:
    tables: list[SavedTable] = []
    for row in sheet.rows:
        if columns := _as_heading(row if any(map(str.isdecimal, row.texts)) else named.renamed(row, path)):
            tables.append(SavedTable(path, sheet.name, row, columns))
        elif tables and sum(map(bool, row.texts)) > 1 and not is_summary(row.texts[0]):
            tables[-1].records.append(Record(tables[-1], row, ""))
    return tables


def _as_heading(row: Row) -> dict[str, list[int]]:
    """Nothing, unless it heads transactions. In a game log, `TO` is turnovers."""
    own, columns = {text: key for key, texts in _HEADINGS.items() for text in texts}, defaultdict(list)
    for at, text in enumerate(row.texts):
        if key := own.get(squeezed(text)) or column_key(text):
            columns["team" if key == "abbreviation" else key].append(at)
    keys = columns.keys()
    has_moves = (keys & {"player", "last_name"} and keys & {"from", "to", "kind", "notes"}) or "acquired" in keys
    return dict(columns) if has_moves and not keys & {"minutes", "seconds", "pts", "starts", "start_position"} else {}


def _from_rows(league: League, records: list[Record], notes: list[str]) -> list[_Change]:
    names, findings, changes, unknown = WrittenNames(league), Findings(), list[_Change](), list[str]()
    unread: list[Record] = []
    for record, when in zip(records, dates_or_games(league, records), strict=True):
        with findings.collecting():
            for key, name, kind in _listed(record, unread):
                origin, to = _teams(names, record, kind)
                if origin == to:
                    continue
                # A surname alone must not be taken for a player whom the new team has already.
                if not (person := names.player(record, key, name, [origin or "", to if " " in name else ""])):
                    if origin or to or not record.text("team"):
                        unknown.append(name)
                elif kind in ("out", "back"):
                    games = 0 if kind == "back" else _games(record)
                    changes.append(_Change(record, when, person, origin, is_absence=True, games=games))
                else:
                    changes.append(_Change(record, when, person, origin, to))
    findings.stop_on_errors()
    if unknown:
        notes.append(f"These have no card, and are left out: {some(unknown)}.")
    if unread:
        notes.append(f"Rows whose notes name no move are left out: {some(each.row.number for each in unread)}.")
    return _joined(changes)


def _listed(record: Record, unread: list[Record]) -> Iterator[tuple[str, str, str]]:
    """Each name, with its column and what happens to him. A row with `Acquired` whose notes say neither is `unread`."""
    said = (record.text("kind") or record.text("notes")).casefold()
    kind = found.lastgroup if (found := _KINDS.search(said)) else None
    if not record.text("kind") and (record.text("from") or record.text("to")):
        kind = "trade"
    if kind != "trade" and _NO_MOVE.search(said):
        return
    if "acquired" in record.table.keys:
        if said and not kind:
            unread.append(record)
            return
        for key, transfer, absence in (("relinquished", "release", "out"), ("acquired", "sign", "back")):
            for name in filter(None, map(str.strip, _BETWEEN_NAMES.split(record.text(key)))):
                yield key, name.partition(" / ")[0], absence if kind in ("out", "back") else transfer
        return
    if not kind:
        key = "kind" if "kind" in record.table.keys else "to" if "to" in record.table.keys else "notes"
        problem = f"`{record.text(key)}` is no move" if record.text(key) else "This does not say what happens"
        raise record.refusal(key, f"{problem}. Give From and To, or write trade, sign, release, out or back.")
    if not name_of(record):
        raise record.refusal("player", "The player's name is missing. Fill it in.")
    yield "player", name_of(record), kind


def _teams(names: WrittenNames, record: Record, kind: str) -> tuple[str | None, str]:
    """The one that he leaves, and the one that he joins. `Team` is whichever of them has no column of its own."""
    given = {key: names.team(record, key) for key in ("from", "to", "team") if record.text(key)}
    if kind in ("release", "out", "back"):
        return next(iter(given.values()), None), NO_TEAM
    if "to" in given or "team" not in given:
        if not given or ("to" not in given and record.text("kind")):
            raise record.refusal("to", "The team that he joins is missing. Fill it in.")
        return given.get("from", given.get("team") if kind == "trade" else None), given.get("to", NO_TEAM)
    return given.get("from"), given["team"]


def _games(record: Record) -> int | None:
    games = record.number("games")
    if games is not None and (games % 1 or not 0 < games <= injuries.MOST_GAMES):
        raise record.refusal("games", f"`{record.text('games')}` is not a number of games to miss. Correct it.")
    return None if games is None else int(games)


def _joined(changes: list[_Change]) -> list[_Change]:
    """Where each team has a row of its own, one gives him up and another takes him on the same day."""
    signed = {(each.when, each.person): each for each in changes if each.to and each.origin is None}
    released = {(each.when, each.person): each for each in changes if not (each.to or each.is_absence)}
    pairs = {key: replace(signed[key], origin=released[key].origin) for key in signed.keys() & released.keys()}
    return [
        pairs[key] if key in pairs and each is signed[key] else each
        for each in changes
        if (key := (each.when, each.person)) not in pairs or each is not released[key]
    ]


def _from_log(appearances: list[game_logs.Appearance]) -> Iterator[_Change]:
    """A player moves on the day of his first game for a new team."""
    careers = defaultdict(list)
    for each in appearances:
        careers[each.who].append(each)
    for (_, person), own in careers.items():
        own.sort(key=lambda each: each.when.day if isinstance(each.when, LeagueGame) else each.when.toordinal())
        for last, first in pairwise(own):
            if person and first.team != last.team:
                yield _Change(first.record, first.when, person, last.team, first.team)


def _when(league: League, change: _Change) -> When | None:
    if isinstance(change.when, LeagueGame):
        return When.of(league, str(change.when.number))
    day = first_day_from(league, change.when)
    return When(day, str(change.when)) if day else None


def _mark(day: int | None, change: _Change) -> tuple[object, ...]:
    return day, change.person.name, change.person.home, change.games if change.is_absence else change.to


def _already_made(league: League) -> set[tuple[object, ...]]:
    moves = standing_moves(league)
    transfers = {(move.row.day, each.name, each.home, each.to) for move in moves for each in move.terms.transfers}
    return transfers | {
        (move.row.day, each.name, each.home, each.games) for move in moves for each in move.terms.absences
    }


def _make(league: League, recording: Recording, when: When, changes: list[_Change]) -> list[_Change]:
    """One day's. Those between the same two teams are one trade. Gives any that found a player elsewhere."""
    elsewhere, waiting = [], dict[Person, tuple[str, str]]()

    def add_waiting() -> None:
        for teams in dict.fromkeys(map(frozenset, waiting.values())):
            routes = {person: route for person, route in waiting.items() if frozenset(route) == teams}
            trades.add_transfers(league, recording, when, routes)
        waiting.clear()

    for change in changes:
        if change.person in waiting:
            add_waiting()
        person, named = change.person, change.origin
        place = (
            named
            if named and trades.is_with(league, person, named, when)
            else team_of(league, person, when.days(league))
        )
        if change.is_absence:
            if place and (change.games != 0 or injuries.is_out(league, person, place, when)):
                injuries.add_absences(league, recording, when, {person: place}, change.games)
        elif (origin := _origin(league, change, place, when)) is None:
            elsewhere.append(change)
        elif origin != change.to:
            waiting[person] = origin, change.to
    add_waiting()
    return elsewhere


def _origin(league: League, change: _Change, place: str, when: When) -> str | None:
    """The team that he leaves, which is the one that he joins if there is nothing to do. None if the row is untrue."""
    person, has_moved = change.person, bool(career_of(league, change.person).taken)
    own = carded_teams(league, person)
    if change.origin == place:
        return place if place or has_moved else trades.origin_for(league, person, place, change.to, when)
    is_before_season = isinstance(change.when, datetime.date) and change.when <= min(days_by_date(league))
    if not has_moved and change.to in own:
        is_first = is_before_season and change.to == own[0]
        return change.to if is_first else trades.origin_for(league, person, place, change.to, when)
    if change.origin and place not in (NO_TEAM, change.to):
        return change.to if is_before_season and not has_moved else None
    # One who leaves a team outside the league for another is not released by any member.
    return place if change.to or change.origin is None else NO_TEAM
