"""Plays a schedule, once or many times. Games that share no team do not depend on one another, so workers share them.

Which worker plays a game changes nothing: its dice come from its number, and its start from its teams' last games.
"""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Program
from tipoff.backends.wasm.engine import chosen_backend
from tipoff.backends.wasm.machine import plays_natively
from tipoff.loader.rules import Rules
from tipoff.model.report import Report
from tipoff.model.results import GameRecord
from tipoff.model.schedule import Carry, Fixture
from tipoff.model.teams import Team
from tipoff.simulation.batches import Batch, BatchPlayer, GameSpec, Recorded, Recorder
from tipoff.simulation.calendar import Dates, last_played, opening_carries, rested, rounds_of
from tipoff.simulation.games import Tally, results_of_game
from tipoff.simulation.runner import Runner, count_workers

ROUND_GAMES = 200
"""Repeats are played side by side until a round is about this long, so that workers seldom wait for one another."""
FEWEST_TO_SHARE = 4
"""Shorter rounds are played sooner than they are handed out."""
MOST_IN_A_BATCH = 50
"""Few enough that Ctrl-C is answered at once."""
LONG_RUN, LONG_NARRATED_RUN = 600, 100
"""From this many games, every core is used."""


class Played(NamedTuple):
    """One game of the schedule, in one repeat. The pairs are away and home."""

    repeat: int
    fixture: Fixture
    teams: tuple[Team, Team]
    tallies: tuple[Tally, Tally]
    report: Report

    def record(self) -> GameRecord:
        away, home = results_of_game(self.tallies, self.teams, self.report)
        return GameRecord(away, home, bool(self.tallies[1].overtimes))


def play_schedule(
    program: Program, teams: Sequence[Team], fixtures: Sequence[Fixture], seed: int, repeats: int, jobs: int | None
) -> Generator[Played, None, None]:
    """Each repeat's games come in the schedule's order. Repeats are interleaved, in the same way for any `jobs`."""
    if not fixtures:
        return
    by_id, opening = {team.id: team for team in teams}, opening_carries(Machine(program), teams, fixtures)
    earlier = last_played(fixtures)
    rounds = list(rounds_of(game.teams for game in fixtures))
    together = min(repeats, max(1, ROUND_GAMES * len(rounds) // len(fixtures)))
    busy = 2 * together * len(fixtures) // len(rounds) // FEWEST_TO_SHARE
    # Native code plays a game sooner than a worker could send it back.
    workers = 1 if plays_natively(program) else count_workers(jobs, repeats * len(fixtures) >= LONG_RUN, busy)
    with Runner(partial(BatchPlayer, program, by_id, seed), workers) as runner:
        finished: list[Played] = []
        for first in range(0, repeats, together):
            held = {repeat: dict(opening) for repeat in range(first, min(first + together, repeats))}
            for places in rounds:
                games = [(repeat, at, fixtures[at]) for repeat in held for at in places]
                specs = [
                    _spec(game, repeat * len(fixtures) + at, held[repeat], earlier[at], program.report)
                    for repeat, at, game in games
                ]
                results = runner.play_round(BatchPlayer.tally, specs, MOST_IN_A_BATCH)
                # The caller deals with one round while the workers play the next.
                yield from finished
                finished = []
                for (repeat, _, game), (tallies, carried) in zip(games, results, strict=True):
                    assert carried
                    held[repeat][game.away], held[repeat][game.home] = carried
                    finished.append(Played(repeat, game, (by_id[game.away], by_id[game.home]), tallies, program.report))
        yield from finished


def _spec(game: Fixture, number: int, held: Mapping[str, Carry], earlier: Dates, report: Report) -> GameSpec:
    away, home = (rested(report, held[team], earlier.get(team), game.date) for team in game.teams)
    return GameSpec(game.away, game.home, number, game.neutral, (away, home))


@contextmanager
def recording_rounds(
    rules: Rules, teams: Mapping[str, Team], seed: int, games: int, jobs: int | None, takes_orders: bool = False
) -> Iterator[Callable[[Batch], Iterator[Recorded]]]:
    """For a league, whose next round depends on the last. Gives what plays a round, of about `games` in all."""
    fast = None if chosen_backend() == "python" else rules.ordered_program() if takes_orders else rules.program("fast")
    fast = fast if fast and plays_natively(fast) else None
    workers = 1 if fast else count_workers(jobs, games >= LONG_NARRATED_RUN, min(len(teams) // 2, games))
    prepare = partial(Recorder, rules.program("narrated"), fast, teams, seed)
    with Runner(prepare, workers) as runner:
        yield partial(runner.play_round, Recorder.record, most=1)
