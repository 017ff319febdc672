"""Times a click at the app's table: `python tools/benchmark_app.py [RULES...]`. It needs Linux and Chromium.

It coaches a whole game in the real server and browser, playing on and taking each suggested answer, and then undoes its
last few steps. A click is timed from the key to the frame that shows its answer. On a busy machine that means little,
so the last two columns give the median processor time. That includes any forecast which a slow click let begin.
"""

import sys
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import CDPSession, Page

from driven_app import driven_app
from tipoff.api.rules import bundled_games
from tipoff_tools.render.text import aligned

UNDOS = 8
PRESS = """(key) => new Promise((done) => {
  const start = performance.now();
  const drawn = () => setTimeout(() => done(performance.now() - start));
  const watcher = new MutationObserver(() => (watcher.disconnect(), requestAnimationFrame(drawn)));
  watcher.observe(document.querySelector(".prompt"), { childList: true });
  document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
})"""


def processor_ms(server: int, browser: CDPSession) -> tuple[float, float]:
    threads = Path(f"/proc/{server}/task").glob("*/schedstat")
    metrics = {each["name"]: float(each["value"]) for each in browser.send("Performance.getMetrics")["metrics"]}
    return sum(int(path.read_text().split()[0]) for path in threads) / 1e6, 1000 * metrics["TaskDuration"]


def one_game(page: Page, server: int, rules: str) -> list[str]:
    def press(key: str) -> tuple[float, float, float]:
        before = processor_ms(server, browser)
        wall = page.evaluate(PRESS, key)
        after = processor_ms(server, browser)
        return wall, after[0] - before[0], after[1] - before[1]

    page.get_by_role("button", name="Tip off").click()
    # The first figure compiles the rules, behind the game.
    page.locator(".odds b").wait_for()
    browser = page.context.new_cdp_session(page)
    browser.send("Performance.enable", {"timeDomain": "threadTicks"})
    clicks = []
    while page.locator(".time").inner_text() != "Final":
        clicks.append(press(" " if page.locator(".prompt.calm").count() else "Enter"))
    walls, servers, pages = zip(*clicks, strict=True)
    undos = [press("u")[0] for _ in range(UNDOS)]
    figures = [median(walls), quantiles(walls, n=10)[-1], max(walls), median(undos), median(servers), median(pages)]
    return [rules, str(len(clicks)), *(f"{each:.0f} ms" for each in figures)]


def main() -> None:
    rows = [["rules", "clicks", "median", "9 in 10", "slowest", "undo", "processor: server", "page"]]
    with driven_app() as app:
        for rules in sys.argv[1:] or [game.id for game in bundled_games()]:
            rows.append(one_game(app.open(f"/play/new?rules={rules}"), app.server, rules))
    print(*aligned(rows), sep="\n")


if __name__ == "__main__":
    main()
