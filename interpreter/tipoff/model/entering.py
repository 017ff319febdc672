"""How a box score that was kept on paper is completed and checked."""

from dataclasses import dataclass
from typing import NamedTuple

FINAL_SCORE, PERIODS, LEVEL_PERIODS = "final_score", "periods", "level_periods"
"""What the checks of a score may read. The last two are there only when it is given period by period."""


class OfColumns(NamedTuple):
    """An entry that takes a count of players, and then the columns that it reads."""

    entry: str
    reads: tuple[str, ...]


@dataclass(frozen=True)
class Entering:
    """The report's `entering`, checked. A check gives its complaint, or None."""

    columns: list[str]
    """Those that a sheet may have besides the statistics."""
    works_out: list[tuple[str, OfColumns]]
    line_checks: list[OfColumns]
    side_checks: list[OfColumns]
    score_checks: list[OfColumns]
    score: OfColumns | None
    overtime: list[OfColumns]
    may_tie: bool
