"""Fills in the templates."""

import json
import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from tipoff.api.files import FORMAT
from tipoff_tools.render.words import typed


def _scalar(text: str) -> str:
    """One line of YAML that reads back as this text."""
    line = " ".join(text.split())
    return line if re.fullmatch(r"\w[^:#]*", line) else json.dumps(line, ensure_ascii=False)


_ENVIRONMENT = Environment(
    loader=FileSystemLoader(Path(__file__).with_name("templates")),
    undefined=StrictUndefined,
    trim_blocks=True,
    keep_trailing_newline=True,
)
_ENVIRONMENT.filters.update(scalar=_scalar, typed=typed)


def render(template: str, **values: object) -> str:
    return _ENVIRONMENT.get_template(f"{template}.jinja").render(values, format=FORMAT)


def render_folder(folder: str, **values: object) -> dict[str, str]:
    """The text of each file, by its name within the folder."""
    names = [name.removesuffix(".jinja") for name in _ENVIRONMENT.list_templates() if name.startswith(f"{folder}/")]
    return {name.removeprefix(f"{folder}/"): render(name, **values) for name in names}
