"""Trades, releases and absences in a toy league, whose rules take no lineup orders."""

import io
import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from leagues import League, duel
from tipoff.errors import TipoffError
from tipoff_tools.league.moves import trades
from tipoff_tools.league.moves.rosters import team_in
from tipoff_tools.league.rows import Move
from tipoff_tools.league.store import open_league
from toys import ROOT, write

SCHEDULE = "Date,Away,Home\n" + "".join(
    f"2030-01-{day:02},{away},{home}\n" for day, (away, home) in enumerate(["AB", "BC", "CA"] * 3, 1)
)
"""A plays games 1, 3, 4, 6, 7 and 9; B plays 1, 2, 4, 5, 7 and 8; C the rest. Each is on the day of its number."""


def start(run, hurts=False):
    league = League(run)
    league(f"new {duel(3, hurts)} --schedule {write('games.csv', SCHEDULE)} --seed 1")
    return league


@pytest.fixture
def league(run):
    return start(run)


def games_of(league, name):
    """Each game that he played, with his team, once all have been played."""
    league("sim --all")
    return " ".join(row["Game"] + row["Team"] for row in league.rows("--table boxes") if row["Player"] == name)


def test_a_trade_changes_the_next_games_and_none_before(league):
    league("sim --to 3")
    before = league.rows("--table boxes")
    assert "Move 1, from 2030-01-04: A trade A Ace to B for B Bench." in league("trade A Ace for B Bench")
    assert (games_of(league, "A Ace"), games_of(league, "B Bench")) == ("1A 3A 4B 5B 7B 8B", "1B 2B 4A 6A 7A 9A")
    assert league.rows("--table boxes")[: len(before)] == before
    league("take-back 1")
    league("sim --game 1")
    assert league.rows("--table boxes")[: len(before)] == before
    assert "A trade A Ace to B" in league("report --table history")


def test_each_team_has_its_new_player_from_its_own_next_game(league):
    league("sim --game 1")
    league("sim --game 3")
    league("trade A/Ace --to B")
    assert games_of(league, "A Ace") == "1A 2B 3A 4B 5B 7B 8B"


def test_a_released_player_can_be_signed(league):
    league("trade A Ace --release --on 3")
    league("sim --to 4")
    assert [row["Player"] for row in league.rows("--table free-agents")] == ["A Ace"]
    assert "C sign A Ace" in league("trade A Ace --sign C")
    assert games_of(league, "A Ace") == "1A 5C 6C 8C 9C"


def test_a_traded_player_has_a_line_for_each_team_and_a_total(league):
    league("trade A Ace --to B --on 2030-01-04")
    league("sim --all")
    points = [int(row["pts"]) for row in league.rows("--table boxes") if row["Player"] == "A Ace"]
    wanted = [("A", 2, sum(points[:2]) / 2), ("B", 4, sum(points[2:]) / 4), ("Total", 6, sum(points) / 6)]
    lines = [(row["Team"], int(row["G"]), float(row["Pts"])) for row in league.rows("--table traded")]
    assert lines == [(team, games, round(mean, 1)) for team, games, mean in wanted]
    assert re.search(r"(?m)^Total +6 ", league("report --player 'A Ace'"))
    assert [each["teams"] for each in league.report["leaders"]["Pts"] if each["name"] == "A Ace"] == [["A", "B"]]
    league("report --out site")
    assert [path.name for path in Path("site/pages").glob("player-a-ace*")] == ["player-a-ace.html"]
    for page in ("player-a-ace", "moves"):
        text = Path(f"site/pages/{page}.html").read_text("utf-8")
        assert "Total" in text and re.search(r'trade <a href="player-a-ace.html">A Ace</a> to <a href="team-b', text)


def test_an_absence_lasts_its_games_whichever_team_he_is_with(league):
    league("injure A Ace 3")
    league("sim --to 1")
    assert [(each["player"], each["value"]) for each in league.report["injuries"]] == [("A Ace", 2)]
    league("trade A Ace --to C --on 4")
    assert games_of(league, "A Ace") == "6C 8C 9C"


def test_an_absence_ends_on_time_though_the_trade_before_it_is_taken_back(league):
    league("trade A Ace --to B")
    league("injure A Ace 2")
    league("take-back --move 1")
    assert games_of(league, "A Ace") == "4A 6A 7A 9A"


def test_a_league_that_is_kept_open_shows_nothing_of_a_refused_move(league):
    with open_league(league.path) as opened:
        with pytest.raises(TipoffError, match="0 players"), opened.changing():
            trades.release(opened, ["A Ace, A Bench"])
        assert (opened.rows(Move), len(team_in(opened, "A", opened.game(1)).players)) == ([], 2)


