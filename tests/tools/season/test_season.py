import csv
import io
import json
import os
import signal
import sys
import time
from collections import Counter
from datetime import date
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from depth import mostly_deep
from leagues import DUEL, STATISTICS, card_set, duel, running_in_group, started
from tipoff_tools.season.schedule_maker import balanced_schedule
from toys import GAMES, write


def season(run, line):
    result = run(f"tipoff season {line} --seed 1 --format json")
    assert result.status == 0, result.err
    return json.loads(result.out)


def games_of(played):
    return {(team["id"], each["name"]): each["games"] for team in played["teams"] for each in team["players"]}


@given(st.integers(2, 13), st.integers(1, 30), st.integers(0, 3))
def test_a_made_schedule_is_balanced(size, games, seed):
    ids = [f"T{number}" for number in range(size)]
    fixtures = balanced_schedule(ids, games, seed, date(2001, 1, 1))
    home, away = Counter(game.home for game in fixtures), Counter(game.away for game in fixtures)
    assert sorted(home[team] + away[team] for team in ids) == [games - size * games % 2] + [games] * (size - 1)
    assert all(abs(home[team] - away[team]) <= 1 for team in ids)
    assert len({(game.date, team) for game in fixtures for team in (game.away, game.home)}) == 2 * len(fixtures)
    met = Counter(frozenset((game.away, game.home)) for game in fixtures)
    meetings = [met[frozenset((ids[0], other))] for other in ids[1:]]
    assert max(meetings) - min(meetings) <= 1


@pytest.mark.parametrize("game", mostly_deep(GAMES, "legends", "strat"))
def test_every_games_season_adds_up(run, game):
    played = season(run, f"{game}+no-real-absences --cards {card_set(game, 'BRK', 'DAL')} --games 2 --repeat 2")
    one, other = played["teams"]
    assert (one["games"], other["games"], one["wins"] + other["wins"], len(played["results"])) == (4, 4, 4, 4)
    assert one["totals"] == other["opponents"]
    assert one["totals"]["pts"] + other["totals"]["pts"] == sum(sum(each["score"]) for each in played["results"])
    if one["players"]:
        assert set(STATISTICS) <= one["totals"].keys()
        assert sum(each["pts"] for each in one["players"]) == one["totals"]["pts"]


@pytest.mark.deep
def test_players_appear_in_their_real_games_and_a_traded_one_for_each_team(run):
    played = season(run, f"ptg --cards {card_set('ptg', 'BRK', 'DAL')} --games 82")
    real = {("DAL", "Luka Dončić"): 66, ("BRK", "Kyrie Irving"): 40, ("DAL", "Kyrie Irving"): 20}
    assert all(abs(games_of(played)[player] - games) <= 2 for player, games in real.items())
    assert ["BRK", "DAL"] in [each["teams"] for each in played["leaders"]["MIN"] if each["name"] == "Kyrie Irving"]


def test_an_injury_costs_the_games_that_follow_and_ends_with_the_season(run):
    """Covers "injury-season-limit", with test_an_injury_runs_into_the_playoffs."""
    played = season(run, f"{duel(2, hurts=True)} --games 5 --repeat 2")
    assert games_of(played) == {("A", "A Ace"): 6, ("A", "A Bench"): 10, ("B", "B Ace"): 6, ("B", "B Bench"): 10}


def test_a_schedule_is_played_as_given_and_its_results_read_back_as_one(run):
    write("games.csv", "Date,Away,Home\n2020-01-02,C,A\n2020-01-01,Team B,A\n")
    rules = duel(4)
    played = season(run, f"{rules} --schedule games.csv --out report")
    assert [(each["date"], each["away"]) for each in played["results"]] == [("2020-01-01", "B"), ("2020-01-02", "C")]
    again = season(run, f"{rules} --schedule report/results.csv")
    assert [each["actual"] for each in again["results"]] == [each["score"] for each in played["results"]]


