"""What a league's file must survive. The commands that are killed, starved or raced are real processes."""

import json
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest

from leagues import League, duel, started
from tipoff_tools.league.file import without_host
from tipoff_tools.league.rows import ACTUAL, Copy, Result
from tipoff_tools.league.store import open_league
from toys import ROOT, write

GAMES = 60


@pytest.fixture
def league(run):
    league = League(run)
    league(f"new {duel(6, hurts=True)} --games 20 --seed 1")
    return league


@pytest.fixture
def undisturbed(league, run):
    """The teams and the scores of the same league, simulated at one go."""
    twin = League(run, shutil.copy(league.path, "twin.league"))
    twin("sim --all")
    return twin.report["teams"], twin.scores


def sql(path, script):
    with closing(sqlite3.connect(path)) as database:
        database.executescript(script)


def disk_of(size):
    resource = pytest.importorskip("resource", reason="Windows cannot limit the size of a file")
    return lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def test_a_kill_loses_only_the_game_in_hand(league, undisturbed):
    journal, kept = Path(f"{league.path}-journal"), {}
    for delay in (0, 0.01):
        with started(f"league sim {league.path} --all") as process:
            while process.poll() is None and not journal.exists():
                time.sleep(0.0001)
            time.sleep(delay)
            process.kill()
        assert kept.items() <= (kept := league.scores).items() <= undisturbed[1].items()
    league("sim --all")
    assert (league.report["teams"], league.scores) == undisturbed


def test_a_kill_with_the_file_half_written_is_rolled_back(league, undisturbed):
    """The system kills the command as its write passes the limit, which is in the middle of a page."""
    size = league.path.stat().st_size + 9_000
    dies = "import signal as s, resource as r; s.signal(s.SIGXFSZ, s.SIG_DFL); r.setrlimit(r.RLIMIT_CORE, (0, 0))"
    with started(f"league sim {league.path} --all", dies, preexec_fn=disk_of(size)) as process:
        process.communicate()
    assert process.returncode == -signal.SIGXFSZ and league.path.stat().st_size == size
    assert 0 < len(league.scores) < GAMES
    league("sim --all")
    assert (league.report["teams"], league.scores) == undisturbed


@pytest.mark.parametrize("room", [-30_000, 9_000])
def test_a_full_disk_keeps_every_game_before_it(league, undisturbed, room):
    full = disk_of(league.path.stat().st_size + room)
    with started(f"league sim {league.path} --all", preexec_fn=full) as process:
        _, err = process.communicate()
    assert process.returncode == 2 and "The disk is full" in err
    assert (room > 0) <= len(league.scores) < GAMES
    league("sim --all")
    assert (league.report["teams"], league.scores) == undisturbed


def test_a_full_disk_leaves_no_half_made_league(league):
    Path("shelf").mkdir()
    with started("league new shelf/other.league duel+injuries", preexec_fn=disk_of(20_000)) as process:
        _, err = process.communicate()
    assert process.returncode == 2 and "The disk is full" in err and not list(Path("shelf").iterdir())


def test_two_commands_at_once_play_each_game_once(league, undisturbed):
    line = f"league sim {league.path} --all"
    with started(line) as one, started(line) as other:
        assert [process.communicate()[1] for process in (one, other)] == ["", ""]
    assert (league.report["teams"], league.scores) == undisturbed
    with closing(sqlite3.connect(league.path)) as database:
        assert database.execute("SELECT count(*) FROM results").fetchone() == (GAMES,)


def roll(process, face):
    """Type a face, and wait for the next prompt, by which time it is saved."""
    process.stdin.write(f"{face}\n")
    process.stdin.flush()
    shown = ""
    while shown.count("1-6") < 2 and process.poll() is None:
        shown += process.stdout.read(1)


def test_a_killed_game_at_the_table_goes_on_from_its_last_throw(league):
    with started(f"league play {league.path} --own-dice") as process:
        roll(process, 6)
        process.kill()
    with started(f"league play {league.path}") as process:
        process.communicate("6\n1\n1\n\n")
    assert league.scores == {1: [12, 2]}


def test_a_game_at_the_table_does_not_write_over_another_commands_work(league):
    with started(f"league play {league.path} --own-dice") as process:
        roll(process, 6)
        league("take-back")
        league("sim --game 1")
        scores = league.scores
        _, err = process.communicate("6\n1\n1\n\n")
    assert process.returncode == 2 and "has its result already" in err and league.scores == scores


@pytest.mark.parametrize("line", ["next", "sim", "enter A 1 B 2", "report", "play", "take-back", "salvage new.league"])
@pytest.mark.parametrize("kind", ["empty", "text", "database", "newer", "missing", "folder"])
def test_another_kind_of_file_is_named_and_left_untouched(run, here, kind, line):
    league = League(run)
    if kind in ("empty", "text"):
        league.path.write_text("Team,W,L\n" * 50 * (kind == "text"))
    elif kind == "database":
        sql(league.path, "PRAGMA journal_mode = WAL; CREATE TABLE results (game)")
    elif kind == "newer":
        sql(league.path, (ROOT / "tests/format-1/league.sql").read_text("utf-8") + "PRAGMA user_version = 3;")
    elif kind == "folder":
        league.path.mkdir()
    complaints = {"newer": "from a newer Tipoff", "missing": "does not exist", "folder": "is not a file"}
    assert complaints.get(kind, "is not a Tipoff league") in league.refusal(line)
    assert list(here.iterdir()) == [here / league.path] * (kind != "missing")


