"""The functions built into the language. Their bodies are in runtime/helpers.py and runtime/fitting.py."""

from collections.abc import Callable, Sequence

from tipoff.checker.conversions import as_list, unusable, wrong_type
from tipoff.checker.declarations import MOST_THROWS, count_throws, dice_at
from tipoff.checker.formula_context import ANY_LIST, Formula
from tipoff.checker.piles import pile_behind
from tipoff.errors import Place, mistake
from tipoff.ir.build import const, every_label
from tipoff.ir.operations import Function, Operator, Provided
from tipoff.ir.tree import Expr, Given, Helper, Op
from tipoff.language.syntax import Syntax
from tipoff.model import types
from tipoff.model.types import FLAG, NUMBER, PLAYER, RANGE, SIDE, TEXT, Type

NUMBERS = types.ListOf(NUMBER)
_PLAIN: dict[str, tuple[tuple[Type, ...], Type, Function]] = {
    "abs(number)": ((NUMBER,), NUMBER, Function.ABS),
    "round(number)": ((NUMBER,), NUMBER, Function.ROUND_WHOLE),
    "round(number, places)": ((NUMBER, NUMBER), NUMBER, Function.ROUND_TO),
    "floor(number)": ((NUMBER,), NUMBER, Function.FLOOR),
    "ceiling(number)": ((NUMBER,), NUMBER, Function.CEILING),
    "power(number, exponent)": ((NUMBER, NUMBER), NUMBER, Function.POWER),
    "clamp(number, lowest, highest)": ((NUMBER, NUMBER, NUMBER), NUMBER, Function.CLAMP),
    "total(numbers)": ((NUMBERS,), NUMBER, Function.TOTAL),
    "average(numbers)": ((NUMBERS,), NUMBER, Function.AVERAGE),
    "chance(conditions)": ((types.ListOf(FLAG),), NUMBER, Function.SHARE_TRUE),
    "chance(range, rolls)": ((RANGE, NUMBERS), NUMBER, Function.CHANCE_OF),
    "fit(share, rolls, among, most)": ((NUMBER, NUMBERS, RANGE, NUMBER), RANGE, Function.FIT),
    "fit_run(share, rolls, among)": ((NUMBER, NUMBERS, RANGE), RANGE, Function.FIT_RUN),
    "split(range, weights)": ((RANGE, NUMBERS), types.ListOf(RANGE), Function.SPLIT),
    "padded(number, digits)": ((NUMBER, NUMBER), TEXT, Function.PADDED),
    "joined(texts, between)": ((types.ListOf(TEXT), TEXT), TEXT, Function.JOINED),
}
"""By usage: the types taken, the type given, and the helper."""

_Generic = Callable[[Formula, Place, Sequence[Syntax]], Expr]


def _extreme(name: str) -> _Generic:
    def check(reader: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
        if len(given) == 1:
            return Helper(NUMBER, place, (reader.need(given[0], NUMBERS),), Function[f"{name.upper()}_OF"])
        return Helper(NUMBER, place, tuple(reader.need(each, NUMBER) for each in given), Function[name.upper()])

    return check


def _count(reader: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    things = reader.check(given[0], ANY_LIST)
    things = pile_behind(things) or things
    if things.type is not RANGE and not isinstance(things.type, types.PileOf):
        as_list(things)
    return Helper(NUMBER, place, (things,), Function.COUNT)


def _take(reader: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    items = as_list(reader.check(given[0], ANY_LIST))[0]
    return Helper(items.type, place, (items, reader.need(given[1], NUMBER)), Function.TAKE)


def _place_in(reader: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    items, item_type = as_list(reader.check(given[0], ANY_LIST))
    return Helper(NUMBER, place, (items, reader.need(given[1], item_type)), Function.PLACE_IN)


def _at_random(reader: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    reader.act(given[0], "pick at random")
    items, item_type = as_list(reader.check(given[0], ANY_LIST))
    return Helper(item_type, place, (items,), Function.AT_RANDOM)


def _column(reader: Formula, syntax: Syntax) -> tuple[Expr, Type]:
    column = reader.check(syntax)
    if not isinstance(column.type, types.ColumnOf) or column.type.key is not NUMBER:
        raise unusable(column, "a chart or a column")
    return column, column.type.item


def _rolls(reader: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    column, item_type = _column(reader, given[0])
    if len(given) == 1:
        return Helper(RANGE, place, (column,), Function.ALL_ROLLS)
    return Helper(RANGE, place, (column, reader.need(given[1], item_type)), Function.ROLLS_OF)


def _band(reader: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    return Helper(RANGE, place, (_column(reader, given[0])[0], reader.need(given[1], NUMBER)), Function.BAND)


def _make_column(reader: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    results, item_type = as_list(reader.check(given[1], ANY_LIST))
    ranges = reader.need(given[0], types.ListOf(RANGE))
    return Helper(types.ColumnOf(item_type), place, (ranges, results), Function.MAKE_COLUMN)


def _reassigned(reader: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    column, item_type = _column(reader, given[0])
    operands = (column, reader.need(given[1], RANGE), reader.need(given[2], item_type))
    return Helper(column.type, place, operands, Function.REASSIGNED)


def _player(reader: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    sides = (Given(SIDE, place, (), name) for name in (Provided.AWAY, Provided.HOME))
    return Helper(PLAYER, place, (*sides, reader.need(given[0], TEXT)), Function.PLAYER_NAMED)


def _shift(reader: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    label = reader.check(given[0])
    if not isinstance(label.type, types.Labels):
        raise unusable(label, "a label")
    order = every_label(label.type, place)
    return Helper(label.type, place, (order, label, reader.need(given[1], NUMBER)), Function.SHIFT)


def _top(reader: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    pile = reader.check(given[0])
    pile = pile_behind(pile) or pile
    if not isinstance(pile.type, types.PileOf):
        raise wrong_type(pile, "a pile")
    return Helper(types.maybe(pile.type.card), place, (pile,), Function.TOP)


def _all_equal(reader: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    things = reader.check(given[0], ANY_LIST)
    if isinstance(things.type, types.Record):
        return Op(FLAG, place, (things,), Operator.ALL_PARTS_EQUAL)
    return Helper(FLAG, place, (as_list(things)[0],), Function.ALL_EQUAL)


def _outcomes(reader: Formula, place: Place, given: Sequence[Syntax]) -> Expr:
    dice = dice_at(reader.scope.checker, reader.word(given[0]))
    if count_throws(dice) > MOST_THROWS:
        raise mistake(place, "bad-value", f"`{dice.name}` can fall in too many ways to list. Use fewer dice.")
    readings = [dice.reading(iter(throw)) for throw in dice.throws()]
    return const(readings, types.ListOf(reader.scope.checker.dice_types[dice]), place)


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


def check_function(reader: Formula, name: Syntax, given: Sequence[Syntax]) -> Expr:
    place = reader.at(name)
    usages = [usage for usage in USAGES if usage.startswith(f"{name.text}(")]
    usage = next((usage for usage in usages if usage.count(",") + 1 == len(given)), None)
    if usage is None or any(each.kind == "named" for each in given):
        raise mistake(place, "wrong-arguments", f"Write this as `{'` or `'.join(usages)}`.")
    if usage in _GENERIC:
        return _GENERIC[usage](reader, place, given)
    params, result, helper = _PLAIN[usage]
    return Helper(result, place, tuple(map(reader.need, given, params)), helper)
