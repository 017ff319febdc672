"""What comes into a league from the folder or is dropped on its pages, and what the app remembers for it."""

import shutil
import sqlite3
import sys
from contextlib import chdir, closing
from datetime import date, timedelta
from pathlib import Path

import pytest

import saved_tables
from app_steps import choose, control, do, drop, file_of, follow, go, settle, told
from leagues import League, duel
from tipoff_tools.files import saving
from tipoff_tools.league.real import real_season
from tipoff_tools.league.store import open_league
from tipoff_tools.rules.new.rules import basketball_game
from toys import write

pytestmark = pytest.mark.deep


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    """The file to which a stand-in for the system's browser writes its address."""
    script = tmp_path_factory.mktemp("browser") / "browser.py"
    script.write_text("import pathlib, sys\npathlib.Path(__file__).with_suffix('.txt').write_text(sys.argv[1])\n")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BROWSER", f"'{sys.executable}' '{script}' %s")
        yield script.with_suffix(".txt")


@pytest.fixture(scope="module")
def app(opened, app):
    with chdir(app.folder):
        duel(4)
    saving.save(app.folder / "hoops", basketball_game(Path("hoops")).files, replace=False)
    return app


@pytest.fixture
def commands(app, run, monkeypatch):
    monkeypatch.chdir(app.folder)
    return lambda file: League(run, file)


def bring_in(page, name, content):
    page.get_by_text("Bring in a league from elsewhere").click()
    page.locator("input[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": content})


def test_a_league_is_dropped_in_and_a_damaged_one_is_salvaged(app, visit, commands, tmp_path):
    sent = commands(tmp_path / "sent.league")
    sent("new duel --games 3 --seed 1")
    sent("sim --all --jobs 1")
    page = visit("/leagues")
    bring_in(page, "notes.league", b"These are only notes.")
    page.get_by_role("alert").get_by_text("notes.league is not a Tipoff league").wait_for()
    assert not list(app.folder.glob("leagues/notes*"))

    go(page, app, "/leagues")
    with page.expect_navigation():
        bring_in(page, "From Ann.league", sent.path.read_bytes())
    settle(page)
    assert commands(file_of(page)).scores == (scores := sent.scores)

    with closing(sqlite3.connect(sent.path)) as database, database:
        database.execute("UPDATE results SET checksum = 0 WHERE game = 2")
    go(page, app, "/leagues")
    with page.expect_navigation():
        bring_in(page, "torn.league", sent.path.read_bytes())
    follow(page, "Copy what is sound to a new league")
    told(page, "Salvaged 6 scheduled games and 5 results from torn.league. At least 1 could not be read.")
    assert commands(file_of(page)).scores == {number: score for number, score in scores.items() if number != 2}
    assert (app.folder / "leagues/torn.league").read_bytes() == sent.path.read_bytes()


def test_an_option_that_a_house_rule_brings_is_listed_and_kept(app, visit, commands):
    write("side-bets/ruleset.yaml", "format: 1\nid: side-bets\ntitle: Side bets\nkit: true\nvalues: {pot: 1}\n")
    write("side-bets/options/big-pot.yaml", "format: 1\ntitle: A big pot\nfor: side-bets\nset: {pot: 5}\n")
    write("bets.yaml", "format: 1\ntitle: With bets\nfor: duel\nuses: [./side-bets]\nset: {stake: 2}\n")
    league = commands("bets.league")
    league("new duel+bets.yaml+big-pot --games 3 --seed 1")
    page = visit("/leagues/rules?file=bets.league")
    assert page.get_by_role("checkbox", name="A big pot").is_checked()
    page.get_by_role("checkbox", name="Injuries").click()
    follow(page, "Change the rules")
    assert league.report["rules"] == "duel+injuries+bets.yaml+big-pot"

    Path("duel/options/injuries.yaml").rename("injuries.txt")
    go(page, app, "/leagues/rules?file=bets.league")
    assert "option injuries will go" in page.locator(".warning").inner_text()
    page.get_by_role("checkbox", name="With bets").click()
    page.get_by_role("checkbox", name="A big pot").wait_for(state="detached")
    follow(page, "Change the rules")
    assert league.report["rules"] == "duel"


