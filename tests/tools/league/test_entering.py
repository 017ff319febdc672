import json
import re
from pathlib import Path

import pytest
from openpyxl import load_workbook

from leagues import League, card_set, duel
from tipoff_tools.league.box_grid import as_recorded, grid_for, read_grid
from tipoff_tools.league.store import open_league
from toys import write

BOX = """\
Team,Player,GS,MP,FG,FGA,3P,3PA,FT,FTA,ORB,DRB,AST,STL,BLK,TOV,PF,PTS
DAL,Luka Doncic,1,48,10,20,2,6,8,10,1,7,9,2,0,3,2,30
DAL,Dwight Powell,1,48,4,5,0,0,2,2,3,4,1,0,1,1,4,10
DAL,Reggie Bullock,1,48,3,8,3,8,0,0,0,3,1,1,0,0,2,9
DAL,Josh Green,1,48,5,9,1,2,1,2,1,2,2,1,0,2,3,12
DAL,Hardaway,1,48,6,14,4,9,0,0,0,4,2,0,0,1,1,16
DAL,Team,,,,,,,,,1,2,,,,1,,
DAL,Totals,,240,28,56,10,25,11,14,6,22,15,4,1,8,12,77
"""
AS_ON_A_SCORESHEET = """\
Dallas Mavericks;FG;3P;FT;REB;TP
Doncic *;10-20;2-6;8-10;8;30
Powell;4-5;;2-2;7;10
Bullock;3-8;3-8;;3;9
Josh Green;5-9;1-2;1-2;3;12
Hardaway;6-14;4-9;;4;16
Christian Wood;DNP
"""


@pytest.fixture
def league(run):
    league = League(run)
    write("games.csv", "Away,Home\n" + "BRK,DAL\n" * 6)
    league(f"new ptg --cards {card_set('ptg', 'BRK', 'DAL')} --schedule games.csv --my-team DAL")
    return league


def enter(league, box, score="BRK 70 DAL 77"):
    write("box.csv", box)
    league(f"enter {score} --box box.csv")


def test_a_score_by_periods_shows_its_overtime(league):
    league("enter Nets 20+20+20+20+5, Dallas 20+20+20+20+9")
    game = league.game(1)
    assert (game["score"], game["overtime"], game["home"]["periods"]) == ([85, 89], True, [20, 20, 20, 20, 9])
    assert "needs a winner" in league.refusal("enter BRK 90 DAL 90")


@pytest.mark.parametrize(
    ("score", "complaint"),
    [
        ("BRK 1004 DAL 98", "1004 looks like a slip"),
        ("BRK 25+31+22+26+10 DAL 24+20+30+24+5", "only after a tie"),
        ("BRK 20+20+20+20+5+9 DAL 20+20+20+20+4+9", "only after a tie"),
        ("BRK 50+50 DAL 40+40", "has 4 periods"),
    ],
)
def test_an_unlikely_score_is_kept_only_as_is(league, score, complaint):
    assert complaint in league.refusal(f"enter {score}")
    assert complaint in league.attempt(f"enter {score} --as-is").err and league.scores


def test_a_score_alone_is_shown_without_periods(league):
    league("enter BRK 90 DAL 91")
    league("report --out site")
    assert "Earlier" not in league("report --game 1") + Path("site/pages/game-1.html").read_text("utf-8")


@pytest.mark.parametrize("steps", [["enter --box box.csv --correct"], ["take-back", "enter --box box.csv"]])
def test_a_corrected_box_score_loses_nothing_of_the_game(league, steps):
    league("sim --game 1")
    before, rows = league.game(1), league.rows("--game 1")
    rows[0]["stl"] = 11
    write("box.csv", "".join(",".join(map(str, row)) + "\n" for row in (rows[0].keys(), *map(dict.values, rows))))
    for step in steps:
        league(step)
    after = league.game(1)
    assert after["away"]["players"][0]["stl"] == 11
    assert (after["events"], after["away"]["periods"]) == (before["events"], before["away"]["periods"]) != ([], [])
    assert "--version picks one" in league.refusal("restore 1")
    league("restore 1 --version 1")
    assert league.game(1) == before


