"""Plays a schedule, once or many times. Games that share no team do not depend on one another, so workers share them.

Which worker plays a game changes nothing: its dice come from its number, and its start from its teams' last games.
"""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass
from typing import NamedTuple

from tipoff.batches import Totals, cores, worker_pool
from tipoff.schedule.calendar import Fixture, opening_carries, rounds_of
from tipoff.table.carrying import Carry, Handover
from tipoff.table.chance import Chance
from tipoff.table.games import Tally, play_fast, play_narrated
from tipoff.table.machine import Machine
from tipoff.table.program import Program
from tipoff.table.results import GameRecord
from tipoff.table.tape import Seeded
from tipoff.table.teams import Team

ROUND_GAMES = 200
"""Repeats are played side by side until a round is about this long, so that workers seldom wait for one another."""
MOST_IN_A_TASK = 50
"""Few enough that Ctrl-C is answered at once."""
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


_Outcome = tuple[GameRecord | tuple[Tally, Tally], tuple[Carry, Carry]]


@dataclass(frozen=True, slots=True)
class Played:
    """One game: the `at`th of the schedule, in one repeat. `carried` is what the away and home teams take from it."""

    repeat: int
    at: int
    record: GameRecord
    carried: tuple[Carry, Carry]


class _Table:
    """The rules and all the teams. A worker is given them once."""

    def __init__(self, program: Program, teams: Sequence[Team], seed: int) -> None:
        self.machine, self.teams, self._seed = Machine(program), {team.id: team for team in teams}, seed

    def play(self, order: _Order) -> _Outcome:
        machine, away, home = self.machine, self.teams[order.away], self.teams[order.home]
        chance, carried = Chance(self._seed, order.number), Handover(order.carried)
        result: GameRecord | tuple[Tally, Tally]
        if machine.program.mode == "fast":
            result = play_fast(machine, away, home, order.neutral, chance, carried)
        else:
            game = play_narrated(machine, away, home, order.neutral, Seeded(chance), self._seed, carried)
            result = GameRecord(game.away, game.home, bool(machine.run("overtime")), game.period_names)
        assert carried.after
        return result, carried.after


_workers_table: _Table


def _lay_table(program: Program, teams: Sequence[Team], seed: int) -> None:
    global _workers_table
    _workers_table = _Table(program, teams, seed)


def _play_in_worker(order: _Order) -> _Outcome:
    return _workers_table.play(order)


def play_schedule(
    program: Program,
    teams: Sequence[Team],
    fixtures: Sequence[Fixture],
    seed: int,
    *,
    repeats: int = 1,
    jobs: int | None = 1,
    carries: Mapping[str, Carry] | None = None,
    numbers: Sequence[int] | None = None,
) -> Generator[Played, None, None]:
    """Each repeat's games come in the schedule's order. Repeats are interleaved, in the same way for any `jobs`.

    To go on with a season, give its `carries` so far and the `numbers`, for their dice, of the games in `fixtures`.
    A narrated program plays the same games as a fast one, more slowly, and gives each period's score as well.
    """
    by_id = {team.id: team for team in teams}
    with closing(_outcomes(program, teams, fixtures, seed, repeats, jobs, carries, numbers)) as outcomes:
        for repeat, at, (result, carried) in outcomes:
            if not isinstance(result, GameRecord):
                away, home = result
                result = GameRecord(
                    away.result(by_id[fixtures[at].away], program.report),
                    home.result(by_id[fixtures[at].home], program.report),
                    bool(home.overtimes),
                )
            yield Played(repeat, at, result, carried)


def total_schedule(
    program: Program,
    teams: Sequence[Team],
    fixtures: Sequence[Fixture],
    seed: int,
    *,
    repeats: int = 1,
    jobs: int | None = 1,
    on_game: Callable[[Fixture, float, float], None] | None = None,
) -> Totals:
    """The same games as `play_schedule` plays, only added up, in the order of `teams`. It needs a fast program.

    `on_game` is told of each game, with the away and the home score.
    """
    places, totals = {team.id: at for at, team in enumerate(teams)}, Totals.empty(len(teams))
    with closing(_outcomes(program, teams, fixtures, seed, repeats, jobs, None, None)) as outcomes:
        for _, at, (tallies, _) in outcomes:
            assert isinstance(tallies, tuple)
            away, home = places[fixtures[at].away], places[fixtures[at].home]
            for team, other, tally in zip((away, home), (home, away), tallies, strict=True):
                totals.own[team].add(tally)
                totals.against[other].add(tally.condensed())
            totals.home_wins += tallies[1].wins
            if on_game:
                on_game(fixtures[at], tallies[0].score, tallies[1].score)
    return totals


def _outcomes(
    program: Program,
    teams: Sequence[Team],
    fixtures: Sequence[Fixture],
    seed: int,
    repeats: int,
    jobs: int | None,
    carries: Mapping[str, Carry] | None,
    numbers: Sequence[int] | None,
) -> Generator[tuple[int, int, _Outcome], None, None]:
    if not fixtures:
        return
    table, rounds = _Table(program, teams, seed), rounds_of(fixtures)
    opening = opening_carries(table.machine, teams, fixtures) if carries is None else carries
    dice = numbers or range(len(fixtures))
    together = min(repeats, max(1, ROUND_GAMES * len(rounds) // len(fixtures)))
    if jobs is None:
        jobs = cores() if repeats * len(fixtures) >= LONG_RUN else 1
    workers = min(jobs, 2 * together * len(fixtures) // len(rounds) // FEWEST_TO_SHARE)
    with ExitStack() as stack:
        pool = stack.enter_context(worker_pool(workers, _lay_table, program, teams, seed)) if workers > 1 else None

        def begin(orders: list[_Order]) -> Iterator[_Outcome]:
            if pool is None:
                return map(table.play, orders)
            tasks = workers * -(-len(orders) // (workers * MOST_IN_A_TASK))
            return pool.map(_play_in_worker, orders, chunksize=-(-len(orders) // tasks))

        finished: list[tuple[int, int, _Outcome]] = []
        for first in range(0, repeats, together):
            held = {repeat: dict(opening) for repeat in range(first, min(first + together, repeats))}
            for places in rounds:
                games = [(repeat, at, fixtures[at]) for repeat in held for at in places]
                under_way = begin(
                    [
                        _Order(
                            game.away,
                            game.home,
                            game.neutral,
                            repeat * len(fixtures) + dice[at],
                            (held[repeat][game.away], held[repeat][game.home]),
                        )
                        for repeat, at, game in games
                    ]
                )
                # The caller deals with one round while the workers play the next.
                yield from finished
                finished = []
                for (repeat, at, game), outcome in zip(games, under_way, strict=True):
                    held[repeat][game.away], held[repeat][game.home] = outcome[1]
                    finished.append((repeat, at, outcome))
        yield from finished
