"""The house rule on the bench, and the file that it is kept in."""

from pathlib import Path

from tipoff.api.files import Disk, bundled_root, expand_home
from tipoff.api.rules import MANIFEST, Rules, bundled_folders, load_rules
from tipoff_tools.app import folder
from tipoff_tools.files.edited_file import EditedFile
from tipoff_tools.files.saving import Changed
from tipoff_tools.rules.writing.house_rule import names_under

NEW_NAME = "my-house-rule"


def _home_for(game: str) -> str:
    """A folder from which lint finds the game, and in which the file is not taken for one of a game's chapters."""
    beside = [Path(game).parent] if len(Path(game).parts) > 2 else []
    for home in (*beside, Path("rules"), Path("house-rules")):
        if not any(Disk().yaml_file(each, MANIFEST) for each in (home, *home.parents)):
            return str(home)
    return "options"


def _is_bundled(path: Path) -> bool:
    """The app's folder may be the one that Tipoff was unzipped into."""
    return path.is_absolute() or bundled_root() / "rules" in path.resolve().parent.parents


class Draft:
    """A new rule has no file until it is changed, and one that comes with Tipoff is then copied."""

    def __init__(self, game: str, text: str, opened: EditedFile | None = None) -> None:
        self.game = game
        self._first_text = text
        self.file = opened if opened and not _is_bundled(opened.path) else None
        self.bundled = opened.path if opened and not self.file else None
        self.stem = opened.path.stem if opened else NEW_NAME
        self.parted_from: Path | None = None
        """The file that someone else changed, so that this text had to go into another."""
        self._planned = self._unused()

    def _unused(self) -> Path:
        return folder.unused(str(self.file.path.parent) if self.file else _home_for(self.game), self.stem, ".yaml")

    @property
    def path(self) -> Path:
        return self.file.path if self.file else self.bundled or self._planned

    @property
    def is_on_disk(self) -> bool:
        return bool(self.file or self.bundled)

    def keep(self, text: str) -> None:
        """Saves it. If the file has been changed meanwhile, both texts are kept: this one in a file beside it."""
        if text == (self.file.text if self.file else self._first_text):
            return
        if self.file is None:
            self.save_apart(text)
            return
        try:
            self.file.save(text)
        except Changed:
            if (theirs := EditedFile(self.file.path)).text == text:
                self.file = theirs
            else:
                self.save_apart(text)
                self.parted_from = theirs.path

    def save_apart(self, text: str) -> None:
        file = EditedFile(self._unused())
        file.save(text)
        self.file = file
        self.bundled = None

    def changed_elsewhere(self) -> str | None:
        """What the file now holds, if someone else has changed it."""
        return EditedFile(self.file.path).text if self.file and self.file.is_changed_elsewhere else None

    @property
    def rules_name(self) -> str:
        """As it is typed in a command."""
        return f"{self.game}+{self.path.as_posix()}"

    def check_reach(self, text: str) -> None:
        """Raises TipoffError if it names a game or a kit outside the app's folder."""
        for name in (*names_under(text, "for"), *names_under(text, "uses")):
            if name not in bundled_folders():
                folder.readable(self.path.parent / expand_home(name))

    def load(self, text: str) -> Rules:
        self.check_reach(text)
        return load_rules(self.rules_name, source=Disk({self.path: text}))
