"""What there is to play in the app's folder and with Tipoff: games, card sets and house rules."""

import re
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tipoff.api.cards import SET_FILE, Listing
from tipoff.api.files import YAML_ENDINGS, bundled_root
from tipoff.api.rules import MANIFEST, bundled_games, load_rules
from tipoff.errors import FileError, TipoffError
from tipoff_tools.app import folder

_SKIMMED = 4000


@dataclass(frozen=True)
class CardSet:
    title: str
    teams: list[Listing]


@dataclass(frozen=True)
class Playable:
    name: str
    """As it is typed in a command."""
    title: str
    about: str
    card_sets: dict[str, CardSet]
    """By their folders, with the usual one first."""
    house_rules: dict[str, str]
    """Their titles, by their files."""
    fault: FileError | None = None


def playable_games() -> list[Playable]:
    """The user's own come first. Kits are left out, and so is a game that builds on files outside the folder."""
    files = folder.find(*(f"*{ending}" for ending in YAML_ENDINGS))
    own = sorted(path.parent for path in files if path.stem == MANIFEST)
    cookbook = sorted((bundled_root() / "rules" / "cookbook").glob("*.yaml"))
    heads = {path: _head(path) for path in (*sorted(files), *cookbook)}
    bundled = {game.path: game.id for game in bundled_games()}
    names = [f"./{path.as_posix()}" for path in own if path.resolve() not in bundled]
    games = []
    for name in (*names, *bundled.values()):
        try:
            games.append(_playable(name, heads, own))
        except FileError as error:
            games.append(
                Playable(name, Path(name).name, "Its rules have a mistake, so it cannot be played.", {}, {}, error)
            )
        except TipoffError:
            continue
    return games


def _head(path: Path) -> dict[str, str]:
    """The keys at the top of a file. To read hundreds of teams properly would take many seconds."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return dict(re.findall(r"""^(\w+): *["']?(.*?)["']?(?: +#.*)? *$""", file.read(_SKIMMED), re.M))
    except OSError:
        return {}


def _playable(name: str, heads: dict[Path, dict[str, str]], rule_sets: list[Path]) -> Playable:
    rules = load_rules(name)
    game, shelf = rules.folder, rules.shelf
    for part in game.lineage:
        folder.readable(part.path)
    sets = [shelf.find_set(None), *reversed(shelf.sets.values())] if shelf.sets else []
    house_rules = {}
    for path, head in heads.items():
        is_for = set(re.findall(r"[\w-]+", head.get("for", "").lower()))
        if "id" in head and "name" in head:
            sets += [path.parent.resolve()] if is_for & set(game.card_ids) else []
        elif is_for & set(game.ids) and _is_house_rule(path, head, rule_sets):
            house_rules[str(path)] = head.get("title") or path.stem
    card_sets = {}
    for path in dict.fromkeys(sets):
        with suppress(TipoffError):
            folder.readable(path)
            teams = [each for each in shelf.teams(path) if "id" in (heads.get(_own(each.path)) or {"id"})]
            if teams:
                title = shelf.title_and_credit(path)[0] or path.name
                card_sets[str(path)] = CardSet(title, sorted(teams, key=lambda team: team.name))
    return Playable(name, game.title, game.manifest.text("about"), card_sets, house_rules)


def _own(path: Path) -> Path:
    root = Path.cwd().resolve()
    return path.relative_to(root) if path.is_relative_to(root) else path


def _is_house_rule(path: Path, head: dict[str, str], rule_sets: list[Path]) -> bool:
    is_an_option = any(path.parent == each / "options" or path.parent == each / "examples" for each in rule_sets)
    return not (is_an_option or path.stem == SET_FILE or head.keys() & {"lineups", "situation"})
