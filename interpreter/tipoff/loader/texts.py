"""Texts by relative names, and a folder in which they can be read as files again."""

import atexit
import re
import shutil
import tempfile
from collections.abc import Collection, Mapping
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import Any

from tipoff.errors import TipoffError
from tipoff.source.bundled import COPY_ENDING
from tipoff.source.cache import digest, entries_folder
from tipoff.source.files import YAML_ENDINGS

_UNSAFE = re.compile(r'[\x00-\x1f\ud800-\udfff<>:"/\\|?*]|^[. ]|[. ]$|^$')
"""What cannot stand in one part of a path on some system, or would lead out of its folder."""


class DamagedCopy(TipoffError):
    def __init__(self) -> None:
        super().__init__("The stored copy of the rules and cards is damaged. Go back to a backup of this file.")


def free_name(folder: str, path: Path, taken: Collection[str]) -> str:
    """A safe name in `folder` for a file or a folder, which is its own name wherever that will do."""
    stem, ending = (path.stem, path.suffix) if path.suffix.lower() in YAML_ENDINGS else (path.name, "")
    name, used = f"{folder}/{_UNSAFE.sub('_', stem)}", {each.casefold() for each in taken}
    while (name + ending).casefold() in used:
        name += "_"
    return name + ending


def safe_name(folder: str, relative: Path) -> str:
    return "/".join([folder, *(_UNSAFE.sub("_", part) for part in relative.parts)])


def texts_in(stored: Any) -> dict[str, str]:
    if not isinstance(stored, dict) or not all(isinstance(text, str) for text in stored.values()):
        raise DamagedCopy
    return stored


def unpack(texts: Mapping[str, str]) -> Path:
    """The folder is named for its content, so that what was compiled from it before is found in the cache."""
    for name in texts:
        if any(map(_UNSAFE.search, name.split("/"))) or not name.lower().endswith(YAML_ENDINGS):
            raise DamagedCopy
    contents = {name: text.encode("utf-8", "replace") for name, text in texts.items()}
    name = digest(sorted(contents.items())) + COPY_ENDING
    if entries := entries_folder():
        with suppress(OSError):
            return _filled(entries.with_name("tipoff-copies") / name, contents)
    return _filled(_scratch() / name, contents)


def _filled(folder: Path, contents: Mapping[str, bytes]) -> Path:
    if not _holds(folder, contents):
        folder.parent.mkdir(parents=True, exist_ok=True, mode=0o700)
        with tempfile.TemporaryDirectory(dir=folder.parent) as aside:
            for name, content in contents.items():
                Path(aside, "new", name).parent.mkdir(parents=True, exist_ok=True)
                Path(aside, "new", name).write_bytes(content)
            # Another command may have been unpacking the same texts.
            if not _holds(folder, contents):
                shutil.rmtree(folder, ignore_errors=True)
                Path(aside, "new").rename(folder)
    return folder.resolve()


def _holds(folder: Path, contents: Mapping[str, bytes]) -> bool:
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files} == contents


@cache
def _scratch() -> Path:
    folder = tempfile.mkdtemp(prefix="tipoff-")
    atexit.register(shutil.rmtree, folder, ignore_errors=True)
    return Path(folder)
