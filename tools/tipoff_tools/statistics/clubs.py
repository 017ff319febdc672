"""Settles which teams a season has, what each is called, and which rows of each table are its own."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from tipoff.api.cards import SET_FILE
from tipoff.errors import Findings, did_you_mean
from tipoff.model.names import plain_words
from tipoff_tools.render.words import counted
from tipoff_tools.statistics.entries import Entry
from tipoff_tools.statistics.franchises import RealLeague, identify
from tipoff_tools.statistics.games import team_key
from tipoff_tools.statistics.lines import ON_THE_FLOOR, Stay
from tipoff_tools.statistics.matching import match_teams
from tipoff_tools.statistics.names import team_name
from tipoff_tools.statistics.players import roster_of
from tipoff_tools.statistics.tables import refusal

_ABBREVIATION = re.compile(r"[A-Z0-9]{2,5}")
_FIT_FOR_AN_ID = re.compile(r"\w[\w .&'\u2019()\u2013-]{0,50}")


@dataclass
class Club:
    id: str
    name: str
    players: list[Entry] = field(default_factory=list)
    did: Entry | None = None
    """Its own totals, if a table or a game log gives them."""
    allowed: Entry | None = None
    """Likewise its opponents'."""
    stays: list[Stay] = field(default_factory=list)


def find_clubs(
    players: Sequence[Entry], did: Mapping[str, Entry], allowed: Mapping[str, Entry], season: str, notes: list[str]
) -> tuple[list[Club], RealLeague]:
    """The teams of the players, or else those of the teams' table."""
    rows: dict[str, list[Entry]] = defaultdict(list)
    for entry in players or did.values():
        rows[entry.team].append(entry)
    league = identify({text for text, each in rows.items() if len(each) > 1 or not players}, season)
    groups = _grouped(rows, league)
    if players:
        groups = _without_cut_off(groups, league, notes)
    clubs = []
    for text, entries in groups.items():
        known = league.members.get(text)
        named = team_name(entries[0].record.text("team")) if players else entries[0].name
        is_named = named and named != text and not _ABBREVIATION.fullmatch(named)
        name = named if is_named else known.name if known and known.is_abbreviated(text) else text
        clubs.append(Club(text, name, roster_of(entries, notes) if players else []))
    _check_rosters(clubs, league)
    for club, entry in _matched(clubs, did):
        club.did = entry
        _take_names(club, entry)
    for club, entry in _matched(clubs, allowed):
        club.allowed = entry
    for club, (text, entries) in zip(clubs, groups.items(), strict=True):
        if (known := league.members.get(text)) and not _ABBREVIATION.fullmatch(club.id):
            club.id = club.id.upper() if known.is_abbreviated(club.id) else known.abbreviations[0]
        _check_id(club, entries[0], clubs)
    if len(clubs) < 2:
        place = next(iter(groups.values()))[0].record.table.place
        raise refusal(place, "A season needs at least two teams, so that there is a league to measure them by.")
    return sorted(clubs, key=lambda club: club.id), league


def _grouped(rows: Mapping[str, list[Entry]], league: RealLeague) -> dict[str, list[Entry]]:
    """PHO, PHX and pho are one team, under the commonest."""
    usual: dict[object, str] = {}
    groups: dict[str, list[Entry]] = defaultdict(list)
    for text in sorted(rows, key=lambda each: -len(rows[each])):
        known = next((each for each in league.members.values() if each.is_called(text)), None)
        groups[usual.setdefault(known or text.casefold(), text)] += rows[text]
    return groups


def _without_cut_off(groups: dict[str, list[Entry]], league: RealLeague, notes: list[str]) -> dict[str, list[Entry]]:
    """A table that goes team by team, and was saved only in part, may end a few rows into a team."""
    short = [text for text, entries in groups.items() if len(entries) < ON_THE_FLOOR]
    if len(short) != 1 or short[0] not in league.members or len(groups) < 3:
        return groups
    records = [entry.record for entry in groups[short[0]]]
    if records != records[0].table.records[-len(records) :]:
        return groups
    notes.append(f"The table ends after {counted(len(records), 'player')} of {short[0]}, so that team is left out.")
    return {text: entries for text, entries in groups.items() if text != short[0]}


def _check_rosters(clubs: Sequence[Club], league: RealLeague) -> None:
    findings, full = Findings(), [club.id for club in clubs if len(club.players) >= ON_THE_FLOOR]
    for club in (each for each in clubs if 0 < len(each.players) < ON_THE_FLOOR):
        record, count = club.players[0].record, len(club.players)
        mend = "Save all of the table's rows: a site may show 50 at a time, or only the leaders."
        if len(full) > len(clubs) / 2:
            alike = () if club.id in league.members else full
            mend = did_you_mean(club.id, alike, "Correct its spelling, add its players, or delete its rows.").strip()
        message = f"`{club.id}` has {counted(count, 'player')}, and a team needs five. {mend}"
        findings.all += record.refusal(team_key(record), message).findings
    findings.stop_on_errors()


def _matched(clubs: Sequence[Club], table: Mapping[str, Entry]) -> list[tuple[Club, Entry]]:
    """Each club's row. A table may hold more teams than are wanted, as when a conference is made from all colleges."""
    if not table:
        return []
    found = match_teams(((club.id, club.name) for club in clubs), {key: each.name for key, each in table.items()})
    # Either side may be the one that has only a part of the name.
    spare = [(key, each.name) for key, each in table.items() if key not in found.values()]
    left = {club.id: club.name for club in clubs if (club.id, club.name) not in found}
    found |= {(each, left[each]): key for (key, _), each in match_teams(spare, left).items()}
    if lacking := [club for club in clubs if (club.id, club.name) not in found]:
        free = [each.name for key, each in table.items() if key not in found.values()]
        mend = "Add a row, or a column Abbr with the players' abbreviations, or check that both are of one season."
        named = ", ".join(club.id for club in lacking)
        message = f"No row of this table is for {named}.{did_you_mean(lacking[0].name, free, ' ').rstrip()} {mend}"
        raise refusal(next(iter(table.values())).record.table.place, message)
    return [(club, table[found[club.id, club.name]]) for club in clubs]


def _take_names(club: Club, row: Entry) -> None:
    """The teams' table has the full name, and may have an abbreviation that the players' lacks."""
    if not _ABBREVIATION.fullmatch(row.name) and row.name not in club.name:
        club.name = row.name
    if not _ABBREVIATION.fullmatch(club.id) and _ABBREVIATION.fullmatch(row.team):
        club.id = row.team


def _check_id(club: Club, first: Entry, clubs: Sequence[Club]) -> None:
    is_shared = [plain_words(each.id) for each in clubs].count(plain_words(club.id)) > 1
    if is_shared or club.id.casefold() == SET_FILE or not _FIT_FOR_AN_ID.fullmatch(club.id):
        message = f"`{club.id}` cannot stand for this team. Give it an abbreviation of its own, in letters and digits."
        raise first.record.refusal(team_key(first.record), message)
