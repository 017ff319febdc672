"""Words the hints that operations give, with the command line's own commands and flags."""

import tomllib
from dataclasses import replace
from pathlib import Path
from string import Formatter
from typing import Any

from tipoff.errors import Finding, Hint, hints_of
from tipoff_tools.render.words import command, counted

WORDING: dict[str, str] = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))


class _Speller(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        """In a wording, `{count:game}` counts games. Any other detail, or list of them, is quoted for the shell."""
        if format_spec:
            return counted(value, format_spec)
        return command(*value) if isinstance(value, list) else command(value)


def worded(said: str | Hint) -> str:
    """A hint, or a message and then its hints."""
    if isinstance(said, Hint):
        return _Speller().format(WORDING[said.action], **said.details)
    text = str(said)
    for hint in map(worded, hints_of(said)):
        text += hint if hint.startswith("\n") else f" {hint}"
    return text


def with_hints(finding: Finding) -> Finding:
    return replace(finding, message=worded(finding.message))
