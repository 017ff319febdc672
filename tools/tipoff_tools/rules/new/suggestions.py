"""Picks a few of a rule set's own names, so that the changes which a starting file suggests really work."""

from collections.abc import Iterator
from dataclasses import dataclass

from tipoff.api.definitions import Book, Definition, read_book
from tipoff.api.rules import Selection
from tipoff.model.nodes import Mapping, Node, Scalar


@dataclass(frozen=True)
class Setting:
    name: str
    number: int


@dataclass(frozen=True)
class Row:
    chart: str
    rolls: str
    result: str | None
    """None on a board, where any line of text will do."""


@dataclass(frozen=True)
class Suggestions:
    ids: list[str]
    setting: Setting | None
    row: Row | None
    event: str | None


def suggest(selection: Selection) -> Suggestions:
    book = read_book(selection)
    event = next((each.name for each in _plainly_named(book, "event")), None)
    return Suggestions(selection.folder.ids, next(_settings(book), None), next(_rows(book), None), event)


def _plainly_named(book: Book, kind: str) -> Iterator[Definition]:
    """A name with two meanings would need its kind before it, and an inside one may not last."""
    return (each for each in book.of_kind(kind) if len(book.called(each.name)) == 1 and not book.is_inside(each))


def _settings(book: Book) -> Iterator[Setting]:
    for value in _plainly_named(book, "value"):
        if isinstance(written := value.body.get("is"), Scalar) and written.text.isdecimal() and len(written.text) < 9:
            yield Setting(value.name, int(written.text))


def _rows(book: Book) -> Iterator[Row]:
    """The result of a chart's last row, given to the rolls of its first. Small charts are the easiest to follow."""
    charts = [chart for chart in _plainly_named(book, "chart") if "roll" in chart.body]
    for chart in sorted(charts, key=lambda chart: len(chart.body.mapping("rows").names)):
        rows: list[tuple[Scalar, Node]] = list(chart.body.mapping("rows"))
        if len(rows) > 1 and (rolls := rows[0][0].text) != "otherwise":
            if isinstance(result := rows[-1][1], Scalar):
                yield Row(chart.name, rolls, result.text)
            elif isinstance(result, Mapping) and "text" in result and "gives" not in chart.body:
                yield Row(chart.name, rolls, None)
