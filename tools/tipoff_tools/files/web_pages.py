"""Reads the tables of a saved web page."""

from dataclasses import dataclass, field
from html.parser import HTMLParser

from tipoff.errors import Place, mistake
from tipoff_tools.files.cells import Cell, Sheet, sheet_of, tidied

MOST_SPAN = 100


@dataclass
class _Box:
    """A cell or a caption, as the page has it."""

    place: Place
    columns: int = 1
    rows: int = 1
    parts: list[str] = field(default_factory=list)

    @property
    def text(self) -> str:
        return " ".join(tidied("".join(self.parts)).split())


@dataclass
class _Table:
    id: str
    caption: _Box
    rows: list[list[_Box]] = field(default_factory=list)
    filling: _Box | None = None


def read_page(text: str, place: Place) -> list[Sheet]:
    """A table is named by its id and its caption. Those that a page keeps in comments, for a script, come last."""
    page = _Page(text, place)
    pages = [page, *(_Page(comment, opening) for comment, opening in page.comments)]
    return [
        sheet_of(f"{table.id} {table.caption.text}".strip(), _grid(table.rows, each.opening))
        for each in pages
        for table in each.tables
    ]


class _Page(HTMLParser):
    """HTML lets a row or a cell go without its end tag, so each ends where the next begins. No tree is built."""

    def __init__(self, text: str, opening: Place) -> None:
        super().__init__()
        self.opening = opening
        self.tables: list[_Table] = []
        self.comments: list[tuple[str, Place]] = []
        self._open: list[_Table] = []
        self._is_in_code = False
        try:
            self.feed(text)
            self.close()
        except (AssertionError, ValueError):  # The parser's ways of refusing `<![x` and an endless `&#111`.
            raise mistake(opening, "unreadable-file", "This web page is damaged. Save it again.") from None

    @property
    def _place(self) -> Place:
        line, offset = self.getpos()
        return Place(self.opening.file, self.opening.line - 1 + line, offset + 1)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._is_in_code = tag in ("script", "style")
        if tag == "table":
            self._open.append(_Table(dict(attrs).get("id") or "", _Box(self._place)))
            self.tables.append(self._open[-1])
        if not self._open:
            return
        table = self._open[-1]
        if tag == "tr" or (tag in ("td", "th") and not table.rows):
            table.rows.append([])
            table.filling = None
        if tag in ("td", "th"):
            table.filling = _Box(self._place, _span(dict(attrs).get("colspan")), _span(dict(attrs).get("rowspan")))
            table.rows[-1].append(table.filling)
        elif tag == "caption":
            table.filling = table.caption
        elif tag in ("br", "p", "div"):
            self.handle_data(" ")

    def handle_endtag(self, tag: str) -> None:
        self._is_in_code = False
        if self._open and tag == "table":
            self._open.pop()
        elif self._open and tag in ("td", "th", "tr", "caption"):
            self._open[-1].filling = None

    def handle_data(self, data: str) -> None:
        if self._open and (box := self._open[-1].filling) and not self._is_in_code:
            box.parts.append(data)

    def handle_comment(self, data: str) -> None:
        if "<table" in data:
            self.comments.append((data, Place(self.opening.file, self._place.line)))


def _span(text: str | None) -> int:
    return min(max(int(text[:4]), 1), MOST_SPAN) if text and text.isdecimal() else 1


def _grid(rows: list[list[_Box]], opening: Place) -> list[list[Cell]]:
    """A cell that spans rows is repeated in each; one that spans columns is followed by empty cells."""
    grid: list[dict[int, Cell]] = [{} for _ in rows]
    for at, boxes in enumerate(rows):
        column = 1
        for box in boxes:
            while column in grid[at]:
                column += 1
            for text in [box.text, *[""] * (box.columns - 1)]:
                for row, cells in enumerate(grid[at : at + box.rows], at + 1):
                    cells[column] = Cell(text, box.place, row, column)
                column += 1
    return [
        [cells.get(column) or Cell("", opening, row, column) for column in range(1, max(cells, default=0) + 1)]
        for row, cells in enumerate(grid, 1)
    ]
