"""Lowers each `Operator`."""

import math

from tipoff.backends.wasm import generic, host
from tipoff.backends.wasm.code import (
    DOUBLE,
    HANDLE,
    MOST_EXACT,
    TRAP,
    WHOLE,
    Code,
    alike,
    converted,
    exact,
    handle,
    has_fraction,
    loaded,
    rep_of,
    rounded,
    selected,
    storable,
    to_cell,
)
from tipoff.backends.wasm.image import parts_of, unwrapped
from tipoff.backends.wasm.layout import NONE_CELL, SIDE_CELLS, UNSET_CELL, Rep
from tipoff.backends.wasm.lowering import Lowering
from tipoff.ir import tree
from tipoff.ir.operations import Function, Operator
from tipoff.ir.safety import cost, is_harmless
from tipoff.ir.tree import Expr, Op
from tipoff.model.ranges import MOST_NUMBERS, Range
from tipoff.model.types import FLAG, NOTHING, NUMBER, RANGE, UNSET, Labels, ListOf, Record, TupleOf

MOST_EAGER = 8
"""The dearest operand that is worked out needlessly, to save a branch that the processor might guess wrongly."""
_ORDERS = {
    Operator.LESS: "lt",
    Operator.AT_MOST: "le",
    Operator.GREATER: "gt",
    Operator.AT_LEAST: "ge",
    Operator.OUTRANKS: "gt",
}


def lower(exprs: Lowering, expr: Op) -> Code:
    args, kind = expr.args, unwrapped(expr.type)
    match expr.op:
        case Operator.ADD | Operator.SUBTRACT | Operator.MULTIPLY | Operator.DIVIDE | Operator.MOD:
            return _arithmetic(expr, exprs.lower(args[0]), exprs.lower(args[1]))
        case Operator.NEGATE:
            code = exprs.lower(args[0])
            return code.after(f"{code.rep}.const 0").then(f"{code.rep}.sub")
        case Operator.OUTRANKS if args[0].type is not NUMBER:
            cells = " ".join(exprs.cell(arg, args[0].type) for arg in args)
            return Code(f"{cells} {generic.outranks(exprs.unit, args[0].type)}", HANDLE)
        case Operator.LESS | Operator.AT_MOST | Operator.GREATER | Operator.AT_LEAST | Operator.OUTRANKS:
            left, right = alike(*map(exprs.lower, args))
            return left.then(f"{right.text} {left.rep}.{_ORDERS[expr.op]}{'_s' if left.rep is WHOLE else ''}", HANDLE)
        case Operator.EQUAL:
            return _equal(exprs, *args)
        case Operator.UNEQUAL:
            return _equal(exprs, *args).then("i32.eqz")
        case Operator.IN:
            return _within(exprs, *args)
        case Operator.NOT_IN:
            return _within(exprs, *args).then("i32.eqz")
        case Operator.IS_EMPTY:
            return loaded(exprs.lower(args[0]).text, 8 if args[0].type is RANGE else 0, HANDLE).then("i32.eqz")
        case Operator.NOT:
            return exprs.lower(args[0]).then("i32.eqz")
        case Operator.AND | Operator.OR:
            first, second = map(exprs.lower, args)
            if is_eager(args[1]):
                return first.then(f"{second.text} i32.{expr.op.value}")
            yes, no = (second, handle(0)) if expr.op is Operator.AND else (handle(1), second)
            return first.then(f"if (result i32) {yes.text} else {no.text} end")
        case Operator.CHOICE:
            return _choice(exprs, expr)
        case Operator.OTHERWISE:
            before: list[str] = []
            first = exprs.locals.hold(exprs.lower(args[0]), before)
            yes, no = _outcomes(expr, exprs.lower(args[1]), first)
            test = _is_marker(first, NONE_CELL).text
            if yes.rep and is_eager(args[1]):
                return selected(yes, no, test).after(" ".join(before))
            text = f"{test} if (result {yes.rep}) {yes.text} else {no.text} end"
            return Code(text, yes.rep, max(yes.most, no.most)).after(" ".join(before))
        case Operator.PRESENT:
            return exprs.lower(args[0])
        case Operator.LIST if isinstance(kind, ListOf):
            cells_of_list = [exprs.cell(arg, kind.item) for arg in args]
            return exprs.built(cells_of_list, is_list=True) if args else handle(exprs.unit.image.listed([]))
        case Operator.RECORD if isinstance(kind, Record | TupleOf):
            return exprs.built(list(map(exprs.cell, args, parts_of(kind))))
        case Operator.IN_SLOT:
            side, slot = map(exprs.lower, args)
            return loaded(f"{side.text} {slot.text} i32.const 3 i32.shl i32.add", 8 * len(SIDE_CELLS), HANDLE)
        case Operator.ALL_PARTS_EQUAL if isinstance(record := args[0].type, Record):
            return _all_parts_equal(exprs, args[0], record)
        case Operator.TEXT:
            return host.call(exprs, "text", args, expr.type)
    raise AssertionError(expr.op)


