"""What a season's tables leave out is estimated, and said to be."""

import pytest

import saved_tables as saved
from read_tables import PLAYERS, STAR, TEAMS, everyone, read, said, save, with_cells
from saved_tables import changed, per_game, without
from tipoff_tools.statistics.seasons import read_season

pytestmark = pytest.mark.usefixtures("here")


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


def test_the_reserves_that_a_table_leaves_out_score_less_than_its_leaders():
    """Atlanta's first five have 12,500 of 19,798 minutes, overtime included."""
    rows = saved.players(["ATL", "BOS", "CHI", "CLE", "DAL", "DEN", "DET", "GSW"])
    season = read([row for row in rows if row["GS"]])
    at_their_rate = sum(row["PTS"] for row in rows[:5]) * 19798 / 12500
    assert season.teams[0].line.numbers["pts"] == pytest.approx(at_their_rate * (1 - 0.16 * 7298 / 19798), abs=2)
    assert "those listed fill only 63% of their teams' minutes" in said(season)


def test_a_schedules_scores_give_each_team_its_margin_and_record():
    """Each pair meets 41 times. Boston beat both others by 10, and Charlotte beat Phoenix by 4."""
    pairs = (("BOS", "CHO", 10), ("BOS", "PHO", 10), ("CHO", "PHO", 4))
    games = [{"Away": away, "Home": home, "Score": f"{100 + lead}-100"} for away, home, lead in pairs] * 41
    season = read_season(None, save("players.csv", PLAYERS), None, None, "made", schedule=save("games.csv", games))
    margins = [(team.line.numbers["pts"] - team.opponents.numbers["pts"]) / 82 for team in season.teams]
    assert margins == pytest.approx([10, -3, -7], abs=0.02)
    assert [team.record for team in season.teams] == [(82, 0), (41, 41), (0, 82)]
    assert "judged from its scores in the schedule" in said(season)
    few = read_season(None, save("players.csv", PLAYERS), None, None, "made", schedule=save("games.csv", games[:30]))
    assert "taken to be average" in said(few)
