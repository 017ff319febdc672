"""Seeded dice. They depend only on the seed and the game's number, on any machine and any Python."""

import hashlib
import itertools
import struct
from collections.abc import Iterator, Mapping, Sequence
from functools import cache

_BLOCK = 1024
_WORDS = struct.Struct(f"<{_BLOCK // 8}Q")
PICKS = 0
Loaded = Mapping[int, Sequence[int]]
"""What each size of die shows first, from 1, before chance takes over; and under `PICKS`, the first picks, from 0."""


class Rng:
    def __init__(self, seed: int, game: int, loaded: Loaded | None = None) -> None:
        self._prefix, self._loaded = f"{seed}/{game}", loaded or {}
        self._dice: dict[int, Iterator[int]] = {}
        self.words = self._stream(PICKS, map(_WORDS.unpack, self._blocks("picks")))

    def _stream(self, key: int, blocks: Iterator[Sequence[int]]) -> Iterator[int]:
        return itertools.chain.from_iterable(itertools.chain([self._loaded.get(key, ())], blocks))

    def _blocks(self, stream: str) -> Iterator[bytes]:
        for number in itertools.count():
            yield hashlib.shake_128(f"{self._prefix}/{stream}/{number}".encode()).digest(_BLOCK)

    def die(self, sides: int) -> Iterator[int]:
        """Rolls 1 to `sides`. All dice of one size share a stream."""
        if sides not in self._dice:
            faces, rejected = _translation(sides)
            blocks = (block.translate(faces, rejected) for block in self._blocks(f"d{sides}"))
            self._dice[sides] = self._stream(sides, blocks)
        return self._dice[sides]

    def below(self, count: int) -> int:
        """The remainder of a 64-bit word. No pile is large enough for its bias, under 10^-15, to show."""
        return next(self.words) % count


@cache
def _translation(sides: int) -> tuple[bytes, bytes]:
    """A face for each byte, and the top few bytes that would make the low faces likelier."""
    return bytes(byte % sides + 1 for byte in range(256)), bytes(range(256 - 256 % sides, 256))
