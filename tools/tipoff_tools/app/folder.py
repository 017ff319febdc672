"""The folder that the app works in, which is the current one. Every path from a browser passes through here."""

import os
import re
from pathlib import Path

from tipoff.api.files import bundled_root
from tipoff.errors import TipoffError
from tipoff_tools.render.words import numbered_names

MOST_DEPTH = 4
MOST_FOLDERS = 2000
"""Someone may start the app in his home folder."""


def inside(name: str | Path) -> Path:
    """The path from the folder to a file in it, which need not exist. Links are followed before it is judged."""
    root = Path.cwd().resolve()
    # Windows would go to the network to resolve another computer's path, so the words are judged first.
    path = Path(os.path.normpath(root / name))
    if "\0" in str(name) or not (path.is_relative_to(root) and path.resolve().is_relative_to(root)):
        raise TipoffError(f"`{name}` is outside {root}, and the app keeps to that folder. Copy it in first.")
    return path.relative_to(root)


def readable(name: str | Path) -> Path:
    """The same, or else one of the rules and cards that come with Tipoff."""
    path = Path(os.path.normpath(name))
    is_bundled = any(path.is_relative_to(bundled_root() / part) for part in ("rules", "cards"))
    return path if is_bundled else inside(name)


def is_readable(name: str | Path) -> bool:
    try:
        readable(name)
    except TipoffError:
        return False
    return True


def named(subfolder: str, title: str, ending: str = "") -> Path:
    """A name for a file or a folder, made from any words, which every system allows."""
    return inside(Path(subfolder, _allowed(re.sub(r"\W+", "-", title).strip("-")) + ending))


def file_name(sent_as: str) -> str:
    """For a file that was uploaded. It keeps its spaces and signs where it can, since they may name a team."""
    name = Path(re.sub(r'[\x00-\x1f<>:"|?*=]', "-", re.split(r"[/\\]", sent_as)[-1]))
    return _allowed(name.stem.strip(" .~")) + name.suffix.lower()[:8]


def _allowed(stem: str) -> str:
    return f"{stem}-1" if re.fullmatch(r"(?i)con|prn|aux|nul|(com|lpt)\d", stem) else stem[:80] or "untitled"


def unused(subfolder: str, title: str, ending: str = "") -> Path:
    """The same as `named`, but with a number if that is taken."""
    stem = named("", title).name
    return next(path for name in numbered_names(stem) if not (path := inside(Path(subfolder, name + ending))).exists())


def find(*patterns: str) -> list[Path]:
    """The files whose names match, newest first. It passes over hidden folders, Python's, and links that lead out."""
    root, found, queue = Path.cwd().resolve(), [], [Path()]
    for folder in queue:
        try:
            paths = [path for path in folder.iterdir() if not path.name.startswith(".")]
        except OSError:
            continue
        if folder / "pyvenv.cfg" in paths:
            continue
        for path in paths:
            if any(map(path.match, patterns)) and path.is_file() and path.resolve().is_relative_to(root):
                found.append(path)
            elif len(path.parts) < MOST_DEPTH and len(queue) < MOST_FOLDERS and path.is_dir():
                is_link = path.resolve() != root / path
                if not is_link:
                    queue.append(path)
    return sorted(found, key=lambda path: path.stat().st_mtime_ns, reverse=True)
