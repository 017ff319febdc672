"""Chooses which setting to try next, from trials that luck has blurred. Settings are known by their places in a row.

A few are tried across the whole row. The two nearest that clearly lie either side of the target then close in on it,
and all the trials between those two are pooled to say where it is crossed. Before a target is given up as out of
reach, the row is gone over more finely, for a peak that the first few missed.
"""

from collections.abc import Mapping
from itertools import combinations, pairwise
from math import fsum, sqrt
from typing import Literal, NamedTuple

SCANNED, SWEPT = 5, 21
"""How many settings are tried at first, and before giving up. The second holds all of a twenty-sided die's."""
CLEAR = 3.3
"""How many standard errors make a difference clear. Each solve asks that many times, so it is strict."""
MOST_ON_A_PEAK, MOST_INTERPOLATED = SWEPT + 6, 8
"""Numbers of trials."""


class Estimate(NamedTuple):
    games: int
    mean: float
    error: float
    """One standard error."""


class MoreGames(NamedTuple):
    """Play so many more games at this setting."""

    at: int
    games: int


class Answer(NamedTuple):
    at: int
    kind: Literal["within", "beyond", "flat"]
    """Whether the trials lie on both sides of the target, or on one, or cannot be told apart at all."""
    slope: float = 0
    """How much the figure changes from one setting to the next, about here."""
    between: tuple[int, int] = (0, 0)
    """The first and the last setting that no trial has ruled out."""


def scanned(count: int, tried: int = SCANNED) -> list[int]:
    return sorted({round(at * (count - 1) / (tried - 1)) for at in range(tried)})


