"""Stops rules that would run for ever, or nearly: by the turns of their loops, and by all the work that they do.

Compiled code spends both in line, so both are kept among its globals.
"""

import itertools
from collections.abc import Callable, Sized
from functools import lru_cache
from operator import length_hint
from typing import Any, NoReturn

from tipoff.model.ranges import Range
from tipoff.runtime.failure import Failure
from tipoff.runtime.fitting import chance_of
from tipoff.runtime.helpers import HELPERS

STEP_BUDGET = 500_000
"""How many times, in one game, all loops together may go round."""
MOST_EFFORT = 600_000_000
"""How many operations one game may take, as ir/effort.py counts them. That is a few seconds."""
FIRST_RELEASE_ALLOWANCE = 30
"""The rules that 1.0.0 stored may do so many times as much, since that release let them."""

_LOOKING_THROUGH = ("total", "average", "share_true", "max_of", "min_of", "place_in", "all_equal")
_BUILDING = ("fit_run", "split", "make_column", "column_from", "reassigned", "joined")
_BUILDING_RANGES = ("stretch", "range_with", "range_without")
_FEW = 100
_LOOK, _BUILD, KEEPING = 4, 30, 200
"""The operations that each is charged for one item. Ranges are kept, so they pay for memory too."""


class Budget:
    def __init__(self, names: dict[str, Any], is_from_first_release: bool) -> None:
        self._names = names
        self._effort = MOST_EFFORT * FIRST_RELEASE_ALLOWANCE if is_from_first_release else MOST_EFFORT
        names.update(out_of_steps=_out_of_steps, out_of_effort=_out_of_effort)
        names.update(metered=self._metered, searched=self._searched)
        names.update(list_without=self._list_without, fit=self._fit, chance_of=self._chance_of)
        names.update((name, self._by_size(HELPERS[name], _LOOK)) for name in _LOOKING_THROUGH)
        names.update((name, self._by_size(HELPERS[name], _BUILD)) for name in _BUILDING)
        names.update((name, lru_cache(4096)(self._by_size(HELPERS[name], KEEPING))) for name in _BUILDING_RANGES)

    def renew(self) -> None:
        self._names["budget"], self._names["effort"] = itertools.repeat(True, STEP_BUDGET), self._effort

    def _spend(self, effort: int) -> None:
        self._names["effort"] = left = self._names["effort"] - effort
        if left < 0:
            _out_of_effort()

    def _metered(self, items: list[Any]) -> list[Any]:
        if not next(itertools.islice(self._names["budget"], len(items), None), False):
            _out_of_steps()
        return items

    def _searched(self, items: list[Any]) -> list[Any]:
        if len(items) > _FEW:
            self._spend(len(items) * _LOOK)
        return items

    def _by_size(self, helper: Callable[..., Any], each: int) -> Callable[..., Any]:
        """The helper, made to pay for every item that it takes or gives."""

        def paying(*args: Any) -> Any:
            result = helper(*args)
            self._spend(each * sum(map(length_hint, (*args, result))))
            return result

        return paying

    def _list_without(self, whole: list[Any], part: list[Any]) -> list[Any]:
        if len(part) > 1:
            self._spend(len(whole) * len(part))
        return list(itertools.filterfalse(part.__contains__, whole))

    def _chance_of(self, numbers: Range, rolls: list[int]) -> float:
        """A recipe asks this of every range that it tries, so it pays more quickly than the others do."""
        self._spend(_LOOK * (len(numbers) + len(rolls)))
        return chance_of(numbers, rolls)

    def _fit(self, share: float, rolls: list[int], among: Sized, most: float) -> Any:
        self._spend(len(rolls) * (_LOOK + 10 * min(len(among), len(rolls))))
        return HELPERS["fit"](share, rolls, among, most)


def _out_of_steps() -> NoReturn:
    raise Failure(f"This has gone round {STEP_BUDGET:,} times, and seems never to stop. Give it a way to end.")


def _out_of_effort() -> NoReturn:
    mend = "Give it a way to end, or name a result with `let` or `where` so that it is worked out only once."
    raise Failure(f"This has taken {MOST_EFFORT:,} small steps, and seems never to stop. {mend}")
