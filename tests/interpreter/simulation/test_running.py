"""The cache, and games in other processes and threads."""

import multiprocessing
import os
import signal
import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor

import pytest

from tipoff import Matchup, TipoffError
from tipoff.simulation.runner import count_workers
from toys import points, toy, write

RULES = """
    layouts: {team_card: {fields: {bonus: number}}}
    values: {stake: 10}
    plays: {game: home.points = stake + home.bonus}
"""
DICE = "plays: {game: [home.points = roll d6 / 7, away.points = roll d6 / 7]}"


@pytest.fixture
def play_again(here, monkeypatch):
    monkeypatch.setenv("TIPOFF_CACHE", str(here / "cache"))
    assert points(toy(here, RULES, "title: Nothing", team="bonus: 1")) == 11
    return lambda: points(Matchup("toy+house0.yaml", "Reds.yaml", "Blues.yaml"))


@pytest.mark.parametrize(
    ("file", "old", "new", "total"),
    [
        ("toy/rules.yaml", "10", "20", 21),
        ("toy/ruleset.yaml", "side.points", "side.points * 2", 22),
        ("house0.yaml", "title: Nothing", "set: {stake: 30}", 31),
        ("Blues.yaml", "bonus: 1", "bonus: 2", 12),
    ],
)
def test_an_edit_to_any_file_takes_effect_at_once(here, play_again, file, old, new, total):
    path = here / file
    before = path.stat()
    path.write_text(path.read_text().replace(old, new))
    os.utime(path, ns=(before.st_atime_ns, before.st_mtime_ns))
    assert play_again() == total


def test_a_new_file_takes_effect_at_once(play_again):
    write("toy/more.yaml", "modifiers: {more: {changes: stake, to: it + 5}}")
    assert play_again() == 16


def test_a_warm_game_needs_no_parser(play_again):
    program = "import sys, tipoff; tipoff.Matchup('toy', 'Reds.yaml', 'Blues.yaml').play(1); print(*sys.modules)"
    cold, warm = (subprocess.check_output([sys.executable, "-c", program], text=True).split() for _ in range(2))
    assert "lark" in cold
    assert not {"lark", "jsonschema", "ruamel.yaml"} & set(warm)


def test_a_damaged_or_unwritable_cache_is_harmless(here, play_again, monkeypatch):
    entries = [path for path in (here / "cache").rglob("*") if path.is_file()]
    assert entries
    for path in entries:
        path.write_bytes(path.read_bytes()[:-9])
    assert play_again() == 11
    monkeypatch.setenv("TIPOFF_CACHE", str(here / "Reds.yaml"))
    assert play_again() == 11


@pytest.mark.parametrize(
    "make", [ThreadPoolExecutor, lambda jobs: ProcessPoolExecutor(jobs, multiprocessing.get_context("spawn"))]
)
def test_any_executor_gives_the_same_result(here, make):
    matchup = toy(here, DICE)
    with make(2) as executor:
        assert matchup.simulate(1100, 3, executor=executor) == matchup.simulate(1100, 3)


def test_a_rule_error_in_a_worker_keeps_its_place(here):
    with pytest.raises(TipoffError, match=r"rules.yaml:1:.*divides by zero"):
        toy(here, "plays: {game: home.points = 1 / away.points}").simulate(600, 1, jobs=2)


def test_a_worker_that_dies_is_an_error_and_not_a_short_count(here):
    def kill_the_workers(_):
        for worker in multiprocessing.active_children():
            worker.kill()

    with pytest.raises(TipoffError, match="worker process died"):
        toy(here, DICE).simulate(500_000, 1, jobs=2, progress=kill_the_workers)


def test_an_interrupted_run_leaves_no_workers(here):
    with pytest.raises(KeyboardInterrupt):
        toy(here, DICE).simulate(500_000, 1, jobs=2, progress=lambda _: signal.raise_signal(signal.SIGINT))
    assert not multiprocessing.active_children()


def test_fractions_add_up_alike_for_any_number_of_jobs(here):
    matchup = toy(here, DICE)
    assert len({repr(matchup.simulate(1100, 3, jobs=jobs).as_json()) for jobs in (1, 2, 3)}) == 1


def test_only_a_few_batches_are_out_at_once_and_an_executor_is_left_running(here):
    class Counting(ThreadPoolExecutor):
        submitted = 0

        def submit(self, *args):
            self.submitted += 1
            return super().submit(*args)

    with Counting(1) as executor:
        with pytest.raises(KeyboardInterrupt):
            toy(here, DICE).simulate(10**9, 1, executor=executor, progress=lambda _: signal.raise_signal(signal.SIGINT))
        assert executor.submitted <= os.cpu_count() + 1
        assert executor.submit(abs, -1).result() == 1


@pytest.mark.parametrize(("platform", "workers"), [("win32", 61), ("linux", 100)])
def test_windows_is_asked_for_no_more_workers_than_it_can_wait_on(monkeypatch, platform, workers):
    monkeypatch.setattr(sys, "platform", platform)
    assert count_workers(100, is_long=True, most=1000) == workers
