"""Tipoff plays tabletop games whose rules are YAML. The names below are its whole public interface."""

from importlib import import_module
from typing import TYPE_CHECKING

from tipoff.errors import TipoffError

if TYPE_CHECKING:
    from tipoff.api.matchup import Matchup
    from tipoff.model.results import Game, Simulation

__all__ = ["Game", "Matchup", "Simulation", "TipoffError"]
_HOMES = {"Matchup": "tipoff.api.matchup", "Game": "tipoff.model.results", "Simulation": "tipoff.model.results"}


def __getattr__(name: str) -> object:
    """Import on first use, so that `tipoff --help` need not load the interpreter."""
    if name not in _HOMES:
        raise AttributeError(f"module 'tipoff' has no attribute {name!r}")
    return getattr(import_module(_HOMES[name]), name)
