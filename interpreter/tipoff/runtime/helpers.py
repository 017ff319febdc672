"""All that compiled rules can call, besides one another and the table."""

import math
import operator
from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial, reduce
from typing import Any, NoReturn, TypeVar

from tipoff.model.arithmetic import total
from tipoff.model.notation import print_value
from tipoff.model.ranges import MOST_NUMBERS, Column, Range
from tipoff.model.types import LARGEST, UNSET
from tipoff.runtime import fitting, piles, sides
from tipoff.runtime.failure import Failure

Number = TypeVar("Number", int, float)
MOST_ITEMS = 10_000


def fail(message: str) -> NoReturn:
    raise Failure(message)


def bounded(number: Number) -> Number:
    if not -LARGEST < number < LARGEST:
        raise OverflowError
    return number


def short(text: str) -> str:
    if len(text) > MOST_ITEMS:
        fail(f"A text cannot hold over {MOST_ITEMS} characters.")
    return text


def no_row(roll: object) -> NoReturn:
    raise KeyError(roll)


def no_choice() -> NoReturn:
    fail("There is nothing to choose from here. Check first, or add `otherwise` and a fallback.")


def chosen(item: object) -> object:
    return no_choice() if item is UNSET else item


def ranked_by(items: list[Any], ranks: list[Any]) -> list[Any]:
    """Highest first. `sorted` asks for each item's key once, in order."""
    return sorted(items, key=partial(next, iter(ranks)), reverse=True)


@lru_cache(maxsize=64)
def stretch(low: float, high: float) -> Range:
    if high - low >= MOST_NUMBERS:
        fail(f"A range cannot hold over {MOST_NUMBERS} numbers.")
    return Range(range(math.ceil(low), math.floor(high) + 1))


def range_with(whole: Range, part: Range) -> Range:
    return Range(whole | part)


def range_without(whole: Range, part: Range) -> Range:
    return Range(whole - part)


def list_with(whole: list[Any], part: list[Any]) -> list[Any]:
    if len(whole) + len(part) > MOST_ITEMS:
        fail(f"A list cannot be joined to over {MOST_ITEMS} items.")
    return whole + part


def item_at(items: Sequence[Any], number: float) -> Any:
    if not 1 <= number <= len(items) or number % 1:
        fail(f"There is no item {number:g} in a list of {len(items)}. The first is 1.")
    return items[int(number) - 1]


def place_in(items: list[Any], item: object) -> int:
    return items.index(item) + 1 if item in items else 0


def round_whole(number: float) -> int:
    """Halves go up, as they do on paper."""
    return math.floor(number + 0.5)


def round_to(number: float, places: float) -> float:
    scale = math.pow(10, places)
    return round_whole(number * scale) / scale


def clamp(number: float, lowest: float, highest: float) -> float:
    return min(max(number, lowest), highest)


def shift(order: list[str], label: str, steps: float) -> str:
    return order[int(clamp(order.index(label) + steps, 0, len(order) - 1))]


def column_from(*rolls_and_labels: Any) -> Column:
    return Column(zip(rolls_and_labels[::2], rolls_and_labels[1::2], strict=True))


def make_column(ranges: list[Range], results: list[object]) -> Column:
    if len(ranges) != len(results):
        fail(f"There are {len(ranges)} ranges and {len(results)} results. Give one result for each range.")
    return Column((rolls, result) for rolls, result in zip(ranges, results, strict=True) if rolls)


def reassigned(column: Column, rolls: Range, result: object) -> Column:
    """Rolls that the column does not have are passed over."""
    rows = [(Range(own - rolls), row) for own, row in column.rows] + [(Range(rolls & column.rolls), result)]
    return Column(sorted((row for row in rows if row[0]), key=lambda row: row[0].lowest))


def either(first: object, fallback: Callable[[], object]) -> object:
    return fallback() if first is None else first


def one_each(labels: Iterable[str], start: object) -> Column:
    return Column([(labels, start)])


_NAMED = (
    *(fail, no_row, no_choice, bounded, short, stretch, range_with, range_without, list_with),
    *(item_at, place_in, ranked_by, round_whole, round_to, clamp, shift, column_from, make_column, either, one_each),
    *(reassigned, chosen, total, abs, max, min, any, next, sorted),
    *(fitting.chance_of, fitting.fit, fitting.fit_run, fitting.split),
    *(piles.top, sides.set_lineup, sides.set_slot, sides.player_named),
)
HELPERS: dict[str, Callable[..., Any]] = {
    **{function.__name__: function for function in _NAMED},
    "memoized": lru_cache(maxsize=8192),
    "floor": math.floor,
    "ceiling": math.ceil,
    "power": math.pow,
    "count": len,
    "same": operator.eq,
    "text": lambda *pieces: short("".join(pieces)),
    "max_of": lambda numbers: max(numbers or no_choice()),
    "min_of": lambda numbers: min(numbers or no_choice()),
    "show": print_value,
    "rolls_of": Column.rolls_of,
    "all_rolls": lambda column: column.rolls,
    "band": lambda column, roll: column.bands[roll],
    "average": lambda numbers: total(numbers) / len(numbers),
    "share_true": lambda flags: flags.count(True) / len(flags),
    "all_equal": lambda items: all(item == items[0] for item in items),
    "take": lambda items, how_many: items[: max(0, int(how_many))],
    "padded": lambda number, digits: f"{round_whole(number):0{int(clamp(digits, 1, 20))}}",
    "joined": lambda texts, between: reduce(lambda text, more: short(text + between + more), texts) if texts else "",
}
