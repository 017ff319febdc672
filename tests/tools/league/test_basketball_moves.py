"""Moves under the basketball kit, with its real absences, its real trades and its lineup orders."""

import shutil
import tarfile
from collections import Counter
from pathlib import Path

import pytest

from leagues import League, card_set
from tipoff_tools.league.reports.players import thumbnails
from tipoff_tools.league.store import open_league
from toys import ROOT, write


@pytest.fixture
def league(run):
    """Brooklyn and Phoenix meet ten times, on the first ten days of November. Kevin Durant has a card with each."""
    write("games.csv", "Date,Away,Home\n" + "".join(f"2022-11-{day:02},BRK,PHO\n" for day in range(1, 11)))
    league = League(run)
    league(f"new ptg --cards {card_set('ptg', 'BRK', 'PHO')} --schedule games.csv --seed 1")
    return league


def lines(league, name=None):
    return [row for row in league.rows("--table boxes") if row["Player"] == name or (not name and row["Started"])]


@pytest.mark.deep
def test_kept_starters_and_minutes_hold_even_for_one_who_seldom_played(league):
    """Dru Smith played 10 games for Brooklyn, at the end of the season, and Day'Ron Sharpe 48."""
    assert "trade my.league" in league.refusal("lineups BRK --starters 'Dru Smith'")
    league("lineups BRK --starters C=Sharpe --sit Claxton")
    league("lineups BRK --minutes Sharpe=30")
    league("injure Sharpe 2 --on 4")
    assert "starts at C" in league("lineups")
    league("sim --all")
    own = lines(league, "Day'Ron Sharpe")
    assert [(row["Game"], row["Started"]) for row in own] == [(str(n), "1") for n in (1, 2, 3, 6, 7, 8, 9, 10)]
    assert sum(float(row["seconds"]) for row in own) / 60 / len(own) == pytest.approx(30, abs=3)
    assert not lines(league, "Nic Claxton")


def test_orders_that_the_rules_object_to_are_refused(league):
    assert "more than the game's 48 minutes" in league.refusal("lineups BRK --minutes Sharpe=50")
    assert "Say whose lineup" in league.refusal("lineups --starters Sharpe")
    write("mine.yaml", "format: 1\nfor: ptg\nlineups: {Suns: {out: [Paul]}}")
    league("lineups --from mine.yaml")
    assert "out, and also has a start" in league.refusal("lineups PHO --starters Paul")
    league("lineups PHO --clear")
    assert "No lineup is kept" in league("lineups")


def test_a_real_trade_takes_its_date_and_each_stay_has_its_cards_games(league):
    """39 games of 82 are 4 or 5 of ten, and 8 are one or, rarely, none."""
    league("trade Durant --to PHO --on 2022-11-06")
    league("sim --all")
    own = lines(league, "Kevin Durant")
    games = {team: [int(row["Game"]) for row in own if row["Team"] == team] for team in ("BRK", "PHO")}
    assert len(games["BRK"]) in (4, 5) and max(games["BRK"]) <= 5
    assert len(games["PHO"]) <= 1 and min(games["PHO"], default=6) >= 6


def test_one_who_is_traded_by_hand_misses_games_as_often_as_before(league):
    """Ben Simmons played 42 games of 82."""
    league("trade Simmons --to PHO")
    league("sim --all")
    assert Counter(row["Team"] for row in lines(league, "Ben Simmons")) in ({"PHO": 5}, {"PHO": 6})


@pytest.mark.deep
def test_one_who_was_really_traded_can_be_kept_for_the_playoffs(league):
    assert "BRK keep Kevin Durant" in league("trade Durant --to BRK")
    league("playoffs --series BRK,PHO --best-of 1")
    league("sim --game 11")
    assert [row["Team"] for row in lines(league, "Kevin Durant")] == ["BRK"]


PLAYED = {"Kevin Durant": 53, "Devin Booker": 48, "Chris Paul": 44, "Deandre Ayton": 44, "Torrey Craig": 38}
PLAYED |= {"Josh Okogie": 20, "Saben Lee": 18}


def test_a_game_log_gives_who_played_who_started_and_for_how_long(league):
    """It is an overtime game, so 53 minutes of 265 are 48 of 240."""
    rows = [
        f"2022-11-02,Suns,BRK,{name},{int(at < 5)},{minutes}:00" for at, (name, minutes) in enumerate(PLAYED.items())
    ]
    rows += ["2022-11-02,Suns,BRK,Damion Lee,0,Did Not Play", "2022-11-20,Suns,BRK,Damion Lee,0,12"]
    write("log.csv", "\n".join(["Date,Team,Opp,Player,GS,MP", *rows]))
    assert "schedule are left out: 1" in league("lineups --from log.csv")
    league("sim --to 1")
    assert league.rows("--table lineups")[0]["Minutes"] == "48"
    league("sim --to 2")
    played = {row["Player"]: row["Started"] for row in lines(league) if (row["Game"], row["Team"]) == ("2", "PHO")}
    assert played == {name: str(int(at < 5)) for at, name in enumerate(PLAYED)}