def is_eager(expr: Expr) -> bool:
    parts = tree.expressions(expr)
    is_plain = all(not isinstance(part, tree.Helper) and not isinstance(part.type, ListOf | TupleOf) for part in parts)
    return is_plain and expr.type is not NOTHING and cost(expr) <= MOST_EAGER and is_harmless(expr)


def _choice(exprs: Lowering, expr: Op) -> Code:
    """A run of simple cases, such as a chart's rows, shares one branch."""
    cases: list[tuple[Expr, Expr]] = []
    rest: Expr = expr
    while isinstance(rest, Op) and rest.op is Operator.CHOICE and len(cases) < MOST_EAGER:
        if cases and not all(map(is_eager, (cases[0][1], *rest.args[:2]))):
            break
        cases.append((rest.args[0], rest.args[1]))
        rest = rest.args[2]
    before: list[str] = []
    tests = [exprs.locals.hold(exprs.lower(test), before).text for test, _ in cases]
    *results, chosen, last = _outcomes(expr, *(exprs.lower(result) for _, result in cases), exprs.lower(rest))
    is_branchless = last.rep and is_eager(cases[0][1]) and is_eager(rest)
    if is_branchless:
        chosen = selected(chosen, last, tests[-1])
    for test, result in reversed(list(zip(tests, results, strict=False))):
        chosen = selected(result, chosen, test)
    if not is_branchless:
        is_any = " ".join([*tests, *["i32.or"] * (len(tests) - 1)])
        text = f"{is_any} if (result {last.rep}) {chosen.text} else {last.text} end"
        chosen = Code(text, last.rep, max(chosen.most, last.most))
    return chosen.after(" ".join(before))


def _outcomes(expr: Expr, *outcomes: Code) -> list[Code]:
    if expr.type is NUMBER:
        return alike(*outcomes)
    rep = Rep.VOID if expr.type is NOTHING else rep_of(expr.type)
    return [converted(storable(each), rep) for each in outcomes]


def _arithmetic(expr: Op, left: Code, right: Code) -> Code:
    divisor = expr.args[1].value if isinstance(expr.args[1], tree.Const) else None
    if expr.op is Operator.DIVIDE:
        most = left.most / right.most if divisor and right.most else math.inf
        return exact(converted(left, DOUBLE).then(f"{converted(right, DOUBLE).text} f64.div", most=most))
    if expr.op is Operator.MULTIPLY:
        # A product of two whole numbers could wrap round before it was checked.
        rep = WHOLE if left.rep is right.rep is WHOLE and left.most * right.most < 2**62 else DOUBLE
        product = converted(left, rep).then(f"{converted(right, rep).text} {rep}.mul", most=left.most * right.most)
        return exact(product)
    left, right = alike(left, right)
    if expr.op is not Operator.MOD:
        name = "add" if expr.op is Operator.ADD else "sub"
        return exact(left.then(f"{right.text} {left.rep}.{name}", most=left.most + right.most))
    if left.rep is WHOLE and isinstance(divisor, int) and 0 < divisor < MOST_EXACT:
        # The remainder takes the divisor's sign, as in Python.
        mended = f"local.tee $i64 local.get $i64 i64.const 63 i64.shr_s i64.const {divisor} i64.and i64.add"
        return left.then(f"i64.const {divisor} i64.rem_s {mended}", most=divisor)
    return left.then(f"{right.text} call $modulo_{left.rep}", most=right.most)


def _is_marker(code: Code, cell: int) -> Code:
    if code.rep is HANDLE:
        return code.then(f"i32.const {cell} i32.eq")
    return converted(code, DOUBLE).then(f"i64.reinterpret_f64 i64.const {cell} i64.eq", HANDLE)


def _equal(exprs: Lowering, left: Expr, right: Expr) -> Code:
    for one, other in ((left, right), (right, left)):
        if tree.is_constant(other, None) or tree.is_constant(other, UNSET):
            return _is_marker(exprs.lower(one), NONE_CELL if tree.is_constant(other, None) else UNSET_CELL)
    kind, first, second = generic.shared_type(left.type, right.type), exprs.lower(left), exprs.lower(right)
    if NUMBER in (left.type, right.type):
        first, second = alike(first, second)
    elif not generic.is_equal_by_handle(kind):
        return Code(f"{to_cell(first, kind)} {to_cell(second, kind)} {generic.equal(exprs.unit, kind)}", HANDLE)
    return first.then(f"{second.text} {first.rep}.eq", HANDLE)


