"""No file is overwritten unasked, or left half written."""

import errno
import os
import subprocess
import sys
from pathlib import Path

import pytest

from leagues import League, duel, started
from tipoff.errors import TipoffError
from tipoff_tools.files import locking, saving


def test_text_and_bytes_are_saved_under_nested_names(tmp_path):
    saving.save(tmp_path / "site", {"a.txt": "é\n", "teams/a.txt": b"\x00"}, replace=False)
    saved = {path.relative_to(tmp_path).as_posix(): path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    assert saved == {"site/a.txt": b"\xc3\xa9\n", "site/teams/a.txt": b"\x00"}


@pytest.mark.parametrize(
    ("name", "problem"),
    [("old", "exists already"), ("old/new", "is a file"), ("folder", "is a folder"), ("../new", "outside")],
)
def test_nothing_is_saved_if_one_file_cannot_be(tmp_path, name, problem):
    (tmp_path / "old").write_text("kept")
    (tmp_path / "folder").mkdir()
    with pytest.raises(TipoffError, match=problem):
        saving.save(tmp_path, {"first": "", name: ""}, replace=False)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["folder", "old"]


def test_a_full_disk_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def fail(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    (tmp_path / "league").write_text("kept")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match=r"No space.*league'$"):
        saving.save_file(tmp_path / "league", "new", replace=True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such permissions, and Wine makes no links")
def test_a_replaced_file_keeps_its_links_and_permissions(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    saving.save_file(link, "new", replace=True)
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o600)


def refusing(monkeypatch, method, is_refused):
    """As Windows does, for a file that Excel holds or a folder that is read-only. Tests may run as root."""
    usual = getattr(Path, method)

    def refuse(path, *more, **named):
        if is_refused(path, *more):
            raise PermissionError(errno.EACCES, "Permission denied", str(path))
        return usual(path, *more, **named)

    monkeypatch.setattr(Path, method, refuse)


def test_a_file_that_is_held_open_is_named_before_any_is_replaced(run, monkeypatch):
    league = League(run)
    league(f"new {duel(2)} --games 2")
    league("report --out site")
    league("sim")
    front, held = Path("site/index.html").read_bytes(), Path("site/csv/schedule.csv")
    refusing(monkeypatch, "open", lambda path, mode="r", *_: path == held and "+" in mode)
    assert f"{held} cannot be used: Permission denied. Close it if Excel" in league.refusal(
        "report --out site --replace"
    )
    assert Path("site/index.html").read_bytes() == front


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows lets a program keep others from a file")
def test_a_file_that_is_held_as_excel_holds_it_is_found_at_once(tmp_path):
    import _winapi

    (tmp_path / "box.csv").touch()
    others_may_read = 1
    handle = _winapi.CreateFile(
        str(tmp_path / "box.csv"), _winapi.GENERIC_WRITE, others_may_read, 0, _winapi.OPEN_EXISTING, 0, 0
    )
    try:
        with pytest.raises(PermissionError, match=r"box\.csv"):
            saving.check_room(tmp_path, ["box.csv"], replace=True)
    finally:
        _winapi.CloseHandle(handle)


def test_a_file_that_is_taken_hold_of_at_the_last_moment_is_named_too(tmp_path, monkeypatch):
    refusing(monkeypatch, "replace", lambda *_: True)
    for save in (lambda: saving.save(tmp_path, {"a": ""}, True), lambda: saving.save_file(tmp_path / "a", "", True)):
        with pytest.raises(PermissionError) as refused:
            save()
        assert refused.value.filename == str(tmp_path / "a") and not list(tmp_path.iterdir())


@pytest.mark.parametrize(
    ("line", "named"), [("season duel --out shut/new", "shut/new/index.html"), ("league new shut/a duel", "shut/a")]
)
def test_a_read_only_folder_is_found_before_the_work(run, monkeypatch, line, named):
    duel(2)
    Path("duel/cards/club/a.yaml").write_text("format: 1\nfor: duel\nid: A\nname: A\nplayers: a mistake found later")
    Path("shut").mkdir()
    refusing(monkeypatch, "mkdir", lambda path, *_: path.parent.name == "shut")
    assert run(f"tipoff {line}").err.startswith(f"error: {Path(named)} cannot be used: Permission denied.")


def test_a_workbook_that_the_disk_has_no_room_for_gives_only_a_message(here, monkeypatch):
    resource = pytest.importorskip("resource")
    monkeypatch.setenv("PYTHONDONTWRITEBYTECODE", "1")  # Python would keep a module that the limit had cut short.
    line = "cards export legends --out all.xlsx"
    with started(line, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (2000, 2000))) as process:
        _, err = process.communicate()
    assert (err, list(here.iterdir())) == ("error: all.xlsx cannot be used: File too large.\n", [])


def test_the_next_run_clears_the_draft_of_one_that_was_killed(run):
    league = League(run)
    league(f"new {duel(2)} --games 2")
    dies = "import os, pathlib; os.environ['TIPOFF_CACHE'] = ''; pathlib.Path.replace = lambda *_: os._exit(9)"
    with started(f"league report {league.path} --out site", dies) as process:
        process.communicate()
    assert len(list(Path("site").glob(".*"))) == 1
    league("report --out site")
    assert list(Path("site").glob(".*")) == []


def test_a_save_leaves_other_hidden_folders_alone(tmp_path):
    theirs = [tmp_path / name for name in (".versions/1", ".versions/2", ".obsidian/app.json")]
    for path in theirs:
        path.parent.mkdir(exist_ok=True)
        path.touch()
    saving.save_file(tmp_path / "a", "", replace=False)
    assert all(path.exists() for path in theirs)


@pytest.mark.parametrize(
    "save",
    [
        lambda path: saving.save(path.parent, {"first": "", path.name: "mine"}, replace=False),
        lambda path: saving.save_file(path, "mine", replace=False),
        lambda path: saving.save_unless_changed(path, "mine", None),
    ],
)
def test_what_another_program_writes_during_a_save_is_kept(tmp_path, monkeypatch, save):
    monkeypatch.setattr(os, "fsync", lambda _: (tmp_path / "a").write_text("theirs"))
    with pytest.raises(TipoffError, match=r"exists already|Something else has changed"):
        save(tmp_path / "a")
    assert [path.read_text() for path in tmp_path.iterdir()] == ["theirs"]


def test_a_file_that_is_held_for_a_moment_is_saved_all_the_same(tmp_path, monkeypatch):
    is_held = iter([True, False])
    refusing(monkeypatch, "replace", lambda *_: next(is_held))
    saving.save_unless_changed(tmp_path / "a", "mine", None)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


COUNTS = """
import pathlib, sys
from tipoff_tools.files import locking, saving
path, added = pathlib.Path(sys.argv[1]), 0
print(flush=True), input()
while added < 40:
    try:
        stamp = saving.stamp_of(path)
        saving.save_unless_changed(path, path.read_text() + "x", stamp)
        added += 1
    except (saving.Changed, PermissionError):  # Windows will not replace a file while another is reading it.
        pass
"""


def test_processes_that_add_to_one_file_lose_nothing_and_leave_nothing(tmp_path):
    (tmp_path / "count").touch()
    command = [sys.executable, "-c", COUNTS, tmp_path / "count"]
    racers = [subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) for _ in range(3)]
    for racer in racers:
        racer.stdout.readline()
    for racer in racers:
        print(file=racer.stdin, flush=True)
    for racer in racers:
        racer.communicate()
    assert [path.read_text() for path in tmp_path.iterdir()] == ["x" * 3 * 40]


def test_a_save_waits_its_turn_and_a_killed_one_gives_it_up(tmp_path, monkeypatch):
    holds = "import pathlib, sys; from tipoff_tools.files.saving import draft_folder\n"
    holds += "with draft_folder(pathlib.Path(sys.argv[1])): print(flush=True), input()"
    with subprocess.Popen(
        [sys.executable, "-c", holds, tmp_path], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as holder:
        holder.stdout.readline()
        with monkeypatch.context() as patched, pytest.raises(TipoffError, match="Another Tipoff is still saving"):
            patched.setattr(locking, "PATIENCE_SECONDS", 0.05)
            saving.save_file(tmp_path / "a", "", replace=False)
        holder.kill()
    saving.save_file(tmp_path / "a", "", replace=False)
    assert [path.name for path in tmp_path.iterdir()] == ["a"]
