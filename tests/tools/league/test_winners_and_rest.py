"""A winner who is not the higher scorer, days of rest and a team's record, from one game to the playoffs."""

import json
from pathlib import Path

import pytest

from leagues import League, duel
from toys import write

# The visitors score 1, the hosts 9, and the visitors win.
UPSET = """
format: 1
for: duel
state:
  victor: {per: game, type: side or none}
set:
  game: [away.points = 1, home.points = 9, victor = away]
  report: {winner: victor}
"""
# Each team scores its days of rest.
RESTING = """
format: 1
for: duel
state:
  days_off: {per: side, start: 50}
set:
  game: [away.points = away.days_off, home.points = home.days_off]
  report: {calendar: {rest: days_off}}
"""
DATED = "Date,Away,Home\n2023-01-01,A,B\n2023-01-02,A,C\n2023-01-05,B,A\n2023-01-06,C,B\n"


def printed(run, command):
    result = run(f"tipoff {command} --format json")
    assert result.status == 0, result.err
    return json.loads(result.out)


@pytest.fixture
def upset(here):
    return f"{duel(3)}+{write('upset.yaml', UPSET)}"


def test_a_game_and_a_simulation_go_to_the_named_winner(run, upset):
    game = printed(run, f"play {upset} A B")
    assert (game["away"].get("awarded"), game["home"].get("awarded")) == (True, None)
    assert "Team A win the game." in run(f"tipoff play {upset} A B").out
    many = printed(run, f"sim {upset} A B --games 7")
    assert (many["away_wins"], many["home_wins"]) == (7, 0)


def test_a_page_dims_the_loser_and_a_saved_game_keeps_the_winner(run, upset):
    assert run(f"tipoff play {upset} A B --save game.json").status == 0
    assert printed(run, "resume game.json")["away"]["awarded"]
    page = run(f"tipoff play {upset} A B --format html").out
    assert "Team B" in page.split('<span class="behind">')[1].split("</b>")[0]


def test_a_season_counts_wins_by_the_winner_and_points_by_the_score(run, upset):
    season = printed(run, f"season {upset} --schedule {write('games.csv', DATED)}")
    assert [each["awarded_to"] for each in season["results"]] == list("AABC")
    assert {team["id"]: (team["wins"], team["losses"]) for team in season["teams"]} == {
        "A": (2, 1),
        "B": (1, 2),
        "C": (1, 1),
    }


def test_a_league_stores_the_winner_and_its_playoffs_follow(run, upset):
    league = League(run)
    league(f"new {upset} --schedule {write('games.csv', DATED)} --seed 1")
    league("sim --all")
    assert [each["awarded_to"] for each in league.report["results"]] == list("AABC")
    league("playoffs --series A,B --best-of 1")
    league("sim --all")
    assert league.report["playoffs"]["series"][-1]["winner"] == "B"


def test_a_game_on_paper_may_name_its_winner(run, upset):
    league = League(run)
    league(f"new {upset} --schedule {write('games.csv', DATED)} --seed 1")
    assert "A 3, B 8, won by A" in league("enter A 3 B 8 --winner A")
    assert "won by" not in league("enter A 3 B 8 --winner B --game 1 --correct")
    assert "cannot have won it" in league.refusal("enter A 3 C 8 --winner B")


@pytest.mark.parametrize(
    ("schedule", "days"),
    [(DATED, [[50, 50], [0, 50], [3, 2], [3, 0]]), ("Away,Home\nA,B\nB,A\n", [[50, 50], [50, 50]])],
)
def test_rest_is_the_days_between_a_teams_games(run, schedule, days):
    rules, games = f"{duel(3)}+{write('resting.yaml', RESTING)}", write("games.csv", schedule)
    season = printed(run, f"season {rules} --schedule {games}")
    assert [each["score"] for each in season["results"]] == days
    league = League(run)
    league(f"new {rules} --schedule {games} --seed 1")
    league(f"sim --game {len(days)}")
    league("sim --all")
    assert [each["score"] for each in league.report["results"]] == days


# The visitors' score spells out their wins, losses and streaks. They lose by one more than their last margin.
RECORD = """
format: 1
for: duel
state: {won: {per: side}, lost: {per: side}, hot: {per: side}, cold: {per: side}, gap: {per: side}}
set:
  game:
    - away.points = 1000 * away.won + 100 * away.lost + 10 * away.hot + away.cold
    - home.points = away.points + 1 + abs(away.gap)
  report: {calendar: {won: won, lost: lost, winning_streak: hot, losing_streak: cold, last_margin: gap}}
"""
OWN_COUNT = """
format: 1
for: duel
state: {cold: {per: side}}
reactions: {count: {after: game, do: away.cold += 7}}
add: {report: {carries: [cold]}}
"""
ON_THE_ROAD = "Away,Home\nA,B\nA,C\nA,B\nA,C\n"


@pytest.mark.parametrize("more", ["", OWN_COUNT])
def test_a_season_tells_the_rules_each_teams_record(run, more):
    rules = f"{duel(3)}+{write('record.yaml', RECORD)}" + (f"+{write('own.yaml', more)}" if more else "")
    games, scores = write("games.csv", ON_THE_ROAD), [[0, 1], [101, 103], [202, 205], [303, 307]]
    assert [each["score"] for each in printed(run, f"season {rules} --schedule {games}")["results"]] == scores
    league = League(run)
    league(f"new {rules} --schedule {games} --seed 1")
    league("sim --all")
    assert [each["score"] for each in league.report["results"]] == scores


def test_a_teams_record_follows_the_results_that_stand(run):
    league = League(run)
    league(f"new {duel(3)}+{write('record.yaml', RECORD)} --schedule {write('games.csv', ON_THE_ROAD)} --seed 1")
    league("enter A 9 B 5 --game 3")
    league("enter A 1 B 5 --game 1")
    league("enter A 7 C 5 --game 2")
    league("sim --all")
    assert league.report["results"][-1]["score"] == [2120, 2125]
    league("take-back")
    league("enter A 2 B 5 --game 3 --correct")
    league("sim --all")
    assert league.report["results"][-1]["score"] == [1201, 1205]


def test_a_count_that_a_paper_game_leaves_out_is_named(run):
    League(run)(f"new {duel(3)}+{write('own.yaml', OWN_COUNT)} --schedule {write('games.csv', ON_THE_ROAD)} --seed 1")
    (file,) = Path().glob("*.league")
    assert "nothing in it counts toward `cold`" in run(f"tipoff league enter {file} A 1 B 5").err


def test_a_correction_with_an_injury_keeps_what_else_the_game_carried_over(run):
    league = League(run)
    rules = f"{duel(3, hurts=True)}+{write('own.yaml', OWN_COUNT)}"
    league(f"new {rules} --schedule {write('games.csv', ON_THE_ROAD)} --seed 1")
    league("sim --game 1")
    league("enter A 1 B 5 --game 1 --correct --injury 'A Bench=3'")
    carried = {(each["player"], each["state"], each["value"]) for each in league.report["injuries"]}
    assert carried == {(None, "cold", 7), ("A Bench", "laid_up", 3)}
