"""What a team carries on from a game that the rules did not see."""

from collections.abc import Collection

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Program
from tipoff.backends.wasm.machine import NativeGame, NativeMachine
from tipoff.model.schedule import Carry
from tipoff.model.teams import Team
from tipoff.simulation.carrying import Handover, carried_on, values_in

_NOTHING = Carry(team={}, players={})


class PaperGames:
    """The team is only made `ready`, which is when rules count down a ban or an injury. The dice never vary."""

    def __init__(self, fast: Program) -> None:
        self._machine = Machine(fast)
        self._native = NativeMachine.beside(self._machine, 0)

    def after(self, team: Team, before: Carry, played: Collection[str]) -> Carry:
        """`played` names those who took part."""
        machine, report, names = self._machine, self._machine.program.report, [card.name for card in team.players]
        took_part = [name in played for name in names]
        game = NativeGame(team, team, 0, False, values_in(report, team, before) + values_in(report, team, _NOTHING))
        if self._native and (values := self._native.made_ready(game)) is not None:
            return carried_on(report, names, before, took_part, iter(values))
        sides, carried = machine.set_up(team, team, False), Handover((before, _NOTHING))
        carried.put_in(machine, sides)
        machine.use_any_dice()
        machine.run("ready")
        return carried.take_out(machine, sides, [took_part, []])[0]
