"""Finds the rules, schemas and cards that come with Tipoff."""

from functools import cache
from pathlib import Path

from tipoff.errors import STORED

MANIFEST = "ruleset"


@cache
def bundled_root() -> Path:
    """The checkout if there is one, because an editable install also holds a stale copy."""
    package = Path(__file__).resolve().parents[1]
    checkout = package.parent.parent
    in_checkout = package.parent.name == "interpreter" and (checkout / "schemas").is_dir()
    return checkout if in_checkout else package / "data"


def bundled_folders() -> dict[str, Path]:
    return {path.parent.name: path.parent for path in sorted((bundled_root() / "rules").glob(f"*/{MANIFEST}.yaml"))}


@cache
def portable_name(file: str) -> str:
    """A file's name with nothing of this machine in it."""
    path = Path(file)
    if path.is_relative_to(STORED / "rules"):
        return path.relative_to(STORED).as_posix()
    if path.is_relative_to(bundled_root()) and "<" not in file:
        return path.relative_to(bundled_root()).as_posix()
    return path.name
