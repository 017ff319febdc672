"""Controls that several of a league's forms have, and the reading of what is typed in them."""

from pathlib import Path

from nicegui import ui

from tipoff.errors import TipoffError
from tipoff.model.names import split_names
from tipoff_tools.app import folder, widgets
from tipoff_tools.files import saving
from tipoff_tools.league.league import League
from tipoff_tools.render.words import numbered_names

UPLOADS = "uploads"


def field(label: str, example: str = "", value: str = "") -> ui.input:
    """In a dialog, Enter presses the main button."""
    made = widgets.field(label, value)
    made.props["placeholder"] = example
    return made.on(
        "keydown.enter", js_handler="(event) => event.target.closest('.dialog')?.querySelector('.primary')?.click()"
    )


def team_choices(league: League) -> dict[str, str]:
    """Their names by their ids, in the order of the names."""
    return dict(sorted(league.full_names.items(), key=lambda each: each[1]))


class Dropped:
    """A place to drop a table, or several that belong together. They are written to the folder once they are used."""

    def __init__(self, label: str, is_single: bool = False) -> None:
        self._files: dict[str, bytes] = {}
        self._is_single = is_single
        widgets.upload(label, self._take)
        self._list = widgets.box("dropped")
        self._columns = field("If a column is not understood, say what it holds", "Visitors=Away, Day=Date")
        self._draw()

    def _take(self, name: str, content: bytes) -> None:
        if self._is_single:
            self._files.clear()
        self._files[folder.file_name(name)] = content
        self._draw()

    def _forget(self, name: str) -> None:
        self._files.pop(name, None)
        self._draw()

    def _draw(self) -> None:
        self._list.clear()
        self._columns.set_visibility(bool(self._files))
        with self._list:
            for name in self._files:
                with widgets.box("chip"):
                    widgets.text(name, tag="span")
                    remove = widgets.button("\N{MULTIPLICATION SIGN}", lambda name=name: self._forget(name))
                    remove.props["aria-label"] = f"Remove {name}"

    @property
    def columns(self) -> list[str]:
        return split_names([self._columns.value]) if self._files else []

    def saved(self) -> Path | None:
        """The file, or the folder of several. Their names are kept, since a name may say whose table it is."""
        if not self._files:
            return None
        for name in numbered_names(Path(next(iter(self._files))).stem):
            place = folder.inside(Path(UPLOADS, name))
            if not place.exists():
                saving.save(place, self._files, replace=False)
            is_same = all(saving.holds(place / file, content) for file, content in self._files.items())
            if is_same and len(list(place.iterdir())) == len(self._files):
                break
        return place / next(iter(self._files)) if len(self._files) == 1 else place

    def needed(self) -> Path:
        if (path := self.saved()) is None:
            raise TipoffError("No file has been chosen. Drop one in the box, or press its plus sign.")
        return path
