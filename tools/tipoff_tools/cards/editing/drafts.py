"""What has been typed and not yet saved. It is kept on the disk as it is typed, so that no closed tab loses it."""

import json
import secrets
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from tipoff_tools.cards.sheets.columns import Cells
from tipoff_tools.files import saving

CardKeys = tuple[str | int, ...]
"""Where a card lies in its file: nothing for the team's own, `stand_in`, or `players` and a place from 0."""
Edits = dict[tuple[CardKeys, str], Cells]
"""What is typed in some fields, by their cards and their printed names."""
FOLDER = Path(".tipoff-typing")


@dataclass
class Draft:
    rules: str
    path: Path
    """The team's file, or for a new team the folder that it will go in."""
    saved: str | None
    """What the file held when the typing began. A new team has None."""
    text: str
    title: str = ""
    held: Edits = field(default_factory=dict)
    """What the text cannot hold as it stands, such as two rows with the same rolls."""
    name: str = field(default_factory=lambda: secrets.token_hex(6))
    _stored: str | None = None
    """What its own file held when it was last written or read."""

    @property
    def _file(self) -> Path:
        return FOLDER / f"{self.name}.json"

    @property
    def is_changed(self) -> bool:
        return self.text != self.saved or bool(self.held)

    @property
    def is_kept(self) -> bool:
        return self._stored is not None

    def keep(self) -> None:
        """If another tab has gone on with the same draft, this one becomes a second."""
        if not self.is_changed:
            self.drop()
            return
        held = [[card, printed, list(typed.items())] for (card, printed), typed in self.held.items()]
        content = json.dumps([self.rules, self.path.as_posix(), self.saved, self.text, self.title, held])
        if content != self._stored:
            if not self._is_ours:
                self.name = secrets.token_hex(6)
            saving.save_file(self._file, content, replace=True)
            self._stored = content

    def drop(self) -> None:
        if self._is_ours:
            self._file.unlink(missing_ok=True)
        self._stored = None

    @property
    def _is_ours(self) -> bool:
        return not self._file.exists() or saving.holds(self._file, self._stored or "")


def kept_drafts() -> list[Draft]:
    """Those of the current folder, newest first."""
    drafts = []
    for file in FOLDER.glob("*.json"):
        with suppress(OSError, ValueError, TypeError):
            content = file.read_text("utf-8")
            rules, path, saved, text, title, held = json.loads(content)
            edits = {(tuple(card), key): {tuple(route): each for route, each in typed} for card, key, typed in held}
            drafts.append(
                (file.stat().st_mtime_ns, Draft(rules, Path(path), saved, text, title, edits, file.stem, content))
            )
    return [draft for _, draft in sorted(drafts, key=lambda each: -each[0])]