@pytest.mark.parametrize("damage", ["digit", "page", "cut short"])
def test_a_damaged_league_is_left_alone_and_its_sound_games_are_saved(league, run, damage):
    league("sim --all")
    scores, content = league.scores, league.path.read_bytes()
    at = content.rindex(b'"score":') + len(b'"score":')
    page = at // 4096 * 4096
    damaged = {
        "digit": content[:at] + b"0" + content[at + 1 :],
        "page": content[:page] + b"\xff" * 4096 + content[page + 4096 :],
        "cut short": content[:page],
    }
    league.path.write_bytes(damaged[damage])
    assert "is damaged" in league.refusal("sim --all")
    league("salvage saved.league")
    saved = League(run, "saved.league").scores
    assert GAMES - 10 < len(saved) < GAMES and saved.items() <= scores.items()
    assert league.path.read_bytes() == damaged[damage]


def test_opening_a_league_again_does_not_drop_the_first_ones_lock(league):
    write_to_it = f"import sqlite3; sqlite3.connect('{league.path}', timeout=0).execute('BEGIN IMMEDIATE')"
    with open_league(league.path) as first, first.changing():
        with open_league(league.path):
            pass
        other = subprocess.run([sys.executable, "-c", write_to_it], capture_output=True, text=True)
    assert "database is locked" in other.stderr


def test_threads_take_turns_at_one_league(league):
    def add_note(number):
        with opened.changing():
            opened.note(f"Note {number}.")

    with open_league(league.path) as opened, ThreadPoolExecutor(4) as threads:
        list(threads.map(add_note, range(12)))
    assert {each["text"] for each in league.report["history"][1:]} == {f"Note {number}." for number in range(12)}


def test_only_damage_is_called_damage(league):
    with open_league(league.path) as opened:
        pass
    with pytest.raises(sqlite3.ProgrammingError, match="closed"), opened.changing():
        pass
    sql(league.path, "ALTER TABLE results DROP COLUMN how")
    assert "is damaged (its table of results" in league.refusal("next")


@pytest.mark.parametrize(
    ("uri", "address"),
    [
        ("file://nas/games/my%20%231.league", "file:////nas/games/my%20%231.league"),
        ("file:///C:/a.league", "file:///C:/a.league"),
    ],
)
def test_a_league_on_a_network_share_has_an_address_without_a_host(uri, address):
    assert without_host(uri) == address


@pytest.mark.parametrize("value", ["1e308", "NaN", "-1e308", "9" * 400])
@pytest.mark.parametrize("key", ["overtime", "score", "games", "starts", "pts"])
def test_a_number_that_no_game_could_give_is_damage(league, key, value):
    league("sim")
    with open_league(league.path) as opened, opened.changing():
        for result in opened.rows(Result):
            opened.put(replace(result, record=re.sub(f'(?<="{key}":)\\w+', value, result.record)))
    assert "is damaged (the result of game 1" in league.refusal("report")


def test_such_a_number_in_the_real_season_is_damage_too(league):
    line = {"games": 2, "starts": 0, "statistics": {"pts": 1e308}}
    team = {"record": None, "score": 9, "allowed": 9, "totals": line, "opponents": line, "players": {}, "regulars": []}
    with open_league(league.path) as opened, opened.changing():
        opened.put(Copy(opened.next_key(Copy), ACTUAL, "real", json.dumps({"A": team})))
    assert "is damaged (its copy of the actual" in league.refusal("report")


def test_a_rule_that_fails_is_quoted_from_the_leagues_own_copy(run):
    write("slip.yaml", "format: 1\nfor: duel\nset: {stake: 1 / home.gone}")
    league = League(run)
    league(f"new {duel(2)}+slip.yaml --games 2")
    Path("slip.yaml").unlink()
    said = run(f"tipoff league sim {league.path}").err.replace("\\", "/")
    assert "<stored>/house-rules/slip.yaml:3:" in said
    assert "3 | set: {stake: 1 / home.gone}" in said


def test_a_league_in_format_1_can_always_be_read_and_played_on(run):
    """Its rules, cards, schedule, injury and half-played final are all in the file."""
    league = League(run)
    sql(league.path, (ROOT / "tests/format-1/league.sql").read_text("utf-8"))
    report = league.report
    assert [(team["id"], team["wins"], team["score"]) for team in report["teams"]] == [("A", 2, 20), ("B", 0, 7)]
    assert (report["mine"], report["injuries"][0]["player"]) == (["A"], "B Ace")
    with started(f"league play {league.path}") as process:
        process.communicate("6\n5\n\n")
    assert league.scores[3] == [200, 1100] and league.report["playoffs"]["champion"] == "A"
