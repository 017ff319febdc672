"""The form in which a chart is repainted: pick a result, and then the rolls that are to give it."""

from collections.abc import Callable
from functools import partial
from string import ascii_uppercase

from tipoff.api.definitions import Definition
from tipoff.errors import TipoffError
from tipoff_tools.app import widgets
from tipoff_tools.app.workshop.bench import Bench
from tipoff_tools.app.workshop.form import Form, step_heading
from tipoff_tools.paper.charts import PrintedChart, printed_chart
from tipoff_tools.paper.rulebook import Rulebook
from tipoff_tools.render.words import percent
from tipoff_tools.rules.writing.charts import Cell, Painting

LONGEST_MARK = 4
GOLDEN_ANGLE = 137.5
"""Hues that are this far apart stay apart, however many there are."""


def read_chart(rulebook: Rulebook, definition: Definition) -> tuple[PrintedChart, Painting]:
    chart = printed_chart(rulebook, definition)
    said: dict[Cell, str] = {("", roll): row.text or row.effect for row in chart.rows for roll in row.keys}
    for at, heading in enumerate(rulebook.inspector.rows(definition).columns):
        said |= {(heading, roll): row.cells[at][0] for row in chart.grid for roll in row.keys}
    return chart, Painting(rulebook.inspector, definition, said)


def _hue(result: int) -> str:
    return f"--hue: {result * GOLDEN_ANGLE + 40}"


class ChartForm:
    def __init__(self, bench: Bench, chart: PrintedChart, painting: Painting, done: Callable[[], object]) -> None:
        self._painting = painting
        self._brush = 0
        self._column = painting.columns[0]
        self._form = Form(bench, painting.write, done)
        self._pots: list[tuple[widgets.Button, Callable[[], None]]] = []
        with self._form.body:
            widgets.text(f"{chart.read_with}. {chart.about}", "quiet")
            if len(painting.columns) > 1:
                columns = dict(zip(painting.columns, chart.headings[1:], strict=True))
                widgets.pills("Column", columns, self._column, lambda event: self._turn_to(event.value))
            step_heading("1. Pick a result")
            self._palette = widgets.box("palette")
            if painting.takes_new_results:
                with widgets.box("new-result"):
                    self._new = widgets.field("Or type a new result").on("keydown.enter", self._add_result)
                    widgets.button("Pick it", self._add_result).classes("small")
            step_heading("2. Press the rolls that are to give it")
            with widgets.box("rolls"):
                self._cells = {roll: self._cell(roll) for roll in painting.rolls}
        self._redraw()

    def _cell(self, roll: object) -> widgets.Button:
        paint = partial(self._paint, roll)
        cell = widgets.Button(self._painting.printed([roll])).on("click", paint, [])
        dragging = "(event) => event.buttons && event.pointerType === 'mouse' && emit()"
        return cell.on("pointerenter", paint, js_handler=dragging).on("pointerdown", paint, js_handler=dragging)

    def _mark(self, result: int) -> str:
        """Colour alone would not do for everyone."""
        results = self._painting.results
        if all(len(each.words) <= LONGEST_MARK for each in results):
            return results[result].words
        lap, letter = divmod(result, len(ascii_uppercase))
        return f"{ascii_uppercase[letter]}{lap or ''}"

    def _pot(self, result: int) -> None:
        painting = self._painting
        with self._palette, widgets.Button("").on("click", partial(self._pick, result), []) as pot:
            pot.style(_hue(result))
            mark = widgets.text("", tag="b")
            words = widgets.text(painting.results[result].words, tag="span")
            odds = widgets.text("", "odds", "span")

        def redraw() -> None:
            old, new = painting.chances(self._column, result)
            mark.set_text(self._mark(result))
            words.set_visibility(mark.text != words.text)
            if painting.has_odds:
                if old == new:
                    odds.set_text(percent(new))
                    odds.classes(remove="moved")
                else:
                    odds.set_text(f"{percent(old)} \N{RIGHTWARDS ARROW} {percent(new)}")
                    odds.classes("moved")
                pot.style(f"--share: {float(new):.1%}")

        self._pots.append((pot, redraw))

    def _redraw(self) -> None:
        painting = self._painting
        for result in range(len(self._pots), len(painting.results)):
            self._pot(result)
        for result, (pot, redraw) in enumerate(self._pots):
            is_picked = str(result == self._brush).lower()
            if pot.props.get("aria-pressed") != is_picked:
                pot.props["aria-pressed"] = is_picked
            redraw()
        for roll, cell in self._cells.items():
            result = painting.now[self._column, roll]
            shown = {
                "aria-label": f"{cell.text} gives {painting.results[result].words}",
                "data-mark": self._mark(result),
                "data-is-changed": str(result != painting.was[self._column, roll]).lower(),
            }
            if any(cell.props.get(name) != value for name, value in shown.items()):
                cell.style(_hue(result)).props.update(shown)
        self._form.refresh()

    def _pick(self, result: int) -> None:
        self._brush = result
        self._redraw()

    def _turn_to(self, column: str) -> None:
        self._column = column
        self._redraw()

    def _paint(self, roll: object) -> None:
        if self._painting.now[self._column, roll] != self._brush:
            self._painting.now[self._column, roll] = self._brush
            self._redraw()

    def _add_result(self) -> None:
        try:
            self._pick(self._painting.add(self._new.value))
        except TipoffError as error:
            self._new.error = str(error)
        else:
            self._new.error = None
            self._new.value = ""
