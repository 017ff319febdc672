"""Puts real statistics into the shape of a replay's, so that the same figures can be worked out for both."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import replace
from statistics import fmean

from tipoff.seasons.calendar import Fixture
from tipoff_tools.season.sums import RealTeam, Record, Sums
from tipoff_tools.statistics.lines import Line, Season

REGULAR_SHARE = 0.05
"""A regular played this much of his team's minutes: about 1,000 in an NBA season."""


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
    """Statistics may lack a team's record and what it allowed. A schedule with the scores of all its games has them."""
    scores: defaultdict[str, list[tuple[int, int]]] = defaultdict(list)
    for game in fixtures:
        if game.score:
            scores[game.away].append(game.score)
            scores[game.home].append((game.score[1], game.score[0]))
    found = dict(real)
    for key, team in real.items():
        if scores[key] and len(scores[key]) == team.totals.games:
            record = team.record or Record.of(own - other for own, other in scores[key])
            found[key] = replace(team, record=record, allowed=team.allowed or fmean(other for _, other in scores[key]))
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
