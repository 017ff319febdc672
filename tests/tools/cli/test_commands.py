import json
import os
import subprocess
import sys
import tomllib

import pytest

import tipoff
from depth import mostly_deep
from toys import GAMES, ROOT, write

PLAY = "tipoff play ptg GSW CLE --cards 2015-16 --seed 1"
LAST_SHOT = """
    format: 1
    for: basketball
    situation:
      period: 4
      seconds_left: 0:20
      away.score: 98
      home.score: {home}
      offense: away
      away.timeouts: 1
"""


def test_a_game_prints_its_log_and_box_score(run):
    text, game = run(PLAY).out, json.loads(run(f"{PLAY} --format json").out)
    away, home = (game[side]["totals"]["pts"] for side in ("away", "home"))
    assert f"Final: Golden State Warriors {away}, Cleveland Cavaliers {home}." in text
    curry = next(player for player in game["away"]["players"] if player["name"] == "Stephen Curry")
    row = next(line for line in text.splitlines() if line.startswith("Stephen Curry *")).split()
    assert (row[4], row[-1]) == (f"{curry['fg']}-{curry['fga']}", str(curry["pts"]))


def test_without_a_seed_one_is_picked_and_printed(run):
    first = json.loads(run("tipoff play ptg GSW CLE --format json").out)
    assert json.loads(run(f"tipoff play ptg GSW CLE --format json --seed {first['seed']}").out) == first


def test_an_explanation_points_at_the_lines_that_it_quotes(run):
    events = json.loads(run(f"{PLAY} --explain --format json").out)["events"]
    reasons = [reason for event in events for reason in event.get("reasons", ())]
    assert {reason["kind"] for reason in reasons} == {"dice", "card", "chart", "modifier", "decision"}
    for reason in reasons:
        line = (ROOT / reason["file"]).read_text("utf-8").splitlines()[reason["line"] - 1].strip()
        if reason["kind"] == "card":
            assert f", {line}" in reason["text"]
        elif reason["kind"] == "modifier":
            assert line == reason["text"].split()[0] + ":"


def test_a_seed_prints_the_same_bytes_in_every_process():
    command = [sys.executable, "-c", "from tipoff_tools.cli.main import main; main()", *PLAY.split()[1:]]
    runs = (subprocess.run(command, capture_output=True, env=os.environ | {"PYTHONHASHSEED": salt}) for salt in "12")
    first, second = (done.stdout for done in runs)
    assert b"Final:" in first
    assert first == second


def test_jobs_never_change_a_result(run):
    one, two = (run(f"tipoff sim ptg GSW CLE --games 300 --seed 5 --jobs {jobs} --format json").out for jobs in (1, 2))
    assert one == two
    result = json.loads(one)
    assert result["home_wins"] + result["away_wins"] == result["games"] == 300


@pytest.mark.parametrize("game", mostly_deep(GAMES, "replay"))
def test_a_game_can_start_from_a_situation(run, game):
    write("rout.yaml", LAST_SHOT.format(home=120))
    played = json.loads(run(f"tipoff play {game} GSW CLE --from rout.yaml --seed 1 --format json").out)
    assert {event["period"] for event in played["events"]} == {4}
    assert played["away"]["score"] == 98 + played["away"]["totals"]["pts"] == 98 + sum(played["away"]["periods"])


def test_many_games_can_start_from_a_situation(run):
    write("close.yaml", LAST_SHOT.format(home=100))
    close = json.loads(run("tipoff sim replay GSW CLE --from close.yaml --games 200 --seed 1 --format json").out)
    assert 0 < close["away_wins"] < close["home_wins"]
    assert close["overtimes"] > 0


def test_list_shows_games_options_sets_and_teams(run):
    assert [each["id"] for each in json.loads(run("tipoff list --format json").out)["rule_sets"]] == GAMES
    listed = run("tipoff list ptg --cards 2015-16").out
    assert all(word in listed for word in ("college", "elam-ending", "2022-23", "Golden State Warriors"))


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("play ptgg GSW CLE", "Did you mean `ptg`"),
        ("play basketball GSW CLE", "kit"),
        ("play ptg+colege GSW CLE", "Did you mean `college`"),
        ("play ptg+gone.yaml GSW CLE", "no file `gone.yaml`"),
        ("play ptg GSW CLE --cards 1066", "no card set"),
        ("play ptg GSW XYZ", "no team `XYZ`"),
        ("play ptg GSW CLE --from gone.yaml", "cannot be read"),
        ("sim ptg GSW CLE --games 0", "--games"),
        ("cards make ptg --out new", "--stats"),
        ("play ptg + college GSW CLE", "`+` and no spaces"),
        ("sim ptg GSW CLE --sit Curry, Love", "quotes round a list"),
        ("league next my.league New York", "quotes round a name"),
    ],
)
def test_a_command_that_cannot_do_its_job_says_why(run, line, words):
    result = run(f"tipoff {line}")
    assert (result.status, result.out) == (2, "")
    assert words in result.err


def test_a_name_in_a_card_file_cannot_steer_the_terminal(run):
    sample = (ROOT / "rules/ptg/examples/teams/sample.yaml").read_text("utf-8")
    write("team.yaml", sample.replace("name: Samples", r'name: "[red]{x}\e[2J"'))
    out = run("tipoff play ptg team.yaml CLE --seed 1").out
    assert "[red]{x}" in out
    assert "\x1b" not in out


def test_the_api_exports_four_names():
    assert [getattr(tipoff, name).__name__ for name in tipoff.__all__] == [
        "Game",
        "Matchup",
        "Simulation",
        "TipoffError",
    ]


def test_show_says_what_a_play_can_end(run):
    assert "# It can end the possession," in run("tipoff show ptg turn_over").out
    assert "It can end" not in run("tipoff show ptg spend_time").out


def test_the_version_is_the_projects(run):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    assert run("tipoff --version").out == f"Tipoff {version}\n"


@pytest.mark.parametrize("flags", ["--out --replace", "--out --part=all"])
def test_a_flag_is_not_taken_for_a_missing_value(run, here, flags):
    result = run(f"tipoff print ptg GSW {flags}")
    assert result.status == 2
    assert "`--out` needs a value after it" in result.err
    assert list(here.iterdir()) == []