def test_a_player_is_out_until_he_is_brought_back(league):
    league("injure A Ace")
    league("sim --to 6")
    league("injure A Ace --back")
    assert "is not out" in league.refusal("injure A Ace --back")
    assert games_of(league, "A Ace") == "7A 9A"


@pytest.mark.parametrize(("line", "games"), [("--back", "1A 3A 4A 6A 7A 9A"), ("--games 1", "1A 4A 6A 7A 9A")])
def test_a_move_overrules_an_injury_from_the_dice(run, line, games):
    league = start(run, hurts=True)
    league("sim --to 1")
    league(f"injure A Ace {line}")
    assert games_of(league, "A Ace") == games


def test_an_injury_from_the_dice_follows_him_through_two_trades_and_goes_with_its_game(run):
    """He is hurt for two games in game 1, and misses B's game 2 and C's game 3."""
    league = start(run, hurts=True)
    league("trade A Ace --to B --on 2")
    league("trade A Ace --to C --on 3")
    assert games_of(league, "A Ace") == "1A 5C 6C 8C 9C"
    league("take-back --since 1")
    league("enter A 1 B 2")
    assert games_of(league, "A Ace") == "2B 3C 5C 6C 8C 9C"


def test_an_injury_with_his_new_team_goes_and_comes_back_with_the_trade(run):
    league = start(run)
    league("trade A Ace --to B")
    league("enter A 1 B 2 --injury 'A Ace=2'")
    league("take-back --move 1")
    assert league.report["injuries"] == []
    league("restore")
    assert games_of(league, "A Ace") == "5B 7B 8B"


def test_a_move_is_taken_back_and_restored(league):
    league("trade A Ace --to B")
    league("sim --to 2")
    assert "Took back game 2" in league("take-back")
    league("injure C Ace 1")
    assert "Took back move 2" in league("take-back")
    league("take-back --move 1")
    assert games_of(league, "A Ace") == "1B 3A 4A 6A 7A 9A"
    assert [row["State"] for row in league.rows("--table moves")] == ["taken back"] * 2
    assert [row["Team"] for row in league.rows("--table traded")] == ["B", "A", "Total"]
    assert "Restored move 1" in league("restore")
    assert "Restored move 2" in league("restore --move 2")
    assert "Left as they now are: 2" in league("restore")


def test_a_box_score_can_be_corrected_after_its_trade_is_taken_back(league):
    league("trade A Ace --to B")
    league("sim --to 1")
    league("take-back --move 1")
    before = league.rows("--game 1")
    write("box.csv", league("report --game 1 --format csv"))
    league("enter A {} B {} --box box.csv --correct".format(*league.scores[1]))
    assert league.rows("--game 1") == before


def test_a_sheet_has_the_rosters_of_its_game(league):
    league("trade A Ace --to B --on 4")
    for number, team in ((1, "A"), (4, "B")):
        league(f"sheet --game {number} --out {number}.csv")
        assert f"{team},A Ace" in Path(f"{number}.csv").read_text("utf-8-sig")


def test_a_move_that_another_rests_on_stays_until_that_goes(league):
    league("trade A Ace --to B")
    league("trade A Ace --to C")
    assert "take-back my.league --move 2" in league.refusal("take-back --move 1")
    league("take-back --move 1-2")
    league("trade A Ace --release")
    assert "cannot come back as things stand" in league("restore")
    league("take-back --move 3")
    league("restore --move 1,2")
    assert games_of(league, "A Ace") == "2C 3C 5C 6C 8C 9C"


def test_a_dated_move_lapses_if_he_has_gone_elsewhere(league):
    league("trade A Ace --to B --on 7")
    assert "move 1 no longer applies" in league("trade A Ace --to C")
    assert games_of(league, "A Ace") == "2C 3C 5C 6C 8C 9C"


def test_a_game_under_way_goes_on_with_the_rosters_that_it_began_with(league, monkeypatch):
    def throw(faces):
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{face}\n" for face in faces)))
        league("play --own-dice")

    league("trade C Ace --to A")
    throw([1])
    league("take-back --move 1")
    league("trade B Ace --release")
    throw([2, 3, 4, 5, ""])
    assert league.scores == {1: [6, 9]}


def test_a_trade_holds_in_the_playoffs(league):
    league("sim --all")
    league("playoffs --series A,B --best-of 1")
    league("trade C Ace --to A")
    assert games_of(league, "C Ace").endswith("9C 10A")


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("trade Ace --to B", "A/A Ace, B/B Ace, C/C Ace"),
        ("trade A Ace, A Bench", "between two teams"),
        ("trade A Ace --to A", "with A already"),
        ("trade A Ace, A Bench --release", "A would have 0 players left in game 1"),
        ("injure A Ace, A Bench 1", "A would have 0 players left in game 1"),
        ("trade A Ace --to B --on 2031-01-01", "season is over"),
        ("injure A Ace 0", "1 to 999"),
        ("lineups A --starters Ace", "do not let you fix starters"),
        ("take-back --move 1", "no move 1"),
    ],
)
def test_a_move_that_cannot_be_is_refused(league, line, why):
    assert why in league.refusal(line)


