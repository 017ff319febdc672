"""Reads a page of the manual as its reader would: files to save, commands to type, and what they print."""

import re
from dataclasses import dataclass, field

from markdown_it import MarkdownIt

MARKS = ("keys", "exit", "with", "not run", "in full")
_FILES = ("yaml", "csv")
_SAVING = re.compile(r"\b(?:[Ss]ave\b[^.`]*\bas|(?P<adds>[Aa]dd)\b[^.`]*\bto)\s`(?P<file>[^`\s]+\.\w+)`")


@dataclass
class Fence:
    language: str
    text: str
    line: int
    marks: dict = field(default_factory=dict)
    file: str = ""
    appends: bool = False
    output: str = ""


def fences_of(page):
    fences, marks, saving, adjacent = [], {}, None, False
    for token in MarkdownIt().parse(page):
        if token.type == "html_block":
            for name, value in re.findall(rf"<!-- *({'|'.join(MARKS)})\b:?(.*?)-->", token.content, re.S):
                marks[name] = value.strip()
        elif token.type == "inline":
            adjacent, saving = False, None
            for found in _SAVING.finditer(token.content):
                saving = found, token.content.endswith(":"), fences[-1] if fences else None
                if not saving[1]:
                    _name(saving[2], found)
        elif token.type == "fence":
            fence = Fence(token.info.strip(), token.content, token.map[0] + 1, marks)
            if saving and saving[1]:
                _name(fence if fence.language in _FILES else saving[2], saving[0])
            if adjacent and fence.language == "text" and fences[-1].language == "sh":
                fences[-1].output = fence.text
            fences.append(fence)
            marks, saving, adjacent = {}, None, True
    return fences


def _name(fence, saving):
    if fence and fence.language in _FILES and not fence.file:
        fence.file, fence.appends = saving["file"], bool(saving["adds"])


def first_line_missing(shown, printed, figures=True):
    """Each line shown must be part of a printed one, in order. Without `figures`, only up to its first digit."""
    lines = iter(" ".join(line.split()) for line in printed.splitlines())
    for line in shown.splitlines():
        wanted = " ".join((line if figures else re.split(r"[-+]?\d", line)[0]).split())
        pattern = ".*".join(re.escape(part.strip()) for part in wanted.split("..."))
        if wanted.strip(".") and not any(re.search(pattern, each) for each in lines):
            return line
    return None
