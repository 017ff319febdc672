"""Tries a house rule for a kit with the games that it was not checked with."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from tipoff.checker.rules import check_definitions
from tipoff.errors import Finding, Findings, Place
from tipoff.ruleset.folders import RuleFolder
from tipoff.ruleset.layers import read_layers, select_in
from tipoff.workspace.glance import touched_by


def misfits(path: Path, games: list[RuleFolder], new_findings: Callable[[], Findings]) -> Iterator[Finding]:
    """Warnings, since it plays with the first of the games. For speed, only what it touches is checked."""
    failing: dict[Place, dict[str, Finding]] = defaultdict(dict)
    for game in games[1:]:
        findings = new_findings()
        with findings.collecting():
            layers = read_layers(select_in(game, [str(path)]), findings)
            check_definitions(layers, game.source, findings, partial(touched_by, str(path)))
        for each in findings.all:
            if each.severity == "error":
                place = each.place if each.place.file == str(path) else Place(str(path))
                failing[place].setdefault(game.id, each)
    fitting = [game.id for game in games if not any(game.id in errors for errors in failing.values())]
    for place, errors in failing.items():
        why = next(iter(errors.values())).message
        mend = f"If the rule is only for the others, write `for: [{', '.join(fitting)}]`."
        yield Finding(place, "wrong-game", f"This cannot be played with {', '.join(errors)}. {why} {mend}", "warning")
