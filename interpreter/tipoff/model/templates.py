"""The pieces of a play-by-play line or a card notation: text, `{holes}` and `<optional parts>`."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Hole:
    text: str
    offset: int


@dataclass(frozen=True, slots=True)
class Optional:
    pieces: tuple["Piece", ...]


Piece = str | Hole | Optional


def holes(pieces: tuple[Piece, ...], optional: bool = False) -> list[tuple[Hole, bool]]:
    """Every hole, and whether it lies in an optional part."""
    found = []
    for piece in pieces:
        if isinstance(piece, Hole):
            found.append((piece, optional))
        elif isinstance(piece, Optional):
            found += holes(piece.pieces, True)
    return found
