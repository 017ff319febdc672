"""Checks charts, two-way charts and boards."""

import re
from dataclasses import replace

from tipoff.checker.calls import Chart
from tipoff.checker.cases import refuse_other_keys
from tipoff.checker.checker import Checker, Scope
from tipoff.checker.conversions import one_type
from tipoff.checker.declarations import dice_at, labels_at
from tipoff.checker.formulas import formula, template
from tipoff.checker.grid_axes import axis_of
from tipoff.checker.rows import Rolls, is_among, read_rows
from tipoff.checker.signatures import open_routine
from tipoff.checker.steps import check_steps
from tipoff.checker.word_charts import word_results
from tipoff.errors import AlreadyReported, Place, mistake
from tipoff.ir.build import choose, const, literal, local, pass_on, perform
from tipoff.ir.operations import Function
from tipoff.ir.tree import Assign, Block, Const, Expr, Give, Lookup, Note, Routine, Say, Var
from tipoff.language.fields import read_value
from tipoff.language.located import range_at, rolls_with_zero
from tipoff.language.ranges import is_labels
from tipoff.model.dice import Dice
from tipoff.model.nodes import Mapping, Node, Scalar, as_mapping, as_scalar, single
from tipoff.model.ranges import ANY_NUMBER, Column, Range
from tipoff.model.reasons import Subject
from tipoff.model.types import NOTHING, NUMBER, TEXT, ColumnOf, Labels, Record, Type, present
from tipoff.ruleset.book import Definition
from tipoff.ruleset.grids import cell_by_cell, headings_of


def check_chart(checker: Checker, definition: Definition) -> Chart:
    body, place = definition.body, definition.place
    dice, key, rolls = _domain(checker, definition)
    rows = body.mapping("rows")
    covered = _covered(rows, dice, key, rolls, place)
    scope = replace(open_routine(checker, definition), may_act=True)
    rolled = Var("rolled", key)
    scope.routine.params.insert(0, rolled)
    scope = scope.with_vars(rolled)
    places: dict[object, Place] = {
        roll: row.place for each, (row, _) in zip(covered, rows, strict=True) for roll in each
    }
    subject = Subject(definition.name, place, NOTHING, places, quiet=body.flag("quiet"), called=body.text("called"))
    if "columns" in body:
        return _grid(scope, definition, Chart(dice, key, subject, scope.routine), covered)
    if "across" in body:
        raise mistake(body.key("across"), "missing-key", "List the headings of this chart under `columns:`.")
    if "gives" not in body and any(isinstance(node, Mapping) for _, node in rows):
        subject = replace(subject, quiet=False)
        scope.routine.acts, scope.routine.kind = True, "board"
        checker.postpone(lambda: _route(scope, covered, [_board_row(scope, node, subject) for _, node in rows]))
        return Chart(dice, key, subject, scope.routine)
    wanted = scope.routine.returns if "gives" in body else None
    results, kind = word_results(scope, definition) or _results(scope, rows, wanted)
    subject = replace(subject, type=kind)
    return Chart(dice, key, subject, _content(scope, covered, results, subject))


def _covered(rows: Mapping, dice: Dice | None, key: Type, rolls: Range | None, place: Place) -> list[Rolls]:
    zero = dice.zero if dice and rolls and 0 not in rolls else 0
    return read_rows(as_mapping(rolls_with_zero(rows, zero)), key, rolls, place)


def _content(scope: Scope, covered: list[Rolls], results: list[Expr], subject: Subject) -> Const | Routine:
    rolled = scope.vars["rolled"]
    values = [result.value for result in results if isinstance(result, Const)]
    if len(values) == len(results) and not (scope.definition and "given" in scope.definition.body):
        return const(Column(zip(covered, values, strict=True)), ColumnOf(subject.type, rolled.type), subject.place)
    scope.routine.returns = subject.type
    _route(scope, covered, [_formula_row(rolled, result, subject) for result in results])
    return scope.routine


def _grid(scope: Scope, definition: Definition, whole: Chart, covered: list[Rolls]) -> Chart:
    """Each column is a chart of its own, and the whole is a routine of the roll and the column, which picks one."""
    checker, body, place, routine = scope.checker, definition.body, definition.place, scope.routine
    if not (headings := headings_of(body)):
        raise mistake(body.key("columns"), "missing-key", "List the headings here, as in `[A, B, C]`.")
    if len(headings) == 1 and (named := checker.book.find(headings[0].text, place, "type")) and named.kind == "labels":
        meant = f"[{', '.join(checker.meaning(named, Labels).printed)}]"
        raise mistake(body["columns"].place, "wrong-shape", f"List the headings in their order: `{meant}`.", meant)
    dice, key, rolls = _across(checker, definition, headings)
    picks = _covered(Mapping(tuple((each, each) for each in headings), place), dice, key, rolls, body["columns"].place)
    routine.params.insert(1, column := Var("column", key))
    scope, cells = scope.with_vars(column), _cell_by_cell(definition)
    wanted = routine.returns if "gives" in body else None
    results, kind = word_results(scope, cells) or _results(scope, cells.body.mapping("rows"), wanted)
    if cells in checker.words:
        checker.words[definition] = checker.words.pop(cells)
    columns, blocks = {}, list[Block]()
    for at, heading in enumerate(headings):
        name = f"{definition.name}, column {heading.text},"
        subject = replace(whole.subject, name=name, type=kind, column_of=(definition.name, heading.text))
        content = _content(replace(scope, routine=replace(routine)), covered, results[at :: len(headings)], subject)
        columns[heading.text] = replace(whole, subject=subject, content=content)
        if isinstance(content, Routine):
            cell: Expr = pass_on(content, routine.params, place)
        else:
            cell = Lookup(kind, place, (content, local(routine.params[0], place)), subject)
        blocks.append((Give(place, (cell,)),))
    picked = local(column, place)
    tests = [is_among(picked, each, place) for each in picks]
    routine.returns, routine.body = kind, choose(place, tests, [*blocks, (perform(place, Function.NO_ROW, picked),)])
    return replace(whole, subject=replace(whole.subject, type=kind), columns=columns, column_dice=dice)


