"""Typing a team in, or changing one, on its cards."""

import asyncio
import json
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from nicegui import events, ui

from tipoff.api.rules import load_rules
from tipoff.errors import TipoffError
from tipoff_tools.app import folder, frame, jobs, widgets
from tipoff_tools.app.cards import editing_dialogs as dialogs
from tipoff_tools.app.cards.games import STYLES, Game, open_game, own_name
from tipoff_tools.cards import binder
from tipoff_tools.cards.editing.drafts import CardKeys, Draft, Edits, kept_drafts
from tipoff_tools.cards.editing.mistakes import Card, Mistake
from tipoff_tools.cards.editing.team_editor import PLAYERS, STAND_IN, TeamEditor, blank_team
from tipoff_tools.cards.gathering import gather
from tipoff_tools.files.edited_file import EditedFile
from tipoff_tools.files.saving import Changed
from tipoff_tools.render.pages import render
from tipoff_tools.render.words import counted

PAUSE = 0.35
"""Seconds without a key, after which what was typed is checked."""
Result = TypeVar("Result")


@frame.page("/cards/edit", "Cards", [*STYLES, "app/cards/editing.css", "app/cards/editing.js"])
async def edit(rules: str = "", cards: str = "", team: str = "", card: int = 0, draft: str = "") -> None:
    """With no `team` it is a new one. `card` counts as the cards print, and `draft` names unsaved typing."""
    game = await open_game(rules)
    begun, note = await jobs.in_thread("Fetching the cards", _draft_for, game, cards, team, draft)
    editor = await jobs.in_thread("Fetching the cards", TeamEditor, begun)
    printed = _as_printed(editor)
    at = card if 0 <= card < len(printed) else 0
    await _Screen(game, editor, note).open(printed[at] if printed else None)


def _as_printed(editor: TeamEditor) -> list[CardKeys]:
    return sorted((each.keys for each in editor.cards), key=lambda keys: keys[:1] == (PLAYERS,))


def _draft_for(game: Game, cards: str, team: str, name: str) -> tuple[Draft, str]:
    """With what the person should know of where it comes from."""
    drafts = [each for each in kept_drafts() if each.rules == game.rules]
    resumed = "This is as you left it, unsaved."
    if named := next((each for each in drafts if each.name == name), None):
        named.path = folder.inside(named.path)
        return named, resumed
    if name and not team:
        raise TipoffError("That typing has since been saved or discarded.")
    home = game.binder(cards) if cards else None
    if not (home and team):
        card_set = home.path if home and home.is_own else game.own_teams
        return Draft(game.rules, card_set, None, blank_team(game.rules)), ""
    path, note = home.team(team).path, ""
    if not home.is_own:
        (copy,) = gather(game.rules, [path])
        if not (path := game.own_teams / copy.file).exists():
            earlier = next((each for each in drafts if each.saved is None and each.title == copy.name), None)
            note = f"This team comes with Tipoff, and stays as it is. Saving puts your own copy in {binder.OWN_TEAMS}."
            return (earlier, resumed) if earlier else (Draft(game.rules, game.own_teams, None, copy.text), note)
        note = f"This is the copy that you made earlier, in {binder.OWN_TEAMS}."
    path = folder.inside(path)
    if earlier := next((each for each in drafts if each.path == path), None):
        return earlier, resumed
    text = EditedFile(path).text
    return Draft(game.rules, path, text, text), note


def _where(team: Path) -> dict[str, str]:
    return {"cards": own_name(team.parent), "team": team.name}


