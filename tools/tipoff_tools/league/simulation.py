"""Has the automatic coach play the games that are due, with one transaction for each round.

A game's dice come from the seed and its number, and its start from the games before it on the schedule.
So it makes no difference how the work is split among commands, or among workers.
"""

import datetime
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from itertools import takewhile

from tipoff.api.simulation import GameToRecord, Recorded, recording_rounds, rounds_of
from tipoff.errors import Hint, TipoffError
from tipoff.model.results import GameRecord, SideResult
from tipoff_tools.league.carryover import carries_into, effects_of
from tipoff_tools.league.league import League
from tipoff_tools.league.results import NO_EVENTS, check_is_not_in_progress, check_is_open, events_json, record_game
from tipoff_tools.league.rows import REAL, SIMULATED, LeagueGame
from tipoff_tools.league.rules_and_cards import Stage
from tipoff_tools.league.store import StoredLeague


@dataclass(frozen=True)
class GameRange:
    """Which games to play. With no `last_day`, all of them; with `only`, that one, whoever's it is."""

    last_day: int | None
    mine_too: bool = False
    only: int | None = None

    @classmethod
    def of(cls, league: League, to: str | None, everything: bool, number: int | None, mine_too: bool) -> "GameRange":
        """Unless told how far, up to the day of my next game."""
        if number is not None:
            check_is_open(league, league.game(number))
            check_is_not_in_progress(league, league.game(number))
            return cls(None, only=number)
        return cls(None if everything else next_stop(league) if to is None else _day_named(league, to), mine_too)

    def due(self, league: League) -> Iterator[LeagueGame]:
        return (game for game in league.open_games if self.is_due(league, game))

    def is_due(self, league: League, game: LeagueGame) -> bool:
        is_wanted = (self.mine_too or not league.is_mine(game)) if self.only is None else game.number == self.only
        is_begun = game.number in league.results or game.number in league.in_progress
        is_in_time = self.last_day is None or game.day <= self.last_day
        return is_wanted and is_in_time and not is_begun and league.find_game(game.number) == game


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


def take_real_scores(league: StoredLeague, stretch: GameRange) -> Generator[LeagueGame, None, None]:
    for game in list(stretch.due(league)):
        with league.changing():
            if not stretch.is_due(league, game):
                continue
            _copy_real_score(league, game)
        yield game


def simulate(
    league: StoredLeague, stretch: GameRange, seed: int | None, jobs: int | None
) -> Generator[LeagueGame, None, None]:
    """Gives each game once it is safely in the file. Games are played with the file free for other commands."""
    league.teams()
    seed = league.settings.seed if seed is None else seed
    while due := list(stretch.due(league)):
        stage, fingerprint = league.stage_of(due[0]), league.fingerprint
        rules = league.rules_and_cards(stage).rules
        with recording_rounds(rules, league.teams(stage), seed, len(due), jobs) as play:
            for games in _rounds(league, stretch, stage):
                specs = [_spec(league, game) for game in games]
                results = list(zip(games, specs, play(specs), strict=True))
                with league.changing():
                    is_same_league = league.fingerprint == fingerprint
                    recorded = [each[0] for each in results if is_same_league and _record(league, stretch, *each)]
                yield from recorded
                if len(recorded) < len(games):
                    break


def _rounds(league: League, stretch: GameRange, stage: Stage) -> Iterator[list[LeagueGame]]:
    """Runs of games in which no team plays twice, so that none depends on another."""
    while due := list(takewhile(lambda game: league.stage_of(game) == stage, stretch.due(league))):
        for places in rounds_of(game.teams for game in due):
            if games := [due[at] for at in places if stretch.is_due(league, due[at])]:
                yield games
            # In the playoffs, a round's results decide which games come next.
            if stage == "playoff":
                break


def _spec(league: League, game: LeagueGame) -> GameToRecord:
    carried, is_playoff = carries_into(league, game), league.stage_of(game) == "playoff"
    return GameToRecord(game.away, game.home, game.dice, game.neutral, carried, is_playoff, league.is_mine(game))


def _record(league: League, stretch: GameRange, game: LeagueGame, spec: GameToRecord, played: Recorded) -> bool:
    """Not if another command has meanwhile played the game, or changed what it starts from."""
    if not stretch.is_due(league, game) or carries_into(league, game) != spec.carried:
        return False
    assert spec.carried and played.carried
    effects = effects_of(league, game, spec.carried, played.carried)
    record_game(league, game, played.record, SIMULATED, effects, events_json(played.game) if played.game else NO_EVENTS)
    return True


def _copy_real_score(league: League, game: LeagueGame) -> None:
    if game.real_away is None or game.real_home is None:
        raise TipoffError(f"The schedule gives no real score for {game}.", Hint("drop_real_scores"))
    scores = zip(game.teams, (game.real_away, game.real_home), strict=True)
    away, home = (SideResult(team, league.names[team], score, {}, ()) for team, score in scores)
    record_game(league, game, GameRecord(away, home), REAL)
