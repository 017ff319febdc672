"""A text file that is open on a screen, and which another tab or program may change meanwhile."""

from pathlib import Path

from tipoff.api.files import DISK, TypedText, decode
from tipoff_tools.files.saving import Changed, save_unless_changed, stamp_of


def changed_elsewhere(path: Path) -> Changed:
    return Changed(f"`{path}` has been changed in another tab or program.")


class EditedFile:
    """It need not exist yet. Its `text` has plain line breaks, and the file keeps its own kind."""

    def __init__(self, path: Path) -> None:
        self.path = path
        self.read()

    def _on_disk(self) -> bytes | None:
        return DISK.content(self.path) if self.path.exists() else None

    def read(self) -> None:
        """Raises FileError if it is not text."""
        content = self._on_disk()
        if content is not None:
            DISK.text(self.path)  # Only to refuse what is not text, since it would tidy what the person typed.
        typed = TypedText(decode(content or b"").text)
        self._seen = content
        self._line_break = typed.line_break
        self.text = "\n".join(typed.lines)

    @property
    def is_changed_elsewhere(self) -> bool:
        """To have been deleted is no change, since saving then loses nothing."""
        return self._on_disk() not in (self._seen, None)

    def save(self, text: str) -> None:
        """Raises Changed."""
        content = text.replace("\n", self._line_break).encode("utf-8", "replace")
        stamp = stamp_of(self.path)
        # A program that only touches the file, as one that backs it up may, has changed nothing.
        if self.is_changed_elsewhere:
            raise changed_elsewhere(self.path)
        save_unless_changed(self.path, content, stamp)
        self._seen = content
        self.text = text
