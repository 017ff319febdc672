"""A copy of a rule set with its kits, all their options, and the house rules that were named."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from tipoff.backends.python.machine import Machine
from tipoff.cards.reading import read_team
from tipoff.errors import FileError, TipoffError
from tipoff.loader.rules import Rules
from tipoff.loader.stored_cards import CardsCopy
from tipoff.loader.texts import DamagedCopy, free_name, safe_name, texts_in, unpack
from tipoff.model.nodes import Mapping, Scalar
from tipoff.model.teams import Card, Team
from tipoff.ruleset.folders import INSTEAD_OF_BUNDLED, RuleFolder, open_folder, open_named
from tipoff.ruleset.layers import Layer, Selection, house_rule_file, read_overlay, select_in
from tipoff.source.files import read_text


@dataclass(frozen=True)
class RulesCopy:
    files: dict[str, str]
    game: str
    """The rule set's own folder."""
    bases: dict[str, str]
    """The folder that each name under `uses` or `extends` stood for."""
    named: list[str]
    """What followed the rule set's name: options, `no-` options, and house rules as they are called in `files`."""

    @classmethod
    def of(cls, selection: Selection) -> "RulesCopy":
        copier, options = _Copier(), selection.options
        game = copier.take_folder(selection.folder)
        named = [
            word if word in options or word.removeprefix("no-") in options else copier.take_house_rule(word, options)
            for word in selection.typed
        ]
        return cls(copier.files, game, copier.bases, named)

    @classmethod
    def from_json(cls, stored: Any) -> "RulesCopy":
        match stored:
            case {"files": dict(files), "game": str(game), "bases": bases, "named": list(named)}:
                folders = {name.rpartition("/")[0] for name in files}
                if {game, *texts_in(bases).values()} <= folders and all(isinstance(word, str) for word in named):
                    return cls(texts_in(files), game, bases, named)
        raise DamagedCopy

    def as_json(self) -> dict[str, Any]:
        return {"game": self.game, "named": self.named, "bases": self.bases, "files": self.files}

    @cached_property
    def _root(self) -> Path:
        return unpack(self.files)

    @contextmanager
    def standing_in(self) -> Iterator[None]:
        """Meanwhile a kit's name means the copy of it."""
        token = INSTEAD_OF_BUNDLED.set({name: self._root / folder for name, folder in self.bases.items()})
        try:
            yield
        finally:
            INSTEAD_OF_BUNDLED.reset(token)

    @cached_property
    def folder(self) -> RuleFolder:
        with self.standing_in():
            return open_folder(self._root / self.game)

    def open(self, cards: CardsCopy, options: Iterable[Scalar | str] = ()) -> Rules:
        """Defaults apply first, then `options`, such as the card set's, then those that were named."""
        # A word that is no file of the copy goes as a Scalar, which can only mean an option.
        place = self.folder.manifest.place
        named = [str(self._root / word) if word in self.files else Scalar(word, place) for word in self.named]
        with self.standing_in():
            selection = select_in(self.folder, [*options, *named])
            if not all(folder.path.is_relative_to(self._root) for folder in selection.lineage):
                raise DamagedCopy
        return _CopiedRules(selection, self, cards)


class _CopiedRules(Rules):
    def __init__(self, selection: Selection, copy: RulesCopy, cards: CardsCopy) -> None:
        super().__init__(selection)
        self._copy, self._cards = copy, cards

    @cached_property
    def _layers(self) -> list[Layer]:
        with self._copy.standing_in():
            return super()._layers

    def team(self, file: Mapping, machine: Machine, known: dict[Mapping, Card] | None = None) -> Team:
        folder = self.selection.folder
        return read_team(file, machine.layouts(), self._cards.shelf(folder.id), folder.card_ids, self.findings, known)


class _Copier:
    def __init__(self) -> None:
        self.files: dict[str, str] = {}
        self.bases: dict[str, str] = {}
        self._folders: dict[Path, str] = {}

    def take_folder(self, folder: RuleFolder) -> str:
        if folder.path not in self._folders:
            name = self._folders[folder.path] = free_name("rules", folder.path, self._folders.values())
            options = [path for path in folder.options.values() if path.is_relative_to(folder.path / "options")]
            for path in (Path(folder.manifest.place.file), *folder.chapters, *options):
                self.files[safe_name(name, path.relative_to(folder.path))] = read_text(path)
            self._take_bases(folder.manifest, folder.path)
            for path in options:
                self._take_kits_of(path)
        return self._folders[folder.path]

    def take_house_rule(self, word: str, options: dict[str, Path]) -> str:
        path = house_rule_file(word).resolve()
        if option := next((name for name, own in options.items() if own == path), None):
            return option
        name = free_name("house-rules", path.with_suffix(".yaml"), self.files)
        self.files[name] = read_text(path)
        self._take_kits_of(path)
        return name

    def _take_kits_of(self, overlay: Path) -> None:
        try:
            if "uses" in read_text(overlay):
                self._take_bases(read_overlay(overlay), overlay.parent)
        except FileError:
            # A broken option that is off stops no game. It will be as broken in the copy.
            return

    def _take_bases(self, file: Mapping, beside: Path) -> None:
        for name in (*file.scalars("extends"), *file.scalars("uses")):
            folder = self.take_folder(open_named(name, beside))
            if self.bases.setdefault(name.text, folder) != folder:
                raise TipoffError(f"{name.place}: `{name.text}` means two folders in these rules. Rename one.")
