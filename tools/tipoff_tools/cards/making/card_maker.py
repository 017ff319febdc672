"""Makes a season's cards, and tunes them by replaying it."""

import math
from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import replace
from statistics import fmean

from tipoff.api.rules import load_rules
from tipoff.api.simulation import Machine, Tally, Totals, play_schedule
from tipoff.errors import Hint, Message, TipoffError, hints_of
from tipoff.model.nodes import Scalar
from tipoff.model.schedule import Fixture
from tipoff.model.teams import Team
from tipoff_tools.cards.making.home_record import HomeRecord
from tipoff_tools.cards.making.recipes import RecipeRunner, among_themselves
from tipoff_tools.cards.making.rounds import Round, short_round, trial_round, tuning_rounds
from tipoff_tools.render.table import Table
from tipoff_tools.season import accuracy
from tipoff_tools.season.ledger import Ledger
from tipoff_tools.season.real import real_teams
from tipoff_tools.statistics.lines import Line, Season, TeamLines, added

Progress = Callable[[int], None]
_LUCK = 3
"""The most, in percent, by which a short trial misjudges a league's scoring."""


class CardMaker:
    def __init__(self, rules: str, season: Season, schedule: Sequence[Fixture] = ()) -> None:
        self._season, self._at_home = season, HomeRecord()
        for game in schedule:
            if game.score:
                self._at_home.add(game, *game.score)
        self._set_up(rules, [])
        named = self.rules.selection.options_on
        if called_for := self._recipes.options_called_for():
            self._set_up(rules, called_for)
        self.notes = [
            f"These statistics call for the option {name}, so the set has it on. "
            f"To refuse it, add +{self.rules.selection.word_for_off(name)} to the rules, "
            "or an option that suits them better."
            for name in self.rules.selection.options_on
            if name not in named
        ]
        self._rounds, self._trial_round = tuning_rounds(season, schedule), trial_round(season, schedule)

    def _set_up(self, rules: str, options: list[Scalar]) -> None:
        self.rules = load_rules(rules, options=options)
        folder = self.rules.folder
        self._program = self.rules.with_options(folder.setting("season_options")).program("fast")
        if not any(recipe.makes == "team_card" for recipe in self._program.recipes):
            raise TipoffError(f"{folder.id} has no recipe that makes a team_card, so it cannot make cards.")
        if any(recipe.makes == "player_card" for recipe in self._program.recipes) and not self._season.teams[0].players:
            raise TipoffError(
                f"{folder.id} has a card for each player, so it needs the players' table too.", Hint("name_players")
            )
        self._recipes = RecipeRunner(Machine(self._program), self._season, self._at_home)

    @property
    def games_to_replay(self) -> int:
        return sum(turn.games for turn in (*self._rounds, self._trial_round))

    def teams(self) -> list[Team]:
        return self._recipes.teams()

    def untuned_note(self) -> str:
        """How far off the cards are as they start depends on the game and the season, so it is measured."""
        with closing(play_schedule(self._program, self.teams(), short_round(self._season).fixtures, 0, 1, 1)) as games:
            scores = [score for played in games for score in played.score]
        real = added(team.line for team in self._season.teams).numbers
        miss = 100 * (fmean(scores) * real["games"] / max(1, real["pts"]) - 1)
        trial = f"{abs(miss):.0f}% too {'much' if miss > 0 else 'little'}" if round(miss) else "as the real teams did"
        return (
            f"These cards were made quickly, and are not tuned. Scoring may be {math.ceil(abs(miss)) + _LUCK}% off, "
            f"since in a short trial they scored {trial}. The standings will not be true to life."
        )

    def tune(self, jobs: int | None, progress: Progress) -> Table:
        """Gives a last replay, on dice that the tuning never saw, set beside the real season."""
        for seed, turn in enumerate(self._rounds):
            self._recipes.turn_dials(*self._replay(turn, seed, jobs, progress), turn.strength, turn.polish)
        trial = self._trial(len(self._rounds), jobs, progress)
        for note in self._season.notes:
            # The table has no row for margins that are unknown, which would look as if all were well.
            if any(hint.action == "name_margins" for hint in hints_of(note)):
                trial = replace(trial, note=Message(f"{trial.note} {note}", *hints_of(note)))
        return trial

    def _replay(
        self, turn: Round, seed: int, jobs: int | None, progress: Progress
    ) -> tuple[list[TeamLines], HomeRecord]:
        teams, at_home = self.teams(), HomeRecord()
        totals = Totals(self._program.report, teams)
        with closing(play_schedule(self._program, teams, turn.fixtures, seed, turn.repeats, jobs)) as games:
            for played in games:
                totals.add(played)
                at_home.add(played.fixture, *played.score)
                progress(1)
        replayed = []
        for real, team in zip(self._season.teams, teams, strict=True):
            line, players = self._lines(totals.own(team), real.line)
            replayed.append(TeamLines(line, self._lines(totals.against(team), real.line)[0], players))
        return replayed, at_home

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

    def _trial(self, seed: int, jobs: int | None, progress: Progress) -> Table:
        teams, real = self.teams(), replace(self._season, teams=among_themselves(self._season.teams))
        fixtures, repeats = self._trial_round.fixtures, self._trial_round.repeats
        ledger = Ledger(Machine(self._program), teams, repeats, real_teams(real))
        with closing(play_schedule(self._program, teams, fixtures, seed, repeats, jobs)) as games:
            ledger.add_played(games, lambda *_: progress(1))
        return accuracy.accuracy_table(accuracy.comparisons(ledger))
