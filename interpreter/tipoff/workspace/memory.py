"""Keeps a result for as long as every file and folder that went into it reads the same."""

from collections.abc import Callable, Hashable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any, Generic, TypeVar

from tipoff.errors import FileError
from tipoff.source.files import Disk, Source

Result = TypeVar("Result")


class _Recorded(Disk):
    """Notes each answer that the disk gives, and gives the same if it is asked again."""

    def __init__(self, unsaved: Mapping[Path, str]) -> None:
        self._answers: dict[tuple[Callable[..., object], tuple[Hashable, ...]], Any] = {}
        super().__init__(unsaved)

    def _ask(self, question: Callable[..., Result], *details: Hashable) -> Result:
        key = question, details
        # If the question raises, the None stays, and matches no later answer.
        if self._answers.setdefault(key, None) is None:
            self._answers[key] = question(self, *details)
        answer: Result = self._answers[key]
        return answer

    def resolve(self, path: Path) -> Path:
        return self._ask(Disk.resolve, path)

    def is_file(self, path: Path) -> bool:
        return self._ask(Disk.is_file, path)

    def is_dir(self, path: Path) -> bool:
        return self._ask(Disk.is_dir, path)

    def entries(self, folder: Path, pattern: str = "*", is_deep: bool = False) -> list[Path]:
        return list(self._ask(Disk.entries, folder, pattern, is_deep))

    def _read(self, path: Path, most: int) -> bytes:
        return self._ask(Disk._read, path, most)

    def agrees_with(self, earlier: "_Recorded") -> bool:
        with suppress(FileError):
            return all(self._ask(each, *details) == answer for (each, details), answer in earlier._answers.items())
        return False


class Memory(Generic[Result]):
    """Holds the `most` results that were last asked for."""

    def __init__(self, most: int) -> None:
        self._most = most
        self._kept: dict[Path, tuple[_Recorded, Result]] = {}

    def recall(self, path: Path, unsaved: Mapping[Path, str], make: Callable[[Source], Result]) -> Result:
        kept = self._kept.pop(path, None)
        if kept is None or not _Recorded(unsaved).agrees_with(kept[0]):
            source = _Recorded(unsaved)
            kept = source, make(source)
        self._kept[path] = kept
        if len(self._kept) > self._most:
            del self._kept[next(iter(self._kept))]
        return kept[1]
