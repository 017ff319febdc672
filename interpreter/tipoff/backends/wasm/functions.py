"""Lowers each `Function`. Those that games seldom need are left to Python's helpers."""

from tipoff.backends.wasm import generic, host, walks
from tipoff.backends.wasm.code import (
    DOUBLE,
    HANDLE,
    TRAP,
    VOID,
    WHOLE,
    Code,
    alike,
    counted,
    exact,
    from_cell,
    rep_of,
    rounded,
)
from tipoff.backends.wasm.image import unwrapped
from tipoff.backends.wasm.layout import Rep
from tipoff.backends.wasm.lowering import Lowering
from tipoff.ir import tree
from tipoff.ir.operations import Function, Operator
from tipoff.ir.tree import Helper
from tipoff.model.types import NOTHING, NUMBER, RANGE, ColumnOf, ListOf, Type

_IN_RUNTIME = (
    *(Function.TOTAL, Function.AVERAGE, Function.SHARE_TRUE, Function.MAX_OF, Function.MIN_OF, Function.TAKE),
    *(Function.LIST_WITH, Function.STRETCH, Function.RANGE_WITH, Function.RANGE_WITHOUT, Function.CHANCE_OF),
    *(Function.TOP, Function.DRAW, Function.DEAL, Function.CARDS_IN, Function.MOVE, Function.SHUFFLE),
    *(Function.SET_LINEUP, Function.SET_SLOT),
)
"""Each is in runtime/ under its own name, and takes and gives numbers as doubles."""
_MOST_COUNTED = 2**24


def lower(exprs: Lowering, expr: Helper) -> Code:
    function, args, unit = expr.function, expr.args, exprs.unit
    name, rep = function.name.lower(), VOID if expr.type is NOTHING else rep_of(expr.type)
    if function in _IN_RUNTIME:
        return Code(f"{' '.join(exprs.held_as(arg, rep_of(arg.type)).text for arg in args)} call ${name}", rep)
    if function in (Function.FAIL, Function.NO_ROW, Function.NO_CHOICE):
        return Code("unreachable", WHOLE if expr.type is NUMBER else rep, 0)
    if args and all(arg.type is NUMBER for arg in args) and (code := _of_numbers(exprs, expr)):
        return code
    first = unwrapped(args[0].type) if args else NOTHING
    item = first.item if isinstance(first, ListOf | ColumnOf) else NOTHING

    def over(kind: Type, *more: str, gives: Rep = HANDLE) -> Code:
        return exprs.lower(args[0]).then(f"{' '.join(more)} call {generic.over_items(unit, name, kind)}", gives)

    match function:
        case Function.COUNT:
            return counted(exprs.lower(args[0]).then(f"i32.load offset={8 if first is RANGE else 0}"), _MOST_COUNTED)
        case Function.ITEM_AT:
            return _item_at(exprs, exprs.lower(args[0]), exprs.held_as(args[1], WHOLE), expr.type)
        case Function.AT_RANDOM:
            return from_cell(f"{exprs.lower(args[0]).text} call $at_random", expr.type)
        case Function.APPEND:
            return walks.append(exprs, expr)
        case Function.PLACE_IN:
            shared = generic.shared_type(item, args[1].type)
            return counted(over(shared, exprs.cell(args[1], shared)), _MOST_COUNTED)
        case Function.LIST_WITHOUT if isinstance(other := unwrapped(args[1].type), ListOf):
            shared, part = generic.shared_type(item, other.item), args[1]
            is_one = isinstance(part, tree.Op) and part.op is Operator.LIST and len(part.args) == 1
            if is_one and generic.is_equal_by_handle(shared):
                return exprs.lower(args[0]).then(f"{exprs.cell(part.args[0], shared)} call $handles_without_one")
            return over(shared, exprs.lower(part).text)
        case Function.RANKED_BY if isinstance(keys := args[1].type, ListOf):
            return _ranked(exprs, args[0], args[1], keys.item)
        case Function.PUT:
            before: list[str] = []
            card, pile, onto = (exprs.locals.hold(exprs.lower(arg), before).text for arg in args)
            place = f"{pile} call $cards_in {card} i64.extend_i32_s call {generic.over_items(unit, 'place_in', first)}"
            return Code(f"{' '.join(before)} {place} {pile} {onto} call $put", VOID)
        case Function.ALL_EQUAL:
            return over(item)
        case Function.SHIFT:
            moved = over(item, exprs.cell(args[1], item), exprs.held_as(args[2], DOUBLE).text, gives=WHOLE)
            return from_cell(moved.text, expr.type)
        case Function.ALL_ROLLS:
            return exprs.lower(args[0]).then("i32.load offset=8")
        case Function.ROLLS_OF:
            return over(item, exprs.cell(args[1], item))
        case Function.BAND:
            return over(item, exprs.held_as(args[1], WHOLE).text)
        case Function.REASSIGNED:
            return exprs.lower(args[0]).then(
                f"{exprs.lower(args[1]).text} {exprs.cell(args[2], item)} call $reassigned"
            )
        case Function.ONE_EACH if isinstance(column := expr.type, ColumnOf):
            return exprs.lower(args[0]).then(f"{exprs.cell(args[1], column.item)} call $one_each")
    return host.call(exprs, name, args, expr.type)


