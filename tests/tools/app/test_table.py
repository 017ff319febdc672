"""The table in a browser, on a toy whose every result follows from the dice that are typed."""

import json
import re
from urllib.parse import parse_qs, urlsplit

import pytest

from apps import wait_until_live
from browsers import PHONE
from duel import DUEL

EXTRAS = """
  corrections:
    score:
      about: Set a score.
      given: {team: side, amount: number}
      checks:
        sane: {holds: amount >= 0, else: A score is never below 0.}
      do: [team.points = amount]
"""
SECRETS = """
format: 1
for: duel
title: Secret calls
layouts:
  ploy: {fields: {title: text}}
decks:
  ploys:
    layout: ploy
    piles: {library: , hand: {per: side}}
    cards: {1: {title: Feint}, 2: {title: Lunge}}
decisions:
  attack: {asks: away, question: Attack how?, among: every stance, auto: careful, secret: true}
  defend: {asks: home, question: Defend how?, among: 1-2, auto: 1, secret: true}
replace:
  plays:
    game:
      - for team in (home, away): deal 1 to team.hand
      - let way = attack
      - let guard = defend
      - say: "{way} against {guard}."
      - turn(away)
      - turn(home)
"""
NAMES = {"RED": "<i>Reds</i>", "BLU": "Blues"}


@pytest.fixture(scope="module", autouse=True)
def duel(app):
    """A user's own game, of which the app knows nothing, and a house rule for it."""
    cards = app.folder / "duel/cards/club"
    cards.mkdir(parents=True)
    (app.folder / "duel/ruleset.yaml").write_text(DUEL + EXTRAS.removeprefix("\n"))
    for team, name in NAMES.items():
        (cards / f"{team}.yaml").write_text(f"format: 1\nfor: duel\nid: {team}\nname: {name}\n")
    (app.folder / "secret.yaml").write_text(SECRETS)


def choose(page, label, option):
    page.get_by_label(label, exact=True).click()
    page.get_by_role("option", name=option).click()
    page.get_by_role("listbox").wait_for(state="detached")


def begin(visit, *ticked, width=1280):
    page = visit("/play/new?rules=duel", width)
    choose(page, "Away team", NAMES["RED"])
    choose(page, "Home team", NAMES["BLU"])
    page.get_by_text("House rules", exact=True).click()
    for label in ticked:
        page.get_by_text(label, exact=True).click()
    page.get_by_role("button", name="Tip off").click()
    page.locator(".prompt .primary").wait_for()
    wait_until_live(page)
    return page


def asks(page, words):
    page.locator(".prompt", has_text=words).wait_for()


def press(page, key):
    """And wait for the next prompt."""
    before = page.locator(".prompt > *").first.element_handle()
    page.keyboard.press(key)
    page.wait_for_function("before => !before.isConnected", arg=before)


def throw(page, faces):
    page.get_by_label("red, blue").fill(faces)
    press(page, "Enter")


def score(page):
    return page.locator(".points").all_inner_texts()


def file_of(app, page):
    return app.folder / parse_qs(urlsplit(page.url).query)["file"][0]


def test_a_game_with_ones_own_dice_from_the_first_throw_to_the_terminal(app, visit, run):
    page = begin(visit, "I roll my own dice")
    assert page.locator(".away .name").inner_text() == "<i>Reds</i>"
    asks(page, "RED throw")
    page.get_by_label("red, blue").fill("7 1")
    page.keyboard.press("Enter")
    asks(page, "The red cannot show 7")
    throw(page, "3 4")
    assert score(page) == ["7", "0"]
    assert page.locator(".die b").all_inner_texts() == ["3", "4"]

    asks(page, "How will you stand?")
    press(page, "t")
    assert "twice" in page.locator(".waiting").inner_text()
    press(page, "2")
    throw(page, "66")
    assert score(page) == ["7", "24"]
    assert page.locator(".what").inner_text() == "BLU stand bold and hit 12 x2."
    page.keyboard.press("Escape")
    press(page, "u")
    assert score(page) == ["7", "0"]
    throw(page, "1 2")
    assert score(page) == ["7", "6"]

    page.get_by_role("button", name="Correct").click()
    page.get_by_label("Amount", exact=True).fill("-1")
    page.get_by_role("button", name="Make the correction").click()
    page.get_by_role("alert").get_by_text("A score is never below 0.").wait_for()
    page.get_by_label("Amount", exact=True).fill("500")
    page.get_by_role("button", name="Make the correction").click()
    page.locator(".away .points", has_text="500").wait_for()
    page.get_by_role("dialog").wait_for(state="detached")
    page.locator(".lines button", has_text="RED stand").click()
    page.locator(".what", has_text="hit 7 x1").wait_for()

    saved = run(["tipoff", "resume", file_of(app, page), "--show", "--format", "json"])
    assert [json.loads(saved.out)[side]["score"] for side in ("away", "home")] == [500, 6]
    page.get_by_role("link", name="Tipoff").click()
    page.locator(".ticket", has_text="500").click()
    asks(page, "RED throw")
    page.get_by_role("button", name="Run on").click()
    page.get_by_role("button", name="To the end of the game").click()
    asks(page, "Final")
    page.locator(".odds", has_text="RED 100%").wait_for()
    assert json.loads(file_of(app, page).read_text("utf-8"))["game"]["over"]


