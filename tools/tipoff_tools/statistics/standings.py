"""Tells which real NBA or ABA season some teams played, from the standings in `standings.txt`."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from statistics import StatisticsError, correlation, median
from typing import NamedTuple

from tipoff_tools.statistics.clubs import Club
from tipoff_tools.statistics.entries import points_in
from tipoff_tools.statistics.franchises import final_year, playing_in

_SLACK = 0.005
"""How far rounded averages and old records put a team's points out. One game of 82 is over twice that."""
_ENOUGH_FOR_SLACK = 6
"""Fewer teams could come that near to some season by chance, so their points must be exact."""


class Standing(NamedTuple):
    wins: int
    losses: int
    points: int
    allowed: int

    @property
    def games(self) -> int:
        return self.wins + self.losses

    @property
    def margin(self) -> float:
        return (self.points - self.allowed) / self.games


@dataclass(frozen=True)
class RealSeason:
    name: str
    league: str
    teams: dict[str, Standing]
    """By the clubs' ids."""


@cache
def real_seasons() -> list[RealSeason]:
    seasons = []
    for line in files(__package__).joinpath("standings.txt").read_text("utf-8").splitlines():
        if not line.startswith("#"):
            title, _, listed = line.partition(": ")
            rows = (team.replace("-", " ").split() for team in listed.split(", "))
            name, league = title.split()
            seasons.append(RealSeason(name, league, {key: Standing(*map(int, numbers)) for key, *numbers in rows}))
    return seasons


def real_season(clubs: Sequence[Club], name: str, is_filled: bool) -> RealSeason | None:
    """With only those clubs whose figures are the real team's. `is_filled` says that no player's stay is missing."""
    points = {club.id: _points(club) for club in clubs}
    slack = _SLACK if len(clubs) >= _ENOUGH_FOR_SLACK else 0
    fitting = []
    for season in real_seasons():
        teams = _as_clubs(season, clubs)
        same = {key: team for key, team in teams.items() if math.isclose(points[key], team.points, rel_tol=slack)}
        if not is_filled and len(teams) == len(clubs) == len(season.teams):
            is_named = final_year(name) == final_year(season.name)
            if (is_named or _is_regrouped(points, teams)) and _is_like(clubs, teams):
                same = teams
        if len(same) >= 0.75 * len(clubs):
            fitting.append(RealSeason(season.name, season.league, same))

    def misfit(season: RealSeason) -> float:
        return median(abs(points[key] - team.points) for key, team in season.teams.items())

    return min(fitting, key=misfit, default=None)


def _points(club: Club) -> float:
    return sum(points_in(each.figures) for each in ([club.did] if club.did else club.players))


def _as_clubs(season: RealSeason, clubs: Sequence[Club]) -> dict[str, Standing]:
    found = {}
    for each in playing_in(season.league, final_year(season.name) or 0):
        team = season.teams.get(each.abbreviations[0])
        called = [club.id for club in clubs if each.is_abbreviated(club.id) or club.name == each.name]
        if team and called:
            found[called[0]] = team
    return found


def _is_regrouped(points: dict[str, float], teams: dict[str, Standing]) -> bool:
    """Some sites list a traded player once, with his last team. That moves points about, but keeps their sum."""
    return math.isclose(sum(points.values()), sum(team.points for team in teams.values()), rel_tol=0.0005)


def _is_like(clubs: Sequence[Club], teams: dict[str, Standing]) -> bool:
    """A whole season, in which much the same teams scored most. That alone cannot tell one year from the next."""
    if not all(club.players and all("minutes" in each.figures for each in club.players) for club in clubs):
        return False
    is_whole = any(each.figures["games"] == teams[club.id].games for club in clubs for each in club.players)
    rates = [_points(club) / sum(each.figures["minutes"] for each in club.players) for club in clubs]
    try:
        return is_whole and correlation(rates, [teams[club.id].points / teams[club.id].games for club in clubs]) >= 0.6
    except StatisticsError:
        return False
