"""Plays games with nobody at the table."""

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Mode, Program
from tipoff.runtime.rng import Rng
from tipoff.runtime.tape import Seeded
from tipoff.simulation.batches import Batch, run_batches
from tipoff.simulation.calendar import opening_carries, rounds_of, traded_players
from tipoff.simulation.carrying import Handover, after_game_on_paper
from tipoff.simulation.games import Tally, game_so_far, play_fast, play_narrated
from tipoff.simulation.schedules import play_schedule, total_schedule
from tipoff.simulation.workers import cores, shared_among

__all__ = [
    "Batch",
    "Handover",
    "Machine",
    "Mode",
    "Program",
    "Rng",
    "Seeded",
    "Tally",
    "after_game_on_paper",
    "cores",
    "game_so_far",
    "opening_carries",
    "play_fast",
    "play_narrated",
    "play_schedule",
    "rounds_of",
    "run_batches",
    "shared_among",
    "total_schedule",
    "traded_players",
]
