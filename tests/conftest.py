import os
import sys
from types import SimpleNamespace

import pytest
from hypothesis import HealthCheck, settings

from tipoff_tools.cli import diff, lint, main

settings.register_profile(
    "seeded", derandomize=True, database=None, deadline=None, max_examples=60, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

COMMANDS = {"tipoff": main.main, "rules-lint": lint.main, "rules-diff": diff.main}


@pytest.fixture(autouse=True, scope="session")
def cache_folder(tmp_path_factory):
    """One for the whole run, and not the user's own. Nor are games saved among the user's."""
    with pytest.MonkeyPatch.context() as patch:
        base = tmp_path_factory.getbasetemp()
        patch.setenv("TIPOFF_CACHE", str(base.parent if "PYTEST_XDIST_WORKER" in os.environ else base))
        patch.setenv("XDG_DATA_HOME", str(base / "data"))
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
