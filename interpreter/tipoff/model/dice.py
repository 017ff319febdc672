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
    def chances(self) -> dict[Any, Fraction]:
        """The chance of each reading."""
        chances: dict[Any, Fraction] = defaultdict(Fraction)
        if self.read == "sum":
            chances[0] = Fraction(1)
            for part in self.parts:
                so_far, chances = chances, defaultdict(Fraction)
                for (total, chance), (roll, its_chance) in itertools.product(so_far.items(), part.chances.items()):
                    chances[total + roll] += chance * its_chance
            return dict(chances)
        counts = Counter(self.reading(iter(throw)) for throw in self.throws())
        return {reading: Fraction(count, counts.total()) for reading, count in counts.items()}

    def matching(self, said: list[Face]) -> Iterator[tuple[Face, ...]]:
        """The throws that a person may mean: he gives every face, a reading for each part, or the whole."""
        if len(said) == len(self.singles):
            if all(face in single.faces for face, single in zip(said, self.singles, strict=True)):
                yield tuple(said)
        elif len(said) == len(self.parts):
            choices = (part.matching([each]) for part, each in zip(self.parts, said, strict=True))
            yield from (sum(faces, ()) for faces in itertools.product(*choices))
        elif len(said) == 1 and self.read != "apart" and said[0] in self.rolls:
            yield from (throw for throw in self.throws() if self.reading(iter(throw)) == said[0])

    @cached_property
    def rolls(self) -> Range:
        """The numbers that they can make."""
        return Range(self.chances)
