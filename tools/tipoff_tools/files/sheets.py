"""Reads any saved table. What kind of file it is comes from its content, since sites name web pages `.xls`."""

import csv
import io
import json
import re
from pathlib import Path
from typing import Any

from tipoff.api.files import DISK, decode
from tipoff.errors import Place, mistake
from tipoff_tools.files.cells import Cell, Sheet, sheet_of, tidied
from tipoff_tools.files.web_pages import read_page
from tipoff_tools.files.workbooks import read_workbook

MOST_BYTES = 30_000_000
_SEPARATORS = ",;\t|"
_SAVE_AGAIN = "Open it in your spreadsheet program, and save it as .xlsx or CSV."
_OTHER_KINDS = {
    b"\xd0\xcf\x11\xe0": f"This is an Excel 97-2003 workbook, or one with a password. {_SAVE_AGAIN}",
    b"%PDF": "This is a PDF file. Copy its table into a spreadsheet, and save that as .xlsx or CSV.",
    b"bplist": "This is a web archive. Save the page again as HTML only, or as page source.",
    b"From: <Saved by": "This is a single-file web page. Save the page again as HTML only.",
}


def read_sheets(path: Path) -> list[Sheet]:
    """The sheets of a CSV, TSV, xlsx, HTML or NBA.com JSON file. There is at least one, and none is empty."""
    place = Place(str(path.resolve()))
    content = DISK.content(path.resolve(), MOST_BYTES, "Save only the rows that are needed.")
    for opening, message in _OTHER_KINDS.items():
        if content.startswith(opening):
            raise mistake(place, "unreadable-file", message)
    found = read_workbook(content, place) if content.startswith(b"PK\3\4") else _read_text(content, place)
    if sheets := [_split_again(sheet) for sheet in found if sheet.rows]:
        return sheets
    raise mistake(place, "unreadable-file", "There is no table in this file. Save the table itself, as CSV or .xlsx.")


def _read_text(content: bytes, place: Place) -> list[Sheet]:
    text = decode(content).text
    if "\0" in text:
        raise mistake(place, "unreadable-file", f"This is neither text nor a workbook. {_SAVE_AGAIN}")
    if "urn:schemas-microsoft-com:office:spreadsheet" in text and "<Worksheet" in text:
        raise mistake(place, "unreadable-file", f"This is an Excel 2003 XML file. {_SAVE_AGAIN}")
    if re.search(r"<(table|html)[\s>]", text, re.I):
        return read_page(text, place)
    if re.match(r'\s*\{\s*"', text):
        return _read_result_sets(text, place)
    return [_read_separated(text, place)]


def _read_separated(text: str, place: Place) -> Sheet:
    lines = io.StringIO(text, newline=None).readlines()
    if lines and re.fullmatch(r'"?sep=.?"?[,;\s]*', lines[0]):
        lines[0] = "\n"
    reader = csv.reader(lines, delimiter=_separator(lines), skipinitialspace=True)
    rows: list[list[Cell]] = []
    start = 0
    try:
        for texts in reader:
            runs_to_the_end = reader.line_num == len(lines) and reader.line_num > start + 1
            if runs_to_the_end and "".join(lines[start:]).count('"') % 2:
                raise csv.Error
            rows.append(_cells(texts, lines[start], Place(place.file, start + 1), len(rows) + 1))
            start = reader.line_num
    except csv.Error:
        message = 'A quotation mark (") opens in this row and is never closed. Close it, or take it out.'
        raise mistake(Place(place.file, start + 1), "unreadable-file", message) from None
    return sheet_of("", rows)


def _separator(lines: list[str]) -> str:
    """The one that leaves the most cells free of the others. Titles and decimal commas mislead `csv.Sniffer`."""
    unquoted = [re.sub(r'"[^"]*"', "", line) for line in lines[:200]]

    def clean_cells(separator: str) -> int:
        split = (line.split(separator) for line in unquoted if separator in line)
        return sum(set(cell).isdisjoint(_SEPARATORS) for cells in split for cell in cells)

    return max(_SEPARATORS, key=lambda each: (clean_cells(each), each != "," and each in "".join(unquoted)))


def _cells(texts: list[str], line: str, place: Place, row: int) -> list[Cell]:
    cells = []
    offset = 0
    for column, text in enumerate(texts, 1):
        offset = max(offset, line.find(text, offset))
        cells.append(Cell(tidied(text), Place(place.file, place.line, min(offset, len(line)) + 1), row, column))
        offset += len(text) + 1
    return cells


def _split_again(sheet: Sheet) -> Sheet:
    """CSV that was pasted into a spreadsheet sits whole in its first column."""
    if any(cell.text for row in sheet.rows for cell in row.cells[1:]):
        return sheet
    lines = [row.cells[0].text.replace("\n", " ") for row in sheet.rows]
    separator = _separator(lines)
    if sum(line.count(separator) >= 2 for line in lines) <= len(lines) / 2 or max(map(len, lines)) > 100_000:
        return sheet
    rows = [
        _cells(next(csv.reader([line], delimiter=separator)), line, row.place, row.number)
        for line, row in zip(lines, sheet.rows, strict=True)
    ]
    return sheet_of(sheet.name, rows)


def _result_set(stored: Any, place: Place) -> Sheet:
    rows = []
    for row, values in enumerate([stored["headers"], *stored["rowSet"]], 1):
        texts = ("" if value is None else tidied(str(value)) for value in values)
        rows.append([Cell(text, place, row, column) for column, text in enumerate(texts, 1)])
    return sheet_of(str(stored.get("name", "")), rows)


def _read_result_sets(text: str, place: Place) -> list[Sheet]:
    """NBA.com answers with sets of `headers` and `rowSet`, and nba_api saves them as they come."""
    try:
        answer = json.loads(text)
        sets = answer.get("resultSets") or [answer["resultSet"]]
        return [_result_set(each, place) for each in sets]
    except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
        message = "This is not a table, nor JSON with `resultSets` as NBA.com sends it. Save the table as CSV."
        raise mistake(place, "unreadable-file", message) from None
