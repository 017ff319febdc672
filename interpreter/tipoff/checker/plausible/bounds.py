"""What is known of a number before play, and arithmetic on that."""

import math
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass, replace
from itertools import product

from tipoff.ir.operations import OPPOSITES, RESULTS, Operator
from tipoff.model.dice import Dice
from tipoff.model.notation import print_number
from tipoff.model.ranges import Range

MOST_LISTED = 400
CHANCE, PERCENT, SECONDS, ROLL, RATING = "chance", "percent", "seconds", "roll", "rating"
_UNIT_WORDS = {CHANCE: "a chance", PERCENT: "a percentage", SECONDS: "seconds", ROLL: "a roll", RATING: "a rating"}


@dataclass(frozen=True)
class Bounds:
    """For a list or a range, they hold of each item. A flag is 0 or 1."""

    low: float = -math.inf
    high: float = math.inf
    only: frozenset[float] | None = None
    """All that it can be, if that is known and few."""
    unit: str = ""
    dice: Dice | None = None
    """Those that it is a roll of, or is read against."""

    @property
    def is_fixed(self) -> bool:
        return self.low == self.high

    @property
    def is_finite(self) -> bool:
        return math.isfinite(self.low) and math.isfinite(self.high)

    def within(self, other: "Bounds") -> "Bounds":
        """What both allow, in the other's unit. If they disagree, this one is believed."""
        low, high, unit = max(self.low, other.low), min(self.high, other.high), other.unit or self.unit
        if self.only is not None and (kept := [each for each in self.only if low <= each <= high]):
            return replace(among(kept), unit=unit, dice=self.dice)
        return replace(self, unit=unit) if low > high or self.only else replace(self, low=low, high=high, unit=unit)

    def extent(self) -> str:
        """As in `from 0 to 1`, or nothing if it could be any number."""
        if self.only and len(self.only) < self.high - self.low + 1 and len(self.only) <= 4:
            return " or ".join(map(print_number, sorted(self.only)))
        if self.is_fixed:
            return f"always {print_number(self.low)}"
        if self.is_finite:
            return f"from {print_number(self.low)} to {print_number(self.high)}"
        if math.isfinite(self.low):
            return f"{print_number(self.low)} or more"
        return f"{print_number(self.high)} or less" if math.isfinite(self.high) else ""

    def in_words(self) -> str:
        """As in `a chance, from 0 to 1`."""
        if self.dice and self.unit in (ROLL, RATING):
            rolls, verb = self.dice.rolls, "of" if self.unit == ROLL else "read against"
            has_gaps = len(rolls.bands()) > 1
            shown = f"{rolls.lowest}-{rolls.highest}, as digits" if has_gaps and self.dice.read == "digits" else rolls
            return f"{_UNIT_WORDS[self.unit]} {verb} {self.dice.name} ({shown})"
        return ", ".join(filter(None, (_UNIT_WORDS.get(self.unit, self.unit), self.extent())))

    def is_in_gap(self, number: float) -> bool:
        """Whether it lies among the rolls of these dice and is not one, as 39 does on 11 to 66."""
        rolls = self.dice.rolls if self.dice else Range()
        return rolls.lowest < number < rolls.highest and number not in rolls and len(rolls.bands()) > 1


ANY = Bounds()
COUNT = Bounds(0)
EITHER = Bounds(0, 1, frozenset((0, 1)))
UNITS = {CHANCE: Bounds(0, 1, unit=CHANCE), PERCENT: Bounds(0, 100, unit=PERCENT)}


def among(numbers: Collection[float]) -> Bounds:
    if not numbers:
        return ANY
    return Bounds(min(numbers), max(numbers), frozenset(numbers) if len(numbers) <= MOST_LISTED else None)


def either(choices: Iterable[Bounds]) -> Bounds:
    """What holds whichever is chosen. A plain number takes the unit of the others."""
    found = list(choices)
    if not found:
        return ANY
    if all(each.only is not None for each in found):
        joined = among({number for each in found for number in each.only or ()})
    else:
        joined = Bounds(min(each.low for each in found), max(each.high for each in found))
    kinds = {(each.unit, each.dice) for each in found if each.unit or not each.is_fixed}
    unit, dice = kinds.pop() if len(kinds) == 1 else ("", None)
    if dice and not (dice.rolls.lowest <= joined.low and joined.high <= dice.rolls.highest):
        unit, dice = "" if unit == ROLL else unit, None
    return replace(joined, unit=unit, dice=dice)


def mapped(function: Callable[..., float], *operands: Bounds) -> Bounds:
    """For a function that has its extremes where its operands have theirs."""
    is_listed = math.prod(len(each.only) if each.only else math.inf for each in operands) <= 4 * MOST_LISTED
    tried = (each.only if is_listed and each.only else (each.low, each.high) for each in operands)
    results = {function(*numbers) for numbers in product(*tried)}
    if any(map(math.isnan, results)):
        return ANY
    return among(results) if is_listed else Bounds(min(results), max(results))


def arithmetic(op: Operator, left: Bounds, right: Bounds) -> Bounds:
    if op is Operator.MOD:
        return Bounds(0, right.high) if right.low > 0 else ANY
    if op is Operator.DIVIDE and right.low <= 0 <= right.high:
        return COUNT if min(left.low, right.low) >= 0 else ANY
    if op is Operator.MULTIPLY:
        return mapped(lambda a, b: float(a * b) if a and b else 0, left, right)
    if op is Operator.DIVIDE:
        return mapped(RESULTS[op], left, right)
    # Opposite infinities meet only at corners that are no extreme.
    right = right if op is Operator.ADD else mapped(RESULTS[Operator.NEGATE], replace(right, unit=""))
    result = mapped(RESULTS[Operator.ADD], left, right) if left.only and right.only else None
    result = result or Bounds(left.low + right.low, left.high + right.high)
    return replace(result, unit=left.unit if left.unit in (SECONDS, PERCENT, CHANCE) else "")


def magnitude(number: Bounds) -> Bounds:
    ends = mapped(abs, number)
    return replace(ends, low=0) if number.low < 0 < number.high and ends.only is None else ends


def verdict(op: Operator, left: Bounds, right: Bounds) -> bool | None:
    """How a comparison always comes out, if it does. For `in`, the right must be the very numbers."""
    if op in (Operator.UNEQUAL, Operator.NOT_IN):
        opposite = verdict(OPPOSITES[op], left, right)
        return None if opposite is None else not opposite
    if op not in (Operator.EQUAL, Operator.IN):
        outcomes = {RESULTS[op](a, b) for a, b in ((left.low, right.high), (left.high, right.low))}
        return outcomes.pop() if len(outcomes) == 1 else None
    if left.high < right.low or right.high < left.low:
        return False
    if left.only is None or right.only is None:
        return None
    if not left.only & right.only:
        return False
    return True if left.only <= right.only and (op is Operator.IN or right.is_fixed) else None
