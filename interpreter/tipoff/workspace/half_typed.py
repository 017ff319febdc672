"""Makes text that is still being typed fit to check. Every line stays where it is."""

import re
from collections.abc import Iterator
from pathlib import Path

from tipoff.errors import FileError, Finding, Findings, Place
from tipoff.ruleset.recovery import Recovery
from tipoff.source.files import Source
from tipoff.source.yaml_file import parse_yaml

PLACEHOLDER = "qqqq"
"""A name that nothing has. The finding about it lists the names that would have been right."""
MOST_BAD_LINES = 8
_CLOSERS = {"(": ")", "[": "]", "{": "}", '"': '"'}


def word_at(line: str, column: int) -> tuple[int, int]:
    """The offsets of the name that the column is in or just after. Elsewhere it is an empty one."""
    spans = (found.span() for found in re.finditer(r"\w+", line))
    return next(((start, end) for start, end in spans if start <= column - 1 <= end), (column - 1, column - 1))


def without_bad_lines(lines: list[str], file: str) -> list[str]:
    """Those that YAML stumbles over are emptied."""
    lines = list(lines)
    for _ in range(MOST_BAD_LINES):
        try:
            parse_yaml("\n".join(lines), file, Findings())
            break
        except FileError as error:
            lines[min(error.findings[0].place.line, len(lines)) - 1] = ""
    return lines


def without_mistakes(path: Path, findings: list[Finding], source: Source) -> str:
    """The file's text, with each definition that holds an error emptied."""
    spoiled = Recovery(findings, [source.yaml(path, Findings())], source).spoils
    lines = enumerate(source.text(path).split("\n"), 1)
    return "\n".join("" if spoiled(Place(str(path), number)) else line for number, line in lines)


def ways_to_finish(before: str, after: str) -> Iterator[str]:
    """A line with the placeholder in it: as it stands, closed off there, and as a key or a heading."""
    waiting: list[str] = []
    for character in before:
        if waiting and character == waiting[-1]:
            waiting.pop()
        elif character in _CLOSERS:
            waiting.append(_CLOSERS[character])
    closed = before + PLACEHOLDER + "".join(reversed(waiting))
    yield from dict.fromkeys((before + PLACEHOLDER + after, closed, f"{closed}:"))
