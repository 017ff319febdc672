"""Sets a replay beside the real season: how far off it is, and where it is furthest."""

import math
from dataclasses import dataclass, field
from statistics import fmean

from tipoff_tools.render.table import Cell, Name, Table, fixed
from tipoff_tools.season.figures import player_figures
from tipoff_tools.season.ledger import Ledger
from tipoff_tools.season.standings import a_game, real_wins, team_name
from tipoff_tools.season.sums import RealTeam, TeamSums

WORST = 5
PLAYER_FIGURES = 4
"""Players are compared on this many of the report's first figures, and on their games."""


@dataclass(frozen=True)
class Point:
    who: Name
    replay: float
    real: float

    @property
    def miss(self) -> float:
        return self.replay - self.real


@dataclass(frozen=True)
class Comparison:
    """One figure, for every team or every regular that has both a replayed and a real value."""

    title: str
    points: list[Point] = field(default_factory=list)

    def add(self, who: Name, replay: float | None, real: float | None) -> None:
        if replay is not None and real is not None:
            self.points.append(Point(who, replay, real))

    @property
    def is_of_players(self) -> bool:
        return self.points[0].who.is_player

    @property
    def bias(self) -> float:
        return fmean(point.miss for point in self.points)

    @property
    def mean_miss(self) -> float:
        return fmean(abs(point.miss) for point in self.points)

    @property
    def rms_miss(self) -> float:
        return math.sqrt(fmean(point.miss**2 for point in self.points))

    def worst(self, most: int = WORST) -> list[Point]:
        """One that would be shown as 0.0 is no miss."""
        missed = (point for point in self.points if abs(point.miss) >= 0.05)
        return sorted(missed, key=lambda point: -abs(point.miss))[:most]


def _beside_real(ledger: Ledger) -> list[tuple[TeamSums, RealTeam]]:
    return [(team, ledger.real[team.id]) for team in ledger.standings() if team.id in ledger.real and team.record.games]


def comparisons(ledger: Ledger) -> list[Comparison]:
    wins, margin, scoring, allowed = (Comparison(f"Teams: {each}") for each in ("wins", "margin", "scoring", "allowed"))
    figures = {each: Comparison(f"Regulars: {each.title.lower()}") for each in player_figures(ledger)[:PLAYER_FIGURES]}
    games = Comparison("Regulars: games")
    for team, real in _beside_real(ledger):
        wins.add(team_name(team), team.record.wins / ledger.repeats, real_wins(ledger, team))
        margin.add(team_name(team), a_game(team, team.score - team.allowed), real.margin)
        scoring.add(team_name(team), a_game(team, team.score), real.score)
        allowed.add(team_name(team), a_game(team, team.allowed), real.allowed)
        played, really_played = team.totals.games, real.totals.games
        for name in sorted(real.regulars & team.players.keys()):
            who, line, real_line = Name(name, team.id, is_player=True), team.players[name], real.players[name]
            for each, compared in figures.items():
                compared.add(who, ledger.figure(each, line, played), ledger.figure(each, real_line, really_played))
            games.add(who, line.games / ledger.repeats, real_line.games * played / ledger.repeats / really_played)
    return [each for each in (wins, margin, scoring, allowed, *figures.values(), games) if each.points]


def real_standings(ledger: Ledger) -> Table:
    def row(team: TeamSums, real: RealTeam) -> dict[str, Cell]:
        wins, really, places = team.record.wins / ledger.repeats, real_wins(ledger, team), int(ledger.repeats > 1)
        margin = (team.score - team.allowed) / team.record.games
        return {
            "Team": team_name(team),
            "W": fixed(wins, places),
            "Real W": fixed(really, 0),
            "W off": fixed(None if really is None else wins - really, places, signed=True),
            "Diff": fixed(margin, signed=True),
            "Real diff": fixed(real.margin, signed=True),
            "Diff off": fixed(None if real.margin is None else margin - real.margin, signed=True),
            "For": fixed(a_game(team, team.score)),
            "Real for": fixed(real.score),
            "Agst": fixed(a_game(team, team.allowed)),
            "Real agst": fixed(real.allowed),
        }

    rows = [row(team, real) for team, real in _beside_real(ledger)]
    is_scaled = any(
        real.record and real.record.games * ledger.repeats != ledger.teams[key].record.games
        for key, real in ledger.real.items()
        if key in ledger.teams
    )
    note = "Real wins are at each team's real rate, in as many games as it played here." if is_scaled else ""
    return Table.of("Standings beside the real ones", rows, note=note).without_empty_columns()


def accuracy_table(found: list[Comparison]) -> Table:
    rows: list[list[Cell]] = [
        [
            each.title,
            len(each.points),
            fixed(fmean(point.replay for point in each.points)),
            fixed(fmean(point.real for point in each.points)),
            fixed(each.bias, 2, signed=True),
            fixed(each.mean_miss, 2),
            fixed(each.rms_miss, 2),
        ]
        for each in found
    ]
    note = "Luck is part of every miss."
    if any(each.is_of_players for each in found):
        note = f"A regular really played at least a twentieth of his team's minutes. {note}"
    headings = ["Figure", "Count", "Replay", "Real", "Bias", "Mean miss", "RMS miss"]
    return Table("How close it came", headings, rows, note=note, key="Mean miss")


def miss_table(comparison: Comparison) -> Table:
    rows: list[list[Cell]] = [
        [
            point.who,
            Name(point.who.team, point.who.team),
            fixed(point.replay),
            fixed(point.real),
            fixed(point.miss, signed=True),
        ]
        for point in comparison.worst()
    ]
    return Table(comparison.title, ["Worst misses", "Team", "Replay", "Real", "Off"], rows, words=2, key="Off")
