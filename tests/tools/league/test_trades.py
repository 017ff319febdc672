"""Who is one traded player and who is two, and which team he is with, in games, seasons, playoffs and drafts."""

import json
import re
from pathlib import Path

import pytest

from leagues import League, duel
from read_tables import PLAYERS, save
from tipoff import Matchup
from toys import ROOT, write

pytestmark = pytest.mark.usefixtures("here")

ZED = "Zed Quill"
_PLAIN = re.sub(r"(?ms)^(stays|season):.*?(?=^\w|\Z)", "", (ROOT / "cards/ptg/2022-23/SAC.yaml").read_text("utf-8"))


def team(path, games, stay="", position="PG", season=""):
    """A bundled team under other names. Its first player is Zed, who started each of his games."""
    key = Path(path).stem
    text = re.sub(r"(?m)^(id|name): .*", rf"\1: {key}", _PLAIN).replace("- name: ", f"- name: {key} ")
    zed = f"- name: {ZED}\n    position: {position}\n    games: {games}\n    starts: {games}\n"
    text = re.sub(r"- name: .*\n.*position: .*\n.*games: .*\n.*starts: .*\n", zed, text, count=1)
    write(path, f"{text}season: '{season}'\n" + (f"stays: {ZED} ({stay})\n" if stay else ""))


def sides_with_zed(game):
    return [game[side]["id"] for side in ("away", "home") if ZED in (each["name"] for each in game[side]["players"])]


def in_the_final(run, flags="--cards set --games 0"):
    league = League(run)
    league(f"new ptg {flags} --seed 1")
    league("playoffs --series AAA,BBB --best-of 1" + " --early" * ("--games 0" not in flags))
    number = league.report["remaining"][-1]["number"]
    league(f"sim --game {number}")
    return sorted(sides_with_zed(league.game(number)))


@pytest.mark.parametrize("games", [0, 2])
@pytest.mark.parametrize(("first", "last"), [pytest.param(20, 60, marks=pytest.mark.deep), (81, 1)])
def test_he_ends_with_his_last_team_however_long_each_stay_and_the_schedule(run, games, first, last):
    team("set/BBB.yaml", first, "1 of 2")
    team("set/AAA.yaml", last, "2 of 2", position="C")
    assert "BBB" not in in_the_final(run, f"--cards set --games {games}")


def test_he_has_left_even_if_his_last_team_is_not_in_the_league(run):
    team("set/AAA.yaml", 60, "1 of 3")
    team("set/BBB.yaml", 15, "2 of 3")
    assert in_the_final(run) == []


def test_cards_that_do_not_say_put_the_longest_stay_first(run):
    team("set/AAA.yaml", 42)
    team("set/BBB.yaml", 40)
    assert in_the_final(run) == ["BBB"]


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ({"path": "set/AAA.yaml", "stay": "1 of 1"}, {"path": "set/BBB.yaml", "stay": "1 of 1"}),
        ({"path": "set/AAA.yaml"}, {"path": "set/BBB.yaml", "position": "C"}),
        ({"path": "set/AAA.yaml"}, {"path": "set/BBB.yaml", "games": 46}),
        ({"path": "set/AAA.yaml", "season": "1990"}, {"path": "set/BBB.yaml", "season": "1991"}),
        ({"path": "set/AAA.yaml"}, {"path": "other/BBB.yaml"}),
    ],
)
def test_namesakes_both_play(run, one, other):
    team(**{"games": 42} | one)
    team(**{"games": 40} | other)
    assert in_the_final(run, f"--teams {one['path']} --teams {other['path']} --games 0") == ["AAA", "BBB"]


@pytest.mark.parametrize("rules", ["ptg", "ptg+no-real-absences"])
def test_a_season_takes_him_from_one_team_to_the_next(run, rules):
    team("set/BBB.yaml", 41, "1 of 2")
    team("set/AAA.yaml", 41, "2 of 2")
    league = League(run)
    league(f"new {rules} --cards set --games 4 --seed 1")
    league("sim --all")
    assert [sides_with_zed(league.game(number)) for number in (1, 2, 3, 4)] == [["BBB"], ["BBB"], ["AAA"], ["AAA"]]
    assert [each["teams"] for each in league.report["leaders"]["MIN"] if each["name"] == ZED] == [["BBB", "AAA"]]


