"""Finds the files in a person's folders that stand on a rule set."""

import os
import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import islice
from pathlib import Path

from tipoff.errors import TipoffError
from tipoff.ruleset.folders import open_folder
from tipoff.source.bundled import MANIFEST
from tipoff.source.files import YAML_ENDINGS, Source
from tipoff.workspace.kinds import checked_with

MOST_FOLDERS = 1000
"""An editor may be opened on a whole home folder."""
_FOR = re.compile(r"^for *:(.*(?:\n[ -].*)*)", re.MULTILINE)


def yaml_under(folders: Iterable[Path]) -> list[Path]:
    """Nearest the top first, and none that is hidden."""

    def walk() -> Iterator[list[Path]]:
        waiting = list(folders)
        for folder in waiting:
            _, inner, names = next(os.walk(folder), ("", [], []))
            waiting += [folder / name for name in sorted(inner) if name[0] != "." and not (folder / name).is_symlink()]
            yield [folder / name for name in sorted(names) if name[0] != "." and name.lower().endswith(YAML_ENDINGS)]

    return list(dict.fromkeys(path for paths in islice(walk(), MOST_FOLDERS) for path in paths))


def standing_on(home: Path, files: list[Path], source: Source) -> list[Path]:
    """The manifests of the rule sets that build on it, and the house rules, cards and situations for any of them."""
    found, ids = [], set()
    for folder in dict.fromkeys([home, *(file.parent for file in files if file.stem == MANIFEST)]):
        with suppress(TipoffError):
            game = open_folder(folder, source)
            if home in (each.path for each in game.lineage):
                ids.add(game.id)
                if folder != home:
                    found.append(Path(game.manifest.place.file))
    return found + [file for file in files if ids & games_named(file, source) and checked_with(file, source) == file]


def games_named(file: Path, source: Source) -> set[str]:
    """The words after its `for:`. It is not parsed, since there may be hundreds of such files."""
    found = _FOR.search(text_of(file, source))
    return set(re.findall(r"[\w-]+", found[1].lower())) if found else set()


def text_of(file: Path, source: Source) -> str:
    with suppress(TipoffError):
        return source.text(file)
    return ""
