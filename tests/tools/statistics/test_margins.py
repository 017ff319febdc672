"""Where no table says what the opponents did, margins come from the best that there is, or are said to be unknown."""

import math
from pathlib import Path

import pytest

import saved_tables as saved
from read_tables import PLAYERS, TEAMS, read, said, save, with_cells
from saved_tables import COUNTS, per_game
from tipoff.errors import hints_of
from tipoff_tools.statistics.seasons import read_season
from tipoff_tools.statistics.standings import real_seasons

pytestmark = pytest.mark.usefixtures("here")

REAL = {(each.name, each.league): each.teams for each in real_seasons()}
NBA_1972 = REAL["1971-72", "NBA"]


def margins(season):
    return {
        team.line.id: (team.line.numbers["pts"] - team.opponents.numbers["pts"]) / team.line.numbers["games"]
        for team in season.teams
    }


def players_who_score(points):
    """Made-up players, whose teams score just these points."""
    rows = []
    for team, due in points.items():
        own = saved.players([team])
        scale = due / sum(row["PTS"] for row in own)
        own = [row | {key: int(row[key] * scale) for key in ("FG", "FGA", "3P", "3PA", "FT", "FTA")} for row in own]
        short = due - sum(2 * row["FG"] + row["3P"] + row["FT"] for row in own)
        own[0] |= {"FT": own[0]["FT"] + short, "FTA": own[0]["FTA"] + short}
        rows += with_cells(own, PTS=lambda row: 2 * row["FG"] + row["3P"] + row["FT"])
    return rows


def like(teams, times=1):
    return players_who_score({key: round(team.points * times) for key, team in teams.items()})


def is_unknown(season):
    return "margins are unknown" in said(season) and not any(team.record for team in season.teams)


def test_every_bundled_season_has_as_many_wins_as_losses():
    assert len(REAL) == 76 + 9
    for teams in REAL.values():
        assert sum(team.wins for team in teams.values()) == sum(team.losses for team in teams.values())


@pytest.mark.parametrize("saved_as", [list, per_game])
def test_the_teams_points_tell_the_season_whatever_it_is_called(saved_as):
    """The Lakers went 69-13, scoring 121.0 a game and allowing 108.7."""
    season = read(saved_as(like(NBA_1972)), name="1972-73")
    assert margins(season)["LAL"] == pytest.approx(12.3, abs=0.05)
    records = {team.line.id: team.record for team in season.teams}
    assert (records["LAL"], records["BOS"], records["DET"]) == ((69, 13), (56, 26), (26, 56))
    assert "NBA of 1971-72, as Basketball-Reference gives it" in said(season)


def test_a_few_teams_of_a_season_must_have_their_very_points():
    finalists = {key: NBA_1972[key] for key in ("LAL", "NYK")}
    assert margins(read(like(finalists)))["LAL"] == pytest.approx(12.3, abs=0.05)
    assert is_unknown(read(like(finalists, 1.002)))


def test_a_look_alike_is_not_taken_for_the_season_that_it_is_named_after():
    assert is_unknown(read(like(NBA_1972, 1.02), name="1971-72"))


@pytest.mark.parametrize("games", [41, 80])
def test_nor_is_a_part_of_it(games):
    rows = [row | {key: int(row[key] * games / 82) for key in ("G", "GS", "MP", *COUNTS)} for row in like(NBA_1972)]
    assert is_unknown(read(rows, name="1971-72"))
    assert is_unknown(read([row for row in rows if row["MP"] > 16 * games], name="1971-72"))


def test_a_team_that_was_changed_does_not_get_the_real_ones_margin():
    season = read(players_who_score({key: team.points for key, team in NBA_1972.items()} | {"DET": 9700}))
    assert "The margins of DET are unknown" in said(season)
    assert [team.line.id for team in season.teams if not team.record] == ["DET"]


def test_a_table_of_leaders_needs_the_seasons_name_too():
    leaders = [row for row in like(NBA_1972) if row["MP"] > 1300]
    assert margins(read(leaders, name="1971-72"))["LAL"] == pytest.approx(12.3, abs=0.05)
    assert is_unknown(read(leaders, name="made"))


