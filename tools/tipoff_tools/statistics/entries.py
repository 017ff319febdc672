"""Reads the rows of players' and teams' tables into season totals, adding up game logs."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from tipoff.errors import Findings
from tipoff_tools.statistics.columns import FIGURES
from tipoff_tools.statistics.figures import Figures
from tipoff_tools.statistics.games import meeting
from tipoff_tools.statistics.numerals import is_blank
from tipoff_tools.statistics.tables import Record, SavedTable

MOST_GAMES = 200
_NOT_STARTING = ("0", "0.0", "false", "no", "n", "bench", "reserve")


@dataclass(eq=False)
class Entry:
    """A player's or a team's figures, on their way to being a `Line`."""

    record: Record
    """The row to point at, if something is wrong."""
    name: str
    team: str
    figures: Figures
    position: tuple[str, ...] = ()
    estimated: set[str] = field(default_factory=set)

    def estimate(self, key: str, amount: float) -> None:
        if key not in self.figures:
            self.figures[key] = amount
            self.estimated.add(key)


def is_log(table: SavedTable) -> bool:
    """Whether each row is of one game."""
    has_meetings = bool(table.keys & {"matchup", "opponent"})
    if table.keys & {"date", "game_id"}:
        return has_meetings or "games" not in table.keys
    return has_meetings and not table.keys & {"games", "wins"}


def gives_games(table: SavedTable) -> bool:
    """Whether it shows of how many games each row is."""
    return "games" in table.keys or {"wins", "losses"} <= table.keys or is_log(table)


def unread_rows(records: Iterable[Record], subject: Callable[[Record], object]) -> Iterator[list[Record]]:
    """Table by table. A page gives the same subjects in several ways, and totals are the most exact."""
    tables: dict[SavedTable, list[Record]] = defaultdict(list)
    for record in records:
        tables[record.table].append(record)
    seen: set[object] = set()
    for table in sorted(tables, key=lambda each: _inexactness(tables[each])):
        if rows := [record for record in tables[table] if is_log(table) or subject(record) not in seen]:
            seen.update(map(subject, rows))
            yield rows


def _inexactness(records: Sequence[Record]) -> tuple[bool, bool]:
    def has_decimals(*keys: str) -> bool:
        numerals = records[0].table.numerals
        return any((numerals.number(record.text(key)) or 0) % 1 for record in records for key in keys)

    return has_decimals("fg", "ft", "opp_fg"), not has_decimals("minutes")


def is_start(text: str) -> bool:
    """Whether a game log's cell marks a starter."""
    return not is_blank(text) and text.casefold() not in _NOT_STARTING


def count_games(records: Sequence[Record], rows: Sequence[Figures]) -> None:
    """Gives every row its games, which may be 0."""
    findings = Findings()
    for record, row in zip(records, rows, strict=True):
        with findings.collecting():
            if is_log(record.table):
                if row.get("minutes") == 0 and any(row.get(key) for key in FIGURES):
                    row["minutes"] = 0.5  # Under a minute, rounded down.
                row["games"] = float(row.get("minutes", 1) > 0)
                if "start_position" in record.table.keys:
                    row["starts"] = float(is_start(record.text("start_position")))
            elif "games" not in row:
                if (wins := record.number("wins")) is None or (losses := record.number("losses")) is None:
                    raise record.refusal("games", "The number of games is missing. Fill it in.")
                row["games"] = wins + losses
            if row["games"] % 1 or row["games"] > MOST_GAMES:
                raise record.refusal("games", f"{row['games']:g} cannot be one season's games. Correct it.")
    findings.stop_on_errors()


def summed(entries: Sequence[Entry]) -> Entry:
    """A figure that any of them lacks is unknown in the sum."""
    keys = [key for key in entries[0].figures if "%" not in key and all(key in each.figures for each in entries)]
    positions = Counter(each.position for each in entries if each.position).most_common(1)
    figures = {key: sum(each.figures[key] for each in entries) for key in keys}
    if "inches" in figures:
        figures["inches"] = entries[0].figures["inches"]
    estimated = {key for each in entries for key in each.estimated}
    return replace(entries[0], figures=figures, position=positions[0][0] if positions else (), estimated=estimated)


def game_of(entry: Entry) -> object:
    """What the rows of one game in a log have in common."""
    record = entry.record
    if not record.table.keys & {"game_id", "date"}:
        return record.table, _runs(record.table)[record]
    return record.text("game_id") or (record.text("date"), _pair(record))


def _pair(record: Record) -> frozenset[str] | None:
    met = meeting(record)
    return met and frozenset((met.team, met.opponent))


@lru_cache(maxsize=1)
def _runs(table: SavedTable) -> dict[Record, int]:
    """Without dates, a game's rows come together. It ends where the teams change, or somebody is listed again."""
    runs, number, pair, listed = {}, 0, None, set[tuple[str, ...]]()
    for record in table.records:
        subject = tuple(map(record.text, ("team", "abbreviation", "player", "first_name", "last_name", "player_id")))
        if _pair(record) != pair or subject in listed:
            number, pair, listed = number + 1, _pair(record), set()
        listed.add(subject)
        runs[record] = number
    return runs


def points_in(figures: Figures) -> float:
    return figures.get("pts", 2 * figures["fg"] + figures.get("fg3", 0) + figures["ft"])
