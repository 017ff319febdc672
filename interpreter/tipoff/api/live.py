"""A game with people in it."""

from tipoff.backends.python.machine import UNNARRATED
from tipoff.backends.python.snapshot import Snapshot
from tipoff.runtime.failure import Failure
from tipoff.runtime.narrator import Narrator
from tipoff.runtime.piles import Pile, Pool
from tipoff.runtime.rng import Rng
from tipoff.runtime.sides import Player, Side
from tipoff.runtime.tape import Entry, Question, Replay, Seeded
from tipoff.simulation.games import game_so_far, play_narrated

__all__ = [
    "UNNARRATED",
    "Entry",
    "Failure",
    "Narrator",
    "Pile",
    "Player",
    "Pool",
    "Question",
    "Replay",
    "Rng",
    "Seeded",
    "Side",
    "Snapshot",
    "game_so_far",
    "play_narrated",
]
