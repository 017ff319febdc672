"""Tells what a file is, from where it lies and what it holds."""

from pathlib import Path
from typing import Literal

from tipoff.cards.sets import SET_FILE
from tipoff.errors import FileError, Findings
from tipoff.examples.finding import TEAMS
from tipoff.model.nodes import Mapping
from tipoff.source.bundled import MANIFEST
from tipoff.source.files import Source
from tipoff.source.validation import schema_at

Kind = Literal["ruleset", "chapter", "overlay", "card-set", "situation", "lineups", "team"]
"""Each is the name of its schema."""
_TEAM_KEYS = ("players", "id", "name", "stand_in")


def rule_folder(file: Path, source: Source) -> Path | None:
    return next((folder for folder in file.parents if source.yaml_file(folder, MANIFEST)), None)


def checked_with(file: Path, source: Source) -> Path:
    """The folder of the rule set that the file is a part of, or else the file itself."""
    home = rule_folder(file, source)
    return home if home and file.relative_to(home).parts[0] != "cards" else file


def kind_of(path: Path, file: Mapping, source: Source) -> Kind:
    if (home := checked_with(path, source)) != path:
        if path.is_relative_to(home / TEAMS):
            return "team"
        if path.is_relative_to(home / "options"):
            return "overlay"
        return "ruleset" if path.stem == MANIFEST else "chapter"
    if path.stem == SET_FILE:
        return "card-set"
    if "situation" in file:
        return "situation"
    if "lineups" in file:
        return "lineups"
    return "team" if any(key in file for key in _TEAM_KEYS) else "overlay"


def is_foreign(path: Path, source: Source) -> bool:
    """Whether it is some other program's YAML, which an editor hands over just the same."""
    try:
        keys = set(source.yaml(path, Findings()).names)
    except FileError:
        return False
    ours = {*schema_at("overlay", ())["properties"], "situation", "lineups", "players"}
    return bool(keys) and not keys & ours and rule_folder(path, source) is None
