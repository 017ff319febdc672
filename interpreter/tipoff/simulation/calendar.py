"""A schedule, and what it means for each team before a game is played: how many games, and who is there for which."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from itertools import accumulate, pairwise

from tipoff.backends.python.machine import Machine
from tipoff.model.schedule import Carry, Fixture
from tipoff.model.teams import Team

MOST_OF_A_SEASON = 1.1
"""A traded player can play a few more games than any one team does. Beyond this, it is two players with one name."""


def rounds_of(games: Iterable[Collection[str]]) -> Iterator[list[int]]:
    """The places of some games, given by their teams, cut into the longest runs in which no team plays twice."""
    places: list[int] = []
    busy: set[str] = set()
    for at, teams in enumerate(games):
        if not busy.isdisjoint(teams):
            yield places
            places, busy = [], set()
        places.append(at)
        busy.update(teams)
    if places:
        yield places


def traded_players(machine: Machine, teams: Sequence[Team]) -> dict[str, dict[str, float]]:
    """By name, each one's teams with his share of their games. Cards give no dates, so the longest stay is first."""
    shares: defaultdict[str, dict[str, float]] = defaultdict(dict)
    for team in teams:
        for player in machine.set_up(team, team, False)[0].roster:
            if (share := machine.run("real_share", player)) > 0:
                shares[player.name][team.id] = share
    return {
        name: dict(sorted(stays.items(), key=lambda stay: (-stay[1], stay[0])))
        for name, stays in shares.items()
        if len(stays) > 1 and sum(stays.values()) <= MOST_OF_A_SEASON
    }


def opening_carries(machine: Machine, teams: Sequence[Team], fixtures: Sequence[Fixture]) -> dict[str, Carry]:
    """By id, what each team takes into its first game. A traded player's stays share out the schedule between them."""
    names = {key: state.name for key, state in machine.program.report.calendar.items()}

    def told(**counts: int) -> dict[str, float]:
        return {names[key]: count for key, count in counts.items() if key in names}

    games: dict[str, list[int]] = {team.id: [] for team in teams}
    for at, fixture in enumerate(fixtures):
        games[fixture.away].append(at)
        games[fixture.home].append(at)
    carries = {key: Carry(team=told(scheduled=len(own)), players={}) for key, own in games.items()}
    for name, stays in traded_players(machine, [team for team in teams if games[team.id]]).items():
        parts = (so_far / sum(stays.values()) for so_far in accumulate(stays.values(), initial=0))
        moves = [_start_of_day(fixtures, round(part * len(fixtures))) for part in parts]
        for key, (joins, leaves) in zip(stays, pairwise(moves), strict=True):
            own = games[key]
            before, after = bisect_left(own, joins), len(own) - bisect_left(own, leaves)
            carries[key]["players"][name] = told(before_joining=before, after_leaving=after)
    return carries


def _start_of_day(fixtures: Sequence[Fixture], at: int) -> int:
    """Nobody plays for two teams on one day."""
    while 0 < at < len(fixtures) and fixtures[at].date and fixtures[at].date == fixtures[at - 1].date:
        at -= 1
    return at
