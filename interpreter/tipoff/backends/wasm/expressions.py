"""Lowers the expressions of one routine. Operators and functions have files of their own."""

from collections import Counter
from collections.abc import Sequence

from tipoff.backends.wasm import functions, operators
from tipoff.backends.wasm.code import (
    HANDLE,
    MOST_STORED,
    TRAP,
    VOID,
    WHOLE,
    Code,
    Locals,
    converted,
    counted,
    from_cell,
    handle,
    loaded,
    number,
    rep_of,
    storable,
    to_cell,
)
from tipoff.backends.wasm.image import FARTHEST, bare, parts_of
from tipoff.backends.wasm.layout import MISSING_CELL, PLAYER_CELLS, SIDE_CELLS, Counted, Rep
from tipoff.backends.wasm.unit import Unit
from tipoff.backends.wasm.wholes import is_whole_chart
from tipoff.ir import tree
from tipoff.ir.operations import Property
from tipoff.ir.tree import Expr, Routine, Var
from tipoff.model.dice import Dice
from tipoff.model.ranges import Column
from tipoff.model.types import NONE, NUMBER, PLAYER, ColumnOf, Labels, ListOf, Maybe, Record, Type


class Expressions:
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

    def bare(self, expr: Expr) -> Code:
        """Like `lower`, but the caller sees to it if the outermost call ends a play."""
        unit = self.unit
        match expr:
            case tree.Const(value=int() | float() as value) if not isinstance(value, bool):
                return number(value)
            case tree.Const():
                return handle(unit.image.cell(expr.value, Maybe(expr.type)))
            case tree.Local():
                most = self._most.get(expr.var, MOST_STORED)
                return Code(f"local.get {self.name(expr.var)}", unit.rep(expr.var), most)
            case tree.Given():
                return Code(f"global.get ${expr.what.value}", HANDLE)
            case tree.NamedPile():
                return handle(unit.piles[expr.name])
            case tree.Stored() | tree.Attribute():
                return loaded(*self.place(expr))
            case tree.BuiltIn():
                return self._built_in(expr)
            case tree.Part():
                return loaded(self.lower(expr.args[0]).text, 8 * expr.index, rep_of(expr.type))
            case tree.Lookup():
                return self._look_up(expr)
            case tree.Call():
                pairs = zip(expr.args, expr.routine.params, strict=True)
                args = (converted(storable(self.lower(arg)), unit.rep(param)).text for arg, param in pairs)
                return Code(f"{' '.join(args)} call {unit.name(expr.routine)}", unit.rep(expr.routine))
            case tree.Roll():
                return self._roll(expr.dice, expr.type)
            case tree.Hit():
                return self._hit(expr)
            case tree.Let():
                setting = self.setting(expr.var, self.lower(expr.args[0]))
                return self.lower(expr.args[1]).after(setting)
            case tree.Op():
                return operators.lower(self, expr)
            case tree.Helper():
                return functions.lower(self, expr)
        raise AssertionError(expr)

    def place(self, expr: tree.Stored | tree.Attribute) -> tuple[str, int, Rep]:
        """The instructions for an address, an offset from it, and how the value there is held."""
        if isinstance(expr, tree.Stored):
            cell = self.unit.cell(expr.state.per, expr.state)
        else:
            cell = self.unit.cell(str(bare(expr.args[0].type)), expr.field)
        return self.lower(expr.args[0]).text if expr.args else "i32.const 0", cell.offset, cell.rep

    def _built_in(self, expr: tree.BuiltIn) -> Code:
        owner = self.lower(expr.args[0])
        if expr.what is Property.ASCENDING:
            return owner.then("call $ascending")
        if expr.what in (Property.LOWEST, Property.HIGHEST):
            return counted(loaded(owner.text, 0 if expr.what is Property.LOWEST else 4, HANDLE), FARTHEST)
        cells = PLAYER_CELLS if bare(expr.args[0].type) is PLAYER else SIDE_CELLS
        return loaded(owner.text, 8 * cells.index(expr.what.name.lower()), HANDLE)

    def index(self, key: Expr) -> Code:
        """A number or a label, as a whole number."""
        code = self.lower(key)
        return counted(code) if code.rep is HANDLE else converted(code, WHOLE)

    def cell_address(self, expr: tree.Lookup) -> str:
        """Less the 16 bytes of the column's header."""
        before: list[str] = []
        column = self.locals.hold(self.lower(expr.args[0]), before).text
        at = f"{self.index(expr.args[1]).text} {column} i64.load32_s i64.sub local.tee $i64"
        is_outside = f"{column} i64.load32_u offset=4 i64.ge_u"
        address = f"local.get $i64 i32.wrap_i64 i32.const 3 i32.shl {column} i32.add"
        return f"{' '.join(before)} {at} {is_outside} {TRAP} {address}"

    def _look_up(self, expr: tree.Lookup) -> Code:
        column, key = expr.args
        is_there = f"local.tee $i64 i64.const {MISSING_CELL} i64.eq {TRAP} local.get $i64"
        if not (isinstance(column, tree.Const) and isinstance(chart := column.value, Column) and chart):
            return from_cell(f"{self.cell_address(expr)} i64.load offset=16 {is_there}", expr.type)
        kind = bare(column.type)
        assert isinstance(kind, ColumnOf)
        is_whole = is_whole_chart(column) and MISSING_CELL not in chart.values()
        content = self.unit.image.column(chart, kind, is_whole)[16:]
        lowest = 0 if isinstance(kind.key, Labels) else chart.rolls.lowest
        at = f"{self.index(key).text} i64.const {lowest} i64.sub local.tee $i64"
        address = f"{at} i64.const {len(content) // 8} i64.ge_u {TRAP} local.get $i64 i32.wrap_i64 i32.const 3 i32.shl"
        cell = f"{address} i64.load offset={self.unit.image.put(content)}"
        if len(chart) < len(content) // 8:
            cell += f" {is_there}"
        return Code(cell, WHOLE, max(map(abs, chart.values()))) if is_whole else from_cell(cell, expr.type)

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

    def _roll(self, dice: Dice, kind: Type) -> Code:
        if not dice.parts:
            return self._die(dice, kind)
        if isinstance(kind, Record):
            pairs = zip(dice.parts, parts_of(kind), strict=True)
            return self.built([to_cell(self._roll(part, own), own) for part, own in pairs])
        total, *others = (converted(self._roll(part, NUMBER), WHOLE) for part in dice.parts)
        for part in others:
            if dice.read == "digits":
                total = total.then("i64.const 10 i64.mul", most=10 * total.most)
            total = total.then(f"{part.text} i64.add", most=total.most + part.most)
        if dice.read == "digits" and dice.zero:
            chosen = f"local.tee $i64 i64.const {dice.zero} local.get $i64 i64.const 0 i64.ne select"
            return total.then(chosen, most=max(total.most, abs(dice.zero)))
        return total

    def _die(self, dice: Dice, kind: Type) -> Code:
        """A stream's faces end with a nought, which calls for more."""
        stream, first = self.unit.stream(len(dice.faces)), dice.faces[0]
        face = (
            f"i32.const {stream} i32.const {stream} i32.load local.tee $i32 i32.const 1 i32.add i32.store "
            f"local.get $i32 i32.load8_u local.tee $i32 i32.eqz "
            f"if i32.const {stream} call $more_faces local.set $i32 end local.get $i32"
        )
        if isinstance(first, int) and dice.faces == tuple(range(first, first + len(dice.faces))):
            return Code(f"{face} i64.extend_i32_u i64.const {first - 1} i64.add", WHOLE, abs(first) + len(dice.faces))
        faces = self.unit.image.cell(list(dice.faces), ListOf(kind))
        return loaded(f"{face} i32.const 3 i32.shl", faces, rep_of(kind))

    def _hit(self, expr: tree.Hit) -> Code:
        site = self.unit.site(Counted(expr.watched, expr.type if expr.is_roll else None))
        result = self.lower(expr.args[0]) if expr.args else Code("", VOID)
        if not expr.is_roll:
            return result.then(f"i32.const {site} i64.const 0 call $hit")
        before: list[str] = []
        roll = self.locals.hold(result, before)
        return roll.after(f"{' '.join(before)} i32.const {site} {to_cell(roll, expr.type)} call $hit")
