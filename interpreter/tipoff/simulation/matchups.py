"""Plays the same matchups many times, from the start or from a checkpoint."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from tipoff.backends.python.program import Program
from tipoff.backends.wasm.machine import plays_natively
from tipoff.model.results import Simulation
from tipoff.model.teams import Team
from tipoff.simulation.batches import BatchPlayer, GameSpec
from tipoff.simulation.games import Tally
from tipoff.simulation.runner import NATIVE_SPEED, repeat_games

if TYPE_CHECKING:
    from concurrent.futures import Executor


def simulate(
    program: Program,
    teams: Sequence[Team],
    neutral: bool,
    games: int,
    seed: int,
    jobs: int | None,
    progress: Callable[[int], None] | None,
    executor: "Executor | None",
) -> Simulation:
    """`teams` are the away and the home team."""
    away, home = totals = Tally(), Tally()
    prepare, fixtures = partial(BatchPlayer, program, dict(enumerate(teams)), seed), [GameSpec(0, 1, 0, neutral)]
    speed = NATIVE_SPEED if plays_natively(program) else 1
    repeat_games(
        prepare, BatchPlayer.total, partial(_add_both, totals), fixtures, games, jobs, progress, executor, speed
    )
    sides = (tally.result(team, program.report) for tally, team in zip(totals, teams, strict=True))
    return Simulation(seed, games, away.wins, home.wins, home.overtimes, *sides)


def _add_both(totals: tuple[Tally, Tally], more: tuple[Tally, Tally]) -> None:
    totals[0].add(more[0])
    totals[1].add(more[1])
