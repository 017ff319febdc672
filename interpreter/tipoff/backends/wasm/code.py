"""Pieces of WebAssembly text, and how a value passes from one form to another.

Whole numbers are 64-bit integers where that is certain, and other numbers doubles. Both are exact only up to a point,
so each piece knows the most that it can come to, and is checked where that could pass the point.
"""

import struct
from typing import NamedTuple

from tipoff.backends.wasm.image import LARGEST_KEPT, unwrapped
from tipoff.backends.wasm.layout import Rep
from tipoff.model.types import NUMBER, Type

HANDLE, WHOLE, DOUBLE, VOID = Rep.HANDLE, Rep.WHOLE, Rep.DOUBLE, Rep.VOID
SMALL = 256
"""So little may be added to a stored number with no check, since the step budget runs out first."""
MOST_STORED = 4 * LARGEST_KEPT
MOST_EXACT = 2**49
"""No result passes this, and so none reaches the bound at which Python stops a game."""
TRAP = "br_if $trap"
"""Every function's body lies in a block of this name, after which it traps."""
CELL_LOCALS = "(local $left i64) (local $right i64)"
"""What a function needs in order to compare two cells."""
_ROUNDED = "f64.const 0x1.8p52 f64.add i64.reinterpret_f64 i64.const 0x4338000000000000 i64.sub"
"""The nearest whole number to a double. A true conversion checks for NaN and overflow, and takes far longer."""
_LARGEST_BITS = int.from_bytes(struct.pack(">d", LARGEST_KEPT)) << 1
"""With the sign shifted off, doubles are in the order of their bits, which are quicker to compare. NaN comes last."""


class Code(NamedTuple):
    """Instructions that leave one value on the stack, unless it is void."""

    text: str
    rep: Rep
    most: float = MOST_STORED

    def then(self, more: str, rep: Rep | None = None, most: float | None = None) -> "Code":
        return Code(f"{self.text} {more}", self.rep if rep is None else rep, self.most if most is None else most)

    def after(self, before: str) -> "Code":
        return self._replace(text=f"{before} {self.text}")


def rep_of(kind: Type) -> Rep:
    """As it is held in a cell."""
    return DOUBLE if unwrapped(kind) is NUMBER else HANDLE


def handle(value: int) -> Code:
    return Code(f"i32.const {value}", HANDLE)


def number(value: float) -> Code:
    if not abs(value) <= MOST_EXACT:
        return Code("unreachable", DOUBLE, 0)
    if value == int(value):
        return Code(f"i64.const {int(value)}", WHOLE, abs(value))
    return Code(f"f64.const {float(value).hex()}", DOUBLE, abs(value))


def counted(code: Code, most: float = 2**31) -> Code:
    """A count that was worked out as a handle."""
    return code.then("i64.extend_i32_s", WHOLE, most)


def checked(code: Code) -> Code:
    """Traps unless it could be stored. So does a double that is infinite, or is no number."""
    if code.rep is WHOLE:
        test = f"local.tee $i64 i64.const {LARGEST_KEPT} i64.add i64.const {2 * LARGEST_KEPT} i64.gt_u"
    else:
        test = f"local.tee $f64 i64.reinterpret_f64 i64.const 1 i64.shl i64.const {_LARGEST_BITS} i64.gt_u"
    return code.then(f"{test} {TRAP} local.get ${code.rep}", most=LARGEST_KEPT)


def exact(code: Code) -> Code:
    return code if code.most <= MOST_EXACT else checked(code)


def storable(code: Code) -> Code:
    return code if code.rep in (HANDLE, VOID) or code.most <= MOST_STORED + SMALL else checked(code)


def rounded(code: Code) -> Code:
    return code if code.rep is WHOLE else code.then(_ROUNDED, WHOLE, code.most + 1)


def has_fraction(double: str, whole: str) -> str:
    """Given the instructions for a double, and for its rounding."""
    return f"{whole} f64.convert_i64_s {double} f64.ne"


def converted(code: Code, rep: Rep) -> Code:
    """A double that must be whole, and is not, traps. Only none and unset pass from a handle to a double."""
    if code.rep is rep:
        return code
    if rep is VOID:
        return code.then("drop", VOID)
    if code.rep is VOID:
        return converted(code.then("i32.const -1", HANDLE), rep)
    if code.rep is HANDLE:
        return code.then("i64.extend_i32_s f64.reinterpret_i64", DOUBLE, 0) if rep is DOUBLE else _never(code, rep)
    if rep is DOUBLE:
        return code.then("f64.convert_i64_s", DOUBLE)
    if rep is HANDLE:
        return _never(code, rep)
    test = has_fraction("local.get $f64", "local.tee $i64")
    return code.then(f"local.tee $f64 {_ROUNDED} {test} {TRAP} local.get $i64", WHOLE)


def alike(*numbers: Code) -> list[Code]:
    """The numbers, held in one way."""
    rep = WHOLE if all(each.rep is WHOLE for each in numbers) else DOUBLE
    return [converted(each, rep) for each in numbers]


def _never(code: Code, rep: Rep) -> Code:
    return code.then("unreachable", rep, 0)


def selected(yes: Code, no: Code, test: str) -> Code:
    """Both are worked out, which saves a branch."""
    # On x86 wasmtime turns a selection of doubles back into a branch, so their bits are selected instead.
    to_bits, back = ("i64.reinterpret_f64", "f64.reinterpret_i64") if yes.rep is DOUBLE else ("", "")
    return Code(f"{yes.text} {to_bits} {no.text} {to_bits} {test} select {back}", yes.rep, max(yes.most, no.most))


def to_cell(code: Code, kind: Type) -> str:
    held = converted(storable(code), rep_of(kind))
    return f"{held.text} {'i64.reinterpret_f64' if held.rep is DOUBLE else 'i64.extend_i32_s'}"


def from_cell(text: str, kind: Type) -> Code:
    rep = rep_of(kind)
    return Code(f"{text} {'f64.reinterpret_i64' if rep is DOUBLE else 'i32.wrap_i64'}", rep)


def loaded(address: str, offset: int, rep: Rep) -> Code:
    return Code(f"{address} {rep}.load offset={offset}", rep)


class Locals:
    """Those of one function. Each has a few besides, such as `$i64`, for a value that is used again at once."""

    def __init__(self) -> None:
        self._reps: list[Rep] = []

    def new(self, rep: Rep) -> str:
        self._reps.append(rep)
        return f"$v{len(self._reps)}"

    def hold(self, code: Code, before: list[str]) -> Code:
        """For a value that is used twice, or later. `before` gets the instructions that work it out."""
        words = code.text.split(maxsplit=2)
        if len(words) == 2 and words[0] in ("local.get", "global.get", f"{code.rep}.const"):
            return code
        before.append(f"{code.text} local.set {(name := self.new(code.rep))}")
        return code._replace(text=f"local.get {name}")

    def declared(self) -> str:
        own = (f"(local $v{at} {rep})" for at, rep in enumerate(self._reps, 1))
        return " ".join(["(local $i32 i32) (local $i64 i64) (local $f64 f64)", CELL_LOCALS, *own])
