"""Plays games with nobody at the table."""

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Mode
from tipoff.simulation.batches import GameSpec, Recorded, play_seeded
from tipoff.simulation.calendar import opening_carries, rested, rounds_of
from tipoff.simulation.careers import traded_players
from tipoff.simulation.games import Tally
from tipoff.simulation.lottery import Lottery
from tipoff.simulation.matchups import Endings
from tipoff.simulation.paper_games import PaperGames
from tipoff.simulation.schedules import play_schedule, recording_rounds
from tipoff.simulation.twins import Variant, compare

__all__ = [
    "Endings",
    "GameSpec",
    "Lottery",
    "Machine",
    "Mode",
    "PaperGames",
    "Recorded",
    "Tally",
    "Variant",
    "compare",
    "opening_carries",
    "play_schedule",
    "play_seeded",
    "recording_rounds",
    "rested",
    "rounds_of",
    "traded_players",
]
