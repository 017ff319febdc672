"""What a team carries on from a game that the rules did not see."""

from collections.abc import Collection

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Program
from tipoff.backends.wasm.machine import NativeGame, NativeMachine
from tipoff.model.schedule import Carry
from tipoff.model.teams import Team
from tipoff.simulation.carrying import Handover, given_back, put_in

_NOTHING = Carry(team={}, players={})


class PaperGames:
    """The team is only made `ready`, which is when rules count down a ban or an injury. The dice never vary."""

    def __init__(self, fast: Program) -> None:
        self._machine = Machine(fast)
        self._native = NativeMachine.beside(self._machine, 0)

    def after(self, team: Team, before: Carry, played: Collection[str]) -> Carry:
        """`played` names those who took part."""
        machine, carried = self._machine, Handover((before, _NOTHING))
        values, _ = carried.values_and_orders(machine.program.report, (team, team))
        after = self._native.made_ready(NativeGame(team, team, 0, False, values)) if self._native else None
        if after is None:
            machine.set_up(team, team, False)
            put_in(machine, values, ((), ()))
            machine.use_any_dice()
            machine.run("ready")
        took_part = [card.name in played for card in team.players]
        return carried.take_back(given_back(machine) if after is None else after, [took_part, took_part])[0]
