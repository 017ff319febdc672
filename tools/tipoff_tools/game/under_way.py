"""Follows which plays and decisions are under way, by standing between them and their callers."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any

from tipoff.api.simulation import Machine
from tipoff.model.at_the_table import Within

Around = Callable[..., Any]
"""It is given a compiled function and the arguments for it, and should call the one with the other."""


class Dropped(Exception):
    """A correction leaves the play whose entry this names."""


class UnderWay:
    def __init__(self, machine: Machine) -> None:
        self._machine, table = machine, machine.program.table
        self.arguments: dict[str, tuple[Any, ...]] = {}
        """By entry, from the outermost in. Plays never recurse, so none is here twice."""
        asked = (each.ask_when for each in table.decisions.values() if each.ask_when)
        self._entries = [
            *(each.around for each in (*table.rolls.values(), *asked)),
            *(each.leaves for each in table.corrections.values() if each.leaves),
        ]

    def naming_rolls_of(self, rule: str) -> Within | None:
        """What the table says that a rule's rolls are for. A play that rolls for others goes by its caller."""
        table = self._machine.program.table
        if rule in table.rolls:
            return table.rolls[rule] if table.rolls[rule].around in self.arguments else None
        listed = {each.around: each for each in table.rolls.values() if rule in table.roll_for_others}
        return next((listed[entry] for entry in reversed(self.arguments) if entry in listed), None)

    @contextmanager
    def following(self, others: dict[str, Around]) -> Iterator[None]:
        """`others` go round the functions of those compiled names, and inside any that are followed."""
        names = self._machine.program.entries
        with ExitStack() as stack:
            for name, around in others.items():
                stack.enter_context(self._standing_in(name, around))
            for entry in self._entries:
                stack.enter_context(self._standing_in(names[entry], partial(self._follow, entry)))
            yield

    @contextmanager
    def _standing_in(self, name: str, around: Around) -> Iterator[None]:
        """Compiled rules call a function by its name, so for a while the name can stand for something round it."""
        names = self._machine.names
        function, names[name] = names[name], partial(around, names[name])
        try:
            yield
        finally:
            names[name] = function

    def _follow(self, entry: str, function: Callable[..., Any], *args: object) -> Any:
        self.arguments[entry] = args
        try:
            return function(*args)
        except Dropped as dropped:
            if dropped.args != (entry,):
                raise
        finally:
            self.arguments.pop(entry, None)
