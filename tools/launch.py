"""What the launchers run: it sets Tipoff up if need be, and opens the app. Any arguments go to `tipoff app`."""

import hashlib
import os
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
ENVIRONMENT = ROOT / ".launcher"
"""It is emptied at each setting up, since another Python's libraries would not load. So it is not the README's."""
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = ENVIRONMENT / "tipoff-is-set-up"
"""It changes when the folder is moved, or another release or another Python takes the place of this one."""


def set_up() -> None:
    stamp = hashlib.sha256(f"{ROOT} {sys.version}".encode() + (ROOT / "pyproject.toml").read_bytes()).hexdigest()
    if STAMP.is_file() and STAMP.read_text() == stamp:
        return
    print("Setting Tipoff up. This happens once, takes a minute or two, and needs the internet.", flush=True)
    if subprocess.call([sys.executable, "-m", "venv", "--clear", ENVIRONMENT]):
        sys.exit(f"Python could not make its folder, {ENVIRONMENT}. The lines above say why.")
    if subprocess.call([PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check", "-e", ROOT]):
        sys.exit("Tipoff could not fetch the libraries that it needs. Check that you are online, and start it again.")
    # pip writes these paths in UTF-8, which Python 3.11 misreads on Windows if the person's name has an accent.
    for paths in ENVIRONMENT.glob("**/site-packages/*tipoff*.pth"):
        paths.write_text("\n".join(os.path.relpath(ROOT / each, paths.parent) for each in ("interpreter", "tools")))
    STAMP.write_text(stamp)


def own_folder() -> str:
    """It is apart from Tipoff's, so that a new release can take that one's place."""
    ask = "import platformdirs; print(platformdirs.user_documents_path() / 'Tipoff')"
    return subprocess.check_output([PYTHON, "-X", "utf8", "-c", ask], encoding="utf-8").strip()


def main() -> None:
    with suppress(KeyboardInterrupt):
        set_up()
        start = "from tipoff_tools.cli.main import main; main()"
        sys.exit(subprocess.call([PYTHON, "-P", "-c", start, "app", *(sys.argv[1:] or [own_folder()])]))


if __name__ == "__main__":
    main()
