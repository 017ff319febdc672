import io
import json
import re
import shutil
import sys
from pathlib import Path

import pytest

from depth import mostly_deep
from leagues import DUEL, League, card_set, duel
from tipoff_tools.league.conferences import real_conferences
from toys import GAMES, ROOT, write

SCHEDULE = """
Date,Away,Away PTS,Home,Home PTS
2020-01-01,A,9,B,5
2020-01-01,C,7,D,8
2020-01-02,B,3,C,4
2020-01-03,D,2,A,6
2020-01-04,D,9,B,3
2020-01-05,A,8,C,7
2020-01-06,B,4,A,2
"""


@pytest.fixture
def league(run):
    """A is mine, and plays games 1, 4, 6 and 7."""
    league = League(run)
    league(f"new {duel(4)} --schedule {write('games.csv', SCHEDULE)} --my-team A --seed 1")
    return league


def players_in(league, number):
    game = league.game(number)
    return {player["name"] for side in ("away", "home") for player in game[side]["players"]}


def type_in(monkeypatch, *lines):
    monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in lines)))


@pytest.mark.parametrize("game", mostly_deep(GAMES, "legends"))
def test_every_game_keeps_a_league_and_takes_back_its_own_box_score(run, game):
    league = League(run)
    league(f"new {game} --cards {card_set(game, 'BRK', 'DAL')} --games 2 --seed 1")
    league("sim --all")
    simulated = league.game(1)
    write("box.csv", league("report --game 1 --format csv"))
    league("take-back 1")
    league("enter --box box.csv")
    entered = league.game(1)
    assert (simulated["how"], entered["how"]) == ("simulated", "entered")
    assert (simulated["away"], simulated["home"]) == (entered["away"], entered["home"])
    league("report --out site")
    assert Path("site/pages/game-2.html").exists()


@pytest.mark.parametrize("rules", ["duel", "ptg"])
def test_a_league_simulated_in_pieces_is_the_season_of_that_seed(run, rules):
    named = duel(4, hurts=True) if rules == "duel" else f"ptg --cards {card_set('ptg', 'BRK', 'DAL')}"
    league, season = League(run), json.loads(run(f"tipoff season {named} --games 8 --seed 5 --format json").out)
    league(f"new {named} --games 8 --seed 5")
    for step in ("sim", "sim --to 5", "sim --all --jobs 2"):
        league(step)
    assert list(league.scores.values()) == [each["score"] for each in season["results"]]
    assert league.report["leaders"] == season["leaders"]


def test_the_file_needs_none_of_what_it_was_made_from(run):
    write("double.yaml", "format: 1\nfor: duel\nset: {stake: 1000}\n")
    league = League(run)
    league(f"new {duel(2)}+double.yaml --games 2")
    shutil.rmtree(DUEL)
    Path("double.yaml").unlink()
    league("sim --all")
    assert [min(score) >= 2000 for score in league.scores.values()] == [True, True]
    league("unpack --out mine")
    assert "stake: 1000" in Path("mine/house-rules/double.yaml").read_text("utf-8")


def test_sim_leaves_my_games_and_stops_where_it_is_told(league):
    assert [each["number"] for each in json.loads(league("next --format json"))["due"]] == [2]
    for line, played in (
        ("sim", {2}),
        ("sim --to 2020-01-03", {2, 3}),
        ("sim --all", {2, 3, 5}),
        ("sim --game 4", {2, 3, 4, 5}),
        ("sim --to 6 --mine-too", {1, 2, 3, 4, 5, 6}),
    ):
        league(line)
        assert league.scores.keys() == played
    assert "Your next is game 7, 2020-01-06" in league("next")


def test_other_games_can_take_their_real_scores_and_stand_beside_the_real_season(league):
    league("sim --all --real-scores")
    assert league.scores == {2: [7, 8], 3: [3, 4], 5: [9, 3]}
    # D really won two of three, and here has won both of its two.
    assert [(row["W"], row["Real W"]) for row in league.rows("--table actual") if row["Team"] == "Team D"] == [
        ("2", "1")
    ]


def test_a_change_of_rules_holds_from_then_on_and_is_recorded(league):
    league("sim --game 1")
    write("big.yaml", "format: 1\nfor: duel\nset: {stake: 1000}\n")
    league(f"change --rules {DUEL}+big.yaml")
    assert "has those rules already" in league(f"change --rules {DUEL}+big.yaml")
    league("sim --game 2")
    assert max(league.scores[1]) <= 18 and min(league.scores[2]) >= 2000
    assert [note["text"] for note in league.report["history"][1:]] == [
        "Changed the rules from duel to duel+big.yaml, after 1 game. Files that differ: big.yaml."
    ]


