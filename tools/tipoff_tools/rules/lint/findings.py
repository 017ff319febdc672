"""Shows a finding with its span underlined, or as data."""

from pathlib import Path
from typing import Any

from tipoff.api.files import DISK
from tipoff.errors import FileError, Finding

MOST_WIDTH = 140
LEAST_OF_SPAN = 21
"""A long line is cut so as to show this many letters from where the span starts."""
MOST_LINES = 4


def describe(finding: Finding, text: str | None = None) -> str:
    """`text` is that of its file, if that is not on the disk."""
    place, (last, end) = finding.place, finding.place.stop
    try:
        lines = (text or DISK.text(Path(place.file))).replace("\t", " ").split("\n")[place.line - 1 : last]
    except FileError:
        lines = []
    shown, width = [str(finding)], len(str(last))
    for number, line in enumerate(map(str.rstrip, lines[:MOST_LINES]), place.line):
        first = place.column - 1 if number == place.line else len(line) - len(line.lstrip())
        marks = " " * first + "^" * ((end - 1 if number == last else len(line)) - first)
        start = max(0, first + LEAST_OF_SPAN - MOST_WIDTH)
        window = slice(start, start + MOST_WIDTH)
        if line:
            shown += [f"  {number:{width}} | {line[window]}", f"  {'':{width}} | {marks[window]}"]
    return "\n".join(shown)


def as_json(finding: Finding) -> dict[str, Any]:
    place, (last, end) = finding.place, finding.place.stop
    where = {"file": place.path, "line": place.line, "column": place.column, "end_line": last, "end_column": end}
    what = {"code": finding.code, "severity": finding.severity, "message": finding.worded()}
    return {**where, **what, "subject": finding.subject or None, "replacement": finding.replacement}


def for_github(finding: Finding) -> str:
    """A workflow command, which GitHub shows beside the line in a pull request."""

    def escaped(text: str, signs: str) -> str:
        return "".join(f"%{ord(each):02X}" if each in signs else each for each in text)

    place, message = finding.place, escaped(finding.worded(), "%\r\n")
    file = escaped(Path(place.path).as_posix(), "%\r\n:,")
    span = f"line={place.line},col={place.column},endLine={place.stop[0]},endColumn={place.stop[1]}"
    return f"::{finding.severity} file={file},{span},title={finding.code}::{message}"
