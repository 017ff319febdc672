"""Writes files so that nothing is lost: none is overwritten unasked, and none is left half written."""

import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from tipoff.errors import TipoffError


def check_room(folder: Path, names: Iterable[str], replace: bool) -> None:
    if folder.exists() and not folder.is_dir():
        raise TipoffError(f"`{folder}` is a file, where a folder is needed. Name another.")
    taken = [name for name in names if (folder / name).exists()]
    if taken and not replace:
        raise TipoffError(f"{folder / taken[0]} exists already. Choose another place, or add --replace.")


def save(folder: Path, texts: Mapping[str, str], replace: bool) -> None:
    """All are written aside before any takes its place."""
    check_room(folder, texts, replace)
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder, prefix=".") as aside:
        for name, text in texts.items():
            Path(aside, name).write_text(text, "utf-8", newline="\n")
        for name in texts:
            Path(aside, name).replace(folder / name)
