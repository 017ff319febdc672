"""The one environment that every page is rendered in."""

import datetime
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from tipoff.model.notation import print_number
from tipoff_tools.render.table import Cell, Name, Number, Paired, Score, Table, shown
from tipoff_tools.render.words import split_at_names

Link = Callable[[Cell], str]
"""Gives a cell's address, or nothing."""
# A league's pages hold a million cells, which is too many for a template, and few of them differ.
_escaped = lru_cache(maxsize=4096)(escape)
LONG = 18
"""Words of more letters than this may take two lines on a phone."""


def _cell(cell: Cell, link: Link | None) -> str:
    text: str = _escaped(shown(cell))
    if isinstance(cell, Paired):
        return f"{text or '&nbsp;'}<small>{escape(cell.real)}</small>" if cell.real else text or "&nbsp;"
    if isinstance(cell, datetime.date):
        return f'<time datetime="{cell}" title="{cell}">{cell:%b}&nbsp;{cell.day}</time>'
    if isinstance(cell, Name) and cell.has_won:
        text = f"<b>{text}</b>"
    return f'<a href="{_escaped(address)}">{text}</a>' if link and (address := link(cell)) else text


def _linked(text: str, cells: Iterable[Cell], link: Link | None) -> Markup:
    """Prose, in which each of the names among `cells` is a link."""
    names = {each.text: replace(each, mark="", has_won=False) for each in cells if isinstance(each, Name) and each.text}
    if not names:
        return escape(text)
    return Markup("".join(_cell(names.get(part, part), link) for part in split_at_names(text, names)))


def _order(cell: Cell) -> float | None:
    """What it sorts by, where that may not be the number with which its text begins."""
    if isinstance(cell, Score):
        return cell.margin
    if isinstance(cell, datetime.date):
        return cell.toordinal()
    if isinstance(cell, Number) and (cell.game is not None or not cell.text.lstrip("+-.")[:1].isdigit()):
        return cell.value
    return None


@lru_cache(maxsize=4096)
def _plain_cell(text: str, look: str) -> str:
    return f"{_tag(text, look)}{_escaped(text)}</td>"


def _tag(cell: Cell, look: str) -> str:
    if look.startswith("words") and len(shown(cell)) > LONG:
        look += " long"
    order = "" if (value := _order(cell)) is None else f' data-sort="{value}"'
    return f'<td class="{look}"{order}>' if look else f"<td{order}>"


def _cells(row: Sequence[Cell], looks: Sequence[str], link: Link | None) -> Markup:
    cells = (
        _plain_cell(cell, look) if type(cell) is str else f"{_tag(cell, look)}{_cell(cell, link)}</td>"
        for cell, look in zip(row, looks, strict=True)
    )
    return Markup("".join(cells))


def _looks(table: Table) -> list[str]:
    """Each column's classes."""

    def look(at: int) -> str:
        applies = {"words": table.holds_words(at), "key": bool(table.key) and table.headings[at] == table.key}
        return " ".join(name for name in applies if applies[name])

    return list(map(look, range(len(table.headings))))


_ENVIRONMENT = Environment(
    loader=FileSystemLoader(Path(__file__).parents[1]),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.filters.update(
    number=print_number, cell=lambda cell, link: Markup(_cell(cell, link)), cells=_cells, linked=_linked, looks=_looks
)


def render(template: str, /, **context: object) -> str:
    """A template lies beside the code that fills it, and is named from the package: `season/page.html`."""
    return _ENVIRONMENT.get_template(template).render(context)