def test_a_box_score_is_kept_with_the_teams_own_row(league):
    enter(league, BOX)
    dallas = league.game(1)["home"]
    assert (dallas["totals"]["drb"], dallas["totals"]["tov"], dallas["score"]) == (22, 8, 77)
    luka = dallas["players"][0]
    assert (luka["name"], luka["starts"], luka["seconds"], luka["ast"]) == ("Luka Dončić", 1, 2880, 9)


def test_what_a_scoresheet_lacks_is_left_out_of_the_averages(league):
    enter(league, BOX)
    enter(league, AS_ON_A_SCORESHEET.replace("8-10;8;30", "0-0;4;22"), "BRK 60 DAL 69")
    luka = next(row for row in league.rows("--team DAL") if row["Player"] == "Luka Dončić")
    assert [luka[name] for name in ("G", "GS", "PTS", "REB", "AST", "MIN")] == ["2", "2", "26.0", "6.0", "9.0", "48.0"]
    shown = next(line.split() for line in league("report --game 2").splitlines() if line.startswith("Luka"))
    assert shown == ["Luka", "Dončić", "*", "10-20", "2-6", "0-0", "4", "22"]


def test_rebounds_that_are_not_split_count_as_rebounds_of_neither_kind(league):
    enter(league, BOX)
    enter(league, AS_ON_A_SCORESHEET.replace("2-2;7;10", "2-2;11;10") + "Team;;;;5;\n")
    write("box.csv", league("report --game 2 --format csv"))
    league("enter BRK 70 DAL 77 --box box.csv --correct")
    powell = next(row for row in league.rows("--team DAL") if row["Player"] == "Dwight Powell")
    assert (powell["REB"], powell["OR"]) == ("9.0", "3.0")
    # The players had 25 and 29, and 5 of the first game's were offensive.
    team = next(row for row in league.rows("--table teams") if "Dallas" in row["Team"])
    assert (team["REB"], team["OR"]) == ("27.0", "5.0")
    totals = next(row for row in league.rows("--table totals") if row["Player"] == "Dwight Powell")
    assert (totals["orb"], totals["drb"], totals["trb not split"]) == ("3", "4", "11")
    assert re.search(r"Dwight Powell +DAL +.*\b11\b", league("report --table highs"))
    with open_league(league.path) as opened:
        grid = grid_for(opened, opened.game(2))
        reading = read_grid(opened, grid, as_recorded(opened, grid))
    assert not reading.slips and reading.sums["DAL||trb"] == "34"


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("3,2,30", "3,2,31", "box.csv:2:5: error: Row 2, Luka Dončić: 10 field goals, 2 of them threes, and 8 free"),
        ("4,5,0,0", "4,3,0,0", "4 field goals cannot come from 3 tries"),
        ("1,1,4,10", "1,1,9,10", "Nobody has 9 fouls"),
        ("Green,1,48", "Green,1,38", "The minutes come to 230"),
        ("6,22,15", "6,23,15", "`drb` adds up to 22, and the total says 23"),
        ("Josh Green", "Jaylen Brown", "no player `Jaylen Brown`"),
        ("Hardaway", "Doncic", "in row 2 already"),
        ("DAL,Josh", "XYZ,Josh", "no team `XYZ`"),
        ("48,10,20", "48,12-May,20", "row 2, column E"),
        ("48,10,20", "48,-1,20", "cannot be a figure"),
        ("48,10,20", "48,9.5,20", "not a whole number"),
        (BOX, "Some notes\n", "No box score was found"),
    ],
)
def test_a_box_score_that_does_not_add_up_is_refused_at_its_row(league, old, new, complaint):
    write("box.csv", BOX.replace(old, new))
    assert complaint in league.refusal("enter BRK 70 DAL 77 --box box.csv")


@pytest.mark.parametrize("first", ["Game", "Team", "No."])
def test_a_box_score_without_names_is_said_to_lack_them(league, first):
    rows = [line.split(",") for line in BOX.splitlines()[:6]]
    starts = [[first], *[["1"]] * 5] if first != "Team" else [[]] * 6
    write("box.csv", "\n".join(",".join([*start, row[0], *row[2:]]) for start, row in zip(starts, rows, strict=True)))
    assert "The Player column is missing" in league.refusal("enter BRK 70 DAL 77 --box box.csv")


