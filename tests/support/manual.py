"""Reads a page of the manual as its reader would: files to save, commands to type, and what they print."""

import os
import re
from dataclasses import dataclass, field

from markdown_it import MarkdownIt

IS_REWRITING = bool(os.environ.get("TIPOFF_REWRITE_DOCS"))
MARKS = ("keys", "exit", "with", "not run", "printed")
GAP = "..."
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
    outputs: list = field(default_factory=list)
    """For commands, the fences that show what they print."""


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
            if "printed" in marks or (adjacent and fence.language == "text" and fences[-1].language == "sh"):
                next(each for each in reversed(fences) if each.language == "sh").outputs.append(fence)
            fences.append(fence)
            marks, saving, adjacent = {}, None, True
    return fences


def _name(fence, saving):
    if fence and fence.language in _FILES and not fence.file:
        fence.file, fence.appends = saving["file"], bool(saving["adds"])


def excerpt_like(shown, printed):
    """The whole lines of `printed` that are most like those shown, in order and with the same gaps.

    That is `shown` itself, unless it has gone stale.
    """
    left, passages = [line.rstrip() for line in printed.splitlines()], []
    for passage in re.split(rf"(?m)^{re.escape(GAP)}\n", shown):
        wanted = passage.splitlines()
        start = max(range(len(left)), key=lambda at: sum(map(_likeness, wanted, left[at:])), default=0)
        end = start + len(wanted)
        while passage.endswith(".\n") and end < len(left) and left[end] and not left[end - 1].endswith("."):
            end += 1  # The last sentence has grown by a line.
        passages.append("".join(f"{line}\n" for line in left[start:end]))
        left = left[end:]
    return f"{GAP}\n".join(passages)


def _likeness(one, other):
    """Figures are what usually change, so they count for nothing unless the lines are the same."""
    if one == other:
        return 1.01
    words, others = (set(re.sub(r"\d+", "0", line).split()) for line in (one, other))
    return len(words & others) / len(words | others or " ")


def with_texts(page, texts):
    """The page, with a new text in the fence that opens on each of those lines."""
    lines = page.splitlines(keepends=True)
    for line in sorted(texts, reverse=True):
        lines[line : lines.index("```\n", line)] = [texts[line]]
    return "".join(lines)
