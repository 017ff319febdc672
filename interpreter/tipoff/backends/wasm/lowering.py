"""What every kind of expression is lowered with: its routine's locals, and a way to lower its parts."""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Sequence

from tipoff.backends.wasm.code import (
    HANDLE,
    TRAP,
    VOID,
    WHOLE,
    Code,
    Locals,
    converted,
    storable,
    to_cell,
)
from tipoff.backends.wasm.layout import Rep
from tipoff.backends.wasm.unit import Unit
from tipoff.ir import tree
from tipoff.ir.tree import Expr, Routine, Var
from tipoff.model.types import NONE, NUMBER, Maybe, Type


class Lowering(ABC):
    def __init__(self, unit: Unit, routine: Routine) -> None:
        self.unit, self.routine, self.locals = unit, routine, Locals()
        self._names = {param: f"$p{at}" for at, param in enumerate(routine.params)}
        steps = tree.steps_in(routine.body)
        targets = (step.args[0] for step in steps if isinstance(step, tree.Assign | tree.For))
        self._settings = Counter([*routine.params, *(each.var for each in targets if isinstance(each, tree.Local))])
        self._most: dict[Var, float] = {}

    def name(self, var: Var) -> str:
        if var not in self._names:
            self._names[var] = self.locals.new(self.unit.rep(var))
        return self._names[var]

    def setting(self, var: Var, value: Code) -> str:
        """A local that is set in one place alone remembers how large it can be."""
        if self._settings[var] > 1 or var.type is not NUMBER:
            value = storable(value)
        else:
            self._most[var] = value.most
        return f"{converted(value, self.unit.rep(var)).text} local.set {self.name(var)}"

    def lower(self, expr: Expr) -> Code:
        code = self.bare(expr)
        endings = self.unit.escapes[expr.routine] if isinstance(expr, tree.Call) else {}
        if not endings:
            return code
        mine = ""
        if self.routine.catches and self.routine.catches in endings:
            is_mine = f"global.get $ending i32.const {self.unit.endings[self.routine.catches]} i32.eq"
            mine = f"{is_mine} if i32.const 0 global.set $ending {self.ending_here()} end"
        return code.then(f"global.get $ending if {mine} {self.passing_on()} end")

    def passing_on(self) -> str:
        """Leaves a routine whose caller is being ended too, and so will not look at the result."""
        return f"{rep}.const 0 return" if (rep := self.unit.rep(self.routine)) else "return"

    def ending_here(self) -> str:
        rep, returns = self.unit.rep(self.routine), self.routine.returns
        if rep is VOID or returns is NONE or isinstance(returns, Maybe):
            return f"{converted(Code('', VOID), rep).text} return"
        return "unreachable"

    def held_as(self, expr: Expr, rep: Rep) -> Code:
        return converted(self.lower(expr), rep)

    def cell(self, expr: Expr, kind: Type) -> str:
        return to_cell(self.lower(expr), kind)

    def built(self, cells: Sequence[str], is_list: bool = False) -> Code:
        """A new record or list, from the instructions for each of its cells."""
        before: list[str] = []
        held = [self.locals.hold(Code(cell, WHOLE), before).text for cell in cells]
        if is_list:
            held.insert(0, f"i64.const {len(cells)}")
        before.append(f"global.get $heap local.tee $i32 i32.const {8 * len(held) or 8} i32.add global.set $heap")
        before.append(f"global.get $heap global.get $heap_end i32.gt_u {TRAP}")
        before += (f"local.get $i32 {cell} i64.store offset={8 * at}" for at, cell in enumerate(held))
        return Code("local.get $i32", HANDLE).after(" ".join(before))

    @abstractmethod
    def bare(self, expr: Expr) -> Code:
        """Like `lower`, but the caller sees to it if the outermost call ends a play."""
