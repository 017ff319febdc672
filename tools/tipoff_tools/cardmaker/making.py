"""Runs a rule set's recipes over a season, and turns their dials between replays of it."""

import itertools
import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any

from tipoff.batches import play_games
from tipoff.cards.reading import blank_card
from tipoff.cards.team import Card, Team
from tipoff.errors import TipoffError, did_you_mean
from tipoff.language.types import Record, Type, blank
from tipoff.rules import Rules
from tipoff.ruleset.layers import select, select_in
from tipoff.table.games import Tally
from tipoff.table.machine import Machine
from tipoff.table.program import Recipe
from tipoff_tools.statistics.lines import Line, Replay, Season, TeamLines, added

STRENGTHS = (1.0, 1.0, 0.9, 0.8, 0.7, 0.6, 0.5, 0.4, 0.3, 0.25, 0.2, 0.15)
"""One replay for each. Dials turn hard at first, and then gently, so that luck averages out."""
GAMES_A_TEAM = 120
Inputs = dict[str, Line | float]


@dataclass
class _Subject:
    """One card in the making."""

    recipe: Recipe
    inputs: Inputs
    dials: tuple[float, ...] = ()
    card: tuple[Any, ...] = ()


class CardMaker:
    def __init__(self, rules: str, season: Season) -> None:
        selection = select(rules)
        self.rules, self._season = Rules(selection), season
        replayed = select_in(selection.folder, selection.folder.setting("season_options"), selection.overlays)
        self._machine = Machine(Rules(replayed).program("fast"))
        recipes = {recipe.makes: recipe for recipe in self._machine.program.recipes}
        if "team_card" not in recipes:
            raise TipoffError(f"{selection.folder.id} has no recipe that makes a team_card, so it cannot make cards.")
        league = added(team.line for team in season.teams)
        wide: Inputs = {"league": league, "league_opponents": added(team.opponents for team in season.teams)}
        self._subjects = [_subjects(team, wide, recipes) for team in season.teams]
        count = len(season.teams)
        self._fixtures = [(at, (at + apart) % count) for apart in range(1, count) for at in range(count)]
        self._games = len(self._fixtures) * max(1, round(GAMES_A_TEAM * count / 2 / len(self._fixtures)))
        self._games = min(self._games, GAMES_A_TEAM * count)

    @property
    def games_to_replay(self) -> int:
        return self._games * (len(STRENGTHS) + 1)

    def make(self, tune: bool, jobs: int | None, progress: Callable[[int], None]) -> tuple[list[Team], Replay | None]:
        """The teams and, if they were tuned, a last replay of them on dice that the tuning never saw."""
        for subject in itertools.chain(*self._subjects):
            given = self._arguments(subject.recipe.given, subject.inputs)
            subject.dials = self._machine.run(subject.recipe.start, *given)
        teams = list(map(self._team, self._subjects))
        if not tune:
            return teams, None
        for seed, strength in enumerate(STRENGTHS):
            self._turn_dials(self._replay(teams, seed, jobs, progress), strength)
            teams = list(map(self._team, self._subjects))
        return teams, self._replay(teams, len(STRENGTHS), jobs, progress)

    def _replay(self, teams: list[Team], seed: int, jobs: int | None, progress: Callable[[int], None]) -> Replay:
        program, workers = self._machine.program, jobs or os.cpu_count()
        totals = play_games(program, teams, self._fixtures, self._games, seed, jobs=workers, progress=progress)
        replayed = []
        for real, own, against in zip(self._season.teams, totals.own, totals.against, strict=True):
            line, players = self._replayed(own, real.line)
            replayed.append(TeamLines(line, self._replayed(against, real.line)[0], players))
        return Replay(replayed, self._games, totals.home_wins)

    def _arguments(self, wanted: dict[str, Type], inputs: Inputs) -> list[object]:
        arguments: list[object] = []
        for name, kind in wanted.items():
            given = inputs.get(name)
            if given is None or isinstance(given, Line) != isinstance(kind, Record):
                raise TipoffError(
                    f"A recipe asks for `{name}: {kind}`, which is not on offer.{did_you_mean(name, inputs)}"
                )
            if isinstance(given, Line) and isinstance(kind, Record):
                facts = {
                    "name": given.name,
                    "id": given.id,
                    "season": self._season.name,
                    "position": list(given.position),
                }
                known = {**facts, **given.numbers}
                values = [known.get(each.name, blank(each.type)) for each in kind.written_fields]
                arguments.append(self._machine.run(kind.maker, *values) if kind.maker else tuple(values))
            else:
                arguments.append(given)
        return arguments

    def _team(self, subjects: list[_Subject]) -> Team:
        carried: dict[str, list[float]] = {}
        for subject in subjects:
            recipe = subject.recipe
            before = carried.get(recipe.make, [0] * recipe.carries)
            given = self._arguments(recipe.given, subject.inputs)
            subject.card, *carried[recipe.make] = self._machine.run(recipe.make, *given, *subject.dials, *before)
        cards = [(subject.recipe.makes, Card(subject.card)) for subject in subjects]
        team = cards[0][1]
        stand_in = dict(cards).get("stand_in") or blank_card(str(team.values[1]), self._machine)
        return Team(team, tuple(card for kind, card in cards if kind == "player_card"), stand_in)

    def _turn_dials(self, replay: Replay, strength: float) -> None:
        league = added(team.line for team in replay.teams)
        for subjects, team in zip(self._subjects, replay.teams, strict=True):
            shared: Inputs = {"team_replay": team.line, "opponents_replay": team.opponents, "league_replay": league}
            players = iter(team.players)
            for subject in subjects:
                recipe = subject.recipe
                own = next(players) if recipe.makes == "player_card" else team.line
                given = self._arguments(recipe.given, subject.inputs)
                replayed = self._arguments(recipe.replayed, {**shared, "replay": own, "strength": strength})
                subject.dials = self._machine.run(recipe.tune, *given, *subject.dials, subject.card, *replayed)

    def _replayed(self, tally: Tally, real: Line) -> tuple[Line, list[Line]]:
        """A team's line and its players'. As in real statistics, team rebounds are left out."""
        *players, stand_in = (self._line(row, real) for row in tally.rows)
        if any(player.numbers["games"] for player in players):
            stand_in = replace(stand_in, numbers={**stand_in.numbers, "orb": 0, "drb": 0})
        team = added([*players, stand_in], real.name, real.id)
        minutes = real.numbers["minutes"] / real.numbers["games"] * tally.games
        return replace(team, numbers={**team.numbers, "games": tally.games, "minutes": minutes}), players

    def _line(self, row: list[float], like: Line) -> Line:
        numbers = dict(zip(["games", "starts", *self._machine.program.report.statistics], row, strict=True))
        return Line(like.name, like.id, {**numbers, "minutes": numbers.get("seconds", 0) / 60})


def _subjects(team: TeamLines, wide: Inputs, recipes: dict[str, Recipe]) -> list[_Subject]:
    """The team's card, and then its players' from the most minutes to the fewest."""
    shared: Inputs = {"team": team.line, "opponents": team.opponents, **wide}
    players = team.players if "player_card" in recipes else []
    return [
        *(
            _Subject(recipes[kind], {**shared, "real": team.line})
            for kind in ("team_card", "stand_in")
            if kind in recipes
        ),
        *(_Subject(recipes["player_card"], {**shared, "real": player}) for player in players),
    ]
