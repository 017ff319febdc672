"""The real season, as a league keeps it."""

import json
from collections.abc import Mapping
from dataclasses import asdict
from typing import Any

from tipoff_tools.league.league import League
from tipoff_tools.league.rows import ACTUAL
from tipoff_tools.season.real import with_results
from tipoff_tools.season.sums import RealTeam, Record, Sums


def as_stored(real: Mapping[str, RealTeam]) -> str:
    def kept(fields: list[tuple[str, Any]]) -> dict[str, Any]:
        # Real figures are not kept game by game.
        return {name: value for name, value in fields if name != "incomplete"}

    teams = {key: asdict(team, dict_factory=kept) for key, team in real.items()}
    return json.dumps(teams, separators=(",", ":"), default=sorted)


def real_season(league: League) -> dict[str, RealTeam]:
    """From the statistics that it was given, and from the scores in its schedule."""

    def line(stored: Any) -> Sums:
        """Adding 0 fails for anything but a number, which shows that the copy is damaged."""
        statistics = {name: amount + 0 for name, amount in stored["statistics"].items()}
        return Sums(stored["games"] + 0, stored["starts"] + 0, statistics)

    with league.decoding("its copy of the real season"):
        real = {
            key: RealTeam(
                Record(**team["record"]) if team["record"] else None,
                team["score"] and float(team["score"]),
                team["allowed"] and float(team["allowed"]),
                line(team["totals"]),
                line(team["opponents"]),
                {name: line(sums) for name, sums in team["players"].items()},
                frozenset(team["regulars"]),
            )
            for key, team in (league.stored(ACTUAL) or {}).items()
        }
    return with_results(real, [game.fixture for game in league.schedule])
