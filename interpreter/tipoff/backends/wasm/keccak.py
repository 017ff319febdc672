"""Writes the permutation behind SHAKE-128, as FIPS 202 defines it, so that native dice are Python's dice."""

import itertools

from tipoff.backends.wasm.image import Image

_LANES = list(itertools.product(range(5), repeat=2))


def _round_constants() -> list[int]:
    bits, register = [], 1
    for _ in range(24 * 7):
        bits.append(register & 1)
        register = (register << 1) ^ (0x171 if register & 0x80 else 0)
    return [sum(bits[7 * turn + at] << (2**at - 1) for at in range(7)) for turn in range(24)]


def _rotations() -> dict[tuple[int, int], int]:
    found, x, y = {(0, 0): 0}, 1, 0
    for step in range(24):
        found[x, y] = (step + 1) * (step + 2) // 2 % 64
        x, y = y, (2 * x + 3 * y) % 5
    return found


def _round(source: int, target: int, constant: str) -> str:
    """From one copy of the state to the other. Lanes stay in memory, since there are too few registers for them."""

    def lane(x: int, y: int) -> str:
        return f"local.get $state i64.load offset={source + 8 * (x + 5 * y)}"

    steps, rotations = [], _rotations()
    for x in range(5):
        column = f"{lane(x, 0)} {' '.join(f'{lane(x, y)} i64.xor' for y in range(1, 5))}"
        # The store is never read. Without it, wasmtime loads all 25 lanes first, and has to put most aside.
        steps.append(f"local.get $state {column} local.tee $c{x} i64.store offset={target + 8 * x}")
    for x in range(5):
        steps.append(
            f"local.get $c{(x + 1) % 5} i64.const 1 i64.rotl local.get $c{(x - 1) % 5} i64.xor local.set $d{x}"
        )
    for row in range(5):
        for x, y in (each for each in _LANES if (2 * each[0] + 3 * each[1]) % 5 == row):
            steps.append(f"{lane(x, y)} local.get $d{x} i64.xor i64.const {rotations[x, y]} i64.rotl local.set $c{y}")
        for x in range(5):
            mixed = f"local.get $c{(x + 1) % 5} i64.const -1 i64.xor local.get $c{(x + 2) % 5} i64.and"
            last = f"{constant} i64.xor" if x == row == 0 else ""
            store = f"i64.store offset={target + 8 * (x + 5 * row)}"
            steps.append(f"local.get $state {mixed} local.get $c{x} i64.xor {last} {store}")
    return "\n".join(steps)


def permutation(image: Image) -> str:
    """It takes the address of the 200 bytes of state, which are followed by as many to work in."""
    table = image.put(b"".join(each.to_bytes(8, "little") for each in _round_constants()))
    names = " ".join(f"(local ${letter}{x} i64)" for letter in "cd" for x in range(5))
    return f"""(func $permute (param $state i32) (local $turn i32) {names} loop $again
        {_round(0, 200, f"local.get $turn i64.load offset={table}")}
        {_round(200, 0, f"local.get $turn i64.load offset={table + 8}")}
        local.get $turn i32.const 16 i32.add local.tee $turn i32.const 192 i32.ne br_if $again end)"""
