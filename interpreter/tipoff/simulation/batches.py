"""Plays a batch of games in this process. Every run of many games reaches the back end here, and nowhere else."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Program
from tipoff.model.results import Game, GameRecord
from tipoff.model.schedule import Carry
from tipoff.model.teams import Team
from tipoff.runtime.rng import Rng
from tipoff.runtime.sources import Seeded
from tipoff.simulation.carrying import Handover
from tipoff.simulation.games import Tally, play_fast, play_narrated

MOST_REPLAYS = 100
"""Of a tied game that needs a winner, in a sport that has ties."""


class GameSpec(NamedTuple):
    """One game to play. The teams are given by their keys, and the dice by the seed and `number`."""

    away: str | int
    home: str | int
    number: int
    neutral: bool = False
    carried: tuple[Carry, Carry] | None = None
    needs_winner: bool = False
    keeps_events: bool = False
    """This and `needs_winner` are for narrated games."""


Batch = Sequence[GameSpec]


class Tallied(NamedTuple):
    """The away and the home team's sums, and what each carries on, if they carried anything in."""

    tallies: tuple[Tally, Tally]
    carried: tuple[Carry, Carry] | None


class Narrated(NamedTuple):
    record: GameRecord
    carried: tuple[Carry, Carry] | None
    game: Game | None
    """With its play-by-play, if that was to be kept."""


class BatchPlayer:
    """The rules, all the teams and the seed. One game never affects the next, except in `hits`."""

    def __init__(self, program: Program, teams: Mapping[Any, Team], seed: int, counts_cards: bool = False) -> None:
        self._machine, self._teams, self._seed = Machine(program), teams, seed
        self._machine.counts_cards = counts_cards
        self.hits = self._machine.hits

    def tally(self, batch: Batch) -> list[Tallied]:
        """For a fast program."""
        results = []
        for spec in batch:
            away, home = self._teams[spec.away], self._teams[spec.home]
            carried = Handover(spec.carried) if spec.carried else None
            tallies = play_fast(self._machine, away, home, spec.neutral, Rng(self._seed, spec.number), carried)
            results.append(Tallied(tallies, carried.after if carried else None))
        return results

    def narrate(self, batch: Batch) -> list[Narrated]:
        """For a narrated program, which alone gives the score of each period."""
        return [self._narrated(spec) for spec in batch]

    def _narrated(self, spec: GameSpec) -> Narrated:
        machine, away, home = self._machine, self._teams[spec.away], self._teams[spec.home]
        for seed in range(self._seed, self._seed + MOST_REPLAYS):
            carried = Handover(spec.carried) if spec.carried else None
            game = play_narrated(machine, away, home, spec.neutral, Seeded(Rng(seed, spec.number)), seed, carried)
            if not spec.needs_winner or game.home.outcome_against(game.away) != 0:
                break
        record = GameRecord(game.away, game.home, bool(machine.run("overtime")), game.period_names)
        kept = game if spec.keeps_events else None
        return Narrated(record, carried.after if carried else None, kept)


def play_seeded(machine: Machine, away: Team, home: Team, neutral: bool, seed: int) -> Game:
    """The first game of a run from that seed, narrated."""
    return play_narrated(machine, away, home, neutral, Seeded(Rng(seed, 0)), seed)
