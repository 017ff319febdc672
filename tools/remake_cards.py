"""Remakes a game's bundled card sets, which `bundled_sets.yaml` lists, from a folder of seasons."""

import argparse
import subprocess
import sys
import tempfile
from pathlib import Path

from ruamel.yaml import YAML

PLAN = YAML(typ="safe").load(Path(__file__).with_name("bundled_sets.yaml"))
CARDS = Path(__file__).resolve().parents[1] / "cards"
GREATS = "greats"


def tipoff(*words: object) -> None:
    command = [sys.executable, "-c", "from tipoff_tools.cli.main import main; main()", *map(str, words)]
    if subprocess.run(command, check=False).returncode:
        sys.exit(f"`tipoff {' '.join(map(str, words))}` failed.")


def make_season(game: str, name: str, out: Path, stats: Path, jobs: int | None) -> None:
    season = {"folder": f"nba-{name}", "title": name, "credit": PLAN["credit"]} | PLAN["seasons"].get(name, {})
    rules = "+".join([game, *PLAN["options"].get(game, {}).get(name, [])])
    about = ["--stats", stats / season["folder"], "--season", season["title"], "--credit", season["credit"]]
    tipoff("cards", "make", rules, *about, "--out", out, "--replace", *(["--jobs", jobs] if jobs else []))


def make_greats(game: str, seasons: Path, stats: Path, jobs: int | None) -> None:
    """A season that is bundled, or is in the folder of `seasons` already, is not made again."""
    teams = []
    for name, finalists in PLAN[GREATS].items():
        is_bundled = name in PLAN["sets"][game]
        folder = CARDS / game / name if is_bundled else seasons / game / name
        if not folder.exists():
            make_season(game, name, folder, stats, jobs)
        teams += [folder / f"{team}.yaml" for team in finalists]
    tipoff("cards", "gather", game, *teams, "--out", CARDS / game / GREATS, "--title", "The greats", "--replace")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=PLAN["sets"])
    parser.add_argument("stats", type=Path, help="a folder that holds nba-2022-23 and the other seasons")
    parser.add_argument("sets", nargs="*", help=f"the sets to make; all of the game's and {GREATS}, if none is named")
    parser.add_argument("--keep", type=Path, help="a folder to keep the greats' seasons in, so that a run can go on")
    parser.add_argument("--jobs", type=int, help="how many processes replay a season")
    asked = parser.parse_args()
    known = [*PLAN["sets"][asked.game], GREATS]
    if unknown := set(asked.sets) - set(known):
        parser.error(f"{asked.game} has no set {min(unknown)}. Choose from {', '.join(known)}.")
    for name in known:
        if asked.sets and name not in asked.sets:
            continue
        if name == GREATS:
            with tempfile.TemporaryDirectory() as scratch:
                make_greats(asked.game, asked.keep or Path(scratch), asked.stats, asked.jobs)
        else:
            make_season(asked.game, name, CARDS / asked.game / name, asked.stats, asked.jobs)


if __name__ == "__main__":
    main()
