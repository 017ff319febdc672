"""Small leagues for the tests of seasons and league files, and commands run as real processes."""

import csv
import io
import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager, suppress
from pathlib import Path
from string import ascii_uppercase

from toys import ROOT, write

STATISTICS = ("pts", "fg", "fga", "fg3", "fg3a", "ft", "fta", "orb", "drb", "ast", "stl", "blk", "tov", "pf")
DUEL = "duel"
_DUEL_RULES = """
format: 1
id: duel
title: Duel
playoff_options: [high-stakes]
dice: {d6: 6}
values:
  stake: 1
  hurt_in_game: -1
state:
  pts: {per: player}
  laid_up: {per: player}
  sits: {per: player, start: false}
  gone: {per: side}
  points: {per: side}
plays:
  warm_up:
    do:
      - for p in away.roster with home.roster where p.laid_up > 0:
          - p.sits = true
          - p.laid_up -= 1
  throw:
    given: {player: player}
    do:
      - let won = stake * (roll d6)
      - player.pts += won
      - player.team.points += won
  game:
    do:
      - warm_up()
      - for p in away.roster with home.roster where not p.sits: throw(p)
      - if away.points == home.points:
          - for p in take(each p in home.roster where not p.sits, 1): throw(p)
      - for p in take(away.roster, 1) with take(home.roster, 1) where p.team.gone == hurt_in_game: p.laid_up = 2
report:
  score: side.points
  ready: warm_up()
  played: not player.sits
  statistics: [pts]
  box_score: {PTS: "{pts}"}
  carries: [laid_up]
  calendar: {gone: gone}
"""


def duel(teams, hurts=False):
    """A game in which each player rolls a die. With `hurts`, a team's first game costs its Ace the next two."""
    write(f"{DUEL}/ruleset.yaml", _DUEL_RULES)
    write(f"{DUEL}/options/high-stakes.yaml", "format: 1\ntitle: High stakes\nfor: duel\nset: {stake: 100}\n")
    write(f"{DUEL}/options/injuries.yaml", "format: 1\ntitle: Injuries\nfor: duel\nset: {hurt_in_game: 0}\n")
    for key in ascii_uppercase[:teams]:
        players = f"players:\n  - name: {key} Ace\n  - name: {key} Bench\n"
        write(f"{DUEL}/cards/club/{key.lower()}.yaml", f"format: 1\nfor: duel\nid: {key}\nname: Team {key}\n{players}")
    return DUEL + "+injuries" * hurts


def card_set(game, *teams):
    """A folder of a few of the bundled teams."""
    Path(game + "-cards").mkdir(exist_ok=True)
    for team in teams:
        shutil.copy(ROOT / "cards" / game / "2022-23" / f"{team}.yaml", game + "-cards")
    return game + "-cards"


@contextmanager
def started(line, first="pass", **more):
    """`tipoff`, in a process group of its own that is gone when the block ends."""
    command = [sys.executable, "-c", f"{first}; from tipoff_tools.cli.main import main; main()", *line.split()]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(command, text=True, start_new_session=True, **pipes, **more) as process:
        try:
            yield process
        finally:
            if sys.platform == "win32":
                process.kill()
            else:
                with suppress(ProcessLookupError):
                    os.killpg(process.pid, signal.SIGKILL)


def running_in_group(group):
    found = []
    for path in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if os.getpgid(int(path.name)) == group and ") Z " not in (path / "stat").read_text():
                found.append(int(path.name))
    return found


class League:
    """Runs `tipoff league` commands on one file, in this process."""

    def __init__(self, run, path="my.league"):
        self._run, self.path = run, Path(path)

    def attempt(self, line):
        words = shlex.split(line)
        at = 1 + (words[0] == "draft")
        return self._run(["tipoff", "league", *words[:at], self.path, *words[at:]])

    def __call__(self, line):
        result = self.attempt(line)
        assert result.status == 0, result.err
        return result.out

    def refusal(self, line):
        """Why a command failed. It must have changed nothing."""
        before = self.path.read_bytes() if self.path.is_file() else None
        result = self.attempt(line)
        assert result.status == 2, result.out
        assert (self.path.read_bytes() if self.path.is_file() else None) == before
        return " ".join(result.err.split())

    @property
    def report(self):
        return json.loads(self("report --format json"))

    @property
    def scores(self):
        return {each["number"]: each["score"] for each in self.report["results"]}

    def game(self, number):
        return json.loads(self(f"report --game {number} --format json"))

    def rows(self, flags):
        return list(csv.DictReader(io.StringIO(self(f"report {flags} --format csv"))))
