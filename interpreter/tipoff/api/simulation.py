"""Plays games with nobody at the table."""

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Mode
from tipoff.simulation.batches import GameSpec, Narrated, play_seeded
from tipoff.simulation.calendar import opening_carries, rested, rounds_of
from tipoff.simulation.careers import traded_players
from tipoff.simulation.carrying import after_game_on_paper
from tipoff.simulation.games import Tally
from tipoff.simulation.lottery import Lottery
from tipoff.simulation.matchups import Variant, compare
from tipoff.simulation.schedules import narrating_rounds, play_schedule

__all__ = [
    "GameSpec",
    "Lottery",
    "Machine",
    "Mode",
    "Narrated",
    "Tally",
    "Variant",
    "after_game_on_paper",
    "compare",
    "narrating_rounds",
    "opening_carries",
    "play_schedule",
    "play_seeded",
    "rested",
    "rounds_of",
    "traded_players",
]
