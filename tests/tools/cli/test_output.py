"""`--out FILE`, which writes what a command would have printed."""

import json
from pathlib import Path

import pytest

from leagues import DUEL, League, duel
from toys import write


@pytest.fixture(autouse=True)
def teams(here):
    duel(2)
    write(f"{DUEL}/cards/club/a.yaml", "format: 1\nfor: duel\nid: A\nname: Team A\nplayers: [{name: Jokić}]\n")


@pytest.mark.parametrize(
    ("command", "file", "form"),
    [
        ("tipoff play duel A B --seed 1", "game.html", "html"),
        ("tipoff play duel A B --seed 1", "game.txt", "text"),
        ("tipoff play duel A B --seed 1 --format bbcode", "game.md", "bbcode"),
        ("tipoff resume saved.json", "game.json", "json"),
        ("rules-diff duel duel+high-stakes", "changes.md", "markdown"),
    ],
)
def test_a_file_holds_what_would_be_printed_and_is_replaced_only_if_asked(run, command, file, form):
    run("tipoff play duel A B --seed 1 --save saved.json")
    write(file, "mine")
    assert "exists already" in run(f"{command} --out {file}").err and Path(file).read_text("utf-8") == "mine"
    assert run(f"{command} --out {file} --replace").out == ""
    assert Path(file).read_text("utf-8") == run(f"{command} --format {form}").out


@pytest.mark.parametrize("command", ["resume saved.json", "play duel A B --save saved.json"])
def test_a_saved_game_is_never_written_over_by_its_report(run, command):
    run("tipoff play duel A B --seed 1 --save saved.json")
    assert run(f"tipoff {command} --out ./saved.json --replace").status == 2
    assert "setup" in json.loads(Path("saved.json").read_bytes())


def test_a_part_of_a_league_is_written_for_a_spreadsheet_and_read_back(run):
    league = League(run)
    league("new duel --games 2 --seed 1")
    league("sim --all")
    before = league.game(1)
    score = " ".join(f"{before[side]['id']} {before[side]['score']}" for side in ("away", "home"))
    league("report --game 1 --out box.csv")
    assert Path("box.csv").read_bytes() == league("report --game 1 --format csv").encode("utf-8-sig")
    league(f"enter {score} --box box.csv --correct")
    assert league.game(1)["home"]["players"] == before["home"]["players"]
    assert "the play itself" in league.refusal("report --game 1 --out my.league --replace")
