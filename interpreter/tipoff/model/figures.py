"""The figures that many games are summed up in, and what they are called."""

from typing import NamedTuple

SCORE = "score"
BY_PLAYERS, BY_STAND_IN = "{} by players", "{} by the team"
"""The two parts of a statistic."""
AWAY, HOME, OPPONENTS, EDGE = "away.{}", "home.{}", "opponents.{}", "edge.{}"
"""One side's share of a figure. The edge is the home side's less the visitors', or one team's less its opponents'."""


class Sums(NamedTuple):
    """Of one figure, over games that were each played under the old rules and the new."""

    games: int
    old: float
    new: float
    squares: float
    """Of the difference between each game and its twin."""
