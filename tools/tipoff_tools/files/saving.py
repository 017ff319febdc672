"""Writes files so that nothing is lost: none is overwritten unasked, and none is left half written."""

import errno
import os
import re
import secrets
import shutil
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from tipoff.errors import Hint, TipoffError

_DRAFT = ".tipoff-draft-"
_MENDS: dict[int | None, str] = {
    errno.EACCES: "Close it if Excel or another program has it open. Check that it and its folder are not read-only.",
    errno.EROFS: "Choose another place.",
    errno.ENOSPC: "Make room, and try again.",
}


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
        if path.exists() and not replace:
            raise TipoffError(f"{path} exists already. Choose another place.", Hint("replace"))
    _check_writable(path for path in paths if not _is_device(path))


def _check_writable(paths: Iterable[Path]) -> None:
    """By trying, since on Windows `os.access` sees neither permissions nor another program's hold."""
    tried = set()
    for path in paths:
        with naming(path):
            if path.exists():
                path.open("r+b").close()
            if path.parent not in tried:
                tried.add(path.parent)
                _new_draft(next(each for each in path.resolve().parents if each.exists()), path.name).rmdir()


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
    with naming(path):
        if _is_device(path):
            path.write_bytes(_as_bytes(content))
            return
        target = path.resolve()
        with draft_folder(target.parent, target.name) as aside:
            _write_draft(aside / "0", content, target, wait_for_disk=True)
            (aside / "0").replace(target)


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
def draft_folder(folder: Path, name: str | None = None) -> Iterator[Path]:
    """A hidden folder inside `folder`, in which to write the file `name`, or else many files.

    What a killed command left is cleared first. With a name, only that file's drafts are, since another command may
    be saving another game in the same folder.
    """
    folder.mkdir(parents=True, exist_ok=True)
    start = _DRAFT if name is None else _draft_start(name)
    for each in os.listdir(folder):  # noqa: PTH208 - it is done at every prompt, and a Path for each would be slow
        if each.startswith(start) or (name is None and _is_first_releases_draft(folder / each)):
            shutil.rmtree(folder / each, ignore_errors=True)
    with naming(folder):
        aside = _new_draft(folder, name or "")
    try:
        yield aside
    finally:
        shutil.rmtree(aside, ignore_errors=True)


def _draft_start(name: str) -> str:
    return f"{_DRAFT}{zlib.crc32(os.fsencode(name)):08x}-"


def _new_draft(folder: Path, name: str) -> Path:
    """Not by `tempfile`, which on Windows tries names without end in a folder that it may not write in."""
    aside = folder / f"{_draft_start(name)}{secrets.token_hex(4)}"
    aside.mkdir()
    return aside


def _is_first_releases_draft(path: Path) -> bool:
    """Those had `tempfile`'s names, and held numbered files."""
    with suppress(OSError):
        inside = list(path.iterdir()) if re.fullmatch(r"\.[a-z0-9_]{8}", path.name) else []
        return bool(inside) and all(each.name.isdecimal() and each.is_file() for each in inside)
    return False
