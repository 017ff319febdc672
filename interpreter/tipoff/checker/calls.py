"""Checks calls, rolls, draws and look-ups."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from tipoff.checker import functions
from tipoff.checker.conversions import convert, listed, unusable
from tipoff.checker.declarations import type_of_roll
from tipoff.checker.formula_context import Formula
from tipoff.checker.grid_reading import heading_at, row_and_column
from tipoff.checker.missing_arguments import lacking
from tipoff.checker.ordinary_dice import ordinary_dice
from tipoff.errors import FileError, mistake
from tipoff.ir.build import call, const, pass_on
from tipoff.ir.operations import Function, Operator
from tipoff.ir.tree import Const, Expr, Helper, Lookup, Op, Part, Roll, Routine, Var
from tipoff.language.syntax import Syntax
from tipoff.model.dice import Dice
from tipoff.model.reasons import Subject
from tipoff.model.types import NUMBER, PLAYER, SIDE, UNSET, ColumnOf, ListOf, Record, Type
from tipoff.ruleset.book import CARD_OF, Definition, a_kind


@dataclass
class Chart:
    """A chart of constants is a column; one with formulas or steps is a routine of the roll."""

    dice: Dice | None
    key: Type
    subject: Subject
    content: Const | Routine
    columns: dict[str, "Chart"] = field(default_factory=dict)
    """Those of a two-way chart, by heading. Its routine takes the column after the roll."""
    column_dice: Dice | None = None


def bind(
    reader: Formula,
    name: Syntax,
    params: Sequence[Var],
    defaults: dict[Var, Expr],
    given: Sequence[Syntax],
    leading: Expr | None = None,
) -> list[Expr]:
    """Match arguments to parameters, by position and then by name."""
    usage = f"{name.text}({', '.join(param.name for param in params if not (leading and param.name == 'rolled'))})"
    bound = {params[0]: convert(leading, params[0].type)} if leading else {}
    for argument in given:
        free = [param for param in params if param not in bound]
        if argument.kind == "named":
            word, argument = argument.parts
            names, free = [param.name for param in free], [param for param in free if param.name == word.text]
            if not free:
                message = f"`{usage}` has no `{word.text}` left to give."
                raise reader.word(word).unknown("wrong-arguments", message, names)
        if not free:
            raise mistake(reader.at(argument), "wrong-arguments", f"This is one too many for `{usage}`. Remove it.")
        bound[free[0]] = _as_argument(reader.check(argument, free[0].type), free[0], usage)
    free = [param for param in params if param not in bound]
    if missing := [param for param in free if param not in defaults]:
        raise lacking(reader, name, given, free, missing, "roll " if isinstance(leading, Roll) else "")
    return [bound.get(param) or defaults[param] for param in params]


def _as_argument(value: Expr, param: Var, usage: str) -> Expr:
    try:
        return convert(value, param.type)
    except FileError as error:
        (found,) = error.findings
        if found.code != "wrong-type":
            raise
        raise mistake(found.place, found.code, f"{found.message} It stands for `{param.name}` in `{usage}`.") from None


def call_routine(
    reader: Formula, name: Syntax, routine: Routine, given: Sequence[Syntax], leading: Expr | None = None
) -> Expr:
    if routine.acts:
        reader.act(name, f"use the {routine.kind} `{routine.name}`")
    return call(routine, bind(reader, name, routine.params, routine.defaults, given, leading), reader.at(name))


def check_call(reader: Formula, syntax: Syntax, _: Type | None) -> Expr:
    name, given = syntax.parts[0], syntax.parts[1].parts
    checker, place = reader.scope.checker, reader.at(name)
    if name.text == "original":
        return _original(reader, name, given)
    definition = checker.find(name.text, place, "play", "name")
    if definition and definition.kind == "state":
        definition = checker.find(name.text, place, "play")
    if definition and definition.kind in ("play", "value", "decision"):
        return call_routine(reader, name, checker.meaning(definition, Routine), given)
    if definition and definition.kind == "chart" and "columns" in definition.body and len(given) > 1:
        return _read_grid(reader, name, checker.meaning(definition, Chart), given[:2], given[2:])
    if definition and definition.kind == "dice" and isinstance(throw := type_of_roll(checker, definition), Record):
        return _construct(reader, name, throw, given)
    if (layout := checker.find(name.text, place, "type")) and layout.kind != "labels":
        return _construct(reader, name, checker.meaning(layout, Record), given)
    if name.text in CARD_OF.values():
        return _construct(reader, name, checker.card(name.text), given)
    if name.text in functions.NAMES:
        return functions.check_function(reader, name, given)
    uses = {"event": "announce NAME(...)", "chart": "", "dice": "roll NAME", "state": "NAME"}
    for other in checker.book.called(name.text):
        if other.kind in uses:
            mend = uses[other.kind].replace("NAME", name.text) or _ways_to_read(other)
            raise mistake(reader.word(name), "wrong-type", f"`{name.text}` is {a_kind(other.kind)}. Write `{mend}`.")
    known = [*(each.name for each in checker.book.of_kind("play", "value", "decision")), *functions.NAMES]
    message = f"There is no play or value called `{name.text}`."
    raise reader.word(name).unknown("unknown-name", message, known, "Define it, or check its spelling.")


def _original(reader: Formula, name: Syntax, given: Sequence[Syntax]) -> Expr:
    """The definition that this one replaces. Without arguments, it gets the same ones."""
    checker, current = reader.scope.checker, reader.scope.definition
    rank = checker.book.rank_of(reader.at(name))
    while current and checker.book.rank_of(current.place) >= rank:
        current = current.replaces
    if current is None or current.kind not in ("play", "value"):
        message = "`original()` works only in a play or value that replaces another. Call that one by name."
        raise mistake(reader.word(name), "unknown-name", message)
    routine = checker.meaning(current, Routine)
    if given:
        return call_routine(reader, name, routine, given)
    return pass_on(routine, reader.scope.routine.params[: len(routine.params)], reader.at(name))


def _construct(reader: Formula, name: Syntax, record: Record, given: Sequence[Syntax]) -> Expr:
    place = reader.at(name)
    params = {Var(each.name, each.type): each for each in record.written_fields}
    defaults: dict[Var, Expr] = {
        param: const(each.default, each.type, place)
        for param, each in params.items()
        if each.default is not UNSET or each.has_formula
    }
    return reader.scope.checker.construct(record, bind(reader, name, list(params), defaults, given), place)


def check_roll(reader: Formula, syntax: Syntax, _: Type | None) -> Expr:
    name, given = syntax.parts[0], syntax.parts[1].parts
    checker, place = reader.scope.checker, reader.at(syntax)
    word = reader.word(name)
    rolled = ordinary_dice(checker, word) or checker.require(word, "name", "dice", "chart")
    reader.act(syntax, "roll dice")
    if isinstance(rolled, Dice) or rolled.kind == "dice":
        bind(reader, name, [], {}, given)
        dice = rolled if isinstance(rolled, Dice) else checker.meaning(rolled, Dice)
        return Roll(checker.dice_types[dice], place, (), dice)
    chart = checker.meaning(rolled, Chart)
    if chart.dice is None:
        message = f"`{name.text}` has no dice. Give it `roll:`, or read it with `{name.text}[...]`."
        raise mistake(place, "wrong-type", message)
    roll = Roll(chart.key, place, (), chart.dice)
    if not (chart.columns and isinstance(grid := chart.content, Routine)):
        return _read_chart(reader, name, chart, roll, given)
    across = grid.params[1].type
    if chart.column_dice and len(given) <= len(grid.params) - 2:
        return _cell(reader, name, grid, (roll, Roll(across, place, (), chart.column_dice)), given)
    if not given:
        raise _lacks_column(reader, name, chart)
    column = given[0].parts[1] if given[0].kind == "named" and given[0].parts[0].text == "column" else given[0]
    return _cell(reader, name, grid, (roll, heading_at(reader, column, across)), given[1:])


def _cell(reader: Formula, name: Syntax, grid: Routine, keys: Sequence[Expr], given: Sequence[Syntax]) -> Expr:
    if grid.acts:
        reader.act(name, f"use the chart `{grid.name}`")
    return call(grid, (*keys, *bind(reader, name, grid.params[2:], grid.defaults, given)), reader.at(name))


def _read_grid(reader: Formula, name: Syntax, chart: Chart, keys: Sequence[Syntax], given: Sequence[Syntax]) -> Expr:
    grid = chart.content
    assert isinstance(grid, Routine)
    if len(keys) == 1 and given:
        keys, given = (keys[0], given[0]), given[1:]
    if len(keys) != 2 or any(each.kind == "named" for each in keys):
        raise _lacks_column(reader, name, chart)
    return _cell(reader, name, grid, row_and_column(reader, keys, chart.key, grid.params[1].type), given)


def _lacks_column(reader: Formula, name: Syntax, chart: Chart) -> FileError:
    ways = f"`roll {name.text}(COLUMN)`, or " if chart.dice else ""
    message = f"`{name.text}` is read by a row and a column. Write {ways}`{name.text}[ROW, COLUMN]`."
    return mistake(reader.word(name), "wrong-arguments", f"{message} Its columns are {', '.join(chart.columns)}.")


def _read_chart(reader: Formula, name: Syntax, chart: Chart, roll: Expr, given: Sequence[Syntax]) -> Expr:
    if isinstance(chart.content, Routine):
        return call_routine(reader, name, chart.content, given, roll)
    bind(reader, name, [], {}, given)
    return Lookup(chart.subject.type, reader.at(name), (chart.content, roll), chart.subject)


def _ways_to_read(chart: Definition) -> str:
    given = ", ".join(chart.body.mapping("given").names)
    if "columns" in chart.body:
        return f"roll {chart.name}(COLUMN)" if "roll" in chart.body else f"{chart.name}[ROW, COLUMN]"
    named = f"{chart.name}({given})" if given else chart.name
    return f"roll {named}`, or for one row `{named}[7]" if "roll" in chart.body else f"{named}[...]"


def whole_chart(reader: Formula, name: Syntax, definition: Definition) -> Expr:
    content = reader.scope.checker.meaning(definition, Chart).content
    if isinstance(content, Routine):
        message = f"`{name.text}` has formulas, so it is read a row at a time. Write `{_ways_to_read(definition)}`."
        raise mistake(reader.word(name), "wrong-type", message)
    return const(content.value, content.type, reader.at(name))


def check_index(reader: Formula, syntax: Syntax, _: Type | None) -> Expr:
    holder_syntax, key = syntax.parts
    checker, place = reader.scope.checker, reader.at(syntax)
    keys = key.parts if key.kind == "group" else (key,)
    first = holder_syntax
    if first.kind == "index":
        first, keys = first.parts[0], (first.parts[1], *keys)
    name, given = (first.parts[0], first.parts[1].parts) if first.kind == "call" else (first, ())
    if name.kind == "name" and name.text not in reader.scope.vars:
        definition = checker.find(name.text, place, "name")
        if definition and definition.kind == "chart":
            chart = checker.meaning(definition, Chart)
            if chart.columns:
                return _read_grid(reader, name, chart, keys, given)
            if first is holder_syntax:
                return _read_chart(reader, name, chart, reader.need(key, chart.key), given)
    holder = listed(reader.check(holder_syntax))
    if isinstance(record := holder.type, Record):
        columns = [at for at, each in enumerate(record.fields) if isinstance(each.type, ColumnOf)]
        if len(columns) == 1:
            holder = Part(record.fields[columns[0]].type, place, (holder,), columns[0])
    if isinstance(holder.type, ColumnOf):
        title = name.text if first is holder_syntax else ""
        if holder_syntax.kind == "field":
            title = holder_syntax.parts[-1].text
        subject = Subject(title or "column", place, holder.type.item)
        return Lookup(holder.type.item, place, (holder, reader.need(key, holder.type.key)), subject)
    if isinstance(holder.type, ListOf):
        return Helper(holder.type.item, place, (holder, reader.need(key, NUMBER)), Function.ITEM_AT)
    if holder.type is SIDE and (slots := checker.slots()):
        return Op(PLAYER, place, (holder, reader.need(key, slots)), Operator.IN_SLOT)
    raise unusable(holder, "a chart, a column, a list or a side")
