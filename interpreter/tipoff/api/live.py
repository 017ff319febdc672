"""A game with people in it. What it needs, and what a seat sees, are in `tipoff.model.live`."""

from tipoff.live.forecast import Forecaster, Untold, with_chances
from tipoff.live.game import GameStart, LiveGame
from tipoff.live.hooks import AUTOMATIC

__all__ = ["AUTOMATIC", "Forecaster", "GameStart", "LiveGame", "Untold", "with_chances"]
