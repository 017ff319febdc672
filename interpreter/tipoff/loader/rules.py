"""A rule set with its options and house rules, taken through every stage from files to program.

The checker and the compiler are imported only when needed, since a cached program plays without them.
"""

import re
from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Mode, Program
from tipoff.cards.sets import Shelf, read_team_file, shelf_for
from tipoff.errors import FileError, Finding, Findings
from tipoff.model import nodes
from tipoff.model.teams import Card, Team
from tipoff.ruleset.folders import RuleFolder
from tipoff.ruleset.layers import Layer, Selection, read_layers
from tipoff.source.cache import cached, digest
from tipoff.source.files import read_text

if TYPE_CHECKING:
    from tipoff.checker.rules import CheckedRules
    from tipoff.ir.tree import Routine


def shelf_of(folder: RuleFolder) -> Shelf:
    default = folder.setting("default_cards")
    own = [each.path for each in reversed(folder.lineage)]
    return shelf_for(folder.card_ids, own, default[0].text if default else "")


class Rules:
    def __init__(self, selection: Selection, *more: Layer) -> None:
        self.selection, self.findings, self._more = selection, Findings(), more
        self._programs: dict[Mode, Program] = {}

    @cached_property
    def _layers(self) -> list[Layer]:
        return [*read_layers(self.selection, self.findings), *self._more]

    @cached_property
    def checked(self) -> "CheckedRules":
        from tipoff.checker.rules import check_rules

        return check_rules(self._layers, self.findings, self.selection.folder.manifest.place)

    @cached_property
    def _digest(self) -> str | None:
        return self._digest_now()

    def _digest_now(self) -> str | None:
        """A hash of every file of the rules, in order. None if they cannot be cached."""
        if self._more:
            return None
        folders = self.selection.lineage
        paths = [*(path for folder in folders for path in folder.chapters), *self.selection.overlays]
        try:
            return digest(
                [folder.manifest.digest for folder in folders], [(str(path), read_text(path)) for path in paths]
            )
        except FileError:
            return None

    def _is_unedited(self) -> bool:
        return self._digest_now() == self._digest

    def program(self, mode: Mode, extra: Mapping[str, "Routine"] | None = None) -> Program:
        def make() -> tuple[Program, list[Finding]]:
            from tipoff.backends.python.compiler import compile_program

            return compile_program(self.checked, mode, extra), list(self.findings.all)

        if extra or self._digest is None:
            return make()[0]
        if mode not in self._programs:
            self._programs[mode], warnings = cached(f"{self._digest} {mode}", make, self._is_unedited)
            self.findings.all += [each for each in warnings if each not in self.findings.all]
        return self._programs[mode]

    def team(self, file: nodes.Mapping, machine: Machine, known: dict[nodes.Mapping, Card] | None = None) -> Team:
        from tipoff.cards.reading import read_team

        folder = self.selection.folder
        return read_team(file, machine.layouts(), shelf_of(folder), folder.card_ids, self.findings, known)

    def teams(self, paths: list[Path], machine: Machine) -> list[Team]:
        """Raises FileError with the mistakes of them all."""
        findings, teams = Findings(), []
        for path in paths:
            with findings.collecting():
                teams.append(self._team_at(path, machine))
        findings.stop_on_errors()
        return teams

    def _team_at(self, path: Path, machine: Machine) -> Team:
        def make() -> Team:
            return self.team(read_team_file(path), machine)

        text = read_text(path)
        # Borrowed cards come from other files, which this hash would not cover.
        if self._digest is None or re.search(r"\bcard\W*:", text):
            return make()
        return cached(
            digest(self._digest, str(path), text), make, lambda: self._is_unedited() and read_text(path) == text
        )
