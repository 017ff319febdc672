"""The files that are double-clicked, with stand-ins for Python."""

import os
import shutil
import subprocess

import pytest

from toys import ROOT

pytestmark = pytest.mark.skipif(os.name == "nt", reason="they are shell scripts")


def launch(tmp_path, python):
    """In a folder with a space in its name, on a computer that has no other program."""
    copy, programs = tmp_path / "My games", tmp_path / "bin"
    (copy / "tools").mkdir(parents=True)
    programs.mkdir()
    for name in ("Tipoff-Linux.sh", "tools/launch.sh"):
        shutil.copy(ROOT / name, copy / name)
    (programs / "dirname").symlink_to(shutil.which("dirname"))
    for name, script in python.items():
        (programs / name).write_text(f"#!/bin/sh\n{script}\n")
        (programs / name).chmod(0o755)
    quiet = {"stdin": subprocess.DEVNULL, "capture_output": True, "text": True}
    return subprocess.run([copy / "Tipoff-Linux.sh", "Old league"], env={"PATH": str(programs)}, **quiet)


@pytest.mark.parametrize("python", [{}, {"python3": "exit 1"}], ids=["none", "too old"])
def test_a_missing_python_is_said_plainly(tmp_path, python):
    result = launch(tmp_path, python)
    assert (result.returncode, result.stderr) == (1, "")
    assert result.stdout.startswith("Tipoff needs Python 3.11 or later")


def test_a_newer_python_is_found_behind_an_old_one(tmp_path):
    result = launch(tmp_path, {"python3": "exit 1", "python3.12": '[ "$1" = -c ] || printf "%s\\n" "$@"'})
    assert result.stdout.splitlines() == [str(tmp_path / "My games/tools/launch.py"), "Old league"]
