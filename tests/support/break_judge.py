"""Runs a rule set's examples against one broken rule after another."""

import sys
from collections import defaultdict
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache

from tipoff.errors import FileError, Findings
from tipoff.examples.finding import find_examples
from tipoff.examples.running import Suite, grouped
from tipoff.loader.rules import Rules
from tipoff.ruleset.folders import open_folder
from tipoff.ruleset.layers import Selection, select
from tipoff.runtime.failure import COMPILED
from tipoff.source.files import Disk

FIRST_FEW = 12
"""Compiling an example costs more than running it, so the likeliest are compiled ahead of the rest."""


@lru_cache(maxsize=100_000)
def _line_at(code, offset):
    """While tracing, Python 3.15 gives a wrong `f_lineno` for a line above its function's first."""
    return next(line for _, end, line in code.co_lines() if offset < end) or code.co_firstlineno


@contextmanager
def _lines_run():
    """Gathers the lines of compiled rules that run in the block."""
    lines, earlier = set(), sys.gettrace()

    def trace(frame, event, arg):
        if frame.f_code.co_filename != COMPILED:
            return None
        lines.add(_line_at(frame.f_code, frame.f_lasti))
        return trace

    sys.settrace(trace)
    try:
        yield lines
    finally:
        sys.settrace(earlier)


class Judge:
    def __init__(self, name):
        """Runs every example once, to see that it passes and which lines it reaches."""
        self.selection, findings = select(name), Findings()
        examples = list(find_examples(self.selection, findings))
        findings.stop_on_errors()
        self.groups, self.reaching = [], defaultdict(set)
        for rules, group in grouped(examples, Rules):
            suite = Suite(rules, group)
            with _lines_run() as lines:
                for outcome in suite.outcomes():
                    assert outcome.passed, f"`{outcome.example.name}` fails with nothing broken."
                    for place, _ in map(suite.machine.program.places.__getitem__, lines):
                        self.reaching[place.file, place.line].add(outcome.example.key)
                    lines.clear()
            self.groups.append(group)

    def verdict(self, broken):
        """`caught`, `survived`, or `invalid` if the rules no longer load. A survivor has met every example."""
        source = Disk({broken.path: broken.text()})
        likelihood = self._likelihood(broken)
        groups = [sorted(group, key=likelihood, reverse=True) for group in self.groups if _reads(group[0], broken.path)]
        groups.sort(key=lambda group: (likelihood(group[0]), len(group)), reverse=True)
        try:
            folder = open_folder(self.selection.folder.path, source)
            for group in groups:
                selection = Selection(folder, group[0].selection.overlays)
                ((rules, group),) = grouped([replace(each, selection=selection) for each in group], Rules)
                rules.warnings()
                for part in (group[:FIRST_FEW], group[FIRST_FEW:]):
                    if not all(outcome.passed for outcome in Suite(rules, part).outcomes()):
                        return "caught"
        except FileError:
            return "invalid"
        return "survived"

    def _likelihood(self, broken):
        """An example is likelier if it reaches the line or the rule's other lines, and if it is named alike."""
        file, words = str(broken.path), set(broken.path.stem.split("-"))
        at_line = self.reaching[file, broken.line]
        in_rule = set().union(*(self.reaching[file, line] for line in range(broken.rule.place.line, broken.line)))
        words |= set(broken.rule.text.split("_"))

        def likelihood(example):
            said = " ".join([example.key.place.file, example.name, *example.covers])
            return example.key in at_line, example.key in in_rule, sum(word in said for word in words)

        return likelihood


def _reads(example, path):
    """Whether a file is among the rules that an example runs under."""
    selection = example.selection
    return path in selection.overlays or any(path in folder.chapters for folder in selection.lineage)
