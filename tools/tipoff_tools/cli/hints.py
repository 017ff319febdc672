"""Words the hints that operations give, with the command line's own commands and flags."""

from dataclasses import replace

from tipoff.errors import Finding, Hint, Message
from tipoff_tools.render.words import typed

# By action. Each detail is quoted as it must be typed.
WORDING = {
    "replace": "To write over it, add --replace.",
}


def worded(said: str | Hint) -> str:
    """A hint, or a message and then its hints."""
    if isinstance(said, Hint):
        return WORDING[said.action].format_map({name: typed(value) for name, value in said.details.items()})
    return " ".join([said, *map(worded, said.hints)]) if isinstance(said, Message) else said


def with_hints(finding: Finding) -> Finding:
    return replace(finding, message=worded(finding.message))
