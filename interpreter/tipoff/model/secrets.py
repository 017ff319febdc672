"""What the rules hide, and from whom. A deck says which of its piles are hidden."""

from dataclasses import dataclass, field
from typing import Literal

Secrecy = Literal["open", "own", "both", "call"]
"""Who may see a piece of state: anyone; the side that has it; neither side; or anyone, once the calls are shown."""
Owners = frozenset[str]
"""The seats whose secret something is. It is shown only to someone who sits in them all."""
OPEN: Owners = frozenset()


@dataclass
class Secrets:
    calls: set[str] = field(default_factory=set)
    """The decisions whose answers are kept from the other side."""
    optional: set[str] = field(default_factory=set)
    """Those of them that may go unasked."""
    kept: set[str] = field(default_factory=set)
    """Those of them that are kept in state before they are shown."""
    informed: set[str] = field(default_factory=set)
    """The decisions whose question, choices or advice come from the side's own secrets."""

    def is_private(self, decision: str) -> bool:
        return decision in self.calls or decision in self.informed
