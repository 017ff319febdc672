"""The functions built into the language. Their bodies are in runtime/helpers.py and runtime/fitting.py."""

from collections.abc import Callable, Sequence

from tipoff.checker.conversions import as_list, convert, wrong_type
from tipoff.checker.declarations import MOST_THROWS, count_throws, dice_at
from tipoff.checker.formula_context import ANY_LIST, Formula
from tipoff.errors import Place, mistake
from tipoff.ir.tree import Expr, Given, Helper, Op, const
from tipoff.language.syntax import Syntax
from tipoff.model.types import (
    FLAG,
    NOTHING,
    NUMBER,
    PLAYER,
    RANGE,
    SIDE,
    TEXT,
    ColumnOf,
    Labels,
    ListOf,
    Maybe,
    PileOf,
    Record,
    Type,
    maybe,
)

NUMBERS = ListOf(NUMBER)
_PLAIN: dict[str, tuple[tuple[Type, ...], Type, str]] = {
    "abs(number)": ((NUMBER,), NUMBER, "abs"),
    "round(number)": ((NUMBER,), NUMBER, "round_whole"),
    "round(number, places)": ((NUMBER, NUMBER), NUMBER, "round_to"),
    "floor(number)": ((NUMBER,), NUMBER, "floor"),
    "ceiling(number)": ((NUMBER,), NUMBER, "ceiling"),
    "power(number, exponent)": ((NUMBER, NUMBER), NUMBER, "power"),
    "clamp(number, lowest, highest)": ((NUMBER, NUMBER, NUMBER), NUMBER, "clamp"),
    "total(numbers)": ((NUMBERS,), NUMBER, "total"),
    "average(numbers)": ((NUMBERS,), NUMBER, "average"),
    "chance(conditions)": ((ListOf(FLAG),), NUMBER, "average"),
    "chance(range, rolls)": ((RANGE, NUMBERS), NUMBER, "chance_of"),
    "fit(share, rolls, among, most)": ((NUMBER, NUMBERS, RANGE, NUMBER), RANGE, "fit"),
    "fit_run(share, rolls, among)": ((NUMBER, NUMBERS, RANGE), RANGE, "fit_run"),
    "split(range, weights)": ((RANGE, NUMBERS), ListOf(RANGE), "split"),
    "padded(number, digits)": ((NUMBER, NUMBER), TEXT, "padded"),
    "joined(texts, between)": ((ListOf(TEXT), TEXT), TEXT, "joined"),
}
"""By usage: the types taken, the type given, and the helper."""

_Generic = Callable[[Formula, Place, Sequence[Syntax]], Expr]


