"""What a team carries on from a game that the rules did not see."""

from collections.abc import Collection, Sequence
from math import nan
from typing import NamedTuple

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Program
from tipoff.backends.wasm.machine import NativeGame, NativeMachine
from tipoff.model.schedule import Carry
from tipoff.model.teams import Team
from tipoff.simulation.carrying import Carrier, Values, given_back, put_in


class _Readied(NamedTuple):
    team: Team
    before: Carry
    carrier: Carrier
    values: Values
    given_back: Sequence[float]


class PaperGames:
    """The team is only made `ready`, which is when rules count down a ban or an injury. The dice never vary."""

    def __init__(self, fast: Program) -> None:
        self._machine = Machine(fast)
        self._native = NativeMachine.beside(self._machine, 0)
        self._latest: dict[str, _Readied] = {}

    def after(self, team: Team, before: Carry, played: Collection[str]) -> Carry:
        """`played` names those who took part."""
        readied = self._readied(team, Carry(team=before["team"], players=before["players"]))
        took_part = [card.name in played for card in team.players]
        return readied.carrier.carried_on(before, readied.values, readied.given_back, took_part)

    def _readied(self, team: Team, before: Carry) -> _Readied:
        # A league asks twice about each game: to find its effects, and to go on to the next.
        known = self._latest.get(team.id)
        if known is None or known.team is not team or known.before != before:
            report = self._machine.program.report
            carrier = known.carrier if known and known.team is team else Carrier(report, team.players)
            values = carrier.values(before)
            known = self._latest[team.id] = _Readied(team, before, carrier, values, self._make_ready(team, values))
        return known

    def _make_ready(self, team: Team, values: Values) -> Sequence[float]:
        """It faces itself, with nothing carried in."""
        machine, both = self._machine, values + [nan] * len(values)
        if self._native and (readied := self._native.made_ready(NativeGame(team, team, 0, False, both))) is not None:
            return readied
        machine.set_up(team, team, False)
        put_in(machine, both, ((), ()))
        machine.use_any_dice()
        machine.run("ready")
        return given_back(machine)
