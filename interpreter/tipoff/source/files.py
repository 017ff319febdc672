"""Reads a file's text, whichever way an editor saved it."""

import codecs
import os
import unicodedata
from pathlib import Path

from tipoff.errors import Place, mistake

MOST_BYTES = 1_000_000
YAML_ENDINGS = (".yaml", ".yml")
_UNSEEN = {**dict.fromkeys("\u00a0\u2007\u2009\u202f", " "), **dict.fromkeys("\u00ad\u200b\ufeff\x1a", "")}
"""Characters that come with pasted text, and look like a space or like nothing."""


def read_bytes(path: Path, place: Place, most: int, mend: str) -> bytes:
    """`mend` says what to do with a file of more than `most` bytes."""
    try:
        if path.exists() and not path.is_file():
            raise mistake(place, "unreadable-file", "This is not an ordinary file.")
        with path.open("rb") as file:
            content = file.read(most + 1)
    except OSError as error:
        raise mistake(place, "unreadable-file", f"The file cannot be read: {error.strerror}.") from None
    if len(content) > most:
        raise mistake(place, "file-too-large", f"The file is over {most // 1_000_000} MB. {mend}")
    return content


def read_text(path: Path) -> str:
    place = Place(str(path))
    text = _decode(read_bytes(path, place, MOST_BYTES, "Split it into smaller files."))
    if text is None or "\0" in text:
        raise mistake(place, "unreadable-file", "This is not a text file. Save it as plain text, in UTF-8.")
    for unseen, meant in {"\r\n": "\n", "\r": "\n", **_UNSEEN}.items():
        text = text.replace(unseen, meant)
    return unicodedata.normalize("NFC", text)


def _decode(content: bytes) -> str | None:
    is_utf16 = content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE))
    for encoding in ("utf-16",) if is_utf16 else ("utf-8-sig", "cp1252"):
        try:
            return content.decode(encoding)
        except UnicodeDecodeError:
            continue
    return None


def yaml_file(folder: Path, stem: str) -> Path | None:
    return next((path for ending in YAML_ENDINGS if (path := folder / f"{stem}{ending}").is_file()), None)


def check_inside(path: Path, folder: Path) -> None:
    """Files come from strangers, so a link must not lead Tipoff to read, and quote, something else."""
    if not Path(os.path.realpath(path)).is_relative_to(folder):
        message = "This is a link to a file outside its folder. Put a copy of that file here instead."
        raise mistake(Place(f"{path} (a link)"), "outside-folder", message)


def yaml_files(folder: Path) -> list[Path]:
    """Every YAML file under a folder, but for hidden ones such as an editor's."""
    found = (path for path in folder.rglob("*") if path.suffix.lower() in YAML_ENDINGS)
    visible = (path for path in found if not any(part[0] == "." for part in path.relative_to(folder).parts))
    files = sorted(path for path in visible if not path.is_dir())
    for path in filter(Path.is_symlink, files):
        check_inside(path, folder.resolve())
    return files
