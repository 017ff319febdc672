"""A deck or a chart as the rows of a spreadsheet: its key, then its card's fields or its result."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property

from tipoff.api.cards import read_field
from tipoff.api.charts import Rows
from tipoff.api.definitions import Definition, Inspector
from tipoff.api.language import quoted
from tipoff.errors import FileError, Findings, Hint, Place, TipoffError, did_you_mean
from tipoff.model.nodes import Node, Scalar, Sequence, as_items, as_mapping, as_scalar
from tipoff.model.notation import hole_parts
from tipoff.model.ranges import Range
from tipoff.model.templates import Hole
from tipoff.model.types import NOTHING, NUMBER, RANGE, TEXT, Field, Record, Type, present
from tipoff_tools.cards.sheets.columns import RESULT, Cells, Headings, Route, is_layout, is_needed, plain_field
from tipoff_tools.cards.sheets.exporting import SPARE_ROWS, sheet_of
from tipoff_tools.cards.sheets.tables import SAMPLE, Entry
from tipoff_tools.cards.sheets.yaml_cells import CardWriter, Line, card_cells, indented, scalar, value_cells
from tipoff_tools.files.sheet_writing import Sheet

KEY_NOUNS = {"deck": "card", "chart": "roll"}
KEY_HEADING = re.compile(r"(card|roll)s? *\( *(\w+) *\)", re.IGNORECASE)
MOST_BLANK_ROWS = 500
_ROW = "its"
_STEPS: Route = (_ROW, "do")
_BOARD_FIELDS = [
    plain_field("text", about="What the board says. A name in {braces} is filled in during play.", default=""),
    plain_field("do", about="Steps of the rule language, one a line. Without any, the text is only shown.", default=""),
]


class _Shape(Enum):
    BOARD = auto()
    LAYOUT = auto()
    BARS = auto()
    """A notation whose parts stand between bars, and get a column each."""
    ONE_RESULT = auto()
    GRID = auto()


@dataclass
class Component:
    definition: Definition
    key: Field
    kind: Type
    """What a card or a row holds."""
    usual_keys: list[str]
    grid: dict[str, Rows] | None = None
    """The columns of a two-way chart."""

    @property
    def name(self) -> str:
        return self.definition.name

    @property
    def is_deck(self) -> bool:
        return self.definition.kind == "deck"

    @property
    def section(self) -> str:
        return "cards" if self.is_deck else "rows"

    @property
    def key_route(self) -> Route:
        return KEY_NOUNS[self.definition.kind], self.key.printed

    @cached_property
    def _shape(self) -> _Shape:
        if self.grid:
            return _Shape.GRID
        if self.kind is NOTHING:
            return _Shape.BOARD
        if is_layout(self.kind):
            return _Shape.LAYOUT
        rows = [node for _, node in self.definition.body.mapping(self.section)]
        bars = len(_barred_parts(self.kind)) - 1
        is_barred = bars > 0 and all(as_scalar(row).text.count("|") == bars for row in rows)
        return _Shape.BARS if is_barred else _Shape.ONE_RESULT

    @cached_property
    def _fields(self) -> list[Field]:
        if self.grid:
            return [plain_field(heading, about=f"A result in this column: {self.kind}.") for heading in self.grid]
        if self._shape is _Shape.BOARD:
            return _BOARD_FIELDS
        if isinstance(self.kind, Record) and self._shape is not _Shape.ONE_RESULT:
            return _barred_parts(self.kind) or self.kind.fields
        if isinstance(present(self.kind), Record) or present(self.kind) in (NUMBER, RANGE, TEXT):
            return [plain_field(RESULT, self.kind)]
        return [plain_field(RESULT, about=f"A formula of the rule language that gives: {self.kind}.")]

    @cached_property
    def headings(self) -> Headings:
        return Headings({str(self.key_route[0]): [[self.key]], _ROW: [self._fields]})

    def sheet(self, is_blank: bool) -> Sheet:
        rows = [
            {self.key_route: key.text} | self._cells(key, node)
            for key, node in self.definition.body.mapping(self.section)
        ]
        if is_blank:
            keys = self.usual_keys if len(self.usual_keys) <= MOST_BLANK_ROWS else []
            rows = [*(row | {self.key_route: SAMPLE} for row in rows[:1]), *({self.key_route: key} for key in keys)]
        columns = self.headings.for_cards(rows, SPARE_ROWS if is_blank else 0)
        return sheet_of(self.name, [self.headings.heading(each) for each in columns], columns, rows)

    def _cells(self, key: Scalar, node: Node) -> Cells:
        if self.grid:
            return {(_ROW, heading): as_scalar(column.written[key.place]).text for heading, column in self.grid.items()}
        match self._shape:
            case _Shape.BOARD:
                row = as_mapping(node)
                steps = (line for step in as_items(row["do"]) for line in _yaml(step)) if "do" in row else ()
                return {(_ROW, "text"): row.text("text"), _STEPS: "\n".join(steps)}
            case _Shape.LAYOUT:
                return card_cells(as_mapping(node), self._fields, (_ROW,))
            case _Shape.BARS:
                parts = zip(self._fields, as_scalar(node).text.split("|"), strict=True)
                return {(_ROW, field.printed): part.strip() for field, part in parts}
        return value_cells(node, self._fields[0].type, (_ROW, RESULT))

    def is_unfilled(self, entry: Entry) -> bool:
        """As a blank sheet's rows are, until they are typed in."""
        may_be_bare = self._shape is _Shape.LAYOUT and not any(map(is_needed, self._fields))
        return entry.cells.keys() == {self.key_route} and not may_be_bare

    def lines(self, entry: Entry, key: str) -> list[Line]:
        opening = Line(f"{scalar(key)}:", self.key_route)
        if self._shape is _Shape.GRID:
            return [self._across(entry, opening)]
        if self._shape is _Shape.BARS:
            return [self._joined(entry, opening)]
        writer = CardWriter({route: text for route, text in entry.cells.items() if route[0] == _ROW})
        if self._shape is _Shape.ONE_RESULT:
            lines = writer.entry(opening.text, opening.route, self._fields[0].type, (_ROW, RESULT))
        else:
            steps = writer.cells.pop(_STEPS, "") if self._shape is _Shape.BOARD else ""
            lines = [opening, *indented([*writer.card(self._fields, (_ROW,)), *_step_lines(steps)])]
        entry.check_written(writer, lines)
        return lines or [opening]

    def _across(self, entry: Entry, opening: Line) -> Line:
        routes: list[Route] = [(_ROW, field.printed) for field in self._fields]
        for route in (route for route in routes if route not in entry.cells):
            entry.lacks(route)
        texts = (entry.cells.get(route, "") for route in routes)
        cells = (
            json.dumps(text, ensure_ascii=False) if re.search(r"[][{},:]", text) else scalar(text) for text in texts
        )
        value = f"[{', '.join(cells)}]"
        return Line(f"{opening.text} {value}", opening.route, (_ROW,), len(value))

    def _joined(self, entry: Entry, opening: Line) -> Line:
        """Each part is read by itself first, so that a mistake is put in its own column."""
        routes: list[Route] = [(_ROW, field.printed) for field in self._fields]
        for field, route in zip(self._fields, routes, strict=True):
            try:
                read_field(Scalar(entry.cells[route], Place("")), field, Findings())
            except KeyError:
                entry.lacks(route)
            except FileError as error:
                entry.refuse(route, error.findings[0].message)
        value = scalar(" | ".join(entry.cells.get(route, "") for route in routes))
        return Line(f"{opening.text} {value}", opening.route, (_ROW,), len(value))


