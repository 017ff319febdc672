"""Has the automatic coach play the games that are due, with one transaction for each round.

A game's dice come from the seed and its number, and its start from the games before it on the schedule.
So it makes no difference how the work is split among commands, or among workers.
"""

from bisect import bisect_right
from collections.abc import Generator, Iterator
from dataclasses import dataclass
from itertools import groupby, takewhile

from tipoff.api.simulation import GameToRecord, Recorded, recording_rounds, rounds_of
from tipoff.errors import Hint, TipoffError
from tipoff.model.results import GameRecord, SideResult
from tipoff.model.teams import Team
from tipoff_tools.league.carryover import carries_into, effects_of
from tipoff_tools.league.days import last_day_by
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.arrivals import arrivals_at
from tipoff_tools.league.moves.orders import gives_orders
from tipoff_tools.league.moves.rosters import team_in
from tipoff_tools.league.results import NO_EVENTS, check_is_not_in_progress, check_is_open, events_json, record_game
from tipoff_tools.league.rows import REAL, SIMULATED, LeagueGame, Move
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
        return cls(None if everything else next_stop(league) if to is None else last_day_by(league, to), mine_too)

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
        stage, fingerprint = league.stage_of(due[0]), (league.fingerprint, league.rows(Move))
        rules, keys = league.rules_and_cards(stage).rules, _keyed_teams(league, due, stage)
        teams = {key: team for team, key in keys.items()}
        with recording_rounds(rules, teams, seed, len(due), jobs, gives_orders(league)) as play:
            for games in _rounds(league, stretch, stage):
                if not _keyed_teams(league, games, stage).keys() <= keys.keys():
                    break
                specs = [_spec(league, game, keys) for game in games]
                results = list(zip(games, specs, play(specs), strict=True))
                recorded = []
                with league.changing():
                    is_same_league = (league.fingerprint, league.rows(Move)) == fingerprint
                    for game, spec, played in results:
                        if is_same_league and _record(league, stretch, game, spec, played):
                            recorded.append(game)
                yield from recorded
                if len(recorded) < len(games):
                    break


def _keyed_teams(league: League, games: list[LeagueGame], stage: Stage) -> dict[Team, str]:
    """Every roster that plays in these games, and those that no move has changed, each with a key of its own."""
    moved = (team_in(league, team, game, stage) for game in games for team in game.teams)
    return {team: str(at) for at, team in enumerate(dict.fromkeys([*league.teams(stage).values(), *moved]))}


def _rounds(league: League, stretch: GameRange, stage: Stage) -> Iterator[list[LeagueGame]]:
    """Runs of games in which no team plays twice and no player changes teams, so that none depends on another."""
    arrivals = sorted({spell.start for team in league.members for spell in arrivals_at(league, team)})
    while due := list(takewhile(lambda game: league.stage_of(game) == stage, stretch.due(league))):
        periods = (list(games) for _, games in groupby(due, lambda game: bisect_right(arrivals, game.day)))
        rounds = ([own[at] for at in places] for own in periods for places in rounds_of(game.teams for game in own))
        for round_ in rounds:
            if games := [game for game in round_ if stretch.is_due(league, game)]:
                yield games
            # In the playoffs, a round's results decide which games come next.
            if stage == "playoff":
                break


def _spec(league: League, game: LeagueGame, keys: dict[Team, str]) -> GameToRecord:
    carried, stage = carries_into(league, game), league.stage_of(game)
    away, home = (keys[team_in(league, team, game, stage)] for team in game.teams)
    return GameToRecord(away, home, game.dice, game.neutral, carried, stage == "playoff", league.is_mine(game))


def _record(league: League, stretch: GameRange, game: LeagueGame, spec: GameToRecord, played: Recorded) -> bool:
    """Not if another command has meanwhile played the game, or changed what it starts from."""
    if not stretch.is_due(league, game) or carries_into(league, game) != spec.carried:
        return False
    assert spec.carried and played.carried
    effects = effects_of(league, (team_in(league, team, game) for team in game.teams), spec.carried, played.carried)
    record_game(league, game, played.record, SIMULATED, effects, events_json(played.game) if played.game else NO_EVENTS)
    return True


def _copy_real_score(league: League, game: LeagueGame) -> None:
    if game.real_away is None or game.real_home is None:
        raise TipoffError(f"The schedule gives no real score for {game}.", Hint("drop_real_scores"))
    scores = zip(game.teams, (game.real_away, game.real_home), strict=True)
    away, home = (SideResult(team, league.names[team], score, {}, ()) for team, score in scores)
    record_game(league, game, GameRecord(away, home), REAL)
