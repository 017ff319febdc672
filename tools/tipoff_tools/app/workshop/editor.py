"""The editor, which asks the workspace what `rules-lint` and the language server ask it."""

import asyncio
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from typing import Any

from nicegui import events, ui

from tipoff.api.definitions import Inspector
from tipoff.api.rules import load_rules
from tipoff.api.workspace import Mend, TypedText, Workspace, heading, paragraphs
from tipoff.errors import Finding, Place, TipoffError
from tipoff_tools.app import jobs, widgets
from tipoff_tools.app.workshop.draft import Draft
from tipoff_tools.files.yaml_editing import parse
from tipoff_tools.rules.writing.house_rule import Readings
from tipoff_tools.rules.writing.phrasebook import Phrasebook, Slot, slot_at
from tipoff_tools.rules.writing.reading_back import read_back
from tipoff_tools.rules.writing.starters import started
from tipoff_tools.rules.writing.wishes import reads_like_english

# Its script imports the CodeMirror that comes with NiceGUI, which is served once this has been named.
_SERVED = ui.codemirror
_answering = ThreadPoolExecutor(max_workers=1)
Spot = tuple[int, int]
"""A line from 1, and how many characters of it come before."""


def _spot(typed: TypedText, line: int, column: int) -> Spot:
    return line, typed.offset(line, column)


def _start(place: Place, typed: TypedText) -> Spot:
    return _spot(typed, place.line, place.column)


def mended(text: str, mend: Mend) -> str:
    typed = TypedText(text)

    def index(line: int, column: int) -> int:
        return sum(len(each) + 1 for each in typed.lines[: line - 1]) + typed.offset(line, column)

    start = index(mend.place.line, mend.place.column)
    end = index(*mend.place.stop)
    return text[:start] + mend.text + text[end:]


class Editor(ui.element, component="editor.js"):
    """NiceGUI's own sends its text back with every change of a mark, which would undo keys that are on their way."""

    def __init__(self, draft: Draft, text: str, on_edit: widgets.Action) -> None:
        super().__init__()
        self.text = text
        self._draft = draft
        self._workspace = Workspace()
        self.props.update(text=text, label="The rule, as text")
        self.classes("editor")

        def edited(event: events.GenericEventArguments) -> Any:
            self.text = str(event.args)
            return on_edit()

        self.on("edit", edited).on("ask", self._answer)
        self.on("focusin", lambda: _answering.submit(lambda: self._phrasebook), [])

    def propose(self, text: str) -> None:
        """It comes back as an edit, unless the person has typed meanwhile."""
        self.run_method("propose", self.text, text)

    async def replace(self, text: str) -> None:
        """As `propose`, but waits for that edit to come back."""
        await self.run_method("propose", self.text, text, timeout=10)
        # The edit was sent before the answer, and this lets its handler begin.
        await asyncio.sleep(0)

    def underline(self, findings: Sequence[Finding]) -> None:
        typed = TypedText(self.text)
        marks = [
            {
                "start": _start(each.place, typed),
                "end": _spot(typed, *each.place.stop),
                "severity": each.severity,
                "message": each.worded(),
            }
            for each in findings
        ]
        self.run_method("mark", self.text, marks)

    def go_to(self, place: Place) -> None:
        self.run_method("go", _start(place, TypedText(self.text)))

    def _slot_at(self, place: Place) -> Slot | None:
        typed = TypedText(self.text)
        return slot_at(typed.lines, place.line - 1, typed.offset(place.line, place.column))

    def has_phrases_for(self, place: Place) -> bool:
        return self._slot_at(place) is not None

    def words_at(self, place: Place) -> str:
        """The condition that is there, if it reads like English."""
        slot = self._slot_at(place)
        return slot.typed if slot and slot.key == "when" and reads_like_english(slot.typed) else ""

    async def read_back(self, text: str) -> Readings:
        """Nothing, if the game or the text cannot be read."""
        with suppress(TipoffError):
            if {"reactions", "modifiers"}.intersection(parse(text).names):
                return await asyncio.wrap_future(_answering.submit(lambda: read_back(text, self._phrasebook)))
        return {}

    def offer(self, place: Place | None = None) -> None:
        """Opens the list of what can go at a place, or else at the cursor."""
        if place:
            self.go_to(place)
        self.run_method("offer")

    async def start_from_example(self, section: str) -> None:
        text = self.text
        with jobs.waiting("Finding an example"):
            example = await asyncio.wrap_future(_answering.submit(lambda: started(text, section, self._phrasebook)))
        if example is None:
            raise TipoffError("This game has nothing of that kind to change.")
        self.run_method("propose", text, example.text)
        self.run_method("go", (example.line, len(example.text.split("\n")[example.line - 1])))

    @cached_property
    def _phrasebook(self) -> Phrasebook:
        """It is the game's without the rule, so it is read once. Only the answering thread may use it."""
        return Phrasebook(Inspector(load_rules(self._draft.game)))

    async def _answer(self, event: events.GenericEventArguments) -> None:
        text = self.text
        path = self._draft.path
        typed = TypedText(self.text)
        question = event.args["question"]
        is_asked_for = bool(event.args.get("explicit"))
        line, offset = map(int, event.args["spot"])

        def answer() -> object:
            with suppress(TipoffError):
                self._draft.check_reach(text)
                self._workspace.hold({path: text})
                if question == "phrases":
                    return self._phrases(typed, line, offset, is_asked_for)
                if question == "complete":
                    return self._completions(path, line, offset, typed, is_asked_for)
                return self._meaning(path, line, typed.column(line, offset))
            return None

        found = await asyncio.get_running_loop().run_in_executor(_answering, answer)
        if not self.is_deleted:
            self.run_method("answer", event.args["id"], found)

    def _phrases(self, typed: TypedText, line: int, offset: int, is_asked_for: bool) -> dict[str, Any] | None:
        if (slot := slot_at(typed.lines, line - 1, offset)) is None:
            return None
        options = [
            {"label": each.words, "detail": each.shown, "apply": each.text, "type": "phrase"}
            for each in self._phrasebook.offered(slot, is_asked_for)
        ]
        return {"from": (line, slot.start), "to": (line, slot.end), "options": options}

    def _completions(self, path: Path, line: int, offset: int, typed: TypedText, is_asked_for: bool) -> object:
        found = self._workspace.complete(path, line, typed.column(line, offset))
        phrases = self._phrases(typed, line, offset, is_asked_for) or {"options": []}
        phrased = {each["detail"].partition(":")[0] for each in phrases["options"]}
        options = []
        for each in found.choices:
            if each.name in phrased:
                continue
            option = {
                "label": each.name,
                "apply": each.text,
                "detail": each.kind,
                "boost": -50 if each.is_inside else 0,
            }
            if each.about:
                option["info"] = each.about
            options.append(option)
        return {"from": _start(found.place, typed), "options": options}

    def _meaning(self, path: Path, line: int, column: int) -> object:
        if (symbol := self._workspace.symbol_at(path, line, column)) is None:
            return None
        if symbol.kind == "key" and not symbol.about:
            return None
        title = f"{symbol.name}:" if symbol.kind == "key" else f"{symbol.name}: {heading(symbol)}"
        return {"heading": title, "said": paragraphs(symbol), "lines": "\n".join(symbol.lines)}
