"""However a season was saved, it is read as the same totals, or the trouble is named by row and column."""

import json
import re
from datetime import datetime, timedelta
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

import saved_tables as saved
from saved_tables import NBA_API, NBA_COM, as_table, as_text, as_workbook, changed, per_game, renamed, without
from tipoff.errors import TipoffError
from tipoff_tools.statistics.lines import COLUMNS, Per
from tipoff_tools.statistics.reading import read_season

PLAYERS, TEAMS = saved.players(), saved.teams()
ALLOWED = [row | {"Team": other["Team"]} for row, other in zip(TEAMS, [*TEAMS[1:], TEAMS[0]], strict=True)]
"""Charlotte allowed what Boston did, and so on round."""
STAR = PLAYERS[0]
pytestmark = pytest.mark.usefixtures("here")


def save(name, content):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    content = as_text(content) if isinstance(content, list) else content
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def read(players=None, teams=None, opponents=None, name="made", per=None):
    """Each is rows, or a file's content. A file's ending is never relied on."""
    files = (each and save(f"{at}.xls", each) for at, each in enumerate((players, teams, opponents)))
    return read_season(None, *files, name, per)


def refusal(*tables, **more):
    with pytest.raises(TipoffError) as caught:
        read(*tables, **more)
    return str(caught.value)


def everyone(season):
    return {player.name: player for team in season.teams for player in team.players}


def said(season):
    return "\n".join(season.notes)


def assert_is_the_season(season, slack=lambda row: 0):
    assert [(team.line.id, team.line.name) for team in season.teams] == list(saved.TEAMS.items())
    assert [team.line.numbers["games"] for team in season.teams] == [82] * 3
    assert list(everyone(season)) == [row["Player"] for row in PLAYERS]
    for row, line in zip(PLAYERS, everyone(season).values(), strict=True):
        due = {key: row[heading] for key, heading in COLUMNS.items()}
        assert {key: line.numbers[key] for key in due} == pytest.approx(due, abs=slack(row))


def with_cells(rows, **makers):
    return [row | {key: make(row) for key, make in makers.items()} for row in rows]


def with_lines(rows, above="", between="", below=""):
    heading, *lines = as_text(rows).splitlines(keepends=True)
    return "".join([above, heading, *lines[:20], between.replace("HEADING", heading), *lines[20:], below])


def result_sets(rows):
    headers, *row_set = saved.grid(rows)
    return json.dumps({"resultSets": [{"name": "LeagueDashPlayerStats", "headers": headers, "rowSet": row_set}]})


def under_groups(rows):
    """`Free Throws` over `Made` and `Att`."""
    heading, *lines = as_text(rows).splitlines()
    upper = [{"FT": "Free Throws", "ORB": "Rebounds", "AST": "Other"}.get(each, "") for each in heading.split(",")]
    lower = heading.replace("FT,FTA", "Made,Att").replace("ORB,DRB", "Off,Def")
    return "\n".join([",".join(upper), lower, *lines])


def paired(rows):
    pairs = with_cells(rows, FG=lambda row: f"{row['FG']}-{row['FGA']}", FT=lambda row: f"{row['FT']}/{row['FTA']}")
    return renamed(without(pairs, "FGA", "FTA"), {"FG": "FGM-A"})


