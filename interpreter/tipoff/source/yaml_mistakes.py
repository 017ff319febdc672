"""Says in plain words what went wrong with a file's YAML."""

import re
from itertools import accumulate

from tipoff.errors import FileError, Finding, Findings, Place, mistake
from tipoff.model.nodes import Node, Scalar, quoted

QUOTE_IT = 'Put the whole text in quotes, "like this".'
STAND_INS = str.maketrans("\ufdd0\ufdd1", "!-")
"""Two signs that cards print are hidden from YAML behind characters that no text uses, so that no column moves."""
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
_LONGEST_KEY = 1024
_KEY = r"""\s*(?:- +)*(?:"[^"]*"|[^:#"{\[]+): +"""
_STEP_IN_STEP = re.compile(r" *(?:- +)?(?:do|if|else|for|while|repeat)\b[^:]*: +(say|(?:if|for|while|repeat)\b[^:]*)")


def as_meant(text: str) -> str:
    """Undo what a word processor does to YAML's punctuation."""
    text = _BULLET.sub(r"\1- ", _SPARE_TABS.sub(lambda match: match[0].replace("\t", " "), text))
    text = re.sub(r"(?m)^( *)!(?=:( |$))", "\\1\ufdd0", text)
    # The fence round a rule that was copied from a forum post.
    text = re.sub(r"(?m)^```\w* *$", "", text)
    # A lone dash is how a card prints "none", but to YAML it opens a list.
    text = re.sub(r"(?m)(?<=\S: )( *)-(?= *$| +#)", "\\1\ufdd1", text)
    return _CURLY_QUOTES.sub(_straightened, text)


def _straightened(match: re.Match[str]) -> str:
    before, in_double, in_single = match.group(1, 2, 3)
    return f'{before}"{in_double}"' if in_double else f"{before}'{in_single}'"


def check_characters(text: str, file: str) -> None:
    findings = Findings()
    if control := _CONTROL.search(text):
        message = f"There is a hidden character here (code {ord(control[0])}). Type the line again."
        findings.error(Place(file).within(text, *control.span()), "hidden-character", message)
    for match in _ODD_INDENT.finditer(text):
        message = "This line is indented with a tab, which could stand for any depth. Use spaces."
        findings.error(Place(file).within(text, *match.span(1)), "tab", message)
    findings.stop_on_errors()


def needs_quotes(place: Place, message: str, lines: list[str], may_start_earlier: bool = False) -> Finding:
    """If the line's value starts at the place, the finding covers that value, and mends it."""
    line = lines[place.line - 1].partition(" # ")[0].rstrip()
    before = re.match(rf"{_KEY}| *(?:- +)+", line)
    start = before.end() if before else len(line)
    if start + 1 == place.column or (may_start_earlier and start < min(place.column, len(line))):
        return _quoting(Place(place.file, place.line).within(line, start, len(line)), message, lines)
    return Finding(place, "needs-quotes", message)


def _quoting(place: Place, message: str, lines: list[str]) -> Finding:
    text = lines[place.line - 1][place.column - 1 : place.stop[1] - 1].translate(STAND_INS)
    return Finding(place, "needs-quotes", message, replacement=quoted(text) if place.stop[0] == place.line else None)


def split_at_comma(children: list[Node], bare: list[Scalar], whole: Place, lines: list[str]) -> list[Finding]:
    """Inside `{ }` and `[ ]` a comma ends a value, even between brackets. The `bare` keys have no colon."""
    words = [child for child in children if isinstance(child, Scalar) and child.text and not child.written]
    depths = list(accumulate(word.text.count("(") - word.text.count(")") for word in words))
    for at, word in enumerate(words):
        if depths[at] > 0:
            message = f"YAML ends `{word.text}` at the comma. {QUOTE_IT}"
            if 0 in depths[at:]:
                return [_quoting(word.place.to(words[depths.index(0, at)].place), message, lines)]
        elif bare and word is bare[0]:
            message = f"Inside braces, YAML reads `{word.text}` as a key with no value. {QUOTE_IT}"
            if len(children) == 2:
                return [_quoting(whole, message, lines)]
            # Anywhere but at the start, it may as well be the end of the value before it.
            if at == 0 and children[::2][: len(bare)] == bare and len(children) > 2 * len(bare):
                return [_quoting(word.place.to(children[2 * len(bare)].place), message, lines)]
        else:
            continue
        return [Finding(word.place, "needs-quotes", message)]
    return []


