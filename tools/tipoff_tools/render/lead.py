"""How the lead moved in a game: the figures that sum it up, and a chart of it."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count, groupby, pairwise

Score = tuple[float, float]
"""Away, then home."""
MOST_GRID_LINES = 8


@dataclass(frozen=True)
class Swings:
    """`largest` and `best_run` are away, then home."""

    lead_changes: int
    ties: int
    largest: Score
    best_run: Score


def swings(scores: Sequence[Score]) -> Swings:
    """`scores` begins with the score before play."""
    margins = [home - away for away, home in scores]
    ahead = [margin > 0 for margin in margins if margin]
    run, best = [0.0, 0.0], [0.0, 0.0]
    for before, after in pairwise(scores):
        for side in (0, 1):
            is_answered = after[1 - side] > before[1 - side]
            run[side] = 0 if is_answered else run[side] + after[side] - before[side]
            best[side] = max(best[side], run[side])
    return Swings(
        lead_changes=sum(before != after for before, after in pairwise(ahead)),
        ties=sum(before != 0 and after == 0 for before, after in pairwise(margins)),
        largest=(max(0, -min(margins)), max(0, *margins)),
        best_run=(best[0], best[1]),
    )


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
    )


def _round_step(span: float) -> int:
    steps = (int(digit * 10**power) for power in count() for digit in (1, 2, 5))
    return next(step for step in steps if span <= step * (MOST_GRID_LINES - 2))