CITATION = "--- When using SR data, please cite us, and provide a link, or a mention.\n\n"
AVERAGE = dict.fromkeys(STAR, "") | {"Player": "League Average", "FG": "0.5", "FGA": "1.1"}
TOTALS = {
    "plain": as_text(PLAYERS),
    "tabs": as_text(PLAYERS, "\t"),
    "semicolons": "sep=;\n" + as_text(PLAYERS, ";"),
    "utf-16": as_text(PLAYERS, "\t").replace("\n", "\r\n").encode("utf-16"),
    "mark": as_text(PLAYERS).encode("utf-8-sig"),
    "page": f"<html><body>{as_table(PLAYERS)}</body></html>",
    "page of several": as_table(per_game(PLAYERS), "per_game") + f"<!-- {as_table(PLAYERS, 'totals')} -->",
    "page with playoffs": as_table(changed(PLAYERS, 0, AST=1), "totals_stats_post") + as_table(PLAYERS, "totals_stats"),
    "workbook": as_workbook(Notes=[{"Saved": "today"}], Sheet=PLAYERS),
    "pasted into a column": as_workbook(Sheet=[{"Pasted": line} for line in as_text(PLAYERS).splitlines()]),
    "titles": with_lines(PLAYERS, f"{CITATION}2015-16 Player Stats: Totals\n", "HEADING\n", CITATION),
    "averages": as_text([*PLAYERS, AVERAGE, AVERAGE | {"Player": "Team Totals", "Team": "BOS"}]),
    "two rows": under_groups(PLAYERS),
    "ids": with_cells(PLAYERS, Player=lambda row: f"{row['Player']}*\\{row['Player'][-7:].lower()}01"),
    "thousands": with_cells(PLAYERS, MP=lambda row: f"{row['MP']:,}", PTS=lambda row: f"{row['PTS']:,}"),
    "dotted thousands": as_text(with_cells(PLAYERS, MP=lambda row: f"{row['MP']:,}".replace(",", ".")), ";"),
    "clock": with_cells(PLAYERS, MP=lambda row: f"{row['MP']}:20"),
    "clock in a workbook": as_workbook(Sheet=with_cells(PLAYERS, MP=lambda row: timedelta(hours=row["MP"], minutes=9))),
    "NBA.com": renamed(PLAYERS, NBA_COM),
    "NBA.com through Excel": renamed(PLAYERS, NBA_COM | {"3P": "3:00 PM"}),
    "nba_api": renamed(with_cells(PLAYERS, PTS_RANK=lambda _: 1, TEAM_ID=lambda _: 1610612738), NBA_API),
    "nba_api json": result_sets(renamed(PLAYERS, NBA_API)),
    "made and tried": paired(PLAYERS),
    "twos": without(
        [row | {"2P": row["FG"] - row["3P"], "2PA": row["FGA"] - row["3PA"]} for row in PLAYERS], "FG", "FGA"
    ),
    "no sums": without(PLAYERS, "PTS", "DRB"),
    "full names": with_cells(PLAYERS, Team=lambda row: saved.TEAMS[row["Team"]] + "*"),
    "mixed abbreviations": changed(changed(PLAYERS, 30, Team="PHX"), 1, Team="bos"),
    "names without a heading": [{"": row["Player"], "Age": 25} | without([row], "Player")[0] for row in PLAYERS],
    "repeated row": [*PLAYERS, STAR],
    "did not play": [*PLAYERS, dict.fromkeys(STAR, 0) | {"Player": "Idle", "Team": "BOS", "Pos": "C"}],
}


@pytest.mark.parametrize("form", TOTALS)
def test_totals_are_read_exactly(form):
    season = read(TOTALS[form])
    assert_is_the_season(season)
    assert "read as" not in said(season)


def as_clock(minutes):
    return f"{int(minutes)}:{int(minutes % 1 * 60):02}"


AVERAGES = {
    "plain": per_game(PLAYERS),
    "decimal commas": re.sub(r"(\d)\.(\d)", r"\1,\2", as_text(per_game(PLAYERS), ";")),
    "clock": with_cells(per_game(PLAYERS), MP=lambda row: as_clock(row["MP"])),
    "clock through Excel": with_cells(per_game(PLAYERS), MP=lambda row: as_clock(row["MP"]) + ":00"),
    "minutes in total": [row | {"MP": total["MP"]} for row, total in zip(per_game(PLAYERS), PLAYERS, strict=True)],
    "NBA.com": renamed(per_game(PLAYERS), NBA_COM),
    "PPG": renamed(per_game(PLAYERS), {"PTS": "PPG", "MP": "MPG", "AST": "APG", "FG": "fg_per_game"}),
}


