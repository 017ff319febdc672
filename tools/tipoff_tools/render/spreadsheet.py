"""Tables as the rows of a spreadsheet, for `csv_text` or `csv_bytes`."""

from typing import Any

from tipoff_tools.render.table import Cell, Name, Number, Paired, Score, Section


def as_rows(section: Section) -> list[list[Any]]:
    """Real figures get columns of their own, and rows of totals are left out."""
    rows = [(table.title, row) for table in section.tables for row in table.rows[: len(table.rows) - table.totals]]
    columns = zip(*(row for _, row in rows), strict=True)
    paired = {at for at, column in enumerate(columns) if Paired in set(map(type, column))}
    headings = [section.part]
    for at, versions in enumerate(zip(*(table.headings for table in section.tables), strict=True)):
        heading = str(versions[0]) if len(set(versions)) == 1 else "Value"
        headings += [heading, f"{heading} real"] if at in paired else [heading]
    sheet: list[list[Any]] = [headings]
    for title, row in rows:
        cells = list(row)
        for at in sorted(paired, reverse=True):
            cell = cells[at]
            cells[at : at + 1] = (cell.replay, cell.real) if isinstance(cell, Paired) else (cell, None)
        sheet.append([title, *(cell if type(cell) is int else _plain(cell) for cell in cells)])
    return sheet if section.part else [row[1:] for row in sheet]


def _plain(cell: Cell) -> object:
    return cell.value if isinstance(cell, Number) else cell.text if isinstance(cell, Name | Score) else cell
