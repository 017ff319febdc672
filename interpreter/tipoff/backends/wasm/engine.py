"""Runs a lowered program with wasmtime, which is imported only now."""

import atexit
import os
import signal
import struct
import threading
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from tipoff.backends.wasm.layout import ARGUMENTS, CannotLower
from tipoff.errors import TipoffError
from tipoff.source.cache import cached, digest

if TYPE_CHECKING:
    import wasmtime

_PAGE = 1 << 16


def chosen_backend() -> str:
    """`python`, `wasm`, or nothing if that is left to Tipoff."""
    chosen = os.environ.get("TIPOFF_BACKEND", "").strip().lower()
    if chosen not in ("", "python", "wasm"):
        raise TipoffError(f"TIPOFF_BACKEND is set to `{chosen}`. Set it to `python` or `wasm`, or leave it unset.")
    return chosen


@cache
def _engine() -> "wasmtime.Engine":
    try:
        import wasmtime
    except (ImportError, OSError, RuntimeError) as error:
        raise CannotLower(f"wasmtime cannot be used on this computer: {error}") from None
    # wasmtime's objects must go before Python clears its modules, or each would print an error.
    atexit.register(_engine.cache_clear)
    atexit.register(compiled.cache_clear)
    config = wasmtime.Config()
    # A worker that is forked after threads have compiled would hang, the first time that it compiled too.
    config.parallel_compilation = False
    return wasmtime.Engine(config)


@lru_cache(maxsize=8)
def compiled(text: str) -> "wasmtime.Module":
    """Raises CannotLower."""
    engine = _engine()
    import wasmtime

    def make() -> bytes:
        try:
            return bytes(wasmtime.Module(engine, text).serialize())
        except wasmtime.WasmtimeError as error:
            raise CannotLower(f"wasmtime refuses them: {str(error)[:500]}") from None

    installed = Path(wasmtime.__file__).stat().st_mtime_ns
    # A cache that is shared may hold code for another processor.
    with suppress(wasmtime.WasmtimeError):
        return wasmtime.Module.deserialize(engine, cached(digest(installed, text), make))
    return wasmtime.Module.deserialize(engine, make())


class Instance:
    """A module with a memory of its own."""

    def __init__(self, text: str, host: Callable[[int, int], int], calls_host: bool) -> None:
        module, self._calls_host = compiled(text), calls_host
        import wasmtime

        self._store = store = wasmtime.Store(_engine())
        weakref.finalize(self, store.close)
        words, cell = [wasmtime.ValType.i32(), wasmtime.ValType.i32()], [wasmtime.ValType.i64()]
        try:
            instance = wasmtime.Instance(store, module, [wasmtime.Func(store, wasmtime.FuncType(words, cell), host)])
        except wasmtime.WasmtimeError as error:
            raise CannotLower(f"wasmtime has no room for them: {error}") from None
        play, memory, counts = (instance.exports(store)[name] for name in ("play", "memory", "counts_cards"))
        assert isinstance(play, wasmtime.Func) and isinstance(memory, wasmtime.Memory)
        assert isinstance(counts, wasmtime.Global)
        self._play, self._memory, self._counts_cards, self._trap = play, memory, counts, wasmtime.Trap
        self.memory = memoryview(b"")
        """Good only until the next `write`, which may move it."""

    def count_cards(self) -> None:
        self._counts_cards.set_value(self._store, 1)

    def write(self, address: int, content: bytes | bytearray) -> None:
        end = address + len(content)
        if end > len(self.memory):
            self._memory.grow(self._store, max(0, end // _PAGE + 16 - self._memory.size(self._store)))
            self.memory = memoryview(self._memory.get_buffer_ptr(self._store)).cast("B")
        self.memory[address:end] = content

    def play(self, *args: int) -> bool:
        """False if it trapped."""
        self.write(ARGUMENTS, struct.pack(f"<{len(args)}i", *args))
        try:
            with _interrupt_held(self._calls_host):
                self._play(self._store)
        except self._trap:
            return False
        return True


@contextmanager
def _interrupt_held(is_needed: bool) -> Iterator[None]:
    """Ctrl-C would be raised as native code calls back to Python, where ctypes swallows it."""
    if not is_needed or threading.current_thread() is not threading.main_thread():
        yield
        return
    pressed: list[int] = []
    before = signal.signal(signal.SIGINT, lambda number, _: pressed.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)
        if pressed:
            signal.raise_signal(signal.SIGINT)
