"""The real server in a folder of its own, and tabs that drive it."""

import os
import re
import signal
import subprocess
import sys
from contextlib import ExitStack

import pytest

from browsers import DESKTOP

PATIENCE_MS = 90_000


class App:
    def __init__(self, folder):
        self.folder = folder
        command = [
            sys.executable,
            "-c",
            "from tipoff_tools.cli.main import main; main()",
            "app",
            folder,
            "--no-browser",
        ]
        self._log = folder.with_name(f"{folder.name}.log")
        # NiceGUI takes this for a sign that its own test fixtures are in use.
        environment = {name: value for name, value in os.environ.items() if name != "PYTEST_CURRENT_TEST"}
        with self._log.open("w") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log, text=True, env=environment)
        found = re.search(r"(http://127\.0\.0\.1:(\d+))/\?token=(\S+)", self.process.stdout.readline())
        assert found, self.complaints
        self.root, self.port, self.token = found[1], int(found[2]), found[3]

    @property
    def complaints(self):
        return self._log.read_text("utf-8")

    def address(self, path="/"):
        return f"{self.root}{path}{'&' if '?' in path else '?'}token={self.token}"

    def stop(self):
        self.process.send_signal(signal.SIGTERM if sys.platform == "win32" else signal.SIGINT)
        try:
            self.process.communicate(timeout=60)
        finally:
            self.process.kill()


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """One server for a file of tests. It fails if the server logs anything, such as a traceback."""
    server = App(tmp_path_factory.mktemp("app"))
    yield server
    server.stop()
    assert not server.complaints, server.complaints


@pytest.fixture
def visit(app, chromium):
    """Opens a tab at a path of the app. The test fails on a script's error, or a request to anywhere else."""
    from playwright.sync_api import expect

    expect.set_options(timeout=PATIENCE_MS)
    faults = []

    def note_request(request):
        if not request.url.startswith((app.root, "data:", "blob:")):
            faults.append(request.url)

    def open_tab(path="/", width=DESKTOP, scheme="light"):
        page = tabs.enter_context(chromium.context(width, scheme)).new_page()
        page.set_default_timeout(PATIENCE_MS)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", note_request)
        page.goto(app.address(path))
        wait_until_live(page)
        return page

    with ExitStack() as tabs:
        yield open_tab
    assert not faults, faults


def wait_until_live(page):
    """A click is lost if it comes before the socket is open, so call this after following a link."""
    page.wait_for_function("window.did_handshake")
