"""What decided a line, and the trace behind that, as lines of text."""

from tipoff.model.reasons import Reason
from tipoff.model.why import Cell, Rule, Why


def deciding_lines(why: Why) -> list[str]:
    """The cell that decided, marked with an arrow, and the rules that read it or changed it."""
    cell = [_placed(f"=> {why.cell.text}", why.cell)] if why.cell else []
    changes = [_placed(f"changed by: {rule.name}", rule) for rule in why.changed_by]
    return [*cell, _placed(f"rule: {why.rule.name}", why.rule), *changes]


def trace_line(reason: Reason) -> str:
    return _placed(f"{reason.kind}: {reason.text}", reason)


def _placed(text: str, where: Cell | Rule | Reason) -> str:
    return f"{text}  [{where.file}:{where.line}]"
