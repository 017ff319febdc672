"""The state of a game at one moment, so that play can be taken back to it."""

from typing import Any

from tipoff.backends.python.machine import Machine
from tipoff.model.ranges import Column
from tipoff.runtime.piles import Pool


class Snapshot:
    def __init__(self, machine: Machine) -> None:
        program, sides = machine.program, machine.sides
        self._names = machine.names
        self._game = {name: machine.names[name] for name in program.game_state}
        holders: list[tuple[Any, list[str]]] = [(side, [*program.side_state, "at", "lineup"]) for side in sides]
        holders += [(player, [*program.player_state, "playing", "slot"]) for side in sides for player in side.everyone]
        self._held = [(holder, name, getattr(holder, name)) for holder, names in holders for name in names]
        # Only these change in place: a side's slots, state kept by label, piles and their pools.
        values = [*self._game.values(), *(value for _, _, value in self._held)]
        tables = (value.cells if isinstance(value, Column) else value for value in values)
        self._tables = [(table, dict(table)) for table in tables if type(table) is dict]
        self._lists: list[tuple[list[Any], list[Any]]] = []
        waiting: list[list[Any]] = list(machine.piles.values())
        pools: set[Pool] = set()
        while waiting:
            self._lists.append((cards := waiting.pop(), list(cards)))
            new = {each for each in cards if isinstance(each, Pool)} - pools
            pools |= new
            waiting += [pool.members for pool in new]

    def restore(self) -> None:
        self._names.update(self._game)
        for holder, name, value in self._held:
            setattr(holder, name, value)
        for table, content in self._tables:
            table.update(content)
        for cards, as_they_were in self._lists:
            cards[:] = as_they_were
