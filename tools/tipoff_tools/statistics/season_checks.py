"""Holds a season's tables against one another: games, minutes and points must tell one story."""

import math
from collections.abc import Sequence

from tipoff_tools.render.words import some
from tipoff_tools.statistics.clubs import Club
from tipoff_tools.statistics.entries import Entry, is_log, points_in
from tipoff_tools.statistics.lines import ON_THE_FLOOR
from tipoff_tools.statistics.season_length import games_filled, minutes_of, most_games
from tipoff_tools.statistics.tables import refusal

_ONE_SEASON = "Check that the tables are of one season, saved on one day."
_WITH_TWO_TEAMS = 7
"""How many more games than his last team a player may have, if he is listed once for all of his."""


def check_season(clubs: Sequence[Club], length: int) -> None:
    """Before anything is estimated."""
    staffed = [club for club in clubs if club.players]
    _check_games(staffed)
    _check_minutes(staffed, length)
    _check_opponents(clubs)
    _check_points(staffed, length)


def _check_games(clubs: Sequence[Club]) -> None:
    """Nobody plays more games than his team."""
    pairs = [(each, club.did) for club in clubs if club.did for each in club.players]
    over = [(each, team) for each, team in pairs if each.figures["games"] > team.figures["games"]]
    far = [(each, team) for each, team in over if each.figures["games"] > team.figures["games"] + _WITH_TWO_TEAMS]
    if far or len(over) > max(2, len(pairs) / 10):
        player, team = (far or over)[0]
        where = "" if team.record.table.has_players else f" in {team.record.table.place.path}"
        message = f"{player.name} has {player.figures['games']:g} games, and {team.name} {team.figures['games']:g}"
        raise player.record.refusal("games", f"{message}{where}. {_ONE_SEASON if len(over) > 1 else 'Correct one.'}")


def _check_minutes(clubs: Sequence[Club], length: int) -> None:
    """Too few minutes are missing players. Too many are two seasons, or a column that holds something else."""
    if not clubs:
        return
    filled = sum(games_filled(club, length) for club in clubs)
    games = sum(club.did.figures["games"] if club.did else most_games(club) for club in clubs)
    if filled > games * (1.15 if clubs[0].did else 1.6) + len(clubs) / 2:
        record = clubs[0].players[0].record
        played = "the teams played" if clubs[0].did else "their busiest players have"
        message = (
            f"The players' minutes would fill {filled / len(clubs):.0f} games of {length} minutes for each team, "
            f"and {played} {games / len(clubs):.0f}. Keep the rows of one regular season, and check this column."
        )
        if "minutes" not in record.table.keys:
            raise refusal(record.table.place, message)
        raise record.table.doubt(record.table.columns["minutes"][0], message)


def _a_game(entry: Entry) -> float:
    return points_in(entry.figures) / entry.figures["games"]


def _check_opponents(clubs: Sequence[Club]) -> None:
    pairs = [(club.did, club.allowed) for club in clubs if club.did and club.allowed]
    if len({_a_game(did) for did, _ in pairs}) > 1 and all(_a_game(did) == _a_game(other) for did, other in pairs):
        message = "Every team here allowed just what it scored, so this is the teams' own table. Save the opponents'."
        raise refusal(pairs[0][1].record.table.place, message)


def _check_points(clubs: Sequence[Club], length: int) -> None:
    """Where a team's players are all there, they scored its points. Old records are often a little out."""
    whole = [
        (club, club.did)
        for club in clubs
        if club.did and not is_log(club.did.record.table)
        if abs(games_filled(club, length) - club.did.figures["games"]) <= 0.015 * club.did.figures["games"]
    ]
    apart = [club.id for club, team in whole if not _scored(club, team, length)]
    if len(whole) >= 0.9 * len(clubs) and len(apart) > len(clubs) / 3:
        is_swapped = all(club.allowed and _scored(club, club.allowed, length) for club, _ in whole)
        mend = "Check that both are of one season, and that this is not the opponents' table."
        mend = "The opponents' table fits them, so the two have changed places." if is_swapped else mend
        message = f"This table and the players' disagree on the points of {some(apart, 3)}. {mend}"
        raise refusal(whole[0][1].record.table.place, message)


def _scored(club: Club, team: Entry, length: int) -> bool:
    points = sum(points_in(each.figures) for each in club.players)
    by_minutes = points / minutes_of(club) * team.figures.get("minutes", ON_THE_FLOOR * length * team.figures["games"])
    return any(math.isclose(each, points_in(team.figures), rel_tol=0.02) for each in (points, by_minutes))
