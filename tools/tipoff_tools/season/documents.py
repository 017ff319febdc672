"""A ledger as JSON."""

from typing import Any

from tipoff_tools.season.accuracy import comparisons
from tipoff_tools.season.figures import leaders
from tipoff_tools.season.ledger import Ledger
from tipoff_tools.season.sums import RealTeam, Sums, TeamSums


def ledger_json(ledger: Ledger, by_repeat: bool = False) -> dict[str, Any]:
    """Teams are in the order of the standings. Their figures are sums over all repeats."""
    document: dict[str, Any] = {
        "games": ledger.games,
        "home_wins": ledger.home_wins,
        "overtimes": ledger.overtimes,
        "teams": [_team(ledger, team, by_repeat) for team in ledger.standings()],
        "leaders": {
            figure.heading: [
                {"name": person.name, "teams": person.teams, "games": person.sums.games, "value": round(value, 3)}
                for person, value in best
            ]
            for figure, best in leaders(ledger).items()
        },
    }
    if ledger.real:
        document["misses"] = [
            {
                "figure": each.title,
                "count": len(each.points),
                "bias": round(each.bias, 3),
                "mean": round(each.mean_miss, 3),
                "rms": round(each.rms_miss, 3),
                "worst": [
                    {
                        "name": point.who.text,
                        "team": point.who.team,
                        "replay": round(point.replay, 3),
                        "actual": round(point.real, 3),
                    }
                    for point in each.worst()
                ],
            }
            for each in comparisons(ledger)
        ]
    return document


def _team(ledger: Ledger, team: TeamSums, by_repeat: bool) -> dict[str, Any]:
    real = ledger.real.get(team.id)
    really = real.players if real else {}
    return {
        "id": team.id,
        "name": team.name,
        "games": team.record.games,
        "wins": team.record.wins,
        "losses": team.record.losses,
        "ties": team.record.ties,
        "score": team.score,
        "allowed": team.allowed,
        **({"wins_by_repeat": [team.wins_by_repeat[each] for each in range(ledger.repeats)]} if by_repeat else {}),
        "totals": team.totals.statistics,
        "opponents": team.opponents.statistics,
        **({"actual": _real_team(real)} if real else {}),
        "players": [
            {"name": name, **_line(line), **({"actual": _line(really[name])} if name in really else {})}
            for name, line in sorted(team.players.items())
        ],
    }


def _line(line: Sums) -> dict[str, float]:
    return {"games": line.games, "starts": line.starts, **line.statistics}


def _real_team(real: RealTeam) -> dict[str, Any]:
    record = {"wins": real.record.wins, "losses": real.record.losses} if real.record else {}
    return {
        "games": real.totals.games,
        **record,
        "totals": real.totals.statistics,
        "opponents": real.opponents.statistics,
    }