@pytest.mark.parametrize("form", AVERAGES)
def test_figures_a_game_are_multiplied_out(form):
    season = read(AVERAGES[form])
    assert_is_the_season(season, lambda row: 0.05 * row["G"] + 2)
    assert "read as per game" in said(season)


@pytest.mark.parametrize("span", [36, 40, 48])
def test_figures_by_the_minute_are_multiplied_out(span):
    season = read(saved.per_minutes(PLAYERS, span))
    assert_is_the_season(season, lambda row: 0.05 * row["MP"] / span + 1)
    assert f"read as per {span} minutes" in said(season)


def test_a_title_or_the_user_settles_the_span():
    regulars = saved.per_minutes([row for row in PLAYERS if row["MP"] > 150], 40)
    for season in (read("Per 40 Minutes\n" + as_text(regulars)), read(regulars, per=Per.minutes_40)):
        assert everyone(season)[STAR["Player"]].numbers["pts"] == pytest.approx(STAR["PTS"], abs=4)


def test_the_first_days_of_a_season_are_told_apart_too():
    one_game = {"G": 1, "GS": 0, "MP": 24, "FG": 4, "FGA": 9, "3P": 1, "3PA": 3, "FT": 2, "FTA": 2, "PTS": 11}
    rows = [{"Player": row["Player"], "Team": row["Team"]} | one_game for row in PLAYERS if row["MP"] > 300]
    averages = [row | {"G": 2, "FG": 4.5, "PTS": 12} if row["Team"] == "BOS" else row for row in rows]
    totals = [
        row | {"G": 2, "MP": 48 + at, "FG": 9, "FGA": 18, "3P": 2, "FT": 4, "FTA": 4, "PTS": 24}
        for at, row in enumerate(rows[:10])
    ]
    for table in (averages, totals + rows[10:]):
        assert [team.players[0].numbers["pts"] for team in read(table).teams] == [24, 11, 11]


def test_a_percentage_sharpens_a_rounded_figure():
    rows = with_cells(per_game(PLAYERS), **{"3P%": lambda _: ""})
    rows = changed(rows, 0, **{"3P": 0.0, "3PA": 0.2, "3P%": ".125", "PTS": ""})
    assert everyone(read(rows))[STAR["Player"]].numbers["fg3"] == 2  # An eighth of 16.4.


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252", "utf-16"])
def test_accents_survive(encoding):
    assert "José Šari" in everyone(read(as_text(changed(PLAYERS, 0, Player="José Šari")).encode(encoding)))


@pytest.mark.parametrize("combined", ["TOT", "2TM"])
def test_a_traded_player_has_a_line_for_each_team(combined):
    rows = changed(PLAYERS, 13, Player=STAR["Player"])
    season = read([STAR | {"Team": combined}, *rows, STAR | {"Player": "Nowhere Man", "Team": combined}])
    assert [team.players[0].name for team in season.teams] == [STAR["Player"], STAR["Player"], "Pho Player1"]
    assert "only a row for all their teams are left out: Nowhere Man." in said(season)


def test_players_listed_only_with_their_last_team_leave_each_team_its_games():
    season = read(changed(without(PLAYERS, "GS"), 1, Team="BOS/CHO"))
    assert [team.line.numbers["games"] for team in season.teams] == [82] * 3
    assert [team.line.numbers["minutes"] for team in season.teams] == pytest.approx([19680] * 3, rel=0.01)
    assert "Bos Player2" in [player.name for player in season.teams[1].players]
    assert "do not add up" in said(season)


def test_namesakes_are_kept_apart_and_two_stays_are_added_up():
    rows = with_cells(changed(PLAYERS, 1, Player=STAR["Player"]), Slug=lambda row: row["Player"] + row["Pos"])
    assert everyone(read(rows))["Bos Player1 (2)"].numbers["pts"] == PLAYERS[1]["PTS"]
    rows = changed(rows, 12, Player="Bos Player12", Slug=rows[11]["Slug"])
    assert everyone(read(rows))["Bos Player12"].numbers["minutes"] == 90 + 40