def _rest_of_line(file: str, lines: list[str], row: int, column: int = 0) -> Place:
    """Both count from 0. At the end of a line or of the file, it is the last character before that."""
    while row and not lines[row].strip():
        row -= 1
        column = len(lines[row])
    line = lines[row].rstrip()
    start = max(min(column, len(line) - 1), len(line) - len(line.lstrip()))
    return Place(file, row + 1).within(line, start, max(len(line), 1))


def _unclosed_quote(lines: list[str], line: int, column: int, file: str) -> Place | None:
    """YAML takes the next text's opening quote for this one's end, and so stumbles some lines later."""
    if not re.fullmatch(r'[^"]*(?:: +|- +)"', lines[line][:column].rstrip()):
        return None
    at = next((at for at in reversed(range(line)) if '"' in lines[at]), None)
    if at is None or not (opening := re.fullmatch(r'([^"]*(?:: +|- +))"[^"]*', lines[at])):
        return None
    return _rest_of_line(file, lines, at, len(opening[1]))


def explain(error: Exception, lines: list[str], file: str) -> FileError:
    problem = getattr(error, "problem", None) or ""
    context = getattr(error, "context", None) or ""
    mark = getattr(error, "problem_mark", None)
    if mark is None:
        return mistake(Place(file), "yaml-syntax", "This is not YAML that Tipoff can read.")
    opened = getattr(error, "context_mark", None) or mark
    place, opening = (_rest_of_line(file, lines, each.line, each.column) for each in (mark, opened))
    line = lines[mark.line]
    if "quoted scalar" in context:
        if "escape" in problem:
            backslash = Place(file, place.line, line.rfind("\\", 0, mark.column) + 1)
            return mistake(backslash, "yaml-syntax", "In double quotes, write a backslash twice.", "\\\\")
        return mistake(opening, "yaml-syntax", _NOT_CLOSED)
    if unclosed := _unclosed_quote(lines, mark.line, mark.column, file):
        return mistake(unclosed, "yaml-syntax", _NOT_CLOSED)
    if "simple key" in context:
        return mistake(opening, "yaml-syntax", _NO_COLON)
    if "flow" in context:
        message = "This bracket is not closed where YAML expects. Close it, or put the text inside in quotes."
        return mistake(opening if opened.line != mark.line else place, "yaml-syntax", message)
    if "mapping values" in problem and mark.column > _LONGEST_KEY:
        message = f"YAML allows {_LONGEST_KEY:,} characters before a colon. Give parts of this names of their own."
        return mistake(place, "yaml-syntax", message)
    if "mapping values" in problem and not re.match(_KEY, line[: mark.column]):
        above = [at for at in range(mark.line) if lines[at].partition("#")[0].strip()]
        if above and not re.search(r":( |$)", lines[above[-1]]):
            return mistake(_rest_of_line(file, lines, above[-1]), "yaml-syntax", _NO_COLON)
        message = "This line is indented further than the one above. Line them up."
        return mistake(_rest_of_line(file, lines, mark.line), "yaml-syntax", message)
    if "mapping values" in problem and (inner := _STEP_IN_STEP.fullmatch(line[: mark.column])):
        message = f"`{inner[1]}:` cannot follow another colon. Start it on the next line, indented, after a dash."
        return mistake(Place(file, place.line).within(line, inner.start(1), mark.column + 1), "yaml-syntax", message)
    if mark.column > len(line) - len(line.lstrip()):
        message = f"YAML stumbles over the punctuation here. {QUOTE_IT}"
        return FileError([needs_quotes(place, message, lines, may_start_earlier=True)])
    return mistake(place, "yaml-syntax", "This line does not line up with those above it. Check its indent.")
