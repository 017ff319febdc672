"""Plays a schedule, once or many times. Games that share no team do not depend on one another, so workers share them.

Which worker plays a game changes nothing: its dice come from its number, and its start from its teams' last games.
"""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Program
from tipoff.model.results import GameRecord
from tipoff.model.schedule import Carry, Fixture
from tipoff.model.teams import Team
from tipoff.runtime.rng import Rng
from tipoff.simulation.batches import Totals
from tipoff.simulation.calendar import opening_carries, rounds_of
from tipoff.simulation.carrying import Handover
from tipoff.simulation.games import Tally, play_fast
from tipoff.simulation.workers import cores, shared_among

ROUND_GAMES = 200
"""Repeats are played side by side until a round is about this long, so that workers seldom wait for one another."""
FEWEST_TO_SHARE = 4
"""Shorter rounds are played sooner than they are handed out."""
LONG_RUN = 600


class _Order(NamedTuple):
    """All that a worker is sent for one game."""

    away: str
    home: str
    neutral: bool
    number: int
    carried: tuple[Carry, Carry]


_Outcome = tuple[tuple[Tally, Tally], tuple[Carry, Carry]]
"""The away and the home team's sums, and what each carries on."""


@dataclass(frozen=True, slots=True)
class Played:
    """One game: the `at`th of the schedule, in one repeat."""

    repeat: int
    at: int
    record: GameRecord


class _Table:
    """The rules and all the teams. A worker is given them once."""

    def __init__(self, program: Program, teams: Sequence[Team], seed: int) -> None:
        self._machine, self._teams, self._seed = Machine(program), {team.id: team for team in teams}, seed

    def __call__(self, order: _Order) -> _Outcome:
        away, home, carried = self._teams[order.away], self._teams[order.home], Handover(order.carried)
        tallies = play_fast(self._machine, away, home, order.neutral, Rng(self._seed, order.number), carried)
        assert carried.after
        return tallies, carried.after


def play_schedule(
    program: Program,
    teams: Sequence[Team],
    fixtures: Sequence[Fixture],
    seed: int,
    *,
    repeats: int = 1,
    jobs: int | None = 1,
) -> Generator[Played, None, None]:
    """Each repeat's games come in the schedule's order. Repeats are interleaved, in the same way for any `jobs`."""
    by_id = {team.id: team for team in teams}
    with closing(_outcomes(program, teams, fixtures, seed, repeats, jobs)) as outcomes:
        for repeat, at, (away, home) in outcomes:
            away_result = away.result(by_id[fixtures[at].away], program.report)
            home_result = home.result(by_id[fixtures[at].home], program.report)
            yield Played(repeat, at, GameRecord(away_result, home_result, bool(home.overtimes)))


def total_schedule(
    program: Program,
    teams: Sequence[Team],
    fixtures: Sequence[Fixture],
    seed: int,
    *,
    repeats: int = 1,
    jobs: int | None = 1,
    progress: Callable[[int], None],
) -> Totals:
    """The same games as `play_schedule` plays, only added up, in the order of `teams`."""
    places, totals = {team.id: at for at, team in enumerate(teams)}, Totals.empty(len(teams))
    with closing(_outcomes(program, teams, fixtures, seed, repeats, jobs)) as outcomes:
        for _, at, tallies in outcomes:
            away, home = places[fixtures[at].away], places[fixtures[at].home]
            for team, other, tally in zip((away, home), (home, away), tallies, strict=True):
                totals.own[team].add(tally)
                totals.against[other].add(tally.condensed())
            totals.home_wins += tallies[1].wins
            progress(1)
    return totals


def _outcomes(
    program: Program, teams: Sequence[Team], fixtures: Sequence[Fixture], seed: int, repeats: int, jobs: int | None
) -> Generator[tuple[int, int, tuple[Tally, Tally]], None, None]:
    """The repeat, the place in the schedule and the sums of each game. The program must be a fast one."""
    if not fixtures:
        return
    opening, rounds = opening_carries(Machine(program), teams, fixtures), rounds_of(fixtures)
    together = min(repeats, max(1, ROUND_GAMES * len(rounds) // len(fixtures)))
    if jobs is None:
        jobs = cores() if repeats * len(fixtures) >= LONG_RUN else 1
    workers = min(jobs, 2 * together * len(fixtures) // len(rounds) // FEWEST_TO_SHARE)
    with shared_among(workers, partial(_Table, program, teams, seed)) as begin:
        finished: list[tuple[int, int, tuple[Tally, Tally]]] = []
        for first in range(0, repeats, together):
            held = {repeat: dict(opening) for repeat in range(first, min(first + together, repeats))}
            for places in rounds:
                games = [(repeat, at, fixtures[at]) for repeat in held for at in places]
                under_way = begin(
                    [_order(game, repeat * len(fixtures) + at, held[repeat]) for repeat, at, game in games]
                )
                # The caller deals with one round while the workers play the next.
                yield from finished
                finished = []
                for (repeat, at, game), (tallies, carried) in zip(games, under_way, strict=True):
                    held[repeat][game.away], held[repeat][game.home] = carried
                    finished.append((repeat, at, tallies))
        yield from finished


def _order(game: Fixture, number: int, held: Mapping[str, Carry]) -> _Order:
    return _Order(game.away, game.home, game.neutral, number, (held[game.away], held[game.home]))
