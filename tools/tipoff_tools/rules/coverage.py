"""Finds the rows, cases, modifiers and reactions that no example reaches."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tipoff.api.definitions import Lookup, Note, Reached, callees_first, tree
from tipoff.api.examples import Outcome
from tipoff.api.rules import Rules, select, with_each_option
from tipoff.errors import Place
from tipoff.model.ranges import Range
from tipoff_tools.render.table import Report, Table


@dataclass(frozen=True, order=True)
class Spot:
    place: Place
    kind: str
    name: str


def spots(rules: str) -> list[Spot]:
    """Those in the house rules named, if there are any; otherwise in the rule set's folder, options and all."""
    selection = select(rules)
    own = [path for path in selection.overlays if path not in selection.options.values()]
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
                    numbers = Range(roll for roll in rolls if isinstance(roll, int))
                    yield Spot(place, "row", f"{part.subject.name}: {numbers.printed() or ', '.join(map(str, rolls))}")


def unreached(all_spots: list[Spot], outcomes: list[Outcome]) -> list[Spot]:
    touched = {place for outcome in outcomes for place in outcome.touched}
    return [spot for spot in all_spots if spot.place not in touched]


def as_json(spot: Spot) -> dict[str, object]:
    return {"kind": spot.kind, "name": spot.name, "file": spot.place.path, "line": spot.place.line}


def describe(all_spots: list[Spot], missed: list[Spot]) -> Report:
    reached = f"{len(all_spots) - len(missed)} of {len(all_spots)}"
    summary = f"The examples reach {reached} rows, cases, modifiers and reactions."
    rows = [[str(spot.place), spot.kind, spot.name] for spot in missed]
    table = Table("No example reaches", ["Place", "Kind", "Name"], rows, 3, note=summary, is_list=True)
    return [table if missed else summary]
