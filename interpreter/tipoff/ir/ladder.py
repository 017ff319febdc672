"""What a rating is measured on."""

import math
from dataclasses import dataclass

from tipoff.ir.tree import Part
from tipoff.model.dice import Dice


@dataclass(frozen=True)
class Ladder:
    name: str
    better: str = ""
    """A number `higher`, `lower` or `nearer`; a range `longer` or `shorter`; a label `earlier` or `later`."""
    best: int = 0
    """What a number is better for being `nearer`."""
    parts: tuple[str, ...] = ()
    """For a rating of several parts, those that move when the whole does."""
    dice: Dice | None = None
    limits: tuple[float, float] | None = None
    instead: str = ""
    """What the rules advise, where nothing is better or worse."""
    neighbors: tuple[Part, ...] = ()
    """The other ranges of the same column, whose rolls are not free."""
    takes_from: tuple[Part, ...] = ()
    """The neighbors that give up their rolls to it once none is free, in that order."""
    shrinks_with: tuple[Part, ...] = ()
    """The neighbors that lose rolls in its place once it has none, in that order."""

    @property
    def steps(self) -> float:
        """How many take any card to the end of it, or 0 if that is not known."""
        if self.dice:
            return len(self.dice.rolls)
        span = self.limits[1] - self.limits[0] if self.limits else 0
        return span if math.isfinite(span) else 0

    @property
    def has_gaps(self) -> bool:
        return self.dice is not None and len(self.dice.rolls.bands()) > 1
