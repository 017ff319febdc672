import re

import pytest
from bs4 import BeautifulSoup

from depth import mostly_deep
from tipoff_tools.paper.measuring import line_count
from tipoff_tools.paper.sizing import SHEET
from toys import GAMES, toy, write

HOSTILE = "<script>alert(1)</script>"
RULES = """
    labels:
      slot: [front]
    layouts:
      player_card:
        fields:
          aim: {type: range, printed: Aim, paper: Throwing}
          age: {type: number, printed: Age, paper: foot}
          hunch: {type: number, default: 987, paper: none}
      trick_card:
        fields: {bonus: number}
    decks:
      tricks:
        layout: trick_card
        piles:
          hand:
        cards:
          1-2: {bonus: 4}
          3: {bonus: 7}
    charts:
      weather:
        roll: d6
        source: ours
        rows:
          1: {text: Rain stops play., do: "award(home, 2, true)"}
          2-3: {text: Fine.}
          4-6: {text: Fine.}
    plays:
      game: [roll weather, home.points += 1]
      award:
        paper: "{worth} to the {team}, {'doubled' if twice else 'once'}"
        given: {team: side, worth: number, twice: flag}
        do: team.points += worth * (2 if twice else 1)
"""


@pytest.fixture
def game(here):
    toy(here, RULES, team=f"players: [{{name: Guard One, Aim: 1-4, Age: 31}}, {{name: '{HOSTILE}', Aim: 2, Age: 9}}]")


@pytest.fixture
def printed(run):
    def page(words):
        result = run(f"tipoff print {words}")
        assert result.status == 0, result.err
        return BeautifulSoup(result.out, "html.parser")

    return page


def rows(chart):
    return [[" ".join(cell.get_text().split()) for cell in row.select("th, td")] for row in chart.select("tr")]


def test_a_card_is_laid_out_as_its_layout_says(game, printed):
    card = printed("toy Reds.yaml --player guard").select_one(".card")
    assert card.h3.string == "Guard One"
    assert [each.string for each in card.select("h4, dt, dd")] == ["Throwing", "Aim", "1-4"]
    assert card.select_one(".foot p").string == "Age 31"
    assert "987" not in card.get_text()


@pytest.mark.deep
def test_a_page_is_the_same_with_a_cold_cache_or_a_warm_one(run, here, monkeypatch):
    monkeypatch.setenv("TIPOFF_CACHE", str(here / "cache"))
    cold, warm = (run("tipoff print strat GSW CLE --part all").out for _ in range(2))
    assert cold == warm != ""


def test_a_users_text_stays_text(game, printed):
    page = printed("toy Reds.yaml Blues.yaml --part all")
    assert not page.select("script, link, img")
    assert HOSTILE in [each.string for each in page.select(".card h3")]


def test_a_chart_is_in_words_with_its_odds_and_its_source(game, printed):
    chart = printed("toy --part weather").select_one(".table-chart")
    assert rows(chart) == [
        ["Roll", "Result", "What to do", "Chance"],
        ["1", "Rain stops play.", "2 to the home, doubled", "16.7%"],
        ["2-6", "Fine.", "", "83.3%"],
    ]
    assert chart.small.string == "Our own, not from the rule book."


def test_the_key_explains_each_rating_even_if_the_rules_say_nothing_of_it(game, printed):
    entries = printed("toy Reds.yaml --part all").select(".key div")
    key = {each.dt.string: each.dd.string for each in entries}
    assert (key["Aim"], key["bonus"]) == ("A range of rolls.", "A number.")
    assert not any("hunch" in name for name in key)


def test_a_chart_names_its_roll(game, printed):
    assert printed("toy --part weather").select_one(".table-chart header span").string == "Roll d6"


@pytest.mark.parametrize(("count", "sheets"), [(14, 1), (15, 2), (40, 2)])
def test_the_scoresheet_has_a_line_for_every_player(here, printed, count, sheets):
    names = [f"Player {number}" for number in range(count)]
    toy(here, RULES, team=f"players: [{', '.join(f'{{name: {name}, Aim: 1, Age: 9}}' for name in names)}]")
    manifest = here / "toy/ruleset.yaml"
    report = "  hits: {per: player}\nreport: {statistics: [hits], box_score: {H: '{hits}'}, "
    write(manifest, manifest.read_text("utf-8").replace("report: {", report))
    page = printed("toy Reds.yaml Blues.yaml --part scoresheet")
    assert len(page.select(".scoresheet")) == sheets
    assert [[each.string for each in box.select("td.name")][:count] for box in page.select(".box")] == [names, names]


