"""Tells a chart of plain words from a chart of formulas."""

from dataclasses import replace

from tipoff.checker.checker import Scope
from tipoff.checker.conversions import one_type
from tipoff.checker.formulas import formula
from tipoff.checker.plain_words import wordy_rows
from tipoff.errors import FileError
from tipoff.ir.build import const, literal
from tipoff.ir.tree import Expr
from tipoff.model.nodes import Scalar
from tipoff.model.types import NONE, Labels, Type
from tipoff.ruleset.book import Definition


def word_results(scope: Scope, chart: Definition) -> tuple[list[Expr], Type] | None:
    """The rows as labels of the chart's own, if it was first written in plain words."""
    rows, first = chart.body.mapping("rows"), chart.original.body
    if "gives" in chart.body or "gives" in first or not _are_words(scope, wordy_rows(first.mapping("rows"))):
        return None
    results = [node for _, node in rows if isinstance(node, Scalar) and node.text]
    if len(results) < len(rows.pairs):
        return None
    spelling = {each.text.casefold(): each.text for each in reversed(results)}
    in_order = (spelling[each.text.casefold()] for each in results if each.text != "none")
    words = Labels(chart.name, {each: each for each in in_order}, are_words=True)
    scope.checker.words[chart] = words

    def label(row: Scalar) -> Expr:
        return (
            literal(None, row.place) if row.text == "none" else const(spelling[row.text.casefold()], words, row.place)
        )

    return one_type([label(each) for each in results])


def _are_words(scope: Scope, rows: list[Scalar]) -> bool:
    """Not if they make sense as formulas, or would but for a slip of spelling in a few."""
    if not rows:
        return False
    scope = replace(scope, routine=replace(scope.routine))
    understood: list[Expr] = []
    slips = 0
    for row in rows:
        try:
            understood.append(formula(scope, row, hint=understood[0].type if understood else None))
        except FileError as error:
            slips += any(each.replacement and each.code in ("unknown-name", "unknown-label") for each in error.findings)
    known = [each for each in understood if each.type is not NONE]
    if len(understood) + slips < len(rows) or len(known) <= slips > 0:
        return True
    try:
        one_type(understood)
    except FileError:
        return True
    return False
