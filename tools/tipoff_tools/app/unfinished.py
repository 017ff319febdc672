"""What the home screen offers to go on with, besides saved games. Each section may add a way to find its own."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Unfinished:
    kind: str
    title: str
    detail: str
    address: str


FINDERS: list[Callable[[], Iterable[Unfinished]]] = []
"""They are called in a thread."""
