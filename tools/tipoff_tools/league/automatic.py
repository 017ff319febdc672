"""Plays a league's game with the automatic coach. It may be in a worker process, so none of this touches the file."""

from collections.abc import Mapping
from typing import NamedTuple

from tipoff.api.simulation import Handover, Machine, Program, Rng, Seeded, play_narrated
from tipoff.model.results import GameRecord
from tipoff.model.schedule import Carry
from tipoff.model.teams import Team
from tipoff_tools.league.recording import NO_STORY, story_of
from tipoff_tools.league.rows import LeagueGame

MOST_REPLAYS = 100
"""Of a tied playoff game, in a sport that has ties."""


class Order(NamedTuple):
    game: LeagueGame
    before: tuple[Carry, Carry]
    needs_winner: bool
    keeps_story: bool


class Outcome(NamedTuple):
    record: GameRecord
    after: tuple[Carry, Carry]
    story: str


class AutomaticTable:
    """The rules and all the teams. A worker is given them once."""

    def __init__(self, program: Program, teams: Mapping[str, Team], seed: int) -> None:
        self._machine, self._teams, self._seed = Machine(program), teams, seed

    def __call__(self, order: Order) -> Outcome:
        game, machine = order.game, self._machine
        away, home = (self._teams[key] for key in game.teams)
        for seed in range(self._seed, self._seed + MOST_REPLAYS):
            carried, source = Handover(order.before), Seeded(Rng(seed, game.dice))
            played = play_narrated(machine, away, home, game.neutral, source, seed, carried)
            if not order.needs_winner or played.away.score != played.home.score:
                break
        assert carried.after
        record = GameRecord(played.away, played.home, bool(machine.run("overtime")), played.period_names)
        return Outcome(record, carried.after, story_of(played) if order.keeps_story else NO_STORY)
