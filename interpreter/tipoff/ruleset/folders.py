"""A rule set's folder: its manifest, its files, its options and what it builds on."""

from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path

from tipoff.errors import Hint, TipoffError, mistake, nearest
from tipoff.model.nodes import Mapping, Scalar
from tipoff.source.bundled import MANIFEST, bundled_folders
from tipoff.source.files import DISK, Source, expand_home
from tipoff.source.validation import validate_file

_NOT_CHAPTERS = ("options", "examples", "cards")
MOST_DEPTH = 250


@dataclass(frozen=True, eq=False)
class RuleFolder:
    source: Source
    path: Path
    manifest: Mapping
    bases: tuple["RuleFolder", ...] = field(repr=False)
    """Those that it names: the rule set that it extends, and then its kits."""
    below: tuple["RuleFolder", ...] = field(repr=False)
    """All that it builds on, lowest first."""

    @property
    def id(self) -> str:
        return self.manifest.text("id")

    @property
    def parent(self) -> "RuleFolder | None":
        return self.bases[0] if self.manifest.scalars("extends") else None

    @property
    def title(self) -> str:
        return self.manifest.text("title") or self.id

    @property
    def lineage(self) -> list["RuleFolder"]:
        return [*self.below, self]

    @property
    def ids(self) -> list[str]:
        """The ids that a house rule may be `for`."""
        return [folder.id for folder in self.lineage]

    @property
    def card_ids(self) -> list[str]:
        """The ids that a card may be `for`, nearest first."""
        line = [self]
        while parent := line[-1].parent:
            line.append(parent)
        return [folder.id for folder in line]

    @cached_property
    def chapters(self) -> list[Path]:
        """Its own files: not those of another rule set that is kept inside its folder."""
        paths = self.source.yaml_files(self.path)
        others = [path.parent for path in paths if path.stem == MANIFEST and path.parent != self.path]
        others += [self.path / name for name in (Path(self.manifest.place.file).name, *_NOT_CHAPTERS)]
        return [path for path in paths if not any(path.is_relative_to(other) for other in others)]

    @cached_property
    def options(self) -> dict[str, Path]:
        return {name: path for folder in self.lineage for name, path in folder.own_options.items()}

    @cached_property
    def own_options(self) -> dict[str, Path]:
        return {path.stem: path for path in self.source.yaml_files(self.path / "options")}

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
    path = source.resolve(beside / expand_home(name))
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


def open_folder(path: Path, source: Source) -> RuleFolder:
    return _open(path, source, (), {})


def open_named(name: Scalar, beside: Path, source: Source) -> RuleFolder:
    return open_folder(_locate_named(name, beside, source), source)


def _locate_named(name: Scalar, beside: Path, source: Source) -> Path:
    if path := locate(name.text, beside, source):
        return path
    raise name.unknown("unknown-rule-set", f"There is no rule set called `{name.text}`.", source.rule_sets())


def _open(path: Path, source: Source, above: tuple[Path, ...], opened: dict[Path, RuleFolder]) -> RuleFolder:
    """`above` are those that wait for this one. A kit that many share is `opened` once."""
    file = source.yaml_file(path, MANIFEST) or path / f"{MANIFEST}.yaml"
    source.check_inside(file, path)
    manifest = source.yaml(file)
    validate_file(manifest, "ruleset")
    bases, above = [], (*above, path)
    for name in base_names(manifest):
        base = _locate_named(name, path, source)
        if base in above:
            raise mistake(name, "cycle", f"`{name.text}` would build on itself. Name another rule set.")
        if len(above) > MOST_DEPTH:
            raise mistake(
                name, "too-deep", f"Rule sets can build on one another at most {MOST_DEPTH} deep. Merge some."
            )
        bases.append(opened.get(base) or _open(base, source, above, opened))
    below = tuple(dict.fromkeys(folder for base in bases for folder in base.lineage))
    opened[path] = RuleFolder(source, path, manifest, tuple(bases), below)
    return opened[path]


def base_names(file: Mapping) -> list[Scalar]:
    return [*file.scalars("extends"), *file.scalars("uses")]
