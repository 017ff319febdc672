"""Has the automatic coach play the games that are due, one transaction each.

A game's dice come from the seed and its number, and its start from the games before it on the schedule.
So it makes no difference how the work is split among commands.
"""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass

from tipoff.errors import TipoffError
from tipoff.table.carrying import Handover
from tipoff.table.chance import Chance
from tipoff.table.games import play_narrated
from tipoff.table.results import GameRecord, SideResult
from tipoff.table.tape import Seeded
from tipoff_tools.league.carrying import carries_into, effects_of
from tipoff_tools.league.keeping import KeptLeague
from tipoff_tools.league.league import League
from tipoff_tools.league.recording import check_is_not_adjourned, check_is_open, is_undecided, record_game
from tipoff_tools.league.rows import REAL, SIMULATED, LeagueGame

MOST_REPLAYS = 100
"""Of a tied playoff game, in a sport that has ties."""


@dataclass(frozen=True)
class Stretch:
    """Which games to play. With no `last_day`, all of them; with `only`, that one, whoever's it is."""

    last_day: int | None
    mine_too: bool = False
    only: int | None = None

    @classmethod
    def of(cls, league: League, to: str | None, everything: bool, number: int | None, mine_too: bool) -> "Stretch":
        """Unless told how far, up to the day of my next game."""
        if number is not None:
            check_is_open(league, league.game(number))
            check_is_not_adjourned(league, league.game(number))
            return cls(None, only=number)
        return cls(None if everything else next_stop(league) if to is None else _day_named(league, to), mine_too)

    def due(self, league: League) -> Iterator[LeagueGame]:
        adjourned = league.adjourned
        for game in league.open_games:
            is_wanted = (self.mine_too or not league.is_mine(game)) if self.only is None else game.number == self.only
            if is_wanted and game.number not in adjourned and (self.last_day is None or game.day <= self.last_day):
                yield game


def next_stop(league: League) -> int:
    """The day of my next game, or if I have none, the next on which anyone plays."""
    games = league.open_games
    return next((game.day for game in (*filter(league.is_mine, games), *games)), 0)


def _day_named(league: League, wanted: str) -> int:
    """The last day that is on or before a date, or the day of a game."""
    if wanted.isdecimal() and len(wanted) < 8:
        return league.game(int(wanted)).day
    try:
        date = datetime.date.fromisoformat(wanted)
    except ValueError:
        raise TipoffError(f"`{wanted}` is neither a date, such as 2023-01-31, nor the number of a game.") from None
    dated = [(game.played_on, game.day) for game in league.schedule if game.played_on]
    if not dated:
        raise TipoffError("This schedule has no dates. Give the number of a game instead.")
    if date < (opening := min(dated)[0]):
        raise TipoffError(f"The season does not open until {opening}. Give a later date.")
    return max(day for when, day in dated if when <= date)


def simulate(league: KeptLeague, stretch: Stretch, seed: int | None, real_scores: bool) -> Iterator[LeagueGame]:
    """Gives each game once it is safely in the file."""
    league.teams()
    while True:
        with league.changing():
            if (game := next(stretch.due(league), None)) is None:
                return
            if real_scores:
                _copy_real_score(league, game)
            else:
                _play(league, game, league.settings.seed if seed is None else seed)
        yield game


def _play(league: League, game: LeagueGame, seed: int) -> None:
    stage = league.stage_of(game)
    machine, teams = league.materials(stage).machine(), league.teams(stage)
    before = carries_into(league, game)
    for dice in range(seed, seed + MOST_REPLAYS):
        carried, source = Handover(before), Seeded(Chance(dice, game.dice))
        played = play_narrated(machine, teams[game.away], teams[game.home], game.neutral, source, dice, carried)
        record = GameRecord(played.away, played.home, bool(machine.run("overtime")), played.period_names)
        if not is_undecided(league, game, record):
            break
    assert carried.after
    effects = effects_of(league, game, before, carried.after)
    record_game(league, game, record, SIMULATED, effects, played if league.is_mine(game) else None)


def _copy_real_score(league: League, game: LeagueGame) -> None:
    if game.real_away is None or game.real_home is None:
        raise TipoffError(f"The schedule gives no real score for {game}. Play it without --real-scores.")
    scores = zip(game.teams, (game.real_away, game.real_home), strict=True)
    away, home = (SideResult(team, league.names[team], score, {}, ()) for team, score in scores)
    record_game(league, game, GameRecord(away, home), REAL)
