"""The texts that the editor has open, and its way of naming files and positions."""

from bisect import bisect_left
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path

from lsprotocol import types
from pygls.uris import to_fs_path
from pygls.workspace import PositionCodec

from tipoff.api.files import DISK
from tipoff.api.workspace import TypedText, typed_text
from tipoff.errors import Place


@dataclass(frozen=True)
class Document:
    uri: str
    text: str
    version: int


def path_of(uri: str) -> Path:
    """A text that has never been saved is given a file in a folder that is not there."""
    if (path := to_fs_path(uri)) is None:
        return DISK.resolve(Path("/untitled", f"{sha256(uri.encode()).hexdigest()[:8]}.yaml"))
    return DISK.resolve(Path(path))


class Documents:
    """The open texts at one moment, so that an answer's positions are those of the text that was asked about."""

    def __init__(self, opened: dict[Path, Document], codec: PositionCodec) -> None:
        self.opened, self._codec = opened, codec
        self.texts = {path: document.text for path, document in opened.items()}
        self._typed: dict[Path, TypedText] = {}

    def typed(self, path: Path) -> TypedText:
        if path not in self._typed:
            self._typed[path] = typed_text(path, self.texts)
        return self._typed[path]

    def uri(self, file: str) -> str:
        """An open file keeps the editor's own spelling, such as `c%3A` for a drive."""
        path = Path(file)
        return self.opened[path].uri if path in self.opened else path.absolute().as_uri()

    def position(self, uri: str, position: types.Position) -> tuple[Path, int, int]:
        """The file, the line and the column."""
        path, line = path_of(uri), position.line + 1
        text = self.typed(path)
        written = text.line(line)
        offset = bisect_left(range(len(written)), position.character, key=lambda at: self._units(written[:at]))
        return path, line, text.column(line, offset)

    def range(self, place: Place) -> types.Range:
        text = self.typed(Path(place.file))

        def position(line: int, column: int) -> types.Position:
            if line > len(text.lines):
                return types.Position(len(text.lines) - 1, self._units(text.lines[-1]))
            return types.Position(line - 1, self._units(text.line(line)[: text.offset(line, column)]))

        return types.Range(position(place.line, place.column), position(*place.stop))

    def location(self, place: Place) -> types.Location:
        return types.Location(self.uri(place.file), self.range(place))

    def _units(self, text: str) -> int:
        units: int = self._codec.client_num_units(text)
        return units
