"""Plays games with nobody at the table."""

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Mode, Program
from tipoff.ir.probing import Probe
from tipoff.simulation.calendar import opening_carries, rested, rounds_of, usual_length, with_result
from tipoff.simulation.careers import traded_players
from tipoff.simulation.games import Tally
from tipoff.simulation.lottery import Lottery
from tipoff.simulation.paper_games import PaperGames
from tipoff.simulation.recording import GameToRecord, Recorded, play_seeded, recording_rounds
from tipoff.simulation.schedules import Played, play_schedule
from tipoff.simulation.scoresheets import Variant
from tipoff.simulation.totals import Totals
from tipoff.simulation.twins import Slate, TwinSums, playing_twins

__all__ = [
    "GameToRecord",
    "Lottery",
    "Machine",
    "Mode",
    "PaperGames",
    "Played",
    "Probe",
    "Program",
    "Recorded",
    "Slate",
    "Tally",
    "Totals",
    "TwinSums",
    "Variant",
    "opening_carries",
    "play_schedule",
    "play_seeded",
    "playing_twins",
    "recording_rounds",
    "rested",
    "rounds_of",
    "traded_players",
    "usual_length",
    "with_result",
]
