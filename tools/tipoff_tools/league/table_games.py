"""Plays a league's game at the table. The league's file keeps it from prompt to prompt."""

import json
from dataclasses import replace
from typing import Any

from tipoff.api.live import GameStart, LiveGame
from tipoff.errors import Hint, Message, TipoffError
from tipoff.model.live import SEATS
from tipoff.model.schedule import Carry
from tipoff.model.teams import Team
from tipoff_tools.game.progress import DamagedGame, Progress, Seats
from tipoff_tools.league import removals
from tipoff_tools.league.carryover import carries_into, effects_of
from tipoff_tools.league.league import League
from tipoff_tools.league.moves.rosters import Roster, roster_in, with_roster
from tipoff_tools.league.moves.terms import orders_of
from tipoff_tools.league.results import NEEDS_A_WINNER, check_is_open, events_json, is_undecided, record_game
from tipoff_tools.league.rows import PLAYED, GameInProgress, LeagueGame
from tipoff_tools.league.rules_and_cards import Stage
from tipoff_tools.league.store import StoredLeague


def _start_of(league: League, game: LeagueGame) -> str:
    """It is kept with the game, which so goes on as it began, whatever moves are made meanwhile."""
    sides = zip(carries_into(league, game), (roster_in(league, team, game) for team in game.teams), strict=True)
    return json.dumps([carry if roster is None else {**carry, "roster": roster} for carry, roster in sides])


def _carry(stored: Any) -> Carry:
    return Carry(team=stored["team"], players=stored["players"], orders=[*orders_of(stored.get("orders", ()))])


def _roster(stored: Any) -> Roster | None:
    return tuple((name, source) for name, source in stored["roster"]) if "roster" in stored else None


def usual_seats(league: League, game: LeagueGame) -> Seats:
    """A person coaches his own teams, or else both."""
    return Seats(tuple(seat for seat, team in zip(SEATS, game.teams, strict=True) if team in league.mine) or SEATS)


class TableGame:
    """A league's game that a person is playing. It will not write over what another command has done meanwhile."""

    def __init__(self, league: StoredLeague, game: LeagueGame, seed: int | None) -> None:
        check_is_open(league, game)
        self.league, self.game, self._fingerprint = league, game, league.fingerprint
        self._saved = league.in_progress.get(game.number)
        seed = league.settings.seed if seed is None else seed
        self.row = self._saved or GameInProgress(game.number, seed, _start_of(league, game), "")
        with league.decoding(f"the start of {game}"):
            carried = json.loads(self.row.carried)[:2]
            away, home = map(_carry, carried)
            self._rosters = {team: _roster(each) for team, each in zip(game.teams, carried, strict=True)}
        self._as_begun, neutral = removals.as_begun(league, game, self.row)
        stage = league.stage_of(game)
        rules, teams = self._as_begun.rules_and_cards(stage).rules, self._teams(stage)
        self.start = GameStart(rules, rules.program("live"), teams, neutral, self.row.seed, game.dice, (away, home))

    def _teams(self, stage: Stage) -> tuple[Team, Team]:
        with self.league.decoding(f"the start of {self.game}"):
            away, home = (with_roster(self._as_begun, team, own, stage) for team, own in self._rosters.items())
        return away, home

    @property
    def whereabouts(self) -> Message:
        league, number = self.league, self.game.number
        go_on = league.hint("go_on_with", game=number) if league.in_progress.keys() - {number} else league.hint("go_on")
        return Message("The league keeps this game as you go.", go_on)

    def seats(self) -> Seats:
        """As they were when the game was left, if it was."""
        return stored.seats if (stored := self.load()) else usual_seats(self.league, self.game)

    def load(self) -> Progress | None:
        try:
            return Progress.from_text(self.row.progress) if self.row.progress else None
        except DamagedGame as fault:
            raise self.cannot_go_on(f"It {fault}") from None

    def save(self, progress: Progress) -> None:
        row = replace(self.row, progress=progress.as_text())
        with self.league.changing():
            self._check_is_still_ours()
            self.league.put(row)
        self._saved = self.row = row

    def record(self, played: LiveGame) -> None:
        """Once it is over."""
        league, game, record = self.league, self.game, played.record()
        assert played.carried and played.carried.after
        with league.changing():
            self._check_is_still_ours()
            if not is_undecided(league, game, record):
                league.remove(self.row)
                effects = effects_of(self._as_begun, self._teams("season"), played.carried.before, played.carried.after)
                record_game(league, game, record, PLAYED, effects, events_json(played.result()))
                return
            removals.set_aside(league, game.number)
        raise TipoffError(NEEDS_A_WINNER, Hint("change_seed"))

    def cannot_go_on(self, why: str) -> TipoffError:
        number = self.game.number
        message = f"Game {number} cannot go on from where it was left. {why}"
        return TipoffError(message, self.league.hint("give_up", game=number))

    def _check_is_still_ours(self) -> None:
        check_is_open(self.league, self.game)
        if self.league.in_progress.get(self.game.number) != self._saved or self.league.fingerprint != self._fingerprint:
            message = f"Another command or tab has changed {self.game}, so this step was not saved."
            raise TipoffError(message, self.league.hint("go_on"))
