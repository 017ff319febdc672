"""Lays a card's fields out for typing, in the places and the order in which they print."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from tipoff.model.types import Field, Record
from tipoff_tools.cards.editing.entries import Entry
from tipoff_tools.cards.editing.pieces import ByRoll, splitter_of
from tipoff_tools.cards.sheets.columns import Cells
from tipoff_tools.paper.faces import Typesetter, is_table, runs_of_tables

_NAMES = {
    "id": "The team's abbreviation, such as `BOS`.",
    "name": "The whole name, as a box score gives it.",
}


@dataclass(frozen=True)
class Form:
    names: list[Entry]
    """A player's name, or a team's abbreviation and name. A stand-in has none."""
    heading: list[Entry]
    sections: list[tuple[str, list[Entry]]]
    tables: list[list[Entry]]
    """Each is one table, or several columns that stand side by side in a grid."""
    foot: list[Entry]
    back: list[Entry]
    """Those that do not print."""

    @property
    def entries(self) -> dict[str, Entry]:
        """By their printed names."""
        ratings = (entry for _, entries in self.sections for entry in entries)
        tables = (entry for run in self.tables for entry in run)
        every = (*self.names, *self.heading, *ratings, *tables, *self.foot, *self.back)
        return {entry.field.printed: entry for entry in every}

    @property
    def fields(self) -> list[Field]:
        return [entry.field for entry in self.entries.values()]

    @staticmethod
    def is_grid(run: list[Entry], typed: Mapping[str, Cells]) -> bool:
        """A column with a mistake that its cells could not show is typed as one line, which breaks up the grid."""
        return all(isinstance(each.splitter, ByRoll) and each.is_table(typed[each.field.printed]) for each in run)


def form_of(layout: Record, typesetter: Typesetter, names: int, is_named: bool = True) -> Form:
    """The layout begins with `names` fields that name the card."""
    # Fields that are printed alike share their line.
    fields = list({field.printed: field for field in layout.written_fields}.values())
    placed: dict[str, list[Field]] = {"heading": [], "foot": [], "none": [], "": []}
    for field in fields[names:]:
        placed.setdefault(typesetter.place_of(field), []).append(field)
    heading, foot, back = (list(map(Entry, placed.pop(place))) for place in ("heading", "foot", "none"))
    sections = [(title, [Entry(each) for each in own if not is_table(each)]) for title, own in placed.items()]
    runs = runs_of_tables([each for own in placed.values() for each in own if is_table(each)])
    tables = [[Entry(field, splitter_of(field, is_in_grid=len(run) > 1)) for field in run] for run in runs]
    own_names = [Entry(replace(each, about=_NAMES[each.name])) for each in fields[:names] if is_named]
    return Form(own_names, heading, [each for each in sections if each[1]], tables, foot, back)
