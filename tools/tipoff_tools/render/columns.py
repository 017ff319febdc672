"""Lines up text in columns, the same on every terminal and in a file."""

import unicodedata
from collections.abc import Sequence


def _width(text: str) -> int:
    return sum(0 if unicodedata.combining(c) else 1 + (unicodedata.east_asian_width(c) in "WF") for c in text)


def aligned(rows: Sequence[Sequence[str]], left: int = 1, gap: int = 2) -> list[str]:
    """The first `left` columns are flush left, and the others flush right."""
    widths = [max(map(_width, column)) for column in zip(*rows, strict=True)]

    def padded(at: int, cell: str) -> str:
        padding = " " * (widths[at] - _width(cell))
        return cell + padding if at < left else padding + cell

    return [(" " * gap).join(padded(at, cell) for at, cell in enumerate(row)).rstrip() for row in rows]
