"""The workshop in a browser, on a person's own game whose scores can be worked out by hand."""

import json
import os
import re
import time

import pytest

from apps import wait_until_live
from browsers import PHONE
from tipoff.api.workspace import Workspace
from toys import MANIFEST, ROOT, write
from workshop_toy import DARTS

FAULTS = (ROOT / "tests/support/page_faults.js").read_text("utf-8")
EDITOR_TOP = "document.querySelector('.editor').offsetTop - document.querySelector('.bench').offsetTop"
EXAMPLES = """
examples:
  a throw scores the aim: {dice: 2d6 3 4, run: throw(home), expect: [home.points == 2]}
  a prize is a point: {run: prize(home), expect: [home.points == 1]}
"""
TYPED = "# Zo\u00eb's \U0001f3af rule.\r\nformat: 1\r\ntitle: <b>Mine</b>\r\nfor: toy\r\nset:\r\n  turns: 5  # five\r\n"


@pytest.fixture(scope="module", autouse=True)
def darts(app):
    write(app.folder / "darts/ruleset.yaml", f"{MANIFEST}title: Darts\n")
    write(app.folder / "darts/throwing.yaml", f"source: Throwing\n{DARTS}")
    write(app.folder / "darts/examples/all.yaml", EXAMPLES)
    for team in ("RED", "BLU"):
        write(app.folder / f"darts/cards/club/{team}.yaml", f"format: 1\nfor: toy\nid: {team}\nname: {team}\n")


def press(page, name, role="button"):
    page.get_by_role(role, name=name).first.click()


def choose(page, label, option):
    page.get_by_label(label, exact=True).last.click()
    page.get_by_role("option", name=option, exact=True).click()
    page.get_by_role("listbox").wait_for(state="detached")


def pick(page, name):
    """From the editor's list."""
    press(page, name, "option")
    page.get_by_role("listbox").wait_for(state="detached")


def shows(page, place, words):
    page.locator(place, has_text=words).first.wait_for()


def add(page, sentence):
    shows(page, ".form-foot", sentence)
    look(page)
    press(page, "Add to my rule")
    shows(page, ".changes", sentence)


def look(page):
    """Cards and buttons are links that need no underline."""
    assert [each for each in page.evaluate(FAULTS) if not each.startswith("does not look like a link")] == []


def until(holds):
    deadline = time.monotonic() + 90
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.05)


def test_a_rule_is_made_by_pointing_and_is_measured_solved_shared_and_played(app, visit):
    page = visit("/workshop")
    press(page, "Darts", "link")
    shows(page, ".outcome", "Nothing to measure yet")
    assert not (app.folder / "rules").exists()

    page.keyboard.press("1")
    press(page, "Turns", "link")
    page.get_by_label("Change it to").fill("lots")
    shows(page, ".form-foot", "is not a number")
    page.get_by_label("Change it to").fill("5")
    add(page, "Turns: 5.")
    shows(page, ".verdict", "rose from 8.0 to 10.0")

    press(page, "Make a rating", "link")
    choose(page, "Ratings, one or several", "Aim")
    press(page, "Add a condition")
    page.get_by_label("Number").fill("5")
    add(page, "A team's Aim is better by 1, while the turn is at least 5.")

    press(page, "Repaint a chart", "link")
    press(page, "Board", "link")
    page.get_by_label("Or type a new result").fill("37")
    press(page, "Pick it")
    press(page, "12 gives 1")
    shows(page, ".palette", "0.0% \N{RIGHTWARDS ARROW} 2.8%")
    add(page, "Board: 12 gives 37.")
    press(page, "Remove: Board")
    page.get_by_role("button", name="Remove: Board").wait_for(state="detached")

    press(page, "When this happens", "link")
    choose(page, "This happens", "On a landing")
    choose(page, "Do this", "Prize points")
    choose(page, "At most", "Once a game for each team")
    add(page, "On a landing, once a game for each team: 1 prize point for the team.")
    shows(page, ".verdict", "rose from 8.0 to 12.0")

    press(page, "Solve for a number", "link")
    choose(page, "This number", "The 1 in: prize(team, [1])")
    for label, typed in {"To": "12", "Comes to": "20"}.items():
        page.get_by_label(label, exact=True).fill(typed)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Put 9 in my rule").wait_for()
    look(page)
    press(page, "Put 9 in my rule")
    shows(page, ".verdict", "rose from 8.0 to 20.0")
    shows(page, ".changes", "9 prize points for")
    press(page, "Undo")
    shows(page, ".verdict", "rose from 8.0 to 12.0")
    page.get_by_label("The rule, as text").press("Control+y")
    shows(page, ".verdict", "rose from 8.0 to 20.0")
    saved = app.folder / "rules/turns.yaml"
    assert Workspace().check([saved]).findings == []

    press(page, "Copy for a forum")
    post = page.get_by_label("The post").input_value()
    assert saved.read_text().rstrip() in post.replace("\N{ZERO WIDTH SPACE}", "")
    assert "rose from 8.0 to 20.0" in post
    look(page)
    press(page, "Close")
    press(page, "Run the examples")
    shows(page, ".dialog", "1 of 2 come out as written")
    shows(page, "summary", "a throw scores the aim")
    look(page)
    press(page, "Close")

    press(page, "Play it now")
    page.locator(".prompt .primary").wait_for()
    wait_until_live(page)
    (game,) = (app.folder / "games").iterdir()
    assert "prize(team, 9)" in game.read_text()


