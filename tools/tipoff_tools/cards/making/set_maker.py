"""From saved tables to a saved card set, in the steps between which a front end has something to say."""

from dataclasses import dataclass
from pathlib import Path

from tipoff.model.schedule import Fixture
from tipoff_tools.cards.making import card_files, replacing, rounds
from tipoff_tools.cards.making.card_maker import CardMaker, Progress
from tipoff_tools.files import saving
from tipoff_tools.render.table import Table
from tipoff_tools.statistics.column_names import ColumnNames
from tipoff_tools.statistics.lines import Per, Season
from tipoff_tools.statistics.seasons import read_season


@dataclass(frozen=True)
class Statistics:
    """Where a season's tables are, and what the user says of them."""

    season: str
    names: ColumnNames
    stats: Path | None = None
    players: Path | None = None
    teams: Path | None = None
    opponents: Path | None = None
    schedule: Path | None = None
    per: Per | None = None

    def read(self) -> tuple[Season, list[Fixture]]:
        """With the real games, if there is a schedule."""
        tables = self.stats, self.players, self.teams, self.opponents
        scores = self.schedule or rounds.schedule_among(self.stats)
        with self.names.checking():
            real = read_season(*tables, self.season, self.per, scores, self.names)
            return real, rounds.real_schedule(real, self.schedule, self.stats, self.names)


@dataclass(frozen=True)
class MadeSet:
    ids: list[str]
    players: int
    trial: Table | None
    """How close tuned cards came."""
    about_old_files: list[str]


class SetMaker:
    """Whatever is wrong with the tables, the rules or the folder is raised here, before the long work."""

    def __init__(self, rules: str, statistics: Statistics, out: Path, *, is_quick: bool, replace: bool) -> None:
        self._out, self._is_quick, self._replace = out, is_quick, replace
        self._season, games = statistics.read()
        self._column_files = statistics.names.files(out)
        names = card_files.file_names([team.line.id for team in self._season.teams])
        saving.check_room(out, [*names, *self._column_files], replace)
        self._maker = CardMaker(rules, self._season, games)
        self._assumed = [*self._season.notes, self._maker.untuned_note()] if is_quick else self._season.notes[:]
        self.notes = [*self._assumed, *self._maker.notes]
        self.games_to_replay = 0 if is_quick else self._maker.games_to_replay

    def make(self, credit: str, jobs: int | None, progress: Progress) -> MadeSet:
        trial = None if self._is_quick else self._maker.tune(jobs, progress)
        teams = self._maker.teams()
        files = card_files.set_files(teams, self._maker.rules, self._season.name, credit, self._assumed)
        told = replacing.save_set(self._out, files | self._column_files, self._replace)
        return MadeSet([team.id for team in teams], sum(len(team.players) for team in teams), trial, told)
