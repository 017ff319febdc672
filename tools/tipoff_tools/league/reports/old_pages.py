"""Finds what an earlier run left in a site's folder, such as the page of a game that has been taken back since."""

import html
import re
from collections.abc import Collection
from pathlib import Path

from tipoff_tools.files.sheet_writing import is_own_csv
from tipoff_tools.league.reports.addresses import stem_of
from tipoff_tools.league.reports.sections import TABLES

_SIGNATURE = "Made with Tipoff.</footer>"


def outdated(folder: Path, current: Collection[str]) -> list[str]:
    """A person's own page may be a copy of one of Tipoff's, so its name must be Tipoff's too."""
    sheets = [name for table in TABLES if (name := f"csv/{table}.csv") not in current and is_own_csv(folder / name)]
    pages = sorted(folder.glob("pages/*.html"))
    spare = {path.name: text for path in pages if f"pages/{path.name}" not in current and (text := _if_signed(path))}
    linked: set[str] = set()
    if spare:
        for path in (folder / "index.html", *pages):
            linked.update(re.findall(r'href="(?:pages/)?((?:team|player)[a-z0-9-]*\.html)"', _if_signed(path)))
    return sheets + [f"pages/{name}" for name, text in spare.items() if name in linked or _is_named_for(name, text)]


def _if_signed(path: Path) -> str:
    text = path.read_text("utf-8", errors="replace") if path.is_file() else ""
    return text if _SIGNATURE in text else ""


def _is_named_for(name: str, page: str) -> bool:
    players = (f"{stem_of('player', html.unescape(title))}.html" for title in re.findall("<h1>(.*)</h1>", page))
    return bool(re.fullmatch(r"((game|series)-[0-9]+|playoffs|moves)\.html", name)) or name in players