def test_a_typed_rule_is_checked_completed_and_never_lost(app, visit):
    path = app.folder / "mine.yaml"
    path.write_bytes(TYPED.encode())
    page = visit("/workshop/game?rules=toy&rule=mine.yaml")
    shows(page, ".findings", "No mistakes")
    assert page.get_by_label("Title").input_value() == "<b>Mine</b>"
    editor = page.get_by_label("The rule, as text")
    editor.press("Control+End")
    page.keyboard.insert_text("  lukcy_on: 3")
    shows(page, ".underlined.error", re.compile("^lukcy_on$"))
    shows(page, ".outcome", "once its mistakes are mended")
    look(page)
    press(page, "Write lucky_on")
    page.locator(".underlined.error").wait_for(state="detached")
    shows(page, ".changes", "Lucky on")
    page.locator(".token-key", has_text="turns").hover()
    shows(page, ".hint", "turns: a value")
    look(page)
    editor.press("Control+End")
    page.keyboard.insert_text("\nreactions:\n  x:\n    do: team.points += 1\n    on: lan")
    page.keyboard.press("d")
    page.get_by_role("option", name="On a landing landed").wait_for()
    look(page)
    pick(page, "On a landing landed")
    page.keyboard.insert_text(" # last")
    page.close()
    more = "  lucky_on: 3\nreactions:\n  x:\n    do: team.points += 1\n    on: landed # last"
    until(lambda: path.read_bytes() == (TYPED + more.replace("\n", "\r\n")).encode())

    page = visit("/workshop/game?rules=toy&rule=mine.yaml", PHONE, "dark")
    press(page, "Your rule", "link")
    path.write_bytes(TYPED.replace("5  #", "6  #").encode())
    shows(page, ".changes", "Turns: 6.")
    # What is typed is not saved until the file can be read again, and by then it has changed.
    path.write_bytes(b"\0")
    page.get_by_label("The rule, as text").press("Control+End")
    page.keyboard.insert_text("# mine")
    shows(page, ".where-kept", "Not saved")
    path.write_bytes(theirs := TYPED.replace("5  #", "7  #").encode())
    page.keyboard.insert_text(" too")
    shows(page, ".note", "Both are kept")
    look(page)
    assert path.read_bytes() == theirs
    assert (app.folder / "mine-2.yaml").read_text("utf-8").endswith("turns: 6  # five\n# mine too")


@pytest.mark.deep
def test_a_first_rule_is_typed_in_plain_words_from_an_example(visit):
    page = visit("/workshop/game?rules=toy")
    page.get_by_label("The rule, as text").press("Control+End")
    top = page.evaluate(EDITOR_TOP)
    page.keyboard.insert_text("turns = 5")
    press(page, "Lay it out that way")
    shows(page, ".changes", "Turns: 5.")

    press(page, "When this, do that")
    shows(page, ".editor", "# do this.")
    page.locator(".cm-line", has_text="do: prize(team, 1)").click()
    page.keyboard.press("End")
    page.keyboard.press("Shift+Home")
    page.keyboard.insert_text("do: give him 3 prizes")
    press(page, "Show what can go here")
    look(page)
    pick(page, "3 prize points for the team prize(team, 3)")
    # Both teams score 2 on each of five turns, and the home team has 3 more on each.
    shows(page, ".verdict", "rose from 8.0 to 17.5")
    sentence = "On a landing, if the team is the home team: 3 prize points for the team"
    shows(page, ".changes", sentence)
    assert page.evaluate(EDITOR_TOP) == top

    press(page, "Make a rating", "link")
    choose(page, "Ratings, one or several", "Aim")
    shows(page, ".step-size", "Aim runs from 0 to 6, so 1 step moves it 17% of the whole way.")
    press(page, "Visitors", "radio")
    shows(page, ".form-foot", "A team's Aim is better by 1, while the team is the visiting team.")
    assert page.evaluate(EDITOR_TOP) == top
    press(page, "Copy for a forum")
    assert f"Turns: 5. {sentence}" in page.get_by_label("The post").input_value()


