"""Plays a schedule, once or many times. Games that share no team do not depend on one another, so workers share them.

Which worker plays a game changes nothing: its dice come from its number, and its start from its teams' last games.
"""

from collections.abc import Callable, Generator, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from functools import partial

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Program
from tipoff.model.results import GameRecord
from tipoff.model.schedule import Carry, Fixture
from tipoff.model.teams import Team
from tipoff.simulation.batches import Batch, BatchPlayer, GameSpec, Narrated
from tipoff.simulation.calendar import opening_carries, rounds_of
from tipoff.simulation.games import Tally
from tipoff.simulation.runner import Runner, count_workers

ROUND_GAMES = 200
"""Repeats are played side by side until a round is about this long, so that workers seldom wait for one another."""
FEWEST_TO_SHARE = 4
"""Shorter rounds are played sooner than they are handed out."""
MOST_IN_A_BATCH = 50
"""Few enough that Ctrl-C is answered at once."""
LONG_RUN, LONG_NARRATED_RUN = 600, 100
"""From this many games, every core is used."""


@dataclass(frozen=True, slots=True)
class Played:
    """One game: the `at`th of the schedule, in one repeat."""

    repeat: int
    at: int
    record: GameRecord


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
) -> list[tuple[Tally, Tally]]:
    """The same games as `play_schedule` plays, only added up: each team's own sums, and its opponents'."""
    totals = {team.id: (Tally(), Tally()) for team in teams}
    with closing(_outcomes(program, teams, fixtures, seed, repeats, jobs)) as outcomes:
        for _, at, tallies in outcomes:
            (away, against_away), (home, against_home) = totals[fixtures[at].away], totals[fixtures[at].home]
            for own, against, tally in zip((away, home), (against_home, against_away), tallies, strict=True):
                own.add(tally)
                against.add(tally.condensed())
            progress(1)
    return list(totals.values())


@contextmanager
def narrating_rounds(
    program: Program, teams: Mapping[str, Team], seed: int, games: int, jobs: int | None
) -> Iterator[Callable[[Batch], Iterator[Narrated]]]:
    """For a league, whose next round depends on the last. Gives what plays a round, of about `games` in all."""
    workers = count_workers(jobs, games >= LONG_NARRATED_RUN, min(len(teams) // 2, games))
    with Runner(partial(BatchPlayer, program, teams, seed), workers) as runner:
        yield partial(runner.play_round, BatchPlayer.narrate, most=1)


def _outcomes(
    program: Program, teams: Sequence[Team], fixtures: Sequence[Fixture], seed: int, repeats: int, jobs: int | None
) -> Generator[tuple[int, int, tuple[Tally, Tally]], None, None]:
    """The repeat, the place in the schedule and the sums of each game. The program must be a fast one."""
    if not fixtures:
        return
    opening = opening_carries(Machine(program), teams, fixtures)
    rounds = list(rounds_of((game.away, game.home) for game in fixtures))
    together = min(repeats, max(1, ROUND_GAMES * len(rounds) // len(fixtures)))
    busy = 2 * together * len(fixtures) // len(rounds) // FEWEST_TO_SHARE
    workers = count_workers(jobs, repeats * len(fixtures) >= LONG_RUN, busy)
    with Runner(partial(BatchPlayer, program, {team.id: team for team in teams}, seed), workers) as runner:
        finished: list[tuple[int, int, tuple[Tally, Tally]]] = []
        for first in range(0, repeats, together):
            held = {repeat: dict(opening) for repeat in range(first, min(first + together, repeats))}
            for places in rounds:
                games = [(repeat, at, fixtures[at]) for repeat in held for at in places]
                specs = [_spec(game, repeat * len(fixtures) + at, held[repeat]) for repeat, at, game in games]
                under_way = runner.play_round(BatchPlayer.tally, specs, MOST_IN_A_BATCH)
                # The caller deals with one round while the workers play the next.
                yield from finished
                finished = []
                for (repeat, at, game), (tallies, carried) in zip(games, under_way, strict=True):
                    assert carried
                    held[repeat][game.away], held[repeat][game.home] = carried
                    finished.append((repeat, at, tallies))
        yield from finished


def _spec(game: Fixture, number: int, held: Mapping[str, Carry]) -> GameSpec:
    return GameSpec(game.away, game.home, number, game.neutral, (held[game.away], held[game.home]))