def test_the_number_of_jobs_changes_nothing(run):
    line = f"tipoff season {duel(8, hurts=True)} --games 6 --repeat 3 --seed 1 --format json --jobs"
    assert run(f"{line} 1").out == run(f"{line} 2").out != ""


def test_the_spread_is_of_each_seasons_wins(run):
    rules = duel(4)
    played = season(run, f"{rules} --repeat 5")
    winners = Counter(
        (each["repeat"], each["away"] if each["score"][0] > each["score"][1] else each["home"])
        for each in played["results"]
    )
    wins = [winners[repeat, "A"] for repeat in range(1, 6)]
    sheet = run(f"tipoff season {rules} --repeat 5 --seed 1 --table spread --format csv").out
    row = next(row for row in csv.DictReader(io.StringIO(sheet)) if row["Team"] == "Team A")
    assert (float(row["Mean"]), int(row["Least"]), int(row["Most"])) == (sum(wins) / 5, min(wins), max(wins))


def test_real_figures_stand_beside_the_replayed_ones(run):
    heading = "Player,Team,Pos,G,MP,FG,FGA,3P,3PA,FT,FTA,ORB,DRB,AST,STL,BLK,TOV,PF,PTS\n"
    names = {"DAL": ["Luka Doncic", *"VWXY"], "BRK": ["Nic Claxton", *"QRST"]}
    lines = [
        f"{name},{team},G,10,480,80,160,10,30,30,40,20,60,50,9,5,25,30,200\n" for team in names for name in names[team]
    ]
    write("real/players.csv", heading + "".join(lines))
    played = season(run, f"ptg --cards {card_set('ptg', 'BRK', 'DAL')} --games 4 --actual real --out report")
    luka = next(each for team in played["teams"] for each in team["players"] if each["name"] == "Luka Dončić")
    assert (luka["actual"]["games"], luka["actual"]["pts"]) == (10, 200)
    scoring = next(each for each in played["misses"] if each["figure"] == "Teams: scoring")
    assert scoring["bias"] == pytest.approx(sum(team["score"] for team in played["teams"]) / 8 - 100, abs=0.001)
    page = Path("report/index.html").read_text("utf-8")
    assert "Teams: scoring, replayed against real" in page and "http" not in page


def test_names_stay_text_on_the_page_and_in_a_sheet(run):
    rules = duel(2)
    team = Path(DUEL, "cards/club/a.yaml")
    team.write_text(team.read_text("utf-8").replace("Team A", "=<b>Bold"), "utf-8")
    assert "<b>Bold" not in run(f"tipoff season {rules} --format html").out
    assert "'=<b>Bold" in run(f"tipoff season {rules} --format csv").out


@pytest.mark.parametrize(
    ("flags", "complaint"),
    [
        ("--table standing", "Did you mean `standings`"),
        ("--table spread", "--repeat"),
        ("--table misses", "--actual"),
        ("--schedule games.csv", "games.csv:2"),
        ("--schedule games.csv --games 3", "Leave them out"),
        ("--team Z", "no team `Z`"),
        ("--out .", "--replace"),
    ],
)
def test_a_slip_is_named(run, flags, complaint):
    write("games.csv", "Away,Home\nA,Nowhere\n")
    write("index.html", "mine")
    result = run(f"tipoff season {duel(2)} {flags}")
    assert (result.status, result.out) == (2, "") and complaint in result.err


@pytest.mark.skipif(sys.platform != "linux", reason="needs Linux, to list and signal a process group")
def test_ctrl_c_leaves_no_workers_and_no_files(here):
    with started(f"season {duel(8)} --repeat 1000000 --jobs 2 --out report") as process:
        while len(running_in_group(process.pid)) < 3 and process.poll() is None:
            time.sleep(0.02)
        time.sleep(0.2)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate()
        assert (process.returncode, out) == (130, "") and "Traceback" not in err
        assert not running_in_group(process.pid) and not (here / "report").exists()
