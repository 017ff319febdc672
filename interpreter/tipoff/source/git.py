"""Reads files as they were at a git revision."""

import io
import re
import subprocess
import tarfile
from pathlib import Path, PurePosixPath

from tipoff.errors import TipoffError
from tipoff.source.files import YAML_ENDINGS


def is_revision(part: str) -> bool:
    return ":" in part and not Path(part).exists() and not re.match(r"[A-Za-z]:[\\/]", part)


def _git(*words: str) -> bytes | None:
    try:
        done = subprocess.run(["git", *words], capture_output=True, stdin=subprocess.DEVNULL, check=False)
    except FileNotFoundError:
        raise TipoffError("A name with a colon is a git revision, and git is not installed.") from None
    return None if done.returncode else done.stdout


def at_revision(name: str) -> tuple[Path, dict[Path, bytes]]:
    """A path for REV:PATH, and the YAML files in and beside it, which it may build on."""
    revision, _, wanted = name.partition(":")
    root = _git("rev-parse", "--show-toplevel")
    prefix = _git("rev-parse", "--show-prefix")
    if root is None or prefix is None:
        raise TipoffError(f"`{name}` looks like a git revision and a path, but this folder is not in a repository.")
    if revision.startswith("-") or not _git("rev-parse", "--verify", "--quiet", f"{revision}^{{tree}}"):
        raise TipoffError(f"git knows no revision `{revision}`. `git log` lists them.")
    top = root.decode().strip()
    for path in (PurePosixPath(prefix.decode().strip(), wanted), PurePosixPath(wanted)):
        is_inside = ".." not in path.parts and not path.is_absolute()
        if is_inside and _git("-C", top, "rev-parse", f"{revision}:{'/'.join(path.parts)}"):
            break
    else:
        raise TipoffError(f"There is no `{wanted}` at revision {revision}. Give its path within the repository.")
    archive = _git("-C", top, "archive", "--format=tar", revision, "--", str(path.parent))
    folder = Path.cwd() / f"<{revision.replace('/', ' ')}>"
    files = {}
    with tarfile.open(fileobj=io.BytesIO(archive or b"")) as members:
        for member in members:
            inside = PurePosixPath(member.name)
            is_wanted = member.isfile() and inside.suffix in YAML_ENDINGS and ".." not in inside.parts
            if is_wanted and not inside.is_absolute() and (content := members.extractfile(member)):
                files[folder / inside] = content.read()
    return folder / path, files
