"""Reads the tables of a saved web page."""

import warnings
from collections import defaultdict
from collections.abc import Iterator

from bs4 import BeautifulSoup, Comment, ParserRejectedMarkup, Tag
from bs4.element import NavigableString

from tipoff.errors import Place, mistake
from tipoff_tools.files.cells import Cell, Sheet, sheet_of, tidied

MOST_SPAN = 100


def read_page(text: str, place: Place) -> list[Sheet]:
    """A table is named by its id and its caption. Those that a page keeps in comments, for a script, come last."""
    page = _parsed(text, place)
    sheets = list(_tables(page, place))
    for comment in page.find_all(string=lambda each: isinstance(each, Comment) and "<table" in each):
        opening = Place(place.file, text.count("\n", 0, text.find(str(comment))) + 1)
        sheets += _tables(_parsed(str(comment), opening), opening)
    return sheets


def _parsed(text: str, place: Place) -> BeautifulSoup:
    try:
        with warnings.catch_warnings(action="ignore"):
            return BeautifulSoup(text, "html.parser")
    except ParserRejectedMarkup:
        raise mistake(place, "unreadable-file", "This web page is damaged. Save it again.") from None


def _tables(page: BeautifulSoup, opening: Place) -> Iterator[Sheet]:
    """Tags may be left open, and then nest, so each part is given to the nearest tag that can hold it."""
    rows: dict[int, list[list[Tag]]] = defaultdict(list)
    for tag in page.find_all(["tr", "td", "th"]):
        table = rows[id(tag.find_parent("table"))]
        if tag.name == "tr" or not table:
            table.append([])
        if tag.name != "tr":
            table[-1].append(tag)
    for each in page.find_all("table"):
        caption = each.find("caption", recursive=False)
        name = f"{each.get('id', '')} {_text(caption) if caption else ''}".strip()
        yield sheet_of(name, _grid(rows[id(each)], opening))


def _grid(rows: list[list[Tag]], opening: Place) -> list[list[Cell]]:
    """A cell that spans rows is repeated in each; one that spans columns is followed by empty cells."""
    grid: list[dict[int, Cell]] = [{} for _ in rows]
    for at, tags in enumerate(rows):
        column = 1
        for tag in tags:
            while column in grid[at]:
                column += 1
            place = Place(opening.file, opening.line - 1 + (tag.sourceline or 1), (tag.sourcepos or 0) + 1)
            for text in [_text(tag), *[""] * (_span(tag, "colspan") - 1)]:
                for row, cells in enumerate(grid[at : at + _span(tag, "rowspan")], at + 1):
                    cells[column] = Cell(text, place, row, column)
                column += 1
    return [
        [cells.get(column) or Cell("", opening, row, column) for column in range(1, max(cells, default=0) + 1)]
        for row, cells in enumerate(grid, 1)
    ]


def _span(tag: Tag, attribute: str) -> int:
    text = str(tag.get(attribute, ""))
    return min(max(int(text[:4]), 1), MOST_SPAN) if text.isdecimal() else 1


def _text(cell: Tag) -> str:
    parts = []
    for part in cell.descendants:
        if isinstance(part, Tag) and part.name in ("td", "th", "tr"):
            break
        if isinstance(part, Tag) and part.name in ("br", "p", "div"):
            parts.append(" ")
        elif type(part) is NavigableString:
            parts.append(str(part))
    return " ".join(tidied("".join(parts)).split())