def test_a_broken_set_is_named_and_once_mended_its_cards_come_in(app, visit, commands):
    league = commands("cards.league")
    league("new duel --games 3 --seed 1")
    shutil.copytree("duel/cards/club", "reserves")
    team = Path("reserves/a.yaml")
    team.write_text(team.read_text().replace("A Bench", "A Rookie"))
    write("reserves/set.yaml", "format: 1\ntitle: [Reserves\n")
    page = visit("/")
    assert "Some of its cards have a mistake." in page.locator(".lid", has_text="Duel").inner_text()
    for path in (
        "/play/new?rules=duel",
        "/leagues/new?rules=duel",
        "/cards?rules=duel",
        "/leagues/cards?file=cards.league",
    ):
        go(page, app, path)
        page.get_by_text("The card set in reserves has a mistake").click()
        assert "set.yaml, line" in page.get_by_role("alert").inner_text()

    write("reserves/set.yaml", "format: 1\nfor: duel\ntitle: Reserves\n")
    go(page, app, "/leagues/cards?file=cards.league")
    follow(page, "Change the cards")
    told(page, "The league has those cards already.")
    go(page, app, "/leagues/cards?file=cards.league")
    choose(page, "Cards", "Reserves")
    follow(page, "Change the cards")
    told(page, "Changed the cards from club to reserves")
    assert [row["Player"] for row in league.rows("--table rosters --team A")] == ["A Ace", "A Rookie"]


def test_own_dice_are_remembered_until_they_are_put_away(app, visit, commands):
    commands("dice.league")("new duel --teams A,B --games 3 --my-team A --seed 1")
    page = visit("/leagues/today?file=dice.league")
    for is_own in (True, False):
        follow(page, "Coaches and dice")
        page.get_by_role("checkbox", name="I roll my own dice", checked=not is_own).click()
        page.get_by_role("checkbox", name="I roll my own dice", checked=is_own).wait_for()
        follow(page, "Play it at the table")
        go(page, app, "/leagues/today?file=dice.league")
        do(page, "Give it up", "ame 1")
        assert ("You roll your own dice" in page.locator(".hero").inner_text()) == is_own
        with page.expect_navigation():
            page.keyboard.press("p")
        page.locator(".prompt .button").first.wait_for()
        assert page.locator(".prompt input").count() == is_own
        go(page, app, "/leagues/today?file=dice.league")
        do(page, "Give it up", "ame 1")


def paste(page, label, text):
    page.get_by_label(label).evaluate(
        """(input, text) => {
            const clipboardData = new DataTransfer();
            clipboardData.setData("text/plain", text);
            input.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
        }""",
        text,
    )


def test_a_box_score_is_pasted_and_the_site_is_opened(app, visit, commands, opened):
    league = commands("pasted.league")
    league("new duel --teams A,B --games 2 --seed 1")
    page = visit("/leagues/paper?file=pasted.league&game=1")

    def points():
        return [page.get_by_label(f"{name} PTS").input_value() for name in ("A Ace", "A Bench", "B Ace", "B Bench")]

    paste(page, "A Ace PTS", "4\r\n5\r\n")
    assert points() == ["4", "5", "", ""]
    paste(page, "B Ace PTS", "b bench\t1\nB Ace\t2\n")
    assert points() == ["4", "5", "2", "1"]
    paste(page, "A Ace PTS", "Team\tPlayer\tDunks\tPTS\nB\tB Ace\t9\t6\nA\tA Bench\t9\t7\nA\tA Stranger\t9\t8\n")
    assert points() == ["4", "7", "6", "1"]
    page.get_by_text("The grid has no place for Dunks, A Stranger.").wait_for()
    control(page, "Close").click()
    page.get_by_label("A score").fill("11")
    page.get_by_label("B score").fill("7")
    follow(page, "Record the game")
    game = league.game(1)
    assert {each["name"]: each["pts"] for side in ("away", "home") for each in game[side]["players"]} == {
        "A Ace": 4,
        "A Bench": 7,
        "B Ace": 6,
        "B Bench": 1,
    }

    follow(page, "Share")
    do(page, "Save the web pages", "Saved the web pages")
    control(page, "Open them").click()
    for _ in range(300):
        if not (opened.exists() and opened.read_text()):
            page.wait_for_timeout(100)
    front = app.folder.resolve() / "pasted-site/index.html"
    assert opened.read_text() == front.as_uri()
    front.unlink()
    control(page, "Open them").click()
    page.get_by_role("alert").get_by_text("is no longer there").wait_for()


