"""A table without every player still shows how long the games and the season were."""

import pytest

import saved_tables as saved
from read_tables import read, said
from saved_tables import changed, without

pytestmark = pytest.mark.usefixtures("here")


def lengths(season):
    return {
        (team.line.numbers["games"], round(team.line.numbers["minutes"] / team.line.numbers["games"] / 5))
        for team in season.teams
    }


@pytest.mark.parametrize("teams", [["BOS", "DEN"], ["Owls", "Elks"]])
@pytest.mark.parametrize("kept", [5, 6, 7, 9])
def test_the_regulars_of_a_long_season_played_long_games(teams, kept):
    """The first seven have 196 minutes a game, much as a whole college team has."""
    season = read([row for at, row in enumerate(saved.players(teams)) if at % 13 < kept])
    assert lengths(season) == {(82, 48)}


def test_colleges_that_share_abbreviations_with_the_nba_keep_their_short_games():
    line = {"G": 30, "MP": 750, "FG": 90, "FGA": 200, "FT": 40, "FTA": 60}
    rows = [{"Player": f"{team} {at}", "Team": team} | line for team in ("HOU", "MEM") for at in range(7)]
    assert lengths(read(rows)) == {(30, 40)}


@pytest.mark.parametrize("kept", [7, 13])
def test_one_player_who_missed_no_game_shows_every_teams_games(kept):
    rows = [row | {"G": min(row["G"], 81)} for row in without(saved.players(["A1", "B1", "C1", "D1", "E1"]), "GS")]
    rows = changed(changed(rows, 0, G=82), 15, Team="C1")
    season = read([row for at, row in enumerate(rows) if at % 13 < kept])
    assert lengths(season) == {(82, 48)}
    assert "in 82 48-minute games" in said(season)


def test_colleges_keep_their_own_numbers_of_games():
    games = {"A1": 28, "B1": 31, "C1": 33, "D1": 34, "E1": 40}
    rows = [
        {"Player": f"{team} {at}", "Team": team, "G": count, "MP": 29 * count, "FG": 90, "FGA": 200, "FT": 4, "FTA": 6}
        for team, count in games.items()
        for at in range(6)
    ]
    assert {team.line.id: team.line.numbers["games"] for team in read(rows).teams} == games
