"""Leagues in a browser. The command line reads the same files, and says whether each screen did what it showed."""

import re
from contextlib import chdir
from urllib.parse import urlsplit

import pytest

from app_steps import choose, control, do, drop, file_of, follow, settle
from browsers import PHONE
from leagues import League, duel
from toys import ROOT, write

FAULTS = (ROOT / "tests/support/page_faults.js").read_text("utf-8")
SCHEDULE = "Date,Away,Home\n2024-01-01,C,D\n2024-01-02,A,B\n2024-01-03,B,A\n2024-01-04,A,C\n2024-01-05,D,B\n"


@pytest.fixture(scope="module", autouse=True)
def toy(app):
    with chdir(app.folder):
        duel(4)
        write("tens.yaml", "format: 1\ntitle: Tens\nfor: duel\nset: {stake: 10}\n")
        team = app.folder / "duel/cards/club/b.yaml"
        team.write_text(team.read_text().replace("Team B", "<i>Bees</i>"))


@pytest.fixture
def commands(app, run, monkeypatch):
    monkeypatch.chdir(app.folder)
    return lambda file: League(run, file)


def test_a_season_from_its_schedule_to_its_champion(app, visit, commands):
    page = visit("/leagues/new?rules=duel%2Btens.yaml")
    choose(page, "Your team, or several", "Team A")
    page.get_by_text("I have the real one").click()
    control(page, "Start the season").click()
    page.get_by_role("alert").get_by_text("No file has been chosen").wait_for()
    drop(page, "games.csv", SCHEDULE)
    follow(page, "Start the season")
    league = commands(file_of(page))
    assert (league.report["rules"], league.report["mine"]) == ("duel+tens.yaml", ["A"])
    assert page.locator(".versus b").all_inner_texts() == ["Team A", "<i>Bees</i>"]

    do(page, "Simulate 1 other game", "Simulated game 1.")
    assert [score % 10 for score in league.scores[1]] == [0, 0]
    follow(page, "Play A at B")
    while page.locator(".prompt .primary").inner_text() != "Back to the league":
        before = page.locator(".prompt .primary").element_handle()
        before.click()
        page.wait_for_function("before => !before.isConnected", arg=before)
    shown = list(map(int, page.locator(".points").all_inner_texts()))
    follow(page, "Back to the league")
    assert (league.game(2)["how"], league.scores[2]) == ("played", shown)

    # The command line gets there first, and the page is not let act on what it has not seen.
    league("sim --game 3")
    do(page, "Simulate this game", "has been changed in another tab or by a command")
    assert sorted(league.scores) == [1, 2, 3]

    follow(page, "Enter a paper game")
    page.get_by_label("A Ace PTS").fill("4o")
    page.keyboard.press("Enter")
    page.keyboard.type("20")
    page.locator(".slips", has_text="A, A Ace: “4o” is not a number.").wait_for()
    assert page.locator("[aria-invalid]").get_attribute("aria-label") == "A Ace PTS"
    page.reload()
    page.locator("[aria-invalid]").fill("40")
    page.get_by_label("A Bench games to miss").fill("2")
    page.get_by_label("A score").fill("60")
    league("sim --game 5")
    control(page, "Record the game").click()
    page.locator(".slips", has_text="C: Give its score.").wait_for()
    page.get_by_label("C score").fill("30")
    follow(page, "Record the game")
    assert [(each["name"], each["pts"]) for each in league.game(4)["away"]["players"]] == [
        ("A Ace", 40),
        ("A Bench", 20),
    ]
    assert [(each["player"], each["value"]) for each in league.report["injuries"]] == [("A Bench", 2)]

    do(page, "Take back", "Took back game 4: A 60, C 30.")
    assert 4 not in league.scores
    do(page, "Undo", "Restored game 4")
    follow(page, "Start the playoffs")
    choose(page, "Final", "One game")
    page.locator(".planned .panel").wait_for()
    follow(page, "Start the playoffs")
    control(page, "Simulate…").click()
    control(page, "Simulate").wait_for()
    if (mine_too := page.get_by_role("checkbox", name="Simulate my games too")).is_visible():
        mine_too.click()
    do(page, "Simulate", "Simulated game 6.")
    champion = league.report["playoffs"]["champion"]
    name = {"B": "<i>Bees</i>"}.get(champion, f"Team {champion}")
    assert page.locator(".stage.won").inner_text() == name
    assert f"{name} won the title!" in page.locator(".news").inner_text()


