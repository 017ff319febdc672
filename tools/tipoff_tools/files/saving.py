"""Writes files so that nothing is lost: none is overwritten unasked, and none is left half written."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from tipoff.errors import Hint, TipoffError


def check_room(folder: Path, names: Iterable[str], replace: bool) -> None:
    paths = [folder / name for name in names]
    for parent in dict.fromkeys(path.parent for path in paths):
        if in_the_way := [each for each in (parent, *parent.parents) if each.exists() and not each.is_dir()]:
            raise TipoffError(f"`{in_the_way[0]}` is a file, where a folder is needed. Name another.")
    for path in paths:
        if path.is_dir():
            raise TipoffError(f"`{path}` is a folder, where a file is needed. Name another.")
        if path.exists() and not replace:
            raise TipoffError(f"{path} exists already. Choose another place.", Hint("replace"))


def save(folder: Path, contents: Mapping[str, str | bytes], replace: bool, *, wait_for_disk: bool = True) -> None:
    """A name may hold subfolders. All are written aside before any takes its place.

    Waiting for the disk guards against a power cut, but is too slow for thousands of pages that can be made again.
    """
    if outside := [name for name in contents if Path(name).anchor or ".." in Path(name).parts]:
        raise TipoffError(f"`{outside[0]}` would lie outside {folder}, so it cannot name a file there. Rename it.")
    check_room(folder, contents, replace)
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".") as aside:
        drafts = {folder / name: Path(aside, str(number)) for number, name in enumerate(contents)}
        for (path, draft), content in zip(drafts.items(), contents.values(), strict=True):
            _write_through(draft, content.encode() if isinstance(content, str) else content, wait_for_disk)
            if path.exists():
                shutil.copymode(path, draft)
        for parent in dict.fromkeys(path.parent for path in drafts):
            parent.mkdir(parents=True, exist_ok=True)
        for path, draft in drafts.items():
            draft.replace(path)


def save_file(path: Path, content: str | bytes, replace: bool) -> None:
    """Whatever happens, `path` holds the old content or the new, whole. A link keeps leading to it."""
    check_room(path.parent, [path.name], replace)
    if path.exists() and not path.is_file():
        # A device or a pipe, such as /dev/null, must not be swapped for a file.
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return
    target = path.resolve()
    save(target.parent, {target.name: content}, replace)


def _write_through(path: Path, content: bytes, wait_for_disk: bool) -> None:
    with path.open("wb") as file:
        file.write(content)
        if wait_for_disk:
            file.flush()
            os.fsync(file.fileno())
