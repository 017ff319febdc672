"""Reads the sheets of an xlsx workbook."""

import io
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


def read_workbook(content: bytes, place: Place) -> list[Sheet]:
    import openpyxl  # It takes longer to import than a CSV file takes to read.

    try:
        if sum(part.file_size for part in zipfile.ZipFile(io.BytesIO(content)).infolist()) > MOST_UNPACKED_BYTES:
            raise mistake(place, "file-too-large", "The workbook is too large. Save only the rows that are needed.")
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(content), read_only=True, data_only=True)
            shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
            typed = cache(lambda: openpyxl.load_workbook(io.BytesIO(content)))
            return [
                _sheet(each, f"{place.file} ({each.title})" if len(shown) > 1 else place.file, typed) for each in shown
            ]
    except FileError:
        raise
    except Exception:  # openpyxl lets through whatever a damaged part makes its parsers raise.
        message = "This is not an .xlsx workbook, or is damaged. Save it again as .xlsx or CSV; unpack a .zip first."
        raise mistake(place, "unreadable-file", message) from None


def _sheet(sheet: Any, file: str, typed: Callable[[], Any]) -> Sheet:
    """`typed` gives the workbook with formulas in place of their results."""

    def value(cell: Any) -> object:
        # A name that starts with = is taken for a formula, which then has no result, or fails.
        is_unworked = cell.value is None and cell.data_type == "n" and hasattr(cell, "row")
        if is_unworked or (cell.data_type, cell.value) == ("e", "#NAME?"):
            formula = typed()[sheet.title].cell(cell.row, cell.column).value
            return formula if isinstance(formula, str) else cell.value
        return cell.value

    sheet.reset_dimensions()  # Some programs record a wrong size, which would cut the sheet short.
    rows = [
        [
            _cell(value(each), Place(file, row, column))._replace(is_percent="%" in (each.number_format or ""))
            for column, each in enumerate(cells[:MOST_COLUMNS], 1)
        ]
        for row, cells in enumerate(sheet.iter_rows(), 1)
    ]
    return sheet_of(sheet.title, rows)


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
