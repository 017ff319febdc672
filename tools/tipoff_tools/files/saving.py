"""Writes files so that nothing is lost: none is overwritten unasked, and none is left half written."""

import errno
import os
import secrets
import shutil
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from tipoff.errors import Hint, TipoffError
from tipoff_tools.files.locking import locked

Stamp = tuple[int, ...] | None
"""How a file stood at some moment, or None if there was none."""
_DRAFT = ".tipoff-draft-"
_MENDS: dict[int | None, str] = {
    errno.EACCES: "Close it if Excel or another program has it open. Check that it and its folder are not read-only.",
    errno.EROFS: "Choose another place.",
    errno.ENOSPC: "Make room, and try again.",
}


class Changed(TipoffError):
    """Something else has written a file since it was read."""


def describe_failure(error: OSError) -> str:
    return f"{error.filename or 'A file'} cannot be used: {error.strerror}. {_MENDS.get(error.errno, '')}".rstrip()


@contextmanager
def naming(path: Path) -> Iterator[None]:
    """An OSError names the file that the person asked for, and not a draft of it."""
    try:
        yield
    except OSError as error:
        raise OSError(error.errno, error.strerror or str(error), str(path)) from None


def check_room(folder: Path, names: Iterable[str], replace: bool) -> None:
    """Call it before long work. It also raises OSError for a folder that is read-only, or a file that is held open."""
    paths = [folder / name for name in names]
    parents = dict.fromkeys(path.parent for path in paths)
    for parent in parents:
        if in_the_way := [each for each in (parent, *parent.parents) if each.exists() and not each.is_dir()]:
            raise TipoffError(f"`{in_the_way[0]}` is a file, where a folder is needed. Name another.")
    for path in paths:
        if path.is_dir():
            raise TipoffError(f"`{path}` is a folder, where a file is needed. Name another.")
        _check_is_free(path, replace)
    _check_writable(path for path in paths if not _is_device(path))


def _check_is_free(path: Path, replace: bool) -> None:
    if path.exists() and not replace:
        raise TipoffError(f"{path} exists already. Choose another place.", Hint("replace"))


def _check_writable(paths: Iterable[Path]) -> None:
    """By trying, since on Windows `os.access` sees neither permissions nor another program's hold."""
    tried = set()
    for path in paths:
        with naming(path):
            if path.exists():
                path.open("r+b").close()
            if path.parent not in tried:
                tried.add(path.parent)
                trial = _new_draft(next(each for each in path.resolve().parents if each.exists()))
                # A command that is saving there may have cleared it.
                shutil.rmtree(trial, ignore_errors=True)


def save(
    folder: Path,
    contents: Mapping[str, str | bytes],
    replace: bool,
    *,
    outdated: Iterable[str] = (),
    wait_for_disk: bool = True,
) -> None:
    """A name may hold subfolders. All are written aside before any takes its place, or an `outdated` file goes.

    Waiting for the disk guards against a power cut, but is too slow for thousands of pages that can be made again.
    """
    outdated = [name for name in outdated if name not in contents]
    if outside := [name for name in (*contents, *outdated) if Path(name).anchor or ".." in Path(name).parts]:
        raise TipoffError(f"`{outside[0]}` would lie outside {folder}, so it cannot name a file there. Rename it.")
    check_room(folder, [*contents, *outdated], replace)
    with draft_folder(folder) as aside:
        drafts = {folder / name: aside / str(number) for number, name in enumerate(contents)}
        for (path, draft), content in zip(drafts.items(), contents.values(), strict=True):
            with naming(path):
                _write_draft(draft, content, path, wait_for_disk)
        for path in drafts:
            _check_is_free(path, replace)
        for name in outdated:
            (folder / name).unlink(missing_ok=True)
        for parent in dict.fromkeys(path.parent for path in drafts):
            parent.mkdir(parents=True, exist_ok=True)
        for path, draft in drafts.items():
            with naming(path):
                draft.replace(path)


def save_file(path: Path, content: str | bytes, replace: bool) -> None:
    """Whatever happens, `path` holds the old content or the new, whole. A link keeps leading to it."""
    check_room(path.parent, [path.name], replace)
    _put(path, content, lambda: _check_is_free(path, replace))


def stamp_of(path: Path) -> Stamp:
    """Take it before reading the file."""
    stat = path.stat() if path.exists() else None
    return (stat.st_ino, stat.st_size, stat.st_mtime_ns) if stat else None


def save_unless_changed(path: Path, content: str | bytes, stamp: Stamp) -> Stamp:
    """For a file that is saved again and again. It raises Changed, or gives the stamp for the next time."""

    def check() -> None:
        if stamp_of(path) not in (None, stamp):
            raise Changed(f"Something else has changed `{path}`, perhaps another Tipoff. It is left as it is.")

    def attempt() -> Stamp:
        check_room(path.parent, [path.name], replace=True)
        return _put(path, content, check)

    # On Windows, a virus scanner or OneDrive holds a file for a moment after each save.
    for pause in (0.05, 0.2, 0.75):
        with suppress(PermissionError):
            return attempt()
        time.sleep(pause)
    return attempt()


def _put(path: Path, content: str | bytes, check: Callable[[], None]) -> Stamp:
    """The check comes at the last moment, since a program that is not Tipoff pays no heed to the lock."""
    with naming(path):
        if _is_device(path):
            path.write_bytes(_as_bytes(content))
            return stamp_of(path)
        target = path.resolve()
        with draft_folder(target.parent) as aside:
            _write_draft(aside / "0", content, target, wait_for_disk=True)
            check()
            (aside / "0").replace(target)
            return stamp_of(path)


def holds(path: Path, content: str | bytes) -> bool:
    return path.is_file() and path.read_bytes() == _as_bytes(content)


def _as_bytes(content: str | bytes) -> bytes:
    return content.encode() if isinstance(content, str) else content


def _is_device(path: Path) -> bool:
    """Such as /dev/null, or a pipe, which must not be swapped for a file."""
    return path.exists() and not path.is_file()


def _write_draft(draft: Path, content: str | bytes, path: Path, wait_for_disk: bool) -> None:
    with draft.open("wb") as file:
        file.write(_as_bytes(content))
        if wait_for_disk:
            file.flush()
            os.fsync(file.fileno())
    if path.exists():
        shutil.copymode(path, draft)


@contextmanager
def draft_folder(folder: Path) -> Iterator[Path]:
    """A hidden folder inside `folder`, to write in. Meanwhile no other Tipoff saves in `folder`.

    So any draft that is there already was left by a command that was killed, and is cleared.
    """
    folder.mkdir(parents=True, exist_ok=True)
    with locked(folder):
        for each in os.listdir(folder):  # noqa: PTH208 - it is done at every prompt, and a Path for each would be slow
            if each.startswith(_DRAFT):
                shutil.rmtree(folder / each, ignore_errors=True)
        with naming(folder):
            aside = _new_draft(folder)
        try:
            yield aside
        finally:
            shutil.rmtree(aside, ignore_errors=True)


def _new_draft(folder: Path) -> Path:
    """Not by `tempfile`, which on Windows tries names without end in a folder that it may not write in."""
    aside = folder / f"{_DRAFT}{secrets.token_hex(8)}"
    aside.mkdir()
    return aside