def test_a_deck_has_every_copy_of_each_card(game, printed):
    cards = printed("toy --part decks").select(".card")
    assert [(card.b.string, card.dd.string) for card in cards] == [("1", "4"), ("2", "4"), ("3", "7")]


def test_a_section_that_some_cards_leave_out_is_labelled_like_the_rest(printed):
    cards = printed("replay --part decks").select(".card")
    assert [label.string for label in cards[44].select("dt")] == ["front", "back", "mark"]
    assert [value.string for value in cards[44].select("dd")] == ["Choice", "SG", "Swing 1"]


def test_a_house_rule_is_applied_and_marked(printed):
    write("glass.yaml", "format: 1\nfor: ptg\nrows:\n  rebound_spot: {5: C}")
    page = printed("ptg+glass.yaml --part rebound_spot")
    assert rows(page.select_one(".table-chart"))[4:] == [
        ["4", "PF", "12.5%"],
        ["5", "C house rule", "12.5%"],
        ["6-8", "C", "37.5%"],
    ]
    assert "House rules: glass" in page.select_one(".masthead").get_text()


def test_a_field_that_a_house_rule_adds_is_on_the_cards(game, printed):
    write("luck.yaml", "format: 1\nfor: toy\nadd:\n  fields:\n    player_card:\n      luck: {type: number, default: 5}")
    card = printed("toy+luck.yaml Reds.yaml --player guard").select_one(".card")
    assert {each.dt.string: each.dd.string for each in card.select(".ratings div")} == {"luck": "5", "Aim": "1-4"}


@pytest.mark.parametrize("rules", mostly_deep(GAMES, "ptg", "legends"))
def test_every_game_prints_whole_sheets_in_plain_words(printed, rules):
    page = printed(f"{rules} GSW CLE --part all")
    for sheet in page.select(".cards"):
        wide, high = map(float, re.findall(r"([\d.]+)mm", sheet["style"]))
        assert len(sheet.select(".card")) * wide * high <= SHEET[0] * SHEET[1]
    assert not re.search(r"\bIts \S+\.", " ".join(each.get_text() for each in page.select(".key dd")))
    assert "Golden State Warriors" in page.select_one(".scoresheet").get_text()
    for chart in page.select(".table-chart"):
        assert not re.search(r"[a-z]_[a-z]|[{}]|\b[Tt]he the\b", chart.get_text(" "))


@pytest.mark.parametrize(
    ("words", "mend"),
    [
        ("toy --part wether", "`weather`"),
        ("toy Reds.yaml --player Gard", "`Guard`"),
        ("toy Reds.yaml --player r", "fits more than one player"),
    ],
)
def test_a_wrong_name_gets_its_mend(game, run, words, mend):
    result = run(f"tipoff print {words}")
    assert (result.status, result.out) == (2, "")
    assert mend in result.err


def test_a_file_is_not_written_over_unasked(game, run):
    mine = write("mine.html", "mine")
    assert run("tipoff print toy --out mine.html").status == 2
    assert mine.read_text("utf-8") == "mine"


def test_text_wraps_between_words():
    """A digit is 0.56 em wide, and a space 0.28."""
    assert [line_count("11 22 33", room) for room in (4, 2.6, 1.2, 1)] == [1, 2, 3, float("inf")]


def test_a_board_that_is_read_with_dice_and_a_rating_is_printed(here, printed):
    rules = """
        charts:
          post:
            over: number
            rows:
              4 or less: {text: Stripped. the end.}
              5+: {text: Good.}
        plays:
          game: post[roll d6 + 1]
    """
    toy(here, rules)
    assert rows(printed("toy --part charts")) == [
        ["Number", "Result"],
        ["4 or less", "Stripped. The end."],
        ["5 or more", "Good."],
    ]
