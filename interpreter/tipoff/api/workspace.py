"""Checks files, saved or not, and answers an editor's questions about them. Lines and columns count from 1."""

import re
from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from tipoff.checker.checker import Checker
from tipoff.errors import FileError, Finding, Place, TipoffError
from tipoff.model.nodes import Scalar
from tipoff.source.bundled import bundled_folders
from tipoff.source.files import DISK, Disk, Source
from tipoff.source.text import decode
from tipoff.workspace.completion import Choice, Completion, complete
from tipoff.workspace.half_typed import without_bad_lines, without_mistakes, word_at
from tipoff.workspace.hover import heading, paragraphs, symbol_at
from tipoff.workspace.kinds import checked_with, is_foreign
from tipoff.workspace.layout import with_layout_mends
from tipoff.workspace.linter import Linter, RulesForCards, Stale
from tipoff.workspace.memory import Memory
from tipoff.workspace.mends import Mend, mends_for
from tipoff.workspace.neighbours import games_named, standing_on, text_of, yaml_under
from tipoff.workspace.symbols import Symbol, Symbols
from tipoff.workspace.typed_text import TypedText

__all__ = [
    "Checked",
    "Choice",
    "Completion",
    "Mend",
    "Stale",
    "Symbol",
    "TypedText",
    "Workspace",
    "heading",
    "mends_for",
    "paragraphs",
    "typed_text",
]


@dataclass(frozen=True)
class Checked:
    files: int
    findings: list[Finding]


def typed_text(path: Path, unsaved: Mapping[Path, str]) -> TypedText:
    """The file as an editor has it, or would open it."""
    if path in unsaved:
        return TypedText(unsaved[path])
    with suppress(FileError):
        return TypedText(decode(DISK.content(path)).text)
    return TypedText("")


class Workspace:
    """Unsaved texts over the disk. An answer is kept until a file that went into it changes.

    It is for one thread at a time.
    """

    def __init__(self, unsaved: Mapping[Path, str] | None = None) -> None:
        self._findings = Memory[list[Finding]](most=500)
        self._symbols = Memory[Symbols | None](most=3)
        self._for_cards = RulesForCards()
        self.hold(unsaved or {})

    def hold(self, unsaved: Mapping[Path, str]) -> None:
        """From now on these are the unsaved texts, and no others. Their files need not exist."""
        self._unsaved = {DISK.resolve(path): text for path, text in unsaved.items()}

    def check(self, paths: Iterable[Path]) -> Checked:
        """Files or folders. Raises TipoffError for one that is not there."""
        linter = Linter(Disk(self._unsaved))
        findings = with_layout_mends(linter.lint(paths), linter.source)
        return Checked(linter.files, findings)

    def findings(
        self,
        path: Path,
        is_stale: Callable[[], bool] = lambda: False,
        so_far: Callable[[list[Finding]], object] | None = None,
    ) -> list[Finding]:
        """What `check` finds for one file that is being edited. Some may lie in the files that it is read with.

        It raises Stale soon after `is_stale` says so. Before the whole is checked, `so_far` is given
        the errors in what this file touches, and most of a house rule's warnings, which are found much sooner.
        """
        path = DISK.resolve(path)

        def find(source: Source) -> list[Finding]:
            if is_foreign(path, source):
                return []
            early = (lambda found: so_far(with_layout_mends(found, source))) if so_far else None
            return with_layout_mends(Linter(source, self._for_cards, is_stale, early).lint_edited(path), source)

        return self._findings.recall(self.checked_with(path), self._unsaved, find)

    def checked_with(self, path: Path) -> Path:
        """The files of one rule set have their findings together, and give its folder. Any other gives itself."""
        return checked_with(DISK.resolve(path), Disk(self._unsaved))

    def affected_by(self, path: Path, folders: Iterable[Path]) -> list[Path]:
        """For a file of a person's own rule set: the house rules, cards and editions in `folders` that stand on it."""
        home = self.checked_with(path)
        if home == DISK.resolve(path) or home in bundled_folders().values():
            return []
        return standing_on(home, yaml_under([home, *map(DISK.resolve, folders)]), Disk(self._unsaved))

    def symbol_at(self, path: Path, line: int, column: int) -> Symbol | None:
        """What is at this position. Its `places` say where it is defined."""
        path = DISK.resolve(path)
        lines = self._lines(path, line)
        start, end = word_at(lines[line - 1], column)
        if start == end:
            return None
        word = Scalar(lines[line - 1][start:end], Place(str(path), line, start + 1))
        is_whole = without_bad_lines(lines, str(path)) == lines
        return symbol_at(word, Disk(self._readable(path)), lambda: self._symbols_of(path), is_whole)

    def uses(self, path: Path, line: int, column: int, among: Iterable[Path] = ()) -> list[Place]:
        """Who uses it: in the rules that this file is read with, their options, and the files or folders `among`."""
        path, source = DISK.resolve(path), Disk(self._unsaved)
        symbol = self.symbol_at(path, line, column)
        if not (symbol and symbol.places and (own := self._symbols_of(path))):
            return []
        found, game = own.uses_of(symbol), Linter(own.source).game_of(path)
        given = list(map(DISK.resolve, among))
        files = [*yaml_under(given), *filter(source.is_file, given), *self._unsaved]
        others = [*game.options.values(), *(file for file in files if games_named(file, source) & set(game.ids))]
        if symbol.kind != "local":
            for other in dict.fromkeys(others):
                text = text_of(other, source)
                # Each takes a check of its own, so only rules that have the word get one.
                is_likely = re.search(rf"\b{re.escape(symbol.name)}\b", text) and not re.search(r"(?m)^players:", text)
                if is_likely and str(other) not in own.checker.book.ranks:
                    with suppress(TipoffError):
                        readable = Disk(self._readable(other))
                        found |= Symbols(Linter(readable).checker_for(other, is_glance=True), readable).uses_of(symbol)
        return sorted(found)

    def complete(self, path: Path, line: int, column: int) -> Completion:
        """What may stand here."""
        path = DISK.resolve(path)
        return complete(self._unsaved, self._lines(path, line), Place(str(path), line, column), self._for_cards)

    def _lines(self, path: Path, at_least: int = 1) -> list[str]:
        lines = text_of(path, Disk(self._unsaved)).split("\n")
        return lines + [""] * (at_least - len(lines))

    def _readable(self, path: Path) -> dict[Path, str]:
        """The unsaved texts, but without the lines of this file that are not YAML."""
        return self._unsaved | {path: "\n".join(without_bad_lines(self._lines(path), str(path)))}

    def _symbols_of(self, path: Path) -> Symbols | None:
        def check(source: Source) -> Symbols | None:
            def sound() -> Checker:
                text = without_mistakes(path, checker.findings.all, source)
                return Linter(Disk(readable | {path: text})).checker_for(path)

            with suppress(TipoffError):
                checker = Linter(source, self._for_cards).checker_for(path)
                return Symbols(checker, source, sound)
            return None

        readable = self._readable(path)
        return self._symbols.recall(path, readable, check)
