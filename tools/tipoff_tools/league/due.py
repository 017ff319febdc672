"""The one thing that a league most needs next."""

from dataclasses import dataclass
from typing import Literal

from tipoff_tools.league.league import League
from tipoff_tools.league.rows import LeagueGame
from tipoff_tools.league.simulation import GameRange, next_stop

Step = Literal["draft", "resume", "catch up", "play", "day", "round", "rest", "playoffs", "over"]


@dataclass(frozen=True)
class Due:
    """`game` is the person's own next. `stretch` is what the step simulates, which is `count` games or more."""

    step: Step
    game: LeagueGame | None = None
    stretch: GameRange | None = None
    count: int = 0


def what_is_due(league: League) -> Due:
    if league.is_drafting:
        return Due("draft")
    if not (games := league.open_games):
        return Due("over" if league.champion else "playoffs")
    if league.in_progress:
        return Due("resume", league.next_game)
    if any(map(league.is_mine, games)):
        game = league.next_game
        # Those of the same day can wait, so that opening night begins with the person's own game.
        is_behind = any(GameRange(game.day - 1).due(league))
        return _simulating(league, "catch up", game.day, game) if is_behind else Due("play", game)
    if not league.mine:
        return _simulating(league, "day", next_stop(league))
    return _simulating(league, "round", end_of_round(league)) if league.series else _simulating(league, "rest", None)


def _simulating(league: League, step: Step, last_day: int | None, game: LeagueGame | None = None) -> Due:
    stretch = GameRange(last_day)
    return Due(step, game, stretch, sum(1 for _ in stretch.due(league)))


def end_of_round(league: League) -> int:
    """The last day of the earliest round of the playoffs that is not over."""
    round_ = next(series.round for series in league.series if series.games and not series.winner)
    return round_.first_day + len(round_.venues) - 1
