"""A copy of a rule set with its kits, all their options, and the house rules that were named."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path
from typing import Any

from tipoff.cards.sets import Shelf
from tipoff.errors import STORED, FileError, TipoffError
from tipoff.loader.rules import Rules, shelf_of
from tipoff.loader.stored_cards import CardsCopy
from tipoff.loader.texts import DamagedCopy, free_name, safe_name, source_of, texts_in
from tipoff.model.nodes import Scalar
from tipoff.ruleset.folders import RuleFolder, base_names, open_folder, open_named
from tipoff.ruleset.layers import Selection, house_rule_file, read_overlay, select_in
from tipoff.source.files import Source


@dataclass(frozen=True)
class RulesCopy:
    files: dict[str, str]
    game: str
    """The rule set's own folder."""
    bases: dict[str, str]
    """The folder that each name under `uses` or `extends` stood for."""
    named: list[str]
    """What followed the rule set's name: options, `no-` options, and house rules as they are called in `files`."""
    budgeted: bool = True
    """The usual limit on a game's work applies. Release 1.0.0 had none, so what it stored gets a far higher one."""

    @classmethod
    def of(cls, selection: Selection) -> "RulesCopy":
        copier = _Copier(selection.source)
        options = selection.options
        game = copier.take_folder(selection.folder)
        named = [
            word if selection.switched_by(word) else copier.take_house_rule(word, options) for word in selection.typed
        ]
        return cls(copier.files, game, copier.bases, named)

    @classmethod
    def from_json(cls, stored: Any) -> "RulesCopy":
        match stored:
            case {"files": dict(files), "game": str(game), "bases": bases, "named": list(named)}:
                folders = {name.rpartition("/")[0] for name in files}
                if {game, *texts_in(bases).values()} <= folders and all(isinstance(word, str) for word in named):
                    return cls(texts_in(files), game, bases, named, stored.get("budgeted") is True)
        raise DamagedCopy

    def as_json(self) -> dict[str, Any]:
        budgeted = {"budgeted": True} if self.budgeted else {}
        return {"game": self.game, "named": self.named, "bases": self.bases, "files": self.files, **budgeted}

    @cached_property
    def folder(self) -> RuleFolder:
        try:
            return open_folder(STORED / self.game, source_of(self.files, self.bases, not self.budgeted))
        except FileError as error:
            if error.findings[0].code == "unknown-rule-set":
                raise DamagedCopy from None
            raise

    def shelf_on(self, source: Source) -> Shelf:
        """The cards elsewhere that may be played with these rules."""
        return replace(shelf_of(self.folder), source=source)

    def open(self, cards: CardsCopy, team: int = 0, options: Iterable[Scalar | str] = ()) -> Rules:
        """Defaults apply first, then the options that the teams meet under, then `options`, then those named."""
        # A word that is no file of the copy goes as a Scalar, which can only mean an option.
        place = self.folder.manifest.place
        named = [str(STORED / word) if word in self.files else Scalar(word, place) for word in self.named]
        meeting = cards.meeting(self.folder, team)
        rules = Rules(select_in(self.folder, [*meeting.options, *options, *named]), shelf=cards.shelf)
        rules.notes = meeting.notes_under(rules.selection)
        return rules


class _Copier:
    def __init__(self, source: Source) -> None:
        self.source = source
        self.files: dict[str, str] = {}
        self.bases: dict[str, str] = {}
        self._folders: dict[Path, str] = {}

    def take_folder(self, folder: RuleFolder) -> str:
        if folder.path not in self._folders:
            name = self._folders[folder.path] = free_name("rules", folder.path, self._folders.values())
            options = folder.own_options.values()
            for path in (Path(folder.manifest.place.file), *folder.chapters, *options):
                self.files[safe_name(name, path.relative_to(folder.path))] = self.source.text(path)
            self._take_bases(base_names(folder.manifest), folder.bases)
            for path in options:
                self._take_kits_of(path)
        return self._folders[folder.path]

    def take_house_rule(self, word: str, options: dict[str, Path]) -> str:
        path = self.source.resolve(house_rule_file(word, self.source))
        if option := next((name for name, own in options.items() if own == path), None):
            return option
        name = free_name("house-rules", path.with_suffix(".yaml"), self.files)
        self.files[name] = self.source.text(path)
        self._take_kits_of(path)
        return name

    def _take_kits_of(self, overlay: Path) -> None:
        try:
            if "uses" in self.source.text(overlay):
                names = base_names(read_overlay(overlay, self.source))
                self._take_bases(names, (open_named(name, overlay.parent, self.source) for name in names))
        except FileError:
            # A broken option that is off stops no game. It will be as broken in the copy.
            return

    def _take_bases(self, names: list[Scalar], bases: Iterable[RuleFolder]) -> None:
        for name, base in zip(names, bases, strict=True):
            folder = self.take_folder(base)
            if self.bases.setdefault(name.text, folder) != folder:
                raise TipoffError(f"{name.place}: `{name.text}` means two folders in these rules. Rename one.")
