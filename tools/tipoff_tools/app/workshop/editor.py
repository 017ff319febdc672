"""The editor, which asks the workspace what `rules-lint` and the language server ask it."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

from nicegui import events, ui

from tipoff.api.workspace import Mend, TypedText, Workspace, heading, paragraphs
from tipoff.errors import Finding, Place, TipoffError
from tipoff_tools.app import widgets
from tipoff_tools.app.workshop.draft import Draft

# Its script imports the CodeMirror that comes with NiceGUI, which is served once this has been named.
_SERVED = ui.codemirror
_answering = ThreadPoolExecutor(max_workers=1)
Spot = tuple[int, int]
"""A line from 1, and how many characters of it come before."""


def _ends(place: Place, typed: TypedText) -> tuple[Spot, Spot]:
    start, end = ((line, typed.offset(line, column)) for line, column in ((place.line, place.column), place.stop))
    return start, end


def mended(text: str, mend: Mend) -> str:
    typed = TypedText(text)
    start, end = (sum(len(each) + 1 for each in typed.lines[: line - 1]) + at for line, at in _ends(mend.place, typed))
    return text[:start] + mend.text + text[end:]


class Editor(ui.element, component="editor.js"):
    """NiceGUI's own sends its text back with every change of a mark, which would undo keys that are on their way."""

    def __init__(self, draft: Draft, text: str, on_edit: widgets.Action) -> None:
        super().__init__()
        self.text, self._draft, self._workspace = text, draft, Workspace()
        self.props.update(text=text, label="The rule, as text")
        self.classes("editor")

        def edited(event: events.GenericEventArguments) -> Any:
            self.text = str(event.args)
            return on_edit()

        self.on("edit", edited).on("ask", self._answer)

    def propose(self, text: str) -> None:
        """It comes back as an edit, unless the person has typed meanwhile."""
        self.run_method("propose", self.text, text)

    def underline(self, findings: Sequence[Finding]) -> None:
        typed = TypedText(self.text)
        ends = ((each, *_ends(each.place, typed)) for each in findings)
        marks = [{"start": a, "end": b, "severity": each.severity, "message": each.worded()} for each, a, b in ends]
        self.run_method("mark", self.text, marks)

    def go_to(self, place: Place) -> None:
        self.run_method("go", _ends(place, TypedText(self.text))[0])

    async def _answer(self, event: events.GenericEventArguments) -> None:
        text, path, typed = self.text, self._draft.path, TypedText(self.text)
        questions: dict[str, Callable[[Path, int, int, TypedText], object]] = {
            "complete": self._completions,
            "hover": self._meaning,
        }
        line, offset = map(int, event.args["spot"])

        def answer() -> object:
            try:
                self._draft.check_reach(text)
            except TipoffError:
                return None
            self._workspace.hold({path: text})
            return questions[event.args["question"]](path, line, typed.column(line, offset), typed)

        found = await asyncio.get_running_loop().run_in_executor(_answering, answer)
        if not self.is_deleted:
            self.run_method("answer", event.args["id"], found)

    def _completions(self, path: Path, line: int, column: int, typed: TypedText) -> object:
        found = self._workspace.complete(path, line, column)
        options = [
            {"label": each.name, "apply": each.text, "detail": each.kind, "boost": -50 * each.is_inside}
            | ({"info": each.about} if each.about else {})
            for each in found.choices
        ]
        return {"from": _ends(found.place, typed)[0], "options": options}

    def _meaning(self, path: Path, line: int, column: int, _: TypedText) -> object:
        if (symbol := self._workspace.symbol_at(path, line, column)) is None:
            return None
        title = f"{symbol.name}: {heading(symbol)}"
        return {"heading": title, "said": paragraphs(symbol), "lines": "\n".join(symbol.lines)}
