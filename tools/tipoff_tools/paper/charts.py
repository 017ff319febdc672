"""The charts that a person at the table needs, row by row and in words."""

import math
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import groupby
from typing import NamedTuple

from tipoff.api.cards import finish
from tipoff.api.charts import Rows
from tipoff.api.definitions import Definition, Inspector, outline
from tipoff.errors import BadText, Findings
from tipoff.model.nodes import Mapping, Scalar, as_scalar
from tipoff.model.notation import print_value, spaced
from tipoff.model.ranges import Column, Range, printed_in_chart
from tipoff.model.types import NOTHING, NUMBER, TEXT, Labels, Record, present
from tipoff_tools.paper.dice_words import dice_in_words
from tipoff_tools.paper.key import how_to_read
from tipoff_tools.paper.rulebook import Rulebook
from tipoff_tools.paper.wording import Wording, in_prose, in_sentence_case, parameters_in_words, title_of
from tipoff_tools.render.words import percent

MOST_ROWS_IN_A_COLUMN = 21
LONGEST_SHORT_ROW = 44
WIDEST_SMALL_GRID = 28


@dataclass(frozen=True)
class Row:
    rolls: str
    text: str
    effect: str
    chance: str
    is_house_rule: bool
    keys: tuple[object, ...]
    """The rolls or the labels that lead to it."""


class ChartCard(NamedTuple):
    tag: str
    key: str
    """Its rolls, as an explanation gives them."""
    values: object


@dataclass(frozen=True)
class GridRow:
    rolls: str
    cells: list[tuple[str, bool]]
    """Each with whether a house rule changed it."""
    chance: str
    keys: tuple[object, ...]


@dataclass(frozen=True)
class PrintedChart:
    title: str
    read_with: str
    headings: tuple[str, ...]
    about: str
    source: str
    rows: list[Row]
    key: list[tuple[str, str]]
    """What the rules say of the names that the rows use."""
    grid: list[GridRow]
    """A two-way chart has these in place of `rows`."""

    @property
    def height(self) -> int:
        return len(self.rows or self.grid)

    @property
    def is_wordy(self) -> bool:
        if self.grid:
            columns = zip(self.headings[1:], *([text for text, _ in row.cells] for row in self.grid), strict=True)
            return sum(max(map(len, column)) + 3 for column in columns) > WIDEST_SMALL_GRID
        return any(row.effect or len(row.text) > LONGEST_SHORT_ROW for row in self.rows)

    @property
    def is_partly_changed(self) -> bool:
        """Whether a house rule has changed some cells of the grid. One that wrote them all needs no marks."""
        return len({is_house_rule for row in self.grid for _, is_house_rule in row.cells}) > 1

    @property
    def columns(self) -> list[list[Row]]:
        """A long chart of short rows is set in three columns."""
        if self.is_wordy or len(self.rows) <= MOST_ROWS_IN_A_COLUMN:
            return [self.rows]
        length = math.ceil(len(self.rows) / 3)
        return [self.rows[start : start + length] for start in range(0, len(self.rows), length)]


def charts_for_the_table(inspector: Inspector) -> list[Definition]:
    """Those that are rolled on, and the look-ups that a play reads. `paper:` overrules that."""
    in_play = inspector.charts_in_play()
    charts = inspector.book.of_kind("chart")
    return [each for each in charts if (each.body.text("paper") != "none" if "paper" in each.body else each in in_play)]


def cards_in(rulebook: Rulebook, definition: Definition) -> tuple[Record, list[ChartCard]] | None:
    """A chart whose results are whole cards is printed as cards: their layout, and each with its rolls."""
    chart = rulebook.inspector.rows(definition)
    layout, results = present(chart.gives), _fixed_results(rulebook, chart)
    if results is None or not isinstance(layout, Record) or layout.forms:
        return None
    rows = [(rolls, card) for rolls, card in results.rows if card is not None]
    return layout, [ChartCard(_rolls(chart, list(rolls), 1), printed_in_chart(rolls, 1), card) for rolls, card in rows]


