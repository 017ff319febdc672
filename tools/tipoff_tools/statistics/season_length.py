"""Works out how long a league's games were, and how many each team played."""

from collections.abc import Sequence
from statistics import fmean, median, median_high

from tipoff_tools.statistics.clubs import Club
from tipoff_tools.statistics.entries import points_in
from tipoff_tools.statistics.franchises import RealLeague
from tipoff_tools.statistics.lines import ON_THE_FLOOR

WITH_OVERTIME = 1.006
_LENGTHS = {"NBA": 48, "ABA": 48, "WNBA": 40}
_MOST_GAMES = {"NBA": 82, "ABA": 84}
_USUAL_LENGTHS = (32, 40, 48)
_ENOUGH_TO_KNOW_A_LEAGUE = 8
_LONGEST_SEASON_OF_SHORT_GAMES = 62
_LONGEST_IN_COLLEGE = 45
"""A college, or a WNBA team, may share its abbreviation with an NBA team. Neither plays more games than this."""
_MOST_POINTS_IN_COLLEGE = 0.46
"""For each minute of a player's."""


def game_length(clubs: Sequence[Club], league: RealLeague) -> int:
    """In minutes. A table that leaves players out makes it look shorter than it was."""
    timed = [club.did.figures for club in clubs if club.did and "minutes" in club.did.figures]
    if timed:
        return _long_enough(median(each["minutes"] / each["games"] for each in timed) / ON_THE_FLOOR / 1.1)
    staffed = [club for club in clubs if club.players and minutes_of(club)]
    games = median(club.did.figures["games"] if club.did else most_games(club) for club in clubs)
    if not staffed:
        return _LENGTHS.get(league.name, 48 if games > _LONGEST_SEASON_OF_SHORT_GAMES else 40)
    filled = median(minutes_of(club) / most_games(club) for club in staffed) / ON_THE_FLOOR
    # In a long season, even a team's busiest player may miss a tenth of its games.
    length = _long_enough(max(filled / (1.1 if filled > 40 else 1.04), median(map(_longest_stay, staffed))))
    if len(league.members) >= _ENOUGH_TO_KNOW_A_LEAGUE or (league.name and games > _LONGEST_IN_COLLEGE):
        return _LENGTHS[league.name]
    if abs(filled / length - WITH_OVERTIME) < 0.012 and all(map(_has_every_start, staffed)):
        return length
    points = sum(points_in(each.figures) for club in staffed for each in club.players)
    if league.name and points > _MOST_POINTS_IN_COLLEGE * sum(map(minutes_of, staffed)):
        return max(length, _LENGTHS[league.name])
    return 48 if games > _LONGEST_SEASON_OF_SHORT_GAMES else length


def _long_enough(minutes: float) -> int:
    return min((each for each in _USUAL_LENGTHS if each >= minutes), default=_USUAL_LENGTHS[-1])


def _longest_stay(club: Club) -> float:
    """The most minutes a game that any of its players has."""
    return max(each.figures.get("minutes", 0) / each.figures["games"] for each in club.players)


def _games_started(club: Club) -> float:
    return sum(each.figures.get("starts", 0) for each in club.players) / ON_THE_FLOOR


def _has_every_start(club: Club) -> bool:
    """As far as the table shows."""
    return not 0 < _games_started(club) < most_games(club)


def minutes_of(club: Club) -> float:
    return sum(each.figures.get("minutes", 0) for each in club.players)


def most_games(club: Club) -> float:
    return max(each.figures["games"] for each in club.players)


def games_filled(club: Club, length: int) -> float:
    return minutes_of(club) / ON_THE_FLOOR / length / WITH_OVERTIME


def games_played(clubs: Sequence[Club], league: RealLeague, length: int) -> tuple[list[float], bool]:
    """Each team's games, and whether its players' minutes fill them, as they do when every stint has its row."""
    filled = [games_filled(club, length) for club in clubs]
    if all(club.did for club in clubs):
        games = [club.did.figures["games"] for club in clubs if club.did]
        return games, all(abs(each - due) <= 1.5 for each, due in zip(filled, games, strict=True) if each)
    most = list(map(most_games, clubs))
    if any(each < least - 1.5 for each, least in zip(filled, most, strict=True)):
        return _without_whole_rosters(most, fmean(filled), league), not any(filled)
    games = [
        started if started >= least and started % 1 == 0 and abs(started - each) < 2 else max(round(each), least)
        for started, each, least in zip(map(_games_started, clubs), filled, most, strict=True)
    ]
    # Overtime can add a whole game's minutes.
    usual = median_high(games)
    is_even = usual > 20 and all(abs(each - usual) <= 1 for each in games)
    return [max(usual, least) for least in most] if is_even else games, True


def _without_whole_rosters(most: Sequence[float], filled: float, league: RealLeague) -> list[float]:
    """Few teams have a player who missed no game, and one who is listed once for two teams can have more than either.

    Such listing moves minutes between teams, but the league's still fill its games.
    """
    ranked = sorted(most)
    usual, top = ranked[len(most) * 3 // 4], ranked[-1]
    limit = max(_MOST_GAMES.get(league.name, top), ranked[len(most) // 2])
    if usual - 0.5 <= filled <= 1.1 * top and top - round(filled) <= 0.04 * top:
        return [max(round(filled), min(ranked[-2], limit))] * len(most)
    if top - usual <= max(1, 0.04 * top):
        usual = top
    elif top <= _LONGEST_IN_COLLEGE and not league.name:
        return list(most)  # Their seasons differ in length, and are short enough for someone to miss no game.
    return [min(max(usual, each), limit) for each in most]


def share_listed(clubs: Sequence[Club], games: Sequence[float], length: int) -> float:
    """How much of the league's minutes its listed players fill. It is 1 unless the table leaves players out."""
    share = sum(games_filled(club, length) for club in clubs) / sum(games)
    return share if 0 < share < 0.97 else 1
