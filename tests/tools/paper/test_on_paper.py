"""What is printed, in a real browser."""

import re

import pytest

from browsers import sheets
from depth import mostly_deep
from tipoff_tools.paper.choosing import Request, choose
from tipoff_tools.paper.document import document
from toys import GAMES

SMALLEST_POINTS = """() => Math.min(...[...document.querySelectorAll(".paper *")]
  .filter((each) => [...each.childNodes].some((node) => node.nodeType === 3 && node.data.trim()))
  .map((each) => parseFloat(getComputedStyle(each).fontSize) * 0.75))"""
CARDS_THAT_GREW = """() => [...document.querySelectorAll(".card")].filter((card) => {
  const planned = parseFloat(getComputedStyle(card).getPropertyValue("--height")) * 96 / 25.4;
  return card.offsetHeight > planned + 1 || card.scrollWidth > card.clientWidth + 1;
}).map((card) => card.querySelector("header").textContent)"""


def page_of(folder, rules, *parts):
    path = folder / f"{rules}.html"
    path.write_text(document(choose(Request(rules, ["GSW", "CLE"], parts=parts)), is_large=False), "utf-8")
    return path


@pytest.fixture(scope="module")
def two_teams(chromium, tmp_path_factory):
    return page_of(tmp_path_factory.mktemp("paper"), "ptg", "cards", "scoresheet")


@pytest.mark.parametrize("rules", mostly_deep(GAMES, "strat"))
def test_no_type_is_under_7_points_and_every_card_fits_its_cut_marks(chromium, tmp_path, rules):
    with chromium.open(page_of(tmp_path, rules, "all")) as page:
        assert round(page.evaluate(SMALLEST_POINTS), 2) >= 7
        assert page.evaluate(CARDS_THAT_GREW) == []


@pytest.mark.parametrize("paper", mostly_deep(["Letter", "A4"], "Letter"))
def test_each_sheet_is_one_page_and_holds_one_team(printer, two_teams, paper):
    printed = sheets(printer.pdf(two_teams, paper))
    assert len(printed) == two_teams.read_text("utf-8").count('<section class="paper')
    of_cards = [each for each in printed if re.search(r"sheet \d of \d", each)]
    assert {("GSW" in each, "CLE" in each) for each in of_cards} == {(True, False), (False, True)}


def test_one_team_can_be_printed_alone_even_without_scripts(chromium, two_teams):
    with chromium.open(two_teams, scripts=False) as page:
        page.get_by_label("What to print").select_option(index=page.locator("option").count() - 1)
        printed = sheets(chromium.printed(page))
    assert printed and all("Cleveland Cavaliers, sheet" in each for each in printed)
