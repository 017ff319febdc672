"""Finds the rules, schemas and cards that come with Tipoff."""

from functools import cache
from pathlib import Path


@cache
def bundled_root() -> Path:
    """The checkout if there is one, because an editable install also holds a stale copy."""
    package = Path(__file__).resolve().parent
    checkout = package.parent.parent
    in_checkout = package.parent.name == "interpreter" and (checkout / "schemas").is_dir()
    return checkout if in_checkout else package / "data"


def portable_name(file: str) -> str:
    """A file's name with nothing of this machine in it."""
    path = Path(file)
    if path.is_relative_to(bundled_root()):
        return path.relative_to(bundled_root()).as_posix()
    return path.name
