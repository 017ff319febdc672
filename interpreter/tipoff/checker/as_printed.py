"""A draft or a season's report has no game round it, so it reads each rating as printed, without its modifiers."""

from dataclasses import replace

from tipoff.checker.checker import Checker
from tipoff.ir.tree import Attribute, Call, Expr, Routine, rewritten, with_args


def read_cards_as_printed(checker: Checker) -> None:
    """The values that they call are copied, since a game may call those too."""
    fields = {routine: field for field, routine in checker.ratings.items()}
    if not fields:
        return
    copies: dict[Routine, Routine] = {}

    def in_expr(expr: Expr) -> Expr:
        expr = with_args(expr, map(in_expr, expr.args))
        if not isinstance(expr, Call):
            return expr
        if field := fields.get(expr.routine):
            return Attribute(expr.type, expr.place, expr.args, field)
        if expr.routine not in copies:
            copies[expr.routine] = copy = replace(expr.routine)
            copy.body = rewritten(copy.body, in_expr)
        return replace(expr, routine=copies[expr.routine])

    for entry in checker.entries.values():
        if entry.before_play:
            entry.body = rewritten(entry.body, in_expr)
