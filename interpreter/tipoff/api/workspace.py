"""Checks files, saved or not, and answers an editor's questions about them. Lines and columns count from 1."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tipoff.checker.checker import Checker
from tipoff.errors import FileError, Finding, Place, TipoffError
from tipoff.model.nodes import Scalar
from tipoff.source.files import DISK, Disk
from tipoff.workspace.half_typed import PLACEHOLDER, ways_to_finish, without_bad_lines, word_at
from tipoff.workspace.linter import Linter
from tipoff.workspace.symbols import Symbol, symbol_for, uses_of

__all__ = ["Checked", "Completion", "Symbol", "Workspace"]


@dataclass(frozen=True)
class Checked:
    files: int
    findings: list[Finding]


@dataclass(frozen=True)
class Completion:
    place: Place
    """What a choice is typed over. Choices are not sifted by what is there already."""
    choices: tuple[str, ...] = ()


class Workspace:
    """Unsaved texts over the disk. Each answer checks the whole again, but only a changed file is parsed again."""

    def __init__(self, unsaved: Mapping[Path, str] | None = None) -> None:
        self._unsaved = {DISK.resolve(path): text for path, text in (unsaved or {}).items()}

    def edit(self, path: Path, text: str) -> None:
        """The file need not exist."""
        self._unsaved[DISK.resolve(path)] = text

    def close(self, path: Path) -> None:
        """From now on it is as it is saved."""
        self._unsaved.pop(DISK.resolve(path), None)

    def check(self, paths: Iterable[Path]) -> Checked:
        """Files or folders. Raises TipoffError for one that is not there."""
        linter = Linter(Disk(self._unsaved))
        findings = linter.lint(paths)
        return Checked(linter.files, findings)

    def symbol_at(self, path: Path, line: int, column: int) -> Symbol | None:
        """What is at this position. Its `places` say where it is defined."""
        return self._look_up(DISK.resolve(path), line, column)[0]

    def uses(self, path: Path, line: int, column: int, among: Iterable[Path] = ()) -> list[Place]:
        """Who uses it, in the rules that this file is read with, and in those of the files `among`."""
        symbol, checker = self._look_up(DISK.resolve(path), line, column)
        others = (self._checker(DISK.resolve(each)) for each in among)
        checkers = filter(None, (checker, *others))
        return sorted({place for each in checkers for place in uses_of(symbol, each)}) if symbol else []

    def complete(self, path: Path, line: int, column: int) -> Completion:
        """What may stand here: whatever the checker would accept in place of a name that it does not know."""
        path = DISK.resolve(path)
        lines = self._lines(path, line)
        written = lines[line - 1].ljust(column - 1)
        start, end = word_at(written, column)
        for finished in ways_to_finish(written[:start], written[end:]):
            tried = without_bad_lines([*lines[: line - 1], finished, *lines[line:]], str(path))
            for finding in self._findings(path, tried) if tried[line - 1] else ():
                if finding.choices and PLACEHOLDER in finding.subject:
                    first = start - finding.subject.index(PLACEHOLDER)
                    return Completion(Place(str(path), line).within(written, first, end), finding.choices)
        return Completion(Place(str(path), line).within(written, start, end))

    def _look_up(self, path: Path, line: int, column: int) -> tuple[Symbol | None, Checker | None]:
        lines = self._lines(path, line)
        start, end = word_at(lines[line - 1], column)
        if start == end or not (checker := self._checker(path)):
            return None, None
        word = Scalar(lines[line - 1][start:end], Place(str(path), line, start + 1))
        is_sound = not checker.findings.has_errors and without_bad_lines(lines, str(path)) == lines
        return symbol_for(word, checker, is_sound and str(path) in checker.book.ranks), checker

    def _lines(self, path: Path, at_least: int = 1) -> list[str]:
        lines = []
        with suppress(FileError):
            lines = Disk(self._unsaved).text(path).split("\n")
        return lines + [""] * (at_least - len(lines))

    def _linter(self, path: Path, lines: list[str]) -> Linter:
        return Linter(Disk(self._unsaved | {path: "\n".join(lines)}))

    def _checker(self, path: Path) -> Checker | None:
        with suppress(TipoffError):
            return self._linter(path, without_bad_lines(self._lines(path), str(path))).checker_for(path)
        return None

    def _findings(self, path: Path, lines: list[str]) -> list[Finding]:
        """A file of rules needs only one check, and not one for each option."""
        linter = self._linter(path, lines)
        with suppress(TipoffError):
            checker = linter.checker_for(path)
            if str(path) in checker.book.ranks:
                return checker.findings.all
        return linter.lint([path])
