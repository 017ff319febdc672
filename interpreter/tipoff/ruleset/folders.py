"""A rule set's folder: its manifest, its files, its options and what it builds on."""

from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from tipoff.errors import Hint, TipoffError, mistake, nearest
from tipoff.model.nodes import Mapping, Scalar
from tipoff.source.bundled import MANIFEST, bundled_folders
from tipoff.source.files import DISK, Source
from tipoff.source.validation import validate_file

_NOT_CHAPTERS = ("options", "examples", "cards")


@dataclass(frozen=True)
class RuleFolder:
    source: Source
    path: Path
    manifest: Mapping
    parent: "RuleFolder | None"
    kits: tuple["RuleFolder", ...]

    @property
    def id(self) -> str:
        return self.manifest.text("id")

    @property
    def lineage(self) -> list["RuleFolder"]:
        """All that it builds on, lowest first, and then itself."""
        bases = [self.parent, *self.kits] if self.parent else self.kits
        by_path = {folder.path: folder for base in bases for folder in base.lineage}
        return [*by_path.values(), self]

    @property
    def ids(self) -> list[str]:
        """The ids that a house rule may be `for`."""
        return [folder.id for folder in self.lineage]

    @property
    def card_ids(self) -> list[str]:
        """The ids that a card may be `for`, nearest first."""
        return [self.id, *(self.parent.card_ids if self.parent else ())]

    @cached_property
    def chapters(self) -> list[Path]:
        """Its own files: not those of another rule set that is kept inside its folder."""
        paths = self.source.yaml_files(self.path)
        others = [path.parent for path in paths if path.stem == MANIFEST and path.parent != self.path]
        others += [self.path / name for name in (Path(self.manifest.place.file).name, *_NOT_CHAPTERS)]
        return [path for path in paths if not any(path.is_relative_to(other) for other in others)]

    @cached_property
    def options(self) -> dict[str, Path]:
        return {path.stem: path for folder in self.lineage for path in self.source.yaml_files(folder.path / "options")}

    def setting(self, key: str) -> list[Scalar]:
        """A manifest entry. An edition inherits those it does not give."""
        givers = [folder for folder in self.lineage if key in folder.manifest]
        return givers[-1].manifest.scalars(key) if givers else []


def games_of(file: Mapping) -> list[Scalar]:
    """The ids that a file says it is `for`, in any letter case."""
    return [replace(name, text=name.text.lower()) for name in file.scalars("for")]


def bundled_games() -> list[RuleFolder]:
    folders = (open_folder(path, DISK) for path in bundled_folders().values())
    return [folder for folder in folders if not folder.manifest.flag("kit")]


def locate(name: str, beside: Path, source: Source) -> Path | None:
    """A bundled id comes first, so that a stray folder of the same name changes nothing."""
    if found := source.rule_sets().get(name):
        return found
    path = source.resolve(beside / Path(name).expanduser())
    path = path.parent if path.stem == MANIFEST and source.is_file(path) else path
    return path if source.yaml_file(path, MANIFEST) else None


def open_rules(name: str, source: Source = DISK) -> RuleFolder:
    if path := locate(name, Path.cwd(), source):
        folder = open_folder(path, source)
        if folder.manifest.flag("kit"):
            raise TipoffError(f"{folder.id} is a kit that games build on, and cannot be played by itself.")
        return folder
    if name and source.is_dir(Path(name)):
        raise TipoffError(f"The folder `{name}` has no {MANIFEST}.yaml, so it is not a rule set.")
    if source.is_file(Path(name)):
        raise TipoffError(f"`{name}` is a file. To play a house rule, name its rule set first: RULES+{name}")
    message = f"There is no rule set or folder called `{name}`."
    if meant := nearest(name, bundled_folders()):
        raise TipoffError(f"{message} Did you mean `{meant}`?")
    raise TipoffError(message, Hint("see_rule_sets"))


def open_folder(path: Path, source: Source, opening: tuple[Path, ...] = ()) -> RuleFolder:
    file = source.yaml_file(path, MANIFEST) or path / f"{MANIFEST}.yaml"
    source.check_inside(file, path)
    manifest = source.yaml(file)
    validate_file(manifest, "ruleset")
    parents, kits = (
        tuple(open_named(name, path, source, (*opening, path)) for name in manifest.scalars(key))
        for key in ("extends", "uses")
    )
    return RuleFolder(source, path, manifest, parents[0] if parents else None, kits)


def open_named(name: Scalar, beside: Path, source: Source, opening: tuple[Path, ...] = ()) -> RuleFolder:
    path = locate(name.text, beside, source)
    if path is None:
        raise name.unknown("unknown-rule-set", f"There is no rule set called `{name.text}`.", source.rule_sets())
    if path in opening:
        raise mistake(name, "cycle", f"`{name.text}` would build on itself. Name another rule set.")
    return open_folder(path, source, opening)
