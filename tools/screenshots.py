"""Takes the manual's pictures from the real Tipoff: `python tools/screenshots.py [NAME...]`. It needs Chromium.

To add one, write a function that brings the page to the moment, and list it in SHOTS under the picture's name.
"""

import re
import sys
import tomllib
from base64 import b64encode
from collections.abc import Callable
from pathlib import Path

from playwright.sync_api import expect

from driven_app import DrivenApp, driven_app

IMAGES = Path(__file__).resolve().parents[1] / "docs" / "images"
WIDTH = 1360
HEIGHT = 760
SHOWN = tomllib.loads(Path(__file__).with_suffix(".toml").read_text("utf-8"))
GAME = SHOWN["game"]


def table(app: DrivenApp) -> None:
    game = f"play {GAME} GSW CLE --cards 2015-16 --coach home --seed 4 --save tonight.json"
    app.run(game, "\nauto all\nrun half\nrun\n\n\n\n\nquit\n")
    page = app.open("/play/table?file=tonight.json")
    while "inside his" not in (called := page.locator(".call").inner_text()):
        page.keyboard.press("Space")
        expect(page.locator(".call")).not_to_have_text(called, use_inner_text=True)
    page.locator(".odds b").wait_for()
    page.wait_for_timeout(3000)  # The chance of winning sharpens for a while.


def league(app: DrivenApp) -> None:
    app.run(f"league new east.league {GAME} --teams BOS,CLE,MIA,MIL,NYK,PHI --games 20 --my-team BOS --seed 1")
    app.run("league sim east.league --to 24 --mine-too --jobs 1")
    app.run("league sim east.league --jobs 1")
    app.open("/leagues/today?file=east.league").locator(".hero").wait_for()


def workshop(app: DrivenApp) -> None:
    (app.folder / "coasting.yaml").write_text(SHOWN["rule"], "utf-8")
    page = app.open(f"/workshop/game?rules={GAME}&rule=coasting.yaml&view=chart&name=rebound_spot")
    page.locator(".palette button").last.click()
    page.get_by_role("button", name="5 gives").click()
    page.locator(".found", has_text=re.compile(r"rom \d+,\d{3} games")).wait_for()


def first_game(app: DrivenApp) -> None:
    app.open("/").get_by_role("button", name="Tip off").wait_for()


def first_house_rule(app: DrivenApp) -> None:
    page = app.open(f"/workshop/game?rules={GAME}")
    page.get_by_role("link", name="Repaint a chart").click()
    page.get_by_role("link", name="Rebound spot").first.click()
    page.locator(".palette button").last.click()
    for name in ("4 gives", "5 gives", "Add to my rule"):
        page.get_by_role("button", name=name).click()
    page.locator(".found", has_text=re.compile(r"From [\d,]+ games")).wait_for()
    page.get_by_role("button", name="Stop").wait_for(state="hidden")


def first_league(app: DrivenApp) -> None:
    app.page.set_viewport_size({"width": WIDTH, "height": 1000})
    page = app.open("/leagues/new")
    page.get_by_role("button", name="None", exact=True).click()
    for city in ("Boston", "Miami", "Milwaukee", "Philadelphia"):
        page.get_by_role("checkbox", name=city).click()
    page.get_by_label("Your team, or several", exact=True).click()
    page.get_by_role("option", name="Boston").click()
    page.keyboard.press("Escape")
    page.get_by_role("listbox").wait_for(state="detached")
    page.get_by_label("Games for each team").fill("6")
    page.get_by_role("heading", name="The game").evaluate("heading => heading.scrollIntoView()")


def first_season(app: DrivenApp) -> None:
    page = app.open(f"/leagues/new?rules={GAME}&cards=2015-16")
    with page.expect_navigation():
        page.get_by_role("button", name="Start the season").click()
    page.wait_for_function("window.did_handshake")
    page.get_by_role("button", name="Simulate…").click()
    page.locator(".dialog").get_by_text("The rest of the season").click()
    page.locator(".dialog").get_by_role("button", name="Simulate").click()
    page.locator(".news", has_text="Simulated").wait_for()
    page.get_by_role("link", name="Standings").first.click()
    page.get_by_role("heading", name="Standings", level=1).wait_for()
    page.locator("table").first.wait_for()


def view(app: DrivenApp, file: str, width: int, height: int, part: str = "") -> bytes:
    """A saved page in a window of that size, or just the first part of it that the selector finds."""
    app.page.set_viewport_size({"width": width, "height": height})
    app.page.goto((app.folder / file).as_uri())
    return app.page.locator(part).first.screenshot() if part else app.page.screenshot()


def side_by_side(app: DrivenApp, height: int, *views: bytes) -> None:
    images = "".join(f'<img src="data:image/png;base64,{b64encode(each).decode()}">' for each in views)
    app.page.set_viewport_size({"width": WIDTH, "height": height})
    app.page.set_content(f"<style>{SHOWN['backdrop']}</style>{images}")


def game_and_cards(app: DrivenApp) -> None:
    app.run(f"play {GAME} GSW CLE --cards 2015-16 --seed 4 --out game.html")
    app.run(f"print {GAME} GSW --cards 2015-16 --out team.html")
    side_by_side(app, HEIGHT, view(app, "game.html", 900, 860), view(app, "team.html", WIDTH, 1400, ".sheet"))


def printed(app: DrivenApp) -> None:
    app.run(f"print {GAME} GSW CLE --part cards --part scoresheet --out table.html")
    sheets = (view(app, "table.html", WIDTH, 1400, part) for part in (".sheet", ".scoresheet"))
    side_by_side(app, 880, *sheets)


def league_site(app: DrivenApp) -> None:
    app.run(f"league new site.league {GAME} --teams BOS,DEN,LAL,MIA,MIL,PHI --games 10 --seed 1")
    app.run("league sim site.league --all --jobs 1")
    app.run("league playoffs site.league --teams 4 --best-of 3,5 --overall")
    app.run("league sim site.league --all --jobs 1")
    app.run("league report site.league --out site")
    side_by_side(app, HEIGHT, view(app, "site/index.html", 1060, 820), view(app, "site/pages/game-1.html", 390, 820))


SHOTS: dict[str, Callable[[DrivenApp], None]] = {
    "first-game": first_game,
    "first-league": first_league,
    "first-season": first_season,
    "first-house-rule": first_house_rule,
    "app": table,
    "app-league": league,
    "workshop": workshop,
    "tipoff": game_and_cards,
    "cards": printed,
    "league": league_site,
}


def main() -> None:
    if unknown := set(sys.argv[1:]) - set(SHOTS):
        sys.exit(f"There is no picture {', '.join(unknown)}. There are {', '.join(SHOTS)}.")
    with driven_app(WIDTH, HEIGHT) as app:
        for name in sys.argv[1:] or SHOTS:
            app.page.set_viewport_size({"width": WIDTH, "height": HEIGHT})
            SHOTS[name](app)
            app.page.mouse.move(0, 0)
            app.page.screenshot(path=IMAGES / f"{name}.png", animations="disabled", style=".where { display: none }")
            print(IMAGES / f"{name}.png")


if __name__ == "__main__":
    main()
