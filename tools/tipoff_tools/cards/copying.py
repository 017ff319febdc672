"""Copies a whole set, and puts teams and sets aside."""

import io
import zipfile
from collections.abc import Sequence
from pathlib import Path

from tipoff.api.cards import SET_FILE
from tipoff.api.files import DISK
from tipoff_tools.files import saving
from tipoff_tools.files.yaml_editing import put
from tipoff_tools.statistics.column_names import COLUMNS_FILE


def copy_set(folder: Path, out: Path, title: str) -> None:
    texts = {path.name: DISK.text(path) for path in DISK.yaml_files(folder) if path.parent == folder}
    if about := DISK.yaml_file(folder, SET_FILE):
        texts[about.name] = put(texts[about.name], ("title",), title)
    saving.save(out, dict(texts), replace=False)


def files_of_set(folder: Path, teams: Sequence[Path]) -> list[Path]:
    """Other files may lie in its folder."""
    others = (DISK.yaml_file(folder, SET_FILE), folder / COLUMNS_FILE)
    return [*teams, *(path for path in others if path and path.is_file())]


def put_aside(files: Sequence[Path], archive: Path) -> None:
    """They go in a zip file, where no game finds them."""
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", strict_timestamps=False) as zipped:
        for path in files:
            zipped.write(path, path.name)
    saving.save_file(archive, content.getvalue(), replace=False)
    for path in files:
        path.unlink()
