"""The Cards section in a browser, on a toy with one of each shape of field, and on the starter basketball game."""

import io
import re
from pathlib import Path
from zipfile import ZipFile

import pytest
from openpyxl import load_workbook

import saved_tables
from app_steps import choose
from apps import wait_until_live
from browsers import PHONE
from quoits import TEAM, write_quoits
from tipoff_tools.files import saving
from tipoff_tools.rules.new.rules import basketball_game
from toys import ROOT

ELM = "rules=quoits&cards=club&team=ELM.yaml"


@pytest.fixture(autouse=True)
def elm(app):
    """A user's own game, of which the app knows nothing, and its one team's file."""
    return write_quoits(app.folder)


@pytest.fixture
def expect(chromium):
    from playwright.sync_api import expect

    return expect


def press(page, name):
    page.get_by_role("button", name=name).click()


def follow(page, name):
    with page.expect_navigation():
        page.get_by_role("link", name=name).first.click()
    wait_until_live(page)


def drop(page, name, content):
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/csv", "buffer": content})


def type_fields(page, *texts):
    """As from a printed card: each rating, and then Tab."""
    for text in texts:
        page.keyboard.type(text)
        page.keyboard.press("Tab")


def test_a_team_is_typed_by_keyboard_outlives_its_tab_and_plays(app, visit, expect):
    page = visit("/cards?rules=quoits")
    follow(page, "Type in a team")
    expect(page.get_by_label("name", exact=True)).to_be_focused()
    type_fields(page, "<i>Fir</i> Lane", "FIR")
    page.keyboard.press("Enter")
    expect(page.get_by_placeholder("The player's name")).to_be_focused()
    type_fields(page, "Cy Fir", "7", "", "1-2", "3-6", "1-4", "high", "5-6", "lwo", "", "")
    type_fields(page, "r2", "l", "", "", "", "", "none", "", "", "", "", "", "r2")
    expect(page.locator(".to-type .slip")).to_have_text([re.compile("cannot be 7"), re.compile("Did you mean low")])
    expect(page.locator("[aria-invalid=true]")).to_have_count(2)
    expect(page.get_by_label("Toss 2: result")).to_have_attribute("aria-invalid", "true")
    page.get_by_label("Aim").fill("5")
    expect(page.locator(".help")).to_contain_text("How straight he throws.")
    page.close()

    page = visit("/")
    follow(page, "<i>Fir</i> Lane")
    press(page, "Cy Fir, Toss")
    expect(page.get_by_label("Aim")).to_have_value("5")
    press(page, "Write low")
    expect(page.locator(".verdict")).to_have_text("Ready to play")
    page.keyboard.press("Control+s")
    expect(page.locator(".status")).to_contain_text("Saved in cards/my-quoits-teams/FIR.yaml")
    assert (app.folder / "cards/my-quoits-teams/FIR.yaml").read_text().splitlines()[2:] == [
        "id: FIR",
        "name: <i>Fir</i> Lane",
        "players:",
        "  - name: Cy Fir",
        "    Aim: 5",
        "    Luck:",
        "      Good: 1-2",
        "      Bad: 3-6",
        "    Toss:",
        "      1-4: high",
        "      5-6: low",
        "    Short: R(2) 1 | L 2",
        "    Middle: none",
        "    Long: R(2) 1",
    ]

    follow(page, "See it in the binder")
    expect(page.locator(".pocket h3")).to_have_text(["<i>Fir</i> Lane", "Cy Fir"])
    page.get_by_label("Find a player or a team").fill("oak")
    follow(page, "Ann Oak")
    expect(page.locator(".pointed h3")).to_have_text("Ann Oak")
    page.keyboard.press("p")
    page.wait_for_url("**/play/table?*")
    expect(page.locator(".screen")).to_contain_text("<i>Fir</i> Lane")


