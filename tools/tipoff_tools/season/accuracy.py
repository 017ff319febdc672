"""Sets a replay beside the real season: how far off it is, and where it is furthest."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import fmean

from tipoff.model.report import Figure
from tipoff_tools.render.table import Cell, Name, Table, fixed
from tipoff_tools.season.figures import player_figures
from tipoff_tools.season.ledger import Ledger
from tipoff_tools.season.standings import a_game, real_wins, team_name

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
    points: list[Point]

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


def _comparison(title: str, values: Iterable[tuple[Name, float | None, float | None]]) -> Comparison:
    return Comparison(
        title, [Point(who, ours, real) for who, ours, real in values if ours is not None and real is not None]
    )


def comparisons(ledger: Ledger) -> list[Comparison]:
    teams = [
        (team, ledger.real[team.id]) for team in ledger.standings() if team.id in ledger.real and team.record.games
    ]
    regulars = [
        (Name(name, team.id, is_player=True), team, line, real, real.players[name])
        for team, real in teams
        for name, line in sorted(team.players.items())
        if name in real.regulars
    ]

    def of_regulars(figure: Figure) -> Comparison:
        values = (
            (who, ledger.figure(figure, line, team.totals.games), ledger.figure(figure, really, real.totals.games))
            for who, team, line, real, really in regulars
        )
        return _comparison(f"Regulars: {figure.title.lower()}", values)

    found = [
        _comparison(
            "Teams: wins",
            ((team_name(team), team.record.wins / ledger.repeats, real_wins(ledger, team)) for team, _ in teams),
        ),
        _comparison(
            "Teams: margin",
            ((team_name(team), a_game(team, team.score - team.allowed), real.margin) for team, real in teams),
        ),
        _comparison(
            "Teams: scoring", ((team_name(team), a_game(team, team.score), real.score) for team, real in teams)
        ),
        _comparison(
            "Teams: allowed", ((team_name(team), a_game(team, team.allowed), real.allowed) for team, real in teams)
        ),
        *map(of_regulars, player_figures(ledger)[:PLAYER_FIGURES]),
        _comparison(
            "Regulars: games",
            (
                (
                    who,
                    line.games / ledger.repeats,
                    really.games * team.totals.games / ledger.repeats / real.totals.games,
                )
                for who, team, line, real, really in regulars
            ),
        ),
    ]
    return [each for each in found if each.points]


def real_standings(ledger: Ledger) -> Table:
    rows: list[list[Cell]] = []
    for team in ledger.standings():
        if (real := ledger.real.get(team.id)) and team.record.games:
            wins, really, places = team.record.wins / ledger.repeats, real_wins(ledger, team), int(ledger.repeats > 1)
            margin = (team.score - team.allowed) / team.record.games
            rows.append(
                [
                    team_name(team),
                    fixed(wins, places),
                    fixed(really, 0),
                    fixed(None if really is None else wins - really, places, signed=True),
                    fixed(margin, signed=True),
                    fixed(real.margin, signed=True),
                    fixed(None if real.margin is None else margin - real.margin, signed=True),
                    fixed(a_game(team, team.score)),
                    fixed(real.score),
                    fixed(a_game(team, team.allowed)),
                    fixed(real.allowed),
                ]
            )
    is_scaled = any(
        real.record and real.record.games * ledger.repeats != ledger.teams[key].record.games
        for key, real in ledger.real.items()
        if key in ledger.teams
    )
    headings = ["Team", "W", "Real W", "W off", "Diff", "Real diff", "Diff off", "For", "Real for", "Agst", "Real agst"]
    note = "Real wins are at each team's real rate, in as many games as it played here." if is_scaled else ""
    return Table("Standings beside the real ones", headings, rows, note=note).without_empty_columns()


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
    return Table("How close it came", headings, rows, note=note)


def miss_table(comparison: Comparison) -> Table:
    rows: list[list[Cell]] = [
        [point.who, point.who.team, fixed(point.replay), fixed(point.real), fixed(point.miss, signed=True)]
        for point in comparison.worst()
    ]
    return Table(comparison.title, ["Worst misses", "Team", "Replay", "Real", "Off"], rows, words=2)
