"""A chart roll by roll, however its rows were split."""

from collections.abc import Hashable, Iterable
from dataclasses import dataclass, field, replace
from fractions import Fraction

from tipoff.checker.calls import Chart
from tipoff.checker.checker import Checker
from tipoff.errors import Place
from tipoff.ir.tree import Const
from tipoff.model.dice import Dice
from tipoff.model.nodes import Mapping, Node, Scalar
from tipoff.model.notation import Draft, print_value
from tipoff.model.ranges import Column, printed_in_chart
from tipoff.model.types import NOTHING, NUMBER, TEXT, Type, present
from tipoff.ruleset.book import Definition
from tipoff.ruleset.grids import cells_of, headings_of
from tipoff.ruleset.outline import meaning, outline, text_meaning


@dataclass(frozen=True)
class Result:
    text: str
    meaning: Hashable


@dataclass(frozen=True)
class Rows:
    results: dict[object, Result] = field(default_factory=dict)
    places: dict[object, Place] = field(default_factory=dict)
    """Where the row of each roll is written."""
    dice: Dice | None = None
    key: Type = NUMBER
    gives: Type = NOTHING
    fixed: Column | None = None
    """The results themselves, if none depends on the game."""
    written: dict[Place, Node] = field(default_factory=dict)
    """What each row holds, by the row's place."""
    columns: dict[str, "Rows"] = field(default_factory=dict)
    """Those of a two-way chart, by heading."""
    column_dice: Dice | None = None

    @property
    def chances(self) -> dict[object, Fraction] | None:
        return self.dice.chances if self.dice else None

    @property
    def digits(self) -> int:
        return self.dice.digits if self.dice else 1

    def printed(self, rolls: Iterable[object]) -> str:
        return printed_in_chart(list(rolls), self.digits)

    def by_result(self) -> dict[Hashable, tuple[str, list[object]]]:
        grouped: dict[Hashable, tuple[str, list[object]]] = {}
        for roll, result in self.results.items():
            grouped.setdefault(result.meaning, (result.text, []))[1].append(roll)
        return grouped

    def chance(self, rolls: Iterable[object]) -> Fraction:
        return sum(((self.chances or {}).get(roll, Fraction()) for roll in rolls), Fraction())


def rows_of(checker: Checker, definition: Definition) -> Rows:
    chart = checker.meaning(definition, Chart)
    rows = definition.body.mapping("rows")
    if not chart.columns:
        return _rows(chart, definition, {key.place: node for key, node in rows})
    cells = {key.place: cells_of(key, row, headings_of(definition.body)) for key, row in rows}
    columns = {
        heading: _rows(column, definition, {place: row[at] for place, row in cells.items()})
        for at, (heading, column) in enumerate(chart.columns.items())
    }
    first = next(iter(columns.values()))
    across = {roll: [each.results[roll] for each in columns.values()] for roll in first.results}
    results = {
        roll: Result(f"[{', '.join(cell.text for cell in row)}]", tuple(cell.meaning for cell in row))
        for roll, row in across.items()
    }
    return replace(first, results=results, fixed=None, written={}, columns=columns, column_dice=chart.column_dice)


def _rows(chart: Chart, definition: Definition, written: dict[Place, Node]) -> Rows:
    value = chart.content.value if isinstance(chart.content, Const) else None
    fixed = value if isinstance(value, Column) else None
    results: dict[object, Result] = {}
    for roll, place in chart.subject.row_places.items():
        node, kind = written[place], chart.subject.type
        if fixed is not None and isinstance(node, Scalar) and not isinstance(fixed[roll], Draft):
            result = Result(node.text, print_value(fixed[roll], kind))
        elif isinstance(node, Scalar):
            result = Result(node.text, text_meaning(node.text) if present(kind) is TEXT else meaning(node.text))
        else:
            body = node if isinstance(node, Mapping) else definition.body
            lines = outline(replace(definition, body=body), is_sorted=True)
            steps = "; ".join(line.text.strip().removeprefix("- ") for line in lines if line.text.startswith(" "))
            steps = steps.replace(":; ", ": ")
            text = node.text("text") if isinstance(node, Mapping) else ""
            said = f"{text} [{steps}]" if text and steps else text or steps
            result = Result(said, tuple(line.meaning for line in lines))
        if chart.dice is None or roll in chart.dice.chances:
            results[roll] = result
    in_order = sorted(results.items(), key=lambda pair: pair[0] if isinstance(pair[0], int) else 0)
    return Rows(dict(in_order), chart.subject.row_places, chart.dice, chart.key, chart.subject.type, fixed, written)
