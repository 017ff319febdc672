"""Checks the report's `entering`, which is about box scores that were kept by hand."""

from collections.abc import Callable

from tipoff.checker.checker import Checker, Scope, unreserved
from tipoff.checker.formulas import formula, template
from tipoff.checker.season_report import counter_names, entry_reading
from tipoff.ir.build import literal
from tipoff.ir.operations import Operator
from tipoff.ir.tree import Expr, Op
from tipoff.model.entering import FINAL_SCORE, LEVEL_PERIODS, PERIODS, Entering, OfColumns
from tipoff.model.nodes import Mapping, Node, Scalar, as_mapping
from tipoff.model.types import FLAG, NUMBER, TEXT, Type, maybe

_ALWAYS = ("players",)


def check_entering(checker: Checker, key: Scalar, entering: Mapping, kept: list[str]) -> Entering:
    columns = [unreserved(each) for each in entering.scalars("columns")]
    counters = counter_names(checker, [*kept, *columns, FINAL_SCORE, PERIODS, LEVEL_PERIODS])
    names = [name for name in counters if name not in _ALWAYS]

    def entry(build: Callable[[Scope], Expr]) -> OfColumns:
        # A house rule may make a limit depend on the state of play, which here is as it stands at the start.
        return OfColumns(*entry_reading(checker, key, _ALWAYS, names, build, before_play=False))

    def worked(node: Node, kind: Type) -> OfColumns:
        return entry(lambda scope: formula(scope, node, kind))

    def check(body: Mapping) -> OfColumns:
        def verdict(scope: Scope) -> Expr:
            parts = (formula(scope, body["holds"], FLAG), literal(None, body.place), template(scope, body["else"]))
            return Op(maybe(TEXT), body.place, parts, Operator.CHOICE)

        return entry(verdict)

    ways = entering.mapping("works_out")
    for name, _ in ways:
        if name.text not in names:
            raise name.unknown("unknown-name", f"There is no statistic called `{name.text}`.", names)
    return Entering(
        columns,
        [(name, worked(way, NUMBER)) for name in ways.names for way in ways.scalars(name)],
        [check(as_mapping(body)) for _, body in entering.mapping("line_checks")],
        [check(as_mapping(body)) for _, body in entering.mapping("side_checks")],
        [check(as_mapping(body)) for _, body in entering.mapping("score_checks")],
        worked(entering["score"], NUMBER) if "score" in entering else None,
        [worked(sign, FLAG) for sign in entering.scalars("overtime")],
        may_tie=not entering.flag("needs_winner"),
    )
