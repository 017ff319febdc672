"""The public way to play. It shows only what is promised, so that what lies behind it may change."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from tipoff.api.pairing import Pairing
from tipoff.model.results import Game, Simulation

if TYPE_CHECKING:
    from concurrent.futures import Executor

Name = str | os.PathLike[str]


class Matchup:
    """Rules and two teams, named as on the command line. Raises `TipoffError` if any cannot be used."""

    def __init__(
        self,
        rules: Name,
        away: Name,
        home: Name,
        *,
        cards: Name | None = None,
        neutral: bool = False,
        situation: Name | None = None,
        lineups: Name | None = None,
    ) -> None:
        card_set, start = (None if name is None else os.fspath(name) for name in (cards, situation))
        self._pairing = Pairing.named(os.fspath(rules), os.fspath(away), os.fspath(home), card_set, neutral, start)
        if lineups is not None:
            self._pairing.fix_lineups(Path(lineups))

    @property
    def notes(self) -> tuple[str, ...]:
        """What a person should be told, such as whose options apply."""
        return self._pairing.notes

    def play(self, seed: int | None = None, *, explain: bool = False, chances: bool = False) -> Game:
        """Play one game, with its play-by-play. It is the first game that `simulate` plays from that seed.

        With `chances`, some of its events have the home team's chance of winning.
        """
        return self._pairing.play(seed, explain=explain, chances=chances)

    def simulate(
        self,
        games: int,
        seed: int | None = None,
        *,
        jobs: int | None = 1,
        progress: Callable[[int], None] | None = None,
        executor: "Executor | None" = None,
    ) -> Simulation:
        """Play many games and add them up. `progress` is told of each batch of games finished.

        With `executor`, batches go to it, and it is left running; `jobs` then says how many workers it has.
        """
        return self._pairing.simulate(games, seed, jobs=jobs, progress=progress, executor=executor)
