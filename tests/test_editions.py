"""The two editions that the manual writes do what it says."""

import json

import pytest

from manual import fences_of
from toys import ROOT, write


@pytest.fixture
def edition(run):
    def make(parent, folder):
        assert run(f"tipoff new edition {parent} {folder}").status == 0
        for fence in fences_of((ROOT / "docs/editions.md").read_text("utf-8")):
            if fence.file:
                write(fence.file, fence.text)

    return make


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
