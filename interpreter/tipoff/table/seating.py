"""What a person who plays at the table is shown, and may set or correct."""

from dataclasses import dataclass


@dataclass(frozen=True)
class TableRules:
    """The `table` definition, checked."""
