"""How far a figure moved, and how much of that luck could have done.

A report compares thousands of figures. Each range is therefore made so wide that all of them hold together.
"""

import math
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import dataclass
from statistics import NormalDist

from tipoff.model.figures import Sums

RISKS = {"score": 0.01, "games": 0.014, "sides": 0.004, "positions": 0.004, "players": 0.004, "teams": 0.004}
"""For each family of figures, the chance that any of its ranges misses the truth. They come to 4%."""
EARLY_SHARE = 1 / 4
"""All the reports that come before the last may add this much to those chances, which makes 5%."""
_DIGITS, _NEGLIGIBLE = 10, 1e-11


@dataclass(frozen=True)
class Effect:
    """An average a game, or a share of games. `low` and `high` bound new - old."""

    old: float
    new: float
    low: float
    high: float

    @property
    def change(self) -> float:
        return self.new - self.old

    @property
    def reach(self) -> float:
        return (self.high - self.low) / 2

    @property
    def is_noise(self) -> bool:
        return self.low <= 0 <= self.high

    @property
    def is_same(self) -> bool:
        return self.low == self.high == 0

    @property
    def clearness(self) -> float:
        """Above 1, it is beyond luck."""
        return abs(self.change) / (self.reach or 1e-9)

    def times(self, factor: float) -> "Effect":
        return Effect(self.old * factor, self.new * factor, self.low * factor, self.high * factor)

    def as_json(self) -> dict[str, float | bool]:
        return {**vars(self), "noise": self.is_noise}


def share_of_risk(early_look: int | None) -> float:
    """Early looks are numbered from 1. Someone who watches them all, and stops at a finding, is allowed for."""
    return 1 if early_look is None else EARLY_SHARE / (early_look * (early_look + 1))


def errors_allowed(risk: float, family: Iterable[Sums] = ()) -> float:
    """How many standard errors a range reaches either way. The figures that differed in any game share the risk."""
    return -NormalDist().inv_cdf(risk / 2 / max(1, sum(1 for each in family if each.squares > _NEGLIGIBLE)))


def can_bound(games: int, errors: float) -> bool:
    return games > errors**2 + 1


def effect_of(sums: Sums, errors: float) -> Effect:
    """The range holds every change from which the games' differences stray by less than `errors` standard errors.

    That error is worked out about the change being tried, and not about the one that was seen. So a handful of games
    that all happen to go one way, as with a rare statistic, are no finding.
    """
    games, old, new, squares = sums
    shift = _tidied((new - old) / games)
    variance = max(0, _tidied(squares / games) - _tidied(((new - old) / games) ** 2))
    reach = errors * math.sqrt(variance / (games - errors**2))
    return Effect(*map(_tidied, (old / games, new / games, shift - reach, shift + reach)))


def _tidied(number: float) -> float:
    """Without the last digits, which hold only the rounding of fractions, and may differ between versions of Python."""
    return float(f"{number:.{_DIGITS}g}") if abs(number) > _NEGLIGIBLE else 0.0


def paired(
    counts: Mapping[tuple[float, float], int], old: Callable[[float], float], new: Callable[[float], float]
) -> Sums:
    """Of a figure that is worked out from one number. `counts` has how many games had each old and new number."""
    rows = [(times, old(before), new(after)) for (before, after), times in counts.items()]
    return Sums(
        sum(counts.values()),
        math.fsum(times * before for times, before, _ in rows),
        math.fsum(times * after for times, _, after in rows),
        math.fsum(times * (after - before) ** 2 for times, before, after in rows),
    )


def towards_spread(numbers: Collection[tuple[float, int]]) -> Callable[[float], float]:
    """What each number gives to the standard deviation of them all, so that it can be treated as an average."""
    games = sum(times for _, times in numbers)
    mean = math.fsum(times * each for each, times in numbers) / games
    spread = math.sqrt(math.fsum(times * (each - mean) ** 2 for each, times in numbers) / games)
    return lambda each: (spread + (each - mean) ** 2 / spread) / 2 if spread > 1e-9 else 0
