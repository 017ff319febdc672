"""The playoffs as a bracket, and one series as a report."""

from collections.abc import Sequence
from typing import NamedTuple

from tipoff.errors import TipoffError
from tipoff_tools.league.league import League
from tipoff_tools.league.ledgers import ledger_of_games
from tipoff_tools.league.playoffs import Series
from tipoff_tools.league.reports.scores import scores_table
from tipoff_tools.render.table import Name, Passage, Report, Table
from tipoff_tools.render.words import in_a_row
from tipoff_tools.season.figures import player_tables


class Seed(NamedTuple):
    """One side of a series, as a bracket shows it."""

    team: Name
    seed: int | None
    wins: int | None


def bracket(league: League, all_series: Sequence[Series]) -> dict[str, list[tuple[Series, list[Seed | None]]]]:
    """By round, each series and its sides."""

    def seed(series: Series, at: int) -> Seed | None:
        if (side := series.sides[at]) is None:
            return None
        name = Name(league.full_names[side.team], side.team, has_won=side == series.winner)
        return Seed(name, side.seed, series.wins[at] if series.games else None)

    rounds: dict[str, list[tuple[Series, list[Seed | None]]]] = {}
    for series in all_series:
        rounds.setdefault(series.title, []).append((series, [seed(series, 0), seed(series, 1)]))
    return rounds


def _teams(series: Series) -> list[str]:
    return [side.team for side in series.sides if side]


def find_series(league: League, wanted: Sequence[str]) -> Series:
    """The latest in which all those teams play."""
    teams = list(map(league.find_team, wanted))
    for series in reversed(league.series):
        if series.games and set(teams) <= set(_teams(series)):
            return series
    names = in_a_row(league.full_names[team] for team in teams)
    problem = f"{names} have not met in a series." if len(teams) > 1 else f"{names} have had no series."
    raise TipoffError(problem, league.hint("see_table", table="playoffs"))


def series_title(league: League, series: Series) -> str:
    return f"{series.title}: {' v '.join(league.full_names[team] for team in _teams(series))}"


def series_story(league: League, series: Series) -> str:
    ranked = sorted(zip(series.wins, _teams(series), strict=True), key=lambda each: -each[0])
    (most, leader), (fewest, other) = ((wins, league.full_names[team]) for wins, team in ranked)
    length = f"the best of {len(series.round.venues)}"
    if series.winner:
        prize = "won the title" if series is league.series[-1] else "go through"
        return f"{leader} beat {other} {most}-{fewest} in {length}, and {prize}."
    if most == fewest:
        return f"The series is level at {most}-{most} in {length}." if most else f"The series is {length}."
    return f"{leader} lead {other} {most}-{fewest} in {length}."


def series_tables(league: League, series: Series, has_previews: bool = False) -> list[Table]:
    """Its games, and then each team's players in them."""
    ledger = ledger_of_games(league, _teams(series), series.games)
    games = scores_table(league, "Games", series.games, has_previews=has_previews)
    return [games, *player_tables(ledger, _teams(series)).values()]


def series_report(league: League, series: Series) -> Report:
    opening = Passage(series_title(league, series), [league.settings.title, series_story(league, series)])
    return [opening, *series_tables(league, series)]
