"""A player takes an `inherited` field from the team that his card comes from."""

from pathlib import Path

import pytest

from tipoff import Matchup, TipoffError
from tipoff_tools.cards.editing.drafts import Draft
from tipoff_tools.cards.editing.team_editor import TeamEditor
from toys import said, toy, write

RULES = """
    format: 1
    id: vintage
    title: Vintage
    layouts:
      team_card:
        fields:
          year: {type: number or none, printed: first year}
      player_card:
        fields:
          year: {type: number or none, printed: first year, inherited: true}
    plays:
      game:
        - for p in home.roster:
            - say: "{p.name} {p.year}"
    report: {score: 0}
"""


@pytest.fixture(autouse=True)
def clubs(here):
    write("vintage/ruleset.yaml", RULES)
    write("old.yaml", team("OLD", 1972, "{name: Ann}", "{name: Bo, year: 1960}", "{name: Cy}"))
    write("new.yaml", team("NEW", 2023, "{name: Di}", "{card: OLD/Ann}", "{card: OLD/Bo}", "{card: OLD/Cy, year: 5}"))


def team(name, year, *players):
    return f"format: 1\nfor: vintage\nid: {name}\nname: {name}\nfirst year: {year}\nplayers: [{', '.join(players)}]\n"


def years(home):
    return said(Matchup("./vintage", "old.yaml", home))


def test_a_card_has_its_teams_unless_it_gives_its_own():
    assert years("old.yaml") == ["Ann 1972", "Bo 1960", "Cy 1972"]


def test_a_borrowed_card_keeps_its_lenders():
    assert years("new.yaml") == ["Di 2023", "Ann 1972", "Bo 1960", "Cy 5"]


def test_gathering_writes_it_only_where_it_differs_from_the_teams(run, here):
    assert run("tipoff cards gather ./vintage new.yaml --out best").status == 0
    assert (here / "best/NEW.yaml").read_text("utf-8").count("2023") == 1
    assert years("best/NEW.yaml") == ["Di 2023", "Ann 1972", "Bo 1960", "Cy 5"]


def test_a_card_that_is_copied_in_the_editor_keeps_it():
    path = Path(write("mine.yaml", team("MY", 2000, "{name: Ed}")))
    text = path.read_text("utf-8")
    editor = TeamEditor(Draft("./vintage", path, text, text))
    editor.add_copy(Path("old.yaml"), "Cy")
    editor.save()
    assert years("mine.yaml") == ["Ed 2000", "Cy 1972"]


@pytest.mark.parametrize(
    ("layouts", "words"),
    [
        ("player_card: {fields: {year: {type: number or none, inherited: true}}}", "no `year` of the same type"),
        ("player_card: {fields: {year: {type: number, inherited: true}}}", "that may be left out"),
        ("team_card: {fields: {year: {type: number or none, inherited: true}}}", "Only a player's field"),
    ],
)
def test_a_field_with_nothing_to_inherit_is_refused(here, layouts, words):
    with pytest.raises(TipoffError, match=words):
        toy(here, f"layouts: {{{layouts}}}\nplays: {{game: nothing}}\n")
