"""How the teams of a draft league are made up."""

from dataclasses import dataclass


@dataclass(frozen=True)
class DraftRules:
    """The `draft` definition, checked."""
