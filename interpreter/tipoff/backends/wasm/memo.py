"""Writes the function that stands before a `memoized` routine, and gives its last result for the same arguments."""

from collections.abc import Sequence

from tipoff.backends.wasm.code import DOUBLE, HANDLE, rep_of
from tipoff.backends.wasm.generic import is_equal_by_handle
from tipoff.backends.wasm.image import unwrapped
from tipoff.backends.wasm.layout import ARENA, KEPT, Rep
from tipoff.backends.wasm.unit import Unit
from tipoff.model.types import PLAYER, SIDE, Type

LASTING = "$lasting"
"""The epoch of results that depend on no state. An entry is good while it has its table's epoch."""
_BITS, _LASTING_BITS = 6, 10
_SCATTER = 0x9E3779B97F4A7C15


def remembering(
    unit: Unit, name: str, inner: str, epoch: str, takes: Sequence[tuple[Type, Rep]], gives: tuple[Type, Rep]
) -> str:
    """`inner` is the instruction that works the result out from the same arguments."""
    params = " ".join(f"(param $p{at} {rep})" for at, (_, rep) in enumerate(takes))
    work = f"{' '.join(f'local.get $p{at}' for at in range(len(takes)))} {inner}"
    if len(takes) == 1 and takes[0][0] in (PLAYER, SIDE):
        keys, offset, entry = [], unit.room(str(takes[0][0]), 16), "local.get $p0"
    else:
        keys = [f"local.get $p{at} {_bits(rep)}" for at, (_, rep) in enumerate(takes)]
        offset, entry = _entry(unit, keys, _LASTING_BITS if epoch == LASTING else _BITS)
    cells = [(offset, f"global.get {epoch}"), *((offset + 16 + 8 * at, key) for at, key in enumerate(keys))]
    is_kept = " ".join(f"local.get $entry i64.load offset={at} {cell} i64.eq i32.and" for at, cell in cells)
    keep = " ".join(f"local.get $entry {cell} i64.store offset={at}" for at, cell in cells)
    # What a game made is gone by the next, so its address is no key to a lasting result.
    passing = [at for at, (kind, _) in enumerate(takes) if epoch == LASTING and _is_made(kind)]
    is_passing = f"i32.const {ARENA} i32.sub i32.const {KEPT - ARENA} i32.lt_u"
    bypass = " ".join(f"local.get $p{at} {is_passing} if {work} return end" for at in passing)
    if epoch == LASTING and _is_made(gives[0]):
        work = f"call $enter_kept local.set $heap {work} local.get $heap call $leave_kept"
    rep = gives[1]
    return f"""(func {name} {params} (result {rep}) (local $entry i32) (local $heap i32) (local $result {rep})
        {bypass} {entry} local.set $entry
        i32.const 1 {is_kept} if local.get $entry {rep}.load offset={offset + 8} return end
        {work} local.set $result {keep}
        local.get $entry local.get $result {rep}.store offset={offset + 8} local.get $result)"""


def _is_made(kind: Type) -> bool:
    return rep_of(kind) is HANDLE and not is_equal_by_handle(unwrapped(kind))


def _bits(rep: Rep) -> str:
    return {HANDLE: "i64.extend_i32_s", DOUBLE: "i64.reinterpret_f64"}.get(rep, "")


def _entry(unit: Unit, keys: list[str], bits: int) -> tuple[int, str]:
    """A table's address, and the instructions for the place in it that these keys have."""
    size = 16 + 8 * len(keys)
    if not keys:
        return unit.image.reserve(bytes(size)), "i32.const 0"
    # A double differs in its high bits, which a product alone would push off the end.
    mix = f"i64.const 32 i64.rotl {{0}} i64.xor {{0}} i64.const 32 i64.shr_u i64.xor i64.const {_SCATTER} i64.mul"
    place = f"i64.const 0 {' '.join(map(mix.format, keys))} i64.const {64 - bits} i64.shr_u i32.wrap_i64"
    return unit.image.reserve(bytes(size << bits)), f"{place} i32.const {size} i32.mul"
