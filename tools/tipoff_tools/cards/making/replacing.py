"""Saves a card set in place of one that was made before: its teams go, and the person's own files stay.

The set's file ends with a checksum of each team file, by which the next run knows those that are still as it left them.
"""

import re
import zlib
from collections.abc import Mapping
from pathlib import Path

from tipoff.api.files import YAML_ENDINGS
from tipoff.api.language import quoted
from tipoff_tools.cards.making.card_files import SET_YAML, team_stem
from tipoff_tools.files import saving
from tipoff_tools.render.words import numbered_names, some

KEPT_IN = "replaced"
RECORD_HEADING = "# Tipoff made these files. Making the set again removes any that you have not changed."
_LONGEST_PAUSE = 2
"""Seconds between two files of one run. Some disks keep the time no closer."""


def save_set(folder: Path, files: Mapping[str, str], replace: bool) -> list[str]:
    """Gives what to tell of the team files that were there."""
    old = {path.name: path for path in sorted(folder.glob("*")) if path.suffix in YAML_ENDINGS and path.is_file()}
    texts = {name: path.read_text("utf-8", errors="replace") for name, path in old.items()}
    others = [name for name in old if name not in files]
    # BOS.yml would be a second Boston beside the new BOS.yaml.
    removed, moved = [], [name for name in others if Path(name).with_suffix(".yaml").name in files]
    if RECORD_HEADING in texts.get(SET_YAML, ""):
        recorded = texts[SET_YAML].splitlines()
        made = [name for name in old if _record_of(name, texts[name]) in recorded]
        removed = [name for name in others if name in made]
    else:
        made = _made_by_first_release(folder, texts) if SET_YAML in old else []
        moved += [name for name in made if name in others]
    teams = [name for name in files if name != SET_YAML and name.endswith(YAML_ENDINGS)]
    edited = [name for name in teams if name in old and name not in made and texts[name] != files[name]]
    record = [RECORD_HEADING, *(_record_of(name, files[name]) for name in teams)]
    contents: dict[str, str | bytes] = {**files, SET_YAML: files[SET_YAML] + "\n".join(record) + "\n"}
    shelter = next(name for name in numbered_names(KEPT_IN) if not (folder / name).exists())
    contents |= {f"{shelter}/{name}": old[name].read_bytes() for name in (*moved, *edited)}
    saving.save(folder, contents, replace, outdated=[*removed, *moved])
    told = (
        (removed, "Removed the teams that were made here before"),
        (moved, f"Moved to {folder / shelter} the teams that seem to have been made here before"),
        (edited, f"Kept in {folder / shelter} the teams that you had changed, since new ones take their place"),
        ([name for name in others if name not in (*removed, *moved)], "Your own files stay, and any team plays too"),
    )
    return [f"{words}: {some(names)}." for names, words in told if names]


def _record_of(name: str, text: str) -> str:
    return f"#   {name} {zlib.crc32(text.encode()):08x}"


def _made_by_first_release(folder: Path, texts: Mapping[str, str]) -> list[str]:
    """It kept no record, so this is a guess, and the files are moved and not deleted.

    They are laid out as it wrote them, are of the set's season, are no copy of another, and have not been saved since.
    """
    seasons = {quoted(folder.resolve().name), *re.findall(r"^title: (.*)$", texts[SET_YAML], re.MULTILINE)}
    times = {name: (folder / name).stat().st_mtime for name in texts}
    found, rosters, last = [], [], times[SET_YAML]
    for name in sorted(texts, key=times.__getitem__):
        text = texts[name]
        start = re.match(r"format: 1\nfor: \S+\nid: (.+)\n", text)
        if not start or name != f"{team_stem(start[1])}.yaml" or re.search(r"^ *(#.*)?\n", text, re.MULTILINE):
            continue
        season, roster = (re.findall(rf"^{key}: (.*)$", text, re.MULTILINE) for key in ("season", "  - name"))
        if seasons.issuperset(season) and not (roster and roster in rosters) and times[name] <= last + _LONGEST_PAUSE:
            found.append(name)
            rosters.append(roster)
            last = max(last, times[name])
    return found
