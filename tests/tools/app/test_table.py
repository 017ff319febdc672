"""The table in a browser, on a toy whose every result follows from the dice that are typed."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import parse_qs, urlsplit

import pytest

from apps import PATIENCE_MS, wait_until_live
from browsers import PHONE
from duel import DUEL
from tipoff.api.pairing import Pairing
from tipoff_tools.app.play import scene
from tipoff_tools.app.play.tabletop import Tabletop
from tipoff_tools.game.pacing import Run
from tipoff_tools.game.progress import Seats
from tipoff_tools.game.saved_games import SavedGame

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
AUCTION = """
format: 1
for: duel
title: Auctions
decisions:
  bid: {asks: home, question: How many?, among: 2-4, auto: 4}
replace:
  plays:
    game:
      - let offered = bid
      - let bonus = draw stock
      - home.points += offered * bonus.points
      - say: Sold.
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
    (app.folder / "auction.yaml").write_text(AUCTION)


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


def go_on(page):
    press(page, "Space" if page.locator(".prompt.calm").count() else "Enter")


def throw(page, faces):
    page.get_by_label("red, blue").fill(faces)
    press(page, "Enter")


def opened(page, key):
    page.keyboard.press(key)
    page.get_by_role("dialog").wait_for()
    return page.get_by_role("dialog")


def close(page):
    page.get_by_role("button", name="Close").click()
    page.get_by_role("dialog").wait_for(state="detached")


def told(page):
    return page.locator(".lines span").all_inner_texts()[::-1]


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
    page.locator(".entry input:focus").wait_for()
    page.keyboard.type("66")
    press(page, "Enter")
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


@pytest.mark.deep
def test_a_coachs_orders_advice_and_second_thoughts(app, visit):
    page = begin(visit)
    asks(page, "How will you stand?")
    page.keyboard.press("a")
    page.locator(".prompt table").wait_for()
    assert sorted(page.locator(".prompt td:first-child").all_inner_texts()) == ["bold", "careful", "run"]
    page.keyboard.press("l")
    page.locator(".prompt [aria-pressed=true]").wait_for()
    press(page, "3")
    page.locator(".home .calls", has_text="Standing orders: pose run").wait_for()

    opened(page, "o").get_by_text("Always run").wait_for()
    choose(page, "Double", "Always yes")
    page.locator(".home .calls", has_text="double yes").wait_for()
    close(page)
    opened(page, "r")
    page.keyboard.press("e")
    asks(page, "Final")
    page.get_by_role("dialog").wait_for(state="detached")
    assert re.fullmatch(r"BLU stand run and hit \d+ x2[.]", told(page)[-1])

    page.locator(".odds .chart").click(position={"x": 3, "y": 30})
    page.locator(".what", has_text="RED stand careful").wait_for()
    page.locator(".odds", has_text="then").wait_for()
    with page.expect_popup() as behind:
        page.keyboard.press("i")
    behind.value.get_by_text("let factor = 2 if double(team)").first.wait_for(state="attached", timeout=PATIENCE_MS)
    behind.value.close()
    assert "pair: red" in opened(page, "w").inner_text()
    close(page)

    opened(page, "m").get_by_role("button", name="Save a copy").click()
    page.get_by_role("link", name="Go on with the copy").wait_for()
    choose(page, "To your last chance at", "pose")
    page.get_by_role("button", name="Go back").click()
    asks(page, "How will you stand?")
    page.get_by_role("dialog").wait_for(state="detached")
    assert len(told(page)) == 1 and told(page)[0].startswith("RED stand")
    opened(page, "m").get_by_text("RED", exact=True).click()
    page.get_by_role("button", name="Change seats").click()
    page.locator(".away .calls [aria-keyshortcuts=t]").wait_for()
    assert not page.locator(".home .calls > *").count()
    (copy,) = app.folder.glob("games/*-copy.json")
    assert json.loads(copy.read_text("utf-8"))["game"]["over"]
    assert json.loads(file_of(app, page).read_text("utf-8"))["game"]["seats"]["coached"] == ["away"]

    page.get_by_role("link", name="Tipoff").click()
    page.get_by_role("button", name="Open a saved game").click()
    with page.expect_file_chooser():
        page.locator(".q-uploader").click(position={"x": 30, "y": 20})
    for content, outcome in ((b"[1, 2]", page.get_by_role("alert")), (copy.read_bytes(), page.locator(".time"))):
        page.locator("input[type=file]").set_input_files({"name": "sent.json", "mimeType": "", "buffer": content})
        outcome.get_by_text(re.compile("some other kind of file|Final")).wait_for()
    assert [path.name for path in app.folder.glob("games/sent*")] == ["sent.json"]


