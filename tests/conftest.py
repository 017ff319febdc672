import gc
import io
import os
import signal
import sys
from functools import cache
from types import SimpleNamespace

import pytest
import typer.main
from hypothesis import HealthCheck, settings

from apps import app, visit  # noqa: F401
from browsers import chromium, firefox, printer  # noqa: F401
from duel import write_duel
from tipoff_tools.cli import diff, lint, main, running

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# As the commands do.
gc.set_threshold(100_000, 50, 100)

# Thousands of commands run in this process, and typer would build all their flags afresh for each.
typer.main.get_command = cache(typer.main.get_command)
# What is built first is kept, and a test may ask for it before any command has been run.
for commands in (main.app, lint.app, diff.app):
    running._use_own_commands(commands)

# A shell starts a background job with Ctrl-C ignored, and the commands under test would inherit that.
signal.signal(signal.SIGINT, signal.default_int_handler)
# So does `nohup` with a terminal's closing.
if sys.platform != "win32":
    signal.signal(signal.SIGHUP, signal.SIG_DFL)

COMMANDS = {"tipoff": main.main, "rules-lint": lint.main, "rules-diff": diff.main}


@pytest.fixture(autouse=True, scope="session")
def cache_folder(tmp_path_factory):
    """One for the whole run, and not the user's own unless it is named. Nor are games saved among the user's."""
    with pytest.MonkeyPatch.context() as patch:
        base = tmp_path_factory.getbasetemp()
        shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
        patch.setenv("TIPOFF_CACHE", os.environ.get("TIPOFF_CACHE") or str(shared))
        patch.setenv("XDG_DATA_HOME", str(base / "data"))
        patch.setenv("WIN_PD_OVERRIDE_LOCAL_APPDATA", str(base / "data"))
        yield


@pytest.fixture
def here(tmp_path, monkeypatch):
    """An empty current folder."""
    monkeypatch.chdir(tmp_path)
    return tmp_path


@pytest.fixture
def run(here, monkeypatch, capsys):
    """Runs a command in this process. A traceback fails the test."""

    def run_command(line):
        words = line.split() if isinstance(line, str) else [str(word) for word in line]
        monkeypatch.setattr(sys, "argv", words)
        try:
            COMMANDS[words[0]]()
            status = 0
        except SystemExit as exit_:
            status = exit_.code or 0
        out, err = capsys.readouterr()
        return SimpleNamespace(status=status, out=out, err=err)

    return run_command


@pytest.fixture
def sit(run, monkeypatch):
    """Runs a command, typing each of `keys`, which have semicolons between them. Then the input ends."""
    write_duel()

    def typed(command, keys=None, status=0):
        text = "" if keys is None else "".join(f"{key.strip()}\n" for key in keys.split(";"))
        monkeypatch.setattr(sys, "stdin", io.StringIO(text))
        result = run(f"tipoff {command}" + " --save game.json --replace" * command.startswith("play"))
        assert result.status == status, result.err
        result.said = " ".join(result.out.split())
        return result

    return typed
