"""Reads the tables of what teams did and allowed."""

import re
from collections import defaultdict
from collections.abc import Sequence

from tipoff.errors import Findings
from tipoff_tools.statistics.columns import OPPONENTS
from tipoff_tools.statistics.entries import Entry, count_games, game_of, is_log, points_in, summed, unread_rows
from tipoff_tools.statistics.figures import Figures, has_figures, read_figures, shots_lacking
from tipoff_tools.statistics.games import is_called_off, meeting
from tipoff_tools.statistics.names import is_summary, team_name
from tipoff_tools.statistics.numerals import is_blank
from tipoff_tools.statistics.tables import Record, refusal
from tipoff_tools.statistics.totals import team_totals

_RECORD = re.compile(r"(\d{1,3}) ?[-\u2013] ?(\d{1,3})")
_WIDEST_MARGIN = 60


def read_teams(records: Sequence[Record], kind: str, notes: list[str]) -> list[Entry]:
    """An entry for each row that counts. `kind` is teams or opponents. `team` is the abbreviation, or else the name."""
    filled = (each for each in records if has_figures(each, _whose(each, kind)))
    named = [each for each in filled if _name(each) and not is_summary(_name(each)) and not _was_not_played(each)]
    if not named:
        raise refusal(records[0].table.place, "No row under this heading holds a team's figures. Add them.")
    entries, findings = [], Findings()
    for rows in unread_rows(named, lambda record: (record.table.file, _name(record))):
        figures = read_figures(rows, notes, _whose(rows[0], kind))
        count_games(rows, figures)
        for record, each in zip(rows, figures, strict=True):
            with findings.collecting():
                if each["games"]:
                    entries.append(_entry(record, each, kind, notes))
    findings.stop_on_errors()
    return _without_repeats(entries)


def _without_repeats(entries: Sequence[Entry]) -> list[Entry]:
    """Logs that were saved on several days, or by the month, may hold a game twice."""
    distinct: dict[object, Entry] = {}
    for entry in entries:
        game = game_of(entry) if is_log(entry.record.table) else entry
        distinct.setdefault((entry.team, game, *entry.figures.items()), entry)
    return list(distinct.values())


def _was_not_played(record: Record) -> bool:
    return is_log(record.table) and is_called_off(record) and not record.number("fga")


def turn_into_standings(records: Sequence[Record]) -> bool:
    """Old seasons kept nothing of opponents but their points. Says whether these rows are such, and so were turned."""

    def has_shots(record: Record) -> bool:
        whose = _whose(record, "opponents")
        return not shots_lacking({key for key in record.table.keys if not is_blank(record.text(key))}, whose)

    tables = {record.table for record in records}
    if any(map(has_shots, records)) or not all(table.keys & {"pts", "opp_pts"} for table in tables):
        return False
    for table in tables:
        if "opp_pts" not in table.keys:
            table.read_as(table.columns["pts"][0], "opp_pts", "It is in the opponents' table.")
        table.records = [record for record in records if record.table is table]
    return True


def _whose(record: Record, kind: str) -> str:
    """What the keys of its figures start with. Some opponents' tables are headed just as the teams' are."""
    return OPPONENTS if kind == "opponents" and not shots_lacking(record.table.keys, OPPONENTS) else ""


def _name(record: Record) -> str:
    met = meeting(record) if is_log(record.table) else None
    written = record.text("team") or record.text("player") or record.text("abbreviation")
    return team_name(written) or (met.team if met else "")


def _entry(record: Record, figures: Figures, kind: str, notes: list[str]) -> Entry:
    is_per_game = team_totals(record, figures, _whose(record, kind))
    if is_per_game:
        notes.append(f"The {kind}' figures are read as per game, and multiplied out.")
    if kind == "teams":
        if allowed := record.number("opp_pts"):
            figures["allowed"] = allowed * (figures["games"] if allowed / figures["games"] < 20 else 1)
            if is_log(record.table):
                lead = points_in(figures) - allowed
                figures |= {"wins": float(lead > 0), "losses": float(lead < 0)}
        elif "plus_minus" in figures:
            if not is_log(record.table):
                figures["plus_minus"] = figures["games"] * (lead_a_game(record, figures["games"], is_per_game) or 0)
            figures["allowed"] = points_in(figures) - figures["plus_minus"]
        if (results := wins_and_losses(record)) and sum(results) == figures["games"]:
            figures["wins"], figures["losses"] = results
    return Entry(record, _name(record), record.text("abbreviation") or _name(record), figures)


def wins_and_losses(row: Record) -> tuple[float, float] | None:
    written = _RECORD.fullmatch(row.text("record"))
    wins, losses = map(float, written.groups()) if written else map(row.number, ("wins", "losses"))
    return (wins, losses) if wins is not None and losses is not None and wins + losses > 0 else None


def lead_a_game(row: Record, games: float, is_per_game: bool) -> float | None:
    """A team's plus-minus may be counted otherwise than its other figures. `is_per_game` settles a doubt."""
    if (lead := row.number("plus_minus")) is None:
        return None
    column = [each.table.numerals.number(each.text("plus_minus")) or 0 for each in row.table.records]
    may_be_total = not is_per_game or max(map(abs, column)) > min(_WIDEST_MARGIN, 2 * games)
    return lead / games if may_be_total and not any(each % 1 for each in column) else lead


def by_team(entries: Sequence[Entry]) -> dict[str, Entry]:
    """A game log's rows are added up. Any other table has one row for a team."""
    teams: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        rows = teams[entry.team]
        if is_log(entry.record.table) or not rows:
            rows.append(entry)
        elif rows[0].figures != entry.figures:
            first = rows[0].record
            message = f"{entry.team} has other figures in row {first.row.number} of {first.table.place.path}."
            mend = "Delete one row. If it is what the team allowed, save it in a file called opponents."
            raise entry.record.refusal("team", f"{message} {mend}")
    return {key: summed(rows) for key, rows in teams.items()}