class _Screen:
    def __init__(self, game: Game, editor: TeamEditor, note: str) -> None:
        self._game, self._editor = game, editor
        self._turn = asyncio.Lock()
        """The editor works in threads, on one thing at a time."""
        self._edits: Edits = {}
        self._retyped: str | None = None
        self._keystrokes = 0
        self._shown: CardKeys | None = None
        """None while the file's text is shown."""
        self._mistakes: list[Mistake] | None = None
        with game.banner("Type in a team" if editor.draft.saved is None and not editor.draft.title else "Edit a team"):
            self._note = widgets.text(note, "quiet")
        with widgets.box("save-bar"), widgets.box():
            self._status = widgets.box("status").props("role=status")
            with widgets.box("actions"):
                self._discard = widgets.button("Discard changes", self._discard_changes)
                self._done = widgets.link_button("See it in the binder", "")
                widgets.button("Save", self._save, primary=True, key="Control+S").classes("save")
        with frame.body(wide=True).classes("felt"), widgets.box("desk") as self._desk:
            self._tabs = widgets.rendered()
            self._place = widgets.box("typing")
            with widgets.box("margin"):
                widgets.markup("app/cards/help.html")
                self._slips = widgets.rendered()
        self._desk.on("typed", self._typed, js_handler="event => emit(event.detail)")
        self._desk.on("asked", self._asked, js_handler="event => emit(event.detail)")

    async def _work(self, change: Callable[[], Result]) -> Result:
        """Whatever was typed goes in first."""

        def work(edits: Edits, text: str | None) -> Result:
            if edits:
                self._editor.type(edits)
            if text is not None:
                self._editor.retype(text)
            return change()

        async with self._turn:
            waiting, self._edits, self._retyped = (self._edits, self._retyped), {}, None
            return await asyncio.to_thread(work, *waiting)

    async def _typed(self, event: events.GenericEventArguments) -> None:
        if "text" in event.args:
            self._retyped = event.args["text"]
        else:
            typed = {tuple(json.loads(route)): text for route, text in event.args["blanks"]}
            self._edits[tuple(event.args["card"]), event.args["field"]] = typed
        self._keystrokes = last = self._keystrokes + 1
        await asyncio.sleep(PAUSE)
        if last == self._keystrokes:
            await self._check()

    async def _check(self) -> None:
        """The first check also checks the rules, so the typing does not wait for it."""
        path, text = await self._work(lambda: (self._editor.path, self._editor.draft.text))
        self._draw_state()
        await asyncio.to_thread(binder.findings, path, text)
        self._mistakes = await self._work(self._editor.mistakes)
        self._draw_state()

    async def open(self, keys: CardKeys | None, field: str = "") -> None:
        """Lays a card on the table, or for None the file's text."""
        editor = self._editor

        def drawn() -> tuple[Card | None, dict[str, object]]:
            card = None if keys is None else editor.card(keys) or editor.card(())
            return card, {"typed": editor.typed(card) if card else {}, "text": editor.draft.text}

        card, content = await self._work(drawn)
        if self._desk.is_deleted:
            return
        self._shown = card.keys if card else None
        with self._place.clear():
            widgets.markup("app/cards/typing.html", card=card, editor=editor, field=field, game=self._game, **content)
            if self._shown == ():
                self._options()
        await self._check()

    def _options(self) -> None:
        async def change(names: list[str]) -> None:
            with jobs.waiting("Reading the rules"):
                await self._work(lambda: self._editor.set_options(names))
            await self.open(())

        selection = load_rules(self._game.playable.name).selection
        names = [
            selection.word_for_off(name) if name in selection.options_on else name for name in sorted(selection.options)
        ]
        if options := dict.fromkeys([*self._editor.options, *names]):
            with widgets.box("panel"):
                label = "Options that this team is played with"
                chosen = self._editor.options
                widgets.select(
                    label, {each: each for each in options}, chosen, lambda event: change(event.value), multiple=True
                )

    def _draw_state(self) -> None:
        if self._desk.is_deleted:
            return
        editor, draft, mistakes = self._editor, self._editor.draft, self._mistakes or []
        state = {"editor": editor, "shown": self._shown, "mistakes": mistakes}
        self._tabs.content = render("app/cards/roster.html", **state)
        self._slips.content = render("app/cards/slips.html", **state, is_checked=self._mistakes is not None)
        with self._status.clear():
            widgets.text(draft.title or "A new team", tag="b")
            widgets.text(self._how_it_is_kept(), tag="span")
        self._discard.props["hidden"] = not draft.is_kept
        self._done.props["hidden"] = draft.is_changed
        where = {} if draft.saved is None else _where(draft.path)
        self._done.props["href"] = self._game.address("set", **where)
        if where or draft.is_kept:
            with self._desk:
                ui.navigate.history.replace(
                    self._game.address("edit", **where, draft=draft.name if draft.is_kept else "")
                )

    def _how_it_is_kept(self) -> str:
        draft = self._editor.draft
        if not draft.is_changed:
            return f"Saved in {draft.path.as_posix()}"
        return "Not saved yet. What you type is kept if you close this tab."

    async def _asked(self, event: events.GenericEventArguments) -> None:
        editor, (action, *details) = self._editor, event.args
        match action:
            case "open":
                await self.open(None if details[0] is None else tuple(details[0]), *details[1:])
            case "add":
                await self.open(await self._work(editor.add_player))
            case "stand_in":
                await self.open(await self._work(editor.add_stand_in))
            case "copy":
                if chosen := await dialogs.card_to_copy(self._game):
                    await self.open(await self._work(lambda: editor.add_copy(*chosen)))
            case "move":
                await self.open(await self._work(lambda: editor.move_up(tuple(details[0]))))
            case "remove":
                await self._remove(tuple(details[0]))
            case "fix":
                await self._fix(*details)

    async def _fix(self, message: str, title: str, line: int) -> None:
        for mistake in self._mistakes or ():
            for fix in mistake.fixes:
                if (mistake.message, mistake.line, fix.title) == (message, line, title):
                    await self._work(partial(self._editor.fix, fix))
                    await self.open(self._shown, mistake.field)
                    return

    async def _remove(self, keys: CardKeys) -> None:
        if (card := await self._work(lambda: self._editor.card(keys))) is None:
            return
        question = "Remove the stand-in's card?" if keys == (STAND_IN,) else f"Remove {card.title or 'this card'}?"
        consequence = "It leaves the team's file when you save."
        if card.is_blank or await widgets.confirm(question, consequence, "Remove the card"):
            await self._work(lambda: self._editor.remove_card(keys))
            self._mistakes = None
            await self.open((PLAYERS, int(keys[1]) - 1) if len(keys) > 1 else ())

    async def _save(self) -> None:
        editor = self._editor
        with jobs.waiting("Checking the cards"):
            if await self._work(editor.drop_blank_cards):
                await self.open(self._shown)
            await self._check()
        await self._work(editor.check_can_be_saved)
        errors = sum(each.is_error for each in self._mistakes or ())
        gaps = sum(len(each.gaps) for each in editor.cards)
        faults = [counted(count, noun) for count, noun in ((errors, "mistake"), (gaps, "empty field")) if count]
        if faults and not await dialogs.save_unfinished(faults):
            return
        while not await self._save_unless_changed():
            theirs = EditedFile(editor.draft.path).text
            match await dialogs.settle_clash(editor.draft, theirs):
                case "mine":
                    editor.draft.saved = theirs
                case "both":
                    await self._work(editor.save_beside)
                    await self.open(self._shown)
                    break
                case "theirs":
                    await self._leave()
                    return
                case _:
                    return
        self._note.set_text("")
        await self._check()

    async def _save_unless_changed(self) -> bool:
        try:
            await self._work(self._editor.save)
        except Changed:
            return False
        return True

    async def _discard_changes(self) -> None:
        if await widgets.confirm("Discard your changes?", "All that you typed since you last saved goes.", "Discard"):
            await self._leave()

    async def _leave(self) -> None:
        draft = self._editor.draft
        await self._work(draft.drop)
        card = next((at for at, keys in enumerate(_as_printed(self._editor)) if keys == self._shown), None)
        as_saved = self._game.address("edit", **_where(draft.path), card=card)
        ui.navigate.to(as_saved if draft.path.is_file() else self._game.address())
