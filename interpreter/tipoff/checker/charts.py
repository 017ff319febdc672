"""Checks charts, boards and decks."""

import re
from dataclasses import replace

from tipoff.checker.calls import Chart
from tipoff.checker.checker import Checker, Scope
from tipoff.checker.conversions import one_type
from tipoff.checker.declarations import dice_at, labels_at
from tipoff.checker.formulas import formula, template
from tipoff.checker.rows import Rolls, is_among, read_rows
from tipoff.checker.signatures import open_routine
from tipoff.checker.steps import check_steps
from tipoff.checker.word_charts import word_results
from tipoff.errors import AlreadyReported, mistake
from tipoff.ir.build import choose, const, literal, local, perform
from tipoff.ir.operations import Function
from tipoff.ir.tree import Assign, Block, Const, Expr, Give, Note, Say, Var
from tipoff.language.fields import read_value
from tipoff.language.located import range_at, rolls_with_zero
from tipoff.language.ranges import is_labels
from tipoff.model.dice import Dice
from tipoff.model.nodes import Mapping, Node, as_mapping, as_scalar
from tipoff.model.ranges import ANY_NUMBER, Column, Range
from tipoff.model.reasons import Subject
from tipoff.model.types import NOTHING, NUMBER, TEXT, ColumnOf, Record, Type, present
from tipoff.ruleset.book import Definition


def check_chart(checker: Checker, definition: Definition) -> Chart:
    body, place = definition.body, definition.place
    dice, key, rolls = _domain(checker, definition)
    rows = body.mapping("rows")
    zero = dice.zero if dice and rolls and 0 not in rolls else 0
    covered = read_rows(as_mapping(rolls_with_zero(rows, zero)), key, rolls, place)
    scope = replace(open_routine(checker, definition), may_act=True)
    rolled = Var("rolled", key)
    scope.routine.params.insert(0, rolled)
    scope = scope.with_vars(rolled)
    places = {roll: row.place for each, (row, _) in zip(covered, rows, strict=True) for roll in each}
    is_board = "gives" not in body and any(isinstance(node, Mapping) for _, node in rows)
    if is_board:
        subject = Subject(definition.name, place, NOTHING, dict(places.items()), called=body.text("called"))
        scope.routine.acts, scope.routine.kind = True, "board"
        checker.postpone(lambda: _route(scope, covered, [_board_row(scope, node, subject) for _, node in rows]))
        return Chart(dice, key, subject, scope.routine)
    wanted = scope.routine.returns if "gives" in body else None
    results, kind = word_results(scope, definition) or _results(scope, rows, wanted)
    subject = Subject(
        definition.name, place, kind, dict(places.items()), quiet=body.flag("quiet"), called=body.text("called")
    )
    values = [result.value for result in results if isinstance(result, Const)]
    if len(values) == len(results) and "given" not in body:
        column = Column(zip(covered, values, strict=True))
        return Chart(dice, key, subject, const(column, ColumnOf(kind, key), place))
    scope.routine.returns = kind
    _route(scope, covered, [_formula_row(rolled, result, subject) for result in results])
    return Chart(dice, key, subject, scope.routine)


def _domain(checker: Checker, definition: Definition) -> tuple[Dice | None, Type, Range | None]:
    body = definition.body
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
    for key, _ in row.without("text", "do"):
        raise key.unknown("unknown-key", f"`{key.text}` does not belong in a board's row.", ("text", "do"))
    note = Note(place, (local(scope.vars["rolled"], place), literal(None, place)), subject=subject)
    said = (Say(place, (template(scope, row["text"]),), topic=subject.name),) if "text" in row else ()
    return note, *said, *(check_steps(scope, row["do"]) if "do" in row else ())


def _route(scope: Scope, covered: list[Rolls], blocks: list[Block]) -> None:
    place = scope.routine.place
    rolled = local(scope.vars["rolled"], place)
    off_chart = perform(place, Function.NO_ROW, rolled)
    tests = tuple(is_among(rolled, rolls, place) for rolls in covered)
    scope.routine.body = choose(place, tests, (*blocks, (off_chart,)))
