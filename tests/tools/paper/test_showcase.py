"""One card or chart, with a cell lit."""

from dataclasses import replace

import pytest
from bs4 import BeautifulSoup

from tipoff.model.why import Cell
from tipoff_tools.paper.showcase import Showcase, style
from toys import toy

RULES = """
labels: {slot: [front], result: [hit, miss]}
layouts:
  player_card:
    fields:
      aim: {type: range, printed: Aim}
      hunch: {type: number, default: 1, paper: none}
      near: {type: column of result, roll: d6}
      far: {type: column of result, roll: d6}
      long: {type: column of result, roll: d6}
      gain: {type: column of number, roll: d6}
  trick_card: {fields: {bonus: number}}
decks:
  tricks: {layout: trick_card, piles: {stack: }, cards: {1: {bonus: 4}, 2: {bonus: 7}}}
charts:
  weather: {roll: d6, rows: {1: {text: Rain.}, 2-6: {text: Fine.}}}
  duel: {roll: d6, columns: [A, B], rows: {1-4: [1, 2], 5-6: [3, 4]}}
plays:
  game: [roll weather, home.points += roll duel(A)]
"""
ALL_HIT = "{1-6: hit}"
TEAM = f"""
players:
  - {{name: Ann, Aim: 1-4, near: {ALL_HIT}, far: {{1-5: hit, 6: miss}}, long: {ALL_HIT}, gain: {{1-2: 0, 3-6: 9}}}}
"""
SOME_CELL = Cell("title", "label", "value", "file", 1)


@pytest.fixture
def showcase(here):
    pairing = toy(here, RULES, team=TEAM)._pairing
    return Showcase(pairing.rules, pairing.paths)


@pytest.mark.parametrize(
    ("address", "lit"),
    [
        ({"team": "Reds", "player": "Ann", "field": "aim"}, ["Aim 1-4"]),
        ({"team": "Reds", "player": "Ann", "field": "far", "key": 6}, ["miss"]),
        ({"team": "Reds", "player": "Ann", "field": "gain", "key": 4}, ["3-6", "9"]),
        ({"team": "Reds", "player": "Ann", "field": "hunch"}, []),
        ({"deck": "tricks", "card": "2", "field": "bonus"}, ["bonus 7"]),
        ({"chart": "weather", "key": 1}, ["1 Rain. 16.7%"]),
        ({"chart": "duel", "field": "B", "key": 5}, ["4"]),
    ],
)
def test_only_that_cell_is_lit(showcase, address, lit):
    drawn = BeautifulSoup(showcase.lit(replace(SOME_CELL, **address)), "html.parser")
    assert len(drawn.select(".card, .table-chart")) == 1
    assert [each.get_text(" ") for each in drawn.select(".lit")] == lit


def test_a_card_may_be_drawn_with_nothing_lit(showcase):
    drawn = BeautifulSoup(showcase.card("Blues", "Ann"), "html.parser")
    assert (drawn.h3.string, drawn.b.string, drawn.select(".lit")) == ("Ann", "Blues", [])
    assert showcase.card("Blues", "Nobody") == ""


def test_its_style_leaves_the_rest_of_a_page_alone():
    assert ".lit" in style() and "@page" not in style() and "main" not in style()
