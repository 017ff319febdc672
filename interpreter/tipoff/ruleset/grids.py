"""The headings and cells of a two-way chart, however its rows are typed."""

import re

from tipoff.errors import mistake
from tipoff.model.nodes import Mapping, Node, Scalar, Sequence, as_scalar
from tipoff.model.notation import loosely


def headings_of(chart: Mapping) -> list[Scalar]:
    return _in_a_line(chart["columns"]) if "columns" in chart else []


def heading_key(text: str) -> str:
    """The same for `Wide open` and `wide_open`."""
    return loosely(text.replace("_", ""))


def cells_of(key: Scalar, row: Node, headings: list[Scalar], old: list[Scalar] | None = None) -> list[Scalar]:
    """A row lists its cells in order, or names their columns. Those that it does not name stay as in `old`."""
    if isinstance(row, Mapping):
        known = [heading_key(each.text) for each in headings]
        named = dict(enumerate(old or ()))
        for name, cell in row:
            if heading_key(name.text) not in known:
                message = f"This chart has no column `{name.text}`."
                raise name.unknown("missing-target", message, (each.text for each in headings))
            named[known.index(heading_key(name.text))] = as_scalar(cell)
        cells = [named[at] for at in sorted(named)]
    else:
        cells = _in_a_line(row)
    if len(cells) != len(headings):
        mend = f"Give one for each of {', '.join(each.text for each in headings)}, in `[ ]` with commas between."
        raise mistake(key, "wrong-shape", f"There are {len(headings)} columns, and this row fills {len(cells)}. {mend}")
    return cells


def cell_by_cell(rows: Mapping, headings: list[Scalar]) -> Mapping:
    """With a row for each cell, under its row's key."""
    return Mapping(tuple((key, cell) for key, row in rows for cell in cells_of(key, row, headings)), rows.place)


def _in_a_line(node: Node) -> list[Scalar]:
    """A list; or one line, parted by bars, by commas, or else by spaces."""
    if isinstance(node, Sequence):
        return [as_scalar(item) for item in node.items]
    line = as_scalar(node)
    between = next((sign for sign in "|," if sign in line.text), r"\s")
    parts = re.finditer(rf"[^\s{between}](?:[^{between}]*[^\s{between}])?", line.text)
    return [Scalar(part[0], line.place_at(*part.span())) for part in parts]
