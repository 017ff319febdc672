"""Real processes, on a real pseudo-terminal."""

import os
import re
import signal
import sys
from contextlib import closing
from pathlib import Path

import pexpect
import pytest

from duel import stored
from toys import write

resource = pytest.importorskip("resource", reason="Windows has no pseudo-terminal")

TIPOFF = ["-c", "from tipoff_tools.cli.main import main; main()"]
HOME = "play duel RED.yaml BLU.yaml --seed 1 --coach home"
PROMPT = r"\] > "


def spawn(command, preexec_fn=None, **settings):
    env = {name: value for name, value in os.environ.items() if name not in ("NO_COLOR", "COLUMNS", "FORCE_COLOR")}
    env |= {"TERM": "xterm", **settings}
    words = [*TIPOFF, *command.split()]
    return closing(
        pexpect.spawn(sys.executable, words, env=env, dimensions=(24, 80), timeout=120, preexec_fn=preexec_fn)
    )


def type_in(child, *keys):
    """Gives all that was shown, up to the prompt after the last."""
    shown = b""
    for key in (*keys, None):
        child.expect(PROMPT)
        shown += child.before
        if key is not None:
            child.sendline(key)
    return shown


def finish(child):
    child.expect(pexpect.EOF)
    child.wait()
    assert b"Traceback" not in child.before
    return child.before


@pytest.mark.parametrize("ending", [signal.SIGKILL, signal.SIGHUP])
def test_a_kill_or_a_closed_terminal_loses_nothing(sit, ending):
    sit(HOME, "bold; twice;; run end")
    straight = stored()
    with spawn(f"{HOME} --save killed.json") as child:
        type_in(child, "bold", "twice", "")
        child.kill(ending)
        finish(child)
    with spawn("resume killed.json") as child:
        assert b"BLU standing orders: pose bold" in type_in(child, "run end")
        child.sendline("")
        assert b"Total" in finish(child)
    assert child.exitstatus == 0
    assert stored("killed.json") == straight


@pytest.mark.parametrize("key", ["c", "d"])
def test_control_c_and_control_d_leave_the_game_saved(sit, key):
    with spawn(f"{HOME} --save game.json") as child:
        type_in(child, "bold")
        child.sendcontrol(key)
        assert b"tipoff resume game.json" in finish(child)
    assert child.exitstatus == 0
    assert len(stored()["stops"]) == 1


def test_a_full_disk_keeps_the_step_before(sit):
    sit(HOME, ";")
    before = Path("game.json").read_bytes()
    room = len(before) + 20
    with spawn("resume game.json", lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (room, room))) as child:
        child.expect(PROMPT)
        child.sendline("run end")
        assert b"cannot be saved" in finish(child)
    assert child.exitstatus == 2
    assert Path("game.json").read_bytes() == before


def test_there_is_colour_unless_it_is_turned_off(sit):
    with spawn(HOME) as child:
        assert re.search(rb"\x1b\[[0-9;]+m", type_in(child, ""))
    with spawn(HOME, NO_COLOR="1") as child:
        assert not re.search(rb"\x1b\[[0-9;]*m", type_in(child, ""))


def test_a_console_without_accents_gets_plain_letters(sit):
    write("BLU.yaml", "format: 1\nfor: duel\nid: BLU\nname: Šibenik 青\n")
    with spawn(HOME, PYTHONIOENCODING="ascii", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0") as child:
        shown = type_in(child, b"\xe9\xff", "")
    assert b"RED at Sibenik ?" in shown
    assert b"stand careful" in shown
