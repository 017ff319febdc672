"""Lets checking go on past files that could not be read whole, without echoing their mistakes."""

import re
from collections.abc import Iterable
from pathlib import Path

from tipoff.errors import FileError, Finding, Place
from tipoff.model.nodes import Mapping
from tipoff.ruleset.book import SECTIONS
from tipoff.source.files import Source

_ABOUT_A_MISSING_NAME = (
    "unknown-name",
    "unknown-field",
    "unknown-label",
    "unknown-type",
    "missing-target",
    "unmet-need",
)


class Recovery:
    """What the findings made so far have spoiled: whole definitions, and the names in unreadable files."""

    def __init__(self, findings: Iterable[Finding], files: Iterable[Mapping], source: Source) -> None:
        self._spans: list[tuple[str, range]] = []
        self._words: set[str] = set()
        self._earlier = [finding for finding in findings if finding.severity == "error"]
        by_name = {file.place.file: file for file in files}
        for place in (finding.place for finding in self._earlier):
            if lines := _entry_around(place, by_name.get(place.file)):
                self._spans.append((place.file, lines))
            self._words |= _words_in(place.file, lines, source)

    def spoils(self, place: Place) -> bool:
        return any(file == place.file and place.line in lines for file, lines in self._spans)

    def is_echo(self, finding: Finding) -> bool:
        if finding in self._earlier:
            return False
        is_in_doubt = finding.code in _ABOUT_A_MISSING_NAME and finding.subject in self._words
        is_on_same_line = any(
            each.place.file == finding.place.file and each.place.line == finding.place.line for each in self._earlier
        )
        return is_in_doubt or is_on_same_line or self.spoils(finding.place)


def _entry_around(place: Place, file: Mapping | None) -> range | None:
    """The lines of the definition, or else of the section, that a place lies in."""
    if file is None:
        return None
    lines = None
    holder, end = file, 10**9
    for _ in range(2):
        starts = [key.place.line for key, _ in holder]
        above = [(key, node) for key, node in holder if key.place.line <= place.line]
        if not above:
            break
        key, node = above[-1]
        end = min((line for line in starts if line > key.place.line), default=end)
        lines = range(key.place.line, end)
        if not isinstance(node, Mapping) or key.text not in (*SECTIONS, "set", "rows", "examples"):
            break
        holder = node
    return lines


def _words_in(file: str, lines: range | None, source: Source) -> set[str]:
    try:
        text = source.text(Path(file)).split("\n")
    except FileError:
        return set()
    chosen = text if lines is None else text[lines.start - 1 : lines.stop - 1]
    return set(re.findall(r"\w+", "\n".join(chosen)))
