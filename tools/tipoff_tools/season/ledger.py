"""Adds up a season, one game at a time. Every table and page is made from a ledger."""

import datetime
import heapq
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import partial
from itertools import groupby
from typing import NamedTuple

from tipoff.api.simulation import Machine, Played, Tally, Totals, traded_players
from tipoff.model.arithmetic import total
from tipoff.model.report import Figure
from tipoff.model.results import GameRecord, SideResult
from tipoff.model.teams import Team
from tipoff_tools.game.figures import figure_value
from tipoff_tools.game.unsplit import split, sums_among
from tipoff_tools.season.sums import RealTeam, Sums, TeamSums, together

MOST_HIGHS = 5


class High(NamedTuple):
    """One player's figure in one game. Of two equal ones, the earlier is the greater."""

    value: float
    earliness: int
    player: str
    team: str
    opponent: str
    date: datetime.date | None
    game: int | None


class Person(NamedTuple):
    """A player's whole season: for one who was traded, with all his teams."""

    name: str
    teams: tuple[str, ...]
    sums: Sums
    team_games: float


class Ledger:
    def __init__(
        self,
        machine: Machine,
        teams: Sequence[Team],
        repeats: int = 1,
        real: Mapping[str, RealTeam] | None = None,
        full_names: Mapping[str, str] | None = None,
    ) -> None:
        """The machine may be of any mode. It is not used for play here, but it is set up afresh."""
        self._machine, self.report, self.repeats, self.real = machine, machine.program.report, repeats, real or {}
        self.teams = {
            team.id: TeamSums(team.id, team.name, (full_names or {}).get(team.id, team.name)) for team in teams
        }
        self._teams, self.has_carded_players = teams, any(team.players for team in teams)
        self.games = self.overtimes = self.hosted = self.home_wins = 0
        self.highs: dict[Figure, list[High]] = {each: [] for each in self.report.figures if each.has_highs}
        self.careers = {key: tuple(stay.team for stay in own) for key, own in traded_players(machine, teams).items()}
        """By a traded player's name and any of his teams, all of them in order."""
        self._split = {name for figure in self.report.figures if figure.players_only for name in figure.reads}

    @property
    def has_real_statistics(self) -> bool:
        """A schedule with scores gives real records, but nothing more."""
        return any(team.totals.games for team in self.real.values())

    def add(
        self,
        game: GameRecord,
        date: datetime.date | None = None,
        neutral: bool = False,
        repeat: int = 0,
        number: int | None = None,
    ) -> None:
        """Give each team's games in the order played. In a league, a game has a `number`."""
        self.games += 1
        self.overtimes += game.overtime
        self.hosted += not neutral
        self.home_wins += not neutral and game.home.outcome_against(game.away) > 0
        for side, other in ((game.away, game.home), (game.home, game.away)):
            team, outcome = self._team(side), side.outcome_against(other)
            team.record.add(outcome)
            if not neutral:
                (team.at_home if side is game.home else team.away).add(outcome)
            team.score += side.score
            team.allowed += other.score
            team.wins_by_repeat[repeat] += outcome > 0
            team.outcomes_against[other.id] += outcome
            self._add_box_score(side, team, self._team(other))
            if self.repeats == 1:
                team.outcomes.append(outcome)
                self._note_highs(side, other, date, number)

    def add_played(self, games: Iterable[Played], each: Callable[[Played, GameRecord], None]) -> None:
        """`each` is told of every game. Over several repeats no highs are kept, so box scores are added in bulk."""
        totals = Totals(self.report, self._teams)
        for played in games:
            if self.repeats == 1:
                game = played.record()
            else:
                game = played.final_score()
                totals.add(played)
            self.add(game, played.fixture.date, played.fixture.neutral, played.repeat)
            each(played, game)
        for team in self._teams:
            if (own := totals.own(team)).games:
                self._add_tallies(team, own, totals.against(team))

    def _add_tallies(self, team: Team, own: Tally, against: Tally) -> None:
        sums, side = self.teams[team.id], own.result(team, self.report)
        for player in side.players:
            sums.players.setdefault(player.name, Sums()).add(player.statistics, player.games, player.starts)
        if not side.totals:
            return
        parts = (own, sums.totals, sums.uncredited), (against, sums.opponents, sums.opponents_uncredited)
        for tally, line, uncredited in parts:
            line.add(tally.totals(self.report), tally.games)
            for name, amount in tally.uncredited(self.report).items():
                if name in self._split and name in side.totals:
                    uncredited[name] += amount

    def _team(self, side: SideResult) -> TeamSums:
        if side.id not in self.teams:
            self.teams[side.id] = TeamSums(side.id, side.name, side.name)
        return self.teams[side.id]

    def _add_box_score(self, side: SideResult, team: TeamSums, other: TeamSums) -> None:
        if side.totals:
            totalled = self.report.statistics[: self.report.totalled]
            team.totals.add_game(side.totals, totalled)
            other.opponents.add_game(side.totals, totalled)
        for player in side.players:
            if player.name not in team.players:
                team.players[player.name] = Sums()
            team.players[player.name].add_game(player.statistics, self.report.statistics, player.starts)
        totals, lines = side.totals, [player.statistics for player in side.players]
        if sums_among(self.report, [totals]):
            totals, *lines = (split(self._machine, each, 0) for each in (totals, *lines))
        if lines:
            for name in self._split & totals.keys():
                rest = totals[name] - total([each.get(name, 0) for each in lines])
                team.uncredited[name] += rest
                other.opponents_uncredited[name] += rest

    def _note_highs(self, side: SideResult, other: SideResult, date: datetime.date | None, game: int | None) -> None:
        for player in side.players:
            line = Sums(1, player.starts, player.statistics)
            for figure, best in self.highs.items():
                if (value := self.figure(figure, line, 1)) and (len(best) < MOST_HIGHS or value > best[0].value):
                    high = High(value, -self.games, player.name, side.id, other.id, date, game)
                    (heapq.heappush if len(best) < MOST_HIGHS else heapq.heappushpop)(best, high)

    def figure(self, figure: Figure, line: Sums, team_games: float) -> float | None:
        """None where it reads something that was not kept, or divides by zero."""
        return self._work_out(figure.entry, figure.reads, line, team_games)

    def qualifies(self, figure: Figure, line: Sums, team_games: float) -> bool:
        return bool(figure.qualifies and self._work_out(figure.qualifies, figure.qualifies_reads, line, team_games))

    def _work_out(self, entry: str, reads: Sequence[str], line: Sums, team_games: float) -> float | None:
        def of(games: Sums) -> float | None:
            games = games.keeping(reads) if games.incomplete else games
            return figure_value(self._machine, entry, reads, games.statistics, games.games, team_games)

        if line.incomplete and sums_among(self.report, (game.statistics for game in line.incomplete)):
            one, other = (of(line.completed(partial(split, self._machine, part=part))) for part in (0, 1))
            if one == other:
                return one
        return of(line)

    def team_figure(self, figure: Figure, teams: Collection[TeamSums], opponents: bool = False) -> float | None:
        """For one team or several together, or for their opponents."""
        line = together(team.opponents if opponents else team.totals for team in teams)
        if figure.players_only:
            for team in teams:
                rest = team.opponents_uncredited if opponents else team.uncredited
                line.add({name: -amount for name, amount in rest.items() if name in line.statistics}, games=0)
        return self.figure(figure, line, line.games)

    def standings(self) -> list[TeamSums]:
        """By share of games won; then by the games among those who are level; then by margin; then by name."""
        order: list[TeamSums] = []
        by_share = sorted(self.teams.values(), key=lambda team: (-team.record.share, team.name, team.id))
        for _, group in groupby(by_share, key=lambda team: team.record.share):
            level = list(group)
            order += sorted(level, key=lambda team: (-team.lead_over(level), team.allowed - team.score))
        return order

    def people(self) -> list[Person]:
        return self._joined((team.id, team.players, team.totals.games) for team in self.teams.values())

    def real_people(self) -> list[Person]:
        return self._joined((key, team.players, team.totals.games) for key, team in self.real.items())

    def _joined(self, rosters: Iterable[tuple[str, Mapping[str, Sums], float]]) -> list[Person]:
        stays: dict[tuple[str, tuple[str, ...]], list[tuple[Sums, float]]] = {}
        for team, players, games in rosters:
            for name, line in players.items():
                teams = self.careers.get((name, team), (team,))
                stays.setdefault((name, teams), []).append((line, games))
        return [
            Person(name, teams, together(line for line, _ in own), max(games for _, games in own))
            for (name, teams), own in sorted(stays.items())
        ]
