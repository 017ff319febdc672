"""Where a mistake is, what it is, and how to mend it."""

import difflib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Literal


@dataclass(frozen=True, slots=True, order=True)
class Place:
    """A spot in a file. Lines and columns count from 1."""

    file: str
    line: int = 1
    column: int = 1

    @property
    def path(self) -> str:
        """The file as a person in the current folder would name it."""
        path = Path(self.file)
        return str(path.relative_to(Path.cwd())) if path.is_relative_to(Path.cwd()) else self.file

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"

    def __reduce__(self) -> tuple[object, ...]:
        """The cache holds thousands, and a dataclass's own way looks up its fields for each one."""
        return Place, (self.file, self.line, self.column)


@dataclass(frozen=True, slots=True, order=True)
class Finding:
    """One mistake in one file."""

    place: Place
    code: str
    message: str
    severity: Literal["error", "warning", "notice"] = "error"

    def __str__(self) -> str:
        return f"{self.place}:{self.place.column}: {self.severity}: {self.message} [{self.code}]"


class Hint:
    """What a person could do next: an action and its details, which each front end words in its own way."""

    def __init__(self, action: str, **details: object) -> None:
        self.action, self.details = action, details


class Message(str):
    """A note, or what a finding says, with hints. It is whole without them, and text that is built from it has none."""

    hints: tuple[Hint, ...]

    def __new__(cls, text: str, *hints: Hint) -> "Message":
        message = super().__new__(cls, text)
        message.hints = hints
        return message


class TipoffError(Exception):
    """Tipoff could not do what was asked. The message says why, and how to mend it."""

    def __init__(self, reason: object, *hints: Hint) -> None:
        super().__init__(reason)
        self.hints = hints

    @property
    def message(self) -> Message:
        return Message(str(self), *self.hints)


class FileError(TipoffError):
    """Rules or cards hold mistakes, each of which is one of `findings`."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = sorted(set(findings))
        super().__init__(self.findings)

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))


class AlreadyReported(Exception):
    """Gives up on something that depends on a mistake which has its own finding."""


def mistake(place: Place, code: str, message: str) -> FileError:
    return FileError([Finding(place, code, message)])


class Findings:
    """Collects mistakes, so that one run reports them all."""

    def __init__(self) -> None:
        self.all: list[Finding] = []

    def error(self, place: Place, code: str, message: str) -> None:
        self.all.append(Finding(place, code, message))

    def warn(self, place: Place, code: str, message: str) -> None:
        self.all.append(Finding(place, code, message, "warning"))

    @contextmanager
    def collecting(self) -> Iterator[None]:
        """Note a mistake raised in the block, and carry on after the block."""
        try:
            yield
        except FileError as error:
            self.all.extend(error.findings)
        except AlreadyReported:
            pass

    @property
    def has_errors(self) -> bool:
        return any(finding.severity == "error" for finding in self.all)

    def stop_on_errors(self) -> None:
        if self.has_errors:
            raise FileError(self.all)


def _is_start_of(word: str, name: str) -> bool:
    return len(word) > 2 and name.startswith(word) and len(name) <= 4 * len(word)


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A sentence to append to a message: the nearest known word, or a short list of them all."""
    by_folded = {name.casefold(): name for name in known}
    words = word.casefold().split("_")
    within = [name for folded, name in by_folded.items() if len(folded) > 3 and folded in words]
    within += [name for folded, name in by_folded.items() if _is_start_of(word.casefold(), folded)]
    if within and not difflib.get_close_matches(word.casefold(), by_folded, n=1, cutoff=0.85):
        return f" Did you mean `{within[0]}`?"
    if close := difflib.get_close_matches(word.casefold(), by_folded, n=1, cutoff=0.65):
        return f" Did you mean `{by_folded[close[0]]}`?"
    if otherwise:
        return f" {otherwise}"
    if 0 < len(by_folded) <= 12:
        return f" Choose from {', '.join(by_folded.values())}."
    return ""


class BadText(Exception):
    """Text that cannot be read, with the offset of the trouble."""

    def __init__(self, message: str, offset: int = 0, code: str = "syntax") -> None:
        super().__init__(message)
        self.message, self.offset, self.code = message, offset, code