def test_cards_change_only_when_asked(league):
    team = Path(DUEL, "cards/club/a.yaml")
    team.write_text(team.read_text("utf-8") + "  - name: A Rookie\n", "utf-8")
    league("sim --game 1")
    assert "a.yaml" in league(f"change --cards {DUEL}/cards/club")
    league("sim --game 4")
    assert "A Rookie" in players_in(league, 4) - players_in(league, 1)
    team.unlink()
    assert "have no A" in league.refusal(f"change --cards {DUEL}/cards/club")


def test_a_mistake_is_shown_in_the_persons_own_file(league, run):
    write("bad.yaml", "format: 1\nfor: duel\nset: {steak: 2}\n")
    assert league.refusal(f"change --rules {DUEL}+bad.yaml").startswith("bad.yaml:3")
    assert League(run, "other.league").refusal(f"new {DUEL}+bad.yaml").startswith("bad.yaml:3")


def test_an_injury_is_served_in_its_teams_next_games_and_goes_with_its_game(league):
    league("enter A 9 B 3 --injury 'A Ace=2'")
    assert [(each["player"], each["value"]) for each in league.report["injuries"]] == [("A Ace", 2)]
    for number in (7, 6, 4):
        league(f"sim --game {number}")
    assert ["A Ace" in players_in(league, number) for number in (4, 6, 7)] == [False, False, True]
    league("take-back 1 4")
    league("sim --game 4")
    assert "A Ace" in players_in(league, 4)


def test_a_game_taken_back_leaves_the_standings_and_can_be_restored(league):
    league("enter A 9 B 3")
    assert "Took back game 1: A 9, B 3" in league("take-back")
    assert sum(team["games"] for team in league.report["teams"]) == 0
    league("restore 1")
    assert league.scores == {1: [9, 3]}


def test_a_whole_run_of_games_can_be_taken_back(league):
    league("enter A 9 B 3")
    league("sim --all")
    league("take-back --since 2")
    assert league.scores == {1: [9, 3]}
    league("enter B 1 C 2")
    assert "Left as they now are: 3." in league("restore")
    assert (league.scores.keys(), league.scores[3]) == ({1, 2, 3, 5}, [1, 2])


def test_one_team_can_meet_itself_from_another_season(run):
    rules = duel(2)
    shutil.copytree(f"{DUEL}/cards/club", f"{DUEL}/cards/old")
    league = League(run)
    league(f"new {rules} --teams club/A,old/A --games 2 --my-team old/A")
    league("enter club/A 3 old/A 4")
    league("sim --mine-too")
    league("report --out site")
    assert {team["id"]: team["games"] for team in league.report["teams"]} == {"club/A": 2, "old/A": 2}


def test_a_game_at_the_table_can_be_left_and_resumed(league, monkeypatch):
    type_in(monkeypatch, 6, 5)
    assert "tipoff league play my.league" in league("play --own-dice")
    assert not league.scores and "Under way is game 1" in league("next")
    for line in ("sim --game 1", "enter A 1 B 2", f"change --rules {DUEL}+high-stakes"):
        assert "under way" in league.refusal(line)
    league("sim --all --mine-too")
    type_in(monkeypatch, 1, 2, "")
    league("play")
    assert (league.scores[1], league.game(1)["how"]) == ([11, 3], "played")


def test_an_injury_at_the_table_carries_over(run, monkeypatch):
    league = League(run)
    league(f"new {duel(2, hurts=True)} --games 2 --my-team A")
    type_in(monkeypatch, "")
    league("play")
    type_in(monkeypatch, "")
    assert "A Ace: laid up 2." in league("play")
    assert players_in(league, 2) == {"A Bench", "B Bench"}


