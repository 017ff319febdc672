"""Times a click at the app's table: `python tools/benchmark_app.py [RULES...]`. It needs Linux and Chromium.

It coaches a whole game with the space bar, in the real server and browser, and then undoes its last few steps. On a
busy machine the clock on the wall means little, so it also adds up the processor time of the server and the page.
That includes any forecast which a slow click let begin.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import CDPSession, Page, sync_playwright

from tipoff.api.rules import bundled_games
from tipoff_tools.render.text import aligned

UNDOS = 8
PRESS = """(key) => new Promise((done) => {
  const start = performance.now();
  const drawn = () => setTimeout(() => done(performance.now() - start));
  const watcher = new MutationObserver(() => (watcher.disconnect(), requestAnimationFrame(drawn)));
  watcher.observe(document.querySelector(".prompt"), { childList: true });
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
})"""


def processor_ms(server: int, browser: CDPSession) -> float:
    threads = Path(f"/proc/{server}/task").glob("*/schedstat")
    metrics = {each["name"]: float(each["value"]) for each in browser.send("Performance.getMetrics")["metrics"]}
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e6 + 1000 * metrics["TaskDuration"]


def one_game(page: Page, server: int, rules: str) -> list[str]:
    def press(key: str) -> tuple[float, float]:
        before = processor_ms(server, browser)
        return page.evaluate(PRESS, key), processor_ms(server, browser) - before

    page.get_by_role("button", name="Tip off").click()
    # The first figure compiles the rules, behind the game.
    page.locator(".odds b").wait_for()
    browser = page.context.new_cdp_session(page)
    browser.send("Performance.enable", {"timeDomain": "threadTicks"})
    clicks = []
    while page.locator(".time").inner_text() != "Final":
        clicks.append(press(" "))
    walls, costs = zip(*clicks, strict=True)
    undos = [press("u")[1] for _ in range(UNDOS)]
    figures = [median(walls), quantiles(walls, n=10)[-1], median(costs), quantiles(costs, n=10)[-1], median(undos)]
    return [rules, str(len(clicks)), *(f"{each:.0f} ms" for each in figures)]


def main() -> None:
    rows = [["rules", "clicks", "median", "9 in 10", "processor, median", "9 in 10", "undo"]]
    command = [sys.executable, "-c", "from tipoff_tools.cli.main import main; main()", "app", "--no-browser"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen([*command, folder], stdout=subprocess.PIPE, text=True) as server,
        sync_playwright() as playwright,
    ):
        try:
            assert server.stdout is not None
            root, token = server.stdout.readline().split()[-1].split("/?")
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.set_default_timeout(300_000)
            for rules in sys.argv[1:] or [game.id for game in bundled_games()]:
                page.goto(f"{root}/play/new?rules={rules}&{token}")
                rows.append(one_game(page, server.pid, rules))
        finally:
            server.terminate()
    print(*aligned(rows), sep="\n")


if __name__ == "__main__":
    main()
