"""Finds the rows, cases, modifiers and reactions that no example reaches."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tipoff.errors import Place
from tipoff.examples.running import Outcome
from tipoff.ir import tree
from tipoff.ir.flow import callees_first
from tipoff.ir.tree import Lookup, Note, Reached
from tipoff.loader.rules import Rules
from tipoff.model.ranges import printed_in_chart
from tipoff.ruleset.layers import select, with_each_option


@dataclass(frozen=True, order=True)
class Spot:
    place: Place
    kind: str
    name: str


def reachable(rules: str) -> list[Spot]:
    """Those in the house rules named, if there are any; otherwise in the rule set's folder, options and all."""
    selection = select(rules)
    own = selection.house_rules
    versions = [selection] if own else [selection, *with_each_option(selection).values()]
    found = {spot.place: spot for version in versions for spot in _spots(Rules(version))}
    within = own or [selection.folder.path]
    return sorted(spot for spot in found.values() if any(map(Path(spot.place.file).is_relative_to, within)))


def _spots(rules: Rules) -> Iterator[Spot]:
    """What only a recipe or a card check uses is left out, since no example can reach it."""
    checker = rules.checked.checker
    in_play = callees_first(each for each in checker.entries.values() if not each.before_play)
    for routine in in_play:
        for part in (*tree.steps_in(routine.body), *tree.expressions_in(routine.body)):
            if isinstance(part, Note | Reached | Lookup) and (subject := part.subject).kind != "chart":
                yield Spot(subject.place, subject.kind, subject.name)
            elif isinstance(part, Note | Lookup):
                for place in set(part.subject.row_places.values()):
                    rolls = [roll for roll, at in part.subject.row_places.items() if at == place]
                    yield Spot(place, "row", f"{part.subject.name}: {printed_in_chart(rolls)}")


def unreached(all_spots: list[Spot], outcomes: list[Outcome]) -> list[Spot]:
    touched = {place for outcome in outcomes for place in outcome.touched}
    return [spot for spot in all_spots if spot.place not in touched]
