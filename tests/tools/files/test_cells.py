import pytest

from tipoff.errors import FileError
from tipoff_tools.files.sheets import read_sheets


def test_a_cell_is_named_as_a_spreadsheet_names_it_and_a_wider_row_is_refused(tmp_path):
    file = tmp_path / "wide.csv"
    file.write_text("a," * 16_383 + "z")
    (row,) = read_sheets(file)[0].rows
    assert [row.at(at).where for at in (0, 26, 16_383)] == ["row 1, column A", "row 1, column AA", "row 1, column XFD"]
    file.write_text("a,b\n" + "a," * 20_000)
    with pytest.raises(FileError, match=r"wide.csv:2:1: error: This row has more than 16,384 cells"):
        read_sheets(file)
