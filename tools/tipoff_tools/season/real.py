"""Puts real statistics into the shape of a replay's, so that the same figures can be worked out for both."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from statistics import fmean

from tipoff.errors import TipoffError
from tipoff.model.schedule import Fixture, real_scores
from tipoff.model.teams import Team
from tipoff_tools.season.sums import RealTeam, Record, Sums
from tipoff_tools.statistics.column_names import ColumnNames
from tipoff_tools.statistics.lines import Line, Per, Season

REGULAR_SHARE = 0.05
"""A regular played this much of his team's minutes: about 1,000 in an NBA season."""


def read_real(
    path: Path, title: str, teams: Sequence[Team], notes: list[str], names: ColumnNames, per: Per | None = None
) -> dict[str, RealTeam]:
    """Under the cards' ids and names. What was assumed is added to `notes`."""
    from tipoff_tools.statistics.matching import match_season
    from tipoff_tools.statistics.seasons import read_season

    rosters = {team.id: [card.name for card in team.players] for team in teams}
    read = read_season(path, None, None, None, title, per, names=names)
    season = match_season(read, {team.id: team.name for team in teams}, rosters)
    if not season.teams:
        raise TipoffError(f"None of the teams in `{path}` is among these cards. Name the same season's statistics.")
    notes += season.notes
    return real_teams(season)


def real_teams(season: Season) -> dict[str, RealTeam]:
    """The season must already have the cards' ids and names, from `match_season`."""
    found = {}
    for team in season.teams:
        totals, opponents = _sums(team.line, False), _sums(team.opponents, False)
        enough = REGULAR_SHARE * team.line.numbers["minutes"]
        found[team.line.id] = RealTeam(
            Record(*team.record) if team.record and any(team.record) else None,
            _points(totals),
            _points(opponents),
            totals,
            opponents,
            {player.name: _sums(player, True) for player in team.players},
            frozenset(player.name for player in team.players if player.numbers["minutes"] >= enough),
        )
    return found


def with_results(real: Mapping[str, RealTeam], fixtures: Iterable[Fixture]) -> dict[str, RealTeam]:
    """A schedule with scores gives the records that the statistics lack, or that stand in where there are none."""
    found = dict(real)
    for key, own in real_scores(fixtures).items():
        record, allowed = Record.of(scored - other for scored, other in own), fmean(other for _, other in own)
        if not real:
            found[key] = RealTeam(record, fmean(scored for scored, _ in own), allowed, Sums(), Sums(), {}, frozenset())
        elif (team := real.get(key)) and len(own) == team.totals.games:
            found[key] = replace(team, record=team.record or record, allowed=team.allowed or allowed)
    return found


def _sums(line: Line, is_player: bool) -> Sums:
    """Our own estimates are left out: they are not what happened."""
    known = {name: amount for name, amount in line.numbers.items() if name not in line.estimated}
    if is_player and "minutes" in known:
        known["seconds"] = 60 * known["minutes"]
    statistics = {name: amount for name, amount in known.items() if name not in ("games", "starts", "minutes")}
    return Sums(line.numbers["games"], known.get("starts", 0), statistics)


def _points(line: Sums) -> float | None:
    return line.statistics["pts"] / line.games if line.games and "pts" in line.statistics else None
