"""Reads the players' tables: who played for which team, and what he did there."""

import re
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from tipoff.errors import Findings
from tipoff_tools.render.words import some
from tipoff_tools.statistics.columns import squeezed, words_for
from tipoff_tools.statistics.entries import Entry, count_games, game_of, is_log, summed, unread_rows
from tipoff_tools.statistics.figures import has_figures, read_figures
from tipoff_tools.statistics.games import meeting, team_key
from tipoff_tools.statistics.heights import read_heights
from tipoff_tools.statistics.lines import Per
from tipoff_tools.statistics.matching import is_garbled
from tipoff_tools.statistics.names import is_summary, player_name, team_name
from tipoff_tools.statistics.positions import read_position
from tipoff_tools.statistics.tables import Record, SavedTable, refusal
from tipoff_tools.statistics.totals import player_totals

_COMBINED = re.compile(r"\d ?(TMS?|teams)", re.I)
_MOST_REPEATED_NAMES = 4
"""On one team, for namesakes and for players who left and came back."""
_ONE_SEASON = "Keep the figures of one regular season, without playoffs."
_SEVERAL_TEAMS = re.compile(r"[A-Z]{2,4}(?: ?[/,] ?[A-Z]{2,4})+")


def read_players(
    records: Sequence[Record], others: Sequence[SavedTable], per: Per | None, notes: list[str]
) -> list[Entry]:
    """An entry for each row that counts. `others` are tables, such as rosters, that may give heights and positions."""
    team_of = _team_finder(records)
    played = [record for record in records if has_figures(record) and not _sums_up(record)]
    stints = _without_combined(_without_team_totals(played, team_of), team_of, notes)
    if not stints:
        raise refusal(records[0].table.place, "No row under this heading holds a player's figures. Add them.")
    _check_one_season(stints, team_of)
    entries = []
    for rows in unread_rows(stints, lambda record: (name_of(record), team_of(record))):
        figures = read_figures(rows, notes)
        count_games(rows, figures)
        found = [Entry(row, name_of(row), team_of(row), each) for row, each in zip(rows, figures, strict=True)]
        if found := [each for each in found if each.figures["games"]]:
            counted = Per.season if is_log(rows[0].table) else per
            player_totals([each.record for each in found], [each.figures for each in found], counted, notes)
            entries += [each for each in found if each.figures.get("minutes") != 0]
    _check_named(entries)
    _add_builds(entries, [record for table in others for record in table.records], notes)
    if garbled := [each.name for each in entries if is_garbled(each.name)]:
        notes.append(f"Some names have lost their accents in the file, and stay as it has them: {some(garbled, 3)}.")
    return _without_repeats(entries, notes)


def name_of(record: Record) -> str:
    return player_name(record.text("player") or f"{record.text('first_name')} {record.text('last_name')}")


def id_of(record: Record) -> str:
    return record.text("player_id") or record.text("player").partition("\\")[2]


def _sums_up(record: Record) -> bool:
    return is_summary(name_of(record)) or not (name_of(record) or record.text(team_key(record)))


def _without_team_totals(records: list[Record], team_of: Callable[[Record], str]) -> list[Record]:
    """Whatever it is called, a row with just as many shots as five or more of its teammates together is their sum."""
    sides: dict[object, dict[Record, float]] = defaultdict(dict)
    for record in records:
        if key := next((each for each in ("fga", "fg2a") if each in record.table.keys), None):
            shots = record.figure_at(record.table.columns[key][0], record.table.pairs.get(key, 0))
            game = (record.text("game_id"), record.text("date")) if is_log(record.table) else None
            sides[record.table, team_of(record), game][record] = shots or 0
    sums = set()
    for side in sides.values():
        busiest = max(side, key=side.__getitem__)
        if len(side) > 5 and 2 * side[busiest] == sum(side.values()) > 0 and _may_be_a_sum(busiest, side):
            sums.add(busiest)
    return [record for record in records if record not in sums]


def _may_be_a_sum(record: Record, side: Iterable[Record]) -> bool:
    """A star can take half of his team's shots, but cannot play twice as long as anyone else."""
    minutes = {each: each.table.numerals.minutes(each.text("minutes")) or 0 for each in side}
    own = minutes.pop(record)
    return own > 2 * max(minutes.values()) or (not own and any(minutes.values()))


def _team_finder(records: Sequence[Record]) -> Callable[[Record], str]:
    """Without a column for it, a team is named by its file, its tab or the line above its players."""

    def by_column(record: Record) -> str:
        text = team_name(record.text(team_key(record)))
        if not text and is_log(record.table) and (met := meeting(record)):
            text = met.team
        return re.split(r"[/,] ?", text)[-1] if _SEVERAL_TEAMS.fullmatch(text) else text

    if all(record.table.keys & {"team", "abbreviation", "matchup"} for record in records):
        return by_column
    finders: list[Callable[[Record], str]] = [lambda each: each.table.title, lambda each: team_name(each.section)]
    for finder in finders:
        if len(set(map(finder, records))) > 1:
            return finder
    table = records[0].table
    message = f"The heading in row {table.heading.number} lacks Team."
    raise refusal(table.place, f"{message} Add that column, or name a folder with a file for each team.")