def test_a_file_or_a_tab_may_stand_for_each_team():
    rosters = {
        name: without([row for row in PLAYERS if row["Team"] == key], "Team") for key, name in saved.TEAMS.items()
    }
    for name, rows in rosters.items():
        save(f"rosters/{name}.csv", rows)
    assert_is_the_season(read_season(None, Path("rosters"), None, None, "made"))
    assert_is_the_season(read(as_workbook(**rosters)))


def test_one_season_is_picked_from_many():
    rows = [row | {"Season": "2014-15", "AST": 0} for row in PLAYERS] + [row | {"Season": "2015-16"} for row in PLAYERS]
    assert_is_the_season(read(rows, name="2015-16"))
    assert "more than one season: 2014-15, 2015-16" in refusal(rows)


def test_a_game_log_gives_players_teams_and_opponents():
    line = {"MIN": "47:30", "FGM": 8, "FGA": 17, "FTM": 3, "FTA": 4}
    rows = [
        {"PLAYER_NAME": f"{team} {number}", "TEAM_ABBREVIATION": team, "GAME_DATE": day, "MATCHUP": matchup}
        | line
        | {"FGM": made}
        for day in ("2016-01-02", "2016-01-04")
        for team, matchup, made in (("BOS", "BOS @ PHX", 9), ("PHX", "PHX vs. BOS", 8))
        for number in range(5)
    ]
    boston = read(rows).teams[0]
    assert [boston.players[0].numbers[key] for key in ("games", "minutes", "pts")] == [2, 95, 42]
    assert (boston.line.numbers["pts"], boston.opponents.numbers["pts"], boston.record) == (210, 190, (2, 0))


@pytest.mark.parametrize(
    ("cell", "position"),
    [("PF-C", ("PF", "C")), ("Guard/Forward", ("G", "F")), ("GF", ("G", "F")), ("point guard", ("PG",)), (5, ("C",))],
)
def test_a_position_is_read(cell, position):
    assert everyone(read(changed(PLAYERS, 0, Pos=cell)))[STAR["Player"]].position == position


@pytest.mark.parametrize("cell", ["6-7", "6'7\"", "6 ft 7 in", "79", "201", "201 cm", "2.01", "2,01 m", "'6-7"])
def test_a_height_is_read(cell):
    assert everyone(read(changed(PLAYERS, 0, Ht=cell)))[STAR["Player"]].numbers["inches"] == 79


@pytest.mark.parametrize(
    "cells",
    [
        ("7-Jun", "10-Jun", "Jun-00"),
        ("06. Jul", "06. Okt", "Jun 00"),
        ("6/7/2024", "6/10/2024", "6/1/2000"),
        (datetime(2024, 6, 7), datetime(2024, 6, 10), datetime(2000, 6, 1)),
        (45450, 45453, 36678),
    ],
)
def test_heights_that_became_dates_are_read_by_their_company(cells):
    rows = [row | {"Ht": cell} for row, cell in zip(PLAYERS, cells, strict=False)] + PLAYERS[3:]
    season = read(as_workbook(Sheet=rows))
    assert [player.numbers["inches"] for player in season.teams[0].players[:3]] == [79, 82, 72]
    assert "is read as 6-7" in said(season)


def test_a_roster_on_the_same_page_gives_heights():
    roster = [{key: row[key] for key in ("Player", "Pos", "Ht")} for row in PLAYERS]
    second = everyone(read(as_table(roster) + as_table(without(PLAYERS, "Pos", "Ht"))))["Bos Player2"]
    assert (second.position, second.numbers["inches"], second.estimated) == (("C",), 73, frozenset())


