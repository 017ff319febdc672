"""How the teams of a draft league are made up."""

from dataclasses import dataclass

PLACES, SCOUT = "draft places", "draft scout"
"""Entries. The first gives a group's places on a roster; the second a player's group, role, worth and claim."""


@dataclass(frozen=True)
class DraftRules:
    """The `draft` definition, checked. Rules that have no draft have no groups."""

    groups: tuple[str, ...] = ()
    marks: str = ""
    """The flag on a team's card that says it was drafted."""
