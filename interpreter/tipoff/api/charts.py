"""A chart roll by roll, however its rows were split."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, replace
from fractions import Fraction

from tipoff.api.outline import meaning, outline, text_meaning
from tipoff.checker.calls import Chart
from tipoff.checker.checker import Checker
from tipoff.ir.tree import Const
from tipoff.model.nodes import Mapping, Scalar
from tipoff.model.notation import Draft, print_value
from tipoff.model.ranges import Column, Range, printed_in_chart
from tipoff.model.types import TEXT, present
from tipoff.ruleset.book import Definition


@dataclass(frozen=True)
class Result:
    text: str
    meaning: Hashable


@dataclass(frozen=True)
class Rows:
    results: dict[object, Result]
    chances: dict[object, Fraction] | None
    """None for a chart without dice."""
    digits: int

    def printed(self, rolls: Iterable[object]) -> str:
        rolls = list(rolls)
        numbers = Range(roll for roll in rolls if isinstance(roll, int))
        return printed_in_chart(numbers, self.digits) or ", ".join(map(str, rolls))

    def by_result(self) -> dict[Hashable, tuple[str, list[object]]]:
        grouped: dict[Hashable, tuple[str, list[object]]] = {}
        for roll, result in self.results.items():
            grouped.setdefault(result.meaning, (result.text, []))[1].append(roll)
        return grouped

    def chance(self, rolls: Iterable[object]) -> Fraction:
        return sum(((self.chances or {}).get(roll, Fraction()) for roll in rolls), Fraction())


def rows_of(checker: Checker, definition: Definition) -> Rows:
    chart = checker.meaning(definition, Chart)
    written = {key.place: node for key, node in definition.body.mapping("rows")}
    fixed = chart.content.value if isinstance(chart.content, Const) else None
    chances = chart.dice.chances if chart.dice else None
    results: dict[object, Result] = {}
    for roll, place in chart.subject.row_places.items():
        node, kind = written[place], chart.subject.type
        if isinstance(fixed, Column) and isinstance(node, Scalar) and not isinstance(fixed[roll], Draft):
            result = Result(node.text, print_value(fixed[roll], kind))
        elif isinstance(node, Scalar):
            result = Result(node.text, text_meaning(node.text) if present(kind) is TEXT else meaning(node.text))
        else:
            lines = outline(
                replace(definition, body=node if isinstance(node, Mapping) else definition.body), is_sorted=True
            )
            steps = "; ".join(line.text.strip().removeprefix("- ") for line in lines if line.text.startswith(" "))
            steps = steps.replace(":; ", ": ")
            text = node.text("text") if isinstance(node, Mapping) else ""
            result = Result(
                f"{text} [{steps}]" if text and steps else text or steps, tuple(line.meaning for line in lines)
            )
        if chances is None or roll in chances:
            results[roll] = result
    in_order = sorted(results.items(), key=lambda pair: pair[0] if isinstance(pair[0], int) else 0)
    is_padded = chart.dice and chart.dice.read == "digits" and chances and 0 in chances
    return Rows(dict(in_order), chances, len(chart.dice.parts) if chart.dice and is_padded else 1)
