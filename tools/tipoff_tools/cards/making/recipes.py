"""Runs a rule set's recipes over a season, and holds the setting of every card's dials."""

import itertools
import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from tipoff.api.cards import blank_card
from tipoff.api.simulation import Machine
from tipoff.errors import FileError, TipoffError, did_you_mean, mistake
from tipoff.model.nodes import Scalar
from tipoff.model.report import Recipe
from tipoff.model.teams import Card, Team
from tipoff.model.types import ListOf, Record, Type, blank
from tipoff_tools.cards.making.home_record import HomeRecord
from tipoff_tools.statistics.lines import COLUMNS, Line, Season, TeamLines, added

Inputs = dict[str, Line | float]


@dataclass
class _Subject:
    """One card in the making."""

    name: str
    recipe: Recipe
    given: list[object]
    dials: tuple[float, ...]
    card: tuple[Any, ...] = ()


class RecipeRunner:
    def __init__(self, machine: Machine, season: Season, at_home: HomeRecord) -> None:
        self._machine, self._season_name = machine, season.name
        self._records: dict[tuple[int, Record], tuple[Line, object]] = {}
        """By a line's identity, since every card is given its team's and the league's. Holding it keeps that unique."""
        self._teams: list[Team] = []
        self._recipes = {recipe.makes: recipe for recipe in machine.program.recipes}
        league = at_home.added_to(added((team.line for team in season.teams), season.league))
        self._subjects = [
            self._subjects_of(team, {"opponents": among.opponents, "real_opponents": team.opponents, "league": league})
            for team, among in zip(season.teams, among_themselves(season.teams), strict=True)
        ]

    def options_called_for(self) -> list[Scalar]:
        """Those whose condition holds for most of the cards that their recipe makes."""
        votes: Counter[Scalar] = Counter()
        for subject in itertools.chain(*self._subjects):
            answers = self._run(subject.name, subject.recipe.choose, *subject.given)
            votes.update(
                {option: 1 if yes else -1 for option, yes in zip(subject.recipe.options, answers, strict=True)}
            )
        return [option for option, lead in votes.items() if lead > 0]

    def teams(self) -> list[Team]:
        """The cards, as the dials now stand."""
        self._teams = self._teams or [self._team(subjects) for subjects in self._subjects]
        return self._teams

    def turn_dials(self, replayed: list[TeamLines], at_home: HomeRecord, strength: float, polish: float) -> None:
        league = at_home.added_to(added(team.line for team in replayed))
        self._records.clear()
        self._teams = []
        wide: Inputs = {"league_replay": league, "strength": strength, "polish": polish}
        for subjects, team in zip(self._subjects, replayed, strict=True):
            shared: Inputs = {**wide, "team_replay": team.line, "opponents_replay": team.opponents}
            players = iter(team.players)
            for subject in subjects:
                recipe = subject.recipe
                own = next(players) if recipe.makes == "player_card" else team.line
                seen = self._arguments(recipe.replayed, {**shared, "replay": own})
                subject.dials = self._run(
                    subject.name, recipe.tune, *subject.given, *subject.dials, subject.card, *seen
                )

    def _subjects_of(self, team: TeamLines, inputs: Inputs) -> list[_Subject]:
        """The team's card, and then its players' from the most minutes to the fewest."""
        wanted = [("team_card", team.line), ("stand_in", team.line), *(("player_card", each) for each in team.players)]
        subjects = []
        for kind, real in wanted:
            if recipe := self._recipes.get(kind):
                given = self._arguments(recipe.given, {**inputs, "team": team.line, "real": real})
                subjects.append(_Subject(real.name, recipe, given, self._run(real.name, recipe.start, *given)))
        return subjects

    def _run(self, whose: str, entry: str, *arguments: object) -> Any:
        try:
            return self._machine.run(entry, *arguments)
        except FileError as error:
            (found,) = error.findings
            raise mistake(found.place, found.code, f"{found.message} It was making the card of {whose}.") from None

    def _arguments(self, wanted: dict[str, Type], inputs: Inputs) -> list[object]:
        arguments: list[object] = []
        for name, kind in wanted.items():
            given = inputs.get(name)
            if given is None or isinstance(given, Line) != isinstance(kind, Record):
                raise TipoffError(
                    f"A recipe asks for `{name}: {kind}`, which is not on offer.{did_you_mean(name, inputs)}"
                )
            arguments.append(
                self._record(given, kind) if isinstance(given, Line) and isinstance(kind, Record) else given
            )
        return arguments

    def _record(self, line: Line, layout: Record) -> object:
        if (key := (id(line), layout)) not in self._records:
            self._records[key] = line, self._record_afresh(line, layout)
        return self._records[key][1]

    def _record_afresh(self, line: Line, layout: Record) -> object:
        facts = {"name": line.name, "id": line.id, "season": self._season_name, "position": list(line.position)}
        known: dict[str, object] = {**facts, **line.numbers}
        for each in layout.written_fields:
            if each.name == "stays" and isinstance(each.type, ListOf) and isinstance(each.type.item, Record):
                known["stays"] = [self._filled(each.type.item, stay._asdict()) for stay in line.stays]
        return self._filled(layout, known)

    def _filled(self, layout: Record, known: Mapping[str, object]) -> object:
        values = [known[each.name] if each.name in known else blank(each.type) for each in layout.written_fields]
        return self._machine.run(layout.maker, *values) if layout.maker else tuple(values)

    def _team(self, subjects: list[_Subject]) -> Team:
        carried: dict[str, list[float]] = {}
        for subject in subjects:
            recipe = subject.recipe
            before = carried.get(recipe.make, [0] * recipe.carries)
            subject.card, *carried[recipe.make] = self._run(
                subject.name, recipe.make, *subject.given, *subject.dials, *before
            )
        cards = [(subject.recipe.makes, Card(subject.card)) for subject in subjects]
        team = cards[0][1]
        stand_in = dict(cards).get("stand_in") or blank_card(str(team.values[1]), self._machine.layouts())
        return Team(team, tuple(card for kind, card in cards if kind == "player_card"), stand_in)


def among_themselves(teams: list[TeamLines]) -> list[TeamLines]:
    """With what they allowed scaled to add up to what they did, as it must when they play only each other.

    That changes nothing in a whole league. A conference, whose teams also beat outsiders, keeps its order, but its
    wins and losses no longer apply.
    """

    def a_game(lines: list[Line], key: str) -> float:
        return math.fsum(line.numbers[key] / line.numbers["games"] for line in lines)

    did, allowed = [team.line for team in teams], [team.opponents for team in teams]
    scales = {key: a_game(did, key) / a_game(allowed, key) for key in COLUMNS if a_game(allowed, key)}
    if math.isclose(scales.get("pts", 1), 1, rel_tol=0.002):
        return teams

    def scaled(line: Line) -> Line:
        return replace(line, numbers={key: number * scales.get(key, 1) for key, number in line.numbers.items()})

    return [replace(team, opponents=scaled(team.opponents), record=None) for team in teams]