def test_an_old_season_gets_stated_estimates():
    rows = without(PLAYERS, "Ht", "GS", "ORB", "DRB", "STL", "BLK", "TOV")
    season = read(rows, without(TEAMS, "ORB", "DRB", "STL", "BLK"))
    guard, center = (player.numbers for player in season.teams[0].players[:2])
    assert (guard["stl"] > center["stl"], guard["blk"] < center["blk"], guard["inches"] < center["inches"]) == (
        True,
    ) * 3
    assert center["orb"] + center["drb"] == pytest.approx(PLAYERS[1]["TRB"], abs=1)
    assert sum(player.numbers["tov"] for player in season.teams[0].players) == pytest.approx(TEAMS[0]["TOV"], abs=7)
    assert season.teams[0].players[0].estimated == {"inches", "starts", "orb", "drb", "stl", "blk", "tov"}
    assert season.teams[0].line.estimated == {"orb", "drb", "stl", "blk"}
    for what in ("Heights", "Steals", "Blocks", "Turnovers", "Offensive and defensive rebounds"):
        assert f"{what} are missing for all players" in said(season)


def test_positions_and_minutes_are_estimated():
    first, second, *_ = read(without(PLAYERS, "Pos")).teams[0].players
    assert (first.position, second.position) == (("PG",), ("C",))
    minutes = {name: line.numbers["minutes"] for name, line in everyone(read(without(PLAYERS, "MP"))).items()}
    assert sum(minutes.values()) == pytest.approx(3 * 19680, abs=20)
    assert minutes["Bos Player1"] > minutes["Bos Player8"] > minutes["Bos Player11"]


def test_threes_are_found_in_the_points_or_else_there_are_none():
    rows = without(PLAYERS, "3P", "3PA")
    star = everyone(read(rows))[STAR["Player"]].numbers
    assert (star["fg3"], star["fg3a"]) == (STAR["3P"], 3 * STAR["3P"])
    season = read(with_cells(rows, PTS=lambda row: 2 * row["FG"] + row["FT"]))
    assert not any(player.numbers["fg3a"] for player in everyone(season).values())
    assert "No three-point shots" in said(season)


def test_an_empty_cell_is_zero_only_in_a_table_that_never_says_0():
    assert "Blocks are missing for Bos Player1" in said(read(changed(PLAYERS, 0, BLK="")))
    rows = [{key: cell or "" for key, cell in row.items()} for row in changed(PLAYERS, 0, BLK=0)]
    assert everyone(read(rows))[STAR["Player"]].numbers["blk"] == 0


def as_opponents(rows):
    return renamed(
        renamed(rows, NBA_COM), {NBA_COM.get(key, key): f"OPP_{NBA_API.get(key, key)}" for key in saved.COUNTS}
    )


def in_game_minutes(rows):
    return with_cells(rows, MP=lambda row: row["MP"] / 5)


@pytest.mark.parametrize(
    ("teams", "opponents"),
    [
        (TEAMS, ALLOWED),
        (per_game([*TEAMS, TEAMS[0] | {"Team": "League Average"}]), per_game(ALLOWED)),
        (renamed(in_game_minutes(TEAMS), NBA_COM), as_opponents(per_game(in_game_minutes(ALLOWED)))),
        (with_cells(without(TEAMS, "MP"), Team=lambda row: row["Team"].split()[1]), renamed(ALLOWED, {"Team": "Name"})),
        (with_cells(TEAMS, Abbr=lambda row: {"B": "BOS", "C": "CHA", "P": "PHX"}[row["Team"][0]]), ALLOWED),
        (as_table(ALLOWED, "totals-opponent") + as_table(per_game(TEAMS)) + as_table(TEAMS, "totals-team"), None),
        (f"Team Stats\n{as_text(TEAMS)}\nOpponent Stats\n{as_text(ALLOWED)}", None),
    ],
    ids=["totals", "per game", "NBA.com", "nicknames", "other abbreviations", "one page", "one sheet"],
)
def test_teams_and_opponents_are_matched_to_the_players(teams, opponents):
    boston, charlotte, _ = read(PLAYERS, teams, opponents).teams
    assert (charlotte.line.id, charlotte.opponents.estimated) == ("CHO", frozenset())
    for line in (boston.line, charlotte.opponents):
        assert line.numbers["minutes"] == pytest.approx(19680, rel=0.01)
        assert [line.numbers[key] for key in ("pts", "tov")] == pytest.approx([TEAMS[0]["PTS"], TEAMS[0]["TOV"]], abs=5)


