"""Stores one of each kind of user file, as this release writes it: `python tests/support/samples.py FOLDER`.

It also records how each game and league that it leaves unfinished goes on, which later releases must repeat.
"""

import json
import os
import shlex
import shutil
import subprocess
import sys
import tarfile
import tempfile
from pathlib import Path

from duel import stored
from tipoff_tools.cards.editing.drafts import Draft
from toys import GAMES, ROOT, write

UNFINISHED = [*(f"{game}.json" for game in GAMES), "replay.league", "draft.league"]
_TO_THE_END = "run end\n" * 3


def tipoff(line, keys=""):
    command = [sys.executable, "-c", "from tipoff_tools.cli.main import main; main()", *shlex.split(line)]
    return subprocess.run(command, input=keys, stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def played_on(name, command):
    """The scores that a saved game or a league comes to. `command` runs `tipoff`, and gives what it printed."""
    if name.endswith(".json"):
        command(f"resume {name}", _TO_THE_END)
        return [stored(name)[seat]["score"] for seat in ("away", "home")]
    if name == "draft.league":
        command(f"league draft auto {name} --all", "")
    else:
        command(f"league play {name}", _TO_THE_END)
    command(f"league sim {name} --all --mine-too", "")
    return [each["score"] for each in json.loads(command(f"league report {name} --format json", ""))["results"]]


def _write_rules():
    tipoff("new game starter --basketball")
    tipoff("new game curling --example")
    tipoff("new edition ptg edition")
    tipoff("new rule ptg house-rule.yaml")
    shutil.copytree(ROOT / "rules/cookbook", "house-rules", ignore=shutil.ignore_patterns("*.md"))
    write("situation.yaml", "format: 1\nfor: basketball\nsituation: {period: 4, seconds_left: 0:24, home.score: 100}\n")
    write("lineups.yaml", "format: 1\nfor: basketball\nlineups: {GSW: {starters: [Kuminga], out: [Thompson]}}\n")


def _write_cards():
    for game in GAMES:
        tipoff(f"new team {game} typed/{game}.yaml")
    write("players.csv", (ROOT / "tests/docs/seasons/players.csv").read_text("utf-8").replace(",AST,", ",Pases,"))
    tipoff("cards make ptg --players players.csv --column Pases=AST --quick --out made")
    tipoff("cards gather ptg 2015-16/GSW 2022-23/DEN --out gathered")
    tipoff("cards export ptg GSW --out team.csv")
    tipoff("cards export ptg GSW --out team.xlsx")
    tipoff("cards export ptg --chart rebound_spot --out chart.csv")
    text = Path("typed/ptg.yaml").read_text("utf-8")
    Draft("ptg", Path("typed/ptg.yaml"), text, text + "# Not saved yet.\n", "Half typed", name="half-typed").keep()


def _write_games_and_leagues():
    for game in GAMES:
        tipoff(f"play {game} GSW CLE --seed 1 --coach home --save {game}.json", "run half\nquit\n")
    tipoff("league new replay.league ptg --teams BOS,MIA,MIL,PHI --games 3 --my-team BOS --seed 1")
    tipoff("league enter replay.league BOS 104 MIA 98 --injury Tatum=1 --game " + _game_of("BOS", "MIA"))
    tipoff("league trade replay.league Marcus Smart for Kyle Lowry")
    tipoff("league injure replay.league Embiid 2")
    tipoff("league lineups replay.league --starters Hauser --minutes Hauser=30")
    tipoff("league play replay.league", "run half\nquit\n")
    tipoff("league new draft.league ptg --draft Ants,Bees --pool BOS,DEN,MIA --keep-order --games 2 --seed 1")
    tipoff("league draft pick draft.league Nikola Jokic")


def _game_of(*teams):
    rows = tipoff("league report replay.league --table schedule --format csv").splitlines()
    return next(row.partition(",")[0] for row in rows if all(team in row for team in teams))


def store(folder):
    folder.mkdir()
    with tempfile.TemporaryDirectory() as work:
        os.chdir(work)
        _write_rules()
        _write_cards()
        _write_games_and_leagues()
        with tarfile.open(folder / "samples.tar.xz", "w:xz") as archive:
            for path in sorted(Path().iterdir()):
                archive.add(path)
        endings = {name: played_on(name, tipoff) for name in UNFINISHED}
        os.chdir(folder)
    write("endings.json", json.dumps(endings) + "\n")


if __name__ == "__main__":
    store(Path(sys.argv[1]).resolve())
