"""Judges by how much each team won or lost, where no table says what its opponents did."""

import math
from collections.abc import Iterator, Mapping, Sequence
from statistics import fmean
from typing import NamedTuple

from tipoff.errors import Hint, Message
from tipoff_tools.render.words import some
from tipoff_tools.statistics.clubs import Club
from tipoff_tools.statistics.entries import Entry, is_log, summed
from tipoff_tools.statistics.lines import ON_THE_FLOOR
from tipoff_tools.statistics.matching import match_teams
from tipoff_tools.statistics.standings import RealSeason
from tipoff_tools.statistics.table_kinds import is_standings
from tipoff_tools.statistics.tables import Record, SavedTable
from tipoff_tools.statistics.teams import lead_a_game, wins_and_losses

Results = Mapping[str, list[tuple[int, int]]]
"""By team, what it scored and what it allowed in each game."""
_POINTS_FOR_ODDS = 7.2
"""A margin is about this times the logarithm of wins over losses, in the NBA, the WNBA and college alike."""


class Evidence(NamedTuple):
    source: str
    margin: float
    """A game."""
    is_exact: bool
    record: tuple[float, float] | None = None


def judge_margins(
    clubs: Sequence[Club],
    teams: Sequence[Entry],
    results: Results,
    real: RealSeason | None,
    tables: Sequence[SavedTable],
) -> list[str]:
    """Gives each of `teams` its `allowed`, `wins` and `losses`, from the best that there is. Says what that was."""
    rows, sources, unknown = _standings(clubs, tables), [], []
    for club, team in zip(clubs, teams, strict=True):
        found = list(_evidence(club, team, results.get(club.id, []), real, rows.get(club.id)))
        if not found:
            unknown.append(club.id)
            continue
        sources.append(found[0].source)
        team.figures["allowed"] = team.figures["pts"] - team.figures["games"] * found[0].margin
        if not found[0].is_exact:
            team.estimated.add("allowed")
        if "wins" not in team.figures and (record := next((each.record for each in found if each.record), None)):
            team.figures["wins"], team.figures["losses"] = record
    notes = []
    if sources:
        judged = ", or from ".join(dict.fromkeys(sources))
        notes.append(f"No table gives the opponents' shots, so each team's defense is judged from {judged}.")
    if unknown:
        whose = f"The margins of {some(unknown, 3)}" if sources else "The teams' margins"
        note = f"{whose} are unknown, so defenses are taken to be average, and standings will not be true to life."
        notes.append(Message(f"{note} Give the standings, or a schedule with scores.", Hint("name_margins")))
    return notes


def _evidence(
    club: Club, team: Entry, scores: list[tuple[int, int]], real: RealSeason | None, row: Record | None
) -> Iterator[Evidence]:
    """The best first."""
    figures, games = team.figures, team.figures["games"]
    if abs(len(scores) - games) <= 0.1 * games:
        wins, margin = sum(own > other for own, other in scores), fmean(own - other for own, other in scores)
        yield Evidence("its scores in the schedule", margin, True, (wins, len(scores) - wins))
    record = wins_and_losses(row) if row else None
    if "allowed" in figures:
        yield Evidence("its points allowed or plus-minus", (figures["pts"] - figures["allowed"]) / games, True)
    if row and (listed := _margin_in(row, figures["pts"], games)) is not None:
        yield Evidence("its points allowed or plus-minus", listed, True)
    if real and (known := real.teams.get(club.id)):
        source = f"its real margin in the {real.league} of {real.name}, as Basketball-Reference gives it"
        yield Evidence(source, known.margin, True, (known.wins, known.losses))
    players = summed(club.players).figures if club.players else {}
    if "plus_minus" in players:
        margin = players["plus_minus"] / ON_THE_FLOOR * figures["minutes"] / players["minutes"] / games
        yield Evidence("its players' plus-minus", margin, False)
    if "wins" in figures:
        record = figures["wins"], figures["losses"]
    if record:
        yield Evidence("its record", _margin_for(*record), False, record)
    own = [found for each in club.players if not is_log(each.record.table) and (found := wins_and_losses(each.record))]
    if own:
        # Those who played in every game have the team's own record, unless they played some for another.
        whole = [each for each in own if sum(each) == games]
        share = sum(wins for wins, _ in whole or own) / sum(map(sum, whole or own))
        record = whole[0] if len(set(whole)) == 1 else None
        yield Evidence("its players' wins and losses", _margin_for(share * games, (1 - share) * games), False, record)


def _margin_for(wins: float, losses: float) -> float:
    return _POINTS_FOR_ODDS * math.log((wins + 1) / (losses + 1))


def _standings(clubs: Sequence[Club], tables: Sequence[SavedTable]) -> dict[str, Record]:
    """By id. The teams' own table has been read already."""
    read = {club.did.record.table for club in clubs if club.did}
    records = [record for table in tables if is_standings(table) and table not in read for record in table.records]
    rows: dict[tuple[str, ...], Record] = {
        (record.text("abbreviation"), record.text("team")): record for record in records
    }
    return {key: rows[ways] for ways, key in match_teams(rows, {club.id: club.name for club in clubs}).items()}


def _margin_in(row: Record, points: float, games: float) -> float | None:
    """A game, whether the table counts so or in total."""
    if allowed := row.number("opp_pts"):
        span = games if allowed / games > 20 else 1
        return ((row.number("pts") or points * span / games) - allowed) / span
    return lead_a_game(row, games, is_per_game=True)
