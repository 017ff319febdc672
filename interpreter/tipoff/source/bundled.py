"""Finds the rules, schemas and cards that come with Tipoff."""

from functools import cache
from pathlib import Path

COPY_ENDING = ".copy"


@cache
def bundled_root() -> Path:
    """The checkout if there is one, because an editable install also holds a stale copy."""
    package = Path(__file__).resolve().parents[1]
    checkout = package.parent.parent
    in_checkout = package.parent.name == "interpreter" and (checkout / "schemas").is_dir()
    return checkout if in_checkout else package / "data"


def portable_name(file: str) -> str:
    """A file's name with nothing of this machine in it."""
    path = Path(file)
    if path.is_relative_to(bundled_root()):
        return path.relative_to(bundled_root()).as_posix()
    # A saved game's or a league's copy of its rules keeps their folders.
    copy = next((folder for folder in path.parents if folder.suffix == COPY_ENDING), None)
    return path.relative_to(copy).as_posix() if copy and path.is_relative_to(copy / "rules") else path.name