def test_a_second_tab_may_look_but_never_writes_over_the_first(app, visit):
    first = begin(visit)
    path = file_of(app, first)
    second = visit(f"/play/table?file=games/{path.name}")
    asks(second, "How will you stand?")
    press(first, "2")
    kept = path.read_bytes()
    press(second, "3")
    asks(second, "Something else has changed")
    assert path.read_bytes() == kept
    second.keyboard.press("Enter")
    second.get_by_text("BLU stand bold").first.wait_for()


def test_two_coaches_keep_their_calls_from_each_other_on_a_phone(visit):
    page, hands = begin(visit, "Both teams", "Secret calls", width=PHONE), []
    for team, question, key in (("RED", "Attack how?", "2"), ("BLU", "Defend how?", "2")):
        asks(page, f"For {team} only")
        assert not re.search("Feint|Lunge|bold|how[?]", page.inner_text("body"), re.I)
        press(page, "Space")
        asks(page, question)
        hands += re.findall("Feint|Lunge", page.inner_text("body"))
        press(page, key)
    assert sorted(hands) == ["Feint", "Lunge"]
    page.locator(".lines").get_by_text("bold against 2.").wait_for()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_what_cannot_be_opened_is_explained(app, visit):
    (app.folder / "cut.json").write_text('{"format": 1, "kind": "Tipoff saved game", "no')
    page = visit("/play/table?file=../outside.json")
    page.get_by_role("alert").get_by_text("keeps to that folder").wait_for()
    page.goto(f"{app.root}/play/table?file=cut.json")
    page.get_by_role("alert").get_by_text("is cut short or damaged").wait_for()


def test_coaching_a_published_game(app, visit):
    page = visit("/play/new?rules=ptg%2Bno-threes%2Bcookbook/hot-hand.yaml%2B../outside.yaml")
    for side, team in (("Away", "Golden State Warriors"), ("Home", "Cleveland Cavaliers")):
        page.get_by_label(f"{side} team", exact=True).fill(team)
        page.get_by_role("option", name=team).click()
        page.get_by_role("listbox").wait_for(state="detached")
    page.get_by_role("button", name="Tip off").click()
    asks(page, "Who starts?")
    for slot, player in (("PG", "Ricky Rubio"), ("C", "Ricky Rubio")):
        page.locator(".places .q-select", has=page.get_by_text(slot, exact=True)).click()
        page.get_by_role("option", name=player).click()
        page.get_by_role("listbox").wait_for(state="detached")
    page.get_by_role("button", name="Go with these").click()
    page.locator(".lines").get_by_text(re.compile("Cavaliers start .*, Ricky Rubio[.]")).wait_for()

    page.keyboard.press("o")
    page.get_by_role("button", name="Ask me none").click()
    page.locator(".order", has_text="Who starts?").get_by_text("Left to the automatic coach").wait_for()
    page.keyboard.press("Escape")
    page.get_by_role("dialog").wait_for(state="detached")
    for _ in range(20):
        press(page, "Space")
        if page.locator(".laid .lit").count():
            break
    assert page.locator(".laid .lit").count() and page.locator(".because").inner_text()
    player = page.locator(".home .five button").first
    player.click()
    assert page.locator(".shown-card h3").inner_text() == player.text_content()
    named = json.loads(file_of(app, page).read_text("utf-8"))["setup"]["rules"]["named"]
    assert [word.rpartition("/")[2] for word in named] == ["no-threes", "hot-hand.yaml"]
