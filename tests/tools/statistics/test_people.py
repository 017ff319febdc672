"""A table's rows of one name are one traded player, with his stays in order, or else namesakes."""

import pytest

from read_tables import PLAYERS, read, said
from saved_tables import COUNTS

pytestmark = pytest.mark.usefixtures("here")

ZED = "Zed Quill"


def zed(team, games, **more):
    row = {key: PLAYERS[9][key] * games // 400 for key in ("MP", *COUNTS)} | {"TRB": "", "PTS": ""}
    return PLAYERS[9] | row | {"Player": ZED, "Team": team, "G": games, "MP": 2 * games} | more


def stays(season):
    return {team.line.id: stay for team in season.teams for stay in team.line.stays}


def traded(*teams, name=ZED):
    return {team: (name, turn, len(teams)) for turn, team in enumerate(teams, 1)}


def by_team(rows):
    return sorted(rows, key=lambda row: row["Team"])


@pytest.mark.parametrize("combined", [[], [zed("TOT", 80)]])
def test_stays_are_in_the_order_listed(combined):
    season = read([*combined, zed("PHO", 10), zed("BOS", 50), zed("CHO", 20), *PLAYERS])
    assert stays(season) == traded("PHO", "BOS", "CHO")
    assert "order" not in said(season)


def test_a_table_sorted_by_team_has_lost_the_order_and_says_so():
    season = read(by_team([zed("TOT", 70), zed("BOS", 20), zed("PHO", 50, Pos="PG"), *PLAYERS]))
    assert stays(season) == traded("PHO", "BOS")
    assert f"in what order {ZED} changed teams" in said(season)


@pytest.mark.parametrize(
    ("one", "other"),
    [({}, {"Pos": "PG"}), ({}, {"Ht": "6-5"}), ({"Age": 22}, {"Age": 31}), ({}, {"G": 60, "MP": 100})],
)
def test_without_a_combined_row_namesakes_differ_in_build_or_age_or_have_too_many_games(one, other):
    everyone = [row | {"Age": 25} for row in (zed("BOS", 30), zed("PHO", 30), *PLAYERS)]
    season = read([everyone[0] | one, everyone[1] | other, *everyone[2:]])
    assert stays(season) == traded("BOS") | traded("PHO")
    assert f"more than one player: {ZED}" in said(season)


def test_ids_settle_it_and_one_who_came_back_ends_where_he_began():
    rows = [zed("BOS", 10), zed("PHO", 30, Pos="PG"), zed("BOS", 20), zed("CHO", 10), *PLAYERS]
    ids = ["quill01", "quill01", "quill01", "quill02", *(f"other{n}" for n in range(len(PLAYERS)))]
    season = read([row | {"Player-additional": key} for row, key in zip(rows, ids, strict=True)])
    assert stays(season) == traded("PHO", "BOS") | traded("CHO")


def test_a_combined_row_tells_whose_games_it_adds_up():
    season = read([zed("BOS", 12), zed("2TM", 50), zed("PHO", 20), zed("CHO", 30), *PLAYERS])
    assert stays(season) == traded("BOS") | traded("PHO", "CHO")


def test_where_others_have_a_combined_row_those_without_one_are_two_men():
    other = [zed(team, games, Player="Al Other") for team, games in (("TOT", 30), ("BOS", 10), ("CHO", 20))]
    season = read([*other, zed("BOS", 20), zed("PHO", 30), *PLAYERS])
    assert [stay.turns for team in season.teams for stay in team.line.stays if stay.name == ZED] == [1, 1]


def test_two_traded_namesakes_get_a_name_each():
    rows = [zed("TOT", 30), zed("BOS", 10), zed("CHO", 20), zed("TOT", 45), zed("PHO", 40), zed("BOS", 5, Pos="C")]
    season = read([*rows, *PLAYERS])
    listed = {(team.line.id, *stay) for team in season.teams for stay in team.line.stays}
    assert listed == {("BOS", ZED, 1, 2), ("CHO", ZED, 2, 2), ("PHO", f"{ZED} (3)", 1, 2), ("BOS", f"{ZED} (3)", 2, 2)}


def log(zeds_days):
    line = {"MIN": 40, "FGM": 8, "FGA": 17, "FTM": 3, "FTA": 4}
    return [
        {"Player": name, "Team": team, "Date": f"2030-01-{day:02}", "Matchup": "BOS @ PHO"} | line
        for day in range(4, 0, -1)
        for team in ("BOS", "PHO")
        for name in (*(f"{team} {n}" for n in range(5)), ZED if day in zeds_days[team] else f"{team} Spare")
    ]


def test_a_game_logs_dates_give_the_order():
    assert stays(read(log({"PHO": [1], "BOS": [2, 3, 4]}))) == traded("PHO", "BOS")


def test_nobody_plays_for_two_teams_on_one_day():
    assert stays(read(log({"PHO": [1], "BOS": [1, 2]}))) == traded("BOS") | traded("PHO")
