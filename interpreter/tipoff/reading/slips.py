"""Says in plain words what went wrong with a file's YAML."""

import re

from tipoff.errors import FileError, Findings, Place, mistake
from tipoff.reading.nodes import Node, Scalar

QUOTE_IT = 'Put the whole text in quotes, "like this".'
_ODD_INDENT = re.compile(r"^[ -]*([\t\u00a0])(?!\s*(#|$))", re.M)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_KEY = r"""\s*(?:- +)*(?:"[^"]*"|[^:#"{\[]+): +"""


def place_of(text: str, index: int, file: str) -> Place:
    return Place(file, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))


def check_characters(text: str, file: str) -> None:
    findings = Findings()
    if control := _CONTROL.search(text):
        message = f"There is a hidden character here (code {ord(control[0])}). Type the line again."
        findings.error(place_of(text, control.start(), file), "hidden-character", message)
    for match in _ODD_INDENT.finditer(text):
        what = "a tab" if match[1] == "\t" else "a no-break space"
        message = f"This line is indented with {what}. Use ordinary spaces."
        findings.error(place_of(text, match.start(1), file), "tab", message)
    findings.stop_on_errors()


def check_split_at_comma(children: list[Node], is_mapping: bool, findings: Findings) -> None:
    """Inside `{ }` and `[ ]` a comma ends a value, even between brackets."""
    for index, child in enumerate(children):
        if not isinstance(child, Scalar) or child.written:
            continue
        if child.text.count("(") > child.text.count(")"):
            message = f"YAML ends `{child.text}` at the comma. {QUOTE_IT}"
        elif is_mapping and index % 2 and child.is_blank and isinstance(key := children[index - 1], Scalar):
            child = key
            message = f"Inside braces, YAML reads `{key.text}` as a key with no value. {QUOTE_IT}"
        else:
            continue
        findings.error(child.place, "needs-quotes", message)
        return


def explain(error: Exception, text: str, file: str) -> FileError:
    problem, context = getattr(error, "problem", None) or "", getattr(error, "context", None) or ""
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        return mistake(Place(file), "yaml-syntax", "This is not YAML that Tipoff can read.")
    opened = getattr(error, "context_mark", None) or mark
    place = Place(file, mark.line + 1, mark.column + 1)
    opening = Place(file, opened.line + 1, opened.column + 1)
    line = text.split("\n")[mark.line]
    if "\t" in line[: mark.column + 1]:
        return mistake(place, "tab", "There is a tab in this line. Use spaces.")
    if "quoted scalar" in context:
        if "escape" in problem:
            return mistake(place, "yaml-syntax", "In double quotes, write a backslash twice.")
        return mistake(opening, "yaml-syntax", "This quotation mark is never closed. Close it.")
    if "simple key" in context:
        return mistake(opening, "yaml-syntax", "This line needs a colon and a space, as in `key: value`.")
    if "flow" in context:
        message = "This bracket is not closed where YAML expects. Close it, or put the text inside in quotes."
        return mistake(opening if opened.line != mark.line else place, "yaml-syntax", message)
    if "mapping values" in problem and not re.match(_KEY, line[: mark.column]):
        message = "This line is indented too far, or the line above lacks its colon."
        return mistake(place, "yaml-syntax", message)
    if mark.column > len(line) - len(line.lstrip()):
        return mistake(place, "needs-quotes", f"YAML stumbles over the punctuation here. {QUOTE_IT}")
    return mistake(place, "yaml-syntax", "This line does not line up with those above it. Check its indent.")
