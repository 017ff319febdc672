"""The guard, the folder and the worker."""

import http.client
import logging
import os
import time
from pathlib import Path
from types import SimpleNamespace

import pytest
from nicegui import Client

import long_jobs
from tipoff.errors import FileError, TipoffError
from tipoff_tools.app import folder, problems
from tipoff_tools.app.worker import Cancelled, Job

SOCKET = "/_nicegui_ws/socket.io/?EIO=4&transport=websocket"
UPGRADE = {
    "Connection": "Upgrade",
    "Upgrade": "websocket",
    "Sec-WebSocket-Version": "13",
    "Sec-WebSocket-Key": "MDEyMzQ1Njc4OWFiY2RlZg==",
}


def ask(app, path, headers=(), method="GET"):
    connection = http.client.HTTPConnection("127.0.0.1", app.port, timeout=120)
    try:
        connection.request(method, path, headers=dict(headers))
        return connection.getresponse()
    finally:
        connection.close()


def test_only_the_owner_gets_in_and_only_from_the_apps_own_pages(app):
    first = ask(app, f"/?token={app.token}")
    cookie = first.getheader("set-cookie")
    assert first.status == 200 and "HttpOnly" in cookie and "SameSite=Strict" in cookie
    owner = {"Cookie": cookie.partition(";")[0]}
    for path, headers, welcome in (("/", {}, 200), ("/favicon.ico", {}, 200), (SOCKET, UPGRADE, 101)):
        assert ask(app, path, headers | owner | {"Origin": app.root}).status == welcome
        assert ask(app, path, headers).status == 403
        assert ask(app, path, headers | {"Cookie": f"tipoff-{app.port}=wr\xf6ng"}).status == 403
        assert ask(app, path, headers | owner | {"Origin": "http://127.0.0.1:1"}).status == 403
        assert ask(app, path, headers | owner | {"Sec-Fetch-Site": "same-site"}).status == 403
        assert ask(app, path, headers | owner | {"Host": "other.example"}).status in (403, 421)
    assert ask(app, "/?token=wrong").status == 403
    assert ask(app, "/", owner | {"Content-Length": "60000000"}, "POST").status == 413
    assert list(app.folder.iterdir()) == []


def test_a_port_in_use_and_a_file_for_a_folder_are_explained(app, run):
    assert f"Port {app.port} cannot be used" in run(f"tipoff app --no-browser --port {app.port}").err
    Path("notes").touch()
    assert "`notes` is a file" in run("tipoff app notes --no-browser").err


def test_paths_are_kept_under_the_folder(tmp_path, monkeypatch):
    for name in ("mine/games/a.json", "mine/.hidden/b.json", "other/c.json"):
        (tmp_path / name).parent.mkdir(parents=True)
        (tmp_path / name).touch()
    monkeypatch.chdir(tmp_path / "mine")
    assert folder.inside("games/../games/a.json") == folder.inside(Path.cwd() / "games/a.json") == Path("games/a.json")
    assert folder.unused("games", "../a", ".json") == Path("games/a-2.json")
    outside = ["../other/c.json", tmp_path / "other", "a\0b"]
    if os.name != "nt":
        Path("link").symlink_to(tmp_path / "other")
        Path("link.json").symlink_to(tmp_path / "other/c.json")
        outside += ["link/c.json", "link/new.json", "link.json"]
    for name in outside:
        with pytest.raises(TipoffError, match="keeps to that folder"):
            folder.inside(name)
    assert folder.find("*.json") == [Path("games/a.json")]


def test_a_job_gives_its_progress_and_its_result():
    job = Job(long_jobs.count_to, 3)
    assert (job.wait(), job.progress, job.partial) == (3, ("Counting", 3, 3), 2)


def test_a_jobs_error_arrives_whole():
    with pytest.raises(FileError) as caught:
        Job(long_jobs.fail).wait()
    (finding,) = caught.value.findings
    assert (finding.place.line, finding.message.hints[0].action, caught.value.texts) == (7, "replace", {"a.yaml": "x"})


def test_a_cancelled_job_tidies_up(tmp_path):
    job = Job(long_jobs.linger, tmp_path)
    while not (tmp_path / "begun").exists():
        time.sleep(0.05)
    job.cancel()
    with pytest.raises(Cancelled):
        job.wait()
    assert (tmp_path / "tidied").exists()


def test_drawing_in_a_closed_tab_prints_nothing_at_the_terminal(caplog):
    Client.check_existence(SimpleNamespace(_deleted=True))
    logging.getLogger("nicegui").warning("Something else")
    assert [problems.is_worth_logging(record) for record in caplog.records] == [False, True]


def test_the_frame_in_a_browser(visit):
    page = visit("/nowhere")
    assert "token" not in page.url
    page.get_by_role("heading", name="There is no such page").wait_for()
    page.keyboard.press("Enter")
    page.locator("nav a[aria-current]", has_text="Play").wait_for()