@pytest.mark.deep
def test_a_file_keeps_its_comments_and_anothers_change_is_not_overwritten(app, elm, visit, expect):
    page = visit(f"/cards/edit?{ELM}&card=1", PHONE, "dark")
    page.get_by_label("Nerve").fill("6")
    expect(page.locator(".status")).to_contain_text("Not saved yet")
    press(page, "Save")
    expect(page.locator(".status")).to_contain_text("Saved in")
    mine = TEAM.replace("Nerve: 5", "Nerve: 6")
    assert elm.read_text() == mine
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE

    elm.write_text(theirs := mine.replace("Aim: 2", "Aim: 3"))
    press(page, "Remove this card")
    press(page, "Remove the card")
    expect(page.locator(".tab", has_text="Ann Oak")).to_have_count(0)
    press(page, "Save")
    expect(page.get_by_role("dialog").last).to_contain_text("Now: Aim: 3")
    press(page, "Keep both")
    expect(page.locator(".status")).to_contain_text("Saved in club/ELM-2.yaml")
    assert elm.read_text() == theirs
    assert "Ann Oak" not in (app.folder / "club/ELM-2.yaml").read_text()

    follow(page, "See it in the binder")
    page.get_by_role("button", name="Remove", exact=True).click()
    with page.expect_navigation(url=lambda url: "ELM-2" not in url):
        press(page, "Remove the team")
    assert ZipFile(app.folder / "removed/Elm-Street.zip").namelist() == ["ELM-2.yaml"]
    assert [path.name for path in elm.parent.iterdir()] == ["ELM.yaml"]
    for query in (
        "rules=quoits&cards=..&team=ELM.yaml",
        "rules=quoits&cards=club&team=../x.yaml",
        "rules=quoits%2B../x.yaml",
    ):
        page.goto(app.address(f"/cards/edit?{query}"))
        expect(page.get_by_role("alert")).to_contain_text(re.compile("has no|There is no"))


