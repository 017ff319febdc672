"""Finds card sets, and teams within them."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import NamedTuple

from tipoff.cards.team_names import matching_teams, no_one_team
from tipoff.errors import BadText, FileError, Findings, Hint, TipoffError, did_you_mean, nearest
from tipoff.model.names import likely_name
from tipoff.model.nodes import Mapping, Scalar
from tipoff.source.files import YAML_ENDINGS, Source, expand_home
from tipoff.source.validation import validate_file

SET_FILE = "set"


@dataclass(frozen=True)
class Listing:
    id: str
    name: str
    path: Path


class _OpenSet(NamedTuple):
    folder: Path
    listings: list[Listing]
    by_id: dict[str, list[Path]]


@dataclass(frozen=True)
class Shelf:
    """Where one rule set's cards are kept: in its own folder, then among the bundled cards."""

    source: Source
    games: Sequence[str]
    """The rule set's id, and then those of the games whose cards it plays too."""
    folders: Sequence[Path]
    default: str = ""
    lenders: dict[tuple[Path, str], Path] = field(default_factory=dict)
    """In a stored copy, the file that each `SET/TEAM` stood for in each folder."""

    @property
    def game(self) -> str:
        return self.games[0]

    @property
    def sets(self) -> dict[str, Path]:
        found = (path for folder in reversed(self.folders) for path in self.source.entries(folder))
        return {path.name: path for path in found if self.source.is_dir(path) and not path.name.startswith(".")}

    def find_set(self, name: str | None, beside: Path | None = None) -> Path:
        # A user's own set comes first, so that no set which a later release brings can hide it.
        if name and beside is None and self._holds_teams(Path(name)):
            return self.source.resolve(Path(name))
        name = name or self.default or next(reversed(self.sets), None)
        if name is None:
            message = f"{self.game} comes with no cards, so it needs a folder of team files."
            raise TipoffError(message, Hint("name_cards"))
        if found := self._set_called(name, beside):
            return found
        mend = did_you_mean(name, self.sets, "Name a folder of team files.")
        message = f"There is no card set or folder called `{name}` for {self.game}.{mend}"
        raise BadText(message, words=name, meant=nearest(name, self.sets))

    def _holds_teams(self, folder: Path) -> bool:
        files = (path for ending in YAML_ENDINGS for path in self.source.entries(folder, f"*{ending}"))
        return any(game in self.games for path in files for game in _skimmed_games(self._text_of(path)))

    def _set_called(self, name: str, beside: Path | None) -> Path | None:
        folder = (beside or Path.cwd()) / expand_home(name)
        return self.sets.get(name) or (self.source.resolve(folder) if self.source.is_dir(folder) else None)

    def find_team(self, name: str, card_set: str | None, beside: Path | None = None) -> Path:
        """`name` is a file, `SET/TEAM`, or an abbreviation or part of a name within `card_set`."""
        return self._find_team(name, card_set, beside, self._open_set)

    def _find_team(
        self, name: str, card_set: str | None, beside: Path | None, open_set: Callable[..., _OpenSet]
    ) -> Path:
        if beside and (beside, name) in self.lenders:
            return self.lenders[beside, name]
        file = (beside or Path.cwd()) / expand_home(name)
        if file.suffix.lower() in YAML_ENDINGS:
            if not self.source.exists(file):
                nearby = [path.name for path in self.source.entries(file.parent, "*.y*ml*")]
                message = f"There is no file `{name}`.{did_you_mean(file.name, nearby)}"
                raise BadText(message, words=file.name, meant=nearest(file.name, nearby))
            return self.source.resolve(file)
        named_set, _, team = name.rpartition("/")
        folder, listings, by_id = open_set(named_set or card_set, beside)
        if len(exact := by_id.get(team.casefold(), [])) == 1:
            return exact[0]
        teams = [(each.id, each.name, each.path.stem) for each in listings]
        if len(found := matching_teams(team, teams)) == 1:
            return listings[found[0]].path
        message = no_one_team(team, teams, f"in {folder.name}") + ("" if found else self._elsewhere(name, team, beside))
        raise BadText(message, words=team, meant=likely_name(team, [each for names in teams for each in names[:2]]))

    def find_teams(self, names: Iterable[str], card_set: str | None) -> list[Path]:
        """Those that are named, once each, or else the whole set."""
        open_set = cache(self._open_set)
        named = list(dict.fromkeys(self._find_team(name, card_set, None, open_set) for name in names))
        return named or [team.path for team in open_set(card_set, None).listings]

    def _open_set(self, name: str | None, beside: Path | None) -> _OpenSet:
        folder = self.find_set(name, beside)
        if not (listings := self.teams(folder)):
            raise TipoffError(f"The folder {folder.name} holds no team files. Name one that does.")
        by_id: dict[str, list[Path]] = {}
        for each in listings:
            by_id.setdefault(each.id.casefold(), []).append(each.path)
        return _OpenSet(folder, listings, by_id)

    def _elsewhere(self, name: str, team: str, beside: Path | None) -> str:
        """How to name a team that is not in the set, if it is a file or is in the usual set."""
        if team and self.source.yaml_file((beside or Path()) / Path(name).parent, Path(name).name):
            return f" For the file, write its whole name, as in `{name}.yaml`."
        usual = self.teams(self.sets[self.default]) if self.default in self.sets else []
        if team.casefold() in (each.id.casefold() for each in usual):
            return f" For the one in another set, write `{self.default}/{team}`."
        return ""

    def teams(self, folder: Path) -> list[Listing]:
        paths = (path for path in self.source.yaml_files(folder) if path.parent == folder and path.stem != SET_FILE)
        return [_listing(path, self._text_of(path)) for path in paths]

    def team_files(self, card_set: str | None) -> list[Path]:
        """Those of a set, or of the usual one. Rules that come with no cards have none."""
        return [team.path for team in self.teams(self.find_set(card_set))] if card_set or self.sets else []

    def players_in(self, team: Path) -> list[str]:
        """Their names, skimmed from a file that is laid out in the usual way."""
        return re.findall(r"""^ *- name: +["']?(.*?)["']?(?: +#.*)? *$""", self._text_of(team), re.M)

    def _text_of(self, path: Path) -> str:
        try:
            return self.source.text(path)
        except FileError:
            return ""

    def description(self, folder: Path) -> Mapping | None:
        """A set's own file."""
        if (path := self.source.yaml_file(folder, SET_FILE)) is None:
            return None
        self.source.check_inside(path, folder)
        description = self.source.yaml(path)
        validate_file(description, "card-set")
        return description

    def title_and_credit(self, folder: Path) -> tuple[str, str]:
        about = self.description(folder)
        return (about.text("title"), about.text("credit")) if about else ("", "")

    def season_of(self, team: Path) -> str:
        """What its file says, or else its set's title."""
        return _skimmed(self.source.text(team), "season") or self.title_and_credit(team.parent)[0]

    def team_file(self, path: Path, findings: Findings | None = None) -> Mapping:
        return read_team_file(path, self.source, findings)

    def options_of(self, team: Path) -> list[Scalar]:
        """The options that a team is played with: its set's, then its own. Most teams need not be parsed for that."""
        description = self.description(team.parent)
        own = self.team_file(team, Findings()).scalars("options") if "options" in self.source.text(team) else []
        return [*(description.scalars("options") if description else ()), *own]


def _skimmed(text: str, key: str) -> str | None:
    """Reading a whole league properly takes over a second."""
    found = re.search(rf"""^{key}: +["']?(.*?)["']?(?: +#.*)? *$""", text, re.M)
    return found[1] if found else None


def _skimmed_games(text: str) -> list[str]:
    """The ids that a file is `for`: one or a list, in any letter case."""
    found = re.search(r"^for:(.*(?:\n[ -].*)*)", re.sub(r"(?m)(^| )#.*", " ", text), re.M)
    return re.findall(r"""[^\s,\[\]"']+""", found[1].lower()) if found else []


def _listing(path: Path, text: str) -> Listing:
    return Listing(_skimmed(text, "id") or path.stem, _skimmed(text, "name") or path.stem, path)


def read_team_file(path: Path, source: Source, findings: Findings | None = None) -> Mapping:
    team = source.yaml(path, findings)
    try:
        validate_file(team, "team")
    except FileError as error:
        # A missing line spoils nothing else, and a missing id or name is found again among the fields.
        if findings is None or "for" not in team or any(each.code != "missing-key" for each in error.findings):
            raise
        findings.all += [each for each in error.findings if each.subject == "format"]
    return team
