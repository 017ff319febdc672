"""Shows a finding with its source line and a caret."""

from pathlib import Path
from typing import Any

from tipoff.api.files import read_text
from tipoff.errors import FileError, Finding

MOST_WIDTH = 140


def describe(finding: Finding) -> str:
    place = finding.place
    try:
        line = read_text(Path(place.file)).split("\n")[place.line - 1].replace("\t", " ").rstrip()
    except (FileError, IndexError):
        line = ""
    if not line:
        return str(finding)
    start = max(0, place.column - MOST_WIDTH + 20)
    margin = " " * len(str(place.line))
    caret = " " * (place.column - 1 - start) + "^"
    return f"{finding}\n  {place.line} | {line[start : start + MOST_WIDTH]}\n  {margin} | {caret}"


def as_json(finding: Finding) -> dict[str, Any]:
    place = finding.place
    where = {"file": place.path, "line": place.line, "column": place.column}
    return {**where, "code": finding.code, "severity": finding.severity, "message": finding.message}


def for_github(finding: Finding) -> str:
    """A workflow command, which GitHub shows beside the line in a pull request."""

    def escaped(text: str, signs: str) -> str:
        return "".join(f"%{ord(each):02X}" if each in signs else each for each in text)

    place, message = finding.place, escaped(finding.message, "%\r\n")
    file = escaped(Path(place.path).as_posix(), "%\r\n:,")
    return f"::{finding.severity} file={file},line={place.line},col={place.column},title={finding.code}::{message}"
