"""Splits a step that moves cards, such as `deal 3 from library to team.hand`.

Its verbs are ordinary names anywhere else, so such a step is looked for only where the grammar can read nothing.
"""

import re

_ONTO = r"\s+(?:to|into|onto)\s+(?P<onto>.+)"
_VERB = r"(?:let\s+(?P<name>\w+)\s*=\s*)?(?P<verb>move|deal|draw|discard|play|put|take|return|shuffle)"
_CARDS = r"(?:\s+cards?)??"
_FORMS = (
    rf"{_VERB}(?:\s+(?P<what>.+?){_CARDS})?\s+from\s+(?P<source>.+?)(?:{_ONTO})?",
    rf"{_VERB}\s+(?P<what>.+?){_CARDS}{_ONTO}",
    r"(?P<verb>discard|shuffle|play)\s+(?P<what>.+)",
)
PARTS = ("verb", "name", "what", "source", "onto")


def split_card_step(text: str) -> list[tuple[int, int] | None] | None:
    """Where each of the PARTS lies, if it is there."""
    found = next(filter(None, (re.fullmatch(form, text.rstrip(), re.DOTALL) for form in _FORMS)), None)
    return [found.span(part) if found.groupdict().get(part) else None for part in PARTS] if found else None
