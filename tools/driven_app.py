"""The real app in an empty folder, with Chromium at it, for the scripts beside this one."""

import shlex
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path

from playwright.sync_api import Page, sync_playwright

_TIPOFF = [sys.executable, "-c", "from tipoff_tools.cli.main import main; main()"]


@dataclass(frozen=True)
class DrivenApp:
    page: Page
    folder: Path
    server: int
    """Its process's id."""
    root: str

    def open(self, path: str) -> Page:
        self.page.goto(self.root + path)
        self.page.wait_for_function("window.did_handshake")
        return self.page

    def run(self, command: str, typed: str = "") -> None:
        """A command of Tipoff's, without the word `tipoff`, in the app's folder."""
        words = [*_TIPOFF, *shlex.split(command)]
        subprocess.run(words, cwd=self.folder, input=typed, text=True, stdout=subprocess.DEVNULL, check=True)


@contextmanager
def driven_app(width: int = 1280, height: int = 720) -> Iterator[DrivenApp]:
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen([*_TIPOFF, "app", "--no-browser", folder], stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            assert server.stdout is not None
            root, token = server.stdout.readline().split()[-1].split("/?")
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": width, "height": height})
            page.set_default_timeout(600_000)
            page.request.get(f"{root}/favicon.ico?{token}", timeout=600_000)
            yield DrivenApp(page, Path(folder), server.pid, root)
        finally:
            server.terminate()
