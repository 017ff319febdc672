"""A house rule, an edition or a game to start from."""

import os
import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from tipoff.api.cards import open_shelf
from tipoff.api.files import DISK
from tipoff.api.rules import bundled_folders, load_rules, playable, split_name
from tipoff.errors import Hint, TipoffError
from tipoff_tools.rules.new.rendering import render, render_folder
from tipoff_tools.rules.new.suggestions import suggest


@dataclass(frozen=True)
class Starter:
    files: dict[str, str]
    to_try: Hint


def house_rule(rules: str, file: Path) -> Starter:
    """A rule for a kit is tried on a game that uses the kit, but may name nothing of that game's own."""
    game = playable(rules)
    selection = load_rules(game).selection
    is_for_kit = game != rules
    text = render(
        "rule.yaml",
        id=split_name(rules)[0] if is_for_kit else selection.folder.id,
        game=game,
        file=str(file),
        requires=[name for name in selection.options_on if name in split_name(rules)[1:]],
        suggested=suggest(selection),
        is_for_kit=is_for_kit,
    )
    return Starter({file.name: text}, Hint("compare", old=game, new=f"{game}+{file}"))


def edition(rules: str, folder: Path) -> Starter:
    selection, base = load_rules(rules).selection, split_name(rules)[0]
    parent = selection.folder
    if house_rules := selection.house_rules:
        mend = f"Name the rule set without it, and copy its changes into {folder / 'changes.yaml'}."
        raise TipoffError(
            f"An edition builds on a rule set and its options, and {house_rules[0].name} is neither. {mend}"
        )
    if any(each.path.is_relative_to(folder.resolve()) for each in parent.lineage):
        raise TipoffError(f"`{folder}` holds the rules that the edition builds on. Name a new folder for it.")
    files = render_folder(
        "edition",
        id=_id_for(folder, parent.id, parent.ids),
        parent=parent.title,
        extends=base if base in bundled_folders() else _way_to(parent.path, folder),
        options=selection.options_on if base != rules else None,
        base=base,
        game=_name_of(folder),
        suggested=suggest(selection),
        is_for_kit=False,
    )
    return Starter(files, Hint("compare", old=base, new=_name_of(folder)))


def game(folder: Path) -> Starter:
    return _new_game("game", folder, away="RED", home="BLU")


def basketball_game(folder: Path) -> Starter:
    return _new_game("basketball", folder, away="OWL", home="FOX")


def _new_game(template: str, folder: Path, away: str, home: str) -> Starter:
    game_id, name = _id_for(folder, "game"), _name_of(folder)
    files = render_folder(template, id=game_id, title=game_id.replace("-", " ").title(), game=name)
    return Starter(files, Hint("play", rules=name, away=away, home=home))


def example_game(folder: Path) -> Starter:
    """A copy of the game that the manual builds."""
    source = min(Path(__file__).parent.glob("*/ruleset.yaml")).parent
    files = {path.relative_to(source).as_posix(): path.read_text("utf-8") for path in DISK.yaml_files(source)}
    shelf = open_shelf(str(source))
    away, home = shelf.teams(shelf.find_set(None))[:2]
    return Starter(files, Hint("play", rules=_name_of(folder), away=away.id, home=home.id))


def check_unused(folder: Path) -> None:
    """Every YAML file in a rule set's folder is read as part of its rules."""
    if folder.is_dir() and (found := DISK.yaml_files(folder)):
        raise TipoffError(f"The folder `{folder}` holds {found[0].name} already. Name a new one.", Hint("replace"))


def _name_of(folder: Path) -> str:
    """A bare name that is also a bundled rule set's would mean that one."""
    return f"./{folder}" if str(folder) in bundled_folders() or str(folder).startswith("-") else str(folder)


def _id_for(folder: Path, prefix: str, taken: Iterable[str] = ()) -> str:
    letters = unicodedata.normalize("NFKD", folder.resolve().name.casefold()).encode("ascii", "ignore").decode()
    wanted = "-".join(re.findall(r"[a-z0-9]+", letters))
    wanted = wanted if wanted[:1].isalpha() else f"{prefix}-{wanted}" if wanted else f"my-{prefix}"
    while wanted in (*taken, *bundled_folders(), "true", "false"):
        wanted = f"my-{wanted}"
    return wanted


def _way_to(parent: Path, folder: Path) -> str:
    """Relative, so that the two folders can move together, unless they are on different drives."""
    start = folder.resolve()
    return Path(os.path.relpath(parent, start) if parent.anchor == start.anchor else parent).as_posix()
