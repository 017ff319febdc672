"""Texts by relative names, and the source through which they are read as files again."""

import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any

from tipoff.errors import STORED, TipoffError
from tipoff.source.files import YAML_ENDINGS, Source

_UNSAFE = re.compile(r'[\x00-\x1f\ud800-\udfff<>:"/\\|?*]|^[. ]|[. ]$|^$')
"""What cannot stand in one part of a path on some system, or would lead out of its folder."""
MOST_FOLDERS = 500


class DamagedCopy(TipoffError):
    def __init__(self) -> None:
        super().__init__("The stored copy of the rules and cards is damaged. Go back to a backup of this file.")


def free_name(folder: str, path: Path, taken: Collection[str]) -> str:
    """A safe name in `folder` for a file or a folder, which is its own name wherever that will do."""
    stem, ending = (path.stem, path.suffix) if path.suffix.lower() in YAML_ENDINGS else (path.name, "")
    name = f"{folder}/{_UNSAFE.sub('_', stem)}"
    used = {each.casefold() for each in taken}
    while (name + ending).casefold() in used:
        name += "_"
    return name + ending


def safe_name(folder: str, relative: Path) -> str:
    return "/".join([folder, *(_UNSAFE.sub("_", part) for part in relative.parts)])


def texts_in(stored: Any) -> dict[str, str]:
    if not isinstance(stored, dict) or not all(isinstance(text, str) for text in stored.values()):
        raise DamagedCopy
    return stored


def source_of(texts: Mapping[str, str], rule_sets: Mapping[str, str], is_from_first_release: bool = False) -> Source:
    """A name must be safe although nothing is written here, since a league's files can be unpacked."""
    for name in texts:
        parts = name.split("/")
        if len(parts) > MOST_FOLDERS or any(map(_UNSAFE.search, parts)) or not name.lower().endswith(YAML_ENDINGS):
            raise DamagedCopy
    files = {STORED / name: text for name, text in texts.items()}
    return Source(files, {name: STORED / folder for name, folder in rule_sets.items()}, is_from_first_release)
