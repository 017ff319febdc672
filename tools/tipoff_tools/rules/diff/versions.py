"""Opens one side of a comparison: rules, a card set or a team file, as it is now or at a git revision."""

import io
import re
import subprocess
import tarfile
import tempfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath

from tipoff.api.cards import list_teams, options_of
from tipoff.api.definitions import Inspector, compile_for_cards
from tipoff.api.files import YAML_ENDINGS, read_yaml
from tipoff.api.rules import (
    INSTEAD_OF_BUNDLED,
    Rules,
    bundled_folders,
    games_of,
    locate,
    open_rules,
    select,
    shelf_of,
    split_name,
)
from tipoff.api.simulation import Machine
from tipoff.errors import TipoffError
from tipoff.model.teams import Team


@dataclass
class Version:
    name: str
    rules: Rules
    files: list[Path]
    """The team files that it plays with."""
    own_team: Path | None = None
    """The team file, when the side that was named is one."""

    @cached_property
    def machine(self) -> Machine:
        return Machine(compile_for_cards(self.rules.checked))

    @cached_property
    def inspector(self) -> Inspector:
        return Inspector(self.rules)

    def read(self, paths: list[Path]) -> list[Team]:
        return self.rules.teams(paths, self.machine)


def open_version(name: str, cards: str | None, scratch: Path) -> Version:
    """Files from git are put under `scratch`."""
    parts = [_from_git(part, scratch) if _is_revision(part) else part for part in split_name(name)]
    base, own_team = Path(parts[0]), None
    is_old = base.is_relative_to(scratch)
    kits = {each: found for each in bundled_folders() if is_old and (found := locate(f"./{each}", base.parent))}
    token = INSTEAD_OF_BUNDLED.set(kits)
    try:
        if base.exists() and not locate(parts[0], Path.cwd()):
            own_team = base.resolve() if base.is_file() else None
            parts[0], cards = _game_of(base), cards if own_team else str(base)
        shelf = shelf_of(open_rules(parts[0]))
        cards = _from_git(cards, scratch) if cards and _is_revision(cards) else cards
        files = [team.path for team in list_teams(shelf.find_set(cards))] if cards or shelf.sets else []
        first = own_team or next(iter(files), None)
        rules = Rules(select("+".join(parts), options_of(first) if first else ()))
        rules.checked  # noqa: B018 (its files are read now, while the old kits stand in)
    finally:
        INSTEAD_OF_BUNDLED.reset(token)
    return Version(name, rules, files, own_team)


def _game_of(cards: Path) -> str:
    teams = [cards] if cards.is_file() else [team.path for team in list_teams(cards.resolve())]
    if not teams:
        raise TipoffError(f"The folder `{cards}` holds neither a ruleset.yaml nor team files.")
    file = read_yaml(teams[0].resolve())
    games = [game.text for game in games_of(file)]
    if not games or "id" not in file:
        mend = f"Name its rule set first, as in {games[0] if games else 'RULES'}+{cards.name}"
        raise TipoffError(f"`{cards.name}` is not a team file. If it is a house rule: {mend}")
    return games[0]


def _is_revision(part: str) -> bool:
    return ":" in part and not Path(part).exists() and not re.match(r"[A-Za-z]:[\\/]", part)


def _git(*words: str) -> bytes | None:
    try:
        done = subprocess.run(["git", *words], capture_output=True, stdin=subprocess.DEVNULL, check=False)
    except FileNotFoundError:
        raise TipoffError("A name with a colon is a git revision, and git is not installed.") from None
    return None if done.returncode else done.stdout


def _from_git(name: str, scratch: Path) -> str:
    """Copy out the YAML files at REV:PATH, with those beside it, which it may build on."""
    revision, _, wanted = name.partition(":")
    root, prefix = (_git("rev-parse", flag) for flag in ("--show-toplevel", "--show-prefix"))
    if root is None or prefix is None:
        raise TipoffError(f"`{name}` looks like a git revision and a path, but this folder is not in a repository.")
    if revision.startswith("-") or not _git("rev-parse", "--verify", "--quiet", f"{revision}^{{tree}}"):
        raise TipoffError(f"git knows no revision `{revision}`. `git log` lists them.")
    top = root.decode().strip()
    for path in (PurePosixPath(prefix.decode().strip(), wanted), PurePosixPath(wanted)):
        if (
            ".." not in path.parts
            and not path.is_absolute()
            and _git("-C", top, "rev-parse", f"{revision}:{'/'.join(path.parts)}")
        ):
            break
    else:
        raise TipoffError(f"There is no `{wanted}` at revision {revision}. Give its path within the repository.")
    archive = _git("-C", top, "archive", "--format=tar", revision, "--", str(path.parent))
    folder = Path(tempfile.mkdtemp(dir=scratch))
    with tarfile.open(fileobj=io.BytesIO(archive or b"")) as files:
        for member in files:
            inside = PurePosixPath(member.name)
            is_wanted = member.isfile() and inside.suffix in YAML_ENDINGS and ".." not in inside.parts
            if is_wanted and not inside.is_absolute() and (content := files.extractfile(member)):
                (folder / inside).parent.mkdir(parents=True, exist_ok=True)
                (folder / inside).write_bytes(content.read())
    return str(folder / path)
