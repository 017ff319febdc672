"""The days of a league's schedule, by which games are ordered and moves take effect."""

import datetime
from bisect import bisect_left
from collections.abc import Sequence

from tipoff.errors import TipoffError
from tipoff_tools.league.league import League
from tipoff_tools.league.rows import LeagueGame


def game_or_date(league: League, wanted: str) -> LeagueGame | datetime.date:
    if wanted.isdecimal() and len(wanted) < 8:
        return league.game(int(wanted))
    try:
        date = datetime.date.fromisoformat(wanted)
    except ValueError:
        raise TipoffError(f"`{wanted}` is neither a date, such as 2023-01-31, nor the number of a game.") from None
    if not days_by_date(league):
        raise TipoffError("This schedule has no dates. Give the number of a game instead.")
    return date


def days_by_date(league: League) -> dict[datetime.date, int]:
    """In order."""

    def gather() -> dict[datetime.date, int]:
        return {game.played_on: game.day for game in league.schedule if game.played_on}

    return league.view("days", gather, LeagueGame)


def last_day_by(league: League, wanted: str) -> int:
    """The last day that is on or before a date, or the day of a game."""
    if isinstance(named := game_or_date(league, wanted), LeagueGame):
        return named.day
    days = days_by_date(league)
    if named < (opening := min(days)):
        raise TipoffError(f"The season does not open until {opening}. Give a later date.")
    return max(day for date, day in days.items() if date <= named)


def first_day_from(league: League, date: datetime.date) -> int | None:
    """None once the season is over."""
    return next((day for played_on, day in days_by_date(league).items() if played_on >= date), None)


def games_before(games: Sequence[LeagueGame], day: int) -> int:
    """How many of these, which are in order, fall before that day."""
    return bisect_left(games, day, key=lambda game: game.day)


def next_game_of(league: League, team: str) -> LeagueGame | None:
    """Its first that has not begun."""
    in_progress = league.in_progress
    games = league.games_of(team)
    return next((game for game in games if game.number not in league.results and game.number not in in_progress), None)


def next_day(league: League, team: str) -> int:
    """That of its next game, or else the day after its last."""
    if game := next_game_of(league, team):
        return game.day
    return max((game.day for game in league.games_of(team)), default=0) + 1


def day_in_words(league: League, day: int) -> str:
    game = next((game for game in league.schedule if game.day >= day), None)
    if game:
        return game.date or f"game {game.number}"
    game = next((game for game in league.playoff_games if game.day >= day), None)
    return f"game {game.number}" if game else "the playoffs"
