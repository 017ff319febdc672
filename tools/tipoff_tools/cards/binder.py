"""Looking through card sets. Checking a game's rules takes seconds, so those that were last used are kept."""

import re
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from tipoff.api.cards import SET_FILE, Listing, open_shelf
from tipoff.api.files import DISK, bundled_root
from tipoff.api.rules import Rules, load_rules
from tipoff.api.workspace import Workspace
from tipoff.errors import FileError, Finding
from tipoff.model.names import plain_words
from tipoff.model.nodes import Scalar
from tipoff_tools.cards.making.replacing import RECORD_HEADING
from tipoff_tools.paper.showcase import Showcase

OWN_TEAMS = "My teams"
"""The set that a team goes in, if it is typed in or copied for no other."""
MOST_RULES = 6
_PLAYER = re.compile(r"""^[ -]*- +\{? *(?:name: +|card: +.*/)["']?(.*?)["']?(?:, \w+:.*|\}| +#.*)? *$""", re.M)

_reading, _linting = threading.RLock(), threading.Lock()
_checked: dict[tuple[tuple[Path, int], ...], Rules] = {}
_workspace = Workspace()


@contextmanager
def checked_rules(name: str, options: Iterable[Scalar] = ()) -> Iterator[Rules]:
    """The same object as last time, unless a file has changed. Threads share it, and take turns."""
    rules = load_rules(name, options=options)
    lineage = rules.selection.lineage
    manifests = (Path(each.manifest.place.file) for each in lineage)
    files = [*manifests, *(path for each in lineage for path in each.chapters), *rules.selection.overlays]
    key = tuple((path, path.stat().st_mtime_ns) for path in files)
    with _reading:
        _checked[key] = _checked.pop(key, rules)  # The one that was last used goes to the end.
        if len(_checked) > MOST_RULES:
            del _checked[next(iter(_checked))]
        yield _checked[key]


def findings(path: Path, text: str) -> list[Finding]:
    """What lint would find, if the file were saved with this text."""
    with _linting:
        _workspace.hold({path: text})
        return _workspace.findings(path)


def is_bundled(card_set: Path) -> bool:
    """The app may be started in Tipoff's own folder, whose `cards` then holds the user's sets too."""
    path, root = card_set.resolve(), bundled_root().resolve()
    return path.parent.parent == root / "cards" or path.is_relative_to(root / "rules")


def drawn_cards(rules: str, team: Path) -> list[tuple[str, str]]:
    """Each card's player and its HTML, as it prints. The team's own comes first, and has no player."""
    with checked_rules(rules, open_shelf(rules).options_of(team)) as checked:
        return Showcase(checked, [team]).team_cards()


def players_in(team: Path) -> list[str]:
    """From a skim, since to read every team of a game would take many seconds."""
    with suppress(FileError):
        return _PLAYER.findall(DISK.text(team))
    return []


@dataclass(frozen=True)
class Found:
    team: Listing
    player: str = ""


def search(words: str, teams: Sequence[Listing]) -> list[Found]:
    """Teams and players, in whose names each of the words begins a word. A player's team may be named with him."""
    if not (wanted := set(plain_words(words))):
        return []

    def fitting(name: str) -> set[str]:
        return {word for word in wanted if any(each.startswith(word) for each in plain_words(name))}

    found = []
    for team in teams:
        of_team = fitting(f"{team.name} {team.id}")
        if of_team == wanted:
            found.append(Found(team))
        for name in players_in(team.path):
            if (own := fitting(name)) and own | of_team == wanted:
                found.append(Found(team, name))
    return sorted(found, key=lambda each: bool(each.player))


def assumptions(card_set: Path) -> list[str]:
    """What was assumed when the set was made from statistics, which its own file keeps as comments."""
    if (path := DISK.yaml_file(card_set, SET_FILE)) is None:
        return []
    remarks, record, _ = DISK.text(path).partition(RECORD_HEADING)
    return re.findall(r"^# (.+)$", remarks, re.M) if record else []
