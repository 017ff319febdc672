"""No file is overwritten unasked, or left half written."""

import os

import pytest

from tipoff.errors import TipoffError
from tipoff_tools.files import saving


def test_text_and_bytes_are_saved_under_nested_names(tmp_path):
    saving.save(tmp_path / "site", {"a.txt": "é\n", "teams/a.txt": b"\x00"}, replace=False)
    saved = {str(path.relative_to(tmp_path)): path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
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
        raise OSError("No space left on device")

    (tmp_path / "league").write_text("kept")
    monkeypatch.setattr(os, "fsync", fail)
    with pytest.raises(OSError, match="No space"):
        saving.save_file(tmp_path / "league", "new", replace=True)
    assert [path.read_text() for path in tmp_path.iterdir()] == ["kept"]


def test_a_replaced_file_keeps_its_links_and_permissions(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.touch(0o600)
    link.symlink_to(real)
    saving.save_file(link, "new", replace=True)
    assert (link.is_symlink(), real.read_text(), real.stat().st_mode & 0o777) == (True, "new", 0o600)
