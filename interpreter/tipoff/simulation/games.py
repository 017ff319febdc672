"""Plays games on a machine, and adds up what happened."""

from dataclasses import dataclass, field, replace
from operator import add

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import SITUATION
from tipoff.errors import TipoffError
from tipoff.model.report import Report
from tipoff.model.results import Game, PlayerResult, SideResult
from tipoff.model.teams import Team
from tipoff.model.types import LARGEST
from tipoff.runtime.narrator import Narrator
from tipoff.runtime.rng import Rng
from tipoff.runtime.sides import Side
from tipoff.runtime.tape import Source
from tipoff.simulation.carrying import Handover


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
        pairs = zip(self.rows, other.rows, strict=False)
        self.rows = [list(map(add, mine, theirs)) for mine, theirs in pairs] or other.rows or self.rows

    def condensed(self) -> "Tally":
        """With all the players in one row, so that different teams can be added together."""
        players = [sum(column) for column in zip([0] * len(self.rows[-1]), *self.rows[:-1], strict=True)]
        return replace(self, rows=[players, self.rows[-1]])

    def result(self, team: Team, report: Report) -> SideResult:
        sums = [sum(column) for column in zip(*self.rows, strict=True)][2:]
        if not all(abs(total) < LARGEST for total in sums):
            raise TipoffError(
                f"A statistic of {team.name} has grown past {LARGEST:,}. Look at the rules that add to it."
            )
        totals = dict(zip(report.statistics[: report.totalled], sums, strict=False))
        players = [
            PlayerResult(card.name, int(row[0]), int(row[1]), dict(zip(report.statistics, row[2:], strict=True)))
            for card, row in zip(team.players, self.rows, strict=False)
            if row[0]
        ]
        return SideResult(team.id, team.name, self.score, totals, tuple(players))


def _begin(machine: Machine, away: Team, home: Team, neutral: bool, carried: Handover | None) -> tuple[Side, Side]:
    sides = machine.set_up(away, home, neutral)
    if carried:
        carried.put_in(machine, sides)
    if SITUATION in machine.program.entries:
        machine.run(SITUATION)
    return sides


def _finish(machine: Machine, sides: tuple[Side, Side], carried: Handover | None) -> tuple[Tally, Tally]:
    machine.run("game")
    tallies = _tally(machine, sides[0]), _tally(machine, sides[1])
    if carried:
        carried.take_out(machine, sides, [[row[0] for row in tally.rows] for tally in tallies])
    return tallies


def _tally(machine: Machine, side: Side) -> Tally:
    score, against, overtime, rows = machine.run("tally", side)
    return Tally(1, score > against, overtime, score, rows)


def play_fast(
    machine: Machine, away: Team, home: Team, neutral: bool, chance: Rng, carried: Handover | None = None
) -> tuple[Tally, Tally]:
    machine.use_dice(chance)
    return _finish(machine, _begin(machine, away, home, neutral, carried), carried)


def play_narrated(
    machine: Machine, away: Team, home: Team, neutral: bool, source: Source, seed: int, carried: Handover | None = None
) -> Game:
    seated = _begin(machine, away, home, neutral, carried)
    at_start = [machine.run("score", side) for side in seated]
    narrator = machine.use_source(source)
    _finish(machine, seated, carried)
    return game_so_far(machine, (away, home), narrator, at_start, seed)


def game_so_far(
    machine: Machine, teams: tuple[Team, Team], narrator: Narrator, at_start: list[float], seed: int
) -> Game:
    """`at_start` holds the two scores with which play began."""
    tallies = [_tally(machine, machine.names[side]) for side in ("away", "home")]
    score_after = {**narrator.score_after, machine.run("period"): (tallies[0].score, tallies[1].score)}
    sides = []
    for at, (tally, team) in enumerate(zip(tallies, teams, strict=True)):
        running = [score[at] for score in score_after.values()]
        periods = tuple(after - before for before, after in zip([at_start[at], *running], running, strict=False))
        sides.append(replace(tally.result(team, machine.program.report), periods=periods))
    names = tuple(machine.run("period_name", period) for period in score_after)
    return Game(seed, sides[0], sides[1], tuple(narrator.events), names, tuple(narrator.tape))