def test_a_game_under_way_can_be_given_up(league, monkeypatch):
    type_in(monkeypatch, 6)
    league("play --own-dice")
    assert "Gave up game 1" in league("take-back")
    assert "under way again" in league("restore") and "Under way is game 1" in league("next")
    league("take-back")
    league("enter A 1 B 2")
    assert league.scores == {1: [1, 2]}


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("new duel", "exists already"),
        ("sim --to soon", "neither a date"),
        ("sim --to 2019-01-01", "does not open until 2020-01-01"),
        ("sim --game 99", "no game 99"),
        ("sim --all --to 3", "Give one of them"),
        ("enter 9-3", "A 98 B 104"),
        ("enter A 9 Z 3", "no team `Z`"),
        ("enter A 9 C 3", "add --game 6"),
        ("enter A 9 C 3 --game 1", "cannot be game 1"),
        ("enter A 9 B 3 --injury Ace=2", "more than one player"),
        ("take-back", "none to take back"),
        ("restore 1", "none to restore"),
        ("report --game 1", "no result yet"),
        ("report --playoffs", "have not begun"),
        ("report --table standing", "`standings`"),
        ("report --player Nobody", "no player `Nobody`"),
        ("report --format html", "--out DIR"),
        ("change", "Say what to change"),
        ("change --conference North=A,B --conference South=B,C,D", "two conferences"),
        ("playoffs", "--all --mine-too"),
        ("standings", "--table standings"),
        ("restore", "nothing to restore"),
        ("enter A 9 B 3 --correct", "--game N"),
        ("draft pool", "not a draft league"),
    ],
)
def test_a_slip_is_named_and_changes_nothing(league, line, complaint):
    assert complaint in league.refusal(line)


@pytest.mark.parametrize("steps", [[], ["sim", "enter A 9 B 3"], ["sim --all --mine-too", "playoffs --teams 3", "sim"]])
def test_every_link_of_the_pages_leads_to_one_and_every_page_is_linked(league, steps):
    for step in steps:
        league(step)
    league("report --out site")
    files, linked = {path.resolve() for path in Path("site").rglob("*.*")}, set()
    for page in (path for path in files if path.suffix == ".html"):
        addresses = re.findall(r'(?:href|src)="([^"#]+)', page.read_text("utf-8"))
        linked |= {(page.parent / each).resolve() for each in addresses}
    assert linked == files
    assert len(list(Path("site").rglob("game-*"))) == len(league.scores)
    assert "--replace" in league.refusal("report --out site")


def test_pages_are_brought_up_to_date_and_the_others_left_alone(league):
    league("sim")
    league("report --out site")
    first = Path("site/pages/game-2.html").stat().st_ino
    league("enter A 9 B 3")
    league("report --out site --replace")
    assert "game-1.html" in Path("site/index.html").read_text("utf-8")
    assert Path("site/pages/game-2.html").stat().st_ino == first


def test_names_stay_text_in_pages_sheets_and_file_names(run):
    rules = duel(2)
    players = "players:\n  - name: ../<i>x\n  - name: ../<i>x?\n"
    write(f"{DUEL}/cards/club/a.yaml", f"format: 1\nfor: duel\nid: <i>\nname: =<i>y\n{players}")
    league = League(run)
    league(f"new {rules} --title <i>z")
    league("sim --all")
    league("report --out site")
    texts = [path.read_text("utf-8") for path in Path("site").rglob("*.html")]
    assert not any(re.search(r"<i>", text) for text in texts)
    assert len(list(Path("site/pages").glob("player-*"))) == 4
    assert "'=<i>y" in Path("site/csv/standings.csv").read_text("utf-8")


def test_a_teams_report_has_what_it_scored_and_allowed(league):
    write("box.csv", "Player,PTS\nA Ace,7\nA Bench,2\nB Ace,3\n")
    league("enter A 9 B 3 --box box.csv")
    shown = " ".join(league("report --team A").split())
    assert "A 9.0 Opponents 3.0" in shown and "A Ace 1 7.0" in shown and "at Team B W 9-3 1-0 W 9-5" in shown


def test_a_players_report_has_a_row_for_each_of_his_games(league):
    league("sim --all --mine-too")
    points = [league.game(number)[side]["players"][0]["pts"] for number, side in ((1, "away"), (4, "home"))]
    rows = league.rows("--player 'a ace'")
    assert [row["Game"] for row in rows] == ["1", "4", "6", "7"]
    assert [int(row["PTS"]) for row in rows[:2]] == points


def test_the_conferences_of_a_real_season_are_known():
    ids = [path.stem for path in (ROOT / "cards/ptg/2015-16").glob("???.yaml") if path.stem != "set"]
    found = real_conferences(ids, "2015-16")
    assert list(found.values()).count("East") == 15 and (found["MIL"], found["MEM"]) == ("East", "West")
    assert real_conferences(ids[:10], "2015-16") == real_conferences(["A", "B"], "2015-16") == {}