def _cell_by_cell(grid: Definition) -> Definition:
    """As a chart with a row for each cell, so that the cells come to one type."""
    rows, headings = grid.body.mapping("rows"), headings_of(grid.body)
    if not headings:
        return grid
    body = grid.body.with_entry(grid.body.key("rows"), cell_by_cell(rows, headings))
    return replace(grid, body=body, replaces=grid.replaces and _cell_by_cell(grid.original))


def _across(checker: Checker, grid: Definition, headings: list[Scalar]) -> tuple[Dice | None, Type, Range | None]:
    if "across" not in grid.body:
        return None, *axis_of(checker, f"column of {grid.name}", headings)
    named = grid.body.scalar("across")
    is_dice = (
        is_labels(named.text) and named.text != "number" and not checker.book.find(named.text, named.place, "type")
    )
    return _domain(checker, replace(grid, body=single("roll" if is_dice else "over", named)))


def _domain(checker: Checker, definition: Definition) -> tuple[Dice | None, Type, Range | None]:
    body = definition.body
    if "columns" in body and "roll" not in body and "over" not in body and body.mapping("rows").pairs:
        return None, *axis_of(checker, f"row of {definition.name}", [key for key, _ in body.mapping("rows")])
    if ("roll" in body) == ("over" in body):
        raise mistake(definition.place, "missing-key", "A chart needs either `roll:` with its dice, or `over:`.")
    if "over" in body:
        over = body.scalar("over")
        if over.text == "number":
            return None, NUMBER, ANY_NUMBER
        return (None, labels_at(checker, over), None) if is_labels(over.text) else (None, NUMBER, range_at(over))
    if re.search(r"[-+]", roll := body.text("roll")):
        mend = f"To add to a roll, write `over: number` here, and read the chart with `{definition.name}[roll {roll}]`."
        raise mistake(body["roll"].place, "bad-value", f"`roll` names the dice alone. {mend}")
    dice = dice_at(checker, body.scalar("roll"))
    if isinstance(kind := checker.dice_types[dice], Record):
        message = f"`{dice.name}` are read apart, and a chart needs one number. Use dice with `read: sum`."
        raise mistake(body["roll"].place, "wrong-type", message)
    return dice, kind, dice.rolls if dice.gives_number else None


def _results(scope: Scope, rows: Mapping, wanted: Type | None) -> tuple[list[Expr], Type]:
    results: list[Expr] = []
    for _, node in rows:
        with scope.checker.findings.collecting():
            if wanted and isinstance(present(wanted), Record):
                results.append(const(read_value(node, wanted), wanted, node.place))
            elif wanted and present(wanted) is TEXT and (wanted is TEXT or as_scalar(node).text != "none"):
                results.append(template(scope, node))
            else:
                results.append(formula(scope, node, wanted, results[0].type if results else None))
    if len(results) < len(rows.pairs):
        raise AlreadyReported
    results, kind = one_type(results)
    return results, wanted or kind


def _formula_row(rolled: Var, result: Expr, subject: Subject) -> Block:
    place = result.place
    held = local(Var("result", result.type), place)
    note = Note(place, (local(rolled, place), held), subject=subject)
    return Assign(place, (held, result)), note, Give(place, (held,))


def _board_row(scope: Scope, node: Node, subject: Subject) -> Block:
    row, place = node if isinstance(node, Mapping) else None, node.place
    if row is None or not row.pairs:
        raise mistake(place, "wrong-shape", "The other rows of this board have `text:` or `do:`. Give this one too.")
    refuse_other_keys(row, ("text", "do"), "a board's row")
    note = Note(place, (local(scope.vars["rolled"], place), literal(None, place)), subject=subject)
    said = (Say(place, (template(scope, row["text"]),), topic=subject.name),) if "text" in row else ()
    return note, *said, *(check_steps(scope, row["do"]) if "do" in row else ())


def _route(scope: Scope, covered: list[Rolls], blocks: list[Block]) -> None:
    place = scope.routine.place
    rolled = local(scope.vars["rolled"], place)
    off_chart = perform(place, Function.NO_ROW, rolled)
    tests = tuple(is_among(rolled, rolls, place) for rolls in covered)
    scope.routine.body = choose(place, tests, (*blocks, (off_chart,)))