class Search:
    """`games` is the length of a full trial. The search plays about three times as many, and at most about nine."""

    def __init__(self, count: int, target: float, games: int) -> None:
        self._count, self._target, self._games, self._first = count, target, games, max(30, games // 8)
        self._trials: dict[int, Estimate] = {}

    def next_step(self, trials: Mapping[int, Estimate]) -> MoreGames | Answer:
        self._trials = dict(sorted(trials.items()))
        if untried := [at for at in scanned(self._count) if at not in trials]:
            return MoreGames(untried[0], self._first)
        step = self._from_trials()
        if isinstance(step, Answer) and (step.kind == "flat" or (step.kind == "beyond" and self._misses(step.at))):
            return next((MoreGames(at, self._first) for at in scanned(self._count, SWEPT) if at not in trials), step)
        return step

    def _from_trials(self) -> MoreGames | Answer:
        trials = self._trials
        if self._is_flat():
            return self._while_flat()
        clear = [at for at in self._trials if self._side(at)]
        for low, high in pairwise(clear):
            if self._side(low) != self._side(high):
                return self._between(low, high)
        if len(clear) == len(trials):
            return self._out_of_reach()
        nearest = min(set(trials) - set(clear), key=self._miss)
        low = max((at for at in clear if at < nearest), default=-1)
        return self._between(low, min((at for at in clear if at > nearest), default=self._count))

    def _is_flat(self) -> bool:
        """Among many trials some pair would differ by luck, so each later one is held to the first few together."""
        first = [self._trials[at] for at in scanned(self._count)]
        if any(_differ(*pair) for pair in combinations(first, 2)):
            return False
        usual = first[0]._replace(mean=fsum(each.mean for each in first) / len(first))
        return not any(_differ(usual, each) for each in self._trials.values())

    def _miss(self, at: int) -> float:
        return abs(self._trials[at].mean - self._target)

    def _side(self, at: int) -> int:
        """Nought for a trial that may be on the target."""
        trial = self._trials[at]
        return 0 if self._miss(at) <= CLEAR * trial.error + 1e-9 else 1 if trial.mean > self._target else -1

    def _misses(self, at: int) -> bool:
        """An answer that lies between trials has not been tried, and is expected to hit."""
        return at in self._trials and self._side(at) != 0

    @property
    def _is_spent(self) -> bool:
        allowed = 9 if len(self._trials) >= SWEPT else 7
        return sum(each.games for each in self._trials.values()) >= allowed * self._games

    def _longer(self, at: int) -> MoreGames:
        games = self._trials[at].games
        return MoreGames(at, min(games, self._games - games))

    def _while_flat(self) -> MoreGames | Answer:
        """The first trials share their dice, so a value that never matters gives exactly the same in each."""
        trials = {at: self._trials[at] for at in scanned(self._count)}
        shortest = min(trials, key=lambda at: trials[at].games)
        is_same = len(set(trials.values())) == 1 and trials[shortest].games > self._first
        if is_same or trials[shortest].games >= self._games:
            return Answer(min(trials, key=self._miss), "flat")
        return self._longer(shortest)

    def _out_of_reach(self) -> MoreGames | Answer:
        """An end is the answer, unless the figure clearly comes nearer on the way. Then that peak is explored."""
        nearest, end = min(self._trials, key=self._miss), min((0, self._count - 1), key=self._miss)
        if not _differ(self._trials[nearest], self._trials[end]):
            return Answer(end, "beyond")
        low, high = max(
            (pair for pair in pairwise(self._trials) if nearest in pair), key=lambda pair: pair[1] - pair[0]
        )
        if high - low > 1 and len(self._trials) < MOST_ON_A_PEAK:
            return MoreGames((low + high) // 2, self._first)
        return Answer(nearest, "beyond")

    def _between(self, low: int, high: int) -> MoreGames | Answer:
        """Both clearly miss, or lie just outside the row."""
        trials = self._trials
        if not (near := [at for at in trials if low < at < high]):
            return self._closing_in(low, high)
        games = sum(trials[at].games for at in near)
        middle = fsum(at * trials[at].games for at in near) / games
        mean = fsum(trials[at].mean * trials[at].games for at in near) / games
        error = sqrt(fsum((trials[at].error * trials[at].games) ** 2 for at in near)) / games
        outer = [at for at in (low, high) if at in trials]
        is_within = len({self._side(at) for at in outer}) == 2
        # Trials that miss the same way on both sides stand round a peak, which has no slope.
        slope = self._slope(middle, Estimate(games, mean, error), outer) if is_within or len(outer) == 1 else 0
        best = round(middle + (self._target - mean) / slope) if slope else min(near, key=self._miss)
        best = min(max(best, low + 1), high - 1)
        is_close = abs((best - middle) * slope) <= 1.5 * error or not error
        is_sure = not error or games >= (2 if high - low > 2 else 1) * self._games
        if self._is_spent or (is_close and is_sure):
            return Answer(best if error else near[0], "within" if is_within else "beyond", slope, (low + 1, high - 1))
        return MoreGames(best, min(max(self._first, games), self._games // 2))

    def _slope(self, middle: float, pooled: Estimate, outer: list[int]) -> float:
        """The figure may curve, so the nearer of the outer trials is used, unless luck would blur its slope."""
        clear = [at for at in outer if _differ(self._trials[at], pooled)] or [max(outer, key=self._miss)]
        at = min(clear, key=self._miss)
        return (self._trials[at].mean - pooled.mean) / (at - middle)

    def _closing_in(self, low: int, high: int) -> MoreGames | Answer:
        trials = self._trials
        if (gap := high - low) > 1 and not self._is_spent:
            part = self._miss(low) / (self._miss(low) + self._miss(high))
            # A figure that jumps, as it does when a fraction is compared with a die, is found sooner by halving.
            part = min(max(part, 0.1), 0.9) if len(trials) < MOST_INTERPOLATED else 0.5
            return MoreGames(min(max(low + round(part * gap), low + 1), high - 1), self._first)
        misses = [trials[at]._replace(mean=self._miss(at)) for at in (low, high)]
        shorter = min((low, high), key=lambda at: trials[at].games)
        if not _differ(*misses) and trials[shorter].games < self._games and not self._is_spent:
            return self._longer(shorter)
        nearer = min((low, high), key=self._miss)
        return Answer(nearer, "within", between=(nearer, nearer))


def _differ(one: Estimate, other: Estimate) -> bool:
    return abs(one.mean - other.mean) > CLEAR * sqrt(one.error**2 + other.error**2) + 1e-9
