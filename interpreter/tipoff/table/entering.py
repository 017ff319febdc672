"""How a box score that was kept on paper is completed and checked."""

from dataclasses import dataclass
from typing import NamedTuple

PERIODS = "periods"
"""A column that a side has when its score is given period by period: how many there were."""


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
    score: OfColumns | None
    overtime: list[OfColumns]
    may_tie: bool
