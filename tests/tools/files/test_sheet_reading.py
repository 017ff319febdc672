"""Pages and workbooks give the cells that a person sees in them."""

from datetime import time, timedelta

import openpyxl
import pytest

from tipoff_tools.files.sheets import read_sheets


def texts(file):
    return [[row.texts for row in sheet.rows] for sheet in read_sheets(file)]


def test_a_page_needs_no_end_tags_however_long_it_is(tmp_path):
    rows = [[f"{row}.{column}" for column in range(20)] for row in range(1500)]
    file = tmp_path / "page.html"
    file.write_text("<table>" + "".join("<tr><td><b>" + "<td>".join(row) for row in rows))
    assert texts(file) == [rows]


def test_a_table_within_a_cell_is_a_table_of_its_own(tmp_path):
    file = tmp_path / "page.html"
    inner = "<table><caption>Inner</caption><tr><td>b<td>c</table>"
    file.write_text(f"<table><tr><td rowspan=2>A&amp;M<script>x()</script><td>a{inner}<td>d<br>e<tr><td>f</table>z")
    assert texts(file) == [[["A&M", "a", "d e"], ["A&M", "f"]], [["b", "c"]]]
    assert read_sheets(file)[1].name == "Inner"


def saved(book, folder):
    book.save(folder / "book.xlsx")
    return folder / "book.xlsx"


def test_cells_merged_down_a_column_hold_their_text_in_every_row(tmp_path):
    book = openpyxl.Workbook()
    for row in (["Title"], ["Ann", "Owls"], ["Bea"], [], ["Cat", "Elks"], ["Dot"], ["Eve"]):
        book.active.append(row)
    for merged in ("A1:B1", "B2:B4", "B5:B6"):
        book.active.merge_cells(merged)
    rows = [[text for text in row if text] for row in texts(saved(book, tmp_path))[0]]
    assert rows == [["Title"], ["Ann", "Owls"], ["Bea", "Owls"], ["Cat", "Elks"], ["Dot", "Elks"], ["Eve"]]


@pytest.mark.parametrize(
    ("value", "shown_as", "text"),
    [
        (timedelta(minutes=34), "[mm]:ss", "34:00"),
        (timedelta(minutes=2900), "[m]:ss", "2900:00"),
        (time(0, 34, 12), "mm:ss", "34:12"),
        (timedelta(hours=34, minutes=12), "[h]:mm:ss", "34:12:00"),
    ],
)
def test_a_time_is_read_as_its_cell_shows_it(tmp_path, value, shown_as, text):
    book = openpyxl.Workbook()
    book.active.append(["Ann", value])
    book.active["B1"].number_format = shown_as
    assert texts(saved(book, tmp_path)) == [[["Ann", text]]]