def _ranked(exprs: Lowering, items: tree.Expr, keys: tree.Expr, key: Type) -> Code:
    before: list[str] = []
    held, ranks = (exprs.locals.hold(exprs.lower(each), before).text for each in (items, keys))
    ranking = f"{held} {ranks} call {generic.over_items(exprs.unit, 'ranked_by', key)}"
    if key is NUMBER:
        are_few = f"{held} i32.load i32.const 1 i32.sub i32.const 16 i32.lt_u"
        ranking = f"{are_few} if (result i32) {held} {ranks} call $few_ranked else {ranking} end"
    return Code(f"{' '.join(before)} {ranking}", HANDLE)


def _item_at(exprs: Lowering, items: Code, number: Code, kind: Type) -> Code:
    before: list[str] = []
    held = exprs.locals.hold(items, before).text
    before.append(f"{number.text} local.tee $i64 i64.const 1 i64.sub {held} i64.load32_u i64.ge_u {TRAP}")
    address = f"local.get $i64 i32.wrap_i64 i32.const 3 i32.shl {held} i32.add"
    return Code(f"{' '.join(before)} {address} {rep_of(kind)}.load", rep_of(kind))


def _of_numbers(exprs: Lowering, expr: Helper) -> Code | None:
    match expr.function, expr.args:
        case Function.BOUNDED, (number,):
            return exprs.lower(number)
        case Function.ABS, (number,):
            if (code := exprs.lower(number)).rep is DOUBLE:
                return code.then("f64.abs")
            return code.then(
                "local.tee $i64 i64.const 0 local.get $i64 i64.sub local.get $i64 i64.const 0 i64.ge_s select"
            )
        case Function.FLOOR | Function.CEILING | Function.ROUND_WHOLE, (number,):
            if (code := exprs.lower(number)).rep is WHOLE:
                return code
            half = "f64.const 0.5 f64.add" if expr.function is Function.ROUND_WHOLE else ""
            return rounded(code.then(f"{half} f64.{'ceil' if expr.function is Function.CEILING else 'floor'}"))
        case Function.ROUND_TO, (number, tree.Const(value=int(places))) if 0 <= places <= 9:
            code, scale = exprs.held_as(number, DOUBLE), f"f64.const {10**places}"
            scaled = exact(code.then(f"{scale} f64.mul", most=code.most * 10**places))
            return scaled.then(f"f64.const 0.5 f64.add f64.floor {scale} f64.div", most=code.most + 1)
        case Function.MAX | Function.MIN | Function.CLAMP, numbers:
            codes = alike(*map(exprs.lower, numbers))
            rep = codes[0].rep
            before: list[str] = []
            best, *others = (exprs.locals.hold(code, before).text for code in codes)
            for at, other in enumerate(others):
                is_max = expr.function is Function.MAX or (expr.function is Function.CLAMP and at == 0)
                beats = f"{rep}.{'gt' if is_max else 'lt'}{'_s' if rep is WHOLE else ''}"
                best = exprs.locals.hold(Code(f"{other} {best} {other} {best} {beats} select", rep), before).text
            return Code(f"{' '.join(before)} {best}", rep, max(code.most for code in codes))
    return None
