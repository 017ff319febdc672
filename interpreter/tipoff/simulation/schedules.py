"""Plays a schedule, once or many times. Repeats do not depend on one another, so workers share them.

Which worker plays a game changes nothing: its dice come from its number, and its start from its teams' last games.
"""

from array import array
from collections.abc import Generator, Iterable, Sequence
from functools import partial
from itertools import chain, takewhile
from typing import NamedTuple

from tipoff.backends.python.program import Program
from tipoff.backends.wasm.layout import TALLY_HEAD
from tipoff.backends.wasm.machine import plays_natively
from tipoff.model.arithmetic import plain
from tipoff.model.report import Report
from tipoff.model.results import GameRecord, SideResult
from tipoff.model.schedule import Fixture
from tipoff.model.teams import Team
from tipoff.simulation.batches import BatchPlayer, GameSpec, Numbers
from tipoff.simulation.calendar import days_off, last_played, opening_carries, rounds_of
from tipoff.simulation.carrying import Carrier, Values
from tipoff.simulation.games import Tally, results_of_game
from tipoff.simulation.runner import NATIVE_SPEED, Runner, count_workers, is_called_off

PARCEL_GAMES = 50
"""In Python, a worker is given whole repeats of about this many games."""
LONG_RUN = 600
"""From this many games in Python, every core is used."""
FlatTallies = tuple["array[float]", "array[float]"]


class Played(NamedTuple):
    """One game of the schedule, in one repeat. The pairs are away and home."""

    repeat: int
    fixture: Fixture
    teams: tuple[Team, Team]
    numbers: FlatTallies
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
    """Repeat after repeat, each in the schedule's order."""
    if not fixtures:
        return
    by_id = {team.id: team for team in teams}
    speed = NATIVE_SPEED if plays_natively(program) else 1
    size = max(1, PARCEL_GAMES * speed // len(fixtures))
    starts, is_long = range(0, repeats, size), repeats * len(fixtures) >= LONG_RUN * speed
    # A short run is over before workers could have seated the teams.
    workers = count_workers(jobs, is_long, len(starts)) if is_long or speed == 1 else 1
    prepare = partial(_SchedulePlayer, program, teams, fixtures, seed)
    with Runner(prepare, workers) as runner:
        parcels = (range(start, min(start + size, repeats)) for start in starts)
        task = _SchedulePlayer.play_all if workers > 1 else _SchedulePlayer.play
        games = chain.from_iterable(runner.begin(task, parcels, ahead=workers + 1))
        for number, numbers in enumerate(games):
            repeat, at = divmod(number, len(fixtures))
            game = fixtures[at]
            yield Played(repeat, game, (by_id[game.away], by_id[game.home]), numbers, program.report)


class _SchedulePlayer:
    def __init__(self, program: Program, teams: Sequence[Team], fixtures: Sequence[Fixture], seed: int) -> None:
        self._fixtures, self._width = fixtures, program.report.row_width
        self._player = BatchPlayer(program, {team.id: team for team in teams}, seed)
        self._carriers = {team.id: Carrier(program.report, team.players) for team in teams}
        carries = opening_carries(self._player.machine, teams, fixtures)
        self._opening = {key: self._carriers[key].values(carry) for key, carry in carries.items()}
        self._earlier = last_played(fixtures)
        self._rounds = list(rounds_of(game.teams for game in fixtures))

    def play_all(self, repeats: range) -> Iterable[FlatTallies]:
        return list(takewhile(lambda _: not is_called_off(), self.play(repeats)))

    def play(self, repeats: range) -> Iterable[FlatTallies]:
        for repeat in repeats:
            held = dict(self._opening)
            for places in self._rounds:
                specs = [self._spec(repeat, at, held) for at in places]
                for at, numbers in zip(places, self._player.numbers(specs), strict=True):
                    self._move_on(self._fixtures[at], numbers, held)
                    yield numbers.away, numbers.home

    def _spec(self, repeat: int, at: int, held: dict[str, Values]) -> GameSpec:
        game, earlier = self._fixtures[at], self._earlier[at]
        away, home = (self._carriers[key].rested(held[key], days_off(earlier[key], game.date)) for key in game.teams)
        return GameSpec(game.away, game.home, repeat * len(self._fixtures) + at, game.neutral, away + home)

    def _move_on(self, game: Fixture, numbers: Numbers, held: dict[str, Values]) -> None:
        given_back = numbers.given_back
        for key, tally, other in ((game.away, numbers.away, numbers.home), (game.home, numbers.home, numbers.away)):
            carrier, margin, outcome = self._carriers[key], tally[0] - other[0], tally[1] - other[1]
            values = carrier.moved_on(held[key], given_back, tally[TALLY_HEAD :: self._width])
            held[key] = carrier.with_result(values, outcome, margin)
            given_back = given_back[carrier.size_out :]
