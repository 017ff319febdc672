"""A two-way chart is printed, compared, weighed and sent to a spreadsheet like any other."""

import json
import re

import pytest

from toys import toy, write

RULES = """
charts:
  contest:
    roll: d6
    columns: [1-2, 3, 4+]
    rows:
      1-2: [Miss, Miss, "In, and one"]
      3-6: [Miss, In, In]
plays:
  game: [let shot = roll contest(3), say: "{shot}"]
"""


@pytest.fixture(autouse=True)
def rules(here):
    toy(here, RULES)
    write(here / "cell.yaml", "format: 1\nfor: toy\nrows: {contest: {6: {3: Miss}}}")


def test_each_column_has_its_odds(run):
    outcomes = json.loads(run("tipoff odds ./toy+cell.yaml contest --format json").out)["outcomes"]
    middle = {each["result"]: each["chance"] for each in outcomes if each["event"] == "column 3"}
    assert middle == {"Miss": "1/2", "In": "1/2"}


def test_a_diff_names_the_row_and_weighs_only_the_column_that_changed(run):
    report = run("rules-diff ./toy ./toy+cell.yaml").out
    assert "+ 6: [Miss, Miss, In]" in report
    assert re.findall(r"column (\S+): In +(\S+) +(\S+)", report) == [("3", "66.7%", "50.0%")]


def test_it_is_printed_as_a_grid_with_a_house_rules_cell_marked(run, here):
    assert run("tipoff print ./toy+cell.yaml --part contest --out page.html").status == 0
    page = (here / "page.html").read_text("utf-8")
    assert re.findall('<th scope="col">(.*?)</th>', page) == ["1-2", "3", "4+"]
    assert '<th scope="row">6</th><td>Miss</td><td><em>Miss</em></td><td>In</td>' in page


@pytest.mark.parametrize("sheet", ["grid.csv", "grid.xlsx"])
def test_it_goes_to_a_spreadsheet_and_back(run, sheet):
    assert run(f"tipoff cards export ./toy+cell.yaml --chart contest --out {sheet}").status == 0
    imported = run(f"tipoff cards import ./toy {sheet} --out back.yaml")
    assert imported.status == 0, imported.err
    assert "differ in" not in run("rules-diff ./toy+cell.yaml ./toy+back.yaml").out
    assert "differ in 1 place" in run("rules-diff ./toy ./toy+back.yaml").out
