"""Gives every team whole totals, and what it allowed, where the statistics have less."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import median, median_high

from tipoff_tools.statistics.clubs import ON_THE_FLOOR, Club
from tipoff_tools.statistics.columns import COUNTS
from tipoff_tools.statistics.entries import Entry, summed
from tipoff_tools.statistics.figures import Figures
from tipoff_tools.statistics.franchises import RealLeague
from tipoff_tools.statistics.player_estimates import RATED, estimate_figures

_LENGTHS = {"NBA": 48, "ABA": 48, "WNBA": 40}
_USUAL_LENGTHS = (32, 40, 48)
_ENOUGH_TO_KNOW_A_LEAGUE = 8
_WITH_OVERTIME = 1.006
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

docs/seasons.md says how near these come."""


def game_length(clubs: Sequence[Club], league: RealLeague) -> int:
    """In minutes. A table that leaves players out makes it look shorter than it was."""
    timed = [club.did.figures for club in clubs if club.did and "minutes" in club.did.figures]
    lengths = [each["minutes"] / each["games"] for each in timed] or [
        _minutes(club) / _most_games(club) for club in clubs if club.players and _minutes(club)
    ]
    if not lengths or (not timed and len(league.members) >= _ENOUGH_TO_KNOW_A_LEAGUE):
        return _LENGTHS.get(league.name, 40)
    least = median(lengths) / ON_THE_FLOOR / 1.1
    if not timed:
        least = max(least, median(_longest_stay(club) for club in clubs if club.players))
    return min((each for each in _USUAL_LENGTHS if each >= least), default=_USUAL_LENGTHS[-1])


def _longest_stay(club: Club) -> float:
    """The most minutes a game that any of its players has."""
    return max(each.figures.get("minutes", 0) / each.figures["games"] for each in club.players)


def _minutes(club: Club) -> float:
    return sum(each.figures.get("minutes", 0) for each in club.players)


def _most_games(club: Club) -> float:
    return max(each.figures["games"] for each in club.players)


def games_played(clubs: Sequence[Club], length: int) -> tuple[list[float], bool]:
    """Each team's games, and whether its players' minutes fill them, as they do when every stint has its row."""
    filled = [_minutes(club) / ON_THE_FLOOR / length / _WITH_OVERTIME for club in clubs]
    if all(club.did for club in clubs):
        games = [club.did.figures["games"] for club in clubs if club.did]
        return games, all(abs(each - due) <= 1.5 for each, due in zip(filled, games, strict=True) if each)
    most = list(map(_most_games, clubs))
    if any(each < least - 1.5 for each, least in zip(filled, most, strict=True)):
        # Few teams have a player who missed no game, and a traded player can have more games than any team.
        return [sorted(most)[len(most) * 3 // 4]] * len(clubs), not any(filled)
    starts = [sum(each.figures.get("starts", 0) for each in club.players) / ON_THE_FLOOR for club in clubs]
    games = [
        started if started >= least and started % 1 == 0 and abs(started - each) < 2 else max(round(each), least)
        for started, each, least in zip(starts, filled, most, strict=True)
    ]
    # Overtime can add a whole game's minutes.
    usual = median_high(games)
    return [usual] * len(games) if all(abs(each - usual) <= 1 < usual / 20 for each in games) else games, True


def share_listed(clubs: Sequence[Club], games: Sequence[float], length: int) -> float:
    """How much of the league's minutes its listed players fill. It is 1 unless the table leaves players out."""
    share = sum(map(_minutes, clubs)) / (ON_THE_FLOOR * length * sum(games) * _WITH_OVERTIME)
    return share if 0 < share < 0.97 else 1


def team_figures(club: Club, games: float, length: int, lacks_reserves: bool) -> Entry:
    """The players' estimates must be in place. Their sums stand in for what the team's own row lacks."""
    team = club.did or replace(club.players[0], figures={"games": games}, position=(), estimated=set())
    players = summed(club.players) if club.players else None
    played, due = players.figures["minutes"] if players else 0, ON_THE_FLOOR * length * games
    is_whole = abs(played / due - _WITH_OVERTIME) < 0.02
    minutes = team.figures.setdefault("minutes", played if is_whole else due * _WITH_OVERTIME)
    if players:
        unlisted = max(0, 1 - played / minutes) if lacks_reserves else 0
        for key in (each for each in COUNTS if each not in team.figures):
            for_reserves = 1 + unlisted * (_RESERVE_RATES.get(key, 1) - 1)
            team.figures[key] = players.figures[key] * minutes / played * for_reserves
            team.estimated |= players.estimated & {key}
    estimate_figures([team], {})
    return team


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
    return max(1, figures["fga"] + 0.44 * figures["fta"] - figures["orb"] + figures["tov"])
