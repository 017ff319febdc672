"""Splits text such as `{shooter} scores<, assisted by {passer}>` into its pieces.

A sign is doubled to stand for itself.
"""

from tipoff.errors import BadText
from tipoff.model.templates import Hole, Optional, Piece

_MOST_DEPTH = 8


def split_template(text: str) -> tuple[Piece, ...]:
    open_parts: list[list[Piece]] = [[]]
    at = 0
    while at < len(text):
        sign, pieces = text[at], open_parts[-1]
        closes_part = sign == ">" and len(open_parts) > 1
        if sign in "{}<>" and text[at + 1 : at + 2] == sign and not closes_part:
            _add_text(pieces, sign)
            at += 1
        elif sign == "{":
            end = _closing(text, at)
            pieces.append(Hole(text[at + 1 : end], at + 1))
            at = end
        elif sign == "<":
            if len(open_parts) > _MOST_DEPTH:
                raise BadText("Too many `<...>` parts lie inside one another.", at, words="<")
            open_parts.append([])
        elif closes_part:
            inner = open_parts.pop()
            open_parts[-1].append(Optional(tuple(inner)))
        else:
            _add_text(pieces, sign)
        at += 1
    if len(open_parts) > 1:
        raise BadText("A `<` is never closed. Add `>`, or write `<<` for the sign itself.", text.rfind("<"), words="<")
    return tuple(open_parts[0])


def _closing(text: str, opening: int) -> int:
    """A hole may hold quoted text with holes of its own."""
    depth = 0
    for at in range(opening, len(text)):
        depth += {"{": 1, "}": -1}.get(text[at], 0)
        if not depth:
            return at
    raise BadText("This `{` is never closed. Add `}`.", opening, words="{")


def _add_text(pieces: list[Piece], text: str) -> None:
    if pieces and isinstance(pieces[-1], str):
        pieces[-1] += text
    else:
        pieces.append(text)
