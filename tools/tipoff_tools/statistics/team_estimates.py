"""Gives every team whole totals, and what it allowed, where the statistics have less."""

from dataclasses import replace

from tipoff_tools.statistics.clubs import Club
from tipoff_tools.statistics.columns import COUNTS
from tipoff_tools.statistics.entries import Entry, summed
from tipoff_tools.statistics.figures import Figures
from tipoff_tools.statistics.lines import ON_THE_FLOOR
from tipoff_tools.statistics.player_estimates import RATED, TRIPS_PER_FREE_THROW, estimate_figures
from tipoff_tools.statistics.season_length import WITH_OVERTIME

_RESERVE_RATES = {
    "pts": 0.84,
    "fg": 0.85,
    "fga": 0.88,
    "fg3": 0.87,
    "fg3a": 0.9,
    "ft": 0.78,
    "fta": 0.81,
    "ast": 0.86,
    "pf": 1.22,
}
"""What the players whom a table of leaders leaves out do in a minute, beside those that it lists.

docs/reference/tables.md says how near these come."""
_OF_SCORING = ("pts", "fg", "fga", "fg3", "fg3a", "ft", "fta", "ast")


def team_figures(club: Club, games: float, length: int, lacks_reserves: bool) -> Entry:
    """The players' estimates must be in place. Their sums stand in for what the team's own row lacks."""
    team = club.did or replace(club.players[0], figures={"games": games}, position=(), estimated=set())
    players = summed(club.players) if club.players else None
    played, due = players.figures["minutes"] if players else 0, ON_THE_FLOOR * length * games
    is_whole = abs(played / due - WITH_OVERTIME) < 0.02
    minutes = team.figures.setdefault("minutes", played if is_whole else due * WITH_OVERTIME)
    if players:
        unlisted = max(0, 1 - played / minutes) if lacks_reserves else 0
        for key in (each for each in COUNTS if each not in team.figures):
            for_reserves = 1 + unlisted * (_RESERVE_RATES.get(key, 1) - 1)
            team.figures[key] = players.figures[key] * minutes / played * for_reserves
            team.estimated |= players.estimated & {key}
    estimate_figures([team], {})
    return team


def scale_scoring(team: Entry, points: float) -> None:
    """To the points that it really scored, where its listed players are not just those who scored them."""
    scale = points / max(1, team.figures["pts"])
    team.figures.update({key: scale * team.figures[key] for key in _OF_SCORING})


def allowed_figures(given: Entry | None, team: Entry, league: Figures) -> Entry:
    """What is not given is the league's average at the team's own pace, bent to the points that it allowed."""
    share = _possessions(team.figures) / _possessions(league)
    usual = {key: league[key] * share for key in COUNTS}
    allowed = given or replace(team, figures={}, estimated=set())
    if given is None:
        points = team.figures.get("allowed") or usual["pts"]
        made = {key: usual[key] * min(max(points / usual["pts"], 0.7), 1.3) for key in ("pts", "fg", "fg3", "ast")}
        made["fg"] = (made["pts"] - made["fg3"] - usual["ft"]) / 2
        usual |= made
    figures = allowed.figures
    figures.setdefault("games", team.figures["games"])
    figures.setdefault("minutes", team.figures["minutes"] * figures["games"] / team.figures["games"])
    if "trb" in figures:
        boards = usual["orb"] + usual["drb"]
        usual |= {key: usual[key] * figures["trb"] / boards for key in ("orb", "drb") if boards}
    for key in COUNTS if given is None else RATED:
        allowed.estimate(key, usual[key])
    estimate_figures([allowed], {})
    if given is None and "allowed" in team.figures and "allowed" not in team.estimated:
        allowed.estimated.discard("pts")
    return allowed


def _possessions(figures: Figures) -> float:
    return max(1, figures["fga"] + TRIPS_PER_FREE_THROW * figures["fta"] - figures["orb"] + figures["tov"])
