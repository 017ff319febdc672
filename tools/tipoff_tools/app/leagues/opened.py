"""The leagues that tabs are looking at. Each use reads the file afresh, and no file is held open between uses."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from tipoff_tools.league.store import StoredLeague, open_league

MOST_KEPT = 4


@dataclass
class _Kept:
    turn: threading.Lock = field(default_factory=threading.Lock)
    league: StoredLeague | None = None


@lru_cache(maxsize=MOST_KEPT)
def _kept(path: Path) -> _Kept:
    return _Kept()


@contextmanager
def opened(path: Path) -> Iterator[StoredLeague]:
    """In a thread. What was worked out the last time is still there, so threads take turns."""
    kept = _kept(path)
    with kept.turn, open_league(path, kept.league) as kept.league:
        yield kept.league
