"""What the tools may ask of checked rules."""

from fractions import Fraction

import pytest

from tipoff.api.definitions import Inspector
from tipoff.api.rules import load_rules
from toys import MANIFEST, write

RULES = """
format: 1
values: {stake: 2}
modifiers: {doubled: {changes: stake, when: neutral, to: it * 2}}
charts:
  rolled: {roll: d6, gives: number, rows: {1-2: 0, 3-6: 1}}
  read: {over: 0-1, gives: number, rows: {0: 5, 1: 7}}
  worded: {over: 0-1, gives: number, rows: {0: 1, 1: 2}}
plays:
  game:
    - home.points += read[roll rolled] * stake
    - say: "{worded[0]}"
    - resign()
  resign: end game
"""


@pytest.fixture
def inspector(here):
    write("toy/ruleset.yaml", MANIFEST)
    write("toy/rules.yaml", RULES)
    return Inspector(load_rules("toy"))


def names(definitions):
    return [each.name for each in definitions]


def test_a_chart_gives_each_result_with_its_rolls_and_chance(inspector):
    rows = inspector.rows(*inspector.book.called("rolled"))
    found = [(text, rows.printed(rolls), rows.chance(rolls)) for text, rolls in rows.by_result().values()]
    assert found == [("0", "1-2", Fraction(1, 3)), ("1", "3-6", Fraction(2, 3))]


def test_a_chart_that_only_words_a_line_is_not_in_play(inspector):
    assert names(inspector.charts_in_play()) == ["rolled", "read"]


def test_who_names_a_value_and_who_acts_on_it(inspector):
    (stake,) = inspector.book.called("stake")
    assert names(inspector.named_by(stake)) == ["doubled", "game"]
    assert names(inspector.acting_on(stake)) == ["doubled"]


def test_a_play_may_end_only_those_round_it(inspector):
    assert [inspector.plays_ended(each) for each in inspector.book.of_kind("play")] == [[], ["game"]]