def test_a_table_of_starters_leaves_the_bench_to_the_coach(league):
    five = " \u00b7 ".join(["S. Lee", "J. Okogie", "Wainright", "T. Craig", "J. Landale"])
    write("log.csv", f"Game,Team,Starting Lineup\n1,PHO,{five}")
    league("lineups --from log.csv")
    league("sim --to 1")
    own = [row for row in lines(league) if row["Team"] == "PHO"]
    starters = {row["Player"] for row in own if row["Started"] == "1"}
    assert starters == {"Saben Lee", "Josh Okogie", "Ish Wainright", "Torrey Craig", "Jock Landale"} and len(own) > 7


def test_a_log_of_other_games_is_refused(league):
    write("log.csv", "Date,Team,Player,MP\n2021-11-02,PHO,Chris Paul,30\n")
    assert "No game in this table is on the league's schedule" in league.refusal("lineups --from log.csv")


@pytest.mark.deep
def test_a_drafted_team_trades_and_signs_from_the_pool(run):
    league = League(run)
    league(f"new ptg --cards {card_set('ptg', 'BOS', 'DEN', 'MIA')} --draft Ann,Bob --keep-order --games 2 --seed 1")
    league("draft pick Jokic")
    assert "draft is not over" in league.refusal("trade Jokic --to Bob")
    league("draft auto --all")
    league("sim --game 1")
    free = league.rows("--table free-agents")[0]["Player"]
    league(f"trade Jokic, {free} --to Bob")
    assert "changed teams since the draft" in league.refusal(f"draft swap Jokic, {free}")
    league("sim --all")
    assert [row["Team"] for row in league.rows("--table traded")] == ["ANN", "BOB", "Total"]
    assert Counter(row["Team"] for row in league.rows("--table rosters")) == {"Ann (ANN)": 11, "Bob (BOB)": 14}


@pytest.mark.parametrize(
    ("flags", "said", "rules"),
    [
        ("ptg --teams BOS,MIA", "`real-absences` is on: each player misses games", "ptg"),
        ("ptg --teams BOS,2015-16/GSW", "`real-absences` is off", "ptg+no-real-absences"),
        ("ptg+real-absences --teams BOS,2015-16/GSW", "`real-absences` is on", "ptg+real-absences"),
        ("ptg --teams BOS,MIA --games 0", "tournament is played without `real-absences`", "ptg"),
    ],
)
def test_a_new_league_says_whether_players_miss_games(run, flags, said, rules):
    league = League(run)
    assert said in league.attempt(f"new {flags}").err
    assert league.report["rules"] == rules


def test_a_league_from_the_first_release_takes_moves_under_its_own_rules(run):
    with tarfile.open(ROOT / "tests/format-1/played.tar.xz") as archive:
        Path("my.league").write_bytes(archive.extractfile("replay.league").read())
    league, twin = League(run), League(run, shutil.copy("my.league", "twin.league"))
    first = league.game(1)
    rosters = league.rows("--table rosters")
    star, reserve = rosters[0]["Player"], rosters[-1]["Player"]
    team = rosters[-1]["Card"]
    league(f'trade "{star}" --to {team}')
    league(f'lineups {team} --starters "{star},C={reserve}"')
    league("sim --game 2")
    second = [(row["Player"], row["Team"]) for row in league.rows("--game 2") if row["Started"] == "1"]
    assert {(star, team), (reserve, team)} <= set(second) and league.game(1) == first
    assert [(row["G"], row["Player"]) for row in league.rows("--table traded")][-1] == ("2", star)
    league("take-back 2")
    league("take-back --move 1-2")
    for each in (league, twin):
        each("sim --game 2")
    assert league.game(2) == twin.game(2)


@pytest.mark.deep
def test_outside_a_draft_a_player_is_listed_at_the_position_on_his_card(run, tmp_path):
    League(run, tmp_path / "greats.league")("new ptg --cards greats --teams BOS86,CHI96 --games 0")
    with open_league(tmp_path / "greats.league") as league:
        assert thumbnails(league)["Larry Bird", "BOS86"] == "SF"
