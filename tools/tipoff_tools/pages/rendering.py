"""The one environment that every page is rendered in."""

from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tipoff.language.notation import print_number

_ENVIRONMENT = Environment(
    loader=FileSystemLoader(Path(__file__).parents[1]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
_ENVIRONMENT.filters["number"] = print_number


def render(template: str, /, **context: object) -> str:
    """A template lies beside the code that fills it, and is named from the package: `diff/page.html`."""
    return _ENVIRONMENT.get_template(template).render(context)
