"""Reads the sheets of an xlsx workbook."""

import io
import re
import warnings
import zipfile
from collections.abc import Callable
from datetime import datetime, time, timedelta
from functools import cache
from typing import Any

from tipoff.errors import FileError, Place, mistake
from tipoff_tools.files.cells import Cell, Sheet, sheet_of, tidied

MOST_UNPACKED_BYTES = 150_000_000
MOST_COLUMNS = 1000
_MERGED = re.compile(rb"""<(?:\w+:)?mergeCell ref=["']([A-Z]+[0-9]+:[A-Z]+[0-9]+)""")
_CALCULATION = re.compile(r"=.*[0-9(]", re.S)
_MINUTES_AND_SECONDS = re.compile(r"\[?mm?\]?\\?:ss?", re.I)


def read_workbook(content: bytes, place: Place) -> list[Sheet]:
    import openpyxl  # It takes longer to import than a CSV file takes to read.

    try:
        archive = zipfile.ZipFile(io.BytesIO(content))
        if sum(part.file_size for part in archive.infolist()) > MOST_UNPACKED_BYTES:
            raise mistake(place, "file-too-large", "The workbook is too large. Save only the rows that are needed.")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            typed = cache(lambda: openpyxl.load_workbook(io.BytesIO(content)))
            return [
                _sheet(each, f"{place.file} ({each.title})" if len(shown) > 1 else place.file, typed, archive)
                for each in shown
            ]
    except FileError:
        raise
    except Exception:  # openpyxl lets through whatever a damaged part makes its parsers raise.
        message = "This is not an .xlsx workbook, or is damaged. Save it again as .xlsx or CSV; unpack a .zip first."
        raise mistake(place, "unreadable-file", message) from None


def _sheet(sheet: Any, file: str, typed: Callable[[], Any], archive: zipfile.ZipFile) -> Sheet:
    """`typed` gives the workbook with formulas in place of their results."""

    def read(cell: Any, place: Place) -> Cell:
        # A name that starts with = is taken for a formula, which then has no result, or fails.
        is_unworked = cell.value is None and cell.data_type == "n" and hasattr(cell, "row")
        if is_unworked or (cell.data_type, cell.value) == ("e", "#NAME?"):
            formula = typed()[sheet.title].cell(cell.row, cell.column).value
            if isinstance(formula, str):
                return _cell(formula, place)._replace(lacks_result=is_unworked and bool(_CALCULATION.match(formula)))
        shown_as = cell.number_format or ""
        if isinstance(cell.value, time | timedelta) and _MINUTES_AND_SECONDS.match(shown_as):
            return _cell(cell.value, place)._replace(text=_in_minutes(cell.value))
        return _cell(cell.value, place)._replace(is_percent="%" in shown_as)

    sheet.reset_dimensions()  # Some programs record a wrong size, which would cut the sheet short.
    rows = [
        [read(each, Place(file, row, column)) for column, each in enumerate(cells[:MOST_COLUMNS], 1)]
        for row, cells in enumerate(sheet.iter_rows(), 1)
    ]
    # A sheet that is opened read-only does not tell which of its cells are merged.
    for merged in _MERGED.findall(archive.read(sheet._worksheet_path)):
        _repeat_down(rows, merged.decode())
    return sheet_of(sheet.title, rows)


def _repeat_down(rows: list[list[Cell]], merged: str) -> None:
    """Cells that are merged down a column, as in `A2:A9`, hold their text for every row that has something else."""
    from openpyxl.utils import coordinate_to_tuple

    (top, column), (bottom, _) = map(coordinate_to_tuple, merged.split(":"))
    if top > len(rows) or column > len(rows[top - 1]):
        return
    first = rows[top - 1][column - 1]
    for row, cells in enumerate(rows[top:bottom], top + 1):
        if any(cell.text for cell in cells):
            cells += [_cell(None, Place(first.place.file, row, at + 1)) for at in range(len(cells), column)]
            cells[column - 1] = first._replace(row=row)


def _in_minutes(span: time | timedelta) -> str:
    if isinstance(span, time):
        span = timedelta(hours=span.hour, minutes=span.minute, seconds=span.second)
    minutes, seconds = divmod(round(span.total_seconds()), 60)
    return f"{minutes}:{seconds:02}"


def _cell(value: object, place: Place) -> Cell:
    cell = Cell("", place, place.line, place.column)
    match value:
        case None:
            return cell
        case bool():
            return cell._replace(text=str(value).lower())
        case int() | float():
            return cell._replace(text=f"{value:.15g}", stored=value)
        case datetime():
            return cell._replace(text=str(value).removesuffix(" 00:00:00"), stored=value)
        case time():
            return cell._replace(text=f"{value:%H:%M:%S}", stored=value)
        case timedelta():
            minutes, seconds = divmod(round(value.total_seconds()), 60)
            return cell._replace(text=f"{minutes // 60:02}:{minutes % 60:02}:{seconds:02}", stored=value)
    return cell._replace(text=tidied(str(value)))
