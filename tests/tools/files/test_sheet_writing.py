"""Rows written for a spreadsheet keep their meaning when it opens them."""

import csv
import io
from datetime import date

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tipoff_tools.files.sheet_writing import Sheet, csv_bytes, csv_text, marked, unmarked, xlsx_bytes

FORMULAS = ["=1+1", "+One", "-One", "@One", " =A1", "\t=A1"]
CONVERTED = [
    "2-6",
    "11-12",
    "00-06",
    "07",
    "(4)",
    "2-6, 12",
    "1/2",
    "2011-12",
    "3 May",
    "March 3",
    "1e5",
    "5:30",
    "3 p",
]


@pytest.mark.parametrize("text", [*FORMULAS, *CONVERTED, "true", "#N/A"])
def test_csv_marks_text_that_a_spreadsheet_would_change(text):
    assert next(csv.reader(io.StringIO(csv_text([[text]])))) == [f"'{text}"]


def test_csv_leaves_numbers_dates_and_harmless_text_alone():
    row = [-3, 0.5, None, date(2023, 1, 2), "7", "4 (2)", "3P", "May", "'96 Team", "One, Guard"]
    assert csv_text([row]) == '-3,0.5,,2023-01-02,7,4 (2),3P,May,\'96 Team,"One, Guard"\n'


def test_a_csv_file_tells_excel_its_encoding():
    assert csv_bytes([["ć"]]) == b"\xef\xbb\xbf\xc4\x87\n"


@settings(derandomize=True, max_examples=200)
@given(st.text("'=-07 (a)", max_size=5))
def test_a_mark_can_always_be_taken_off(text):
    assert unmarked(marked(text)) == text


def test_xlsx_keeps_text_as_text_and_numbers_as_numbers():
    sheet = Sheet("a/b", [["name", "range", "pts"], ["=1+1", "2-6", -3], ["#N/A", "\x07", 0]], {1: "Help"})
    tab = openpyxl.load_workbook(io.BytesIO(xlsx_bytes([sheet])))["a b"]
    assert [(cell.value, cell.data_type) for cell in tab[2]] == [("=1+1", "s"), ("2-6", "s"), (-3, "n")]
    assert [(cell.value, cell.data_type) for cell in tab[3]] == [("#N/A", "s"), ("\ufffd", "s"), (0, "n")]
    assert (tab["B2"].number_format, tab.freeze_panes, tab["B1"].comment.text) == ("@", "B2", "Help")
