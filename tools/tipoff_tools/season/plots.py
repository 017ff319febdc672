"""Works out where the marks of a season's charts go. The templates in parts.html draw them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import accumulate

from tipoff_tools.season.accuracy import Comparison, Point
from tipoff_tools.season.sums import TeamSums

LABELLED = 3
SIDE = 260
"""The side of a scatter plot's square, in the units in which its text is 12 high."""
FORM_SIZE = 120, 56
_LETTER = 7.5


@dataclass(frozen=True)
class Scale:
    """Round numbers that span some values."""

    ticks: list[float]

    @classmethod
    def spanning(cls, values: Sequence[float], least_step: float = 0.1) -> "Scale":
        rough = max((max(values) - min(values)) / 6, least_step)
        power = 10.0 ** math.floor(math.log10(rough))
        step = next(power * each for each in (1, 2, 5, 10) if power * each >= rough)
        first = math.floor(min(values) / step)
        last = max(math.ceil(max(values) / step), first + 1)
        return cls([round(step * at, 6) for at in range(first, last + 1)])

    def at(self, value: float, length: float = 100) -> float:
        return round(length * (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0]), 1)


@dataclass(frozen=True)
class Dot:
    point: Point
    x: float
    y: float


@dataclass(frozen=True)
class Label:
    text: str
    x: float
    y: float
    runs_left: bool

    @property
    def span(self) -> tuple[float, float]:
        width = _LETTER * len(self.text)
        return (self.x - width, self.x) if self.runs_left else (self.x, self.x + width)

    def covers(self, other: "Label") -> bool:
        return abs(self.y - other.y) < 12 and self.span[0] < other.span[1] and other.span[0] < self.span[1]


@dataclass(frozen=True)
class Scatter:
    """Real figures run across and replayed ones up, on one scale, so a perfect replay lies on the diagonal."""

    comparison: Comparison
    scale: Scale
    dots: list[Dot]
    worst: list[Dot]
    labels: list[Label]
    side: int = SIDE


def scatter(comparison: Comparison) -> Scatter:
    scale = Scale.spanning([value for point in comparison.points for value in (point.real, point.replay)])

    def dot(point: Point) -> Dot:
        return Dot(point, scale.at(point.real, SIDE), round(SIDE - scale.at(point.replay, SIDE), 1))

    worst = [dot(point) for point in comparison.worst(LABELLED)]
    labels: list[Label] = []
    for each in worst:
        label = _label(each)
        if not any(map(label.covers, labels)):
            labels.append(label)
    return Scatter(comparison, scale, [dot(point) for point in comparison.points], worst, labels)


def _label(dot: Dot) -> Label:
    """On the side away from the diagonal, where the other dots are, unless the plot's edge is in the way."""
    who = dot.point.who
    text = (who.text.partition(" ")[2] or who.text if who.is_player else who.team)[:18]
    left, right = (Label(text, round(dot.x + 7 * way, 1), round(dot.y + 4, 1), way < 0) for way in (-1, 1))
    return left if left.span[0] >= 0 and (dot.point.miss > 0 or right.span[1] > SIDE) else right


def form_lines(teams: Sequence[TeamSums]) -> list[tuple[TeamSums, str]]:
    """For each team, the points of a line through its wins less its losses, game by game. All are on one scale."""
    runs = [list(accumulate(team.outcomes, initial=0)) for team in teams]
    most, (width, height) = max([1, *(abs(each) for run in runs for each in run)]), FORM_SIZE

    def points(run: list[int]) -> str:
        last = len(run) - 1
        return " ".join(f"{width * at / last:.1f},{height / 2 * (1 - each / most):.1f}" for at, each in enumerate(run))

    return [(team, points(run)) for team, run in zip(teams, runs, strict=True) if team.outcomes]