def test_a_league_of_a_new_set_has_its_statistics_and_its_schedule(app, visit, commands):
    page = visit("/cards/make?rules=hoops")
    tables = {"totals.csv": saved_tables.as_text(saved_tables.players()), "results.csv": real_schedule()}
    page.locator("input[type=file]").set_input_files(
        [{"name": name, "mimeType": "text/csv", "buffer": text.encode()} for name, text in tables.items()]
    )
    page.get_by_text("There are 3 teams, 39 players and 123 real games.").wait_for()
    page.get_by_text("Tune them").click()
    page.get_by_role("checkbox", name="Tune them", checked=False).wait_for()
    control(page, "Make the set").click()
    follow(page, "Start a league")
    assert page.get_by_role("radio", name="The real one, from which the cards were made").is_checked()
    follow(page, "Start the season")
    league = commands(file_of(page))
    control(page, "Simulate…").click()
    page.get_by_text("Give the games their real scores").click()
    page.get_by_text("Seven days").click()
    do(page, "Simulate", "Took the real score of")
    assert league.scores == {number: [100 + number, 90] for number in range(1, 8)}
    assert real_assists(league) == saved_tables.players()[0]["AST"]


def real_assists(league):
    with open_league(league.path) as stored:
        return real_season(stored)["BOS"].players["Bos Player1"].statistics["ast"]


def real_schedule():
    pairs = [("BOS", "CHO"), ("CHO", "PHO"), ("PHO", "BOS")] * 41
    rows = (
        f"{date(2024, 1, 1) + timedelta(at)},{away},{101 + at % 20},{home},90\n"
        for at, (away, home) in enumerate(pairs)
    )
    return "Date,Visitor,PTS,Home,PTS\n" + "".join(rows)


def test_real_statistics_and_a_log_of_lineups_are_dropped_in(app, visit, commands, run):
    write("stats/players.csv", players := saved_tables.as_text(saved_tables.players()))
    made = run("tipoff cards make ./hoops --stats stats --season Winter --out winter --quick")
    assert made.status == 0, made.err
    league = commands("real.league")
    league("new ./hoops --cards winter --teams BOS,CHO --games 2 --opening 2024-01-01 --seed 1")
    page = visit("/leagues/settings?file=real.league")
    drop(page, "Season totals.csv", players.replace("AST", "Pases"))
    page.get_by_label("If a column is not understood").fill("Pases=AST")
    do(page, "Use these statistics", "Took the real statistics from Season totals.csv.")
    assert real_assists(league) == saved_tables.players()[0]["AST"]

    go(page, app, "/leagues/follow?file=real.league")
    bench = [f"Bos Player{number}" for number in range(6, 11)]
    drop(page, "log.csv", "Date,Team,Player,GS,MIN\n" + "".join(f"2024-01-01,BOS,{name},1,48\n" for name in bench), 1)
    follow(page, "Follow these lineups")
    league("sim --game 1")
    boston = next(side for side in map(league.game(1).get, ("away", "home")) if side["id"] == "BOS")
    assert {each["name"] for each in boston["players"] if each["seconds"] > 40 * 60} == set(bench)