def test_rows_whose_names_are_empty_are_said_to_lack_them(league):
    write("box.csv", "Team,Player,PTS,FG,FGA\nBRK,,2,1,3\nBRK,,4,2,3")
    assert "Row 3: The Player column is empty" in league.refusal("enter BRK 70 DAL 77 --box box.csv")


def test_a_strange_team_is_named_once_and_hides_no_missing_column(league):
    write("box.csv", "Game,Team,PTS,FG,FGA\n1,XYZ,2,1,3\n1,XYZ,4,2,3\n1,XYZ,6,3,3")
    refusal = league.refusal("enter BRK 70 DAL 77 --box box.csv")
    assert refusal.count("There is no team `XYZ`") == 1
    assert "The Player column is missing" in refusal


def test_a_box_scores_columns_may_be_named(league):
    write("box.csv", BOX.replace("Player", "Jugador").replace("AST", "Pases"))
    league("enter BRK 70 DAL 77 --box box.csv --column Jugador=Player --column Pases=AST")
    assert league.game(1)["home"]["totals"]["ast"] == 15


def test_the_score_must_be_the_box_scores_unless_that_is_let_pass(league):
    write("box.csv", BOX)
    assert "adds up to 77, and not 78" in league.refusal("enter BRK 70 DAL 78 --box box.csv")
    assert "score of BRK" in league.refusal("enter --box box.csv")
    league("enter BRK 70 DAL 78 --box box.csv --as-is")
    assert league.scores == {1: [70, 78]}


def test_the_blank_workbook_can_be_filled_in_and_entered(league):
    league("sheet --out box.xlsx")
    book = load_workbook("box.xlsx")
    heading, *rows = book.active.rows
    column = {cell.value: at for at, cell in enumerate(heading)}
    for team, points in (("BRK", 10), ("DAL", 12)):
        for row in [row for row in rows if row[0].value == team][:5]:
            row[column["MP"]].value, row[column["PTS"]].value = 53, points
    book.save("box.xlsx")
    league("enter --box box.xlsx")
    assert (league.scores, league.game(1)["overtime"]) == ({1: [50, 60]}, True)
    assert "Game 1 has its result already" in league.refusal("enter --box box.xlsx")


def test_columns_may_come_in_any_order_and_numbers_in_any_form(league):
    rows = (line.replace(",1,48", ",0.0,48.0").split(",") for line in BOX.splitlines())
    enter(league, "".join(",".join(reversed(row)) + "\n" for row in rows))
    luka = league.game(1)["home"]["players"][0]
    assert (luka["starts"], luka["seconds"], luka["pts"]) == (0, 2880, 30)


def test_a_coach_sees_who_is_over_or_under_his_real_usage(league):
    for _ in range(6):
        enter(league, BOX)
    league("take-back")
    usage = {each["name"]: each for each in json.loads(league("next --format json"))["usage"]["DAL"]}
    # Dončić really played 66 games of 82, at 36.2 minutes. Wood played 67, and here has played none.
    assert usage["Luka Dončić"]["share"] == pytest.approx(48 / (36.2 * 66 / 82), abs=0.01)
    assert (usage["Luka Dončić"]["pace"], usage["Christian Wood"]["pace"]) == ("over", "under")
    assert "165% over" in " ".join(league("next").split())


def test_a_sheet_may_be_headed_as_the_games_own_box_score_is(run):
    league = League(run)
    write("rule.yaml", 'format: 1\nfor: duel\nset: {report: {box_score: {G: "{pts}"}}}')
    league(f"new {duel(2)}+rule.yaml --games 2 --my-team A")
    write("box.csv", "Team,Player,G\nA,A Ace,5\nB,B Ace,3")
    league("enter A 5 B 3 --box box.csv")
    assert sorted(league.game(1)[side]["totals"]["pts"] for side in ("away", "home")) == [3, 5]
