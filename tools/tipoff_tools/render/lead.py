"""How the lead moved in a game: the figures that sum it up, and a chart of it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import count, groupby, pairwise

Score = tuple[float, float]
"""Away, then home."""
MOST_GRID_LINES = 8
MOST_RUNS = 2
"""For each side, on a chart."""


@dataclass(frozen=True)
class Run:
    """What one side scored without reply. Side 0 is the away side, and lines are counted from 1."""

    side: int
    points: float
    first_line: int
    last_line: int


@dataclass(frozen=True)
class Swings:
    """`lead_changes` holds the line of each, and `largest` is away, then home."""

    lead_changes: list[int]
    ties: int
    largest: Score
    runs: list[Run]

    @property
    def best_run(self) -> Score:
        away, home = (max((run.points for run in self.runs if run.side == side), default=0) for side in (0, 1))
        return away, home


def swings(scores: Sequence[Score]) -> Swings:
    """`scores` begins with the score before play."""
    margins = [home - away for away, home in scores]
    ahead = [(line, margin > 0) for line, margin in enumerate(margins) if margin]
    return Swings(
        lead_changes=[line for (_, before), (line, after) in pairwise(ahead) if before != after],
        ties=sum(before != 0 and after == 0 for before, after in pairwise(margins)),
        largest=(max(0, -min(margins)), max(0, *margins)),
        runs=sorted([*_runs(scores, 0), *_runs(scores, 1)], key=lambda run: run.first_line),
    )


def _runs(scores: Sequence[Score], side: int) -> Iterator[Run]:
    gains = [
        (line, after[side] - before[side], after[1 - side] > before[1 - side])
        for line, (before, after) in enumerate(pairwise(scores), 1)
        if after != before
    ]
    for is_answered, stretch in groupby(gains, key=lambda gain: gain[2]):
        own = [(line, points) for line, points, _ in stretch if points]
        if not is_answered and (points := sum(points for _, points in own)) > 0:
            yield Run(side, points, own[0][0], own[-1][0])


def notable_runs(runs: Sequence[Run], lines: int) -> list[Run]:
    """The longest few that took more than one line, and are far enough apart to be labelled on a narrow chart."""
    longest = sorted((run for run in runs if run.last_line > run.first_line), key=lambda run: -run.points)
    kept: list[Run] = []
    for run in longest:
        own = [each for each in kept if each.side == run.side]
        gaps = (abs(each.first_line + each.last_line - run.first_line - run.last_line) / 2 for each in own)
        if not own or (len(own) < MOST_RUNS and run.points >= 0.75 * longest[0].points and min(gaps) > lines / 7):
            kept.append(run)
    return sorted(kept, key=lambda run: run.first_line)


@dataclass(frozen=True)
class LeadChart:
    """Positions are hundredths of the chart, from its top left. The home side's lead is upward."""

    paths: tuple[str, str]
    """The outline of the away side's leads, and of the home side's."""
    level: float
    grid: list[tuple[float, float]]
    """Each line's height, and the lead that it marks."""
    periods: list[tuple[str, float, float]]
    """Each one's name, start and end."""
    lines: int

    def across(self, line: float) -> float:
        return round(100 * line / self.lines, 2)


def lead_chart(scores: Sequence[Score], periods: Sequence[str]) -> LeadChart:
    """A clock is only text, so time goes by lines of play-by-play. `periods` names the period of each."""
    margins = [home - away for away, home in scores]
    step = _round_step(max(0, *margins) - min(0, *margins))
    below, above = (max(1, math.ceil(reach / step)) for reach in (-min(margins), max(margins)))

    def height(margin: float) -> float:
        return round(100 * (above - margin / step) / (above + below), 2)

    def across(line: int) -> float:
        return round(100 * line / len(periods), 2)

    def outline(leads: list[float]) -> str:
        moves = [(at, after) for at, (before, after) in enumerate(pairwise([0, *leads])) if after != before]
        return f"M0 {height(0)}" + "".join(f"H{across(at)}V{height(lead)}" for at, lead in moves) + f"H100V{height(0)}"

    spans, start = [], 0
    for name, lines in groupby(periods):
        end = start + len(list(lines))
        spans.append((name, across(start), across(end)))
        start = end
    return LeadChart(
        paths=(outline([min(0, each) for each in margins]), outline([max(0, each) for each in margins])),
        level=height(0),
        grid=[(height(line * step), abs(line * step)) for line in range(-below, above + 1)],
        periods=spans,
        lines=len(periods),
    )


def _round_step(span: float) -> int:
    steps = (int(digit * 10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * (MOST_GRID_LINES - 2))
