"""The chance of winning, as found by playing many endings."""

from dataclasses import dataclass
from math import comb, sqrt
from statistics import NormalDist
from typing import Any

from tipoff.model.live import Question

_SURE = 0.95


@dataclass(frozen=True)
class Chance:
    """Of one side's winning."""

    share: float
    error: float
    """Its standard error."""
    endings: int

    @property
    def give_or_take(self) -> float:
        """The true chance is this near, 19 times in 20."""
        return NormalDist().inv_cdf((1 + _SURE) / 2) * self.error


@dataclass(frozen=True)
class Advice:
    question: Question
    chances: list[tuple[Any, Chance]]
    """Answers, each with the chance that it gives the side which is asked, from the best down."""

    @property
    def rivals(self) -> list[Any]:
        """The best answer, and those that cannot be told from it, allowing for the number of pairs compared."""
        pairs = max(1, comb(len(self.chances), 2))
        errors, best = NormalDist().inv_cdf(1 - (1 - _SURE) / 2 / pairs), self.chances[0][1]
        return [
            answer
            for answer, chance in self.chances
            if best.share - chance.share <= errors * sqrt(best.error**2 + chance.error**2)
        ]