@pytest.mark.deep
def test_a_number_is_its_own_key_and_a_card_is_turned_by_hand(visit):
    page = begin(visit, "I turn my own cards, if there is a deck", "Auctions")
    asks(page, "How many?")
    press(page, "2")
    page.get_by_label("The card's number").fill("9")
    page.keyboard.press("Enter")
    asks(page, "has no card 9")
    page.get_by_label("The card's number").fill("3")
    press(page, "Enter")
    assert score(page) == ["0", "600"]


@pytest.mark.deep
def test_tapping_or_clicking_along_answers_no_question(app, visit):
    def answers():
        return [stop["typed"] for stop in json.loads(file_of(app, page).read_text("utf-8"))["game"]["stops"]]

    page = begin(visit)
    asks(page, "How will you stand?")
    page.keyboard.press("Space")
    page.get_by_text("The space bar only plays on.").wait_for()
    suggested = page.locator(".prompt .primary")
    suggested.dispatch_event("click", {"detail": 2})
    page.locator("body").dispatch_event("keydown", {"key": "Enter", "repeat": True})
    press(page, "3")
    assert answers() == ["run"]

    press(page, "u")
    press(page, "Enter")
    assert answers() == ["careful"]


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
        press(page, "Enter")
        asks(page, question)
        hands += re.findall("Feint|Lunge", page.inner_text("body"))
        press(page, key)
    assert sorted(hands) == ["Feint", "Lunge"]
    page.locator(".lines").get_by_text("bold against 2.").wait_for()
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    page.locator(".home").get_by_role("button", name="Hand").click()
    page.get_by_role("button", name="Show").click()
    page.get_by_role("dialog").get_by_text(hands[1]).wait_for()
    assert hands[0] not in page.inner_text("body")


def test_what_cannot_be_opened_is_explained(app, visit):
    (app.folder / "cut.json").write_text('{"format": 1, "kind": "Tipoff saved game", "no')
    page = visit("/play/table?file=../outside.json")
    page.get_by_role("alert").get_by_text("keeps to that folder").wait_for()
    page.goto(f"{app.root}/play/table?file=cut.json")
    page.get_by_role("alert").get_by_text("is cut short or damaged").wait_for()


@pytest.mark.deep
def test_neither_a_lineup_nor_a_chance_is_shown_before_it_is_known(tmp_path):
    pairing = Pairing.named("ptg", "GSW", "CLE", None, False, None, "live")
    saved = SavedGame.begin(pairing, tmp_path / "game.json", replace=False)
    top = Tabletop(pairing.start(1), saved, Seats(("away", "home")), [])
    assert "S. Curry" in scene.lineup(top, "away")
    assert scene.lineup(top, "home").strip() == '<p class="remark">The starters are yet to be named.</p>'
    assert "CLE 60%" in scene.graph(top, {0: 0.6}, "")

    # Playwright has this thread's event loop.
    with ThreadPoolExecutor() as aside:
        aside.submit(asyncio.run, top.reply("run half", Run("half"))).result()
    assert scene.lineup(top, "home").count("data-card") == 5
    assert "CLE 60%" not in scene.graph(top, {0: 0.6}, "")


def test_coaching_a_published_game(app, visit):
    page = visit("/play/new?rules=ptg%2Bno-threes%2Bcookbook/hot-hand.yaml%2B../outside.yaml")
    for side, team in (("Away", "Golden State Warriors"), ("Home", "Cleveland Cavaliers")):
        page.get_by_label(f"{side} team", exact=True).fill(team)
        page.get_by_role("option", name=team).first.click()
        page.get_by_role("listbox").wait_for(state="detached")
    page.get_by_role("button", name="Tip off").click()
    asks(page, "Who starts?")
    for place in ("1", "5"):
        opened(page, place).get_by_role("button", name="Ricky Rubio").click()
        page.get_by_role("dialog").wait_for(state="detached")
    page.get_by_role("button", name="Go with these").click()
    page.locator(".lines").get_by_text(re.compile("Cavaliers start .*, Ricky Rubio[.]")).wait_for()

    page.keyboard.press("o")
    page.get_by_role("button", name="Ask me none").click()
    page.locator(".order", has_text="Who starts?").get_by_text("Left to the automatic coach").wait_for()
    page.keyboard.press("Escape")
    page.get_by_role("dialog").wait_for(state="detached")
    for _ in range(20):
        go_on(page)
        if page.locator(".laid .lit").count():
            break
    assert page.locator(".laid .lit").count() and page.locator(".because").inner_text()
    player = page.locator(".home .five button").first
    player.click()
    assert page.locator(".shown-card h3").inner_text() in player.get_attribute("title")
    named = json.loads(file_of(app, page).read_text("utf-8"))["setup"]["rules"]["named"]
    assert [word.rpartition("/")[2] for word in named] == ["no-threes", "hot-hand.yaml"]