def test_a_folder_or_a_workbook_holds_all_three():
    save("named/Player Totals.xlsx", as_workbook(Sheet=PLAYERS))
    save("named/teams.tsv", as_text(TEAMS, "\t"))
    save("named/opp.csv", ALLOWED)
    save("named/readme.txt", 'A "note')
    save("unnamed/download.xls", as_table(PLAYERS))
    save("unnamed/download (1).xls", as_table(TEAMS) + as_table(as_opponents(ALLOWED)))
    save("all.xlsx", as_workbook(Players=PLAYERS, Teams=TEAMS, Opponents=ALLOWED))
    for path in ("named", "unnamed", "all.xlsx"):
        season = read_season(Path(path), None, None, None, "made")
        assert_is_the_season(season)
        assert (season.teams[1].opponents.numbers["pts"], season.notes) == (TEAMS[0]["PTS"], [])


def test_a_defense_is_judged_from_the_best_that_there_is():
    def margins(season):
        return [(team.line.numbers["pts"] - team.opponents.numbers["pts"]) / 82 for team in season.teams]

    by_margin = read(None, [row | {"+/-": lead} for row, lead in zip(per_game(TEAMS), (5, 0, -5), strict=True)])
    assert margins(by_margin) == pytest.approx([5, 0, -5], abs=0.02)
    by_record = read(None, [row | {"W": won, "L": 82 - won} for row, won in zip(TEAMS, (60, 41, 22), strict=True)])
    assert margins(by_record) == pytest.approx([7, 0, -7], abs=1)
    assert by_record.teams[0].record == (60, 22)
    average = read(PLAYERS)
    assert sum(margins(average)) == pytest.approx(0, abs=0.02)
    assert "taken to be average" in said(average)


@pytest.mark.parametrize(
    ("cells", "words"),
    [
        ({"AST": "many"}, "row 2, column P (AST): `many` is not a number"),
        ({"AST": "03. Jun"}, "(AST): `03. Jun` is not a number. A spreadsheet may have made a date of it"),
        ({"AST": -4}, "(AST): `-4` is below zero"),
        ({"AST": 55555}, "(AST): This row comes to 55,555 AST in 2,900 minutes"),
        ({"MP": 34.5}, "(MP): This row comes to"),
        ({"MP": 29000}, "(MP): That is 354 minutes a game"),
        ({"FT": 999}, "(FT): 999 is more than the"),
        ({"GS": 90}, "(GS): 90 is more than the 82 under G"),
        ({"PTS": 300}, "(PTS): This says 300, but FG, 3P, FT come to"),
        ({"FGA": ""}, "(FGA): This cell is empty"),
        ({"G": ""}, "(G): The number of games is missing"),
        ({"G": 82.5}, "(G): 82.5 cannot be one season's games"),
        ({"Pos": "QB"}, "(Pos): `QB` is not a position"),
        ({"Ht": "tall"}, "(Ht): `tall` is not a height"),
        ({"Ht": "7-Jun"}, "(Ht): `7-Jun` is a date, and does not show which height"),
        ({"Team": ""}, "(Team): This cell is empty"),
        ({"Team": "BOSS"}, "(Team): `BOSS` has 1 player, and a team needs five. Did you mean `BOS`?"),
        ({"Player": ""}, "(Player): This cell is empty"),
    ],
)
def test_a_bad_cell_is_named(cells, words):
    message = refusal(changed(PLAYERS, 0, **cells))
    assert words in message
    assert "In row 2, column " in message


