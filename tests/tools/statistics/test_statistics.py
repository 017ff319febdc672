"""However a season was saved, it is read as the same totals."""

import json
import re
from datetime import datetime, timedelta
from pathlib import Path

import pytest

import saved_tables as saved
from read_tables import (
    ALLOWED,
    PLAYERS,
    STAR,
    TEAMS,
    assert_is_the_season,
    everyone,
    read,
    refusal,
    said,
    save,
    with_cells,
)
from saved_tables import NBA_API, NBA_COM, as_table, as_text, as_workbook, changed, per_game, renamed, without
from tipoff.errors import TipoffError
from tipoff_tools.statistics.lines import Per
from tipoff_tools.statistics.seasons import read_season

pytestmark = pytest.mark.usefixtures("here")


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


def test_averages_beside_totals_are_multiplied_out():
    rows = [
        row | {"PPG": each["PTS"], "APG": each["AST"]} for row, each in zip(PLAYERS, per_game(PLAYERS), strict=True)
    ]
    season = read(without(rows, "PTS", "AST"))
    assert_is_the_season(season, slack=lambda row: row["G"] * 0.05 + 1)
    assert "read as per game, and multiplied out: PPG, APG" in said(season)


def test_a_file_of_playoffs_beside_the_season_is_left_out():
    save("players/regular season.csv", PLAYERS)
    save("players/playoffs.csv", changed(PLAYERS, 0, G=16, GS=16))
    season = read_season(None, Path("players"), None, None, "made")
    assert_is_the_season(season)
    assert "outside the regular season are left out: 39" in said(season)


def test_a_team_whose_file_has_odd_headings_is_not_lost_in_silence():
    for team in saved.TEAMS:
        rows = [row for row in PLAYERS if row["Team"] == team]
        save(f"players/{team}.csv", renamed(rows, {"FGA": "Tries"} if team == "PHO" else {}))
    with pytest.raises(TipoffError, match=r"PHO.csv:1:1: .* lacks FGA. These columns are not understood: Tries"):
        read_season(None, Path("players"), None, None, "made")


def test_a_power_forward_of_minnesota_is_no_row_of_headings():
    rows = saved.players(["BOS", "MIN"])
    idle = dict.fromkeys(STAR, "") | {"Player": "Idle", "Team": "MIN", "Pos": "PF"}
    assert list(everyone(read([*rows[:15], idle, *rows[15:]]))) == [row["Player"] for row in rows]
