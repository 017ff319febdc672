"""The one environment that every page is rendered in."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from tipoff.model.notation import print_number
from tipoff_tools.render.table import Cell, Paired, Table, shown

Link = Callable[[Cell], str]
"""Gives a cell's address, or nothing."""
# A league's pages hold a million cells, which is too many for a template, and few of them differ.
_escaped = lru_cache(maxsize=4096)(escape)


def _cell(cell: Cell, link: Link | None) -> str:
    text = _escaped(shown(cell))
    if isinstance(cell, Paired):
        return f"{text or '&nbsp;'}<small>{escape(cell.real)}</small>" if cell.real else text or "&nbsp;"
    return f'<a href="{_escaped(address)}">{text}</a>' if link and (address := link(cell)) else text


def _cells(row: Sequence[Cell], tags: Sequence[str], link: Link | None) -> Markup:
    cells = (_escaped(cell) if type(cell) is str else _cell(cell, link) for cell in row)
    return Markup("".join([f"{tag}{cell}</td>" for tag, cell in zip(tags, cells, strict=True)]))


def _tags(table: Table) -> list[str]:
    return ['<td class="words">' if table.holds_words(at) else "<td>" for at in range(len(table.headings))]


_ENVIRONMENT = Environment(
    loader=FileSystemLoader(Path(__file__).parents[1]),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.filters.update(
    number=print_number, cell=lambda cell, link: Markup(_cell(cell, link)), cells=_cells, tags=_tags
)


def render(template: str, /, **context: object) -> str:
    """A template lies beside the code that fills it, and is named from the package: `season/page.html`."""
    return _ENVIRONMENT.get_template(template).render(context)
