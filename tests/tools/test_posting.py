"""Nothing that is made to be posted names a folder of the person's machine."""

import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from leagues import League, duel
from tipoff_tools.league.rows import RULES
from tipoff_tools.league.store import open_league
from toys import write


@pytest.fixture
def private(here):
    """A folder with a game, its cards and two house rules that clash. The `+` is a part of its name."""
    folder = here / "Pat+Private" / "Private"
    shutil.move(duel(2), folder / "duel")
    for stake, name in enumerate(("double", "treble"), 2):
        write(folder / f"{name}.yaml", f"format: 1\nfor: duel\ntitle: More\nset: {{stake: {stake}}}\n")
    return folder


def leaks(*folders):
    files = (path for folder in folders for path in Path(folder).rglob("*") if path.is_file())
    return [str(path) for path in files if b"Private" in path.read_bytes() or b"Pat" in path.read_bytes()]


def test_a_league_holds_only_the_names_of_files(run, private):
    league = League(run, "out/my.league")
    league(f"new '{private / 'duel'}+{private / 'double.yaml'}' --cards '{private / 'duel/cards/club'}' --games 2")
    league(f"change --rules '{private / 'duel'}+injuries+{private / 'treble.yaml'}'")
    league("sim --all")
    league("report --out out/site")
    assert leaks("out") == []
    assert "from duel+double.yaml to duel+injuries+treble.yaml" in league.report["history"][1]["text"]


@pytest.mark.parametrize("folder", ["/home/Pat/how to play/Private/", "C:\\Users\\Pat+Private\\"])
def test_a_history_that_the_first_release_wrote_is_posted_without_its_folders(run, private, folder):
    league, typed = League(run), f"{folder}duel+{folder}double.yaml"
    league(f"new '{private / 'duel'}+{private / 'double.yaml'}' --games 2")
    with open_league(league.path) as opened, opened.changing():
        opened.put(replace(opened.copy(RULES), name=typed))
        opened.note(f"Changed the rules from duel to {typed}, after 0 games.")
    league("report --out site")
    assert leaks("site") == [] and "Pat" not in league("report --table history")
    report = league.report
    assert report["rules"] == "duel+double.yaml"
    assert report["history"][-1]["text"] == "Changed the rules from duel to duel+double.yaml, after 0 games."


@pytest.mark.parametrize("output", ["text", "markdown", "html", "json"])
def test_a_comparison_names_only_files(run, private, output):
    game, cards = private / "duel", private / "duel/cards/club"
    result = run(["rules-diff", game, f"{game}+{private / 'double.yaml'}", "--cards", cards, "--format", output])
    assert result.status == 1 and "double.yaml" in result.out and "Private" not in result.out


def test_two_versions_of_one_name_are_told_apart(run, private):
    other = shutil.copytree(private / "duel", "duel")
    assert run(["rules-diff", private / "duel", other]).out == "The old and the new duel mean the same.\n"


@pytest.mark.parametrize(
    "line",
    [
        "season RULES --games 2 --out out",
        "play RULES A B --format html --explain",
        "play RULES A B --format json --explain --save out/game.json",
        "sim RULES A B --games 2 --format json",
        "print RULES A --part all --out out/cards.html",
    ],
)
def test_no_other_page_or_saved_game_names_a_folder(run, private, line):
    rules = "+".join(str(private / name) for name in ("duel", "double.yaml", "treble.yaml"))
    result = run(["tipoff", *(rules if word == "RULES" else word for word in line.split())])
    assert result.status == 0, result.err
    assert "Private" not in result.out and leaks("out") == []
