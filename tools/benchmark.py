"""Measures speed and memory: `python tools/benchmark.py [RULES...]`. Run it on an idle machine, with Unix."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import dataclass
from statistics import median

from tipoff.api.cards import open_shelf
from tipoff.api.rules import bundled_games
from tipoff_tools.render.text import aligned

REPEATS = 3
GAMES = 20_000
LONG_RUNS = ((200_000, 1), (200_000, 2), (1_000_000, 2))


@dataclass(frozen=True)
class Cost:
    seconds: float
    megabytes: float


def run(cache: str, *words: object) -> Cost:
    """One whole `tipoff` command, by the clock on the wall. The memory is that of its largest process."""
    command = [sys.executable, "-c", "from tipoff_tools.cli.main import main; main()", *map(str, words)]
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | {"TIPOFF_CACHE": cache})
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"`tipoff {' '.join(map(str, words))}` failed.")
    return Cost(time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10))


def matchup(rules: str) -> list[str]:
    shelf = open_shelf(rules)
    teams = shelf.teams(shelf.find_set(None))
    return [rules, teams[0].id, teams[1].id, "--seed", "1"]


def one_game(rules: str, cache: str) -> list[str]:
    def simulate(games: int) -> float:
        return run(cache, "sim", *matchup(rules), "--games", games, "--jobs", 1).seconds

    cold, *warm = (run(cache, "play", *matchup(rules)).seconds for _ in range(1 + REPEATS))
    simulate(1)
    rate = median(GAMES / (simulate(GAMES + 1) - simulate(1)) for _ in range(REPEATS))
    return [rules, f"{rate:,.0f}", f"{median(warm):.2f} s", f"{cold:.1f} s"]


def long_runs(rules: str, cache: str) -> list[list[str]]:
    rows = [[f"{rules}, games", "jobs", "time", "memory"]]
    for games, jobs in LONG_RUNS:
        cost = run(cache, "sim", *matchup(rules), "--games", games, "--jobs", jobs)
        rows.append([f"{games:,}", str(jobs), f"{cost.seconds:.1f} s", f"{cost.megabytes:.0f} MB"])
    return rows


def league_season(rules: str, cache: str) -> str:
    """The second of two, so that the rules are compiled already."""
    for name in (f"{cache}/first.league", f"{cache}/second.league"):
        run(cache, "league", "new", name, rules, "--seed", 1)
        cost = run(cache, "league", "sim", name, "--all", "--jobs", 1)
    return f"A league's whole season: {cost.seconds:.1f} s"


def main() -> None:
    names = sys.argv[1:] or [game.id for game in bundled_games()]
    with tempfile.TemporaryDirectory() as folder:
        caches = {name: f"{folder}/{at}" for at, name in enumerate(names)}
        rows = [one_game(name, cache) for name, cache in caches.items()]
        print("\n".join(aligned([["rules", "games a second", "warm play", "cold play"], *rows])), flush=True)
        print("", *aligned(long_runs(names[0], caches[names[0]])), sep="\n")
        print("", league_season(names[0], caches[names[0]]), sep="\n")


if __name__ == "__main__":
    main()