@pytest.mark.parametrize(
    ("tables", "words"),
    [
        ([without(PLAYERS, "FGA", "FT")], "the heading in row 1 lacks FGA, FT"),
        ([without(PLAYERS, "Team")], "lacks Team"),
        ([without(PLAYERS, "Player")], "lacks Player"),
        ([PLAYERS[:13]], "at least two teams"),
        ([PLAYERS[::5]], "a site may show 50 at a time"),
        ([saved.players(["../A", "B"])], "`../A` cannot stand for this team"),
        ([[*PLAYERS, STAR | {"AST": 1}]], "row 41, column A (Player): Bos Player1 is on BOS in row 2 too"),
        ([as_text(PLAYERS).replace("Bos Player3", "Player3, Bos")], "Row 4 has 23 cells, and the headings have 22"),
        ([as_text(PLAYERS)[:-20]], "Row 40 has 13 cells, and the headings have 22"),
        ([with_cells(saved.per_minutes(PLAYERS, 50), ORtg=lambda _: 110)], "per 100 possessions"),
        ([with_cells(saved.per_minutes(PLAYERS, 36), MP=lambda _: 36)], "the real minutes are missing"),
        ([TEAMS], "holds teams' figures, not players'. Name it with --teams"),
        ([PLAYERS, PLAYERS], "holds players' figures, not teams'"),
        ([PLAYERS, TEAMS[:2]], "No row of this table is for PHO"),
        ([PLAYERS, TEAMS + ALLOWED], "row 5, column A (Team): Charlotte Hornets has other figures in row 3"),
        ([PLAYERS, changed(TEAMS, 0, G=8)], "(G): This row's shots or minutes cannot be those of 8 games"),
        ([PLAYERS, with_cells(per_game(TEAMS), MP=lambda _: 19680)], "per 100 possessions"),
        ([b"\xd0\xcf\x11\xe0 and so on"], "Excel 97-2003"),
        ([b"PK\3\4 and so on"], "is damaged"),
        (['{"resultSets": 3}'], "nor JSON"),
        (["Player,Team\n"], "There is no such table here"),
    ],
)
def test_a_table_that_will_not_do_says_why(tables, words):
    assert words in refusal(*tables)


CELLS = st.sampled_from(
    ["", "0", "1", "0.0", "7", "-", "1e9", "99999", "٣", "²", "5:99", "1,2,3", "TOT", "Player", "G"]
)


@given(st.lists(st.tuples(st.none() | st.integers(0, 25), st.sampled_from(list(STAR)), CELLS), min_size=1, max_size=3))
def test_whatever_is_read_makes_sense(edits):
    """An edit without a row is of a whole column."""
    rows = PLAYERS[:26]
    for at, key, cell in edits:
        rows = [row | {key: cell} if at in (None, index) else row for index, row in enumerate(rows)]
    try:
        season = read(rows)
    except TipoffError:
        return
    for line in (line for team in season.teams for line in (team.line, team.opponents, *team.players)):
        numbers = line.numbers
        assert min(numbers.values()) >= 0 < min(numbers["games"], numbers["minutes"])
        assert numbers["fg3"] <= numbers["fg"] <= numbers["fga"] >= numbers["fg3a"]


def test_the_command_says_and_keeps_what_it_assumed(run):
    save("table.csv", per_game(saved.players(["CON", "LVA"])))
    result = run("tipoff cards make legends --players table.csv --out made --quick")
    assert "read as per game" in result.err
    assert "tipoff play legends CON LVA --cards ./made" in result.err
    assert "# The players' figures are read as per game" in Path("made/set.yaml").read_text("utf-8")
    assert sorted(path.name for path in Path("made").iterdir()) == ["CON-team.yaml", "LVA.yaml", "set.yaml"]
    assert "Connecticut Sun" in run("tipoff play legends CON LVA --cards made").out


def test_a_teams_table_alone_makes_only_a_game_without_players(run):
    save("table.csv", per_game(TEAMS))
    assert run("tipoff cards make legends --teams table.csv --out made --quick").status == 0
    assert "with --players" in run("tipoff cards make ptg --teams table.csv --out other --quick").err
