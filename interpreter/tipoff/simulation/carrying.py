"""What a team takes from one game to its next: the state that the report lists under `carries` and `calendar`.

It is stored by name, as a `Carry`. A back end takes it as `Values`, which cost little to hand from game to game.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import isnan, nan

from tipoff.backends.python.machine import Machine
from tipoff.model.arithmetic import plain
from tipoff.model.report import Carried, Report
from tipoff.model.schedule import Carry
from tipoff.model.teams import Card, Team

Values = list[float]
"""Each state that is carried and then each of the calendar, player by player. NaN is one that keeps its start."""
Order = tuple[str, int, object]
"""A lineup order's kind, its player's place on the roster, and its detail."""
_NOTHING: dict[str, float] = {}
_RESULTS = (("won", 1, False), ("lost", -1, False), ("winning_streak", 1, True), ("losing_streak", -1, True))
"""A key of the calendar, the outcome that it counts, and whether any other outcome ends the count."""


class Carrier:
    """Knows where each state lies among the values of a team that has these players."""

    def __init__(self, report: Report, players: Sequence[Card]) -> None:
        self._names = [card.name for card in players]
        self._spans: list[tuple[Carried, slice]] = []
        start = 0
        for state in (*report.carries, *report.calendar.values()):
            size = len(self._names) if state.per == "player" else 1
            self._spans.append((state, slice(start, start + size)))
            start += size
        spans = [span for _, span in self._spans]
        self._calendar = dict(zip(report.calendar, spans[len(report.carries) :], strict=True))
        self.size_out = sum(span.stop - span.start for span in spans[: len(report.carries)])
        """How many of its values, from the first, a game gives back."""
        counted = [(state, self._calendar[key]) for key, state in report.calendar.items() if key in ("gone", "played")]
        self._moving = [*self._spans[: len(report.carries)], *counted]

    def values(self, carry: Carry) -> Values:
        own, players = [carry["team"]], [carry["players"].get(name, _NOTHING) for name in self._names]
        states = (state for state, _ in self._spans)
        return [held.get(each.name, nan) for each in states for held in (players if each.per == "player" else own)]

    def orders(self, carry: Carry) -> list[Order]:
        return [(kind, self._names.index(name), detail) for kind, name, detail in carry.get("orders", ())]

    def moved_on(self, before: Values, given_back: Sequence[float], played: Sequence[float]) -> Values:
        """After a game. `given_back` starts with this team's, and `played` says who on its roster took part."""
        values = [*given_back[: self.size_out], *before[self.size_out :]]
        for key, steps in (("gone", [1]), ("played", played)):
            if span := self._calendar.get(key):
                counts = zip(values[span], steps, strict=False)
                values[span] = [(0 if isnan(count) else count) + (1 if step else 0) for count, step in counts]
        return values

    def with_result(self, values: Values, outcome: float, margin: float) -> Values:
        """The calendar's record, after a game whose `outcome` is 1 for a win, -1 for a loss and 0 for a tie."""
        values = list(values)
        for key, sign, is_run in _RESULTS:
            if span := self._calendar.get(key):
                count = 0 if isnan(values[span.start]) else values[span.start]
                if outcome == sign:
                    count += 1
                elif is_run:
                    count = 0
                values[span.start] = count
        if span := self._calendar.get("last_margin"):
            values[span.start] = margin
        return values

    def rested(self, values: Values, days: int | None) -> Values:
        if (span := self._calendar.get("rest")) is None:
            return values
        return [*values[: span.start], nan if days is None else days, *values[span.stop :]]

    def carried_on(self, before: Carry, values: Values, given_back: Sequence[float], played: Sequence[float]) -> Carry:
        """As `moved_on`, where `values` are those of `before`."""
        return self._written(self._moving, self.moved_on(values, given_back, played), before)

    def carry(self, values: Values, before: Carry) -> Carry:
        """What is held `before` for a player who is not on the roster is kept."""
        return self._written(self._spans, values, before)

    def _written(self, spans: Sequence[tuple[Carried, slice]], values: Values, before: Carry) -> Carry:
        team, players = dict(before["team"]), [dict(before["players"].get(name, _NOTHING)) for name in self._names]
        for state, span in spans:
            for held, value in zip(players if state.per == "player" else [team], values[span], strict=True):
                if not isnan(value):
                    held[state.name] = _as_held(state, value)
        return {"team": team, "players": before["players"] | dict(zip(self._names, players, strict=True))}


def _as_held(state: Carried, value: float) -> float:
    return bool(value) if state.is_flag else plain(value)


def _holders(machine: Machine, states: Sequence[Carried]) -> Iterator[tuple[Carried, object]]:
    for side in machine.sides:
        for state in states:
            yield from ((state, holder) for holder in (side.roster if state.per == "player" else [side]))


def put_in(machine: Machine, values: Values, orders: Sequence[Sequence[Order]]) -> None:
    """The away team's come first. The machine has been set up."""
    report = machine.program.report
    holders = _holders(machine, (*report.carries, *report.calendar.values()))
    for (state, holder), value in zip(holders, values, strict=True):
        if not isnan(value):
            machine.function(state.write)(holder, _as_held(state, value))
    for side, own in zip(machine.sides, orders, strict=True):
        for kind, at, detail in own:
            next(machine.play(machine.program.table.lineups[kind], side.roster[at], detail), None)


def given_back(machine: Machine) -> Values:
    """The state that is carried, as it now stands, with the away team's first."""
    return [machine.function(state.read)(holder) for state, holder in _holders(machine, machine.program.report.carries)]


@dataclass
class Handover:
    """The away and the home team's carry: `before` one game, and once that is over, `after` it."""

    before: tuple[Carry, Carry]
    after: tuple[Carry, Carry] | None = None

    def values_and_orders(self, report: Report, teams: Sequence[Team]) -> tuple[Values, list[list[Order]]]:
        self._carriers = away, home = [Carrier(report, team.players) for team in teams]
        self._values = away.values(self.before[0]), home.values(self.before[1])
        return self._values[0] + self._values[1], [away.orders(self.before[0]), home.orders(self.before[1])]

    def take_back(self, values: Sequence[float], played: Sequence[Sequence[float]]) -> tuple[Carry, Carry]:
        """`played` says, for each side, whether each of its roster took part."""
        away, home = self._carriers
        self.after = (
            away.carried_on(self.before[0], self._values[0], values, played[0]),
            home.carried_on(self.before[1], self._values[1], values[away.size_out :], played[1]),
        )
        return self.after
