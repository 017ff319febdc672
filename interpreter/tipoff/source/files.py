"""Where files come from: the disk, unsaved texts, a stored game or a git revision."""

import os
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from tipoff.errors import FileError, Findings, Place, mistake
from tipoff.model import nodes
from tipoff.source.bundled import bundled_folders
from tipoff.source.text import plain_text
from tipoff.source.yaml_file import parse_yaml

MOST_BYTES = 1_000_000
YAML_ENDINGS = (".yaml", ".yml")


def expand_home(name: str | Path) -> Path:
    """A `~` that is nobody's home stays as it is, where Path's own method would raise."""
    return Path(os.path.expanduser(name))  # noqa: PTH111


class Source:
    """The files that it is given, and no others. `rule_sets` are the folders that a bare name may stand for."""

    def __init__(
        self,
        files: Mapping[Path, str | bytes] | None = None,
        rule_sets: Mapping[str, Path] | None = None,
        is_from_first_release: bool = False,
    ) -> None:
        self.is_from_first_release = is_from_first_release
        self._files = {
            self.resolve(path): content.encode("utf-8", "replace") if isinstance(content, str) else content
            for path, content in (files or {}).items()
        }
        self._folders = {folder for path in self._files for folder in path.parents}
        self._rule_sets = dict(rule_sets or {})

    def rule_sets(self) -> dict[str, Path]:
        return self._rule_sets

    def resolve(self, path: Path) -> Path:
        return Path(os.path.normpath(path))

    def is_file(self, path: Path) -> bool:
        return bool(self._files) and self.resolve(path) in self._files

    def is_dir(self, path: Path) -> bool:
        return bool(self._files) and self.resolve(path) in self._folders

    def exists(self, path: Path) -> bool:
        return self.is_file(path) or self.is_dir(path)

    def entries(self, folder: Path, pattern: str = "*", is_deep: bool = False) -> list[Path]:
        """The files and folders whose names fit, in order."""
        top = self.resolve(folder)
        inside = [path for path in (*self._files, *self._folders) if top in path.parents]
        if not is_deep:
            inside = [path for path in inside if path.parent == top]
        return sorted(folder / path.relative_to(top) for path in inside if path.match(pattern))

    def check_inside(self, path: Path, folder: Path) -> None:
        """Files come from strangers, so a link must not lead Tipoff to read, and quote, something else."""

    def _read(self, path: Path, most: int) -> bytes:
        if (content := self._files.get(self.resolve(path))) is None:
            raise mistake(Place(str(path)), "unreadable-file", "There is no such file.")
        return content

    def content(self, path: Path, most: int = MOST_BYTES, mend: str = "Split it into smaller files.") -> bytes:
        """`mend` says what to do with a file of more than `most` bytes."""
        if len(content := self._read(path, most + 1)) > most:
            raise mistake(Place(str(path)), "file-too-large", f"The file is over {most // 1_000_000} MB. {mend}")
        return content

    def text(self, path: Path) -> str:
        if (text := plain_text(self.content(path))) is None:
            message = "This is not a text file. Save it as plain text, in UTF-8."
            raise mistake(Place(str(path)), "unreadable-file", message)
        return text

    def yaml(self, path: Path, findings: Findings | None = None) -> nodes.Mapping:
        """With `findings`, mistakes that leave the file's shape clear are put there, and reading goes on."""
        return parse_yaml(self.text(path), str(path), findings)

    def yaml_file(self, folder: Path, stem: str) -> Path | None:
        return next((path for ending in YAML_ENDINGS if self.is_file(path := folder / f"{stem}{ending}")), None)

    def yaml_files(self, folder: Path) -> list[Path]:
        """Every YAML file under a folder, but for hidden ones such as an editor's."""
        found = (path for path in self.entries(folder, is_deep=True) if path.suffix.lower() in YAML_ENDINGS)
        visible = (path for path in found if not any(part[0] == "." for part in path.relative_to(folder).parts))
        files = [path for path in visible if not self.is_dir(path)]
        for path in files:
            self.check_inside(path, folder)
        return files

    @contextmanager
    def quoting(self) -> Iterator[None]:
        """Gives the mistakes that are raised in the block the texts that they point into."""
        try:
            yield
        except FileError as error:
            for file in {finding.place.file for finding in error.findings}:
                if content := self._files.get(Path(file)):
                    error.texts.setdefault(file, plain_text(content) or "")
            raise


class Disk(Source):
    """The disk and the bundled rule sets, under whatever it is given."""

    def rule_sets(self) -> dict[str, Path]:
        return bundled_folders() | self._rule_sets

    def resolve(self, path: Path) -> Path:
        return Path(os.path.realpath(path))

    # Unlike Path's methods, these functions say no to a name that is too long for a file.
    def is_file(self, path: Path) -> bool:
        return super().is_file(path) or os.path.isfile(path)  # noqa: PTH113

    def is_dir(self, path: Path) -> bool:
        return super().is_dir(path) or os.path.isdir(path)  # noqa: PTH112

    def exists(self, path: Path) -> bool:
        return os.path.lexists(path) or super().exists(path)

    def entries(self, folder: Path, pattern: str = "*", is_deep: bool = False) -> list[Path]:
        found = set(super().entries(folder, pattern, is_deep))
        if self.is_dir(folder):
            found.update(folder.rglob(pattern) if is_deep else folder.glob(pattern))
        return sorted(found)

    def check_inside(self, path: Path, folder: Path) -> None:
        if path.is_symlink() and not self.resolve(path).is_relative_to(self.resolve(folder)):
            message = "This is a link to a file outside its folder. Put a copy of that file here instead."
            raise mistake(Place(f"{path} (a link)"), "outside-folder", message)

    def _read(self, path: Path, most: int) -> bytes:
        if super().is_file(path):
            return super()._read(path, most)
        try:
            if path.exists() and not path.is_file():
                raise mistake(Place(str(path)), "unreadable-file", "This is not an ordinary file.")
            with path.open("rb") as file:
                return file.read(most)
        except OSError as error:
            raise mistake(Place(str(path)), "unreadable-file", f"The file cannot be read: {error.strerror}.") from None


DISK = Disk()
