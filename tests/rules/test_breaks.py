"""The examples must notice when a printed rule is broken.

TIPOFF_BREAKS is how many breaks are tried, shared among the games, and TIPOFF_SEED picks them. `-rP` shows the counts.
"""

import os
import random
from collections import Counter
from pathlib import Path

import pytest

from break_judge import Judge
from breaks import breaks_in
from tipoff.ruleset.folders import open_rules
from tipoff.source.files import DISK
from toys import GAMES, toy, write

BREAKS, SEED = int(os.environ.get("TIPOFF_BREAKS", "500")), os.environ.get("TIPOFF_SEED", "1")
LEAST_CAUGHT = 0.95
HARMLESS = Path(__file__).with_name("harmless_breaks.yaml")


@pytest.mark.deep
@pytest.mark.parametrize("game", GAMES)
def test_the_examples_catch_broken_rules(game):
    breaks, judge = list(breaks_in(open_rules(game))), Judge(game)
    harmless = {(rule.text, now.text) for rule, listed in DISK.yaml(HARMLESS).mapping(game) for now, _ in listed}
    assert harmless <= {(each.rule.text, each.now) for each in breaks}, f"{HARMLESS.name} is out of date."
    random.Random(f"{game} {SEED}").shuffle(breaks)
    counts = Counter(caught=0, survived=0, harmless=0)
    for broken in breaks:
        if counts.total() >= BREAKS / len(GAMES):
            break
        verdict = "harmless" if (broken.rule.text, broken.now) in harmless else judge.verdict(broken)
        if verdict == "survived":
            print(f"Survived: {broken}")
        if verdict != "invalid":
            counts[verdict] += 1
    print(f"{game}: {dict(counts)}")
    assert counts["caught"] >= LEAST_CAUGHT * (counts["caught"] + counts["survived"])


def test_each_kind_of_break_is_made_and_judged(here):
    rules = """
        values:
          bonus: {about: Up 1 or more., is: "1 if home.points > 4 and not neutral else 0"}
          unprinted: {source: ours, is: 7}
        charts:
          worth:
            roll: d6
            rows: {1-3: away, 4-6: home}
          sizes: {over: 1-1, gives: range, rows: {1: 3-3}}
        plays:
          game:
            - let team = roll worth
            - team.points += 5
            - home.points += bonus
            - say: "It is 6 or 7."
        examples:
          five points earn a bonus: {dice: d6 4, run: game(), expect: home.points == 6}
    """
    toy(here, rules)
    write("toy/examples/teams/sample.yaml", (here / "Reds.yaml").read_text())
    judge = Judge("toy")
    assert {each.now: judge.verdict(each) for each in breaks_in(open_rules("toy"))} == {
        "0 if home.points > 4 and not neutral else 0": "caught",
        "2 if home.points > 4 and not neutral else 0": "caught",
        "1 if home.points > 3 and not neutral else 0": "survived",
        "1 if home.points > 5 and not neutral else 0": "caught",
        "1 if home.points > 4 and not neutral else 1": "survived",
        "1 if home.points <= 4 and not neutral else 0": "caught",
        "1 if home.points > 4 or not neutral else 0": "survived",
        "1-3 for 4-6": "caught",
        "2-3": "survived",
        "4-3": "invalid",
        "3-2": "invalid",
        "3-4": "survived",
        "team.points += 4": "caught",
        "team.points += 6": "caught",
        "without team.points += 5": "caught",
        "without home.points += bonus": "caught",
    }
