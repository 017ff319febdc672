"""Adds up a schedule's games by team, without making a box score of each."""

from array import array
from collections.abc import Iterable
from math import fsum

from tipoff.backends.wasm.layout import TALLY_HEAD
from tipoff.model.report import Report
from tipoff.model.teams import Team
from tipoff.simulation.games import Tally
from tipoff.simulation.schedules import Played

_MOST_WAITING = 100


class _Rows:
    """Rows of one width, which wait to be added up many at a time, since that is several times quicker."""

    def __init__(self, width: int) -> None:
        self._width, self._waiting = width, list["array[float]"]()

    def add(self, rows: "array[float]") -> None:
        self._waiting.append(rows)
        if len(self._waiting) > _MOST_WAITING:
            self._waiting = [array("d", self.sums())]

    def sums(self) -> list[float]:
        numbers = array("d", b"".join(self._waiting))
        return [fsum(numbers[at :: self._width]) for at in range(self._width)]


class Totals:
    def __init__(self, report: Report, teams: Iterable[Team]) -> None:
        self._report, width = report, report.row_width
        self._games = dict.fromkeys(teams, 0)
        self._own = {team: _Rows(TALLY_HEAD + width * (len(team.players) + 1)) for team in self._games}
        self._against = {team: (_Rows(TALLY_HEAD), _Rows(width), _Rows(width)) for team in self._games}

    def add(self, played: Played) -> None:
        width = self._report.row_width
        for team, own, other in zip(played.teams, played.numbers, played.numbers[::-1], strict=True):
            self._games[team] += 1
            self._own[team].add(own)
            head, players, stand_ins = self._against[team]
            head.add(other[:TALLY_HEAD])
            players.add(other[TALLY_HEAD:-width])
            stand_ins.add(other[-width:])

    def own(self, team: Team) -> Tally:
        return Tally.of(self._own[team].sums(), self._report, self._games[team])

    def against(self, team: Team) -> Tally:
        """Its opponents', with all their players in one row."""
        numbers = [number for rows in self._against[team] for number in rows.sums()]
        return Tally.of(numbers, self._report, self._games[team])