def test_a_line_leads_to_its_rule_and_the_book_is_searched(app, visit):
    line = f"source: Throwing\n{DARTS}".split("\n").index("    do: team.points += points") + 1
    page = visit(f"/workshop/game?rules=toy&name=a_case&file=rules/toy/throwing.yaml&line={line}", PHONE)
    shows(page, ".is-lit", re.compile("Prize.*Printed.*Add the points to the team points.*Rule book: Throwing", re.S))
    look(page)
    page.get_by_label("Search the rules").fill("gusty")
    press(page, "Wind chart", "link")
    shows(page, ".is-lit", re.compile("Calm.*Gusty", re.S))
    page.go_back()
    shows(page, ".is-lit", "Prize")

    page.goto(app.address("/workshop/game?rules=toy&rule=../outside.yaml"))
    shows(page, ".problem", "the app keeps to that folder")


@pytest.mark.deep
def test_any_two_versions_are_compared(app, visit):
    write(app.folder / "long.yaml", "format: 1\ntitle: A long game\nfor: toy\nset: {turns: 7}")
    page = visit("/workshop/compare?rules=./darts")
    page.get_by_label("New options and house rules").click()
    press(page, "A long game", "option")
    page.get_by_role("heading", name="Compare two versions").click()
    press(page, "Compare")
    shows(page, ".story", "rose from 8.0 to 14.0")
    look(page)


@pytest.mark.deep
def test_a_cookbook_rule_is_copied_as_it_is_changed_and_the_table_leads_back_to_it(app, visit):
    original = (ROOT / "rules/cookbook/hot-hand.yaml").read_bytes()
    page = visit("/workshop")
    press(page, re.compile("After three baskets in a row.*PTG"), "link")
    shows(page, ".where-kept", "From the cookbook")
    press(page, "Make a rating", "link")
    choose(page, "Ratings, one or several", "FT (free-throw range)")
    add(page, "A player's FT is better by 1.")
    shows(page, ".where-kept", "hot-hand.yaml")
    assert "for: ptg" in (app.folder / "rules/hot-hand.yaml").read_text()
    assert (ROOT / "rules/cookbook/hot-hand.yaml").read_bytes() == original
    shows(page, ".found", re.compile("free throws made rose", re.I))
    press(page, "Play it now")
    page.locator(".prompt .primary").wait_for()
    wait_until_live(page)
    while not page.locator("a.rule").count():
        before = page.locator(".prompt > *").first.element_handle()
        page.keyboard.press("Space")
        page.wait_for_function("before => !before.isConnected", arg=before)
    name = page.locator("a.rule").get_attribute("title").partition(":")[0]
    page.goto(app.address(page.locator("a.rule").get_attribute("href")))
    shows(page, ".is-lit", re.compile(name.replace(" ", "[ _]"), re.I))


@pytest.mark.deep
def test_a_rule_that_switches_an_option_on_goes_to_its_report_the_table_and_leagues(app, visit, run):
    league = app.folder / "old.league"
    run(f"tipoff league new {league} ptg --teams GSW,CLE --games 2")
    page = visit("/workshop/game?rules=ptg&view=options")
    press(page, re.compile("team.*rebound|rebound.*team", re.I), "checkbox")
    press(page, "Add to my rule")
    shows(page, ".verdict", re.compile("rebounds by", re.I))
    press(page, "The full report")
    shows(page, ".dialog", re.compile("position", re.I))
    look(page)
    press(page, "Close")
    workshop = page.url

    press(page, "Choose teams, and play")
    page.get_by_role("button", name="Tip off").wait_for()
    wait_until_live(page)
    press(page, "Tip off")
    page.locator(".prompt .primary").wait_for()
    assert "requires: team-rebounds" in max((app.folder / "games").iterdir(), key=os.path.getmtime).read_text().replace(
        "[", ""
    )

    page.goto(workshop)
    wait_until_live(page)
    shows(page, ".verdict", re.compile("rebounds by", re.I))
    press(page, "Put it in a league")
    page.get_by_role("link", name="Add it to this league").wait_for()
    press(page, "Add it to this league", "link")
    page.get_by_role("button", name="Change the rules").wait_for()
    wait_until_live(page)
    with page.expect_navigation():
        press(page, "Change the rules")
    page.locator("h1").wait_for()
    wait_until_live(page)
    assert json.loads(run(f"tipoff league report {league} --format json").out)["rules"] == "ptg+team-rebounds.yaml"
