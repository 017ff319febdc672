"""Plays a schedule, once or many times. Games that share no team do not depend on one another, so workers share them.

Which worker plays a game changes nothing: its dice come from its number, and its start from its teams' last games.
"""

from array import array
from collections.abc import Generator, Sequence
from functools import partial
from typing import NamedTuple

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Program
from tipoff.backends.wasm.layout import TALLY_HEAD
from tipoff.backends.wasm.machine import plays_natively
from tipoff.model.arithmetic import plain
from tipoff.model.report import Report
from tipoff.model.results import GameRecord, SideResult
from tipoff.model.schedule import Fixture
from tipoff.model.teams import Team
from tipoff.simulation.batches import BatchPlayer, GameSpec
from tipoff.simulation.calendar import days_off, last_played, opening_carries, rounds_of
from tipoff.simulation.carrying import Carrier
from tipoff.simulation.games import Tally, results_of_game
from tipoff.simulation.runner import Runner, count_workers

ROUND_GAMES = 200
"""Repeats are played side by side until a round is about this long, so that workers seldom wait for one another."""
FEWEST_TO_SHARE = 4
"""Shorter rounds are played sooner than they are handed out."""
MOST_IN_A_BATCH = 50
"""Few enough that Ctrl-C is answered at once."""
LONG_RUN = 600
"""From this many games in Python, every core is used."""


class Played(NamedTuple):
    """One game of the schedule, in one repeat. The pairs are away and home."""

    repeat: int
    fixture: Fixture
    teams: tuple[Team, Team]
    numbers: tuple["array[float]", "array[float]"]
    """The tallies, in their flat form."""
    report: Report

    @property
    def score(self) -> tuple[float, float]:
        return self.numbers[0][0], self.numbers[1][0]

    def record(self) -> GameRecord:
        tallies = [Tally.of(numbers, self.report) for numbers in self.numbers]
        away, home = results_of_game(tallies, self.teams, self.report)
        return GameRecord(away, home, bool(tallies[1].overtimes))

    def final_score(self) -> GameRecord:
        """With no box score, which takes ten times as long to make as the game does to play."""
        tallies = [Tally.of(numbers[:TALLY_HEAD], self.report) for numbers in self.numbers]
        away, home = (
            SideResult(team.id, team.name, plain(own.score), {}, (), is_awarded=own.is_awarded_over(other))
            for team, own, other in zip(self.teams, tallies, reversed(tallies), strict=True)
        )
        return GameRecord(away, home, bool(tallies[1].overtimes))


def play_schedule(
    program: Program, teams: Sequence[Team], fixtures: Sequence[Fixture], seed: int, repeats: int, jobs: int | None
) -> Generator[Played, None, None]:
    """Each repeat's games come in the schedule's order. Repeats are interleaved, in the same way for any `jobs`."""
    if not fixtures:
        return
    report, by_id = program.report, {team.id: team for team in teams}
    carriers = {team.id: Carrier(report, team) for team in teams}
    carries = opening_carries(Machine(program), teams, fixtures)
    opening = {key: carriers[key].values(carry) for key, carry in carries.items()}
    rest = [
        [days_off(earlier[team], game.date) for team in game.teams]
        for game, earlier in zip(fixtures, last_played(fixtures), strict=True)
    ]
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
                specs = []
                for repeat, at, game in games:
                    away, home = (
                        carriers[key].rested(held[repeat][key], days)
                        for key, days in zip(game.teams, rest[at], strict=True)
                    )
                    specs.append(GameSpec(*game.teams, repeat * len(fixtures) + at, game.neutral, away + home))
                results = runner.play_round(BatchPlayer.numbers, specs, MOST_IN_A_BATCH)
                # The caller deals with one round while the workers play the next.
                yield from finished
                finished = []
                for (repeat, _, game), numbers in zip(games, results, strict=True):
                    values, given_back = held[repeat], numbers.given_back
                    for key, tally in zip(game.teams, numbers[:2], strict=True):
                        played = tally[TALLY_HEAD :: report.row_width]
                        values[key] = carriers[key].moved_on(values[key], given_back, played)
                        given_back = given_back[carriers[key].size_out :]
                    finished.append(Played(repeat, game, (by_id[game.away], by_id[game.home]), numbers[:2], report))
        yield from finished
