"""Adds up game logs: which rows are of one game, whether its sides agree, and which teams were only guests."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from statistics import median_high

from tipoff_tools.render.words import some
from tipoff_tools.statistics.columns import FIGURES
from tipoff_tools.statistics.entries import Entry, game_of, is_log, points_in, summed
from tipoff_tools.statistics.games import meeting
from tipoff_tools.statistics.lines import ON_THE_FLOOR

Teams = dict[str, Entry]
_MOST_AS_GUEST = 6


def sides_of_logs(entries: Iterable[Entry]) -> tuple[Teams, Teams]:
    """What each team did and what it allowed, if the rows are those of both sides of about every game."""
    games: dict[object, dict[str, list[Entry]]] = defaultdict(lambda: defaultdict(list))
    for entry in entries:
        if not is_log(entry.record.table):
            return {}, {}
        games[game_of(entry)][entry.team].append(entry)
    played = [[_as_team(summed(rows)) for rows in sides.values()] for sides in games.values()]
    whole = [sides for sides in played if len(sides) == 2]
    _check_agreed(whole)
    if len(whole) < 0.97 * len(played) or any(len(sides) > 2 for sides in played):
        return {}, {}
    did, allowed = defaultdict(list), defaultdict(list)
    for one, other in whole:
        for own, against in ((one, other), (other, one)):
            lead = points_in(own.figures) - points_in(against.figures)
            own.figures |= {"wins": float(lead > 0), "losses": float(lead < 0)}
            allowed[own.team].append(replace(against, name=own.name, team=own.team))
    for side in (side for sides in played for side in sides):
        did[side.team].append(side)
    return {key: summed(rows) for key, rows in did.items()}, {key: summed(rows) for key, rows in allowed.items()}


def _as_team(side: Entry) -> Entry:
    figures = {key: amount for key, amount in side.figures.items() if key in (*FIGURES, "minutes")}
    name = side.team if side.record.table.has_players else side.name
    return replace(side, name=name, figures=figures | {"games": 1}, position=())


def _check_agreed(games: Sequence[list[Entry]]) -> None:
    """What a team's row says that it allowed is what the other scored. A rare slip moves no card."""
    apart = [
        (own, other)
        for sides in games
        for own, other in (sides, sides[::-1])
        if not own.record.table.has_players and own.record.number("opp_pts") not in (None, points_in(other.figures))
    ]
    if len(apart) > len(games) / 50:
        own, other = apart[0]
        where = f"row {other.record.row.number} of {other.record.table.place.path}"
        message = f"This says {own.record.text('opp_pts')}, but {other.name} has {points_in(other.figures):g} points"
        raise own.record.refusal("opp_pts", f"{message} for this game in {where}. Correct one.")


def find_guests(entries: Sequence[Entry], notes: list[str]) -> set[str]:
    """All-Star sides, and outsiders whom the league's teams met, have only a game or two."""
    rows: dict[str, list[Entry]] = defaultdict(list)
    for entry in entries:
        rows[entry.team].append(entry)
    games = {team: _games(each) for team, each in rows.items()}
    usual = median_high(count for count in games.values() for _ in range(count)) if games else 0
    guests = [
        team
        for team, count in games.items()
        if (count == 1 and usual >= 4 and _met_only_once(rows[team], games)) or count <= min(_MOST_AS_GUEST, usual / 6)
        # Fewer players are a misspelt team.
        if len(rows[team]) >= ON_THE_FLOOR or not rows[team][0].record.table.has_players
    ]
    if not guests or len(games) - len(guests) < 2:
        return set()
    named = some(guests, 3)
    notes.append(f"Teams with hardly any games beside the others' {usual}, as All-Stars have, are left out: {named}.")
    return set(guests)


def _games(rows: Sequence[Entry]) -> int:
    logged = {game_of(entry) for entry in rows if is_log(entry.record.table)}
    return len(logged) or round(max(entry.figures["games"] for entry in rows))


def _met_only_once(rows: Sequence[Entry], games: dict[str, int]) -> bool:
    """Whether its one opponent has no other game either."""
    met = meeting(rows[0].record)
    return met is not None and games.get(met.opponent) == 1
