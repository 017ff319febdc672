"""A schedule, and what it means for each team before a game is played: how many games, and who is there for which."""

import datetime
from bisect import bisect_left
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence

from tipoff.backends.python.machine import Machine
from tipoff.model.arithmetic import total
from tipoff.model.report import Report
from tipoff.model.results import SideResult
from tipoff.model.schedule import Carry, Fixture
from tipoff.model.teams import Team
from tipoff.simulation.careers import Stay, traded_players
from tipoff.simulation.carrying import Carrier

Dates = dict[str, datetime.date | None]
MOST_GAMES_A_TEAM = 1000


def usual_length(machine: Machine, teams: Sequence[Team]) -> int:
    """As many games as most of the teams really played. If the cards do not say, home and away against each other."""
    real = Counter(round(machine.run("real_games", machine.set_up(team, team, False)[0])) for team in teams)
    known = [(count, games) for games, count in real.items() if games > 1]
    return min(max(known)[1] if known else 2 * (len(teams) - 1), MOST_GAMES_A_TEAM)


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


def last_played(fixtures: Iterable[Fixture]) -> list[Dates]:
    """For each game, the date of each of its teams' game before."""
    latest: Dates = {}
    found = []
    for game in fixtures:
        found.append({team: latest.get(team) for team in game.teams})
        latest |= dict.fromkeys(game.teams, game.date)
    return found


def days_off(last: datetime.date | None, today: datetime.date | None) -> int | None:
    return max(0, (today - last).days - 1) if last and today else None


def rested(report: Report, carry: Carry, last: datetime.date | None, today: datetime.date | None) -> Carry:
    """With the days off between two games. Unless both have a date, that state keeps its start."""
    if (state := report.calendar.get("rest")) is None:
        return carry
    team = {name: value for name, value in carry["team"].items() if name != state.name}
    if (days := days_off(last, today)) is not None:
        team[state.name] = days
    return Carry(team=team, players=carry["players"])


def with_result(report: Report, carry: Carry, own: SideResult, other: SideResult) -> Carry:
    """With one more game in the team's record, however that game was played."""
    carrier = Carrier(report, players=())
    values = carrier.with_result(carrier.values(carry), own.outcome_against(other), own.score - other.score)
    return carrier.carry(values, carry)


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
    playing = [team for team in teams if games[team.id] or not fixtures]
    for (name, key), stays in traded_players(machine, playing).items():
        stay, own = next(each for each in stays if each.team == key), games[key]
        parts = (_part_gone(stays, turns) for turns in (stay.turn - 1, stay.turn))
        joins, leaves = (_start_of_day(fixtures, round(part * len(fixtures))) for part in parts)
        before, after = bisect_left(own, joins), len(own) - bisect_left(own, leaves)
        later = stay.turns - stay.turn
        carries[key]["players"][name] = told(before_joining=before, after_leaving=after, stays_to_come=later)
    return carries


def _part_gone(stays: Sequence[Stay], turns: int) -> float:
    """Of the season, after so many of a player's stays. Those with teams that are not here share what is left."""
    known, missing = total(stay.share for stay in stays), max(0, stays[0].turns - len(stays))
    spare = max(0, 1 - known) / missing if missing else 0
    gone = [stay.share for stay in stays if stay.turn <= turns]
    return (total(gone) + spare * (turns - len(gone))) / (known + spare * missing or 1)


def _start_of_day(fixtures: Sequence[Fixture], at: int) -> int:
    """Nobody plays for two teams on one day."""
    while 0 < at < len(fixtures) and fixtures[at].date and fixtures[at].date == fixtures[at - 1].date:
        at -= 1
    return at
