"""The one environment that every page is rendered in."""

from collections.abc import Sequence
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from tipoff.model.notation import print_number


def _cells(row: Sequence[object], words: int) -> Markup:
    """A league's pages hold a million cells, so the figures of a row are escaped in one go."""
    start = "".join([f'<td class="words">{escape(cell)}</td>' for cell in row[:words]])
    rest = str(escape("\0".join(map(str, row[words:])))).replace("\0", "</td><td>")
    return Markup(f"{start}<td>{rest}</td>" if len(row) > words else start)


_ENVIRONMENT = Environment(
    loader=FileSystemLoader(Path(__file__).parents[1]),
    autoescape=True,
    undefined=StrictUndefined,
    auto_reload=False,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.filters.update(number=print_number, cells=_cells)


def render(template: str, /, **context: object) -> str:
    """A template lies beside the code that fills it, and is named from the package: `season/page.html`."""
    return _ENVIRONMENT.get_template(template).render(context)
