"""Two teams under one set of rules, with any situation and lineups, ready to play."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import SITUATION, Mode
from tipoff.errors import TipoffError
from tipoff.loader.rules import Rules, load_rules, open_shelf
from tipoff.loader.unapplied import notes_on_unapplied_rows
from tipoff.model.live import SEATS
from tipoff.model.results import Game, Simulation
from tipoff.model.teams import Team
from tipoff.simulation.matchups import simulate
from tipoff.simulation.recording import play_seeded

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from tipoff.ir.tree import Routine
    from tipoff.live.game import GameStart
    from tipoff.loader.lineups import LineupOrder


class Pairing:
    def __init__(
        self, rules: Rules, paths: list[Path], neutral: bool, situation: Path | None, mode: Mode = "narrated"
    ) -> None:
        """`mode` is that of a program which is needed anyway, and so can read the cards."""
        self.rules, self.paths, self.neutral, self.situation, self._mode = rules, paths, neutral, situation, mode
        self.orders: list[LineupOrder] = []
        self.notes: tuple[str, ...] = ()
        self._start: dict[str, Routine] = {}
        self._machines: dict[Mode, Machine] = {}
        self.teams = self._start_from(situation) if situation else rules.teams(paths, self.machine(mode))

    @classmethod
    def named(
        cls,
        rules: str,
        away: str,
        home: str,
        cards: str | None = None,
        neutral: bool = False,
        situation: str | None = None,
        mode: Mode = "narrated",
    ) -> "Pairing":
        """From names as they are typed on the command line."""
        shelf = open_shelf(rules)
        if cards is not None:
            shelf.find_set(cards)
        paths = [shelf.find_team(team, cards) for team in (away, home)]
        pairing = cls(load_rules(rules, paths), paths, neutral, Path(situation) if situation else None, mode)
        pairing.notes = (*pairing.rules.cautions(pairing.teams), *pairing.rules.notes)
        pairing.notes += tuple(notes_on_unapplied_rows(pairing.machine(mode).program))
        return pairing

    def fix_lineups(self, file: Path | None, starters: str = "", minutes: str = "", out: str = "") -> None:
        """From a file, and from lists as they are typed on the command line."""
        from tipoff.loader.lineups import orders_from, read_wishes, typed_wishes

        written = [] if file is None else read_wishes(file, self.rules)
        orders, absent = orders_from([*written, *typed_wishes(starters, minutes, out)], self.rules, self.teams)
        self.give(orders)
        self.notes += tuple(f"The lineup for {team} is passed over: it is not in this game." for team in absent)

    def machine(self, mode: Mode) -> Machine:
        if mode not in self._machines:
            self._machines[mode] = Machine(self.rules.program(mode, self._start))
        return self._machines[mode]

    def _start_from(self, situation: Path) -> list[Team]:
        """The teams, with any ratings that the situation changes."""
        from tipoff.checker.situations import check_situation, read_situation, refuse_slots

        checker, given = self.rules.checked.checker, read_situation(situation, self.rules.selection)
        files = dict(zip(SEATS, map(self.rules.shelf.team_file, self.paths), strict=True))
        refuse_slots(checker, given)
        self._start[SITUATION] = check_situation(checker, given, files)
        checker.findings.stop_on_errors()
        return [self.rules.team(file, self.machine(self._mode)) for file in files.values()]

    def give(self, orders: list["LineupOrder"]) -> None:
        """Orders become part of the starting situation, and so reach every worker with the program."""
        if not orders:
            return
        from tipoff.loader.lineups import try_orders, with_orders

        machine = self.machine("narrated" if self._mode == "fast" else self._mode)
        try_orders(orders, machine, machine.set_up(self.teams[0], self.teams[1], self.neutral))
        self.orders, self._machines = orders, {}
        self._start[SITUATION] = with_orders(self._start.get(SITUATION), orders, self.rules)

    def play(self, seed: int | None = None, *, explain: bool = False, chances: bool = False) -> Game:
        machine = self.machine("explained" if explain else "narrated")
        game = play_seeded(machine, self.teams[0], self.teams[1], self.neutral, seed_or_new(seed))
        if not chances:
            return game
        from tipoff.live.forecast import with_chances
        from tipoff.live.game import LiveGame

        live = LiveGame(self.start(game.seed), keeps_moments=True)
        while live.need:
            live.take()
        return with_chances(game, live)

    def start(self, seed: int | None = None) -> "GameStart":
        """For a live game."""
        from tipoff.live.game import GameStart

        teams = self.teams[0], self.teams[1]
        return GameStart(self.rules, self.machine("live").program, teams, self.neutral, seed_or_new(seed))

    def simulate(
        self,
        games: int,
        seed: int | None = None,
        *,
        jobs: int | None = 1,
        progress: Callable[[int], None] | None = None,
        executor: "Executor | None" = None,
    ) -> Simulation:
        if games < 1 or (jobs is not None and jobs < 1):
            raise TipoffError("The numbers of games and of jobs must be at least 1.")
        program = self.machine("fast").program
        return simulate(program, self.teams, self.neutral, games, seed_or_new(seed), jobs, progress, executor)


def seed_or_new(seed: int | None) -> int:
    return int.from_bytes(os.urandom(4)) % 1_000_000 if seed is None else seed
