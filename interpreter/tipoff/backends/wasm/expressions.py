"""Lowers the expressions of one routine. Operators and functions have files of their own."""

from tipoff.backends.wasm import functions, operators
from tipoff.backends.wasm.code import (
    HANDLE,
    MOST_STORED,
    TRAP,
    VOID,
    WHOLE,
    Code,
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
from tipoff.backends.wasm.image import FARTHEST, parts_of, unwrapped
from tipoff.backends.wasm.layout import MISSING_CELL, PLAYER_CELLS, SIDE_CELLS, Counted, Rep
from tipoff.backends.wasm.lowering import Lowering
from tipoff.backends.wasm.wholes import is_whole_chart
from tipoff.ir import tree
from tipoff.ir.operations import Property
from tipoff.ir.tree import Expr
from tipoff.model.dice import Dice
from tipoff.model.ranges import Column
from tipoff.model.types import NUMBER, PLAYER, ColumnOf, Labels, ListOf, Maybe, Record, Type


class Expressions(Lowering):
    def bare(self, expr: Expr) -> Code:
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
            cell = self.unit.cell(str(unwrapped(expr.args[0].type)), expr.field)
        return self.lower(expr.args[0]).text if expr.args else "i32.const 0", cell.offset, cell.rep

    def _built_in(self, expr: tree.BuiltIn) -> Code:
        owner = self.lower(expr.args[0])
        if expr.what is Property.ASCENDING:
            return owner.then("call $ascending")
        if expr.what in (Property.LOWEST, Property.HIGHEST):
            return counted(loaded(owner.text, 0 if expr.what is Property.LOWEST else 4, HANDLE), FARTHEST)
        cells = PLAYER_CELLS if unwrapped(expr.args[0].type) is PLAYER else SIDE_CELLS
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
        kind = unwrapped(column.type)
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
