"""Two teams under one set of rules: the public way to play."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from tipoff.batches import play_games
from tipoff.bundled import portable_name
from tipoff.cards.sets import options_of, read_team_file
from tipoff.cards.team import Team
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

if TYPE_CHECKING:
    from concurrent.futures import Executor

    from tipoff.checking.tree import Routine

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
    ) -> None:
        folder = open_rules(split_name(os.fspath(rules))[0])
        shelf, card_set = shelf_of(folder), None if cards is None else os.fspath(cards)
        if card_set is not None:
            shelf.find_set(card_set)
        paths = [shelf.find_team(os.fspath(team), card_set) for team in (away, home)]
        away_options, home_options = map(options_of, paths)
        self._rules, self._neutral = Rules(select(os.fspath(rules), home_options)), neutral
        self._start: dict[str, Routine] = {}
        self._machines: dict[Mode, Machine] = {}
        if situation is None:
            self._teams = self._rules.teams(paths, self._machine("narrated"))
        else:
            self._teams = self._start_from(Path(situation), paths)
        clashes = (finding for finding in self._rules.findings.all if finding.code in ("overwritten", "hides-name"))
        self.notes = tuple(f"{portable_name(each.place.file)}:{each.place.line}: {each.message}" for each in clashes)
        if {each.text for each in away_options} != {each.text for each in home_options}:
            options = ", ".join(each.text for each in home_options) or "none"
            self.notes += (f"The two teams' card sets name different options. The home team's apply: {options}.",)

    def _machine(self, mode: Mode) -> Machine:
        if mode not in self._machines:
            self._machines[mode] = Machine(self._rules.program(mode, self._start))
        return self._machines[mode]

    def _start_from(self, situation: Path, paths: list[Path]) -> list[Team]:
        """The teams, with any ratings that the situation changes."""
        from tipoff.situations import check_situation, read_situation, refuse_slots

        checker, given = self._rules.checked.checker, read_situation(situation, self._rules.selection)
        files = dict(zip(("away", "home"), map(read_team_file, paths), strict=True))
        refuse_slots(checker, given)
        self._start[SITUATION] = check_situation(checker, given, files)
        checker.findings.stop_on_errors()
        return [self._rules.team(file, self._machine("narrated")) for file in files.values()]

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

    def _box_score_line(self, statistics: Mapping[str, float]) -> dict[str, str]:
        """The rule set's box-score cells, by heading, for a player's or a side's statistics."""
        machine = self._machine("narrated")
        report = machine.program.report
        cells = machine.run("box_score", *(statistics.get(name, 0) for name in report.statistics))
        return dict(zip(report.headings, cells, strict=True))


def seed_or_new(seed: int | None) -> int:
    return int.from_bytes(os.urandom(4)) % 1_000_000 if seed is None else seed
