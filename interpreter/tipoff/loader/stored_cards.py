"""A copy of team files, with their sets' descriptions and the teams that they borrow cards from."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from tipoff.cards.sets import SET_FILE, Shelf
from tipoff.errors import STORED
from tipoff.loader.meeting import Meeting, options_differ
from tipoff.loader.texts import DamagedCopy, free_name, source_of, texts_in
from tipoff.model.nodes import Mapping, as_mapping
from tipoff.ruleset.folders import RuleFolder


@dataclass(frozen=True)
class CardsCopy:
    files: dict[str, str]
    teams: list[str]
    """The files of the teams that were copied, in the order given."""
    lenders: dict[str, dict[str, str]]
    """By the borrower's folder, the file that each borrowed card's `SET/TEAM` stood for."""
    shared_options: bool = False
    """The teams' options differ, and a `Meeting` settles them. In release 1.0.0, one team's applied to all."""

    @classmethod
    def of(cls, teams: Sequence[Path], shelf: Shelf) -> "CardsCopy":
        """Read the teams first: a mistake in one is not looked for here."""
        files: dict[str, str] = {}
        lenders: dict[str, dict[str, str]] = {}
        names: dict[Path, str] = {}

        def take(path: Path) -> str:
            if path.parent not in names:
                names[path.parent] = free_name("cards", path.parent, names.values())
                if description := shelf.source.yaml_file(path.parent, SET_FILE):
                    files[f"{names[path.parent]}/{description.name}"] = shelf.source.text(description)
            if path not in names:
                names[path] = free_name(names[path.parent], path.with_suffix(".yaml"), files)
                files[names[path]] = shelf.source.text(path)
                if "card" in files[names[path]]:
                    for lender in _lenders(shelf.team_file(path)):
                        found = shelf.find_team(lender, str(path.parent), path.parent)
                        lenders.setdefault(names[path.parent], {})[lender] = take(found)
            return names[path]

        return cls(files, [take(path) for path in teams], lenders, options_differ(shelf, teams))

    @classmethod
    def from_json(cls, stored: Any) -> "CardsCopy":
        match stored:
            case {"files": dict(files), "teams": list(teams), "lenders": dict(lenders)}:
                lending = [name for each in lenders.values() for name in texts_in(each).values()]
                if all(isinstance(name, str) and name in files for name in (*teams, *lending)):
                    return cls(texts_in(files), teams, lenders, stored.get("shared_options") is True)
        raise DamagedCopy

    def as_json(self) -> dict[str, Any]:
        shared = {"shared_options": True} if self.shared_options else {}
        return {"teams": self.teams, "lenders": self.lenders, "files": self.files, **shared}

    def meeting(self, folder: RuleFolder, team: int = 0) -> Meeting:
        """Unless options are shared, those of that one of the teams apply."""
        return Meeting(folder, self.shelf, self.paths if self.shared_options else [self.paths[team]])

    @property
    def paths(self) -> list[Path]:
        """Where each of `teams` lies on the shelf."""
        return [STORED / name for name in self.teams]

    @cached_property
    def shelf(self) -> Shelf:
        lenders = {
            (STORED / folder, words): STORED / name
            for folder, each in self.lenders.items()
            for words, name in each.items()
        }
        return Shelf(source_of(self.files, {}), ["this copy"], [STORED / "cards"], lenders=lenders)


def _lenders(team: Mapping) -> list[str]:
    cards = map(as_mapping, team.listed("players"))
    return [card.text("card").rpartition("/")[0] for card in cards if "card" in card]
