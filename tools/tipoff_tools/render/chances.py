"""How the chance of winning moved in a game: its chart, and the plays that swung it most."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from tipoff.model.results import Event

MOST_SWINGS, LEAST_SWING = 5, 0.08
"""A smaller swing could be the luck of the endings that were played."""


def percent(share: float) -> str:
    """What is not settled never reads as certain."""
    return f"{share:.0%}" if share in (0, 1) else f"{min(0.99, max(0.01, share)):.0%}"


@dataclass(frozen=True)
class Swing:
    """The home team's chance before and after some lines, which are counted from 1. `line` is the first told."""

    before: float
    after: float
    line: int
    last_line: int
    text: str

    @property
    def side(self) -> int:
        """Who gained. The away side is 0."""
        return int(self.after > self.before)

    def words(self, names: Sequence[str]) -> str:
        before, after = (share if self.side else 1 - share for share in (self.before, self.after))
        return f"{names[self.side]} from {percent(before)} to {percent(after)}"


def chances_by_line(events: Sequence[Event]) -> list[tuple[int, float]]:
    return [(line, event.home_win) for line, event in enumerate(events, 1) if event.home_win is not None]


def largest_swings(events: Sequence[Event]) -> list[Swing]:
    """In the order in which they came."""
    swings = []
    for (first, before), (last, after) in pairwise(chances_by_line(events)):
        if abs(after - before) >= LEAST_SWING:
            lines = _chief_lines(events, range(first + 1, last + 1), int(after > before))
            swings.append(Swing(before, after, lines[0], last, " ".join(events[line - 1].text for line in lines)))
    largest = sorted(swings, key=lambda swing: -abs(swing.after - swing.before))[:MOST_SWINGS]
    return sorted(largest, key=lambda swing: swing.line)


def _chief_lines(events: Sequence[Event], lines: range, side: int) -> Sequence[int]:
    """That on which the side scored most; or else the last two, which say how the other side failed."""
    gains = {line: events[line - 1].score[side] - events[line - 2].score[side] for line in lines}
    if max(gains.values()) > 0:
        return [max(reversed(lines), key=gains.__getitem__)]
    return ([line for line in lines if events[line - 1].why] or lines)[-2:]


def chance_outline(events: Sequence[Event]) -> str:
    return outline_of(chances_by_line(events), len(events))


def outline_of(chances: Sequence[tuple[int, float]], lines: int) -> str:
    """An SVG path in hundredths of the chart, with the home side's certain win at the top."""
    points = [(100 * line / lines, 100 * (1 - share)) for line, share in chances]
    return "M" + "L".join(f"{across:.2f} {down:.1f}" for across, down in points) if points else ""
