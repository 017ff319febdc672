"""Tables as text, the same on every terminal and in a file."""

import textwrap
from collections.abc import Sequence
from itertools import product

from rich.cells import cell_len, set_cell_size

from tipoff_tools.render.table import Paired, Table, shown

WIDTH = 80
_LONGEST_NAME = 26


def aligned(rows: Sequence[Sequence[str]], left: int = 1, gap: int = 2, ends_in_words: bool = False) -> list[str]:
    """The first `left` columns are flush left, and the others flush right, unless the last holds words."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]

    def padded(at: int, cell: str) -> str:
        padding = " " * (widths[at] - cell_len(cell))
        return cell + padding if at < left or (ends_in_words and at == len(widths) - 1) else padding + cell

    return [(" " * gap).join(padded(at, cell) for at, cell in enumerate(row)).rstrip() for row in rows]


def wrapped(*paragraphs: str) -> str:
    return "\n".join(line for text in paragraphs for line in textwrap.wrap(text, WIDTH, break_on_hyphens=False))


def as_text(table: Table, width: int) -> str:
    lines = _listed(table) if table.is_list else [wrapped(table.title), *_fitted(table, width)]
    return "\n".join(filter(None, [*lines, wrapped(table.note)]))


def _listed(table: Table) -> list[str]:
    lines = aligned(table.texts()[1:], table.words, ends_in_words=table.ends_in_words)
    return [f"{table.title}:", *(f"  {line}" for line in lines)] if table.title else lines


def _fitted(table: Table, width: int) -> list[str]:
    """Real figures go on a line of their own, under the replayed ones."""
    rows = [list(map(shown, table.headings))]
    for row in table.rows:
        rows.append(list(map(shown, row)))
        if any(real := [shown(cell.real) if isinstance(cell, Paired) else "" for cell in row]):
            rows.append(["  real", *real[1:]])
    rows = [[_clipped(cell) for cell in row] for row in rows]
    lines = []
    for count, gap in product(range(len(table.headings), 0, -1), (2, 1)):
        lines = aligned([row[:count] for row in rows], table.words, gap)
        if max(map(cell_len, lines)) <= width:
            break
    return lines


def _clipped(text: str) -> str:
    text = " ".join(text.splitlines())
    if cell_len(text) <= _LONGEST_NAME:
        return text
    return set_cell_size(text, _LONGEST_NAME - 1) + "\N{HORIZONTAL ELLIPSIS}"
