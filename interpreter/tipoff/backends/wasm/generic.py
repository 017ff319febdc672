"""Writes the functions that differ by type: whether cells are equal, which ranks higher, and what needs those."""

from functools import cache
from importlib.resources import files

from tipoff.backends.wasm.code import CELL_LOCALS
from tipoff.backends.wasm.image import parts_of, unwrapped
from tipoff.backends.wasm.layout import HostCall
from tipoff.backends.wasm.unit import Unit
from tipoff.model.types import FLAG, NUMBER, RANGE, TEXT, ColumnOf, ListOf, Record, TupleOf, Type, common

_FOR_HANDLES = {"place_in": "$place_of_handle", "list_without": "$handles_without"}
_AS_NUMBERS = "local.get $left f64.reinterpret_i64 local.get $right f64.reinterpret_i64"


@cache
def runtime_text(name: str) -> str:
    return (files("tipoff.backends.wasm") / "runtime" / f"{name}.wat").read_text("utf-8")


def shared_type(first: Type, second: Type) -> Type:
    return unwrapped(common(unwrapped(first), unwrapped(second)) or first)


def is_equal_by_handle(kind: Type) -> bool:
    return kind not in (NUMBER, RANGE) and not isinstance(kind, ListOf | Record | TupleOf | ColumnOf)


def over_items(unit: Unit, template: str, item: Type) -> str:
    """The name of the function in runtime/generic.wat that is so called, for a list or a column of these."""
    if template in _FOR_HANDLES and is_equal_by_handle(unwrapped(item)):
        return _FOR_HANDLES[template]
    if template == "place_in" and unwrapped(item) is NUMBER:
        return "$place_of_number"
    text = next(each for each in runtime_text("generic").split("\n\n") if f"(func ${template} " in each)

    def make(name: str) -> str:
        made = text.replace(f"(func ${template} ", f"(func {name} ").replace("(local ", f"{CELL_LOCALS} (local ", 1)
        if "call $place_in" in made:
            made = made.replace("call $place_in", f"call {over_items(unit, 'place_in', item)}")
        if "call $outranks" in made:
            made = made.replace("call $outranks", outranks(unit, item))
        return made.replace("call $equal", equal(unit, item)) if "call $equal" in made else made

    return unit.made(template, unwrapped(item), make)


def equal(unit: Unit, kind: Type) -> str:
    """The instructions that compare two cells, either of which may be none."""
    if is_equal_by_handle(kind := unwrapped(kind)):
        return "i64.eq"
    if kind is NUMBER:
        return f"local.set $right local.tee $left local.get $right i64.eq {_AS_NUMBERS} f64.eq i32.or"

    def make(name: str) -> str:
        return f"""(func {name} (param $a i64) (param $b i64) (result i32) (local $x i32) (local $y i32) {CELL_LOCALS}
            (if (i64.eq (local.get $a) (local.get $b)) (then (return (i32.const 1))))
            (if (i64.lt_s (i64.or (local.get $a) (local.get $b)) (i64.const 0)) (then (return (i32.const 0))))
            (local.set $x (i32.wrap_i64 (local.get $a))) (local.set $y (i32.wrap_i64 (local.get $b)))
            {_same_content(unit, kind)})"""

    return f"call {unit.made('equal', kind, make)}"


def _same_content(unit: Unit, kind: Type) -> str:
    if isinstance(kind, Record | TupleOf):
        tests = (f"{_both_parts(at)} {equal(unit, part)} i32.and" for at, part in enumerate(parts_of(kind)))
        return " ".join(["i32.const 1", *tests])
    if isinstance(kind, ListOf):
        return f"local.get $x local.get $y call {over_items(unit, 'same_list', kind.item)}"
    if kind is RANGE:
        return "local.get $x local.get $y call $same_range"
    unit.host_calls.append(HostCall("same", (kind, kind), FLAG))
    return f"i32.const {len(unit.host_calls) - 1} local.get $a local.get $b call $pair call $ask_host i32.wrap_i64"


def outranks(unit: Unit, kind: Type) -> str:
    """The instructions that say whether one cell comes before another, when the highest is first."""
    if not isinstance(kind, TupleOf):
        named: dict[Type, str] = {
            NUMBER: f"local.set $right local.set $left {_AS_NUMBERS} f64.gt",
            TEXT: "call $later_text",
        }
        return named.get(kind, "i64.gt_s")

    def make(name: str) -> str:
        steps = []
        for at, part in enumerate(kind.items):
            if part is NUMBER:
                cells = _both_parts(at).replace("i64.load", "f64.load")
                steps.append(f"{cells} f64.ne if {cells} f64.gt return end")
            else:
                cells = _both_parts(at)
                steps.append(f"{cells} {equal(unit, part)} i32.eqz if {cells} {outranks(unit, part)} return end")
        return f"""(func {name} (param $a i64) (param $b i64) (result i32) (local $x i32) (local $y i32) {CELL_LOCALS}
            (local.set $x (i32.wrap_i64 (local.get $a))) (local.set $y (i32.wrap_i64 (local.get $b)))
            {" ".join(steps)} i32.const 0)"""

    return f"call {unit.made('outranks', kind, make)}"


def _both_parts(at: int) -> str:
    return f"local.get $x i64.load offset={8 * at} local.get $y i64.load offset={8 * at}"
