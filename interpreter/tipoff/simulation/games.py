"""Plays games on a machine, and adds up what happened."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce
from itertools import chain, pairwise
from operator import add
from typing import Any

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import SITUATION
from tipoff.backends.wasm.layout import TALLY_HEAD
from tipoff.backends.wasm.machine import NativeGame
from tipoff.errors import TipoffError
from tipoff.model.arithmetic import all_plain, plain
from tipoff.model.report import Report
from tipoff.model.results import Game, GameRecord, PlayerResult, SideResult
from tipoff.model.teams import Team
from tipoff.model.types import LARGEST
from tipoff.runtime.narrator import Narrator
from tipoff.runtime.rng import Rng
from tipoff.runtime.sides import Side
from tipoff.runtime.sources import Source
from tipoff.simulation.carrying import Handover, given_back, put_in


@dataclass
class Tally:
    """A team's sums. Each row holds games, starts and then the statistics; the stand-in's row is last."""

    games: int = 0
    wins: int = 0
    overtimes: int = 0
    score: float = 0
    rows: list[list[float]] = field(default_factory=list)

    def add(self, other: "Tally") -> None:
        self.games += other.games
        self.wins += other.wins
        self.overtimes += other.overtimes
        self.score += other.score
        self.rows = list(map(_added, self.rows, other.rows)) or other.rows or self.rows

    @classmethod
    def of(cls, numbers: Sequence[float], report: Report, games: int = 1) -> "Tally":
        """From the flat form that `numbers` gives."""
        (score, wins, overtimes), width = numbers[:TALLY_HEAD], report.row_width
        rows = [list(numbers[at : at + width]) for at in range(TALLY_HEAD, len(numbers), width)]
        return cls(games, int(wins), int(overtimes), score, rows)

    def numbers(self) -> Iterator[float]:
        return chain((self.score, self.wins, self.overtimes), *self.rows)

    @property
    def appearances(self) -> list[float]:
        return [row[0] for row in self.rows]

    def is_awarded_over(self, other: "Tally") -> bool:
        """Of one game: whether it won without being the higher scorer."""
        return bool(self.wins) and self.score <= other.score

    def totals(self, report: Report) -> dict[str, float]:
        return dict(zip(report.statistics[: report.totalled], all_plain(self._sums()), strict=False))

    def uncredited(self, report: Report) -> dict[str, float]:
        """The part of the totals that no player has. A team whose players never appear has none."""
        has_players = any(self.appearances[:-1])
        return dict(zip(report.statistics, all_plain(self.rows[-1][2:]), strict=True)) if has_players else {}

    def _sums(self) -> list[float]:
        return reduce(_added, self.rows)[2:]

    def result(self, team: Team, report: Report) -> SideResult:
        sums = self._sums()
        if not all(abs(each) < LARGEST for each in sums):
            raise TipoffError(
                f"A statistic of {team.name} has grown past {LARGEST:,}. Look at the rules that add to it."
            )
        names = report.statistics
        lines = ((card.name, all_plain(row)) for card, row in zip(team.players, self.rows, strict=False) if row[0])
        players = (
            PlayerResult(name, int(row[0]), int(row[1]), dict(zip(names, row[2:], strict=True))) for name, row in lines
        )
        totals = dict(zip(names[: report.totalled], all_plain(sums), strict=False))
        return SideResult(team.id, team.name, plain(self.score), totals, tuple(players))


def _added(first: list[float], second: list[float]) -> list[float]:
    return list(map(add, first, second))


def begin(machine: Machine, away: Team, home: Team, neutral: bool, carried: Handover | None) -> None:
    machine.set_up(away, home, neutral)
    if carried:
        put_in(machine, *carried.values_and_orders(machine.program.report, (away, home)))
    enter_situation(machine)


def enter_situation(machine: Machine) -> None:
    if SITUATION in machine.program.entries:
        # Nothing can be needed before the game, so even a live program does not yield here.
        next(machine.play(SITUATION), None)


def finish(machine: Machine, carried: Handover | None) -> tuple[Tally, Tally]:
    tallies = _tally(machine, machine.sides[0]), _tally(machine, machine.sides[1])
    if carried:
        carried.take_back(given_back(machine), [tally.appearances for tally in tallies])
    return tallies


def _tally(machine: Machine, side: Side) -> Tally:
    (score, wins, overtimes), *rows = machine.run("tally", side)
    return Tally(1, wins, overtimes, score, rows)


def results_of_game(tallies: Sequence[Tally], teams: Sequence[Team], report: Report) -> list[SideResult]:
    """The away and the home side's, from the tallies of a single game."""
    sides = [tally.result(team, report) for tally, team in zip(tallies, teams, strict=True)]
    return [
        replace(side, is_awarded=True) if tally.is_awarded_over(other) else side
        for side, tally, other in zip(sides, tallies, reversed(tallies), strict=True)
    ]


def play_fast(machine: Machine, game: NativeGame, seed: int) -> tuple[Tally, Tally]:
    machine.use_dice(Rng(seed, game.number))
    machine.set_up(game.away, game.home, game.neutral)
    if game.carried is not None:
        put_in(machine, game.carried, game.orders)
    enter_situation(machine)
    machine.run("game")
    return finish(machine, None)


def play_narrated(
    machine: Machine, away: Team, home: Team, neutral: bool, source: Source, seed: int, carried: Handover | None = None
) -> Game:
    begin(machine, away, home, neutral, carried)
    narrator = machine.use_source(source)
    machine.run("game")
    finish(machine, carried)
    return game_so_far(machine, (away, home), narrator, seed)


def game_so_far(machine: Machine, teams: tuple[Team, Team], narrator: Narrator, seed: int) -> Game:
    tallies = [_tally(machine, side) for side in machine.sides]
    score_after = {**narrator.score_after, machine.run("period"): (tallies[0].score, tallies[1].score)}
    record = with_periods(machine, tallies, teams, narrator.opening_score, score_after)
    return Game(seed, record.away, record.home, tuple(narrator.events), record.period_names)


def with_periods(
    machine: Machine,
    tallies: Sequence[Tally],
    teams: Sequence[Team],
    opening_score: Sequence[float],
    score_after: Mapping[Any, Sequence[float]],
) -> GameRecord:
    """Scores are away, then home. `score_after` has the one at the end of each period."""
    sides = []
    for at, side in enumerate(results_of_game(tallies, teams, machine.program.report)):
        running = [score[at] for score in (opening_score, *score_after.values())]
        sides.append(replace(side, periods=tuple(plain(after - before) for before, after in pairwise(running))))
    names = tuple(machine.run("period_name", period) for period in score_after)
    return GameRecord(sides[0], sides[1], bool(tallies[1].overtimes), names)