def _extreme(name: str) -> _Generic:
    def check(self: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
        if len(given) == 1:
            return Helper(NUMBER, place, (self.need(given[0], NUMBERS),), f"{name}_of")
        return Helper(NUMBER, place, tuple(self.need(each, NUMBER) for each in given), name)

    return check


def _count(self: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    things = self.check(given[0], ANY_LIST)
    if things.type is not RANGE and not isinstance(things.type, PileOf):
        as_list(things)
    return Helper(NUMBER, place, (things,), "count")


def _take(self: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    items = as_list(self.check(given[0], ANY_LIST))[0]
    return Helper(items.type, place, (items, self.need(given[1], NUMBER)), "take")


def _place_in(self: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    items, item_type = as_list(self.check(given[0], ANY_LIST))
    return Helper(NUMBER, place, (items, self.need(given[1], item_type)), "place_in")


def _at_random(self: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    self.act(given[0], "pick at random")
    items, item_type = as_list(self.check(given[0], ANY_LIST))
    return Helper(item_type, place, (items, const(place, NOTHING, place)), "at_random", acts=True)


def _column(self: Formula, syntax: Syntax) -> tuple[Expr, Type]:
    column = self.check(syntax)
    if not isinstance(column.type, ColumnOf) or column.type.key is not NUMBER:
        raise wrong_type(column, "a chart or a column", isinstance(column.type, Maybe))
    return column, column.type.item


def _rolls(self: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    column, item_type = _column(self, given[0])
    if len(given) == 1:
        return Helper(RANGE, place, (column,), "all_rolls")
    return Helper(RANGE, place, (column, self.need(given[1], item_type)), "rolls_of")


def _band(self: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    return Helper(RANGE, place, (_column(self, given[0])[0], self.need(given[1], NUMBER)), "band")


def _make_column(self: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    results, item_type = as_list(self.check(given[1], ANY_LIST))
    return Helper(ColumnOf(item_type), place, (self.need(given[0], ListOf(RANGE)), results), "make_column")


def _reassigned(self: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    column, item_type = _column(self, given[0])
    return Helper(
        column.type, place, (column, self.need(given[1], RANGE), self.need(given[2], item_type)), "reassigned"
    )


def _player(self: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    sides = (Given(SIDE, place, (), name) for name in ("away", "home"))
    return Helper(PLAYER, place, (*sides, self.need(given[0], TEXT)), "player_named")


def _shift(self: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    label = self.check(given[0])
    if not isinstance(label.type, Labels):
        raise wrong_type(label, "a label", isinstance(label.type, Maybe))
    order = const(list(label.type.printed), ListOf(label.type), place)
    return Helper(label.type, place, (order, label, self.need(given[1], NUMBER)), "shift")


def _top(self: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    pile = self.check(given[0])
    if not isinstance(pile.type, PileOf):
        raise wrong_type(pile, "a pile")
    return Helper(maybe(pile.type.card), place, (pile,), "top")


def _all_equal(self: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    things = self.check(given[0], ANY_LIST)
    if isinstance(things.type, Record):
        return Op(FLAG, place, (things,), "all parts equal")
    return Helper(FLAG, place, (as_list(things)[0],), "all_equal")


def _outcomes(self: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    dice = dice_at(self.scope.checker, self.word(given[0]))
    if count_throws(dice) > MOST_THROWS:
        raise mistake(place, "bad-value", f"`{dice.name}` can fall in too many ways to list. Use fewer dice.")
    return const(
        [dice.reading(iter(throw)) for throw in dice.throws()], ListOf(self.scope.checker.dice_types[dice]), place
    )


_GENERIC: dict[str, _Generic] = {
    **{f"{name}({args})": _extreme(name) for name in ("max", "min") for args in ("numbers", "a, b", "a, b, c")},
    "count(things)": _count,
    "take(list, how_many)": _take,
    "place_in(list, item)": _place_in,
    "at_random(list)": _at_random,
    "rolls(column)": _rolls,
    "rolls(column, result)": _rolls,
    "column(ranges, results)": _make_column,
    "reassigned(column, rolls, result)": _reassigned,
    "band(column, roll)": _band,
    "shift(label, steps)": _shift,
    "player(name)": _player,
    "top(pile)": _top,
    "all_equal(dice)": _all_equal,
    "outcomes(dice)": _outcomes,
}
USAGES = [*_PLAIN, *_GENERIC]
NAMES = list(dict.fromkeys(usage.partition("(")[0] for usage in USAGES))


def check_function(self: Formula, name: Syntax, given: Sequence[Syntax]) -> Expr:
    place = self.at(name)
    usages = [usage for usage in USAGES if usage.startswith(f"{name.text}(")]
    usage = next((usage for usage in usages if usage.count(",") + 1 == len(given)), None)
    if usage is None or any(each.kind == "named" for each in given):
        raise mistake(place, "wrong-arguments", f"Write this as `{'` or `'.join(usages)}`.")
    if usage in _GENERIC:
        return _GENERIC[usage](self, place, given)
    params, result, helper = _PLAIN[usage]
    args = (convert(self.check(each, kind), kind) for each, kind in zip(given, params, strict=True))
    return Helper(result, place, tuple(args), helper)
