"""Plays a game out from some moment, many times over, with the automatic coach on both benches."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from tipoff.backends.python.checkpoints import with_answers
from tipoff.loader.rules import Rules
from tipoff.model.teams import Team
from tipoff.runtime.rng import Loaded
from tipoff.simulation.batches import BatchPlayer, GameSpec
from tipoff.simulation.games import Tally


@dataclass(frozen=True)
class Position:
    """A checkpoint's state, and all that has happened since."""

    state: dict[str, Any]
    dice: Loaded = field(default_factory=dict)
    answers: Mapping[str, Sequence[Any]] = field(default_factory=dict)
    """By decision, in the form that state has in a checkpoint."""


class Endings:
    def __init__(self, rules: Rules, teams: Sequence[Team], neutral: bool, seed: int) -> None:
        """The dice are those of the seed's games, so the seed should not be the live game's own."""
        self._program, self._neutral = rules.endings_program(), neutral
        self._player = BatchPlayer(self._program, dict(enumerate(teams)), seed)

    def play(self, position: Position, numbers: range) -> tuple[Tally, Tally]:
        """The away and the home team's sums, with an ending for each number."""
        state = with_answers(position.state, self._program, position.answers)
        return self._player.total([GameSpec(0, 1, number, self._neutral) for number in numbers], state, position.dice)
