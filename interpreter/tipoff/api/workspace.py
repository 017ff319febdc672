"""Checks files, saved or not."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from tipoff.errors import Finding
from tipoff.source.files import Disk
from tipoff.workspace.linter import Linter


@dataclass(frozen=True)
class Checked:
    files: int
    findings: list[Finding]


class Workspace:
    def __init__(self, unsaved: Mapping[Path, str] | None = None) -> None:
        self.source = Disk(unsaved)

    def check(self, paths: Iterable[Path]) -> Checked:
        linter = Linter(self.source)
        findings = linter.lint(paths)
        return Checked(linter.files, findings)