def is_combined(team: str) -> bool:
    """A traded player has a row for each team, and one for them all."""
    return bool(_COMBINED.fullmatch(team)) or squeezed(team) in words_for("all_teams")


def _without_combined(records: list[Record], team_of: Callable[[Record], str], notes: list[str]) -> list[Record]:
    stints = [record for record in records if not is_combined(team_of(record))]
    placed = set(map(name_of, stints))
    if homeless := [name_of(record) for record in records if name_of(record) not in placed]:
        notes.append(f"Traded players with only a row for all their teams are left out: {some(homeless, 3)}.")
    unsigned = [record for record in stints if squeezed(team_of(record)) in words_for("no_team")]
    if unsigned and len(unsigned) < len(stints) / 5:
        notes.append(f"Players without a team are left out: {some(map(name_of, unsigned), 3)}.")
        stints = [record for record in stints if squeezed(team_of(record)) not in words_for("no_team")]
    if lumped := [name_of(record) for record in stints if _SEVERAL_TEAMS.fullmatch(record.text(team_key(record)))]:
        notes.append(f"Players with one row for several teams play for the last of them: {some(lumped, 3)}.")
    return stints


def _check_one_season(records: Sequence[Record], team_of: Callable[[Record], str]) -> None:
    """Files or tabs may repeat a player, as in totals and per game, but then they agree on his games."""
    stints: dict[tuple[str, str], list[Record]] = defaultdict(list)
    for record in (each for each in records if not is_log(each.table)):
        stints[name_of(record), team_of(record)].append(record)
    for (name, team), rows in stints.items():
        first = rows[0].table.place
        if all(row.table.place.file == first.file for row in rows):
            continue
        games = {row.number("games") for row in rows if row.table.place.file == first.file}
        if odd := next((row for row in rows if row.number("games") not in games), None):
            raise odd.refusal("games", f"{name} has another number of games for {team} in {first.path}. {_ONE_SEASON}")


def _check_named(entries: Sequence[Entry]) -> None:
    findings = Findings()
    for entry in entries:
        if not entry.name or not entry.team:
            key = team_key(entry.record) if entry.name else "player"
            findings.all += entry.record.refusal(key, "This cell is empty. Fill it in, or delete the row.").findings
    findings.stop_on_errors()


def _add_builds(entries: Sequence[Entry], others: Sequence[Record], notes: list[str]) -> None:
    described = {name_of(each): each for each in others if each.table.has_players and each.text("height")}
    sources = {entry: (entry.record, described.get(entry.name, entry.record)) for entry in entries}
    heights = read_heights([*dict.fromkeys(record for pair in sources.values() for record in pair)], notes)
    findings = Findings()
    for entry, (own, other) in sources.items():
        if inches := heights.get(own) or heights.get(other):
            entry.figures["inches"] = inches
        with findings.collecting():
            entry.position = read_position(own) or read_position(other)
    findings.stop_on_errors()


def _identity(entry: Entry) -> tuple[str, ...]:
    """What tells namesakes apart."""
    record = entry.record
    own_id = id_of(record)
    return (own_id,) if own_id or is_log(record.table) else ("", *map(record.text, ("age", "height", "position")))


def _without_repeats(entries: list[Entry], notes: list[str]) -> list[Entry]:
    distinct: dict[object, Entry] = {}
    for entry in entries:
        game = game_of(entry) if is_log(entry.record.table) else None
        distinct.setdefault((entry.name, entry.team, _identity(entry), game, *entry.figures.items()), entry)
    if repeats := len(entries) - len(distinct):
        notes.append(f"Rows that repeat another are left out: {repeats:,}.")
    return list(distinct.values())


def _check_listed_once(roster: Sequence[Entry]) -> None:
    """A second season or the playoffs, pasted below the first, would otherwise pass for namesakes or second stays."""
    firsts: dict[str, Entry] = {}
    again = [each for each in roster if not is_log(each.record.table) and firsts.setdefault(each.name, each) != each]
    if len(again) > _MOST_REPEATED_NAMES:
        entry = again[0]
        message = f"{entry.name} is on {entry.team} in row {firsts[entry.name].record.row.number} too"
        raise entry.record.refusal("player", f"{message}, and {len(again) - 1} teammates are repeated. {_ONE_SEASON}")


def roster_of(entries: Sequence[Entry], notes: list[str]) -> list[Entry]:
    """One team's rows, as an entry for each player. The second of two namesakes is told apart by a number."""
    _check_listed_once(entries)
    people: dict[tuple[str, ...], list[Entry]] = defaultdict(list)
    for entry in entries:
        people[entry.name, *_identity(entry)].append(entry)
    roster, seen = [], Counter[str]()
    for (name, own_id, *_), rows in people.items():
        if len(rows) > 1 and not own_id and not is_log(rows[0].record.table):
            message = f"{name} is on {rows[0].team} in row {rows[0].record.row.number} too."
            raise rows[1].record.refusal("player", f"{message} Add the two rows up, or rename one.")
        seen[name.casefold()] += 1
        if (count := seen[name.casefold()]) > 1:
            notes.append(f"{rows[0].team} has another player called {name}, who becomes {name} ({count}).")
        roster.append(replace(summed(rows), name=f"{name} ({count})" if count > 1 else name))
    return roster
