"""Kills the table, a league and the app at random moments. What a person was shown is kept, and every file opens."""

import re
import shutil
import time
from pathlib import Path

import pytest

from apps import App, wait_until_live
from browsers import DESKTOP
from depth import chance_for, in_parts, sized
from duel import DUEL, lines, stored
from leagues import League, duel, started
from toys import write

pytestmark = pytest.mark.deep
PART, MOST_THROWS = 25, 4
THROW = re.compile(r"hit (\d+) x")


def begin_a_long_game(sit):
    write("duel/ruleset.yaml", DUEL.replace("repeat 4 times", f"repeat {PART * MOST_THROWS} times"))
    sit("play duel RED.yaml BLU.yaml --seed 1 --own-dice", "1 1")


def hits(told):
    return [int(each) for each in THROW.findall("\n".join(told))]


def some_throws(chance):
    return [(chance.randint(1, 6), chance.randint(1, 6)) for _ in range(chance.randint(1, MOST_THROWS))]


def check_kept(before, throws, shown):
    """The file holds what it held, then at least the throws that were shown, and nothing that was not typed."""
    kept = hits(lines())
    assert len(kept) >= len(before) + shown
    assert kept == [*before, *map(sum, throws)][: len(kept)]


@in_parts(sized(450), PART)
def test_the_table(sit, tries):
    begin_a_long_game(sit)
    for chance in (chance_for("table", number) for number in tries):
        before, throws, printed = hits(lines()), some_throws(chance), ""
        with started("resume game.json") as process:
            while not printed.endswith("> "):
                printed += (letter := process.stdout.read(1))
                assert letter, process.stderr.read()
            process.stdin.write("".join(f"{red} {blue}\n" for red, blue in throws))
            process.stdin.flush()
            time.sleep(chance.uniform(0, 0.02))
            process.kill()
            check_kept(before, throws, shown=len(hits([process.stdout.read()])))
    sit("resume game.json")


@in_parts(sized(450), PART)
def test_a_league(run, tries):
    league = League(run)
    league(f"new {duel(10, hurts=True)} --games 90 --seed 1")
    league("sim")
    journal = Path(f"{league.path}-journal")
    for chance in (chance_for("league", number) for number in tries):
        line = chance.choice(["sim", "sim", *["take-back"] * bool(league.scores)])
        before, twin = league.scores, League(run, shutil.copy(league.path, "twin.league"))
        twin(line)
        verb, *flags = line.split()
        with started(" ".join(["league", verb, str(league.path), *flags])) as process:
            while process.poll() is None and not journal.exists():
                time.sleep(0.0001)
            time.sleep(chance.choice([0, chance.uniform(0, 0.003), chance.uniform(0, 0.03)]))
            process.kill()
            was_told = bool(process.stdout.read().strip())
        fewer, more = sorted((before, twin.scores), key=len)
        assert fewer.items() <= league.scores.items() <= more.items()
        assert not was_told or league.scores == twin.scores


@in_parts(sized(100), PART)
def test_the_app(sit, here, chromium, tries):
    begin_a_long_game(sit)
    for chance in (chance_for("app", number) for number in tries):
        before, throws, app = hits(lines()), some_throws(chance), App(here)
        with chromium.context(DESKTOP, "light") as tabs:
            try:
                page = tabs.new_page()
                page.goto(app.address("/play/table?file=game.json"), timeout=0)
                wait_until_live(page)
                for count, (red, blue) in enumerate(throws, 1):
                    asked = page.get_by_label("red, blue").element_handle(timeout=0)
                    asked.fill(f"{red} {blue}")
                    page.keyboard.press("Enter")
                    if count < len(throws):
                        page.wait_for_function("asked => !asked.isConnected", arg=asked)
                time.sleep(chance.uniform(0, 0.05))
            finally:
                app.process.kill()
                app.process.communicate()
            shown = sum(map(int, page.locator(".points").all_inner_texts()))
        check_kept(before, throws, len(throws) - 1)
        assert sum(stored()["events"][-1]["score"]) >= shown
    sit("resume game.json")