def test_a_table_that_lists_the_traded_with_their_last_teams_is_still_known():
    teams = list(NBA_1972)
    moved = dict(zip(teams[:8], teams[8:], strict=False))
    rows = [row | {"Team": moved.get(row["Team"], row["Team"])} if row["MP"] == 700 else row for row in like(NBA_1972)]
    season = read(rows)
    assert margins(season)["LAL"] == pytest.approx(12.3, abs=0.05)
    assert {team.line.id: team.line.numbers["pts"] for team in season.teams} == {
        key: team.points for key, team in NBA_1972.items()
    }


WON = {"BOS": 60, "CHO": 41, "PHO": 22}
BY_RECORD = {"BOS": 7.2 * math.log(61 / 23), "CHO": 0, "PHO": -7.2 * math.log(61 / 23)}
LEADS = {"BOS": 5, "CHO": 0, "PHO": -5}


def test_players_wins_and_losses_give_their_teams():
    rows = with_cells(PLAYERS, W=lambda row: row["G"] * WON[row["Team"]] // 82)
    season = read(with_cells(rows, L=lambda row: row["G"] - row["W"]))
    assert margins(season) == pytest.approx(BY_RECORD, abs=0.02)
    assert [team.record for team in season.teams] == [(60, 22), (41, 41), (22, 60)]


def test_players_plus_minus_gives_their_teams_but_is_not_shown_as_a_real_figure():
    season = read(with_cells(PLAYERS, **{"+/-": lambda row: round(LEADS[row["Team"]] * row["MP"] / 48)}))
    assert margins(season) == pytest.approx(LEADS, abs=0.05)
    assert "pts" in season.teams[0].opponents.estimated


@pytest.mark.parametrize(
    ("cells", "due"),
    [
        (lambda key: {"W": WON[key], "L": 82 - WON[key]}, BY_RECORD),
        (lambda key: {"W": WON[key], "L": 82 - WON[key], "MOV": LEADS[key]}, LEADS),
        (lambda key: {"W": WON[key], "L": 82 - WON[key], "Diff": 82 * LEADS[key]}, LEADS),
        (lambda key: {"G": 82, "PTS": 100, "Opp PTS": 100 - LEADS[key]}, LEADS),
        (lambda key: {"G": 82, "PTS": 8200, "Opp PTS": 8200 - 82 * LEADS[key]}, LEADS),
    ],
)
def test_plain_standings_will_do_named_or_beside_the_players(cells, due):
    standings = [{"Team": name} | cells(key) for key, name in saved.TEAMS.items()]
    assert margins(read(PLAYERS, standings)) == pytest.approx(due, abs=0.02)
    save("season/players.csv", PLAYERS), save("season/standings.csv", standings)
    assert margins(read_season(Path("season"), None, None, None, "made")) == pytest.approx(due, abs=0.02)


@pytest.mark.parametrize("tables", [(PLAYERS,), (PLAYERS, TEAMS)])
def test_failing_all_that_it_says_so_and_how_to_supply_them(tables):
    (note,) = (each for each in read(*tables).notes if "margins are unknown" in each)
    assert [hint.action for hint in hints_of(note)] == ["name_margins"]


@pytest.mark.parametrize("table", [TEAMS, per_game(TEAMS)], ids=["totals", "per game"])
@pytest.mark.parametrize(("heading", "cells"), [("Margin", (4.5, -1.5, -3.0)), ("Diff", (369, -123, -246))])
def test_a_teams_lead_may_be_counted_otherwise_than_its_shots(table, heading, cells):
    season = read(teams=[row | {heading: cell} for row, cell in zip(table, cells, strict=True)])
    assert list(margins(season).values()) == pytest.approx([4.5, -1.5, -3], abs=0.2)


def test_points_allowed_are_known_by_coming_to_the_points_scored():
    rows = [row | {"Contra": row["PTS"] - lead} for row, lead in zip(TEAMS, (369, -123, -246), strict=True)]
    assert list(margins(read(teams=rows)).values()) == pytest.approx([4.5, -1.5, -3])
