"""Keeps slow results in the user's cache folder, each under a hash of everything that went into it.

So an entry is never stale: an edited file simply has another hash. A damaged or unwritable cache only costs time.
"""

import hashlib
import os
import pickle
import sys
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import TypeVar

from tipoff.source.bundled import bundled_root

Result = TypeVar("Result")
MOST_ENTRIES = 4000
_READERS = ("bs4", "lark", "ruamel.yaml")


def digest(*parts: object) -> str:
    return hashlib.blake2b(repr(parts).encode("utf-8", "backslashreplace"), digest_size=20).hexdigest()


@cache
def _this_tipoff() -> str:
    """Changes with any change to the interpreter, its schemas, the libraries that read files, or Python."""
    folders = (Path(__file__).parents[1], bundled_root() / "schemas")
    stamps = []
    for folder in folders:
        for root, inner, names in os.walk(folder):
            inner[:] = sorted(name for name in inner if name not in ("__pycache__", "data"))
            for name in sorted(names):
                stat = Path(root, name).stat()
                stamps.append((root, name, stat.st_size, stat.st_mtime_ns))
    # Each of these files holds its library's version, and asking `importlib.metadata` would slow every start.
    versions = [Path(spec.origin).read_bytes() for spec in map(find_spec, _READERS) if spec and spec.origin]
    return digest(sys.version, stamps, versions)


def _entries_folder() -> Path | None:
    if (chosen := os.environ.get("TIPOFF_CACHE")) is not None:
        return Path(chosen, "tipoff-entries") if chosen else None
    import platformdirs

    return platformdirs.user_cache_path("tipoff") / "tipoff-entries"


def cached(key: str, make: Callable[[], Result], is_still_true: Callable[[], bool] = lambda: True) -> Result:
    """`is_still_true` guards against a file that was saved between its hashing and its reading."""
    folder = _entries_folder()
    if folder is None:
        return make()
    path = folder / digest(_this_tipoff(), key)
    with suppress(OSError):
        stored = path.read_bytes()
        if stored[:16] == _checksum(stored[16:]):
            found: Result = pickle.loads(stored[16:])
            return found
    result = make()
    with suppress(OSError, RecursionError):
        if is_still_true():
            _store(path, pickle.dumps(result, pickle.HIGHEST_PROTOCOL))
    return result


def _checksum(content: bytes) -> bytes:
    return hashlib.blake2b(content, digest_size=16).digest()


def _store(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
    aside = path.with_suffix(f".{os.getpid()}")
    try:
        aside.write_bytes(_checksum(content) + content)
        aside.replace(path)
    finally:
        aside.unlink(missing_ok=True)
    # One name in 256 starts this way, which is often enough to look for old entries.
    if path.name.startswith("00"):
        for old in sorted(path.parent.iterdir(), key=lambda each: each.stat().st_mtime)[:-MOST_ENTRIES]:
            old.unlink()
