"""The two editions that the manual writes do what it says."""

import json

import pytest

from manual import fences_of
from saved_tables import as_text, players
from toys import ROOT, toy, write


@pytest.fixture
def edition(run):
    def make(parent, folder):
        assert run(f"tipoff new edition {parent} {folder}").status == 0
        for fence in fences_of((ROOT / "docs/editions.md").read_text("utf-8")):
            if fence.file:
                write(fence.file, fence.text)

    return make


@pytest.mark.deep
def test_an_added_reading_is_settled_by_an_added_field(run, here, edition):
    edition("bankshot", "rim-rockers")
    write(
        "rim-rockers/examples/dunks.yaml",
        """
        format: 1
        examples:
          a dunk goes in only within the Slam range:
            teams: {home: dunkers}
            given: {offense: home, attacker: home.G1}
            dice: d100 69, 2d6 11, d100 50, 2d6 10
            run:
              - resolve_play(offense_section)
              - expect home.score == 0 and home.G1.fga == 1
              - resolve_play(offense_section)
            expect: [home.score == 2, home.G2.slam == 2-7]
        """,
    )
    write("rim-rockers/examples/teams/dunkers.yaml", (here / "dunkers.yaml").read_text("utf-8"))
    assert "1 passed, 0 failed" in run("tipoff test rim-rockers").out


def test_a_replaced_board_keeps_none_of_the_parents_rows(run, edition):
    edition("ptg", "my-boards")
    outcomes = json.loads(run("tipoff odds my-boards first_quarter_board --format json").out)["outcomes"]
    assert [each["rolls"] for each in outcomes] == ["4-11", "12-15", "16-28"]


@pytest.mark.deep
def test_the_recipe_puts_the_new_reading_on_tall_players_alone(run, here, edition):
    edition("bankshot", "rim-rockers")
    rows = [row | {"Ht": "7-0" if row["Pos"] == "C" else "6-2"} for row in players(["AAA", "BBB"])]
    write("players.csv", as_text(rows))
    assert run("tipoff cards make rim-rockers --players players.csv --quick --out made").status == 0
    cards = (here / "made/AAA.yaml").read_text("utf-8").split("  - name: ")[1:]
    assert ["00-02: G Dunk" in card for card in cards] == [row["Pos"] == "C" for row in rows[:13]]


def test_an_edition_can_be_held_to_its_parents_examples(run, here):
    toy(here, "format: 1\nvalues: {stake: 1}\nplays: {game: home.points = stake}")
    write("toy/examples/all.yaml", "format: 1\nexamples: {one point: {run: game(), expect: home.points == 1}}")
    write("toy/examples/teams/sample.yaml", "format: 1\nfor: toy\nid: A\nname: A")
    write("richer/ruleset.yaml", "format: 1\nid: richer\nextends: ../toy\nset: {stake: 2}")
    assert "--inherited runs those of toy" in run("tipoff test richer").err
    assert "0 passed, 1 failed" in run("tipoff test richer --inherited").out
