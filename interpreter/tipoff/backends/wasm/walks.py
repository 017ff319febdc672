"""Keeps calls and branches out of walks, since a processor cannot guess which players a walk will pick."""

from collections.abc import Iterator
from dataclasses import replace

from tipoff.backends.wasm.code import HANDLE, TRAP, VOID, Code, converted, selected, storable
from tipoff.backends.wasm.lowering import Lowering
from tipoff.backends.wasm.operators import is_eager
from tipoff.ir.effort import is_short
from tipoff.ir.operations import Function
from tipoff.ir.tree import Assign, Block, Break, Const, Do, Expr, Helper, If, Local, Step
from tipoff.model.types import NUMBER, ListOf

_PADDING = 18
"""The cells that `$few_ranked` may write after a list of numbers."""


def making_room(exprs: Lowering, body: Block, count: str) -> str:
    """For the lists that a walk gathers. Each is empty as the walk begins, and gets at most one item a turn."""
    lines = []
    for items in _gathered_by(body):
        name, spare = exprs.name(items.var), 8 + 8 * (_PADDING if items.type == ListOf(NUMBER) else 0)
        lines.append(f"""global.get $heap local.tee {name} {count} i32.const 3 i32.shl i32.add
            i32.const {spare} i32.add global.set $heap global.get $heap global.get $heap_end i32.gt_u {TRAP}
            local.get {name} i64.const 0 i64.store""")
    return " ".join(lines)


def _gathered_by(body: Block) -> Iterator[Local]:
    for step in body:
        match step:
            case Do(args=(Helper(function=Function.APPEND, args=(Local() as items, _)),)):
                yield items
            case If():
                yield from (items for inner in step.blocks for items in _gathered_by(inner))


def append(exprs: Lowering, expr: Helper, is_kept: str = "i32.const 1") -> Code:
    """An item that is not kept is written too, and the next goes over it."""
    items, item = expr.args
    assert isinstance(items.type, ListOf)
    onto = exprs.lower(items).text
    store = f"{onto} i32.load local.tee $i32 i32.const 3 i32.shl {onto} i32.add local.get $i64 i64.store offset=8"
    count = f"{onto} local.get $i32 {is_kept} i32.add i32.store"
    return Code(f"{exprs.cell(item, items.type.item)} local.set $i64 {store} {count}", VOID)


def needs_no_branch(step: Step) -> bool:
    match step:
        case Assign(args=(Local(), value)) | Do(args=(Helper(function=Function.APPEND, args=(_, value)),)):
            return is_eager(value)
    return False


def without_branching(exprs: Lowering, test: Expr, steps: Block) -> str:
    name = exprs.locals.new(HANDLE)
    lines, holds = [f"{exprs.lower(test).text} local.set {name}"], f"local.get {name}"
    for step in steps:
        match step.args:
            case (Helper() as appending,):
                lines.append(append(exprs, appending, holds).text)
            case (Local() as target, value):
                old = exprs.lower(target)
                new = converted(storable(exprs.lower(value)), old.rep)
                lines.append(exprs.setting(target.var, selected(new, old._replace(most=new.most), holds)))
    return "\n".join(lines)


def to_the_end(body: Block, items: Expr) -> Block:
    """To ask whether any of a few will do, looking at them all is quicker than stopping early."""
    match body:
        case (If(args=(test,), blocks=((Assign(args=(Local(), Const())) as found, Break()), ())) as asking,):
            if is_short(items) and is_eager(test):
                return (replace(asking, blocks=((found,), ())),)
    return body
