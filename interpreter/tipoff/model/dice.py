"""Dice, and the ways to read them."""

import itertools
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from typing import Any

from tipoff.model.ranges import Range

Face = int | str
MOST_DICE = 20
MOST_FACES = 250


@dataclass(eq=False)
class Dice:
    """One die, which has `faces`, or several `parts` thrown together."""

    name: str
    faces: tuple[Face, ...] = ()
    parts: tuple["Dice", ...] = ()
    read: str = "apart"
    zero: int = 0

    @cached_property
    def singles(self) -> list["Dice"]:
        return [single for part in self.parts for single in part.singles] if self.parts else [self]

    @property
    def gives_number(self) -> bool:
        return self.read != "apart" if self.parts else isinstance(self.faces[0], int)

    @property
    def digits(self) -> int:
        """How many a roll is printed with, as in 07."""
        return len(self.parts) if self.read == "digits" and 0 in self.rolls else 1

    def reading(self, faces: Iterator[Face]) -> Any:
        """What the dice say, given a face for each single die."""
        if not self.parts:
            return next(faces)
        parts = tuple(part.reading(faces) for part in self.parts)
        if self.read == "sum":
            return sum(parts)
        if self.read == "digits":
            return sum(digit * 10**power for power, digit in enumerate(reversed(parts))) or self.zero
        return parts

    def throws(self) -> Iterator[tuple[Face, ...]]:
        """Every way for the dice to fall, each as likely as the next."""
        return itertools.product(*(single.faces for single in self.singles))

    @cached_property
    def ways(self) -> Counter[Any]:
        """How many throws give each reading."""
        if self.read != "sum":
            return Counter(self.reading(iter(throw)) for throw in self.throws())
        ways = {0: 1}
        for part in self.parts:
            so_far, ways = ways, defaultdict(int)
            for (total, count), (roll, its_count) in itertools.product(so_far.items(), part.ways.items()):
                ways[total + roll] += count * its_count
        return Counter(ways)

    @cached_property
    def chances(self) -> dict[Any, Fraction]:
        """The chance of each reading."""
        throws = self.ways.total()
        return {reading: Fraction(count, throws) for reading, count in self.ways.items()}

    def matching(self, said: list[Face]) -> tuple[Face, ...] | None:
        """The first throw that a person may mean: he gives every face, a reading for each part, or the whole."""
        if len(said) == len(self.singles):
            is_possible = all(face in single.faces for face, single in zip(said, self.singles, strict=True))
            return tuple(said) if is_possible else None
        if len(said) == len(self.parts):
            throws = [part.matching([each]) for part, each in zip(self.parts, said, strict=True)]
            return sum(filter(None, throws), ()) if all(throws) else None
        if len(said) != 1 or self.read == "apart":
            return None
        return self._first_throws.get(self.zero if said[0] == 0 and self.read == "digits" else said[0])

    @cached_property
    def _first_throws(self) -> dict[Any, tuple[Face, ...]]:
        """For each reading, the first of `throws` that gives it."""
        found: dict[Any, tuple[Face, ...]] = {}
        if self.read != "sum":
            for throw in self.throws():
                found.setdefault(self.reading(iter(throw)), throw)
            return found
        found[0] = ()
        for part in self.parts:
            so_far, found = found, {}
            for (total, faces), (roll, more) in itertools.product(so_far.items(), part._first_throws.items()):
                if total + roll not in found:
                    found[total + roll] = faces + more
        return found

    @cached_property
    def rolls(self) -> Range:
        """The numbers that they can make."""
        if self.read != "sum":
            return Range(self.ways)
        *_, rolls = self.running_totals()
        return rolls

    def running_totals(self) -> Iterator[Range]:
        """What a sum can come to after each of its parts. Adding whole bands is far quicker than counting `ways`."""
        totals = Range([0])
        for part in self.parts:
            pairs = itertools.product(totals.bands(), part.rolls.bands())
            totals = Range(n for (low, high), (least, most) in pairs for n in range(low + least, high + most + 1))
            yield totals
