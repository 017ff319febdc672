"""Two teams under one set of rules: the public way to play."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING

from tipoff.batches import play_games
from tipoff.bundled import portable_name
from tipoff.cards.sets import options_of, read_team_file
from tipoff.errors import TipoffError
from tipoff.rules import Rules, shelf_of
from tipoff.ruleset.folders import open_rules
from tipoff.ruleset.layers import select, split_name
from tipoff.table.chance import Chance
from tipoff.table.games import SITUATION, play_narrated
from tipoff.table.machine import Machine
from tipoff.table.program import Mode
from tipoff.table.results import Game, Simulation
from tipoff.table.tape import Seeded
from tipoff.table.teams import Team

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from tipoff.checking.tree import Routine
    from tipoff.lineups import Order

Name = str | os.PathLike[str]


class Matchup:
    """Rules and two teams, named as on the command line. Raises `TipoffError` if any cannot be used.

    `notes` holds what a person should be told, such as whose options apply.
    """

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
        self._name = os.fspath(rules)
        shelf, card_set = shelf_of(open_rules(split_name(self._name)[0])), None if cards is None else os.fspath(cards)
        if card_set is not None:
            shelf.find_set(card_set)
        paths = [shelf.find_team(os.fspath(team), card_set) for team in (away, home)]
        away_options, home_options = map(options_of, paths)
        self._seat(Rules(select(self._name, home_options)), paths, neutral, Path(situation) if situation else None)
        clashes = (finding for finding in self._rules.findings.all if finding.code in ("overwritten", "hides-name"))
        self.notes = tuple(f"{portable_name(each.place.file)}:{each.place.line}: {each.message}" for each in clashes)
        if {each.text for each in away_options} != {each.text for each in home_options}:
            options = ", ".join(each.text for each in home_options) or "none"
            self.notes += (f"The two teams' card sets name different options. The home team's apply: {options}.",)
        if lineups is not None:
            self._order(Path(lineups))

    def _order(self, file: Path | None, starters: str = "", minutes: str = "", out: str = "") -> None:
        """Fix the lineups, from a file and from lists as they are typed on the command line."""
        from tipoff.lineups import orders_from, read_wishes, typed_wishes

        written = [] if file is None else read_wishes(file, self._rules)
        orders, absent = orders_from([*written, *typed_wishes(starters, minutes, out)], self._rules, self._teams)
        self._give(orders)
        self.notes += tuple(f"The lineup for {team} is passed over: it is not in this game." for team in absent)

    @classmethod
    def _of(
        cls, rules: Rules, paths: list[Path], neutral: bool, situation: Path | None, orders: list["Order"]
    ) -> "Matchup":
        """One whose names were settled before, as a saved game's were."""
        matchup = cls.__new__(cls)
        matchup._seat(rules, paths, neutral, situation, "explained")
        matchup._give(orders)
        return matchup

    def _seat(
        self, rules: Rules, paths: list[Path], neutral: bool, situation: Path | None, mode: Mode = "narrated"
    ) -> None:
        """`mode` is that of a program which is needed anyway, and so can read the cards."""
        self._rules, self._paths, self._neutral, self._situation, self._mode = rules, paths, neutral, situation, mode
        self._orders: list[Order] = []
        self._start: dict[str, Routine] = {}
        self._machines: dict[Mode, Machine] = {}
        self._teams = self._start_from(situation) if situation else rules.teams(paths, self._machine(mode))

    def _machine(self, mode: Mode) -> Machine:
        if mode not in self._machines:
            self._machines[mode] = Machine(self._rules.program(mode, self._start))
        return self._machines[mode]

    def _start_from(self, situation: Path) -> list[Team]:
        """The teams, with any ratings that the situation changes."""
        from tipoff.situations import check_situation, read_situation, refuse_slots

        checker, given = self._rules.checked.checker, read_situation(situation, self._rules.selection)
        files = dict(zip(("away", "home"), map(read_team_file, self._paths), strict=True))
        refuse_slots(checker, given)
        self._start[SITUATION] = check_situation(checker, given, files)
        checker.findings.stop_on_errors()
        return [self._rules.team(file, self._machine(self._mode)) for file in files.values()]

    def _give(self, orders: list["Order"]) -> None:
        """Orders become part of the starting situation, and so reach every worker with the program."""
        if not orders:
            return
        from tipoff.lineups import try_orders, with_orders

        machine = self._machine(self._mode)
        try_orders(orders, machine, machine.set_up(self._teams[0], self._teams[1], self._neutral))
        self._orders, self._machines = orders, {}
        self._start[SITUATION] = with_orders(self._start.get(SITUATION), orders, self._rules)

    def play(self, seed: int | None = None, *, explain: bool = False) -> Game:
        """Play one game, with its play-by-play. It is the first game that `simulate` plays from that seed."""
        seed = seed_or_new(seed)
        machine = self._machine("explained" if explain else "narrated")
        return play_narrated(machine, self._teams[0], self._teams[1], self._neutral, Seeded(Chance(seed, 0)), seed)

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
        if games < 1 or (jobs is not None and jobs < 1):
            raise TipoffError("The numbers of games and of jobs must be at least 1.")
        seed, program = seed_or_new(seed), self._machine("fast").program
        totals = play_games(
            program,
            self._teams,
            [(0, 1)],
            games,
            seed,
            neutral=self._neutral,
            jobs=jobs,
            progress=progress,
            executor=executor,
        )
        away, home = totals.own
        sides = (tally.result(team, program.report) for tally, team in zip(totals.own, self._teams, strict=True))
        return Simulation(seed, games, away.wins, home.wins, home.overtimes, *sides)


def seed_or_new(seed: int | None) -> int:
    return int.from_bytes(os.urandom(4)) % 1_000_000 if seed is None else seed
