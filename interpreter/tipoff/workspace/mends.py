"""The edits that an editor may offer for a finding."""

import difflib
from dataclasses import dataclass

from tipoff.errors import Finding, Place
from tipoff.source.validation import FORMAT

MOST_OTHERS = 3


@dataclass(frozen=True)
class Mend:
    title: str
    place: Place
    text: str
    """What is typed over the place."""


def mends_for(finding: Finding) -> list[Mend]:
    """The likeliest comes first."""
    if finding.code == "missing-key" and finding.subject == "format":
        start = Place(finding.place.file, finding.place.line, 1, (finding.place.line, 1))
        return [Mend(f"Add `format: {FORMAT}`", start, f"format: {FORMAT}\n")]
    if finding.replacement is None:
        return []
    if "\n" in finding.replacement:
        return [Mend("Lay it out that way", finding.place, finding.replacement)]
    # Another name can stand in for the likeliest only where that is typed as it is.
    names = [each for each in finding.choices if each.isidentifier()] if finding.replacement in finding.choices else []
    is_few = len(finding.choices) <= MOST_OTHERS
    others = names if is_few else difflib.get_close_matches(finding.subject, names, n=MOST_OTHERS, cutoff=0.7)
    texts = dict.fromkeys([finding.replacement, *(each for each in others if each != finding.subject)])
    return [Mend(f"Write `{text.strip()}`" if text else "Remove this", finding.place, text) for text in texts]
