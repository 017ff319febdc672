"""The sentence at the table, with `--explain`, on a page and in a league."""

import json
import re
from pathlib import Path

import pytest
from bs4 import BeautifulSoup

from toys import toy

RULES = """
layouts:
  team_card:
    fields:
      aim: {type: column of number, printed: Aim, roll: d6}
plays:
  game:
    - repeat 2 times: turn()
  turn:
    - if away.aim[roll d6] > 0: [away.points += 1, say: Hit.]
    - else: [home.points += 1, say: Wide.]
    - say: Next.
at_the_table: {pauses_before: turn}
"""
PLAY = "play ./toy Reds.yaml Blues.yaml --seed 1"
HIT = "Hit. Reds rolled 5, which reads 1 on their Aim column. => Reds, Aim, row 4-6: 1 [Reds.yaml:5] rule: turn"


@pytest.fixture(autouse=True)
def game(here):
    toy(here, RULES, team="Aim: {1-3: 0, 4-6: 1}")


def test_why_gives_the_sentence_and_the_cell_and_keeps_the_trace_folded(sit):
    said = sit(f"{PLAY} --own-dice", "5; why").said
    assert HIT in said and "`why all`" in said and "dice: d6 5" not in said


@pytest.mark.parametrize("typed", ["why all", "why all 2", "WHY 2 All"])
def test_why_all_unfolds_the_trace(sit, typed):
    said = sit(f"{PLAY} --own-dice", f"5; {typed}").said
    assert said.index(HIT) < said.index("dice: d6 5 [rules.yaml:")


def test_a_table_that_explains_gives_the_sentence_with_its_line(sit):
    assert HIT in sit(f"{PLAY} --own-dice --explain", "5").said


def test_explain_puts_the_trace_beneath_the_sentence(run):
    assert re.search(
        r"\n( +)Reds rolled .*\n\1=> Reds, Aim.*\n\1rule: turn.*\n\1  dice: d6", run(f"tipoff {PLAY} --explain").out
    )
    assert "which reads" not in run(f"tipoff {PLAY}").out


def test_a_saved_game_holds_no_sentences_and_explains_itself_again(sit):
    sit(f"{PLAY} --own-dice", "5; 2; quit")
    assert "which reads" not in Path("game.json").read_text("utf-8")
    assert HIT in sit("resume game.json --explain").said
    assert not any("why" in event for event in json.loads(sit("resume game.json --format json").out)["events"])


def test_a_page_shows_the_sentence_and_folds_the_marked_cell_and_the_trace(sit):
    sit(f"{PLAY} --own-dice", "5; 2; quit")
    hit, wide = BeautifulSoup(sit("resume game.json --format html").out, "html.parser").select("details.scoring")
    assert hit.summary.select_one(".why").string == "Reds rolled 5, which reads 1 on their Aim column."
    assert [each.get_text(" ") for each in hit.select(".dice span, .cell tr")] == ["5 d6", "1-3 0", "4-6 1"]
    assert [each.select_one("tr:has(mark) th").string for each in (hit, wide)] == ["4-6", "1-3"]
    assert "d6 5" in hit.select_one("details.trace:not([open])").get_text()


def test_a_league_keeps_the_sentences_of_a_game_that_was_played_at_the_table(sit):
    sit("league new my.league ./toy --teams Reds.yaml,Blues.yaml --games 2 --seed 1")
    sit("league play my.league --own-dice", "5; 2; quit")
    sit("league report my.league --out site")
    page = BeautifulSoup(Path("site/pages/game-1.html").read_text("utf-8"), "html.parser")
    assert [each.string for each in page.select(".play mark")] == ["1", "0"]
    assert page.select_one(".why").string.endswith(" rolled 5, which reads 1 on their Aim column.")
