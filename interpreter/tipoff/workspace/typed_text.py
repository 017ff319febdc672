"""Turns Tipoff's columns into offsets in a text as it was typed, and back.

Tipoff reads a text with its accents joined to their letters and its unseen characters dropped, and counts in that.
"""

import re
from bisect import bisect_right

from tipoff.source.text import tidied


class TypedText:
    """Lines and columns count from 1, and offsets within a line from 0."""

    def __init__(self, text: str) -> None:
        self.lines = re.split(r"\r\n|\r|\n", text)
        self.line_break = "\r\n" if "\r\n" in text else "\n"

    def line(self, number: int) -> str:
        return self.lines[number - 1] if 0 < number <= len(self.lines) else ""

    def column(self, line: int, offset: int) -> int:
        return len(tidied(self.line(line)[:offset])) + 1

    def offset(self, line: int, column: int) -> int:
        """A column beyond the line is at its end."""
        return bisect_right(range(1, len(self.line(line)) + 1), column, key=lambda each: self.column(line, each))
