"""The bench: the rule's changes in sentences, its text and its findings. Every edit is saved, checked and measured."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from nicegui import ui

from tipoff.api.rules import load_rules
from tipoff.api.workspace import Stale, Workspace, mends_for
from tipoff.errors import FileError, Finding, Place, TipoffError
from tipoff_tools.app import jobs, problems, widgets
from tipoff_tools.app.play.catalog import Playable
from tipoff_tools.app.workshop.cookbook import recipe_for
from tipoff_tools.app.workshop.draft import NEW_NAME, Draft
from tipoff_tools.app.workshop.editor import Editor, mended
from tipoff_tools.files.yaml_editing import parse, plain, put
from tipoff_tools.paper.chapters import Contents
from tipoff_tools.paper.rulebook import Rulebook
from tipoff_tools.render.words import there_are_more
from tipoff_tools.rules.writing.house_rule import (
    Change,
    Readings,
    changes_in,
    given_title,
    names_under,
    own_title,
    retitled,
    title_of,
    without,
)
from tipoff_tools.rules.writing.reading_back import other_reading
from tipoff_tools.rules.writing.starters import KINDS

PAUSE = 0.1
"""Seconds without a key, after which the text is saved and checked. The next key stops a check that has begun."""
LOOK_EVERY = 1.5
"""Seconds between looks at whether another program has changed the file."""
MOST_FINDINGS = 8
_saving = ThreadPoolExecutor(max_workers=1)
_checking = ThreadPoolExecutor(max_workers=1)


def meaning_of(text: str) -> object:
    """Equal for two texts that differ only in their comments, layout and title."""
    return plain(parse(text).without("title", "about", "source", "examples"))


def has_errors(findings: list[Finding]) -> bool:
    return any(each.severity == "error" for each in findings)


class Bench:
    def __init__(self, game: Playable, draft: Draft, text: str) -> None:
        self.game = game
        self.draft = draft
        self.findings: list[Finding] | None = None
        """None while the text is being checked."""
        self.on_edit: list[Callable[[], object]] = []
        self.seems_sound = False
        """Whether no error has been found in the text so far, after at least a glance."""
        self.on_judged: list[Callable[[], object]] = []
        """They are called after the glance, and again after the whole check."""
        self.on_saved: list[Callable[[], object]] = []
        self._workspace = Workspace()
        self._stale = threading.Event()
        self._checked = asyncio.Event()
        self._glanced: set[tuple[str, str]] = set()
        self._shows_errors = False
        self._readings: Readings = {}
        self._own_titles: set[str] = set()
        """Those that only said what the rule then did."""
        self._drawn: tuple[str, list[Finding]] | None = None
        self._contents: tuple[object, Contents] | None = None
        with widgets.box("bench-head"):
            widgets.text("Your house rule", "kicker", "h2")
            widgets.button("Undo", lambda: self.editor.run_method("undo")).classes("small")
        self._title = ui.input(placeholder="Give it a name").props("borderless dense").classes("rule-title")
        self._title.props["aria-label"] = "Title"
        self._title.on("blur", self._retitle).on("keydown.enter.prevent", self._retitle)
        self._where = widgets.text("", "remark where-kept").props("role=status")
        # Whatever may change height is below the editor, whose lines would otherwise move as one types.
        self.editor = Editor(draft, text, self.follow)
        self._notice = widgets.box()
        self._findings = widgets.box("findings").props("aria-live=polite")
        self._changes = widgets.box("changes", "ul")
        self._preview = widgets.text("", "preview", "pre")
        self._draw_typing_help()
        self._say_where()
        ui.timer(LOOK_EVERY, self._take_others_changes)

    def _draw_typing_help(self) -> None:
        with widgets.box("typing-help"):
            widgets.text("To type a rule, start from an example:", "remark")
            with widgets.box("actions"):
                for section, label in KINDS.items():
                    widgets.button(label, partial(self._start_from_example, section)).classes("small adds")
            advice = "Then type over what follows a colon. Use your own words, and pick from the list that appears."
            widgets.text(advice, "remark")
            widgets.button("Show what can go on this line", lambda: self.editor.offer()).classes("small plain")

    async def _start_from_example(self, section: str) -> None:
        try:
            await self.editor.start_from_example(section)
        except FileError:
            raise TipoffError("Mend the rule's text first. Its mistake is underlined.") from None

    @property
    def text(self) -> str:
        return self.editor.text

    @property
    def rules_name(self) -> str:
        """Until it is changed, a new rule is just its game, with any option that it was opened at."""
        if self.draft.is_on_disk:
            return self.draft.rules_name
        options = (name for name in names_under(self.text, "requires") if Path(name).name == name)
        return "+".join([self.game.name, *options])

    def preview(self, lines: str) -> None:
        """Shows what a form would add."""
        self._preview.set_text(lines)

    async def follow(self) -> None:
        """Saves and checks the text as it now stands."""
        self._stale.set()
        self._checked.clear()
        self._stale = stale = threading.Event()
        text = self.text
        self.findings = None
        self.seems_sound = False
        for listener in self.on_edit:
            listener()
        await asyncio.sleep(PAUSE)
        if stale.is_set():
            return
        await self._save(partial(self.draft.keep, text))
        if self.editor.is_deleted or stale.is_set():
            return
        loop = asyncio.get_running_loop()

        def show_early(found: list[Finding]) -> None:
            if stale.is_set() or self.editor.is_deleted:
                return
            # Warnings that need the whole game would flicker, so what is shown stays unless the glance has news.
            before = self._glanced
            self._glanced = {(each.code, each.message) for each in found}
            if has_errors(found) or self._shows_errors or self._glanced != before:
                self._draw_findings(found, is_whole=False)
            self._judge(found)

        with suppress(Stale):
            found = await self._check(text, stale.is_set, lambda early: loop.call_soon_threadsafe(show_early, early))
            if not (stale.is_set() or self.editor.is_deleted):
                self.findings = found
                self._draw_findings(found, is_whole=True)
                self._checked.set()
                self._judge(found)
                if not has_errors(found):
                    await self._read_back()

    async def _read_back(self) -> None:
        text = self.text
        readings = await self.editor.read_back(text)
        if text == self.text and not self.editor.is_deleted:
            self._readings = readings
            self._draw_changes()

    def _judge(self, found: list[Finding]) -> None:
        self.seems_sound = not has_errors(found)
        for listener in self.on_judged:
            listener()

    async def _save(self, save: Callable[[], None]) -> None:
        failure = None
        try:
            await asyncio.get_running_loop().run_in_executor(_saving, save)
        except (TipoffError, OSError) as error:
            failure = error
        if self.editor.is_deleted:
            return
        self._say_where(failure)
        for listener in self.on_saved:
            listener()

    def _say_where(self, failure: Exception | None = None) -> None:
        draft = self.draft
        if failure:
            self._where.set_text("Not saved.")
        elif draft.file:
            self._where.set_text(f"Saved in {draft.path}")
        elif draft.bundled:
            self._where.set_text("From the cookbook. Your first change makes a copy.")
        else:
            self._where.set_text("It is saved as you go.")
        self._where.props["title"] = self._where.text
        self._notice.clear()
        with self._notice:
            if failure:
                with problems.problem(failure), widgets.box("actions"):
                    widgets.button("Save a copy", lambda: self._save(partial(draft.save_apart, self.text)))
            elif draft.parted_from:
                with widgets.box("note").props("role=alert"):
                    widgets.prose(
                        f"`{draft.parted_from}` was changed in another tab or program while you typed. "
                        f"Both are kept: yours is now `{draft.path}`."
                    )
                    other = widgets.address("/workshop/game", rules=self.game.name, rule=draft.parted_from.as_posix())
                    widgets.link_button("Open the other", other).props("target=_blank")

    async def _take_others_changes(self) -> None:
        with suppress(TipoffError, OSError):
            theirs = await asyncio.get_running_loop().run_in_executor(_saving, self.draft.changed_elsewhere)
            if theirs is not None and self.draft.file and self.text == self.draft.file.text != theirs:
                self.editor.propose(theirs)

    async def _check(
        self,
        text: str,
        is_stale: Callable[[], bool] = lambda: False,
        so_far: Callable[[list[Finding]], object] | None = None,
    ) -> list[Finding]:
        path = self.draft.path

        def find() -> list[Finding]:
            try:
                self.draft.check_reach(text)
                self._workspace.hold({path: text})
                return self._workspace.findings(path, is_stale, so_far)
            except Stale:
                raise
            except TipoffError as error:
                return [Finding(Place(str(path.resolve())), "bad-value", str(error))]
            except Exception:
                # Otherwise every button would wait for ever for the findings.
                logging.exception("Checking %s failed.", path)
                message = "Tipoff failed as it checked this rule. That is a fault in Tipoff: please report it."
                return [Finding(Place(str(path.resolve())), "internal", message)]

        return await asyncio.get_running_loop().run_in_executor(_checking, find)

    def _retitled(self, text: str) -> str:
        return retitled(self.text, text, self._readings, self._own_titles)

    def _draw_changes(self) -> None:
        with suppress(FileError):
            changes = changes_in(self.text, self._readings)
            self._own_titles.add(own_title(self.text, self._readings))
            self._title.set_value(given_title(self.text, self._readings, self._own_titles))
            self._changes.clear()
            for change in changes:
                with self._changes, widgets.box(tag="li"):
                    with widgets.box():
                        widgets.text(change.sentence, tag="span")
                        if reading := other_reading(change, self._readings):
                            widgets.text(f"As it is written: {reading}", "remark")
                    remove = widgets.button("Remove", partial(self._remove, change)).classes("small")
                    remove.props["aria-label"] = f"Remove: {change.sentence}"

    def _remove(self, change: Change) -> None:
        if change in changes_in(self.text, self._readings):
            self.editor.propose(self._retitled(without(self.text, change)))

    def _retitle(self) -> None:
        if (title := " ".join(self._title.value.split())) and title != title_of(self.text):
            self.editor.propose(put(self.text, ("title",), title))

    def _draw_findings(self, findings: list[Finding], is_whole: bool) -> None:
        file = str(self.draft.path.resolve())
        text = self.text
        own = [each for each in findings if each.place.file == file]
        shown = own if has_errors(own) else own + [each for each in findings if each.severity == "error"]
        self.editor.underline(own)
        self._shows_errors = has_errors(shown)
        self._changes.props["data-is-outdated"] = self._shows_errors
        # A button that is drawn again loses a click that is on its way.
        before = self._drawn
        self._drawn = (text, shown)
        if shown and self._drawn == before:
            return
        self._findings.clear()
        with self._findings:
            for each in sorted(shown, key=lambda each: each.severity != "error")[:MOST_FINDINGS]:
                with widgets.box(f"finding {each.severity}"):
                    if each in own:
                        self._draw_own_finding(each, text)
                    else:
                        widgets.prose(f"In {each.place.path}, line {each.place.line}: {each.worded()}")
            if len(shown) > MOST_FINDINGS:
                widgets.text(there_are_more(len(shown) - MOST_FINDINGS), "remark")
            elif not shown and is_whole:
                widgets.text("No mistakes.", "remark good")
            elif not shown:
                widgets.text("Checking…", "remark")

    def _draw_own_finding(self, finding: Finding, text: str) -> None:
        place = finding.place
        is_error = finding.severity == "error"
        widgets.prose(finding.worded())
        if is_error and (words := self.editor.words_at(place)):
            self._advise_on(words)
        if finding.replacement and "\n" in finding.replacement:
            widgets.text(finding.replacement, tag="pre")
        with widgets.box("actions"):
            for mend in mends_for(finding):
                apply = partial(self._mend, text, mended(text, mend))
                widgets.button(mend.title.replace("`", ""), apply).classes("small mend")
            if is_error and self.editor.has_phrases_for(place):
                widgets.button("Show what can go here", partial(self.editor.offer, place)).classes("small mend")
            widgets.button(f"Go to line {place.line}", partial(self.editor.go_to, place)).classes("small plain")

    def _advise_on(self, words: str) -> None:
        widgets.prose("Plain words are not yet a condition. To pick one from the list, press Show what can go here.")
        if file := recipe_for(words, self.game.house_rules):
            address = widgets.address("/workshop/game", rules=self.game.name, rule=file)
            link = widgets.text(f"The cookbook has a rule like it: {self.game.house_rules[file]}", tag="a")
            link.props.update(href=address, target="_blank")

    def _mend(self, old: str, new: str) -> None:
        if self.text == old:
            self.editor.propose(new)

    async def settled(self) -> list[Finding]:
        """The findings, once the latest edit has been saved and checked."""
        with jobs.waiting("Checking the rule"):
            while self.findings is None:
                await self._checked.wait()
        return self.findings

    async def playable_name(self) -> str:
        if has_errors(await self.settled()):
            raise TipoffError("The rule has a mistake, which is underlined. Mend that first.")
        return self.rules_name

    async def titled_name(self) -> str:
        """As `playable_name`, for a rule that is about to be listed elsewhere, and so needs a title that is true."""
        await self.playable_name()
        await self._read_back()
        # This waits until now, because a title that grew as one typed would move the lines below it.
        if self.draft.file and (text := self._retitled(self.text)) != self.text:
            await self.editor.replace(text)
        return await self.playable_name()

    async def contents(self) -> Contents:
        """The rule book with the rule in it. While that has mistakes, it is the last that had none."""
        text = self.text

        def read() -> tuple[object, Contents]:
            with suppress(TipoffError):
                if self._contents and self._contents[0] == meaning_of(text):
                    return self._contents
                return meaning_of(text), Contents(Rulebook(self.draft.load(text)))
            return self._contents or (None, Contents(Rulebook(load_rules(self.game.name))))

        self._contents = await jobs.in_thread("Opening the rule book", read)
        return self._contents[1]

    async def change(self, write: Callable[[str], str], despite_warnings: bool = False) -> list[Finding]:
        """Makes a form's change, unless that would bring findings, which are then given."""
        await self.playable_name()
        await self._read_back()
        before = self.text
        known = {(each.code, each.message) for each in self.findings or ()}
        after = self._retitled(write(before))
        game = (await self.contents()).rulebook.rules.folder.id
        attempts = [after]
        # A rule for several games may lean on what only this one has.
        if names_under(after, "for") != [game]:
            attempts.append(put(after, ("for",), game))
        for text in attempts:
            with jobs.waiting("Checking the change"):
                found = [each for each in await self._check(text) if (each.code, each.message) not in known]
            if not has_errors(found):
                break
        if has_errors(found) or (not despite_warnings and any(each.severity == "warning" for each in found)):
            return found
        if self.text != before:
            raise TipoffError("The rule was edited meanwhile. Try again.")
        if self.draft.stem == NEW_NAME and not self.draft.file and (changes := changes_in(text)):
            self.draft.stem = changes[-1].name.replace("_", "-")
        self.editor.propose(text)
        return []
