"""Where a mistake is, what it is, and how to mend it."""

import difflib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal, Protocol

STORED = Path("<stored>")
"""What a saved game's or a league's files are said to lie in. A git revision's name has such brackets too."""


@dataclass(frozen=True, slots=True, order=True)
class Place:
    """A span of a file, which stops just before its end. Lines and columns count from 1.

    Two that start together are equal, so that a key and the mapping which it opens are one place to the compiler.
    """

    file: str
    line: int = 1
    column: int = 1
    end: tuple[int, int] | None = field(default=None, compare=False)

    @property
    def stop(self) -> tuple[int, int]:
        """The line and column of the end. Where only the start is known, the span is one character."""
        return self.end or (self.line, self.column + 1)

    def to(self, last: "Place") -> "Place":
        return Place(self.file, self.line, self.column, last.stop)

    def within(self, text: str, start: int, end: int) -> "Place":
        """The span of `text[start:end]`, where `text` is written from this place on."""
        if "\n" not in text:
            return Place(self.file, self.line, self.column + start, (self.line, self.column + end))

        def position(at: int) -> tuple[int, int]:
            breaks = text.count("\n", 0, at)
            return self.line + breaks, at - text.rfind("\n", 0, at) if breaks else self.column + at

        return Place(self.file, *position(start), position(end))

    @property
    def is_stored(self) -> bool:
        """Whether it is in a saved game's or a league's own copy, which a check newer than 1.0.0 must not refuse."""
        return Path(self.file).is_relative_to(STORED)

    @property
    def path(self) -> str:
        """The file as a person in the current folder would name it."""
        path = Path(self.file)
        return str(path.relative_to(Path.cwd())) if path.is_relative_to(Path.cwd()) else self.file

    def __str__(self) -> str:
        return f"{self.path}:{self.line}"

    def __reduce__(self) -> tuple[object, ...]:
        """The cache holds thousands, and a dataclass's own way looks up its fields for each one."""
        return Place, (self.file, self.line, self.column, self.end)


@dataclass(frozen=True, slots=True, order=True)
class Finding:
    """One mistake in one file."""

    place: Place
    code: str
    message: str
    severity: Literal["error", "warning", "notice"] = "error"
    subject: str = field(default="", compare=False)
    """The name that it is about."""
    replacement: str | None = field(default=None, compare=False)
    """What mends it, when typed over its span."""
    other: Place | None = field(default=None, compare=False)
    """What it clashes with, in the same file."""
    choices: tuple[str, ...] = field(default=(), compare=False)
    """The names that would have been right in place of its subject."""

    def worded(self, where: Callable[[Place], str] = lambda place: f"on line {place.line}") -> str:
        """The message, and where the other is. A spreadsheet names a cell in place of a line."""
        return f"{self.message} The other is {where(self.other)}." if self.other else self.message

    def __str__(self) -> str:
        return f"{self.place}:{self.place.column}: {self.severity}: {self.worded()} [{self.code}]"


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


def hints_of(said: object) -> tuple[Hint, ...]:
    return said.hints if isinstance(said, Message) else ()


class TipoffError(Exception):
    """Tipoff could not do what was asked. The message says why, and how to mend it."""

    def __init__(self, reason: object, *hints: Hint) -> None:
        super().__init__(reason)
        self.hints = hints_of(reason) + hints

    @property
    def message(self) -> Message:
        return Message(str(self), *self.hints)


class FileError(TipoffError):
    """Rules or cards hold mistakes, each of which is one of `findings`."""

    def __init__(self, findings: Iterable[Finding]) -> None:
        self.findings = sorted(set(findings))
        self.texts: dict[str, str] = {}
        """Those of their files that are not on the disk, by name, so that the lines can still be quoted."""
        super().__init__(self.findings)

    def __str__(self) -> str:
        return "\n".join(map(str, self.findings))

    def offering(self, choices: Iterable[str]) -> "FileError":
        return FileError([replace(self.findings[0], choices=tuple(dict.fromkeys(choices)))])


class AlreadyReported(Exception):
    """Gives up on something that depends on a mistake which has its own finding."""


class Word(Protocol):
    """A name and where it is written. A finding that is put at one has it as its subject."""

    @property
    def text(self) -> str: ...
    @property
    def place(self) -> Place: ...


def finding_at(at: Place | Word, code: str, message: str, replacement: str | None = None) -> Finding:
    place, subject = (at, "") if isinstance(at, Place) else (at.place, at.text)
    return Finding(place, code, message, subject=subject, replacement=replacement)


def mistake(at: Place | Word, code: str, message: str, replacement: str | None = None) -> FileError:
    return FileError([finding_at(at, code, message, replacement)])


class Findings:
    """Collects mistakes, so that one run reports them all."""

    def __init__(self) -> None:
        self.all: list[Finding] = []

    def error(self, at: Place | Word, code: str, message: str) -> None:
        self.all.append(finding_at(at, code, message))

    def warn(self, at: Place | Word, code: str, message: str, replacement: str | None = None) -> None:
        self.all.append(replace(finding_at(at, code, message, replacement), severity="warning"))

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


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that was probably meant."""
    by_folded = {name.casefold(): name for name in known}
    words = word.casefold().split("_")
    within = [name for folded, name in by_folded.items() if len(folded) > 3 and folded in words]
    within += [name for folded, name in by_folded.items() if _is_start_of(word.casefold(), folded)]
    if within and not difflib.get_close_matches(word.casefold(), by_folded, n=1, cutoff=0.85):
        return within[0]
    close = difflib.get_close_matches(word.casefold(), by_folded, n=1, cutoff=0.65)
    return by_folded[close[0]] if close else None


def did_you_mean(word: str, known: Iterable[str], otherwise: str = "") -> str:
    """A sentence to append to a message: the nearest known word, or a short list of them all."""
    names = {name.casefold(): name for name in known}.values()
    if meant := nearest(word, names):
        return f" Did you mean `{meant}`?"
    if otherwise:
        return f" {otherwise}"
    return f" Choose from {', '.join(names)}." if 0 < len(names) <= 12 else ""


class BadText(TipoffError):
    """A mistake in text whose place is not known here. It lies in `words`, at `offset`, and `meant` is right."""

    def __init__(self, reason: str, offset: int = 0, code: str = "syntax", words: str = "", meant: str | None = None):
        super().__init__(reason)
        self.offset, self.code, self.words, self.meant = offset, code, words, meant
