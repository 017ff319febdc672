"""A rule set with its options and house rules, taken through every stage from files to program."""

from collections.abc import Mapping
from functools import cached_property

from tipoff.cards.reading import read_team
from tipoff.cards.sets import Shelf, shelf_for
from tipoff.cards.team import Team
from tipoff.checking.rules import CheckedRules, check_rules
from tipoff.checking.tree import Routine
from tipoff.compiling.program import compile_program
from tipoff.errors import Findings
from tipoff.reading import nodes
from tipoff.ruleset.folders import RuleFolder
from tipoff.ruleset.layers import Layer, Selection, read_layers
from tipoff.table.machine import Machine
from tipoff.table.program import Mode, Program


def shelf_of(folder: RuleFolder) -> Shelf:
    default = folder.setting("default_cards")
    own = [each.path for each in reversed(folder.lineage)]
    return shelf_for(folder.card_ids, own, default[0].text if default else "")


class Rules:
    def __init__(self, selection: Selection, *more: Layer) -> None:
        self.selection, self.findings = selection, Findings()
        self.layers = [*read_layers(selection, self.findings), *more]
        self._programs: dict[Mode, Program] = {}

    @cached_property
    def checked(self) -> CheckedRules:
        return check_rules(self.layers, self.findings, self.selection.folder.manifest.place)

    def program(self, mode: Mode, extra: Mapping[str, Routine] | None = None) -> Program:
        if extra:
            return compile_program(self.checked, mode, extra)
        if mode not in self._programs:
            self._programs[mode] = compile_program(self.checked, mode)
        return self._programs[mode]

    def team(self, file: nodes.Mapping, machine: Machine) -> Team:
        folder = self.selection.folder
        return read_team(file, machine, shelf_of(folder), folder.card_ids, self.findings)
