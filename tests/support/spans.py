"""Reads a finding's span and makes its replacement, as an editor would."""

from pathlib import Path

from tipoff.api.workspace import Workspace
from tipoff_tools.rules.lint.findings import as_json


def lint(*paths):
    return Workspace().check(map(Path, paths)).findings


def split(finding):
    """The file's text before, in and after the span, from the keys that a program is given."""
    found = as_json(finding)
    lines = Path(found["file"]).read_text("utf-8").split("\n")

    def index(line, column):
        assert 1 <= line <= len(lines) and 1 <= column <= len(lines[line - 1]) + 1, finding
        return sum(len(each) + 1 for each in lines[: line - 1]) + column - 1

    start, end = index(found["line"], found["column"]), index(found["end_line"], found["end_column"])
    assert start < end, finding
    text = "\n".join(lines)
    return text[:start], text[start:end], text[end:]


def mended(finding, *paths):
    """What lint finds with the replacement made. The file is then put back."""
    before, span, after = split(finding)
    Path(finding.place.file).write_text(before + finding.replacement + after, "utf-8")
    found = lint(*paths)
    Path(finding.place.file).write_text(before + span + after, "utf-8")
    return found


def check_findings(findings, *paths):
    """What holds of every finding."""
    for finding in findings:
        split(finding)
        if "Did you mean" in finding.message:
            assert finding.replacement, finding
        if finding.code.startswith("unknown-"):
            assert finding.subject, finding
        if finding.replacement is not None:
            left = [(each.place, each.code) for each in mended(finding, *paths)]
            assert (finding.place, finding.code) not in left, finding
