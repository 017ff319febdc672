"""The long jobs of a league. They run in a process of their own, so nothing here imports NiceGUI."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from tipoff_tools.app.worker import Reporter
from tipoff_tools.league.carryover import notes_on_unseen_games
from tipoff_tools.league.new_league import LeagueOptions, create_league
from tipoff_tools.league.reports.site import save_site
from tipoff_tools.league.simulation import GameRange, simulate, take_real_scores
from tipoff_tools.league.store import StoredLeague, open_league


@dataclass(frozen=True)
class Played:
    numbers: list[int]
    stamp: object
    notes: list[str]
    champion: str
    are_mine_left: bool
    """Whether any game in the stretch was left for the person to play."""


@dataclass(frozen=True)
class Run:
    stretch: GameRange
    stamp: object
    seed: int | None = None
    takes_real_scores: bool = False

    def play(self, league: StoredLeague, jobs: int | None, report: Callable[[str, int, int], None]) -> Played:
        league.check_stamp(self.stamp)
        stretch, played, total, before = self.stretch, list[int](), 0, set(league.results)
        games = (
            take_real_scores(league, stretch) if self.takes_real_scores else simulate(league, stretch, self.seed, jobs)
        )
        with closing(games):
            for game in games:
                played.append(game.number)
                # A series that goes on adds games.
                if len(played) > total:
                    total = sum(1 for _ in stretch.due(league)) + len(league.results.keys() - before)
                report("Games played", len(played), total)
        notes = notes_on_unseen_games(league) if self.takes_real_scores else []
        champion = league.full_names[league.champion] if league.champion else ""
        return Played(played, league.stamp, notes, champion, any(replace(stretch, mine_too=True).due(league)))


def play(report: Reporter, path: Path, run: Run) -> Played:
    report("Reading the rules and the cards")
    with open_league(path) as league:
        return run.play(league, None, report)


def start(report: Reporter, path: Path, options: LeagueOptions) -> list[str]:
    report("Checking the rules and the cards, and making the schedule")
    notes: list[str] = []
    create_league(path, options, notes)
    return notes


def write_site(report: Reporter, path: Path, folder: Path, replaces: bool) -> Path:
    report("Writing a page for every team, player and game")
    with open_league(path) as league:
        return save_site(league, folder, replaces)
