"""Opens one side of a comparison: rules, a card set or a team file, as it is now or at a git revision."""

import marshal
import pickle
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from tipoff.api.definitions import Inspector
from tipoff.backends.python.compiler import compile_for_cards
from tipoff.backends.python.machine import Machine
from tipoff.cards.sets import Shelf
from tipoff.errors import TipoffError
from tipoff.loader.rules import Rules, load_rules, open_shelf
from tipoff.model.teams import Team
from tipoff.ruleset.folders import games_of, locate
from tipoff.ruleset.layers import split_name
from tipoff.source.bundled import bundled_folders
from tipoff.source.files import Disk, Source
from tipoff.source.git import at_revision, is_revision


@dataclass
class Version:
    name: str
    """As it may be posted: with the names of its files, and not of the folders that they lie in."""
    rules_name: str
    rules: Rules
    files: list[Path]
    """The team files that it plays with."""
    own_team: Path | None = None
    """The team file, when the side that was named is one."""

    @cached_property
    def machine(self) -> Machine:
        return Machine(compile_for_cards(self.rules.checked))

    @cached_property
    def inspector(self) -> Inspector:
        return Inspector(self.rules)

    def among(self, paths: list[Path]) -> "Version":
        """With the options that these teams meet under."""
        rules = load_rules(self.rules_name, paths, source=self.rules.source)
        if rules.selection.overlays == self.rules.selection.overlays and not rules.notes:
            return self
        return replace(self, rules=rules)

    def digest(self) -> str | None:
        """Two versions with the same one play the same games. None if that cannot be told."""
        return self.rules.digest_with(self.files)

    def reads_cards_as(self, other: "Version") -> bool:
        """True only if a team's file must give the same team in both, as it does under most house rules."""
        return self.rules.folder.card_ids == other.rules.folder.card_ids and self._card_reader == other._card_reader

    @cached_property
    def _card_reader(self) -> object:
        """Equal code may be marshalled in different ways, and equal layouts can only be known by their pickles."""
        program = self.machine.program
        layouts = program.constants, program.player_card, program.team_card, program.slots
        return marshal.loads(program.code), pickle.dumps(layouts)

    def read(self, paths: list[Path]) -> list[Team]:
        return self.rules.teams(paths, self.machine)


def open_version(name: str, cards: str | None) -> Version:
    old: dict[Path, bytes] = {}

    def fetched(part: str) -> str:
        if not is_revision(part):
            return part
        path, files = at_revision(part)
        old.update(files)
        return str(path)

    typed = split_name(name)
    parts, cards = list(map(fetched, typed)), cards and fetched(cards)
    base, own_team, source = Path(parts[0]), None, Disk(old)
    if is_revision(typed[0]):
        # Old rules get the kits of their own day.
        kits = {each: found for each in bundled_folders() if (found := locate(f"./{each}", base.parent, source))}
        source = Disk(old, kits)
    with source.quoting():
        if source.exists(base) and not locate(parts[0], Path.cwd(), source):
            parts[0] = _game_of(base, source)
            if source.is_file(base):
                own_team = source.resolve(base)
            else:
                cards = str(base)
        files = open_shelf(parts[0], source).team_files(cards)
        rules = load_rules("+".join(parts), [own_team] if own_team else files[:1], source=source)
    return Version("+".join(map(_without_folders, typed)), "+".join(parts), rules, files, own_team)


def _without_folders(part: str) -> str:
    revision, colon, path = part.partition(":") if is_revision(part) else ("", "", part)
    return revision + colon + (Path(path).name or path)


def _game_of(cards: Path, source: Source) -> str:
    teams = [cards] if source.is_file(cards) else Shelf(source, [""], ()).team_files(str(cards))
    if not teams:
        raise TipoffError(f"The folder `{cards}` holds neither a ruleset.yaml nor team files.")
    file = source.yaml(source.resolve(teams[0]))
    games = [game.text for game in games_of(file)]
    if not games or "id" not in file:
        mend = f"Name its rule set first, as in {games[0] if games else 'RULES'}+{cards.name}"
        raise TipoffError(f"`{cards.name}` is not a team file. If it is a house rule: {mend}")
    return games[0]