def printed_chart(rulebook: Rulebook, definition: Definition) -> PrintedChart:
    chart, body = rulebook.inspector.rows(definition), definition.body
    wording = Wording(rulebook.inspector, given=parameters_in_words(definition))
    rows = [] if chart.columns else list(_rows(rulebook, definition, chart, wording))
    grid = list(_grid_rows(rulebook, definition, chart, wording)) if chart.columns else []
    key = [
        (in_sentence_case(spaced(each.name)), in_prose(about))
        for each in wording.named
        if (about := each.body.text("about"))
    ]
    given = [each.text for each in body.scalars("headings")]
    if chart.dice:
        read_with, first = f"Roll {dice_in_words(chart.dice)}", "Roll"
    elif chart.columns:
        read_with, first = "Look up the row and the column", ""
    else:
        first = "Number" if chart.key is NUMBER else in_sentence_case(spaced(str(chart.key)))
        read_with = f"Look up by: {given[0] if given else _read_with(rulebook, definition, chart)}"
    if chart.column_dice:
        opening = f"{read_with} down, and" if chart.dice else "Roll"
        read_with = f"{opening} {dice_in_words(chart.column_dice)} across"
    across = [in_sentence_case(spaced(heading)) for heading in chart.columns] or [given[1] if given else "Result"]
    headings = (given[0] if given else first, *across)
    about = f"{in_prose(body.text('about'))} {how_to_read(rulebook, chart.gives)}".strip()
    source = rulebook.source_of(definition)
    return PrintedChart(title_of(definition), read_with, headings, about, source, rows, key, grid)


def _fixed_results(rulebook: Rulebook, chart: Rows) -> Column | None:
    if chart.fixed is None:
        return None
    results: Column = finish(chart.fixed, rulebook.machine.run, Findings())
    return results


def _rows(rulebook: Rulebook, definition: Definition, chart: Rows, wording: Wording) -> Iterator[Row]:
    """Neighbouring rolls that read alike share a row, however the file split them."""
    for (text, effect, is_house_rule), run in groupby(chart.results, _reader(rulebook, definition, chart, wording)):
        rolls = list(run)
        yield Row(_rolls(chart, rolls, chart.digits), text, effect, _chance(chart, rolls), is_house_rule, tuple(rolls))


def _grid_rows(rulebook: Rulebook, definition: Definition, chart: Rows, wording: Wording) -> Iterator[GridRow]:
    readers = [(_reader(rulebook, definition, column, wording), column.written) for column in chart.columns.values()]

    def cells(roll: object) -> list[tuple[str, bool]]:
        return [(read(roll)[0], rulebook.is_house_rule(written[chart.places[roll]].place)) for read, written in readers]

    for (_, row), run in groupby(chart.results, lambda roll: (chart.places[roll], cells(roll))):
        rolls = list(run)
        yield GridRow(_rolls(chart, rolls, chart.digits), row, _chance(chart, rolls), tuple(rolls))


def _chance(chart: Rows, rolls: list[object]) -> str:
    return percent(chart.chance(rolls)) if chart.dice else ""


def _reader(
    rulebook: Rulebook, definition: Definition, chart: Rows, wording: Wording
) -> Callable[[object], tuple[str, str, bool]]:
    """Gives a roll's text, its effect, and whether a house rule changed it."""
    fixed = _fixed_results(rulebook, chart)

    def reading(roll: object) -> tuple[str, str, bool]:
        place, kind = chart.places[roll], present(chart.gives)
        node = chart.written[place]
        if fixed is not None:
            text = print_value(fixed[roll], kind)
            words = spaced(text) if isinstance(kind, Labels) else text, ""
        elif kind is NOTHING and isinstance(node, Mapping):
            said = wording.text(node.scalar("text")) if "text" in node else ""
            effect = wording.steps(node["do"]) if "do" in node else ""
            words = (said, effect) if said else (effect, "")
        elif isinstance(node, Mapping) or (isinstance(kind, Record) and "gives" in definition.body):
            words = chart.results[roll].text, ""
        else:
            is_text = kind is TEXT and "gives" in definition.body
            words = (wording.text if is_text else wording.formula)(as_scalar(node)), ""
        return in_sentence_case(words[0]), in_sentence_case(words[1]), rulebook.is_house_rule(place)

    return reading


def _rolls(chart: Rows, rolls: list[object], digits: int) -> str:
    if isinstance(chart.key, Labels):
        return ", ".join(in_sentence_case(spaced(label)) for name, label in chart.key.printed.items() if name in rolls)
    numbers = Range(roll for roll in rolls if isinstance(roll, int))
    span = Range(range(numbers.lowest, numbers.highest + 1))
    # On d66, 23-54 needs no gaps for the rolls that the dice cannot make.
    return printed_in_chart(span if chart.dice and span & chart.dice.rolls == numbers else numbers, digits)


def _read_with(rulebook: Rulebook, definition: Definition, chart: Rows) -> str:
    """What the rules look a chart up by, where they roll no dice of its own."""
    if isinstance(chart.key, Labels):
        return spaced(chart.key.name)
    inspector = rulebook.inspector
    for line in (line for each in inspector.named_by(definition) for line in outline(each, "about", "paper")):
        if found := re.search(rf"\b{definition.name}\[((?:[^][]|\[[^][]*\])+)\]", line.text):
            with suppress(BadText):
                return Wording(inspector).formula(Scalar(found[1], line.place))
    return "a number"
