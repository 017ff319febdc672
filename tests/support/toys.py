"""Small rule sets of no sport at all, for testing the language by itself."""

import json
import os
import textwrap
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from tipoff import Matchup
from tipoff.api.live import LiveGame
from tipoff.backends.python.compiler import entries_of
from tipoff.ir.optimize import passes
from tipoff.ir.resume import resumable
from tipoff.ruleset.folders import bundled_games
from tipoff.simulation.batches import BatchPlayer
from verifier import verify

ROOT = Path(__file__).resolve().parents[2]
LAST_STONE = ROOT / "tools/tipoff_tools/rules/new/last-stone"
GAMES = [game.id for game in bundled_games()]
MANIFEST = """
format: 1
id: toy
dice: {d6: 6}
state:
  points: {per: side}
report: {score: side.points}
"""


def write(path, text):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), "utf-8")
    return path


def toy(folder, rules, *house_rules, team=""):
    """A matchup under `rules`, with each house rule laid over them in turn."""
    write(folder / "toy/ruleset.yaml", MANIFEST)
    write(folder / "toy/rules.yaml", rules)
    files = [
        write(folder / f"house{number}.yaml", "format: 1\nfor: toy\n" + textwrap.dedent(text))
        for number, text in enumerate(house_rules)
    ]
    teams = [
        write(folder / f"{name}.yaml", f"format: 1\nfor: toy\nid: {name}\nname: {name}\n{textwrap.dedent(team)}")
        for name in ("Reds", "Blues")
    ]
    return Matchup("+".join(map(str, [folder / "toy", *files])), *teams)


def said(matchup, seed=1):
    return [event.text for event in matchup.play(seed).events]


def verify_every_pass(rules):
    verify(live := entries_of(rules.checked, "live"), allows_drafts=True)
    if pauses_before := rules.checked.table.pauses_before:
        resumable(live, pauses_before)
        verify(live, allows_drafts=True)
    for entries in passes(entries_of(rules.checked, "fast")):
        verify(entries)


def start_of(matchup, seed):
    return matchup._pairing.start(seed)


def finished(game):
    """The result of a live game that is left to the seed and the automatic coach."""
    while game.need:
        game.take()
    return game.result()


def checkpoints_of(game):
    """Plays it out. Gives each checkpoint as it would be stored, with the count of events before it."""
    found = []
    while game.need:
        if checkpoint := game.checkpoint():
            found.append((len(game.events), json.loads(json.dumps(checkpoint))))
        game.take()
    return found


def check_every_checkpoint(start):
    """Gives how many there were."""
    checkpoints = checkpoints_of(game := LiveGame(start))
    whole = game.result()
    for told, checkpoint in checkpoints:
        resumed = finished(LiveGame(start, checkpoint))
        assert (resumed.away, resumed.home) == (whole.away, whole.home)
        assert [event.text for event in resumed.events] == [event.text for event in whole.events[told:]]
    return len(checkpoints)


def backend(name):
    return mock.patch.dict(os.environ, TIPOFF_BACKEND=name)


@contextmanager
def natively():
    """Fails if native code leaves a game to Python, which would hide whatever is wrong with it."""
    left = AssertionError("Native code left a game to Python.")
    with (
        backend("wasm"),
        mock.patch.multiple(BatchPlayer, _in_python=mock.Mock(side_effect=left), _ending=mock.Mock(side_effect=left)),
    ):
        yield


def on_both(work, may_trap=False):
    """What `work` gives, which must be the same, down to 3 against 3.0, in Python and in native code."""
    with backend("python"):
        result = work()
    with backend("wasm") if may_trap else natively():
        assert repr(work()) == repr(result)
    return result


def points(matchup, seed=1, may_trap=False):
    """The home side's points, which must be the same however the game is compiled."""
    verify_every_pass(matchup._pairing.rules)
    scores = {
        matchup.play(seed).home.score,
        matchup.play(seed, explain=True).home.score,
        on_both(lambda: matchup.simulate(1, seed), may_trap).home.score,
        finished(LiveGame(start_of(matchup, seed))).home.score,
    }
    assert len(scores) == 1
    return scores.pop()
