"""What a team takes from one game to its next: the state that the report lists under `carries` and `calendar`."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from math import nan

from tipoff.backends.python.machine import Machine
from tipoff.model.arithmetic import plain
from tipoff.model.report import Report
from tipoff.model.schedule import Carry
from tipoff.model.teams import Team
from tipoff.runtime.sides import Side

_NOTHING: dict[str, float] = {}


@dataclass
class Handover:
    """The away and the home team's carry: `before` one game, and once that is over, `after` it."""

    before: tuple[Carry, Carry]
    after: tuple[Carry, Carry] | None = None

    def put_in(self, machine: Machine, sides: Sequence[Side]) -> None:
        report = machine.program.report
        for state in (*report.carries, *report.calendar.values()):
            name, write = state.name, machine.function(state.write)
            for side, carry in zip(sides, self.before, strict=True):
                if state.per == "player":
                    players = carry["players"]
                    for player in side.roster:
                        if (held := players.get(player.name)) and name in held:
                            write(player, held[name])
                elif name in carry["team"]:
                    write(side, carry["team"][name])

    def take_out(
        self, machine: Machine, sides: Sequence[Side], played: Sequence[Sequence[float]]
    ) -> tuple[Carry, Carry]:
        """`played` says, for each side, whether each of its roster took part."""
        away, home = (_carried_on(machine, *each) for each in zip(sides, self.before, played, strict=True))
        self.after = away, home
        return self.after


def orders_in(team: Team, carry: Carry) -> list[tuple[str, int, float | str | None]]:
    """With each player as his place on the roster, from 0."""
    if "orders" not in carry:
        return []
    places = {card.name: at for at, card in enumerate(team.players)}
    return [(kind, places[name], detail) for kind, name, detail in carry["orders"]]


def values_in(report: Report, team: Team, carry: Carry) -> list[float]:
    """For native code: each state that is carried or of the calendar, player by player. NaN is one that is not held."""
    own, players = carry["team"], [carry["players"].get(card.name, _NOTHING) for card in team.players]
    values: list[float] = []
    for state in (*report.carries, *report.calendar.values()):
        name = state.name
        values += [held.get(name, nan) for held in players] if state.per == "player" else [own.get(name, nan)]
    return values


def carried_on(
    report: Report, names: Sequence[str], before: Carry, played: Sequence[float], values: Iterator[float]
) -> Carry:
    """`values` are those of the state that is carried, after the game, in the order of `values_in`."""
    team, players = dict(before["team"]), [dict(before["players"].get(name, _NOTHING)) for name in names]
    for state in report.carries:
        for held in players if state.per == "player" else [team]:
            held[state.name] = bool(next(values)) if state.is_flag else plain(next(values))
    if gone := report.calendar.get("gone"):
        team[gone.name] = team.get(gone.name, 0) + 1
    if count := report.calendar.get("played"):
        for held, took_part in zip(players, played, strict=False):
            held[count.name] = held.get(count.name, 0) + (1 if took_part else 0)
    return {"team": team, "players": before["players"] | dict(zip(names, players, strict=True))}


def _carried_on(machine: Machine, side: Side, before: Carry, played: Sequence[float]) -> Carry:
    report, values = machine.program.report, list[float]()
    for state in report.carries:
        values += map(machine.function(state.read), side.roster if state.per == "player" else [side])
    return carried_on(report, [player.name for player in side.roster], before, played, iter(values))