def find_component(inspector: Inspector, kind: str, name: str) -> Component:
    """`kind` is deck or chart."""
    book = inspector.book
    if not (found := [each for each in book.of_kind(kind) if each.name.casefold() == name.casefold()]):
        problem, names = f"These rules have no {kind} called `{name}`.", [each.name for each in book.of_kind(kind)]
        if others := [each.kind for each in book.called(name) if each.kind in KEY_NOUNS]:
            raise TipoffError(f"{problem} It is a {others[0]}.", Hint("name_as", kind=others[0]))
        listing = f"They have {', '.join(names)}." if names else f"They have no {kind}s."
        raise TipoffError(problem + did_you_mean(name, names, listing))
    definition = found[-1]
    heading = f"{KEY_NOUNS[kind]} ({definition.name})"
    if kind == "deck":
        deck = inspector.decks[definition]
        key = plain_field(heading, RANGE, "The card's number. A range stands for that many copies.")
        return Component(definition, replace(key, name="number"), deck.layout, deck.ids)
    chart = inspector.rows(definition)
    rolls = list(chart.places)
    key = plain_field(heading, about="The rows must cover each once. `otherwise` takes the rest.")
    key.name = "rolls"
    if chart.key is not NUMBER:
        return Component(definition, key, chart.gives, list(map(str, rolls)), chart.columns)
    key.type = RANGE
    key.rolls = chart.dice.rolls if chart.dice else Range(each for each in rolls if isinstance(each, int))
    return Component(definition, key, chart.gives, list(map(str, key.rolls.ascending)), chart.columns)


def _barred_parts(kind: Type) -> list[Field]:
    if not isinstance(kind, Record) or len(kind.forms) != 1:
        return []
    holes, joints = kind.forms[0][::2], kind.forms[0][1::2]
    if len(holes) == len(joints) or not all(isinstance(each, str) and each.strip() == "|" for each in joints):
        return []
    parts = [kind.named(hole_parts(each)[0]) for each in holes if isinstance(each, Hole) and ":" in each.text]
    return [part for part in parts if part] if len(parts) == len(holes) else []


def _yaml(node: Node) -> Iterator[str]:
    if isinstance(node, Scalar):
        yield quoted(" ".join(node.text.splitlines())) if node.text else ""
    elif isinstance(node, Sequence):
        for item in node.items:
            first, *rest = list(_yaml(item)) or [""]
            yield from (f"- {first}", *(f"  {line}" for line in rest))
    else:
        for key, value in node:
            if isinstance(value, Scalar):
                yield f"{quoted(key.text)}: {next(_yaml(value))}".rstrip()
            else:
                yield from (f"{quoted(key.text)}:", *(f"  {line}" for line in _yaml(value)))


def _step_lines(cell: str) -> list[Line]:
    """Each line that is not indented starts a step, but for the `cases:` that goes with a `depending on:`."""
    lines: list[str] = []
    for line in filter(str.strip, cell.splitlines()):
        goes_on = line[0].isspace() or (line == "cases:" and lines and lines[-1].startswith("- depending on"))
        lines.append(line if cell.startswith("- ") else f"  {line}" if goes_on else f"- {line}")
    return [Line("do:", _STEPS), *(Line(f"  {line}", _STEPS) for line in lines)] if lines else []