@pytest.mark.deep
def test_two_of_the_greats_with_lineups_from_a_file(app, visit):
    (app.folder / "late.yaml").write_text("format: 1\nfor: basketball\nsituation: {period: 4, home.score: 90}\n")
    page = visit("/play/new?rules=bankshot")
    choose(page, "Away cards", "The greats")
    for side, team in (("Away", "1985-86 Boston"), ("Home", "1986-87 Los Angeles")):
        page.get_by_label(f"{side} team", exact=True).fill(team)
        page.get_by_role("option", name=team).click()
        page.get_by_role("listbox").wait_for(state="detached")
    page.get_by_text("Lineups, a situation").click()
    lineups = b"format: 1\r\nfor: basketball\r\nlineups:\r\n  BOS86: {starters: [Walton]}\r\n"
    for content, outcome in ((b"title: Mine", "has neither"), (lineups, "games/mine.yaml")):
        page.locator("input[type=file]").set_input_files({"name": "mine.yaml", "mimeType": "", "buffer": content})
        page.get_by_text(outcome).first.wait_for()
    choose(page, "Start from a situation", "late.yaml")
    page.get_by_text("I turn my own cards").click()
    page.get_by_role("button", name="Tip off").click()
    page.locator(".prompt .primary").wait_for()
    while not page.get_by_label("The card's number").count():
        go_on(page)
    assert score(page) == ["0", "90"] and "Walton" in page.locator(".away .five").inner_text()
    page.get_by_label("The card's number").fill("71")
    press(page, "Enter")
    page.locator(".tabletop", has_text=re.compile("card 71")).wait_for()


@pytest.mark.deep
def test_cubes_are_bid_in_legends(visit):
    def cubes():
        return int(page.locator(".home .tokens span", has_text="coaching cubes").locator("b").inner_text())

    page = visit("/play/new?rules=legends")
    page.get_by_role("button", name="Tip off").click()
    page.locator(".prompt .primary").wait_for()
    opened(page, "o")
    choose(page, "Bid", "Asked every time")
    close(page)
    while "do you bid?" not in page.locator(".prompt").inner_text():
        go_on(page)
    before, most = cubes(), page.locator(".prompt .actions > .button", has_text=re.compile(r"^\d+$")).last
    bid = most.inner_text()
    most.click()
    page.locator(".lines").get_by_text(f"bid {bid} cube").first.wait_for()
    assert cubes() == before - int(bid)


@pytest.mark.deep
def test_a_great_team_is_found_by_its_year_and_a_run_gets_past_a_call(app, visit):
    page = visit("/play/new?rules=ptg%2Bcookbook/mercy-rule.yaml")
    for label, typed, name in (
        ("Home team", "1986 celt", "1985-86 Boston Celtics"),
        ("Away team", "1996 Bulls", "1995-96 Chicago Bulls"),
    ):
        page.get_by_label(label, exact=True).fill(typed)
        page.get_by_role("option", name=name, exact=True).first.click()
        page.get_by_role("listbox").wait_for(state="detached")
    page.get_by_role("button", name="Tip off").click()
    asks(page, "Who starts?")
    wait_until_live(page)
    assert page.locator(".who .name").all_inner_texts() == ["1995-96 Chicago Bulls", "1985-86 Boston Celtics"]
    assert "leads by 25" in page.locator(".house-rules").inner_text()
    go_on(page)
    press(page, "s")
    while "Who plays?" not in page.locator(".prompt").inner_text():
        go_on(page)
    opened(page, "r")
    page.keyboard.press("e")
    asks(page, "Final")
