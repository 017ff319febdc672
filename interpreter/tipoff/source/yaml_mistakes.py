"""Says in plain words what went wrong with a file's YAML."""

import re
from collections.abc import Container

from tipoff.errors import FileError, Findings, Place, mistake
from tipoff.model.nodes import Node, Scalar

QUOTE_IT = 'Put the whole text in quotes, "like this".'
_NO_COLON = "This line needs a colon and a space, as in `key: value`."
_NOT_CLOSED = "This quotation mark is never closed. Close it."
_ODD_INDENT = re.compile(r"^[ -]*(\t)", re.M)
_SPARE_TABS = re.compile(r"^[ \t]*(#.*)?$|[^-\s].*", re.M)
_BULLET = re.compile(r"^( *)[\u2013\u2014\u2022] ", re.M)
_CURLY_QUOTES = re.compile(
    r"(^ *|^ *- +|: +)"
    r"""(?:[\u201c\u201e]([^"\u201c\u201d\n]+)[\u201c\u201d]|\u2018([^'\n]+)\u2019)"""
    r"(?= *($|:|,|\}| #))",
    re.M,
)
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ufffe\uffff]")
_KEY = r"""\s*(?:- +)*(?:"[^"]*"|[^:#"{\[]+): +"""
_STEP_IN_STEP = re.compile(r" *(?:- +)?(?:do|if|else|for|while|repeat)\b[^:]*: +(say|(?:if|for|while|repeat)\b[^:]*)")


def place_of(text: str, index: int, file: str) -> Place:
    return Place(file, text.count("\n", 0, index) + 1, index - text.rfind("\n", 0, index))


def as_meant(text: str) -> str:
    """Undo what a word processor does to YAML's punctuation."""
    text = _BULLET.sub(r"\1- ", _SPARE_TABS.sub(lambda match: match[0].replace("\t", " "), text))
    text = re.sub(r"(?m)^( *)!(?=:( |$))", r'\1"!"', text)
    # The fence round a rule that was copied from a forum post.
    text = re.sub(r"(?m)^```\w* *$", "", text)
    # A lone dash is how a card prints "none", but to YAML it opens a list.
    text = re.sub(r"(?m)(?<=\S: ) *-(?= *$| +#)", '"-"', text)
    return _CURLY_QUOTES.sub(
        lambda match: "{0}{1}{2}{1}".format(match[1], "'" if match[3] else '"', match[2] or match[3]), text
    )


def check_characters(text: str, file: str) -> None:
    findings = Findings()
    if control := _CONTROL.search(text):
        message = f"There is a hidden character here (code {ord(control[0])}). Type the line again."
        findings.error(place_of(text, control.start(), file), "hidden-character", message)
    for match in _ODD_INDENT.finditer(text):
        message = "This line is indented with a tab, which could stand for any depth. Use spaces."
        findings.error(place_of(text, match.start(1), file), "tab", message)
    findings.stop_on_errors()


def check_split_at_comma(children: list[Node], is_mapping: bool, keys: Container[Place], findings: Findings) -> None:
    """Inside `{ }` and `[ ]` a comma ends a value, even between brackets. `keys` are the words before a colon."""
    for index, child in enumerate(children):
        if not isinstance(child, Scalar) or child.written:
            continue
        if child.text.count("(") > child.text.count(")"):
            message = f"YAML ends `{child.text}` at the comma. {QUOTE_IT}"
        elif is_mapping and index % 2 and child.is_blank and isinstance(key := children[index - 1], Scalar):
            if key.place in keys:
                continue
            child = key
            message = f"Inside braces, YAML reads `{key.text}` as a key with no value. {QUOTE_IT}"
        else:
            continue
        findings.error(child.place, "needs-quotes", message)
        return


def _unclosed_quote(text: str, line: int, column: int, file: str) -> Place | None:
    """YAML takes the next text's opening quote for this one's end, and so stumbles some lines later."""
    lines = text.split("\n")
    if not re.fullmatch(r'[^"]*(?:: +|- +)"', lines[line][:column].rstrip()):
        return None
    at = next((at for at in reversed(range(line)) if '"' in lines[at]), None)
    if at is None or not (opening := re.fullmatch(r'([^"]*(?:: +|- +))"[^"]*', lines[at])):
        return None
    return Place(file, at + 1, len(opening[1]) + 1)


def explain(error: Exception, text: str, file: str) -> FileError:
    problem, context = getattr(error, "problem", None) or "", getattr(error, "context", None) or ""
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        return mistake(Place(file), "yaml-syntax", "This is not YAML that Tipoff can read.")
    opened = getattr(error, "context_mark", None) or mark
    place = Place(file, mark.line + 1, mark.column + 1)
    opening = Place(file, opened.line + 1, opened.column + 1)
    line = text.split("\n")[mark.line]
    if "quoted scalar" in context:
        if "escape" in problem:
            return mistake(place, "yaml-syntax", "In double quotes, write a backslash twice.")
        return mistake(opening, "yaml-syntax", _NOT_CLOSED)
    if unclosed := _unclosed_quote(text, mark.line, mark.column, file):
        return mistake(unclosed, "yaml-syntax", _NOT_CLOSED)
    if "simple key" in context:
        return mistake(opening, "yaml-syntax", _NO_COLON)
    if "flow" in context:
        message = "This bracket is not closed where YAML expects. Close it, or put the text inside in quotes."
        return mistake(opening if opened.line != mark.line else place, "yaml-syntax", message)
    if "mapping values" in problem and not re.match(_KEY, line[: mark.column]):
        above = [
            (at, each) for at, each in enumerate(text.split("\n")[: mark.line], 1) if each.partition("#")[0].strip()
        ]
        if above and not re.search(r":( |$)", above[-1][1]):
            return mistake(Place(file, above[-1][0], len(above[-1][1]) + 1), "yaml-syntax", _NO_COLON)
        message = "This line is indented further than the one above. Line them up."
        return mistake(Place(file, place.line, len(line) - len(line.lstrip()) + 1), "yaml-syntax", message)
    if "mapping values" in problem and (inner := _STEP_IN_STEP.fullmatch(line[: mark.column])):
        message = f"`{inner[1]}:` cannot follow another colon. Start it on the next line, indented, after a dash."
        return mistake(place, "yaml-syntax", message)
    if mark.column > len(line) - len(line.lstrip()):
        return mistake(place, "needs-quotes", f"YAML stumbles over the punctuation here. {QUOTE_IT}")
    return mistake(place, "yaml-syntax", "This line does not line up with those above it. Check its indent.")
