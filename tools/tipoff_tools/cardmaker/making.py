"""Makes a season's cards, and tunes them by replaying it."""

import datetime
import itertools
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from typing import NamedTuple

from tipoff.errors import TipoffError
from tipoff.reading.nodes import Scalar
from tipoff.rules import Rules
from tipoff.ruleset.layers import select, select_in
from tipoff.seasons.calendar import Fixture
from tipoff.seasons.playing import play_schedule, total_schedule
from tipoff.table.games import Tally
from tipoff.table.machine import Machine
from tipoff.table.teams import Team
from tipoff_tools.cardmaker.recipes import Workbench, among_themselves
from tipoff_tools.season import misses
from tipoff_tools.season.ledger import Ledger
from tipoff_tools.season.real import real_teams
from tipoff_tools.season.scheduling import balanced_schedule, usual_length
from tipoff_tools.season.tables import as_text
from tipoff_tools.statistics.lines import Line, Season, TeamLines, added

Progress = Callable[[int], None]


class Round(NamedTuple):
    """A balanced schedule of so many `games` a team, played so many times."""

    games: int
    repeats: int
    strength: float = 0
    """How hard dials then turn. It stops early, since a coarse rating may jump when its dial is barely touched."""
    polish: float = 0
    """The same for fine dials, which go on to make up for wherever the coarse ones came to rest."""


ROUNDS = (
    Round(8, 2, 1, 1),
    Round(8, 2, 1, 1),
    Round(10, 2, 1, 1),
    Round(15, 2, 1, 1),
    Round(20, 2, 0.9, 0.9),
    Round(30, 2, 0.8, 0.8),
    Round(40, 2, 0.65, 0.7),
    Round(58, 2, 0.5, 0.6),
    Round(58, 3, 0, 0.8),
    Round(58, 4, 0, 0.55),
    Round(58, 4, 0, 0.35),
)
"""Short rounds find the neighborhood cheaply. A long one counts for about its share of the games that are like it, so
that their luck averages out."""
MOST_GAMES = 30_000
"""A league of very many teams goes without the rounds that would pass this."""
TRIAL_GAMES = 2_500
"""The last replay, which only reports, is of whole seasons that come to about this many games at most."""
MOST_TRIAL_SEASONS = 4
UNTUNED = "These cards were made with --quick, and are not tuned. Scoring may be 5% off, and a team's margin 5 points."


class CardMaker:
    def __init__(self, rules: str, season: Season) -> None:
        self._season = season
        self._set_up(rules, [])
        named = self.rules.selection.options_on
        if called_for := self._bench.options_called_for():
            self._set_up(rules, called_for)
        self.notes = [
            f"These statistics call for the option {name}, so the set has it on. To refuse it, add +no-{name}."
            for name in self.rules.selection.options_on
            if name not in named
        ]
        so_far = itertools.accumulate(map(self._games_in, ROUNDS))
        self._rounds = ROUNDS[: sum(games <= MOST_GAMES for games in so_far)]
        length = min(max(30, usual_length(Machine(self._program), self.teams())), 100)
        self._last = Round(length, min(max(1, TRIAL_GAMES // self._games_in(Round(length, 1))), MOST_TRIAL_SEASONS))

    def _set_up(self, rules: str, options: list[Scalar]) -> None:
        selection = select(rules, options)
        folder, self.rules = selection.folder, Rules(selection)
        in_season = select_in(folder, folder.setting("season_options"), selection.overlays)
        self._program = Rules(in_season).program("fast")
        if not any(recipe.makes == "team_card" for recipe in self._program.recipes):
            raise TipoffError(f"{folder.id} has no recipe that makes a team_card, so it cannot make cards.")
        if any(recipe.makes == "player_card" for recipe in self._program.recipes) and not self._season.teams[0].players:
            raise TipoffError(f"{folder.id} has a card for each player. Name the players' table too, with --players.")
        self._bench = Workbench(Machine(self._program), self._season)

    @property
    def games_to_replay(self) -> int:
        return sum(map(self._games_in, (*self._rounds, self._last)))

    def _games_in(self, turn: Round) -> int:
        return turn.games * len(self._season.teams) // 2 * turn.repeats

    def teams(self) -> list[Team]:
        return self._bench.teams()

    def tune(self, jobs: int | None, progress: Progress) -> str:
        """Gives a last replay, on dice that the tuning never saw, set beside the real season."""
        for seed, turn in enumerate(self._rounds):
            self._bench.turn_dials(self._replay(turn, seed, jobs, progress), turn.strength, turn.polish)
        return self._trial(len(ROUNDS), jobs, progress)

    def _replay(self, turn: Round, seed: int, jobs: int | None, progress: Progress) -> list[TeamLines]:
        teams = self.teams()
        totals = total_schedule(
            self._program,
            teams,
            _schedule(teams, turn, seed),
            seed,
            repeats=turn.repeats,
            jobs=jobs,
            on_game=lambda *_: progress(1),
        )
        replayed = []
        for real, own, against in zip(self._season.teams, totals.own, totals.against, strict=True):
            line, players = self._lines(own, real.line)
            replayed.append(TeamLines(line, self._lines(against, real.line)[0], players))
        return replayed

    def _lines(self, tally: Tally, real: Line) -> tuple[Line, list[Line]]:
        """A team's line and its players'. As in real statistics, team rebounds are left out."""
        *players, stand_in = (self._line(row, real) for row in tally.rows)
        if any(player.numbers["games"] for player in players):
            stand_in = replace(stand_in, numbers={**stand_in.numbers, "orb": 0, "drb": 0})
        team = added([*players, stand_in], real.name, real.id)
        minutes = real.numbers["minutes"] / real.numbers["games"] * tally.games
        return replace(team, numbers={**team.numbers, "games": tally.games, "minutes": minutes}), players

    def _line(self, row: list[float], like: Line) -> Line:
        numbers = dict(zip(["games", "starts", *self._program.report.statistics], row, strict=True))
        return Line(like.name, like.id, {**numbers, "minutes": numbers.get("seconds", 0) / 60})

    def _trial(self, seed: int, jobs: int | None, progress: Progress) -> str:
        teams, real = self.teams(), replace(self._season, teams=among_themselves(self._season.teams))
        repeats = self._last.repeats
        ledger = Ledger(Machine(self._program), teams, repeats, real_teams(real))
        fixtures = _schedule(teams, self._last, seed)
        with closing(play_schedule(self._program, teams, fixtures, seed, repeats=repeats, jobs=jobs)) as games:
            for played in games:
                ledger.add(played.record, repeat=played.repeat)
                progress(1)
        return as_text(misses.accuracy_table(misses.comparisons(ledger)))


def _schedule(teams: Sequence[Team], turn: Round, seed: int) -> list[Fixture]:
    return balanced_schedule([team.id for team in teams], turn.games, seed, datetime.date.min)