def _all_parts_equal(exprs: Lowering, value: Expr, record: Record) -> Code:
    first, *others = map(unwrapped, parts_of(record)) if record.fields else (NUMBER,)
    if any(other != first for other in others):
        return host.call(exprs, "all_equal", (value,), FLAG)
    before: list[str] = []
    held, equal = exprs.locals.hold(exprs.lower(value), before).text, generic.equal(exprs.unit, first)
    tests = (f"{held} i64.load {held} i64.load offset={8 * at} {equal} i32.and" for at in range(1, len(others) + 1))
    return Code(" ".join([*before, "i32.const 1", *tests]), HANDLE)


def _within(exprs: Lowering, item: Expr, holder: Expr) -> Code:
    before: list[str] = []
    value = exprs.locals.hold(exprs.lower(item), before)
    if isinstance(kind := unwrapped(holder.type), ListOf):
        return _in_list(exprs, value, item, holder, kind).after(" ".join(before))
    if value.rep is HANDLE:
        return converted(exprs.lower(holder), Rep.VOID).after(" ".join(before)).then("i32.const 0", HANDLE)
    whole = exprs.locals.hold(rounded(value), before)
    test = _in_range(exprs, whole.text, holder).after(" ".join(before))
    return test if value.rep is WHOLE else test.then(f"{has_fraction(value.text, whole.text)} i32.eqz i32.and")


def _in_list(exprs: Lowering, value: Code, item: Expr, holder: Expr, kind: ListOf) -> Code:
    labels = item.type
    if isinstance(holder, tree.Const) and isinstance(labels, Labels) and len(labels.printed) <= 64:
        assert isinstance(holder.value, list)
        bits = sum(1 << at for at, label in enumerate(labels.printed) if label in holder.value)
        return value.after(f"i64.const {bits}").then("i64.extend_i32_u i64.shr_u i32.wrap_i64 i32.const 1 i32.and")
    shared = generic.shared_type(item.type, kind.item)
    place_in = generic.over_items(exprs.unit, "place_in", shared)
    return exprs.lower(holder).then(f"{to_cell(value, shared)} call {place_in} i32.const 0 i32.ne")


def _in_range(exprs: Lowering, whole: str, numbers: Expr) -> Code:
    """A range that is made only to be looked in is never built."""
    before: list[str] = []
    match numbers:
        case tree.Const(value=Range() as known) if len(bands := known.bands()) <= 3:
            tests = (f"{whole} i64.const {low} i64.sub i64.const {high - low} i64.le_u i32.or" for low, high in bands)
            return Code(" ".join(["i32.const 0", *tests]), HANDLE)
        case tree.Helper(function=Function.RANGE_WITH | Function.RANGE_WITHOUT, args=(first, second)):
            joint = "i32.or" if numbers.function is Function.RANGE_WITH else "i32.eqz i32.and"
            return _in_range(exprs, whole, first).then(f"{_in_range(exprs, whole, second).text} {joint}")
        case Op(op=Operator.CHOICE, args=(condition, yes, no)):
            cases = f"{_in_range(exprs, whole, yes).text} else {_in_range(exprs, whole, no).text}"
            return exprs.lower(condition).then(f"if (result i32) {cases} end")
        case tree.Let(args=(named, body)):
            setting = exprs.setting(numbers.var, exprs.lower(named))
            return _in_range(exprs, whole, body).after(setting)
        case tree.Helper(function=Function.STRETCH, args=ends):
            low, high = (exprs.locals.hold(end, before) for end in alike(*map(exprs.lower, ends)))
            rep, signed = low.rep, "_s" if low.rep is WHOLE else ""
            value = converted(Code(whole, WHOLE), rep).text
            before.append(f"{high.text} {low.text} {rep}.sub {rep}.const {MOST_NUMBERS} {rep}.ge{signed} {TRAP}")
            test = f"{value} {low.text} {rep}.ge{signed} {value} {high.text} {rep}.le{signed} i32.and"
            return Code(test, HANDLE).after(" ".join(before))
    held = exprs.locals.hold(exprs.lower(numbers), before).text
    at = f"{whole} {held} i64.load32_s offset=12 i64.sub local.tee $i64"
    before.append(f"{at} {held} i32.load offset=4 {held} i32.load offset=12 i32.sub i64.extend_i32_u i64.le_u")
    word = "local.get $i64 i32.wrap_i64 i32.const 6 i32.shr_u i32.const 3 i32.shl i32.const 0 local.get $i32 select"
    bit = f"{word} {held} i32.add i64.load offset=16 local.get $i64 i64.shr_u i32.wrap_i64"
    return Code(f"{' '.join(before)} local.tee $i32 {bit} i32.and", HANDLE)