def test_two_players_of_one_name_cannot_share_a_team(run):
    rules = duel(2)
    for key in "AB":
        write(
            f"{key}/{key}.yaml", f"format: 1\nfor: duel\nid: {key}\nname: {key}\nplayers: [{{name: Al}}, {{name: Bo}}]"
        )
    league = League(run)
    league(f"new {rules} --teams A/A.yaml --teams B/B.yaml --games 2")
    assert "B has had another Al" in league.refusal("trade A/Al --to B")


@pytest.mark.parametrize(
    "table",
    [
        "Date,Player,From,To\n2030-01-04,A Ace,A,Team B\n2030-01-07,A Ace,B,\n2030-01-05,Nobody Known,A,B\n",
        "Date,Player,To\n4 Jan 2030,A Ace,B\n7 Jan 2030,A Ace,Lakers\n",
        "Game;Player;Team;Move\n4;A Ace;B;Traded\n7;A Ace;B;Waived\n",
        "Date,Team,Acquired,Relinquished,Notes\n2030-01-04,B,\u2022 A Ace,,trade with A\n"
        "2030-01-04,A,,\u2022 A Ace,trade with B\n2030-01-07,B,,\u2022 A Ace,placed on waivers\n"
        "2030-01-01,A,,\u2022 A Ace,sore knee\n2030-01-03,A,\u2022 A Ace,,signed an extension\n",
        "Date,Player,Team,MIN,TO\n2030-01-03,A Ace,A,9,1\n2030-01-04,A Ace,B,9,1\n2030-01-07,A Ace,Lakers,9,1\n",
    ],
)
def test_transactions_come_from_a_table_or_a_game_log(league, table):
    league(f"trade --from {write('moves.csv', table)}")
    assert "no move that would change" in league.refusal("trade --from moves.csv")
    assert games_of(league, "A Ace") == "1A 3A 4B 5B"


def test_a_table_puts_players_out_and_is_taken_back_whole(league):
    rows = (
        "2030-01-01,A Ace,out,1\n2030-01-04,A Ace,placed on IL with back spasms,\n2030-01-07,A Ace,activated from IL,\n"
    )
    write("moves.csv", f"Date,Player,Move,Games\n{rows}")
    league("trade --from moves.csv")
    assert league("take-back").count("Took back move") == 3
    league("restore")
    assert games_of(league, "A Ace") == "3A 7A 9A"


@pytest.mark.parametrize(
    ("table", "why"),
    [
        ("Date,Player,From,To\n2030-01-04,A Ace,A,Bee\n", "row 2, column D (To): There is no team `Bee`"),
        ("Date,Player,Move\n2030-01-04,A Ace,promoted\n", "`promoted` is no move"),
        ("Date,Player,To\n01/04/2030,A Ace,B\n", "day or its month first"),
        ("Date,Team,Player,MIN\n2030-01-04,A,,9\n", "a player who has a card"),
        ("Player,To\nA Ace,B\n", "needs a Date"),
        ("Date,Player,To\n2030-01-04,Ace,B\n", "more than one"),
    ],
)
def test_a_mistake_in_a_table_names_its_row(league, table, why):
    assert why in league.refusal(f"trade --from {write('moves.csv', table)}")


def test_a_league_of_format_1_is_migrated_by_its_first_move_and_by_nothing_else(run, monkeypatch):
    def version():
        with closing(sqlite3.connect(league.path)) as database:
            return database.execute("PRAGMA user_version").fetchone()[0]

    league = League(run)
    with closing(sqlite3.connect(league.path)) as database:
        database.executescript((ROOT / "tests/format-1/league.sql").read_text("utf-8"))
    league("change --title Old")
    league("take-back 3")
    league("salvage saved.league")
    league.refusal("trade A Ace, A Bench --release")
    before = league.report
    assert version() == 1
    league("trade A Bench --to B")
    assert version() == 2
    after = league.report
    assert (after["results"], after["history"][:-1]) == (before["results"], before["history"])
    league("sim --game 3")
    assert games_of(league, "A Bench") == "1A 3B"
    league("restore 3 --version 2")
    monkeypatch.setattr(sys, "stdin", io.StringIO("6\n5\n\n"))
    league("play")
    assert league.scores[3] == [200, 1100]