@pytest.mark.parametrize(("orders", "sides"), [("", ["BBB"]), ("--starters AAA/Zed", ["AAA"]), ("--sit BBB/Zed", [])])
def test_in_a_game_by_itself_he_is_with_the_later_team_unless_told(run, orders, sides):
    team("set/AAA.yaml", 41, "1 of 2")
    team("set/BBB.yaml", 41, "2 of 2")
    game = json.loads(run(f"tipoff play ptg AAA BBB --cards set --seed 1 --format json {orders}").out)
    assert sides_with_zed(game) == sides


def test_a_bundled_player_is_with_one_side_and_the_table_does_not_list_his_stays(sit):
    said = sit("play ptg BRK PHO --coach home --seed 1", "card PHO; quit").said
    assert "Mikal Bridges has a card with both teams, and is with BRK" in said
    assert "Kevin Durant has a card with both teams, and is with PHO" in said
    assert "season 2022-23" in said
    assert "(2 of 2)" not in said


def test_a_team_may_still_play_itself():
    team("set/AAA.yaml", 60, "1 of 2")
    assert sides_with_zed(Matchup("ptg+whole-rosters", "AAA", "AAA", cards="set").play(1).as_json()) == ["AAA", "AAA"]


def test_a_stay_after_the_last_is_refused(run):
    team("set/AAA.yaml", 60, "3 of 2")
    assert "cannot come after a player's last" in run("tipoff play ptg AAA AAA --cards set").err


def test_one_who_is_seldom_there_starts_when_he_is(run):
    team("set/AAA.yaml", 6, "1 of 1")
    team("set/BBB.yaml", 82, "1 of 1")
    played = json.loads(run("tipoff season ptg --cards set --seed 1 --format json").out)
    (own,) = (each for each in played["teams"] if each["id"] == "AAA")
    assert [(each["games"], each["starts"]) for each in own["players"] if each["name"] == ZED] == [(6, 6)]


def test_made_cards_keep_the_tables_order_through_a_spreadsheet(run):
    """He leaves Phoenix for Boston, with a comma in his name."""
    zed = [PLAYERS[10] | {"Player": "Zed Quill, Jr.", "Team": key, "G": n} for key, n in (("PHO", 5), ("BOS", 60))]
    save("players.csv", [*zed, *PLAYERS])
    for line in ("make ptg --players players.csv --quick --out a", "export ptg --cards a --out a.csv"):
        assert run(f"tipoff cards {line}").status == 0
    assert run("tipoff cards import ptg a.csv --out b").status == 0
    for cards in "ab":
        said = run(f"tipoff play ptg BOS PHO --cards {cards} --seed 1").out
        assert "Zed Quill, Jr. has a card with both teams, and is with BOS" in said


def test_a_draft_has_one_card_of_a_traded_player_and_one_of_each_namesake(run):
    team("set/AAA.yaml", 20, "1 of 2")
    team("set/BBB.yaml", 60, "2 of 2")
    team("set/CCC.yaml", 10, "1 of 1")
    league = League(run)
    league("new ptg --cards set --draft 2 --seed 1")
    pool = json.loads(league("draft pool --format json"))["players"]
    cards = {each["name"]: each["card"] for each in pool if ZED in each["name"]}
    assert cards == {f"{ZED} (AAA)": "BBB", f"{ZED} (CCC)": "CCC"}


def test_rules_that_do_not_tell_players_apart_go_by_the_name_as_stored_ones_do(run):
    rules = duel(2)
    with Path("duel/ruleset.yaml").open("a") as file:
        file.write("  real_share: 0.5\n")
    for key in "AB":
        write(f"{key}/{key}.yaml", f"format: 1\nfor: duel\nid: {key}\nname: {key}\nplayers: [{{name: {ZED}}}]\n")
    league = League(run)
    league(f"new {rules} --teams A/A.yaml --teams B/B.yaml --games 2 --seed 1")
    league("sim --all")
    assert [each["teams"] for each in league.report["leaders"]["Pts"]] == [["A", "B"]]
