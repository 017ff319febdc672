"""Fits ranges to probabilities. `rolls` is a list of equally likely results, repeats included."""

import itertools
from bisect import bisect_left
from collections import Counter
from functools import lru_cache

from tipoff.model.ranges import Range
from tipoff.runtime.failure import Failure


def chance_of(numbers: Range, rolls: list[int]) -> float:
    return _ways(numbers, tuple(rolls)) / len(rolls)


@lru_cache(maxsize=4096)
def _ways(numbers: Range, rolls: tuple[int, ...]) -> int:
    return sum(roll in numbers for roll in rolls)


@lru_cache(maxsize=256)
def _counted(rolls: tuple[int, ...]) -> Counter[int]:
    return Counter(rolls)


def fit_run(share: float, rolls: list[int], among: Range) -> Range:
    """The longest run from the bottom of `among` whose chance does not pass `share`."""
    counts, room = _counted(tuple(rolls)), share * len(rolls) + 1e-9
    run: list[int] = []
    for number, reached in zip(among.ascending, itertools.accumulate(counts[n] for n in among.ascending), strict=True):
        if reached > room:
            break
        run.append(number)
    while run and not counts[run[-1]]:
        run.pop()
    return Range(run)


def fit(share: float, rolls: list[int], among: Range, most: float) -> Range:
    """At most `most` numbers of `among` whose chance is nearest `share`: the fewest, then the lowest."""
    weights, picks = _fewest_for_each_weight(tuple(rolls), among, int(most))
    wanted = share * len(rolls)
    above = bisect_left(weights, wanted)
    return Range(picks[min(weights[max(0, above - 1) : above + 1], key=lambda weight: abs(weight - wanted))])


@lru_cache(maxsize=4096)
def _fewest_for_each_weight(
    rolls: tuple[int, ...], among: Range, most: int
) -> tuple[list[int], dict[int, tuple[int, ...]]]:
    """The weights that can be reached, in order, and the numbers that reach each."""
    counts = _counted(rolls)
    picks: dict[int, tuple[int, ...]] = {0: ()}
    for number, weight in ((number, counts[number]) for number in among.ascending if counts[number]):
        for reached, picked in list(picks.items()):
            rival = picks.get(reached + weight)
            if len(picked) < most and (rival is None or len(picked) + 1 < len(rival)):
                picks[reached + weight] = (*picked, number)
    return sorted(picks), picks


def split(numbers: Range, weights: list[float]) -> list[Range]:
    """Cut a range into consecutive parts in proportion; spare numbers go to the largest remainders."""
    *_, whole = itertools.accumulate(weights, initial=0)
    if min(weights, default=0) < 0 or not whole:
        raise Failure("`split` needs weights that are not negative, and not all zero.")
    exact = [weight * len(numbers) / whole for weight in weights]
    sizes = [int(size) for size in exact]
    for at in sorted(range(len(sizes)), key=lambda at: sizes[at] - exact[at])[: len(numbers) - sum(sizes)]:
        sizes[at] += 1
    ends = list(itertools.accumulate(sizes))
    return [Range(numbers.ascending[end - size : end]) for size, end in zip(sizes, ends, strict=True)]
