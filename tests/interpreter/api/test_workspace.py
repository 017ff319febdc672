"""A workspace checks text that is not saved, and answers questions about a position in it."""

import textwrap
from pathlib import Path

import pytest

from tipoff.api.workspace import Workspace
from toys import MANIFEST, write

RULES = """format: 1
labels: {mood: [calm, wild]}
layouts:
  player_card: {fields: {skill: {type: number, default: 0, about: How good.}}}
values:
  bonus: {about: Added to every score., is: 2}
  temper: {gives: mood, is: calm}
events: {scored: A point.}
plays:
  game:
    - let star = home.roster[1]
    - if temper is calm: home.points = bonus + star.skill + roll d6
    - announce scored
"""
HEAD = "format: 1\nfor: toy\n"
MINE, CHAPTER = Path("mine.yaml"), Path("toy/rules.yaml")


@pytest.fixture(autouse=True)
def game(here):
    write("toy/ruleset.yaml", MANIFEST)
    write(CHAPTER, RULES)


def typed(text, path=MINE):
    """A workspace with the text unsaved, and the position of the `|` in it."""
    before, after = textwrap.dedent(text).split("|")
    position = path, before.count("\n") + 1, len(before) - before.rfind("\n")
    return Workspace({path: before + after}), position


def spots(places):
    return [(Path(place.file).name, place.line, place.column) for place in places]


def found(workspace, path):
    return [(Path(each.place.file).name, each.place.line, each.code) for each in workspace.check([path]).findings]


def test_a_new_file_is_checked_without_being_saved():
    workspace = Workspace({MINE: HEAD + "set: {bonsu: 3}"})
    assert found(workspace, MINE) == [("mine.yaml", 3, "missing-target")]
    workspace.edit(MINE, HEAD + "set: {bonus: 3}")
    assert found(workspace, Path()) == []
    assert workspace.check([Path()]).files == 3
    assert not MINE.exists()


def test_a_buffer_can_break_a_saved_file_until_it_is_closed():
    write(MINE, HEAD + "set: {bonus: 3}")
    workspace = Workspace({CHAPTER: RULES.replace("bonus", "extra")})
    assert found(workspace, MINE) == [("mine.yaml", 3, "missing-target")]
    assert found(Workspace(), MINE) == []
    workspace.close(CHAPTER)
    assert found(workspace, MINE) == []


def test_a_whole_rule_set_may_be_unsaved():
    workspace = Workspace({Path("new/ruleset.yaml"): MANIFEST, Path("new/deep/rules.yaml"): RULES + "    - nope()"})
    assert found(workspace, Path("new")) == [("rules.yaml", 14, "unknown-name")]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("= bonus", "= bo|nus", ("bonus", "value", "Added to every score.", "number", [("rules.yaml", 6, 3)])),
        ("bonus:", "|bonus:", ("bonus", "value", "Added to every score.", "", [("rules.yaml", 6, 3)])),
        (".skill", ".skill|", ("skill", "field", "How good.", "number", [("rules.yaml", 4, 26)])),
        ("is calm", "is c|alm", ("calm", "label", "", "mood", [("rules.yaml", 2, 10)])),
        ("+ star", "+ s|tar", ("star", "local", "", "player", [])),
        ("roll d6", "roll |d6", ("d6", "dice", "", "", [("ruleset.yaml", 3, 8)])),
    ],
)
def test_a_name_says_what_it_is_and_where_it_is_defined(old, new, expected):
    workspace, position = typed(RULES.replace(old, new), CHAPTER)
    symbol = workspace.symbol_at(*position)
    assert (symbol.name, symbol.kind, symbol.about, symbol.type, spots(symbol.places)) == expected


def test_a_word_in_a_remark_or_beyond_the_end_is_nothing():
    workspace, position = typed(HEAD + "title: A bigger bo|nus\nset: {bonus: 3}")
    assert workspace.symbol_at(*position) is None
    assert workspace.symbol_at(MINE, 99, 99) is None
    assert workspace.uses(Path("absent.yaml"), 1, 1) == []


def test_a_change_leads_to_the_definition_and_to_its_uses():
    workspace, position = typed(HEAD + "set:\n  bon|us: 3")
    assert spots(workspace.symbol_at(*position).places) == [("rules.yaml", 6, 3), ("mine.yaml", 4, 3)]
    assert spots(workspace.uses(*position)) == [("mine.yaml", 4, 3), ("rules.yaml", 12, 40)]


def test_uses_are_found_in_other_house_rules_but_a_namesake_is_not_one():
    workspace, position = typed(RULES.replace("bonus:", "bo|nus:"), CHAPTER)
    workspace.edit(MINE, HEAD + "modifiers: {more: {changes: bonus, to: it + 1}}")
    workspace.edit(Path("own.yaml"), HEAD + "values: {bonus: 1, twice: bonus * 2}")
    uses = workspace.uses(*position, among=[MINE, Path("own.yaml")])
    assert spots(uses) == [("mine.yaml", 3, 29), ("rules.yaml", 12, 40)]


@pytest.mark.parametrize(
    "text",
    ['values:\n  a: bo|nus + 1\n  b: "never closed', "values:\n  a: [bo|nus + ", "values:\n  a: (bo|nus +"],
)
def test_a_name_is_known_in_a_file_that_does_not_parse(text):
    workspace, position = typed(HEAD + text)
    assert workspace.check([MINE]).findings
    assert spots(workspace.symbol_at(*position).places) == [("rules.yaml", 6, 3)]


@pytest.mark.parametrize(
    ("text", "offered", "not_offered"),
    [
        ("|", {"set", "values"}, {"bonus"}),
        ("set:\n  bo|", {"bonus", "temper"}, {"values"}),
        ("set:\n  temper: |", {"calm", "wild"}, {"bonus"}),
        ("values:\n  a: max(1, bo|", {"bonus", "home"}, {"skill", "star", "game"}),
        ("values:\n  a: home.|", {"points", "roster"}, {"skill", "bonus"}),
        ("values:\n  a: count(each p in home.roster where p.|", {"skill", "team"}, {"points"}),
        ("reactions:\n  r: {on: |", {"scored"}, {"bonus"}),
        ("modifiers:\n  m:\n    changes: |", {"bonus"}, {"scored"}),
        ("plays:\n  p:\n    - let mine = 1\n    - if mi|", {"mine", "bonus"}, {"star"}),
        ("plays:\n  p:\n    - ga|", {"game"}, {"scored"}),
        ('plays:\n  p:\n    - say: "Well done {home.|', {"points"}, {"bonus"}),
        ("title: [broken\nvalues:\n  a: home.|", {"points"}, {"bonus"}),
        ("id: A\nname: A\nplayers:\n  - name: B\n    sk|", {"skill"}, {"bonus"}),
    ],
)
def test_what_may_stand_at_a_position(text, offered, not_offered):
    workspace, position = typed(HEAD + text)
    choices = set(workspace.complete(*position).choices)
    assert offered <= choices
    assert not not_offered & choices


def test_a_choice_is_typed_over_the_whole_word():
    workspace, position = typed(HEAD + "values:\n  a: 1 + bo|xx + 2")
    place = workspace.complete(*position).place
    assert (place.line, place.column, place.stop) == (4, 10, (4, 14))
