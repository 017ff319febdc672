"""Real browsers for the tests of pages: Chromium to look and click, and Chromium or Firefox to print.

They skip where a browser or its driver is missing, unless TIPOFF_NEEDS_BROWSERS is set, as it is in CI.
"""

import base64
import importlib
import io
import itertools
import json
import os
import re
import shutil
import subprocess
import unicodedata
from contextlib import contextmanager
from pathlib import Path

import pytest

DESKTOP, PHONE = 1280, 390
PAPER_CM = {"Letter": (21.59, 27.94), "A4": (21.0, 29.7)}
MARGIN_CM = 1


def _lacking(what):
    reason = f"needs {what}; see `Checks` in docs/architecture.md"
    if os.environ.get("TIPOFF_NEEDS_BROWSERS"):
        pytest.fail(reason)
    pytest.skip(reason)


def _module(name):
    try:
        return importlib.import_module(name)
    except ImportError:
        _lacking(f"the package {name.partition('.')[0]}")


def _program(*names):
    return next(filter(None, map(shutil.which, names)), None) or _lacking(f"{names[0]} on the PATH")


def _pdf(content):
    return _module("pypdf").PdfReader(io.BytesIO(content))


class Chromium:
    def __init__(self, browser):
        self._browser = browser

    def context(self, width=DESKTOP, scheme="light", **more):
        return self._browser.new_context(viewport={"width": width, "height": 844}, color_scheme=scheme, **more)

    @contextmanager
    def open(self, path, width=DESKTOP, scheme="light", scripts=True):
        """Playwright's page for a file. It fails on a script's error, and on any request that is not for a file."""
        faults = []
        with self.context(width, scheme, java_script_enabled=scripts, offline=True) as context:
            page = context.new_page()
            page.on("pageerror", lambda error: faults.append(str(error)))
            page.on("requestfailed", lambda request: faults.append(request.url))
            page.goto(Path(path).resolve().as_uri())
            yield page
        assert not faults, faults

    def pdf(self, path, paper="Letter", scripts=True):
        """The file as printed, in pypdf's reader."""
        with self.open(path, scripts=scripts) as page:
            return self.printed(page, paper)

    @staticmethod
    def printed(page, paper="Letter"):
        """A page that is open, as it would print now."""
        margins = dict.fromkeys(("top", "right", "bottom", "left"), f"{MARGIN_CM}cm")
        return _pdf(page.pdf(format=paper, margin=margins))


class Firefox:
    """Playwright drives only its own build of Firefox, so this speaks WebDriver BiDi to the ordinary one."""

    def __init__(self, socket):
        self._socket, self._ids = socket, itertools.count()
        self._ask("session.new", capabilities={})
        self._tab = self._ask("browsingContext.create", type="tab")["context"]

    def _ask(self, method, **params):
        self._socket.send(json.dumps({"id": next(self._ids), "method": method, "params": params}))
        answer = json.loads(self._socket.recv(timeout=120))
        assert answer["type"] == "success", answer
        return answer["result"]

    def pdf(self, path, paper="Letter"):
        """The file as printed, in pypdf's reader."""
        self._ask("browsingContext.navigate", context=self._tab, url=Path(path).resolve().as_uri(), wait="complete")
        size = dict(zip(("width", "height"), PAPER_CM[paper], strict=True))
        margins = dict.fromkeys(("top", "right", "bottom", "left"), MARGIN_CM)
        printed = self._ask("browsingContext.print", context=self._tab, page=size, margin=margins)
        return _pdf(base64.b64decode(printed["data"]))


# Playwright holds this thread's event loop while it runs, so a browser lasts for one file of tests and no longer.
@pytest.fixture(scope="module")
def chromium():
    program = _program("chromium", "chromium-browser", "google-chrome")
    with _module("playwright.sync_api").sync_playwright() as playwright:
        yield Chromium(playwright.chromium.launch(executable_path=program, args=["--disable-gpu"]))


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    program, connect = _program("firefox-esr", "firefox"), _module("websockets.sync.client").connect
    profile = tmp_path_factory.mktemp("firefox")
    command = [program, "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = next(found[0] for line in process.stderr if (found := re.search(r"ws://\S+", line)))
            process.stderr.close()
            with connect(f"{address}/session", max_size=None, proxy=None) as socket:
                yield Firefox(socket)
        finally:
            process.terminate()


@pytest.fixture(params=["chromium", "firefox"])
def printer(request):
    """Each browser in turn, for its `pdf`."""
    return request.getfixturevalue(request.param)


def sheets(pdf):
    """The words on each sheet, with single spaces between them and no ligatures."""
    return [" ".join(unicodedata.normalize("NFKC", page.extract_text()).split()) for page in pdf.pages]