def test_a_trade_and_a_house_rule_on_a_phone(app, visit, commands):
    league = commands("phone.league")
    league("new duel --games 3 --my-team A --title Pocket --seed 1")
    page = visit("/leagues/trade?file=phone.league", PHONE, "dark")
    page.get_by_role("checkbox", name="A Ace").click()
    page.get_by_role("checkbox", name="B Bench").click()
    page.get_by_text("A trade A Ace to B for B Bench.").wait_for()
    follow(page, "Make the move")
    assert [move["text"] for move in league.report["moves"]] == ["A trade A Ace to B for B Bench."]
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
    do(page, "Take back move 1", "Took back move 1")
    assert not league.report["moves"][0]["stands"]

    page.goto(app.address("/leagues/rules?file=phone.league&add=tens.yaml"))
    settle(page)
    follow(page, "Change the rules")
    assert league.report["rules"] == "duel+tens.yaml"
    answer = page.request.get(app.address("/leagues/download?file=phone.league&table=standings"))
    assert answer.body().decode("utf-8-sig") == league("report --table standings --format csv")
    assert page.request.get(app.address("/leagues/download?file=../phone.league&table=standings")).status == 404


@pytest.mark.deep
def test_a_long_run_is_stopped_and_the_league_is_found_again(app, visit, commands):
    league = commands("long.league")
    league("new duel --games 1000 --title Marathon --seed 1")
    (app.folder / "cut.league").write_bytes(league.path.read_bytes()[:-5000])
    page = visit("/")
    with page.expect_navigation():
        page.locator(".ticket", has_text="Marathon").click()
    settle(page)
    control(page, "Simulate…").click()
    page.get_by_text("The rest of the season").click()
    control(page, "Simulate").click()
    page.get_by_text(re.compile(r"Games played: [\d,]+ of 2,000")).wait_for()
    do(page, "Stop", "Stopped.")
    assert 0 < len(league.scores) < 2000
    assert f"{len(league.scores):,} of 2,000 games played" in page.locator(".banner").inner_text()
    follow(page, "Leagues")
    assert "cut.league is damaged" in page.locator(".warning").inner_text()


@pytest.mark.deep
def test_a_draft_and_then_a_lineup(app, visit, commands):
    page = visit("/leagues/new?kind=draft&rules=ptg")
    control(page, "None").click()
    for team in ("Boston Celtics", "Denver Nuggets", "Miami Heat", "Phoenix Suns"):
        page.get_by_role("checkbox", name=team, checked=False).click()
    page.get_by_label("Teams that people run").fill("Ann")
    page.get_by_label("Teams that Tipoff runs").fill("2")
    page.get_by_text("Pick in this order").click()
    page.get_by_label("Games for each team").fill("2")
    follow(page, "Start the draft")
    league = commands(file_of(page))

    def drafted():
        return [row["Player"] for row in league.rows("--table rosters --team Ann")]

    # The order is reversed in the second round, so the two others pick twice each.
    do(page, "Draft Al Horford", "and 2 more picks.")
    do(page, "Undo the last pick", "Undid pick 1")
    page.get_by_label("Find a player").fill("jokic")
    control(page, "Nikola Jokić").click()
    page.locator(".dialog .card", has_text="Nikola Jokić").wait_for()
    do(page, "Draft him", "1. Ann: Nikola Jokić")
    do(page, "Let Tipoff finish", "and 28 more picks.")
    assert (len(drafted()), "Nikola Jokić" in drafted(), "Al Horford" in drafted()[:1]) == (12, True, False)

    page.goto(app.address(f"/leagues/roster?file={league.path.as_posix()}"))
    settle(page)
    row = page.get_by_role("group", name="Nikola Jokić")
    row.get_by_label("Minutes").fill("44")
    do(page, "Keep this lineup", "give Nikola Jokić 44 minutes")
    row.get_by_role("button", name="Put out").click()
    page.get_by_label("Games to miss").fill("3")
    do(page, "Put him out", "is out for 3 games")
    row.get_by_text("Out for 3 games").wait_for()


