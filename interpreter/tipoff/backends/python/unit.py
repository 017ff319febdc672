"""What is gathered while a program is compiled: names, constants and places."""

import ast
import sys
from collections.abc import Collection
from typing import Any, TypeVar

from tipoff.backends.python.program import Mode
from tipoff.errors import Place
from tipoff.ir import tree
from tipoff.ir.effort import charges
from tipoff.ir.flow import escapes
from tipoff.ir.operations import Function
from tipoff.ir.tree import Ask, Call, Ending, Expr, Helper, Pause, Roll, Routine, Say, State, Var
from tipoff.model.types import UNSET

Located = TypeVar("Located", bound=ast.expr | ast.stmt | ast.excepthandler)


class Unit:
    def __init__(self, mode: Mode, ordered: list[Routine], numbered: list[Routine], period_state: set[State]) -> None:
        """`numbered` has each play once, where `ordered` may have two versions of it."""
        self.mode, self.explains = mode, mode in ("explained", "live")
        self.period_state = period_state
        """The state that says which period it is."""
        self.bounded_state: set[State] = set()
        """The state that is held within bounds each time that it changes."""
        self.house_rules: Collection[str] = ()
        self.open_state: Collection[State] = ()
        """When a step in one of those files changes any of this, the trace says so."""
        self.escapes = escapes(ordered)
        self.charges = charges(ordered, is_watched=mode != "fast")
        # Callers come later, so of two endings under way the outer one has the higher number.
        self.endings: dict[Ending, int] = {each.catches: at for at, each in enumerate(numbered, 1) if each.catches}
        self.generators: set[Routine] = set()
        if mode == "live":
            for routine in ordered:
                steps = tree.steps_in(routine.body)
                stops = any(isinstance(step, Pause) or (isinstance(step, Say) and step.args) for step in steps)
                if stops or any(map(self.waits, tree.expressions_in(routine.body))):
                    self.generators.add(routine)
        self.constants: dict[str, Any] = {}
        self.die_sizes: set[int] = set()
        self._lines: dict[Place, int] = {Place(""): 0}
        self._names: dict[object, str] = {}
        self._constant_names: dict[int, str] = {}

    def waits(self, expr: Expr) -> bool:
        """Whether this node may have to wait for a person, and so yields."""
        if isinstance(expr, Call):
            return expr.routine in self.generators
        is_pick = isinstance(expr, Helper) and expr.function in (Function.DRAW, Function.DEAL, Function.AT_RANDOM)
        return self.mode == "live" and (is_pick or isinstance(expr, Roll | Ask))

    @property
    def places(self) -> list[Place]:
        return list(self._lines)

    def ending_number(self, ending: Ending) -> int:
        """A play that is never called can still be ended, by an example."""
        return self.endings.get(ending, sys.maxsize)

    def name(self, thing: Routine | State | Var) -> str:
        """The prefix keeps every name in the rules apart from the helpers and from one another."""
        if thing not in self._names:
            plain = "".join(letter if letter.isascii() and letter.isalnum() else "_" for letter in thing.name)
            self._names[thing] = f"{type(thing).__name__[0]}{len(self._names)}_{plain[:40]}"
        return self._names[thing]

    def constant(self, value: object) -> ast.expr:
        if value is UNSET:
            return load("UNSET")
        if value is None or isinstance(value, str | int | float):
            return ast.Constant(value)
        name = self._constant_names.setdefault(id(value), f"K{len(self.constants)}")
        self.constants[name] = value
        return load(name)

    def at(self, node: Located, place: Place) -> Located:
        node.lineno = node.end_lineno = self._lines.setdefault(place, len(self._lines))
        node.col_offset = node.end_col_offset = 0
        return node


def load(name: str) -> ast.Name:
    return ast.Name(name, ast.Load())


def store(name: str) -> ast.Name:
    return ast.Name(name, ast.Store())


def invoke(name: str, *args: ast.expr, **keywords: ast.expr) -> ast.Call:
    return ast.Call(load(name), list(args), [ast.keyword(key, value) for key, value in keywords.items()])


def parameters(*names: str) -> ast.arguments:
    return ast.arguments([], [ast.arg(name) for name in names], None, [], [], None, [])
