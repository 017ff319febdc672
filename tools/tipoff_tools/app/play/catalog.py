"""What there is to play in the app's folder and with Tipoff: games, card sets and house rules."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from pathlib import Path

from tipoff.api.cards import SET_FILE, Listing
from tipoff.api.files import YAML_ENDINGS, bundled_root
from tipoff.api.rules import MANIFEST, bundled_games, load_rules
from tipoff.errors import TipoffError
from tipoff_tools.app import folder

OPENINGS = ("lineups", "situation")
"""The kinds of file that say how a game begins, by the key that marks them."""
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
    fault: TipoffError | None = None
    openings: dict[str, list[str]] = field(default_factory=dict)
    """The files of each kind in OPENINGS."""
    broken_sets: dict[Path, TipoffError] = field(default_factory=dict)
    """What is wrong with each that is left out of `card_sets`."""

    @property
    def set_titles(self) -> dict[str, str]:
        return {path: each.title for path, each in self.card_sets.items()}

    @property
    def team_count(self) -> int:
        return sum(len(each.teams) for each in self.card_sets.values())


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
            if all(folder.is_readable(part.path) for part in load_rules(name).folder.lineage):
                games.append(_playable(name, heads, own))
        except TipoffError as error:
            about = "Its rules have a mistake, so it cannot be played."
            games.append(Playable(name, Path(name).name, about, {}, {}, error))
    return games


def game_named(games: Iterable[Playable], name: str) -> Playable | None:
    """One in the app's folder may be named without its `./`."""
    by_name = {game.name: game for game in games}
    return by_name.get(name) or by_name.get(f"./{name}")


def opening_in(content: bytes) -> str:
    """Which of OPENINGS a file is."""
    if not (kinds := _keys(content.decode("utf-8-sig", errors="replace")).keys() & OPENINGS):
        raise TipoffError("That file has neither `lineups:` nor `situation:` at the start of a line.")
    return min(kinds)


def _keys(text: str) -> dict[str, str]:
    return dict(re.findall(r"""^(\w+): *["']?(.*?)["']?(?: +#.*)? *\r?$""", text[:_SKIMMED], re.M))


def _head(path: Path) -> dict[str, str]:
    """The keys at the top of a file. To read hundreds of teams properly would take many seconds."""
    try:
        with path.open(encoding="utf-8-sig", errors="replace") as file:
            return _keys(file.read(_SKIMMED))
    except OSError:
        return {}


def _playable(name: str, heads: dict[Path, dict[str, str]], rule_sets: list[Path]) -> Playable:
    rules = load_rules(name)
    game, shelf = rules.folder, rules.shelf
    sets = [shelf.find_set(None), *reversed(shelf.sets.values())] if shelf.sets else []
    house_rules, openings = {}, {kind: list[str]() for kind in OPENINGS}
    for path, head in heads.items():
        is_for = set(re.findall(r"[\w-]+", head.get("for", "").lower()))
        if "id" in head and "name" in head:
            if is_for & set(game.card_ids):
                sets.append(path.parent.resolve())
        elif kinds := head.keys() & OPENINGS:
            if is_for & set(game.ids) or not is_for:
                openings[min(kinds)].append(path.as_posix())
        elif is_for & set(game.ids) and _is_house_rule(path, rule_sets):
            house_rules[str(path)] = head.get("title") or path.stem
    card_sets, broken = {}, {}
    for path in filter(folder.is_readable, dict.fromkeys(sets)):
        try:
            teams = [each for each in shelf.teams(path) if _may_be_a_team(heads.get(_own(each.path)))]
            if teams:
                title = shelf.title_and_credit(path)[0] or path.name
                card_sets[str(path)] = CardSet(title, sorted(teams, key=lambda team: team.name))
        except TipoffError as error:
            broken[_own(path)] = error
    return Playable(name, game.title, game.manifest.text("about"), card_sets, house_rules, None, openings, broken)


def _may_be_a_team(head: dict[str, str] | None) -> bool:
    """A house rule may lie among a set's teams. A file that was not skimmed is taken on trust."""
    return not head or "id" in head


def _own(path: Path) -> Path:
    root = Path.cwd().resolve()
    return path.relative_to(root) if path.is_relative_to(root) else path


def _is_house_rule(path: Path, rule_sets: list[Path]) -> bool:
    is_an_option = any(path.parent in (each / "options", each / "examples") for each in rule_sets)
    return not (is_an_option or path.stem == SET_FILE)
