"""Has the Tipoffs that write in one folder take turns.

The system lets go when a process dies, and nothing stays in the folder. The libraries for this all leave a file there.
"""

import os
import sys
import time
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tipoff.errors import TipoffError

PATIENCE_SECONDS = 60

if sys.platform == "win32":
    import errno
    import msvcrt

    @contextmanager
    def _attempt(folder: Path) -> Iterator[bool]:
        """Windows locks no folder, but it deletes this file when it is closed, and refuses to open it meanwhile."""
        with ExitStack() as opened:
            try:
                handle = os.open(folder / ".tipoff-lock", os.O_CREAT | os.O_RDWR | os.O_TEMPORARY)
                opened.callback(os.close, handle)
                msvcrt.locking(handle, msvcrt.LK_NBLCK, 1)
                opened.callback(msvcrt.locking, handle, msvcrt.LK_UNLCK, 1)
                is_ours = True
            except OSError as error:
                # Wine gives no number for a lock that is held.
                if error.errno not in (errno.EACCES, 0):
                    raise
                is_ours = False
            yield is_ours

else:
    import fcntl

    @contextmanager
    def _attempt(folder: Path) -> Iterator[bool]:
        with ExitStack() as opened:
            handle = os.open(folder, os.O_RDONLY)
            opened.callback(os.close, handle)
            try:
                fcntl.flock(handle, fcntl.LOCK_EX | fcntl.LOCK_NB)
                is_ours = True
            except OSError as error:
                # A network drive may have no locks, and one must still be able to save there.
                is_ours = not isinstance(error, BlockingIOError)
            yield is_ours


@contextmanager
def locked(folder: Path) -> Iterator[None]:
    """It keeps out other threads too, and so must not be taken twice over."""
    deadline = time.monotonic() + PATIENCE_SECONDS
    while time.monotonic() < deadline:
        with _attempt(folder) as is_ours:
            if is_ours:
                yield
                return
        time.sleep(0.01)
    raise TipoffError(f"Another Tipoff is still saving in {folder}. Let it finish, or close it, and try again.")
