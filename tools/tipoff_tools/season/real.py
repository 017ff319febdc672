"""Puts real statistics into the shape of a replay's, so that the same figures can be worked out for both."""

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


def _sums(line: Line, is_player: bool) -> Sums:
    """Our own estimates are left out: they are not what happened."""
    known = {name: amount for name, amount in line.numbers.items() if name not in line.estimated}
    if is_player and "minutes" in known:
        known["seconds"] = 60 * known["minutes"]
    statistics = {name: amount for name, amount in known.items() if name not in ("games", "starts", "minutes")}
    return Sums(line.numbers["games"], known.get("starts", 0), statistics)


def _points(line: Sums) -> float | None:
    return line.statistics["pts"] / line.games if line.games and "pts" in line.statistics else None
