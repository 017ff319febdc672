"""A rule set with its options and house rules, taken through every stage from files to program.

The checker and the compiler are imported only when needed, since a cached program plays without them.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from tipoff.backends.python.machine import Machine
from tipoff.backends.python.program import Mode, Program
from tipoff.cards.sets import Shelf, read_team_file
from tipoff.cards.whole_team import missing_ratings
from tipoff.errors import FileError, Finding, Findings
from tipoff.loader.meeting import Meeting
from tipoff.model import nodes
from tipoff.model.teams import Card, Team
from tipoff.ruleset.folders import RuleFolder, open_rules
from tipoff.ruleset.layers import Layer, Selection, read_layers, select, select_in, split_name
from tipoff.source.bundled import bundled_root, portable_name
from tipoff.source.cache import cached, digest
from tipoff.source.files import DISK, Source

if TYPE_CHECKING:
    from tipoff.checker.rules import CheckedRules
    from tipoff.ir.probing import Probe
    from tipoff.ir.tree import Routine

_CLASHES = ("overwritten", "hides-name")
_BORROWING = re.compile(r"\bcard\W*:")
_Variant = Literal["plain", "endings", "ordered"]


def shelf_of(folder: RuleFolder) -> Shelf:
    default = folder.setting("default_cards")
    own = [each.path / "cards" for each in reversed(folder.lineage)]
    bundled = [bundled_root() / "cards" / each for each in folder.card_ids]
    return Shelf(folder.source, folder.card_ids, [*own, *bundled], default[0].text if default else "")


def open_shelf(name: str, source: Source = DISK) -> Shelf:
    """The cards that may be played with rules that are named as on the command line."""
    return shelf_of(open_rules(split_name(name, source)[0], source))


def load_rules(
    name: str, teams: Sequence[Path] = (), options: Iterable[nodes.Scalar] = (), source: Source = DISK
) -> "Rules":
    """Defaults apply first, then the options that `teams` meet under, then `options`, then those in `name`."""
    folder = open_rules(split_name(name, source)[0], source)
    meeting = Meeting(folder, shelf_of(folder), teams)
    rules = Rules(select(name, [*meeting.options, *options], source))
    rules.notes = meeting.notes_under(rules.selection)
    return rules


class Rules:
    """Nothing is checked or compiled until it is asked for."""

    def __init__(self, selection: Selection, *more: Layer, shelf: Shelf | None = None) -> None:
        self.selection = selection
        self.findings = Findings()
        self._more = more
        self.folder = selection.folder
        self.source = selection.source
        self.shelf = shelf or shelf_of(self.folder)
        self.notes: list[str] = []
        """What a person should be told of how the teams' options were settled."""
        self._programs: dict[tuple[Mode, _Variant], Program] = {}

    def cautions(self, teams: Iterable[Team] = ()) -> list[str]:
        """Warnings for someone who plays without linting. They are known once a program has been made."""
        own = set(map(str, self.selection.house_rules))
        found = [each for each in self.findings.all if each.code in _CLASHES or each.place.file in own]
        if program := next(iter(self._programs.values()), None):
            found += [each for team in teams for each in missing_ratings(team, program.player_card)]
        return [f"{portable_name(each.place.file)}:{each.place.line}: {each.message}" for each in sorted(set(found))]

    def warnings(self) -> list[Finding]:
        """Raises FileError if there are errors."""
        return self.checked.checker.findings.all

    def with_options(self, options: Iterable[nodes.Scalar]) -> "Rules":
        return Rules(select_in(self.folder, options, self.selection.overlays), shelf=self.shelf)

    @cached_property
    def _layers(self) -> list[Layer]:
        return [*read_layers(self.selection, self.findings), *self._more]

    @cached_property
    def checked(self) -> "CheckedRules":
        from tipoff.checker.rules import check_rules

        with self.source.quoting():
            return check_rules(self._layers, self.source, self.findings, self.folder.manifest.place)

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
            contents = [(str(path), self.source.content(path)) for path in paths]
            return digest([folder.manifest.digest for folder in folders], contents, self.source.is_from_first_release)
        except FileError:
            return None

    def digest_with(self, teams: Iterable[Path]) -> str | None:
        """A hash of the rules and these teams, or None if one would not cover all that they read."""
        texts = [(str(path), self.shelf.source.text(path)) for path in teams]
        is_whole = self._digest and not any(_BORROWING.search(text) for _, text in texts)
        return digest(self._digest, texts) if is_whole else None

    def _is_unedited(self) -> bool:
        return self._digest_now() == self._digest

    def program(self, mode: Mode, extra: Mapping[str, "Routine"] | None = None) -> Program:
        return self._program(mode, extra, "plain")

    def endings_program(self) -> Program:
        """A fast one that plays on from a live game's checkpoint."""
        return self._program("fast", None, "endings")

    def ordered_program(self) -> Program:
        """A fast one in which each game may have its own lineup orders."""
        return self._program("fast", None, "ordered")

    def probed_program(self, probe: "Probe") -> Program:
        """A fast one for measuring."""
        from tipoff.backends.python.compiler import compile_probed

        def make() -> Program:
            return compile_probed(self.checked, probe)

        return cached(digest(self._digest, probe), make, self._is_unedited) if self._digest else make()

    def _program(self, mode: Mode, extra: Mapping[str, "Routine"] | None, variant: _Variant) -> Program:
        def make() -> tuple[Program, list[Finding]]:
            from tipoff.backends.python.compiler import compile_endings, compile_ordered, compile_program

            if variant == "endings":
                program = compile_endings(self.checked)
            elif variant == "ordered":
                program = compile_ordered(self.checked)
            else:
                program = compile_program(self.checked, mode, extra)
            return program, list(self.findings.all)

        if extra or self._digest is None:
            return make()[0]
        key = (mode, variant)
        if key not in self._programs:
            self._programs[key], warnings = cached(f"{self._digest} {key}", make, self._is_unedited)
            self.findings.all += [each for each in warnings if each not in self.findings.all]
        return self._programs[key]

    def team(self, file: nodes.Mapping, machine: Machine, known: dict[nodes.Mapping, Card] | None = None) -> Team:
        from tipoff.cards.reading import read_team

        return read_team(file, machine.layouts(), self.shelf, self.folder.card_ids, self.findings, known)

    def team_in_text(self, text: str, path: Path, machine: Machine) -> Team:
        """The team that a file would hold, if it were saved with this text."""
        return self.team(read_team_file(path, Source({path: text})), machine)

    def teams(self, paths: list[Path], machine: Machine) -> list[Team]:
        """Raises FileError with the mistakes of them all."""
        findings = Findings()
        teams = []
        for path in paths:
            with findings.collecting():
                teams.append(self._team_at(path, machine))
        with self.shelf.source.quoting():
            findings.stop_on_errors()
        return teams

    def _team_at(self, path: Path, machine: Machine) -> Team:
        def make() -> Team:
            return self.team(self.shelf.team_file(path), machine)

        read = self.shelf.source.text
        text = read(path)
        # Borrowed cards come from other files, which this hash would not cover.
        if self._digest is None or _BORROWING.search(text):
            return make()
        return cached(digest(self._digest, str(path), text), make, lambda: self._is_unedited() and read(path) == text)
