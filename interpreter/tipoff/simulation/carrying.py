"""What a team takes from one game to its next: the state that the report lists under `carries` and `calendar`."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from tipoff.backends.python.machine import Machine
from tipoff.model.schedule import Carry
from tipoff.model.teams import Team
from tipoff.runtime.sides import Side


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


def after_game_on_paper(
    machine: Machine, away: Team, home: Team, before: tuple[Carry, Carry], played: Sequence[Collection[str]]
) -> tuple[Carry, Carry]:
    """The carries after a game that the rules did not see, given the names of those who played for each side.

    The teams are only made `ready`, which is when rules count down a ban or an injury.
    """
    sides, carried = machine.set_up(away, home, False), Handover(before)
    carried.put_in(machine, sides)
    machine.use_any_dice()
    machine.run("ready")
    took_part = [[player.name in names for player in side.roster] for side, names in zip(sides, played, strict=True)]
    return carried.take_out(machine, sides, took_part)


def _carried_on(machine: Machine, side: Side, before: Carry, played: Sequence[float]) -> Carry:
    report, team = machine.program.report, dict(before["team"])
    players = [dict(before["players"].get(player.name, ())) for player in side.roster]
    for state in report.carries:
        read = machine.function(state.read)
        if state.per == "player":
            for player, held in zip(side.roster, players, strict=True):
                held[state.name] = read(player)
        else:
            team[state.name] = read(side)
    if gone := report.calendar.get("gone"):
        team[gone.name] = team.get(gone.name, 0) + 1
    if count := report.calendar.get("played"):
        for held, took_part in zip(players, played, strict=False):
            held[count.name] = held.get(count.name, 0) + (1 if took_part else 0)
    named = {player.name: held for player, held in zip(side.roster, players, strict=True)}
    return {"team": team, "players": before["players"] | named}
