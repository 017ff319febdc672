"""The tables that a set is to be made from, and how each of their columns was read."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from pathlib import Path

from tipoff.errors import FileError, TipoffError
from tipoff_tools.app import folder, jobs, problems, widgets
from tipoff_tools.app.cards.work import Reading
from tipoff_tools.files import saving
from tipoff_tools.render.words import counted, numbered_names
from tipoff_tools.statistics.column_names import IGNORE, parsed
from tipoff_tools.statistics.column_report import ColumnRead
from tipoff_tools.statistics.columns import in_words, meanings, usual_heading
from tipoff_tools.statistics.sources import ENDINGS
from tipoff_tools.statistics.table_folder import UNSORTED, TableFolder, TableRead

HOME = "statistics"
_KINDS = {
    "players": "The players",
    "teams": "The teams, or standings",
    "opponents": "What teams allowed",
    "schedule": "The schedule",
    UNSORTED: "Let Tipoff tell",
}


class Tables:
    def __init__(self, kept_in: Path | None, on_change: Callable[[], Awaitable[None]]) -> None:
        self.folder = TableFolder(kept_in) if kept_in else None
        self._on_change, self._adding = on_change, asyncio.Lock()
        widgets.upload("Drop tables here, or click to choose them", self._take, ENDINGS).classes("drop")
        with widgets.box("actions"):
            widgets.button("Paste a table", self._paste_dialog)
            widgets.text(
                "It may be CSV, a workbook or a saved web page, with totals, averages or a game log.", "remark"
            )

    @property
    def files(self) -> dict[Path, str]:
        return self.folder.files() if self.folder else {}

    def _paste_dialog(self) -> None:
        with widgets.dialog("Paste a table", wide=True) as asking:
            widgets.text(
                "Select a table on a web page or in a spreadsheet, with its headings. Copy it, and paste it here."
            )
            widgets.box("pasted", "textarea").props('aria-label="The table" autofocus')
            with widgets.box("actions"):
                widgets.button("Read it", asking.close, primary=True).classes("sends-pasted")

    async def _take(self, sent_as: str, content: bytes) -> None:
        name = folder.file_name(sent_as)
        self.folder = tables = self.folder or TableFolder(folder.unused(HOME, Path(name).stem))
        async with self._adding:
            if (earlier := tables.called(name)) and not saving.holds(earlier, content):
                if (is_another := await self._is_another(name)) is None:
                    return
                if is_another:
                    names = (f"{stem}{Path(name).suffix}" for stem in numbered_names(Path(name).stem))
                    name = next(each for each in names if not tables.called(each))
            await jobs.in_thread("Reading the table", tables.add, name, content)
        await self._on_change()

    async def _is_another(self, name: str) -> bool | None:
        words = f"Is this `{name}` a corrected copy of that one, or another table?"
        answers = {"Replace the earlier one": False, "Keep both": True}
        return await widgets.ask("A table of that name is here already", words, answers)

    async def _change(self, change: Callable[[TableFolder], object]) -> None:
        if self.folder:
            await jobs.in_thread("Reading the table", change, self.folder)
            await self._on_change()

    async def name_columns(self, file: Path, lines: Sequence[object]) -> None:
        """Each is like `Pases=AST`."""
        names = [parsed(str(line)) for line in lines]
        await self._change(lambda tables: tables.name_columns(folder.inside(file), names))

    def draw(self, reading: Reading) -> None:
        error = reading.season if isinstance(reading.season, TipoffError) else None
        kinds = self.files
        doubts = [(file, hint.details.get("ignored")) for hint, file in problems.hints_in(error)] if error else []
        at_fault = {each.place.file for each in error.findings} if isinstance(error, FileError) else set()
        for file, tables in reading.tables.items():
            asked = [ignored for its, ignored in doubts if its == file.resolve()]
            with widgets.box("panel saved-table"):
                self._head(file, kinds.get(file, UNSORTED))
                if isinstance(tables, TipoffError):
                    problems.problem(tables)
                else:
                    if kinds.get(file) == UNSORTED and not error and not any(each.kinds for each in tables):
                        widgets.text("No season's figures were found here. Say what the file holds.", "note")
                    for table in tables:
                        self._columns(file, table, asked, len(reading.tables) == 1 or str(file.resolve()) in at_fault)

    def _head(self, file: Path, kind: str) -> None:
        with widgets.box("heads"):
            widgets.text(file.name, tag="b")
            widgets.select(
                "It holds", _KINDS, kind, lambda event: self._change(lambda each: each.move(file, event.value))
            )
            remove = widgets.button("Remove", lambda: self._change(lambda each: each.remove(file)))
            remove.props["aria-label"] = f"Remove {file.name}"

    def _columns(self, file: Path, table: TableRead, asked: list[object], is_open: bool) -> None:
        read = sum(bool(each.keys) for each in table.columns)
        said = f"{counted(table.rows, 'row')}. {read} of {counted(len(table.columns), 'column')} read"
        if strange := sum(not each.is_known for each in table.columns):
            said += f", {strange} not understood"
        with widgets.box(tag="details") as details:
            widgets.text(f"{table.title}: {said}." if table.title else f"{said}.", tag="summary")
            widgets.text("Click a column to change what it is read as.", "remark")
            with widgets.box("read-columns"):
                for column in table.columns:
                    self._tile(file, column, f"{column.called}={IGNORE}" in asked)
        details.props["open"] = is_open

    def _tile(self, file: Path, column: ColumnRead, is_asked: bool) -> None:
        look = "" if column.keys else "spare" if column.is_known else "strange"
        meaning = " and ".join(map(in_words, column.keys)) or ("Not used" if column.is_known else "Not understood")
        with widgets.box(f"read-column {look} {'asked' if is_asked else ''}", "button") as tile:
            widgets.text(column.heading or f"Column {column.letter}", tag="b")
            widgets.text(", ".join(column.examples) or "(empty)", tag="small")
            widgets.text(meaning, tag="span")
        tile.props.update({"aria-label": f"{column.called}: {meaning}", "title": column.reason})
        tile.on("click", lambda: self._ask_about(file, column), [])

    async def _ask_about(self, file: Path, column: ColumnRead) -> None:
        options = {key: f"{in_words(key)} ({usual_heading(key)})" for key in (*meanings(), *column.keys)}
        with widgets.dialog(f"What does “{column.called}” hold?") as asking:
            examples = f"Its first cells are {', '.join(column.examples)}." if column.examples else "It is empty."
            widgets.text(f"It is column {column.letter} of {file.name}. {examples} {column.reason}")
            now = column.keys[0] if len(column.keys) == 1 else None
            widgets.select("Read it as", options, now, lambda event: asking.submit(usual_heading(event.value)))
            with widgets.box("actions"):
                widgets.button("Pass it over", lambda: asking.submit(IGNORE))
        if meaning := await asking:
            await self.name_columns(file, [f"{column.called}={meaning}"])


def earlier_tables() -> dict[Path, list[str]]:
    """The folders that were filled before, newest first, and the names of their files."""
    folders = sorted((each for each in Path(HOME).glob("*") if each.is_dir()), key=lambda each: -each.stat().st_mtime)
    found = {each: [file.name for file in TableFolder(each).files()] for each in folders if not each.is_symlink()}
    return {each: names for each, names in found.items() if names}