@pytest.mark.deep
def test_a_clash_is_settled_either_way_or_left_open(elm, visit, expect):
    page = visit(f"/cards/edit?{ELM}&card=1")
    page.get_by_label("Nerve").fill("6")
    elm.write_text(theirs := TEAM.replace("Aim: 2", "Aim: 3"))
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("Was: Aim: 2")
    press(page, "Close")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert elm.read_text() == theirs

    # It changes again while the question is open, and that change has not been seen.
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("Now: Aim: 3")
    elm.write_text(TEAM.replace("Aim: 2", "Aim: 1"))
    press(page, "Save mine")
    expect(page.get_by_text("Now: Aim: 1")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(1)
    press(page, "Save mine")
    expect(page.locator(".status")).to_contain_text("Saved in")
    assert elm.read_text() == TEAM.replace("Nerve: 5", "Nerve: 6")

    page.get_by_label("Nerve").fill("4")
    elm.write_text(theirs)
    press(page, "Save")
    press(page, "Keep those changes")
    expect(page.get_by_label("Nerve")).to_have_value("5")
    assert elm.read_text() == theirs

    wait_until_live(page)
    page.get_by_label("Nerve").fill("3")
    expect(page.locator(".status")).to_contain_text("Not saved yet")
    elm.unlink()
    press(page, "Save")
    expect(page.locator(".status")).to_contain_text("Saved in")
    assert elm.read_text() == theirs.replace("Nerve: 5", "Nerve: 3")


@pytest.mark.deep
def test_a_spreadsheet_goes_out_and_comes_back_and_its_cards_print(app, visit, expect):
    page = visit(f"/cards/set?{ELM}")
    page.get_by_role("button", name="Export", exact=True).click()
    with page.expect_download() as download:
        press(page, "Download as CSV")
    sheet = Path(download.value.path()).read_bytes()

    page = visit("/cards/sheets?rules=quoits")
    drop(page, "mine.csv", sheet.replace(b"Bo Ash,2", b"Bo Ash,9"))
    press(page, "Check and import")
    expect(page.get_by_role("alert")).to_contain_text("row 4, column D (Aim): Aim cannot be 9")
    drop(page, "mine.csv", sheet.replace(b"Bo Ash,2", b"Bo Ash,6"))
    expect(page.get_by_role("alert")).to_have_count(0)
    press(page, "Check and import")
    expect(page.locator(".success")).to_contain_text("1 team, 2 player cards")
    assert "Aim: 6" in (app.folder / "cards/quoits-mine/ELM.yaml").read_text()

    follow(page, "Print them")
    expect(page.frame_locator(".preview").locator(".card h3")).to_have_text(["Elm Street", "Ann Oak", "Bo Ash"])


def test_a_table_is_corrected_in_place_and_made_into_a_set(app, visit, expect):
    saving.save(app.folder / "hoops", basketball_game(Path("hoops")).files, replace=False)
    rows = saved_tables.renamed(saved_tables.players(), {"AST": "Pases"})
    page = visit("/cards/make?rules=hoops")
    press(page, "Paste a table")
    page.get_by_label("The table").fill(saved_tables.as_text(rows, "\t"))
    press(page, "Read it")
    expect(page.get_by_role("alert")).to_contain_text("It is not known what Pases holds")
    expect(page.get_by_role("button", name="Make the set")).to_be_hidden()
    page.locator(".read-column.asked", has_text="Pases").click()
    choose(page, "Read it as", "Assists (AST)")
    expect(page.locator(".success")).to_contain_text("There are 3 teams and 39 players.")

    page.reload()
    wait_until_live(page)
    expect(page.get_by_role("button", name="Pases: Assists")).to_be_visible()
    page.get_by_label("The season's name").fill("Summer")
    press(page, "Make the set")
    expect(page.get_by_role("heading", name="Summer is ready")).to_be_visible()
    expect(page.get_by_role("table", name="How close it came")).to_contain_text("Teams: scoring")
    made = app.folder / "cards/hoops-Summer"
    assert {path.name for path in made.iterdir()} == {"BOS.yaml", "CHO.yaml", "PHO.yaml", "set.yaml", "columns.txt"}
    assert "Pases = AST" in (made / "columns.txt").read_text()


@pytest.mark.deep
def test_making_can_be_stopped_and_replaces_no_set_unasked(app, visit, expect):
    page = visit("/cards/make?rules=legends")
    drop(page, "teams.csv", saved_tables.as_text(saved_tables.teams()).encode())
    press(page, "Make the set")
    press(page, "Stop")
    expect(page.get_by_text("Stopped.")).to_be_visible()
    assert not list(app.folder.glob("cards/legends-*/*.yaml"))
    page.get_by_text("Tune them").click()
    press(page, "Make the set")
    press(page, "make it again")
    press(page, "Make the set")
    press(page, "Keep both")
    expect(page.locator(".success", has_text="is ready")).to_contain_text("cards/legends-My-season-2")
    follow(page, "Start a league")
    assert "/leagues/new" in page.url


@pytest.mark.deep
def test_a_bundled_team_is_changed_only_in_a_copy_and_teams_are_gathered(app, visit, expect):
    bundled = ROOT / "cards/legends/2022-23/BOS.yaml"
    before = bundled.read_bytes()
    page = visit("/cards/set?rules=legends&cards=2022-23&team=BOS.yaml")
    follow(page, "Edit a copy")
    page.get_by_label("FT Shot").fill("50")
    press(page, "Save")
    expect(page.locator(".status")).to_contain_text("Saved in cards/my-legends-teams/BOS23.yaml")
    assert "FT Shot: 50" in (app.folder / "cards/my-legends-teams/BOS23.yaml").read_text()
    assert bundled.read_bytes() == before

    page = visit("/cards/gather?rules=legends")
    choose(page, "Teams", "Denver Nuggets")
    choose(page, "Card set", "The greats")
    choose(page, "Teams", "1985-86 Boston Celtics")
    press(page, "Gather them")
    expect(page.locator(".success")).to_contain_text("2022-23 Denver Nuggets and 1985-86 Boston Celtics")


@pytest.mark.deep
def test_a_chart_goes_out_and_comes_back_as_a_house_rule(app, visit, expect):
    page = visit("/cards/sheets?rules=quoits")
    page.get_by_text("Decks or charts").first.click()
    page.get_by_role("combobox", name="Decks or charts").click()
    page.get_by_role("option", name="Wind").click()
    with page.expect_download() as download:
        press(page, "Download a workbook")
    book, content = load_workbook(io.BytesIO(Path(download.value.path()).read_bytes())), io.BytesIO()
    book.active["B2"] = 5
    book.save(content)
    drop(page, "gale.xlsx", content.getvalue())
    press(page, "Check and import")
    follow(page, "Print it")
    press(page, "Lay out the sheets")
    expect(page.frame_locator(".preview").locator(".table-chart", has_text="Wind")).to_contain_text("house rule")
    assert "1-3: 5" in (app.folder / "rules/gale.yaml").read_text()