@pytest.mark.deep
def test_files_come_in_and_go_out(app, visit, commands):
    league = commands("files.league")
    league("new duel --games 3 --opening 2024-01-01 --my-team A --seed 1")
    page = visit("/leagues/follow?file=files.league")
    drop(page, "deals.csv", "Date,Player,From,To\n2024-01-01,C Ace,C,D\n")
    follow(page, "Make these moves")
    assert [move["text"] for move in league.report["moves"]] == ["C trade C Ace to D."]

    game = next(each for each in league.report["remaining"] if "A" in (each["away"], each["home"]))
    rival = ({game["away"], game["home"]} - {"A"}).pop()
    page.goto(app.address(f"/leagues/paper?file=files.league&game={game['number']}"))
    settle(page)
    page.get_by_label("A score").fill("9")
    page.get_by_label(f"{rival} score").fill("5")
    page.get_by_text("Use a spreadsheet instead").click()
    drop(page, "box.csv", "Team,Player,PTS\nA,A Ace,4\nA,A Bench,5\n")
    follow(page, "Record it from the file")
    follow(page, "Correct")
    assert page.get_by_label("A Bench PTS").input_value() == "5"
    page.get_by_label(f"{rival} score").fill("7")
    follow(page, "Record the correction")
    assert sorted(league.scores[game["number"]]) == [7, 9]
    do(page, "Restore version 1", "Restored game")
    assert sorted(league.scores[game["number"]]) == [5, 9]
    control(page, "Copy for a forum…").click()
    assert (
        page.locator(".post").inner_text().strip()
        == league(f"report --game {game['number']} --format markdown").strip()
    )
    page.keyboard.press("Escape")

    follow(page, "Share")
    do(page, "Save the web pages", "Saved the web pages")
    assert (app.folder / f"files-site/pages/game-{game['number']}.html").is_file()
    follow(page, "Settings")
    page.get_by_label("Conference", exact=True).first.fill("North")
    page.get_by_label("Conference", exact=True).last.fill("South")
    page.get_by_label("Its teams").first.click()
    for team in ("Team A", "Team C"):
        page.get_by_role("option", name=team).click()
    page.keyboard.press("Escape")
    do(page, "Change the conferences", "North, South")
    assert league.report["conferences"] == {"North": ["A", "C"], "South": ["B", "D"]}


@pytest.mark.deep
@pytest.mark.parametrize("game", ["ptg", "legends", "bankshot", "strat", "replay", "./mine"])
def test_every_page_of_every_game_reads_well(app, visit, commands, run, game):
    league = commands(f"{game.strip('./')}.league")
    if game == "./mine":
        assert run("tipoff new game mine --basketball").status == 0
    league(f"new {game} --games 3 --seed 1" + " --teams BOS,DEN,MIA,MIL" * (game != "./mine"))
    league("sim --all --jobs 1")
    league("playoffs --teams 2 --best-of 3")
    league("sim --jobs 1")
    page = visit(f"/leagues/today?file={league.path}", PHONE, "dark" if game in ("ptg", "strat") else "light")
    seen, waiting, faults = {"table", "download"}, [page.url], []
    for address in waiting:
        if (name := urlsplit(address).path.rpartition("/")[2]) not in seen:
            seen.add(name)
            page.goto(address)
            settle(page)
            assert page.locator(".league").count() == 1, page.locator(".screen").inner_text()
            faults += [
                (name, each) for each in page.evaluate(FAULTS) if not each.startswith("does not look like a link")
            ]
            waiting += page.locator(".league a[href^='/leagues/']").evaluate_all("all => all.map(each => each.href)")
    assert not faults
    assert seen >= {"standings", "schedule", "team", "game", "paper", "series", "rules", "cards", "share"}
    assert ("player" in seen, "trade" in seen) == (game != "legends",) * 2
