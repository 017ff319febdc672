"""Switching a game's options and house rules on and off."""

from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from nicegui import ui

from tipoff.api.rules import Selection, load_rules
from tipoff.errors import TipoffError
from tipoff_tools.app import folder, widgets
from tipoff_tools.app.play.catalog import Playable


@dataclass(frozen=True)
class _Brought:
    """An option of a kit that another option, or a house rule, `uses`."""

    under: str
    selection: Selection


class Switches:
    def __init__(self, game: Playable, words: list[str]) -> None:
        """Words may come from an address, so any that is no option, or no house rule on offer, is `dropped`."""
        self._game, self._selection = game, load_rules(game.name).selection
        self._options: ui.element | None = None
        self._switched: dict[str, bool] = {}
        """The options and house rules that have been turned on or off, in that order."""
        self._usual: Collection[str] = self._selection.options
        """Until the teams are known, any may be."""
        self._nests: dict[str, ui.element] = {}
        self.dropped: list[str] = []
        for word in filter(None, words):
            selections = self._selection, *(each.selection for each in self._brought().values())
            if meant := next(filter(None, (each.switched_by(word) for each in selections)), None):
                self._switched[meant[0]] = meant[1]
            elif word in game.house_rules:
                self._switched[word] = True
            elif files := [path for path in game.house_rules if Path(word).name and Path(path).match(word)]:
                self._switched[files[0]] = True
            else:
                self.dropped.append(word)

    def _is_on(self, name: str) -> bool:
        return self._switched.get(name, name in self._usual)

    def _brought(self) -> dict[str, _Brought]:
        """By whatever is on. A file that is broken brings none, and `rules` says what is wrong with it."""
        own, found = self._selection.options, dict[str, _Brought]()
        files = own | {name: Path(name).resolve() for name in self._game.house_rules}
        queue = [(name, name, path) for name, path in files.items()]
        for under, name, path in queue:
            selection = replace(self._selection, overlays=(path,))
            with suppress(TipoffError):
                if self._is_on(name) and all(folder.is_readable(part.path) for part in selection.lineage):
                    for option in sorted(selection.options.keys() - own.keys() - found.keys()):
                        found[option] = _Brought(under, selection)
                        queue.append((under, option, selection.options[option]))
        return found

    def draw_options(self, usual: Collection[str], is_open: bool = False) -> None:
        """Which are `usual`, and so on to begin with, depends on the teams. Call it again when those change."""
        self._usual = usual
        self._options = self._options or widgets.folded("Options", is_open)
        for child in list(self._options)[1:]:
            child.delete()
        with self._options:
            for name, path in sorted(self._selection.options.items()):
                self._switch(name, self._selection.title_of(path) or name, name)
                self._nests[name] = widgets.box("brought")
            if not self._selection.options:
                widgets.text("This game has no options.", "remark")
        self._draw_brought()

    def draw_house_rules(self, is_open: bool = False) -> None:
        with widgets.folded("House rules", is_open or bool(self._switched.keys() & self._game.house_rules.keys())):
            widgets.text("Your own come first, and then those of the cookbook.", "remark")
            for path, title in self._game.house_rules.items():
                self._switch(path, title, Path(path).name)
                self._nests[path] = widgets.box("brought")
        self._draw_brought()

    def _draw_brought(self) -> None:
        for nest in self._nests.values():
            if list(nest):
                nest.clear()
        for name, each in self._brought().items():
            if each.under in self._nests:
                with self._nests[each.under], suppress(TipoffError):
                    self._switch(name, each.selection.title_of(each.selection.options[name]) or name, name)

    def _switch(self, name: str, title: str, short: str) -> None:
        def switch(is_on: bool) -> None:
            before = self._brought()
            self._switched.pop(name, None)
            self._switched[name] = is_on
            if self._brought() != before:
                self._draw_brought()

        with widgets.box("switch"):
            box = ui.checkbox(title, value=self._is_on(name), on_change=lambda event: switch(event.value))
            box.props("dense")
            widgets.text(short, tag="code")

    def rules(self) -> str:
        """As they are named in a command. It raises TipoffError if they clash, or reach outside the folder."""
        brought = {name: each for name, each in self._brought().items() if name in self._switched}
        wanted = dict.fromkeys([*self._switched, *(each.under for each in brought.values())])
        options = [name for name in wanted if name in self._selection.options]
        files = [name for name in wanted if name in self._game.house_rules and self._is_on(name)]
        words = [self._game.name]
        for name in (*options, *files):
            words.append(self._word(name, self._selection))
            words += [self._word(option, each.selection) for option, each in brought.items() if each.under == name]
        named = "+".join(words)
        for part in load_rules(named).selection.lineage:
            folder.readable(part.path)
        return named

    def _word(self, name: str, selection: Selection) -> str:
        return name if self._is_on(name) else selection.word_for_off(name)
