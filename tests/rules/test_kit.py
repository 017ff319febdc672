"""The basketball kit's coach, in the least game that can use it."""

import json
from pathlib import Path

PRACTICE = Path(__file__).parent / "practice"
TEAMS = PRACTICE / "examples/teams"


def test_the_kits_examples_pass(run):
    result = run(["tipoff", "test", str(PRACTICE)])
    assert result.status == 0, result.out


def test_a_season_gives_each_player_his_starts(run):
    result = run(
        ["tipoff", "season", str(PRACTICE), "--cards", str(TEAMS), "--games", "80", "--seed", "1", "--format", "json"]
    )
    assert result.status == 0, result.err
    (plain,) = (team for team in json.loads(result.out)["teams"] if team["id"] == "PLAIN")
    starts = {player["name"]: player["starts"] for player in plain["players"]}
    assert (starts["Point"], starts["Seventh"]) == (80, 0)
    assert abs(starts["Wing"] - 60) <= 4
    assert starts["Wing"] + starts["Sixth"] == 80
