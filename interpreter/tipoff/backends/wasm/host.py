"""Leaves an operation to Python's own helper: texts, powers, and the fitting that card making does.

That costs as much as a whole native game, so each result is kept.
"""

from collections.abc import Sequence

from tipoff.backends.wasm.code import WHOLE, Code, converted, from_cell, rep_of, storable, to_cell
from tipoff.backends.wasm.layout import HostCall
from tipoff.backends.wasm.lowering import Lowering
from tipoff.backends.wasm.memo import LASTING, remembering
from tipoff.ir.tree import Expr
from tipoff.model.types import NUMBER, Type


def call(exprs: Lowering, helper: str, args: Sequence[Expr], gives: Type) -> Code:
    unit, site = exprs.unit, HostCall(helper, tuple(arg.type for arg in args), gives)
    takes = [(kind, rep_of(kind)) for kind in site.takes]

    def asking(name: str) -> str:
        unit.host_calls.append(site)
        params = " ".join(f"(param $p{at} {rep})" for at, (_, rep) in enumerate(takes))
        cells = (to_cell(Code(f"local.get $p{at}", rep), kind) for at, (kind, rep) in enumerate(takes))
        stores = " ".join(f"local.get $cells {cell} i64.store offset={8 * at}" for at, cell in enumerate(cells))
        return f"""(func {name} {params} (result i64) (local $cells i32)
            i32.const {8 * len(takes)} call $allocate local.set $cells {stores}
            i32.const {len(unit.host_calls) - 1} local.get $cells call $ask_host)"""

    def kept(name: str) -> str:
        return remembering(unit, name, f"call {unit.made('ask', site, asking)}", LASTING, takes, (NUMBER, WHOLE))

    given = " ".join(converted(storable(exprs.lower(arg)), rep_of(arg.type)).text for arg in args)
    return from_cell(f"{given} call {unit.made(helper, site, kept)}", gives)
